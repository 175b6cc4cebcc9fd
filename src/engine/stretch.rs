//! Scores that lie on a few straight lines, however many codes there are.

use std::ops::Range;

use itertools::Itertools;

use crate::catalog::{Attribute, Code, Score};

/// How many equal runs of codes index the stretches.
const SIGNPOSTS: usize = 256;

/// A run of codes whose scores are a straight line over their positions.
#[derive(Clone, Copy)]
pub(super) struct Stretch {
    pub first: Code,
    pub last: Code,
    intercept: Score,
    slope: Score,
}

/// Stretches, indexed so that finding a code's takes no longer for 25 members than for one.
pub(super) struct Signposted {
    stretches: Vec<Stretch>,
    /// By band: the stretches that reach into it.
    bands: Vec<Range<usize>>,
    /// For each run of `1 << shift` codes, the stretch that its first is in.
    signposts: [u32; SIGNPOSTS],
    shift: u32,
}

/// The stretches of `score`, which must be straight from each of the `bends` to the next.
pub(super) fn fit(
    attribute: &Attribute,
    bends: &[Code],
    score: impl Fn(Code) -> Score,
) -> Vec<Stretch> {
    let ends = bends.iter().copied().skip(1).chain([attribute.code_count()]);
    let stretches = bends.iter().zip(ends).map(|(&first, end)| {
        let (origin, start) = (attribute.position(first), score(first));
        let run = attribute.position(end - 1) - origin;
        let slope = if run == 0 { 0 } else { (score(end - 1) - start) / run };
        Stretch { first, last: end - 1, intercept: start - slope * origin, slope }
    });
    // A band with fewer stretches is quicker to read, and many a bend turns out to be none.
    let continues = |a: Stretch, b: Stretch| {
        let [before, from, to] = [a.last, b.first, b.last].map(|code| attribute.position(code));
        // An empty cell has the last code and the first position, so it continues no slope.
        (a.slope == 0 || before <= from) && a.at(from) == b.at(from) && a.at(to) == b.at(to)
    };
    let join = |a, b| if continues(a, b) { Ok(Stretch { last: b.last, ..a }) } else { Err((a, b)) };
    stretches.coalesce(join).collect()
}

/// The stretch that `code` is in, and the later ones.
pub(super) fn from(stretches: &[Stretch], code: Code) -> &[Stretch] {
    &stretches[stretches.partition_point(|stretch| stretch.last < code)..]
}

/// The stretches that have any of the codes from `lo` to `hi`.
pub(super) fn within(stretches: &[Stretch], lo: Code, hi: Code) -> &[Stretch] {
    &stretches[span(stretches, lo, hi)]
}

/// The score of every code.
pub(super) fn list(attribute: &Attribute, stretches: &[Stretch]) -> Vec<Score> {
    let mut scores = Vec::with_capacity(attribute.code_count() as usize);
    for stretch in stretches {
        let codes = stretch.first..stretch.last + 1;
        match stretch.slope {
            0 => scores.resize(codes.end as usize, stretch.intercept),
            _ => scores.extend(codes.map(|code| stretch.at(attribute.position(code)))),
        }
    }
    scores
}

fn span(stretches: &[Stretch], lo: Code, hi: Code) -> Range<usize> {
    stretches.partition_point(|s| s.last < lo)..stretches.partition_point(|s| s.first <= hi)
}

impl Stretch {
    pub fn at(&self, position: i64) -> Score {
        self.intercept + self.slope * position
    }
}

impl Signposted {
    pub fn new(stretches: Vec<Stretch>, bands: &[(Code, Code)]) -> Self {
        let codes = stretches.last().map_or(0, |stretch| stretch.last + 1);
        let shift = codes.div_ceil(SIGNPOSTS as Code).next_power_of_two().ilog2();
        let mut signposts = [0; SIGNPOSTS];
        for (stretch, next) in stretches.iter().zip(1..) {
            signposts[(stretch.last >> shift) as usize + 1..].fill(next);
        }
        let bands = bands.iter().map(|&(lo, hi)| span(&stretches, lo, hi)).collect();
        Self { stretches, bands, signposts, shift }
    }

    pub fn in_band(&self, band: u8) -> &[Stretch] {
        &self.stretches[self.bands[band as usize].clone()]
    }

    pub fn at(&self, code: Code, position: i64) -> Score {
        let mut index = self.signposts[(code >> self.shift) as usize % SIGNPOSTS] as usize;
        while self.stretches[index].last < code {
            index += 1;
        }
        self.stretches[index].at(position)
    }
}
