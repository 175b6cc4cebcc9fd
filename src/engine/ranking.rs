//! Products in order of score, found lazily.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::Query;
use super::members::Members;
use super::sum::{Buffer, Sum};
use super::table::Curve;
use crate::catalog::{BLOCK_CAPACITY, Block, ProductId, Score};

/// Yields products with their scores, by score, then tie-break, then row. A block is scanned only
/// once its lower bound could beat what has been found.
pub struct Ranking<'a> {
    /// Twice this is a lone shopper's score, and a lower bound on a group's.
    sum: Sum<'a>,
    members: Option<Members<'a>>,
    queue: BinaryHeap<Reverse<Waiting>>,
    /// The rank of the product yielded last.
    last: Option<Rank>,
    buffer: Buffer,
    /// The seats, those first who were lately the least satisfied.
    critics: Vec<usize>,
}

/// A score and a place.
type Rank = (Score, u32);

/// What is still to be yielded, with its rank or a bound on it.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Waiting {
    rank: Rank,
    what: What,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum What {
    /// What a block has left.
    Block(u32),
    /// The best that this block has left, for a lone shopper.
    BestOf(u32),
    /// One product for a group, with its slot and all of its score but the worst member's part.
    Bounded {
        slot: u32,
        rest: Score,
    },
    Scored,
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
            Reverse(Waiting { rank: (2 * extent.lo, place), what: What::Block(block) })
        });
        let critics = (0..members.as_ref().map_or(0, Members::count) as usize).collect();
        Self {
            queue: queue.collect(),
            sum,
            members,
            last: None,
            buffer: [0; BLOCK_CAPACITY],
            critics,
        }
    }

    fn open(&mut self, block: u32) {
        let (grid, penalty) = (self.sum.grid(), self.sum.penalty);
        let sums = self.sum.scan(block as Block, &mut self.buffer).iter();
        let products = sums.zip(grid.places(block as Block)).zip(grid.slots(block as Block));
        let allowed = products.filter(|&((&sum, _), _)| sum < penalty);
        let ranks = allowed.map(|((sum, &place), slot)| ((2 * sum, place), slot));
        if self.members.is_none() {
            let best = ranks.map(|(rank, _)| rank).filter(|&rank| Some(rank) > self.last).min();
            self.queue
                .extend(best.map(|rank| Reverse(Waiting { rank, what: What::BestOf(block) })));
        } else {
            self.queue.extend(ranks.map(|(rank, slot)| {
                let terms: Score = self.sum.terms.iter().map(|term| term.at(slot)).sum();
                let what = What::Bounded { slot: slot as u32, rest: rank.0 / 2 + terms };
                Reverse(Waiting { rank, what })
            }));
        }
    }

    /// Raises a product's bound by one member's miss after another, and stops once it is well
    /// behind. One or two members mostly suffice for that, however many there are.
    fn raise(&mut self, (bound, place): Rank, slot: u32, rest: Score) -> Option<Waiting> {
        let members = self.members.as_ref()?;
        let mut worst = (0, 0);
        for (at, &seat) in self.critics.iter().enumerate() {
            worst = worst.max((rest + members.count() * members.miss(seat, slot as usize), at));
            if worst.0 - bound > bound / 8 {
                self.critics[..=at].rotate_right(1);
                return Some(Waiting {
                    rank: (worst.0, place),
                    what: What::Bounded { slot, rest },
                });
            }
        }
        Some(Waiting { rank: (worst.0, place), what: What::Scored })
    }
}

impl Iterator for Ranking<'_> {
    type Item = (ProductId, Score);

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let Reverse(Waiting { rank, what }) = self.queue.pop()?;
            match what {
                What::Block(block) => {
                    self.open(block);
                    continue;
                }
                What::Bounded { slot, rest } => {
                    let raised = self.raise(rank, slot, rest);
                    self.queue.extend(raised.map(Reverse));
                    continue;
                }
                What::BestOf(block) => {
                    self.queue.push(Reverse(Waiting { rank, what: What::Block(block) }))
                }
                What::Scored => {}
            }
            self.last = Some(rank);
            return Some((self.sum.grid().product_at(rank.1), rank.0));
        }
    }
}
