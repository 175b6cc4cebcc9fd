//! Taxonomies that are not written as "Home > Lighting > Lamps" yet.

use foldhash::{HashMap, HashSet};
use itertools::Itertools;

use super::column::Derived;
use crate::import::field::BLANK;
use crate::import::infer::profile::Profile;
use crate::import::infer::shape::Shape;
use crate::import::{Table, cells};
use crate::language::Topic;
use crate::language::words::headers;

const NAME: &str = "Category path";

/// What may stand between steps, in the order of trying.
const SEPARATORS: [&str; 7] = [">", "›", "»", "|", "/", ";", ","];

/// Steps below this are mostly brands and single products.
const MAX_DEPTH: usize = 4;

/// Fewer rows than this nest by chance.
const ENOUGH_ROWS: usize = 20;

pub fn derive(table: &Table, profiles: &[Profile<'_>]) -> Option<Derived> {
    let is_filing = |p: &&Profile<'_>| {
        (p.is_about(Topic::TYPE) || p.is_about(Topic::STYLE)) && p.shape.is_text() && p.fill() > 0.1
    };
    let filings = profiles.iter().filter(is_filing).collect_vec();
    if table.is_export() || filings.iter().any(|filing| filing.shape == Shape::Paths) {
        return None;
    }
    filings.iter().find_map(|filing| rewritten(filing)).or_else(|| joined(&filings))
}

/// "Home|Lighting|Lamps". In a list, unlike a path, what comes first in one cell follows in another.
fn rewritten(filing: &Profile<'_>) -> Option<Derived> {
    let is_in_most = |separator: &&str| filing.counts.share(|cell| cell.contains(*separator)) > 0.6;
    let separator = SEPARATORS.into_iter().find(is_in_most)?;
    let steps = |cell| cells::tags(cell, separator);
    let paths = filing.counts.cells.iter().map(|(cell, _)| steps(cell).collect_vec()).collect_vec();
    let roots: HashSet<_> = paths.iter().filter_map(|path| path.first()).collect();
    let crossed =
        paths.iter().filter(|path| path.iter().any(|s| *s != path[0] && roots.contains(s)));
    if 20 * crossed.count() > paths.len() || 3 * roots.len() > 2 * paths.len() {
        return None;
    }
    let mut derived = Derived::new(NAME.into(), [filing.field]);
    let paths = filing.field.texts().map(|cell| steps(cell).take(MAX_DEPTH).join(" > "));
    let paths = std::iter::once(String::new()).chain(paths).collect_vec();
    (0..).zip(&filing.field.ids).for_each(|(row, &id)| derived.set(row, &paths[id as usize]));
    Some(derived)
}

/// A category beside its subcategory.
fn joined(filings: &[&Profile<'_>]) -> Option<Derived> {
    let is_named = |p: &&&Profile<'_>| p.shape != Shape::Prose && p.distinct() > 1;
    let filings = filings.iter().filter(is_named).sorted_by_key(|p| (is_below(p), p.distinct()));
    let filings = filings.copied().collect_vec();
    let chain_from = |top: usize| {
        filings[top + 1..].iter().fold(vec![filings[top]], |mut chain, &next| {
            let above = chain[chain.len() - 1];
            chain.extend((is_below(next) || nests(next, above)).then_some(next));
            chain
        })
    };
    let tops = filings.iter().positions(|filing| filing.fill() > 0.7);
    let chain = tops.rev().map(chain_from).max_by_key(Vec::len).filter(|chain| chain.len() > 1)?;
    let fields = chain.iter().take(MAX_DEPTH).map(|level| level.field).collect_vec();
    let mut derived = Derived::new(NAME.into(), fields.iter().copied());
    for row in 0..fields[0].ids.len() {
        let steps = fields.iter().map(|field| field.cell(row)).filter(|step| !step.is_empty());
        derived.set(row, &steps.dedup().join(" > "));
    }
    Some(derived)
}

fn is_below(filing: &Profile<'_>) -> bool {
    filing.header.opens_with(&headers().below)
}

/// Whether the finer filing tells the coarser, for nearly every row.
fn nests(finer: &Profile<'_>, coarser: &Profile<'_>) -> bool {
    let rows = finer.sample.iter().zip(&coarser.sample).filter(|&(&id, _)| id != BLANK);
    let mut commonest: HashMap<_, usize> = HashMap::default();
    for ((id, _), count) in rows.counts() {
        commonest.entry(id).and_modify(|most| *most = count.max(*most)).or_insert(count);
    }
    finer.counts.total >= ENOUGH_ROWS
        && 4 * finer.distinct() >= 5 * coarser.distinct()
        && 10 * commonest.values().sum::<usize>() >= 9 * finer.counts.total
}
