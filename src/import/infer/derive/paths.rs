//! Taxonomies that are not written as "Home > Lighting > Lamps" yet.

use foldhash::HashSet;
use itertools::Itertools;

use super::column::Derived;
use crate::catalog::title::known_type;
use crate::import::infer::profile::Profile;
use crate::import::infer::shape::Shape;
use crate::import::{Table, cells};
use crate::language::Topic;
use crate::language::words::headers;

const NAME: &str = "Category path";

/// What may stand between steps, in the order of trying.
const SEPARATORS: [&str; 8] = [">", "›", "»", "|", "/", " - ", ";", ","];

/// Steps below this are mostly brands and single products.
const MAX_DEPTH: usize = 4;

/// So many roots may all have the same steps below them, as "Men", "Women" and "Kids" do.
const FEW_ROOTS: usize = 5;

/// With fewer sampled rows to each, departments are not worth dividing.
const ROWS_PER_DEPARTMENT: usize = 10;

pub fn derive(
    table: &Table,
    profiles: &[Profile<'_>],
    title: Option<&Profile<'_>>,
) -> Option<Derived> {
    let is_filing = |p: &&Profile<'_>| {
        (p.is_about(Topic::TYPE) || p.is_about(Topic::STYLE))
            && p.shape.is_text()
            && p.fill() > 0.1
            && !p.is_bookkeeping()
            && p.counts.share(|cell| cell.starts_with("[{")) == 0.0
    };
    let filings = profiles.iter().filter(is_filing).collect_vec();
    if table.is_export() {
        // A shop's own types stay as they are, and those of its titles go beside them.
        let (filing, title) = (filings.first()?, title?);
        let has_style = filings.iter().any(|own| own.is_about(Topic::STYLE));
        return (!has_style && is_coarse(filing, title))
            .then(|| Derived::part_of(Topic::known(Topic::STYLE), title.field, known_type));
    }
    if filings.iter().any(|filing| filing.shape == Shape::Paths) {
        return None;
    }
    let only = filings
        .iter()
        .filter(|own| own.is_about(Topic::TYPE) && own.distinct() > 1 && is_one_level(own))
        .exactly_one()
        .ok();
    let written = filings.iter().find_map(|filing| rewritten(filing)).or_else(|| joined(&filings));
    written.or_else(|| refined(only?, title?))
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
    // Nor does one step of a tree lie below most of its many roots.
    let parents = paths.iter().filter_map(|path| path.get(..2)).unique().counts_by(|top| top[1]);
    let is_shared = parents.values().any(|&count| count > FEW_ROOTS && 2 * count > roots.len());
    if is_shared || 20 * crossed.count() > paths.len() || 3 * roots.len() > 2 * paths.len() {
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
    let is_named =
        |p: &&&Profile<'_>| p.shape != Shape::Prose && p.distinct() > 1 && is_one_level(p);
    let filings = filings.iter().filter(is_named).sorted_by_key(|p| (is_below(p), p.distinct()));
    let filings = filings.copied().collect_vec();
    let chain_from = |top: usize| {
        filings[top + 1..].iter().fold(vec![filings[top]], |mut chain, &next| {
            let above = chain[chain.len() - 1];
            chain.extend((is_below(next) || next.nests_in(above)).then_some(next));
            chain
        })
    };
    let tops = filings.iter().positions(|filing| filing.fill() > 0.7);
    let rank = |chain: &Vec<&Profile<'_>>| {
        (chain.windows(2).filter(|pair| pair[1].nests_in(pair[0])).count(), chain.len())
    };
    let chain = tops.rev().map(chain_from).max_by_key(rank).filter(|chain| chain.len() > 1)?;
    let fields = chain.iter().take(MAX_DEPTH).map(|level| level.field).collect_vec();
    let mut derived = Derived::new(NAME.into(), fields.iter().copied());
    for row in 0..fields[0].ids.len() {
        let steps = fields.iter().map(|field| field.cell(row)).filter(|step| !step.is_empty());
        derived.set(row, &steps.dedup().join(" > "));
    }
    Some(derived)
}

/// Unlike a filing whose cells are all such as "Women/Shoes", be they a tree or not.
fn is_one_level(filing: &Profile<'_>) -> bool {
    filing.counts.share(|cell| cell.contains('/')) < 0.9
}

fn is_below(filing: &Profile<'_>) -> bool {
    filing.header.opens_with(&headers().below)
}

/// Whether a filing has departments that each hold several of the types that the titles name.
fn is_coarse(filing: &Profile<'_>, title: &Profile<'_>) -> bool {
    let rows = filing.sample.iter().zip(&title.sample);
    let kinds =
        rows.filter_map(|(&id, &own)| Some((id, known_type(title.field.text(own))?))).counts();
    let named = kinds.values().sum::<usize>();
    let commonest = kinds.iter().map(|((id, _), &count)| (id, count)).into_grouping_map().max();
    filing.shape == Shape::Names
        && filing.fill() > 0.7
        && named >= ROWS_PER_DEPARTMENT * filing.distinct()
        && 10 * named >= 7 * title.sample.len()
        && 20 * commonest.values().sum::<usize>() < 11 * named
        && filing.counts.share(|cell| known_type(cell).is_some()) < 0.5
}

/// Those types, below their departments: "Kitchen > Kettle".
fn refined(filing: &Profile<'_>, title: &Profile<'_>) -> Option<Derived> {
    is_coarse(filing, title).then(|| {
        let kinds = std::iter::once("").chain(title.field.texts()).map(known_type).collect_vec();
        let mut derived = Derived::new(NAME.into(), [filing.field, title.field]);
        for (row, &id) in title.field.ids.iter().enumerate() {
            let steps = [filing.field.cell(row), kinds[id as usize].as_deref().unwrap_or("")];
            derived.set(row, &steps.into_iter().filter(|step| !step.is_empty()).join(" > "));
        }
        derived
    })
}
