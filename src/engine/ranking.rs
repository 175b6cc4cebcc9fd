//! Products in order of score, found lazily.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::Query;
use super::members::Members;
use super::sum::{Buffer, Sum};
use super::table::Curve;
use crate::catalog::{BLOCK_CAPACITY, Block, Float, ProductId, Score};

/// A group's products are scored exactly up to one such part behind the best, so that the next few
/// seldom need a block to be scanned again.
const SLACK: Score = 16;

/// Yields products with their scores, by score, then tie-break, then row. A block is scanned only
/// once its lower bound could beat what has been found.
pub struct Ranking<'a> {
    /// Twice this is a lone shopper's score, and a lower bound on a group's.
    sum: Sum<'a>,
    group: Option<Group<'a>>,
    queue: BinaryHeap<Reverse<Waiting>>,
    /// The rank of the product yielded last.
    last: Option<Rank>,
    buffer: Buffer,
}

/// A score and a place.
type Rank = (Score, u32);

/// What a block has left, with the rank of its best product or a lower bound on that.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Waiting {
    rank: Rank,
    is_exact: bool,
    block: u32,
}

/// What it takes to find the part of the least satisfied member.
struct Group<'a> {
    members: Members<'a>,
    /// The seats, those first who were lately the least satisfied.
    critics: Vec<usize>,
    /// The lowest score that is known among the products still to be yielded.
    best: Score,
}

impl<'a> Query<'a> {
    /// The products that the musts allow, best first.
    pub fn ranking(&self) -> Ranking<'a> {
        self.rank(&self.costs())
    }

    /// The products in first place, in catalog order.
    pub fn picks(&self) -> impl Iterator<Item = ProductId> + use<'a> {
        let grid = self.catalog().grid();
        let mut first = None;
        self.ranking().map_while(move |(product, score)| {
            let rank = (score, grid.tie_end(product));
            (*first.get_or_insert(rank) == rank).then_some(product)
        })
    }

    /// For a lone shopper: the products that score better than `product`, in no useful order.
    pub fn better_than(&self, product: ProductId) -> Vec<ProductId> {
        let scores = self.plain_scores(&self.costs());
        self.plain_score(product)
            .map_or(Vec::new(), |score| Sum { offset: 1 - score, ..scores }.passing())
    }

    /// For a lone shopper: how many products score as well as `product` or better, itself included.
    pub fn count_as_good_as(&self, product: ProductId) -> usize {
        let (mut count, offset) = (0, -self.plain_score(product).unwrap_or(0));
        Sum { offset, ..self.plain_scores(&self.costs()) }.each_passing(|_| count += 1);
        count
    }

    pub(super) fn rank(&self, costs: &[Curve<'a>]) -> Ranking<'a> {
        Ranking::new(self.plain_scores(costs), self.members())
    }
}

impl<'a> Ranking<'a> {
    pub(super) fn new(sum: Sum<'a>, members: Option<Members<'a>>) -> Self {
        let bounds = sum.extents().into_iter().zip(sum.grid().first_places()).zip(0..);
        let allowed = bounds.filter(|((extent, _), _)| extent.lo < sum.penalty);
        let queue = allowed.map(|((extent, &place), block)| {
            Reverse(Waiting { rank: (2 * extent.lo, place), is_exact: false, block })
        });
        let group = members.map(|members| {
            let critics = (0..members.count() as usize).collect();
            Group { members, critics, best: Score::MAX }
        });
        Self { queue: queue.collect(), sum, group, last: None, buffer: [0.0; BLOCK_CAPACITY] }
    }

    /// Queues the best that a block has left, or else a tighter bound on that.
    fn open(&mut self, block: u32) {
        let (grid, penalty) = (self.sum.grid(), self.sum.penalty as Float);
        let sums = self.sum.scan(block as Block, &mut self.buffer).iter();
        let products = sums.zip(grid.places(block as Block)).zip(grid.slots(block as Block));
        let is_left = |rank: &Rank| Some(*rank) > self.last;
        let best = match &mut self.group {
            None => {
                // Places rise in a block, so the first of equal sums is the best.
                let (mut lowest, mut best) = (penalty, None);
                for ((&sum, &place), _) in products {
                    let rank = || (2 * sum as Score, place);
                    if sum < lowest && is_left(&rank()) {
                        (lowest, best) = (sum, Some((rank(), true)));
                    }
                }
                best
            }
            Some(group) => {
                let allowed = products.filter(|&((&sum, _), _)| sum < penalty);
                let ranks = allowed.filter_map(|((&sum, &place), slot)| {
                    let terms: Score = self.sum.terms.iter().map(|term| term.at(slot)).sum();
                    let (score, is_exact) = group.score(slot, sum as Score, terms);
                    let rank = Some((score, place)).filter(is_left)?;
                    if is_exact {
                        group.best = group.best.min(score);
                    }
                    Some((rank, is_exact))
                });
                ranks.min()
            }
        };
        self.queue.extend(best.map(|(rank, is_exact)| Reverse(Waiting { rank, is_exact, block })));
    }
}

impl Group<'_> {
    /// A product's score and `true`, or a lower bound once that is well behind the best. One or two
    /// members' misses mostly suffice for that, however many there are.
    fn score(&mut self, slot: usize, sum: Score, terms: Score) -> (Score, bool) {
        let limit = self.best.saturating_add(self.best / SLACK);
        let mut score = 2 * sum;
        for (at, &seat) in self.critics.iter().enumerate() {
            if score > limit {
                self.critics[..at].rotate_right(at.min(1));
                return (score, false);
            }
            score = score.max(sum + terms + self.members.count() * self.members.miss(seat, slot));
        }
        (score, true)
    }
}

impl Iterator for Ranking<'_> {
    type Item = (ProductId, Score);

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let Reverse(Waiting { rank, is_exact, block }) = self.queue.pop()?;
            if !is_exact {
                self.open(block);
                continue;
            }
            self.queue.push(Reverse(Waiting { rank, is_exact: false, block }));
            self.last = Some(rank);
            if let Some(group) = &mut self.group {
                let scored = self.queue.iter().filter(|waiting| waiting.0.is_exact);
                group.best = scored.map(|waiting| waiting.0.rank.0).min().unwrap_or(Score::MAX);
            }
            return Some((self.sum.grid().product_at(rank.1), rank.0));
        }
    }
}
