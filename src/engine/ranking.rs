//! Products in order of score, found lazily.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::sum::{Buffer, Sum};
use crate::catalog::{BLOCK_CAPACITY, Block, ProductId, Score};

/// Yields products with their scores, by score, then tie-break, then row. A block is scanned only
/// once its lower bound could beat what has been found.
pub struct Ranking<'a> {
    sum: Sum<'a>,
    queue: BinaryHeap<Reverse<Waiting>>,
    /// The rank of the product yielded last.
    last: Option<Rank>,
    buffer: Buffer,
}

/// A score and a place.
type Rank = (Score, u32);

/// The best product that a block has left or, until it is scanned, a bound on it.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Waiting {
    rank: Rank,
    is_exact: bool,
    block: u32,
}

impl<'a> Ranking<'a> {
    pub(super) fn new(sum: Sum<'a>) -> Self {
        let bounds = sum.extents().into_iter().zip(sum.grid().first_places()).zip(0..);
        let allowed = bounds.filter(|((extent, _), _)| extent.lo < sum.penalty);
        let queue = allowed.map(|((extent, &place), block)| {
            Reverse(Waiting { rank: (extent.lo, place), is_exact: false, block })
        });
        Self { queue: queue.collect(), sum, last: None, buffer: [0; BLOCK_CAPACITY] }
    }

    fn best_left(&mut self, block: Block) -> Option<Rank> {
        let places = self.sum.grid().places(block).iter().copied();
        let ranks = self.sum.scan(block, &mut self.buffer).iter().copied().zip(places);
        let best = ranks.filter(|&rank| Some(rank) > self.last).min();
        best.filter(|&(score, _)| score < self.sum.penalty)
    }
}

impl Iterator for Ranking<'_> {
    type Item = (ProductId, Score);

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let Reverse(Waiting { rank, is_exact, block }) = self.queue.pop()?;
            if is_exact {
                self.last = Some(rank);
                self.queue.push(Reverse(Waiting { rank, is_exact: false, block }));
                return Some((self.sum.grid().product_at(rank.1), rank.0));
            }
            if let Some(rank) = self.best_left(block as Block) {
                self.queue.push(Reverse(Waiting { rank, is_exact: true, block }));
            }
        }
    }
}
