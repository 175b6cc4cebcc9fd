//! How many products a question applies to.

use foldhash::HashMap;
use itertools::Itertools;

use super::profile::Profile;
use super::proposal::Proposal;
use crate::import::field::BLANK;

/// Fewer rows than this say nothing of their type.
const ENOUGH_ROWS: usize = 3;

/// Whether enough products have an answer. Where shoppers choose a `kind` first, those of a few
/// kinds will do: a computer shop asks about memory, which only its laptops have.
pub fn is_enough(
    proposal: &Proposal<'_>,
    kind: Option<&Profile<'_>>,
    name: Option<&Profile<'_>>,
    is_expected: bool,
) -> bool {
    let Proposal { profile, model, .. } = proposal;
    // Any description may mention a country or a count in passing. Titles say what matters.
    let is_casual = profile.is_derived()
        && name.is_none_or(|name| !profile.field.sources.contains(&name.field.name))
        && model.topic().is_some_and(|topic| topic.universal && !topic.several && !topic.in_titles);
    let least = match (is_expected, is_casual) {
        (true, _) => 0.2,
        (false, true) => 0.4,
        (false, false) => 0.25,
    };
    match kind {
        None => profile.fill() >= least,
        Some(kind) if profile.is_derived() && follows_from(profile, kind) => false,
        Some(kind) => profile.fill().max(of_kinds(profile, kind)) >= least,
    }
}

/// The share of the rows that are of a kind in which many have a cell.
fn of_kinds(column: &Profile<'_>, kind: &Profile<'_>) -> f64 {
    let counts = fill_by_kind(column, kind);
    let having = counts.filter(|&(filled, all)| filled >= ENOUGH_ROWS && 5 * filled >= 2 * all);
    having.map(|(_, all)| all).sum::<usize>() as f64 / kind.sample.len() as f64
}

/// For each kind, how many of its rows have a cell, and how many it has.
pub fn fill_by_kind(
    column: &Profile<'_>,
    kind: &Profile<'_>,
) -> impl Iterator<Item = (usize, usize)> + use<> {
    let mut counts: HashMap<_, (usize, usize)> = HashMap::default();
    for (&kind, &cell) in kind.sample.iter().zip(&column.sample) {
        let (filled, all) = counts.entry(kind).or_default();
        (*filled, *all) = (*filled + usize::from(cell != BLANK), *all + 1);
    }
    counts.into_values()
}

/// Whether the kind tells nearly every answer, as "Red wine" does the style.
fn follows_from(column: &Profile<'_>, kind: &Profile<'_>) -> bool {
    let pairs = kind.sample.iter().zip(&column.sample).filter(|&(_, &cell)| cell != BLANK).counts();
    let usual = pairs.into_iter().map(|((kind, _), count)| (kind, count)).into_grouping_map().max();
    ENOUGH_ROWS * usual.len() <= column.counts.total
        && 10 * usual.values().sum::<usize>() >= 9 * column.counts.total
}
