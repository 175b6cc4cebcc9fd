//! One column for a topic that a shop's products have under different names.

use std::cmp::Reverse;

use itertools::Itertools;

use super::column::Derived;
use crate::import::field::BLANK;
use crate::import::infer::profile::Profile;
use crate::import::infer::shape::Shape;
use crate::language::Topic;

/// The share of a column's cells that may lie in rows which a fuller one has filled.
const OVERLAP: f64 = 0.2;

/// Joins "Size", "Sizes" and "Mug size", where nearly every product has at most one of them.
pub fn derive(profiles: &[Profile<'_>]) -> Vec<Derived> {
    let filled = profiles
        .iter()
        .filter(|p| p.counts.total > 0 && p.header.unit.is_none() && p.shape != Shape::Prose);
    let named = filled.filter_map(|profile| {
        let topic = profile.meaning.related().filter(|topic| topic.universal && !topic.verdict)?;
        let is_option = profile.shape.is_text()
            && topic.id != Topic::TYPE
            && !profile.header.goes_on_after(&topic.headers);
        (is_option || profile.header.is_about(topic)).then_some((&topic.id, profile))
    });
    let groups = named.into_group_map().into_iter().sorted_by_key(|&(id, _)| id);
    groups.filter_map(|(_, columns)| joined(columns)).collect()
}

fn joined(mut columns: Vec<&Profile<'_>>) -> Option<Derived> {
    columns.sort_by_key(|column| (column.topic().is_none(), Reverse(column.counts.total)));
    let first = *columns.first()?;
    let mut is_taken = vec![false; first.sample.len()];
    columns.retain(|column| {
        let rows = column.sample.iter().positions(|&id| id != BLANK);
        let overlaps = rows.clone().filter(|&row| is_taken[row]).count();
        let is_apart = overlaps as f64 <= OVERLAP * column.counts.total as f64;
        rows.for_each(|row| is_taken[row] |= is_apart);
        is_apart
    });
    let topic = first.meaning.related().filter(|_| columns.len() > 1)?;
    let mut derived = Derived::about(topic, columns.iter().map(|column| column.field));
    for row in 0..first.field.ids.len() {
        let mut cells = columns.iter().map(|column| column.field.cell(row));
        derived.set(row, cells.find(|cell| !cell.is_empty()).unwrap_or_default());
    }
    Some(derived)
}
