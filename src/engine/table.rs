//! A score for each code of one attribute.

use std::ops::Range;

use itertools::Itertools;

use crate::catalog::{Attribute, AttributeId, Block, Catalog, Code, Score, Strip};

/// How many equal runs of codes index a table's stretches.
const SIGNPOSTS: usize = 256;

/// The lowest and highest score in a part of the catalog.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Extent {
    pub lo: Score,
    pub hi: Score,
}

/// A function of one attribute's codes, as straight stretches.
pub(super) struct Curve<'a> {
    attribute: &'a Attribute,
    pub strip: &'a Strip,
    stretches: Vec<Stretch>,
}

/// A function's extent in each band of an attribute.
pub(super) struct Outline<'a> {
    block_bands: &'a [u8],
    extents: Vec<Extent>,
}

/// A curve, ready to be read for many products.
pub(super) struct Table<'a> {
    pub strip: &'a Strip,
    pub outline: Outline<'a>,
    scores: Scores,
}

enum Scores {
    /// By code.
    Listed(Vec<Score>),
    /// For a number with too many values to list at every turn.
    Computed(Box<Signposted>),
}

struct Signposted {
    stretches: Vec<Stretch>,
    /// For each run of `1 << shift` codes, the stretch that its first is in.
    signposts: [u32; SIGNPOSTS],
    shift: u32,
}

/// The codes after the previous stretch's and up to `last`, whose scores lie on a straight line.
#[derive(Clone, Copy)]
struct Stretch {
    last: Code,
    intercept: Score,
    slope: Score,
}

impl<'a> Curve<'a> {
    /// Fits `score`, which must be straight between the attribute's [`bends`](Attribute::bends).
    pub fn new(
        catalog: &'a Catalog,
        id: AttributeId,
        bends: &[Code],
        score: impl Fn(Code) -> Score,
    ) -> Self {
        let attribute = &catalog.attributes()[id];
        let ends = bends.iter().copied().skip(1).chain([attribute.code_count()]);
        let stretches = bends.iter().zip(ends).map(|(&first, end)| {
            let (origin, start) = (attribute.position(first), score(first));
            let run = attribute.position(end - 1) - origin;
            let slope = if run == 0 { 0 } else { (score(end - 1) - start) / run };
            Stretch { last: end - 1, intercept: start - slope * origin, slope }
        });
        // Tags bend at every code, and yet are mostly flat.
        let stretches = stretches.coalesce(|a, b| {
            if (a.intercept, a.slope) == (b.intercept, b.slope) { Ok(b) } else { Err((a, b)) }
        });
        Self { attribute, strip: catalog.grid().strip(id), stretches: stretches.collect() }
    }

    pub fn at(&self, code: Code) -> Score {
        self.stretches[self.stretches.partition_point(|s| s.last < code)]
            .at(self.attribute.position(code))
    }

    /// A straight line is extreme at its ends, so only those need a look.
    pub fn outline(&self) -> Outline<'a> {
        let extents = self.strip.bands.iter().map(|&(lo, hi)| {
            let (mut extent, mut first) = (Extent { lo: Score::MAX, hi: Score::MIN }, lo);
            for stretch in &self.stretches[self.stretches.partition_point(|s| s.last < lo)..] {
                for score in [first, stretch.last.min(hi)]
                    .map(|code| stretch.at(self.attribute.position(code)))
                {
                    extent = Extent { lo: extent.lo.min(score), hi: extent.hi.max(score) };
                }
                first = stretch.last + 1;
                if first > hi {
                    break;
                }
            }
            extent
        });
        Outline { block_bands: &self.strip.block_bands, extents: extents.collect() }
    }

    pub fn tabulate(&self) -> Table<'a> {
        let (outline, count) = (self.outline(), self.attribute.code_count());
        let scores = if self.strip.positions.is_empty() {
            let mut listed = Vec::with_capacity(count as usize);
            for stretch in &self.stretches {
                let codes = listed.len() as Code..stretch.last + 1;
                match stretch.slope {
                    0 => listed.resize(codes.end as usize, stretch.intercept),
                    _ => listed.extend(codes.map(|code| stretch.at(self.attribute.position(code)))),
                }
            }
            Scores::Listed(listed)
        } else {
            Scores::Computed(Box::new(Signposted::new(self.stretches.clone(), count)))
        };
        Table { strip: self.strip, outline, scores }
    }
}

impl Outline<'_> {
    pub fn of(&self, block: Block) -> Extent {
        self.extents[self.block_bands[block] as usize]
    }

    /// The extent in each block.
    pub fn all(&self) -> impl Iterator<Item = Extent> {
        self.block_bands.iter().map(|&band| self.extents[band as usize])
    }
}

impl Table<'_> {
    /// Visits the scores at some `places` in a run of slots. This is the engine's inner loop.
    #[inline]
    pub fn each(
        &self,
        slots: Range<usize>,
        places: impl Iterator<Item = usize>,
        mut visit: impl FnMut(usize, Score),
    ) {
        let codes = &self.strip.codes[slots.clone()];
        match &self.scores {
            Scores::Listed(scores) => {
                let scores = scores.as_slice();
                places.for_each(|at| visit(at, scores[codes[at] as usize]));
            }
            Scores::Computed(line) => {
                let positions = &self.strip.positions[slots];
                places.for_each(|at| visit(at, line.at(codes[at], positions[at])));
            }
        }
    }
}

impl Extent {
    pub fn is_flat(self) -> bool {
        self.lo == self.hi
    }
}

impl Signposted {
    fn new(stretches: Vec<Stretch>, codes: Code) -> Self {
        let shift = codes.div_ceil(SIGNPOSTS as Code).next_power_of_two().ilog2();
        let mut signposts = [0; SIGNPOSTS];
        for (stretch, next) in stretches.iter().zip(1..) {
            signposts[(stretch.last >> shift) as usize + 1..].fill(next);
        }
        Self { stretches, signposts, shift }
    }

    fn at(&self, code: Code, position: i64) -> Score {
        let mut index = self.signposts[(code >> self.shift) as usize % SIGNPOSTS] as usize;
        while self.stretches[index].last < code {
            index += 1;
        }
        self.stretches[index].at(position)
    }
}

impl Stretch {
    fn at(&self, position: i64) -> Score {
        self.intercept + self.slope * position
    }
}
