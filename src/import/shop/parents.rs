//! Which product each row of an export belongs to.

use foldhash::HashMap;
use itertools::Itertools;

use super::columns::{Columns, Row};
use super::rule::{Rule, Template};
use super::system::Variants;

/// How many ways to cut a SKU are tried in search of its parent's.
const MAX_CUTS: usize = 8;

/// Every row, with its parent.
pub fn rows<'a>(columns: &'a Columns<'a>) -> Vec<Row<'a>> {
    let parents = match &columns.system.variants {
        Some(Variants::Share(column)) => sharing(columns, column),
        Some(Variants::Follow(rule)) => following(columns, rule),
        Some(Variants::Name { column, keys }) => named(columns, column, keys),
        Some(Variants::Listed(column)) => listed(columns, column),
        None => return columns.rows().collect(),
    };
    let rows = columns.rows().zip(parents);
    rows.map(|(row, parent)| Row { parent: parent.unwrap_or(row.own), ..row }).collect()
}

/// The SKU and the options of each variant in "sku=A,size=S|sku=B,size=M".
pub fn listing(cell: &str) -> impl Iterator<Item = (&str, &str)> {
    let variants = cell.split('|').filter_map(|variant| variant.strip_prefix("sku="));
    variants.map(|variant| variant.split_once(',').unwrap_or((variant, "")))
}

fn sharing(columns: &Columns<'_>, column: &str) -> Vec<Option<usize>> {
    let mut firsts = HashMap::default();
    let first = |row: Row<'_>, key| *firsts.entry(key).or_insert(row.own);
    let keys = columns.rows().map(|row| (row, row.cell(column)));
    keys.scan(first, |first, (row, key)| Some((!key.is_empty()).then(|| first(row, key)))).collect()
}

fn following(columns: &Columns<'_>, rule: &Rule) -> Vec<Option<usize>> {
    let parents = columns.rows().scan(None, |last, row| {
        if !row.meets(rule) {
            *last = Some(row.own);
        }
        Some(*last)
    });
    parents.collect()
}

fn named(columns: &Columns<'_>, column: &str, keys: &[Template]) -> Vec<Option<usize>> {
    let mut parents: HashMap<_, _> = columns.rows().map(|row| (row.cell(column), None)).collect();
    for (row, key) in columns.rows().cartesian_product(keys.chunks(1)) {
        if let Some(parent) = row.fill(key, "").and_then(|key| parents.get_mut(&*key)) {
            *parent = Some(row.own);
        }
    }
    // An API writes 0 for no parent.
    parents.remove("0");
    columns.rows().map(|row| *parents.get(row.cell(column))?).collect()
}

fn listed(columns: &Columns<'_>, column: &str) -> Vec<Option<usize>> {
    let rules = &columns.system.rows;
    let products = columns.rows().filter(|row| !row.meets(&rules.repeats));
    let mut listed: HashMap<_, _> = columns.rows().map(|row| (row.cell("sku"), None)).collect();
    let mut silent = HashMap::default();
    for row in products.filter(|row| row.meets(&rules.parents)) {
        for (sku, _) in listing(row.cell(column)) {
            listed.entry(sku).and_modify(|parent| *parent = parent.or(Some(row.own)));
        }
        if row.cell(column).is_empty() {
            silent.insert(row.cell("sku"), row.own);
        }
    }
    let parent = |row: Row<'_>| {
        let sku = row.cell("sku");
        let mut starts = sku.rmatch_indices(['-', '_']).take(MAX_CUTS).map(|(at, _)| &sku[..at]);
        let parent = listed[sku].or_else(|| starts.find_map(|start| silent.get(start).copied()));
        parent.filter(|_| !row.meets(&rules.parents))
    };
    columns.rows().map(parent).collect()
}
