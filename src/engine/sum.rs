//! The scan: a sum of tables over the products, block by block.

use itertools::Itertools;

use super::table::{Extent, Table};
use crate::catalog::{AttributeId, BLOCK_CAPACITY, Block, Catalog, Grid, ProductId, Score};

/// Room for one block's sums.
pub(super) type Buffer = [Score; BLOCK_CAPACITY];

/// A number for every product: `offset`, plus a table per attribute, plus the exceptions below.
pub(super) struct Sum<'a> {
    pub catalog: &'a Catalog,
    pub tables: Vec<Table<'a>>,
    pub offset: Score,
    /// The sorted slots of products that also get `penalty`.
    pub banned: Vec<usize>,
    pub penalty: Score,
    /// Products from this place on get one point more, which is how the tie-break enters.
    pub late_from: Option<u32>,
}

impl<'a> Sum<'a> {
    pub fn grid(&self) -> &'a Grid {
        self.catalog.grid()
    }

    /// Bounds on the sums in each block, found without a look at its products.
    pub fn extents(&self) -> Vec<Extent> {
        let start =
            Extent { lo: self.offset, hi: self.offset + Score::from(self.late_from.is_some()) };
        let mut extents = vec![start; self.grid().blocks().len()];
        for table in &self.tables {
            for (sum, part) in extents.iter_mut().zip(table.outline.all()) {
                sum.lo += part.lo;
                sum.hi += part.hi;
            }
        }
        for block in self.banned.iter().map(|&slot| self.grid().block_of(slot)).dedup() {
            extents[block].hi += self.penalty;
        }
        extents
    }

    /// The exact sums of one block.
    pub fn scan<'b>(&self, block: Block, buffer: &'b mut Buffer) -> &'b [Score] {
        let slots = self.grid().slots(block);
        let sums = &mut buffer[..slots.len()];
        let flat = self
            .tables
            .iter()
            .map(|table| table.outline.of(block))
            .filter(|extent| extent.is_flat());
        let base = self.offset + flat.map(|extent| extent.lo).sum::<Score>();
        match self.late_from {
            None => sums.fill(base),
            Some(late) => {
                let places = sums.iter_mut().zip(self.grid().places(block));
                places.for_each(|(sum, &place)| *sum = base + Score::from(place >= late));
            }
        }
        for table in self.tables.iter().filter(|table| !table.outline.of(block).is_flat()) {
            table.each(block, slots.clone(), 0..sums.len(), |at, score| sums[at] += score);
        }
        let banned = &self.banned[self.banned.partition_point(|&slot| slot < slots.start)..];
        for slot in banned.iter().take_while(|&&slot| slot < slots.end) {
            sums[slot - slots.start] += self.penalty;
        }
        sums
    }

    /// The products whose sum is at most 0, in no useful order.
    pub fn passing(&self) -> Vec<ProductId> {
        let mut products = Vec::new();
        self.each_passing(|block, at| {
            products.push(self.grid().product_at(self.grid().places(block)[at]))
        });
        products
    }

    /// For each code of an attribute, how many products with a sum of at most 0 have it.
    pub fn census(&self, attribute: AttributeId) -> Vec<u32> {
        let strip = self.grid().strip(attribute);
        if self.tables.is_empty() && self.banned.is_empty() && self.late_from.is_none() {
            return strip.counts.clone();
        }
        let mut counts = vec![0; strip.counts.len()];
        self.each_passing(|block, at| {
            counts[strip.codes[self.grid().slots(block).start + at] as usize] += 1
        });
        counts
    }

    fn each_passing(&self, mut visit: impl FnMut(Block, usize)) {
        let mut buffer = [0; BLOCK_CAPACITY];
        for (block, extent) in self.extents().into_iter().enumerate() {
            if extent.hi <= 0 {
                (0..self.grid().slots(block).len()).for_each(|at| visit(block, at));
            } else if extent.lo <= 0 {
                let sums = self.scan(block, &mut buffer).iter().enumerate();
                sums.filter(|&(_, &sum)| sum <= 0).for_each(|(at, _)| visit(block, at));
            }
        }
    }
}
