//! The layout that lets the engine skip most products.
//!
//! Each attribute's codes are cut into a few *bands*, and products that share every band are stored
//! together in *blocks*. A sum of per-attribute tables can then be bounded for a whole block from
//! its bands, without a look at its products. Where a product lies in this storage is its *slot*.

use std::ops::Range;

use itertools::{Itertools, izip};

use super::{Attribute, AttributeId, Code, Kind, ProductId};

/// The most products in one block.
pub const BLOCK_CAPACITY: usize = 512;

/// Bands are halved until the mean block is no larger than this.
const BLOCK_TARGET: usize = 256;

/// How often one attribute's bands may be halved.
const MAX_DEPTH: u32 = 6;

/// An index into a grid's blocks.
pub type Block = usize;

#[derive(Debug)]
pub struct Grid {
    strips: Vec<Strip>,
    /// The first slot of each block, and the number of slots.
    starts: Vec<u32>,
    /// By slot: the product's place when all are sorted by tie-break, then row. It rises in a block.
    places: Vec<u32>,
    /// By block: the place of its first product.
    first_places: Vec<u32>,
    /// By place: the product.
    products: Vec<ProductId>,
    /// By product: the slot.
    slots: Vec<u32>,
    /// The place after the last of each run that the tie-break cannot tell apart.
    tie_ends: Vec<u32>,
}

/// One attribute's part of the grid.
#[derive(Debug)]
pub struct Strip {
    /// By slot.
    pub codes: Vec<Code>,
    /// By slot, for a number with many values: its position. Reading these in order is much
    /// quicker than looking each up by its code. Empty for any other attribute.
    pub positions: Vec<i32>,
    /// The lowest and highest code that products have in each band.
    pub bands: Vec<(Code, Code)>,
    /// By block: its band.
    pub block_bands: Vec<u8>,
    /// By code: how many products have it.
    pub counts: Vec<u32>,
}

impl Grid {
    /// Lays out each attribute's codes, given by product. Lower `ranks` win ties. `merit` is
    /// each product's level of it, and how much that weighs.
    pub(super) fn new(
        attributes: &[Attribute],
        mut codes: Vec<Vec<Code>>,
        ranks: &[u32],
        merit: Option<(&[u16], u32)>,
    ) -> Self {
        let mut cuts = attributes
            .iter()
            .zip(&codes)
            .map(|(a, codes)| Cut::new(a.code_count(), importance(a), codes))
            .collect_vec();
        // Merit is in every score, so blocks are bounded more tightly if they share it too.
        if let Some((levels, weight)) = merit {
            codes.push(levels.iter().map(|level| Code::from(level >> u8::BITS)).collect());
            cuts.extend(codes.last().map(|codes| Cut::new(1 << u8::BITS, weight, codes)));
        }
        let cells = refine(&mut cuts, &codes, ranks.len());

        let (products, mut tie_ends) = sort_by_key(ranks);
        tie_ends.dedup();
        let cell_by_place = products.iter().map(|&product| cells[product as usize]).collect_vec();
        let (places, cell_ends) = sort_by_key(&cell_by_place);
        let cell_slots = std::iter::once(0).chain(cell_ends).tuple_windows();
        let mut starts =
            cell_slots.flat_map(|(from, to)| (from..to).step_by(BLOCK_CAPACITY)).collect_vec();

        let by_slot = places.iter().map(|&place| products[place as usize]).collect_vec();
        let mut slots = vec![0; by_slot.len()];
        for (slot, &product) in by_slot.iter().enumerate() {
            slots[product as usize] = slot as u32;
        }
        let strips = izip!(attributes, cuts, codes).map(|(attribute, cut, codes)| {
            cut.into_strip(
                attribute,
                by_slot.iter().map(|&product| codes[product as usize]).collect(),
                &starts,
            )
        });
        let strips = strips.collect();
        let first_places = starts.iter().map(|&slot| places[slot as usize]).collect();
        starts.push(by_slot.len() as u32);
        Self { strips, starts, places, first_places, products, slots, tie_ends }
    }

    pub fn strip(&self, attribute: AttributeId) -> &Strip {
        &self.strips[attribute]
    }

    /// How many products it holds.
    pub(super) fn len(&self) -> usize {
        self.slots.len()
    }

    pub fn blocks(&self) -> Range<Block> {
        0..self.starts.len() - 1
    }

    pub fn slots(&self, block: Block) -> Range<usize> {
        self.starts[block] as usize..self.starts[block + 1] as usize
    }

    pub fn block_of(&self, slot: usize) -> Block {
        self.starts.partition_point(|&start| start as usize <= slot) - 1
    }

    pub fn slot(&self, product: ProductId) -> usize {
        self.slots[product as usize] as usize
    }

    /// The places of a block's products: their places when sorted by tie-break, then row.
    pub fn places(&self, block: Block) -> &[u32] {
        &self.places[self.slots(block)]
    }

    /// The earliest place in each block.
    pub fn first_places(&self) -> &[u32] {
        &self.first_places
    }

    pub fn product_at(&self, place: u32) -> ProductId {
        self.products[place as usize]
    }

    /// The product that is stored in a slot.
    pub fn product_in(&self, slot: usize) -> ProductId {
        self.product_at(self.places[slot])
    }

    pub(super) fn bytes(&self) -> usize {
        let strips =
            self.strips.iter().map(|s| size_of_val(&*s.codes) + size_of_val(&*s.positions));
        strips.sum::<usize>() + 4 * size_of_val(&*self.places)
    }

    /// The first place that the tie-break puts strictly after `product`.
    pub fn tie_end(&self, product: ProductId) -> u32 {
        let place = self.places[self.slot(product)];
        self.tie_ends[self.tie_ends.partition_point(|&end| end <= place)]
    }
}

/// How one attribute is cut into bands of about equal population.
struct Cut {
    counts: Vec<u32>,
    /// By code: its band at the greatest depth.
    finest: Vec<u8>,
    depth: u32,
    weight: u32,
}

impl Cut {
    fn new(code_count: Code, weight: u32, codes: &[Code]) -> Self {
        let mut counts = vec![0u32; code_count as usize];
        for &code in codes {
            counts[code as usize] += 1;
        }
        let finest = counts.iter().scan(0, |before, &count| {
            let middle = *before + count as usize / 2;
            *before += count as usize;
            Some(((middle << MAX_DEPTH) / codes.len()) as u8)
        });
        Self { finest: finest.collect(), counts, depth: 0, weight }
    }

    fn band(&self, code: Code) -> u8 {
        self.finest[code as usize] >> (MAX_DEPTH - self.depth)
    }

    fn used_codes(&self) -> impl Iterator<Item = Code> {
        self.counts.iter().positions(|&count| count > 0).map(|code| code as Code)
    }

    /// How much of the score a band leaves uncertain; 0 if halving again would not help.
    fn blur(&self) -> u32 {
        let finest = |code: Code| self.finest[code as usize];
        let mut neighbours = self.used_codes().tuple_windows();
        let mixed = neighbours.any(|(a, b)| self.band(a) == self.band(b) && finest(a) != finest(b));
        if mixed { self.weight << (MAX_DEPTH - self.depth) } else { 0 }
    }

    fn into_strip(self, attribute: &Attribute, codes: Vec<Code>, starts: &[u32]) -> Strip {
        let by_band = self.used_codes().map(|code| (code, code));
        let joined = by_band.coalesce(|a, b| {
            if self.band(a.0) == self.band(b.0) { Ok((a.0, b.1)) } else { Err((a, b)) }
        });
        let bands = joined.collect_vec();
        let band_of =
            |slot: &u32| bands.partition_point(|band| band.1 < codes[*slot as usize]) as u8;
        let has_many = attribute.kind() == Kind::Number && attribute.has_many_values();
        let placed = if has_many { codes.as_slice() } else { &[] };
        let positions = placed.iter().map(|&code| attribute.position(code) as i32).collect();
        Strip {
            positions,
            block_bands: starts.iter().map(band_of).collect(),
            bands,
            codes,
            counts: self.counts,
        }
    }
}

/// How much it pays to sort products by an attribute. Most shoppers never type an unasked one,
/// and no band of many sets of tags is any more alike than the whole.
fn importance(attribute: &Attribute) -> u32 {
    let model = attribute.model();
    let is_scattered = model.kind == Kind::Tags && attribute.has_many_values();
    if is_scattered { 0 } else { model.weight * (u32::from(model.asked) + u32::from(model.must)) }
}

/// Halves the blurriest attribute's bands until the cells are small, and returns each product's.
fn refine(cuts: &mut [Cut], codes: &[Vec<Code>], products: usize) -> Vec<u32> {
    let (mut cells, mut count) = (vec![0u32; products], 1);
    let mut blurs = cuts.iter().map(Cut::blur).collect_vec();
    while count * BLOCK_TARGET < products {
        let Some(at) = blurs.iter().position_max().filter(|&at| blurs[at] > 0) else { break };
        let cut = &mut cuts[at];
        cut.depth += 1;
        blurs[at] = cut.blur();

        let mut halves = vec![0u32; 2 * count];
        for (cell, &code) in cells.iter_mut().zip(&codes[at]) {
            *cell = 2 * *cell + u32::from(cut.band(code) & 1);
            halves[*cell as usize] = 1;
        }
        count = start_offsets(&mut halves) as usize;
        for cell in &mut cells {
            *cell = halves[*cell as usize];
        }
    }
    cells
}

/// A stable counting sort of indexes into `keys`. Also returns where each key's run ends.
fn sort_by_key(keys: &[u32]) -> (Vec<u32>, Vec<u32>) {
    let mut next = vec![0u32; keys.iter().max().map_or(0, |&max| max as usize + 1)];
    for &key in keys {
        next[key as usize] += 1;
    }
    start_offsets(&mut next);
    let mut sorted = vec![0; keys.len()];
    for (index, &key) in (0..).zip(keys) {
        sorted[next[key as usize] as usize] = index;
        next[key as usize] += 1;
    }
    (sorted, next)
}

/// Replaces each count by the sum of those before it, and returns the total.
fn start_offsets(counts: &mut [u32]) -> u32 {
    counts.iter_mut().fold(0, |before, count| before + std::mem::replace(count, before))
}
