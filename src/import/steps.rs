//! Finds the order of a column of names, such as sizes, grades or months.

use std::collections::BTreeMap;

use itertools::Itertools;

use crate::catalog::{Kind, Prefer};
use crate::import::Table;
use crate::import::cells::NumberReader;
use crate::import::field::Field;
use crate::import::header::Header;
use crate::language::ladder::{self, Ladder};
use crate::language::{Topic, text, words};

/// The most steps that a shopper can be shown in order.
pub const MAX_STEPS: usize = 80;

/// The order of a column's names.
pub struct Steps {
    pub kind: Kind,
    pub values: Vec<String>,
    pub prefer: Prefer,
}

/// The order in which all of a column's cells lie, and the `known` names with them.
pub fn find(table: &Table, field: &Field, known: &[String]) -> Option<Steps> {
    if !(2..=MAX_STEPS).contains(&field.texts().len().max(known.len())) {
        return None;
    }
    let header = Header::new(&field.name);
    let names = field.texts().map(|name| text::clean(name).into_owned());
    let names = known.iter().cloned().chain(names).unique_by(|name| text::key(name));
    let names = names.fold(Vec::<String>::new(), |mut names, name| {
        if known.contains(&name) || !names.iter().any(|other| ladder::is_same_step(other, &name)) {
            names.push(name);
        }
        names
    });
    if names.iter().any(|name| words::is_unlimited(name)) {
        let reader = NumberReader::new(table, field, header.unit.as_deref());
        let amount = |name: &str| reader.number(name)?.millionths().try_into().ok();
        let rank =
            |name: &str| if words::is_unlimited(name) { Some(u64::MAX) } else { amount(name) };
        return ordered(&names, Prefer::More, rank);
    }
    let rank = |step: Option<usize>| step.map(|step| step as u64);
    let applies = |ladder: &&Ladder| {
        ladder.under.as_deref().and_then(Topic::named).is_none_or(|topic| header.is_about(topic))
    };
    let on = |ladder: &Ladder| ordered(&names, ladder.prefer, |name| rank(ladder.step(name)));
    ordered(&names, Prefer::More, |name| rank(ladder::energy_class(name)))
        .filter(|_| header.mentions(&words::headers().energy))
        .or_else(|| Ladder::all().iter().filter(applies).find_map(on))
        .or_else(|| ordered(&names, Prefer::Less, price_band))
        .or_else(|| ordered(&names, Prefer::Near, area))
        .or_else(|| cycle(&names))
}

/// The everyday names of those steps that have any.
pub fn aliases(steps: &[String]) -> BTreeMap<String, Vec<String>> {
    let known = steps.iter().filter_map(|step| {
        let (width, height) = sides(step)?;
        Some((step.clone(), ladder::resolution_names(width, height)?.clone()))
    });
    known.collect()
}

/// Two names are as good as unordered.
fn ordered(names: &[String], prefer: Prefer, rank: impl Fn(&str) -> Option<u64>) -> Option<Steps> {
    let ranked: Option<Vec<_>> = names.iter().map(|name| Some((rank(name)?, name))).collect();
    let values = ranked?.into_iter().sorted().map(|(_, name)| name.clone()).collect_vec();
    (values.len() > 2).then_some(Steps { kind: Kind::Ordered, values, prefer })
}

/// Of a guide's "$$$".
fn price_band(name: &str) -> Option<u64> {
    name.chars().all(|c| "$€£".contains(c)).then(|| name.chars().count() as u64)
}

fn area(name: &str) -> Option<u64> {
    sides(name).map(|(width, height)| width * height)
}

/// Of a size such as "1920x1080".
fn sides(name: &str) -> Option<(u64, u64)> {
    let (width, height) = name.split_once(['x', '×'])?;
    let side = |text: &str| text.trim().parse::<u32>().ok().map(u64::from);
    side(width).zip(side(height))
}

fn cycle(names: &[String]) -> Option<Steps> {
    let has =
        |cycle: &[String], name| cycle.iter().map(|s| text::key(s)).contains(&text::key(name));
    let cycle = ladder::cycles().find(|cycle| names.iter().all(|name| has(cycle, name)))?;
    Some(Steps { kind: Kind::Cycle, values: cycle.clone(), prefer: Prefer::Near })
}
