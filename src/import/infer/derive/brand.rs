//! The brand that a title starts with.

use foldhash::{HashMap, HashSet};
use itertools::Itertools;

use super::column::Derived;
use crate::import::infer::profile::Profile;
use crate::language::words::cells;
use crate::language::{Topic, text, values};

/// The least share of the titles whose first word starts another title too.
const RECURRING: f64 = 0.7;

/// How often, for each title that it starts, a brand may stand later in another. "Chicken" starts
/// many dishes, but ends as many.
const ELSEWHERE: f64 = 0.15;

/// `None` if the table has a brand, or its titles do not start as those with brands do.
pub fn derive(title: &Profile<'_>, profiles: &[Profile<'_>]) -> Option<Derived> {
    // The names of places have no brand. A used car has a location too.
    let has = |topic| profiles.iter().any(|profile| profile.is_about(topic));
    let is_place = profiles.iter().filter_map(Profile::topic).any(|topic| topic.place);
    if has(Topic::BRAND) || is_place && !has(Topic::MILEAGE) {
        return None;
    }
    let titles = title.counts.cells.iter().map(|&(cell, _)| cell);
    let firsts = titles.clone().filter_map(|cell| Some(text::fold(brand(cell)?))).counts();
    let recurring: HashMap<_, _> = firsts.iter().filter(|&(_, &count)| count > 1).collect();
    let started: usize = recurring.values().copied().sum();
    let elsewhere = titles.clone().filter(|cell| {
        let folded = text::fold(cell);
        let own = brand(&folded);
        let mut words = folded.split(' ').filter(|&word| Some(word) != own);
        words.any(|word| recurring.contains_key(&word.to_owned()))
    });
    // A first word that another column has, such as a country or a type, is that.
    let named = profiles.iter().filter(|p| !p.is(Some(title)) && p.shape.is_text());
    let cells = named.flat_map(|p| &p.counts.cells).filter(|(cell, _)| cell.len() < 30);
    let cells: HashSet<_> = cells.map(|(cell, _)| text::fold(cell)).collect();
    let repeated: usize =
        recurring.iter().filter(|(word, _)| cells.contains(**word)).map(|(_, n)| **n).sum();
    let is_brand = recurring.len() > 1
        && started as f64 >= RECURRING * titles.len() as f64
        && elsewhere.count() as f64 <= ELSEWHERE * started as f64
        && 2 * repeated < started;
    is_brand.then(|| Derived::part_of(Topic::known(Topic::BRAND), title.field, brand))
}

/// The first word of a title that has more, after the year of "2019 Aster Go".
fn brand(title: &str) -> Option<&str> {
    let is_year = |word: &str| word.len() == 4 && word.bytes().all(|byte| byte.is_ascii_digit());
    let title =
        title.split_once(' ').filter(|(year, _)| is_year(year)).map_or(title, |(_, rest)| rest);
    let (first, rest) = title.split_once(' ')?;
    let both = &title[..first.len() + 1 + rest.find(' ').unwrap_or(rest.len())];
    if cells().long_brands.has(both) {
        return Some(both);
    }
    let first = first.trim_end_matches(|c: char| !c.is_alphanumeric());
    let is_name = first.starts_with(char::is_alphabetic) && first.len() <= 24;
    (is_name && !cells().openers.has(first) && values::named(first).is_none()).then_some(first)
}
