//! Scores that lie on a few straight lines, however many codes there are.

use std::ops::Range;

use itertools::Itertools;

use crate::catalog::{Attribute, Code, Score};

/// How many equal runs of codes index the pieces.
const INDEX_SIZE: usize = 256;

/// A run of codes whose scores are a straight line over their positions.
#[derive(Clone, Copy)]
pub(super) struct Piece {
    pub first: Code,
    pub last: Code,
    intercept: Score,
    slope: Score,
}

/// Pieces, indexed so that finding a code's takes no longer for 25 members than for one.
pub(super) struct IndexedPieces {
    pieces: Vec<Piece>,
    /// By band: the pieces that reach into it.
    bands: Vec<Range<usize>>,
    /// For each run of `1 << shift` codes, the piece that its first is in.
    index_entries: [u32; INDEX_SIZE],
    shift: u32,
}

/// The pieces of `score`, which must be straight from each of the `starts` to the next.
pub(super) fn fit(
    attribute: &Attribute,
    starts: &[Code],
    score: impl Fn(Code) -> Score,
) -> Vec<Piece> {
    let ends = starts.iter().copied().skip(1).chain([attribute.code_count()]);
    let pieces = starts.iter().zip(ends).map(|(&first, end)| {
        let (origin, start) = (attribute.position(first), score(first));
        let run = attribute.position(end - 1) - origin;
        let slope = if run == 0 { 0 } else { (score(end - 1) - start) / run };
        Piece { first, last: end - 1, intercept: start - slope * origin, slope }
    });
    // A band with fewer pieces is quicker to read, and many a run continues the one before.
    let continues = |a: Piece, b: Piece| {
        let [before, from, to] = [a.last, b.first, b.last].map(|code| attribute.position(code));
        // An empty cell has the last code and the first position, so it continues no slope.
        (a.slope == 0 || before <= from) && a.at(from) == b.at(from) && a.at(to) == b.at(to)
    };
    let join = |a, b| if continues(a, b) { Ok(Piece { last: b.last, ..a }) } else { Err((a, b)) };
    pieces.coalesce(join).collect()
}

/// The piece that `code` is in, and the later ones.
pub(super) fn from(pieces: &[Piece], code: Code) -> &[Piece] {
    &pieces[pieces.partition_point(|piece| piece.last < code)..]
}

/// The pieces that have any of the codes from `lo` to `hi`.
pub(super) fn within(pieces: &[Piece], lo: Code, hi: Code) -> &[Piece] {
    &pieces[span(pieces, lo, hi)]
}

/// The score of every code.
pub(super) fn list(attribute: &Attribute, pieces: &[Piece]) -> Vec<Score> {
    let mut scores = Vec::with_capacity(attribute.code_count() as usize);
    for piece in pieces {
        let codes = piece.first..piece.last + 1;
        match piece.slope {
            0 => scores.resize(codes.end as usize, piece.intercept),
            _ => scores.extend(codes.map(|code| piece.at(attribute.position(code)))),
        }
    }
    scores
}

fn span(pieces: &[Piece], lo: Code, hi: Code) -> Range<usize> {
    pieces.partition_point(|s| s.last < lo)..pieces.partition_point(|s| s.first <= hi)
}

impl Piece {
    pub fn at(&self, position: i64) -> Score {
        self.intercept + self.slope * position
    }
}

impl IndexedPieces {
    pub fn new(pieces: Vec<Piece>, bands: &[(Code, Code)]) -> Self {
        let codes = pieces.last().map_or(0, |piece| piece.last + 1);
        let shift = codes.div_ceil(INDEX_SIZE as Code).next_power_of_two().ilog2();
        let mut index_entries = [0; INDEX_SIZE];
        for (piece, next) in pieces.iter().zip(1..) {
            index_entries[(piece.last >> shift) as usize + 1..].fill(next);
        }
        let bands = bands.iter().map(|&(lo, hi)| span(&pieces, lo, hi)).collect();
        Self { pieces, bands, index_entries, shift }
    }

    pub fn in_band(&self, band: u8) -> &[Piece] {
        &self.pieces[self.bands[band as usize].clone()]
    }

    pub fn at(&self, code: Code, position: i64) -> Score {
        let mut index = self.index_entries[(code >> self.shift) as usize % INDEX_SIZE] as usize;
        while self.pieces[index].last < code {
            index += 1;
        }
        self.pieces[index].at(position)
    }
}
