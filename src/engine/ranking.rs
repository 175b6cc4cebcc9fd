//! Products in order of score, found lazily.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::sum::{Buffer, Sum};
use crate::catalog::{BLOCK_CAPACITY, Block, ProductId, Score};

/// Yields products with their scores, by score, then tie-break, then row. A block is scanned only
/// once its lower bound could beat what has been found.
pub struct Ranking<'a> {
    sum: Sum<'a>,
    queue: BinaryHeap<Reverse<Candidate>>,
    /// The place of the product yielded last.
    last: Option<Place>,
    buffer: Buffer,
}

/// A score and a turn.
type Place = (Score, u32);

/// The best product that a block has left or, until it is scanned, a bound on it.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Candidate {
    place: Place,
    is_exact: bool,
    block: u32,
}

impl<'a> Ranking<'a> {
    pub(super) fn new(sum: Sum<'a>) -> Self {
        let bounds = sum.extents().into_iter().zip(sum.grid().first_turns()).zip(0..);
        let allowed = bounds.filter(|((extent, _), _)| extent.lo < sum.penalty);
        let queue = allowed.map(|((extent, &turn), block)| {
            Reverse(Candidate { place: (extent.lo, turn), is_exact: false, block })
        });
        Self { queue: queue.collect(), sum, last: None, buffer: [0; BLOCK_CAPACITY] }
    }

    fn best_left(&mut self, block: Block) -> Option<Place> {
        let turns = self.sum.grid().turns(block).iter().copied();
        let places = self.sum.scan(block, &mut self.buffer).iter().copied().zip(turns);
        let best = places.filter(|&place| Some(place) > self.last).min();
        best.filter(|&(score, _)| score < self.sum.penalty)
    }
}

impl Iterator for Ranking<'_> {
    type Item = (ProductId, Score);

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let Reverse(Candidate { place, is_exact, block }) = self.queue.pop()?;
            if is_exact {
                self.last = Some(place);
                self.queue.push(Reverse(Candidate { place, is_exact: false, block }));
                return Some((self.sum.grid().product_at(place.1), place.0));
            }
            if let Some(place) = self.best_left(block as Block) {
                self.queue.push(Reverse(Candidate { place, is_exact: true, block }));
            }
        }
    }
}
