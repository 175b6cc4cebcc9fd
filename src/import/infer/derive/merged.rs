//! One column for a topic that a shop's products have under different names.

use itertools::Itertools;

use super::column::Derived;
use crate::import::field::BLANK;
use crate::import::infer::profile::Profile;

/// The share of the rows in which two such columns may both have a cell.
const OVERLAP: f64 = 0.05;

/// Joins "Colour", "Color" and "Colors", where nearly every product has at most one of them.
pub fn derive(profiles: &[Profile<'_>]) -> Vec<Derived> {
    let named = profiles.iter().filter(|profile| profile.counts.total > 0).filter_map(|profile| {
        let topic =
            profile.topic().filter(|topic| topic.universal && profile.header.is_about(topic))?;
        Some((&topic.id, profile))
    });
    let groups = named.into_group_map().into_iter().sorted_by_key(|&(id, _)| id);
    groups.filter_map(|(_, columns)| joined(&columns)).collect()
}

fn joined(columns: &[&Profile<'_>]) -> Option<Derived> {
    let first = columns.first().filter(|_| columns.len() > 1)?;
    let filled = |at: usize| columns.iter().filter(|column| column.sample[at] != BLANK).count();
    let rows = first.sample.len();
    let overlaps = (0..rows).filter(|&at| filled(at) > 1).count();
    let has_unit = columns.iter().any(|column| column.header.unit.is_some());
    if overlaps as f64 > OVERLAP * rows as f64 || has_unit {
        return None;
    }
    let mut derived = Derived::about(first.topic()?, columns.iter().map(|column| column.field));
    for row in 0..first.field.ids.len() {
        let mut cells = columns.iter().map(|column| column.field.cell(row));
        derived.set(row, cells.find(|cell| !cell.is_empty()).unwrap_or_default());
    }
    Some(derived)
}
