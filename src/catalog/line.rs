//! The values of a `number`, `ordered` or `span` attribute, placed on a line of integers.

use super::{Bounds, Scale};
use crate::language::Number;

/// Positions per doubling on a log scale, so that half and twice a wish are equally far from it.
const OCTAVE: f64 = (1 << 24) as f64;

/// A hundredth, in millionths: the coarsest step between positions that a column gets by choice.
const HUNDREDTH: i64 = 10_000;

/// The distinct values of a column in rising order. A single number is a span with equal ends.
#[derive(Debug, Hash)]
pub(super) struct Line {
    lows: Vec<End>,
    /// Empty where they all equal the lows.
    highs: Vec<End>,
    pub min: Number,
    pub max: Number,
    scale: Scale,
    /// Millionths per position on a linear scale.
    tick: i64,
}

#[derive(Clone, Copy, Debug, Hash)]
pub(super) struct End {
    pub value: Number,
    pub position: i64,
}

impl Line {
    pub fn new(spans: &[(Number, Number)], scale: Scale) -> Self {
        let mut tick = HUNDREDTH;
        for end in spans.iter().flat_map(|&(lo, hi)| [lo, hi]) {
            while end.millionths() % tick != 0 {
                tick /= 10;
            }
        }
        let (end, is_wide) =
            (|value| End { value, position: 0 }, spans.iter().any(|(lo, hi)| lo != hi));
        Self {
            lows: spans.iter().map(|span| end(span.0)).collect(),
            highs: spans.iter().take_while(|_| is_wide).map(|span| end(span.1)).collect(),
            min: spans.first().map_or(1.into(), |span| span.0),
            max: spans.iter().map(|span| span.1).max().unwrap_or(1.into()),
            scale,
            tick,
        }
    }

    /// Gives every value its position, with coarser ticks if the line would be longer than `limit`.
    pub fn lay_out(&mut self, limit: i64) {
        while self.scale == Scale::Linear && self.length() > limit {
            self.tick *= 10;
        }
        let mut ends = [&mut self.lows, &mut self.highs].map(std::mem::take);
        for end in ends.iter_mut().flatten() {
            end.position = self.position(end.value);
        }
        [self.lows, self.highs] = ends;
    }

    /// How many distinct values there are.
    pub fn count(&self) -> usize {
        self.lows.len()
    }

    /// The ends of a value. The index after the last stands for an empty cell.
    pub fn get(&self, index: usize) -> Option<(End, End)> {
        let lo = *self.lows.get(index)?;
        Some((lo, self.highs.get(index).copied().unwrap_or(lo)))
    }

    pub fn length(&self) -> i64 {
        self.position(self.max)
    }

    /// The positions between which `bounds` are met.
    pub fn window(&self, bounds: Bounds<Number>) -> (i64, i64) {
        let place = |end: Option<Number>, open| self.position(end.unwrap_or(open));
        (place(bounds.lo, self.min), place(bounds.hi, self.max))
    }

    /// How many positions lie between a value and a window.
    pub fn gap(&self, index: usize, (from, to): (i64, i64)) -> Option<i64> {
        self.get(index).map(|(lo, hi)| (from - hi.position).max(lo.position - to).max(0))
    }

    /// Whether a value reaches into `bounds`, exactly as they were given.
    pub fn overlaps(&self, index: usize, bounds: Bounds<Number>) -> bool {
        self.get(index).is_some_and(|(lo, hi)| {
            bounds.lo.is_none_or(|least| hi.value >= least)
                && bounds.hi.is_none_or(|most| lo.value <= most)
        })
    }

    /// On a line of single numbers, the indexes at which `bounds` start and stop being met.
    pub fn edges(&self, bounds: Bounds<Number>) -> impl Iterator<Item = usize> {
        let start = bounds.lo.map(|least| self.lows.partition_point(|end| end.value < least));
        let stop = bounds.hi.map(|most| self.lows.partition_point(|end| end.value <= most));
        start.into_iter().chain(stop)
    }

    /// Where `value` lies, clamped to the catalog's range.
    fn position(&self, value: Number) -> i64 {
        let value = value.clamp(self.min, self.max);
        match self.scale {
            Scale::Linear => {
                (value.millionths() - self.min.millionths() + self.tick / 2) / self.tick
            }
            Scale::Log => ((value.to_f64() / self.min.to_f64()).log2() * OCTAVE).round() as i64,
        }
    }
}
