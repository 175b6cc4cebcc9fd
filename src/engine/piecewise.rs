//! Scores that lie on a few straight lines, however many codes there are.

use itertools::Itertools;

use crate::catalog::{Attribute, Code, Float, Score};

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

/// A piece's scores, by position.
#[derive(Clone, Copy)]
pub(super) struct Line {
    intercept: Float,
    slope: Float,
}

/// How the scores in one band of codes follow from their positions.
#[derive(Clone, Copy)]
pub(super) enum Course {
    Straight(Line),
    /// A line holds up to and at the position that follows it here.
    Bent(Line, Float, Line),
    BentTwice(Line, Float, Line, Float, Line),
    /// Each code's piece must be looked up.
    Irregular,
}

/// Pieces, indexed so that finding a code's takes no longer for 25 members than for one.
pub(super) struct IndexedPieces {
    /// Each piece's last code and its line.
    lines: Vec<(Code, Line)>,
    /// By band.
    courses: Vec<Course>,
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
    &pieces[pieces.partition_point(|s| s.last < lo)..pieces.partition_point(|s| s.first <= hi)]
}

/// The score of every code.
pub(super) fn list(attribute: &Attribute, pieces: &[Piece]) -> Vec<Float> {
    let mut scores = Vec::with_capacity(attribute.code_count().next_power_of_two() as usize);
    for piece in pieces {
        let codes = piece.first..piece.last + 1;
        match piece.slope {
            0 => scores.resize(codes.end as usize, piece.intercept as Float),
            _ => scores.extend(codes.map(|code| piece.at(attribute.position(code)) as Float)),
        }
    }
    scores
}

impl Piece {
    pub fn at(&self, position: i64) -> Score {
        self.intercept + self.slope * position
    }

    fn line(&self) -> Line {
        Line { intercept: self.intercept as Float, slope: self.slope as Float }
    }
}

impl Line {
    pub fn at(self, position: Float) -> Float {
        self.intercept + self.slope * position
    }
}

impl Course {
    fn new(attribute: &Attribute, pieces: &[Piece], (lo, hi): (Code, Code)) -> Self {
        // Close values can share a position, and an empty cell, which is last, has the first.
        let end = |piece: &Piece| {
            let [end, next, last] = [piece.last, piece.last + 1, hi].map(|c| attribute.position(c));
            (end < next.min(last)).then_some(end as Float)
        };
        match within(pieces, lo, hi) {
            [only] => Self::Straight(only.line()),
            [a, b] if let Some(bend) = end(a) => Self::Bent(a.line(), bend, b.line()),
            [a, b, c] if let Some((first, second)) = end(a).zip(end(b)) => {
                Self::BentTwice(a.line(), first, b.line(), second, c.line())
            }
            _ => Self::Irregular,
        }
    }
}

impl IndexedPieces {
    pub fn new(attribute: &Attribute, pieces: &[Piece], bands: &[(Code, Code)]) -> Self {
        let shift = attribute.code_count().div_ceil(INDEX_SIZE as Code).next_power_of_two().ilog2();
        let mut index_entries = [0; INDEX_SIZE];
        for (piece, next) in pieces.iter().zip(1..) {
            index_entries[(piece.last >> shift) as usize + 1..].fill(next);
        }
        Self {
            lines: pieces.iter().map(|piece| (piece.last, piece.line())).collect(),
            courses: bands.iter().map(|&band| Course::new(attribute, pieces, band)).collect(),
            index_entries,
            shift,
        }
    }

    pub fn course(&self, band: u8) -> Course {
        self.courses[band as usize]
    }

    pub fn line(&self, code: Code) -> Line {
        let mut index = self.index_entries[(code >> self.shift) as usize % INDEX_SIZE] as usize;
        while self.lines[index].0 < code {
            index += 1;
        }
        self.lines[index].1
    }
}
