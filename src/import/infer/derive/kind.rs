//! The type of product that a title names.

use std::borrow::Cow;

use itertools::Itertools;

use super::column::Derived;
use crate::import::infer::profile::Profile;
use crate::language::words::cells;
use crate::language::{Topic, values};

/// Among fewer titles than this, a shopper needs no types.
const ENOUGH_ROWS: usize = 20;

/// The least share of the titles that must name a type, and the most that may name the same.
const LEAST_FILL: f64 = 0.45;
const MOST_ALIKE: f64 = 0.7;

/// `None` if the table has a type, or its titles do not name several.
pub fn derive(title: &Profile<'_>, profiles: &[Profile<'_>]) -> Option<Derived> {
    let is_filing = |p: &Profile<'_>| p.is_about(Topic::TYPE) && p.distinct() > 1 && p.fill() > 0.5;
    // "Lake View Cabin, 2 beds" is no bed.
    let is_place = profiles.iter().filter_map(Profile::topic).any(|topic| topic.place);
    if title.counts.total < ENOUGH_ROWS || is_place || profiles.iter().any(is_filing) {
        return None;
    }
    let named = title.counts.cells.iter().filter_map(|&(cell, count)| Some((of(cell)?, count)));
    let counts = named.into_grouping_map().sum();
    let named = counts.values().sum::<usize>() as f64;
    // An "Air fryer oven" among air fryers is one of them.
    let mentions = |name: &Cow<'_, str>| {
        title.counts.share(|cell| values::find(cell).iter().any(|known| known.name == *name))
    };
    let commonest = counts.iter().k_largest_by_key(3, |&(name, &count)| (count, name));
    let most =
        commonest.map(|(name, _)| mentions(name)).reduce(f64::max)? * title.counts.total as f64;
    (named >= LEAST_FILL * title.counts.total as f64 && most <= MOST_ALIKE * named)
        .then(|| Derived::part_of(Topic::known(Topic::TYPE), title.field, of))
}

/// The last type in the first clause that has any: a "Desk lamp with phone stand" is a lamp.
pub fn of(title: &str) -> Option<Cow<'static, str>> {
    let words = title.split(' ').take_while(|word| !cells().asides.has(word)).join(" ");
    let clauses = words.split([',', '(', '|', ':']).flat_map(|clause| clause.split(" - "));
    let mut types = clauses.filter_map(|clause| {
        values::find(clause).into_iter().rfind(|known| known.topic.id == Topic::TYPE)
    });
    types.next().map(|known| known.name)
}
