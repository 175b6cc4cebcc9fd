//! Ways to write one name: "Mouse" and "Mouse.", "L" and "Large", "Grey" and "Gray".

use std::borrow::Cow;
use std::cmp::Reverse;

use foldhash::HashMap;
use itertools::Itertools;

use crate::catalog::{AttributeModel, Kind};
use crate::import::field::Field;
use crate::import::shop::is_promotion;
use crate::language::ladder::Ladder;
use crate::language::{Topic, text, values, words};

/// A column with more different cells is left as it is written.
const MAX_CELLS: usize = 5000;

/// The commonest spelling of each name that has a commoner one. A name such as "Unknown" gets "",
/// unless a must would then rule its products out.
pub fn usual<'a, N: Iterator<Item = &'a str>>(
    field: &'a Field,
    model: &AttributeModel,
    names: impl Fn(&'a str) -> N,
) -> HashMap<&'a str, &'a str> {
    if field.id_count() > MAX_CELLS {
        return HashMap::default();
    }
    let mut rows = vec![0usize; field.id_count()];
    field.ids.iter().for_each(|&id| rows[id as usize] += 1);
    let mut counts: HashMap<&str, usize> = HashMap::default();
    for (text, rows) in field.texts().zip(&rows[1..]) {
        names(text).for_each(|name| *counts.entry(name).or_default() += rows);
    }
    let mut commonest = HashMap::default();
    let ranked =
        counts.into_iter().sorted_by_key(|&(name, count)| (Reverse(count), name.len(), name));
    let is_inherent = model.topic().is_some_and(|topic| topic.inherent);
    let is_unknown =
        |name| words::cells().unknown.has(name) || is_inherent && words::cells().nothing.has(name);
    // A product that is filed in several places has others beside "Sale".
    let is_a_shelf =
        |name| model.kind == Kind::Tags && model.is_about(Topic::TYPE) && is_promotion(name);
    let pairs = ranked.map(|(name, _)| match !model.must && is_unknown(name) || is_a_shelf(name) {
        true => (name, ""),
        false => {
            let bare = unnumbered(unlabelled(name, &field.name));
            let bare = if model.kind == Kind::Tags { without_fillers(bare) } else { bare };
            (name, *commonest.entry(key(bare, model.topic())).or_insert(bare))
        }
    });
    pairs.filter(|(name, usual)| name != usual).collect()
}

/// Under "Size", the "5" of "size-5" and of "Size: 5.".
fn unlabelled<'a>(name: &'a str, header: &str) -> &'a str {
    let is_label = |label: &str| {
        let label = text::key(label);
        label.len() > 2 && text::key(header).ends_with(&label)
    };
    let value = name.split_once([':', '-']).filter(|(label, _)| is_label(label));
    let value = value.map(|(_, value)| value.trim().trim_end_matches('.'));
    value.filter(|value| !value.is_empty()).unwrap_or(name)
}

/// Shop systems keep their keys apart by a number: "blue-2".
fn unnumbered(name: &str) -> &str {
    let parts = name.rsplit_once('-').filter(|(word, number)| {
        word.len() > 3 && is_key(word) && number.len() == 1 && number.starts_with(char::is_numeric)
    });
    parts.map_or(name, |(word, _)| word)
}

/// A program's key as people write it: "night_cream", "stainless-steel".
pub fn worded(name: Cow<'_, str>) -> Cow<'_, str> {
    let words = || name.split(['_', '-']);
    let is_joined = name.contains('_') || words().count() > 1 && words().all(|word| word.len() > 3);
    if is_joined && is_key(&name) { words().join(" ").into() } else { name }
}

fn is_key(name: &str) -> bool {
    name.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'_' | b'-'))
}

/// The last of a list: "and PLA", "TPU etc.", or only "etc".
fn without_fillers(tag: &str) -> &str {
    let is_filler =
        |words: &str| words::cells().list_fillers.has(words.trim_end_matches(['.', '!']));
    let tag = tag.split_once(' ').filter(|(first, _)| is_filler(first)).map_or(tag, |own| own.1);
    let mut starts = std::iter::once(0).chain(tag.match_indices(' ').map(|(at, _)| at));
    starts.find(|&at| is_filler(&tag[at..])).map_or(tag, |at| &tag[..at])
}

fn key(name: &str, topic: Option<&Topic>) -> String {
    let name = name.trim_end_matches(['.', ',', ';']);
    let ladder = topic.and_then(|topic| Ladder::all().iter().find(|ladder| ladder.id == topic.id));
    if let Some(step) = ladder.and_then(|ladder| ladder.step(name)) {
        return format!(" {step}");
    }
    // Graphite is a grey, but a shop that has both means two colours.
    let known = topic.and_then(|topic| values::named(name).into_iter().find(|k| k.topic == topic));
    let known = known.filter(|known| 2 * strsim::levenshtein(&known.name, name) <= name.len());
    let key = text::key(known.as_ref().map_or(name, |known| known.english.unwrap_or(&known.name)));
    // "Model S" and "6s" are no plurals.
    let last = name.rsplit(|c: char| !c.is_alphabetic()).next().unwrap_or(name);
    if last.len() > 3 { text::singular(&key).to_owned() } else { key }
}
