//! Lists of facts: "color=Blue,size=S", "Fit: Slim | Sleeve: Long", the tag "Color_Blue", or a
//! dictionary as a program prints it.

use std::cmp::Reverse;

use foldhash::{HashMap, HashSet};
use itertools::Itertools;

use super::column::Derived;
use crate::import::header::Header;
use crate::import::infer::prices;
use crate::import::infer::profile::Profile;
use crate::language::words::{cells, headers};
use crate::language::{Holds, Topic, text};

/// The least share of the rows that a key must be in.
const LEAST_FILL: f64 = 0.1;

/// The most keys that are taken from one column.
const MAX_KEYS: usize = 20;

/// In bytes. Anything longer is a sentence.
const LONGEST_KEY: usize = 32;
const LONGEST_VALUE: usize = 80;

/// How much of a cell is read, in bytes.
const LONGEST_CELL: usize = 6000;

/// A column for each key that recurs, unless the table has one like it.
pub fn derive(profiles: &[Profile<'_>]) -> Vec<Derived> {
    let filled = profiles.iter().filter(|profile| profile.fill() >= LEAST_FILL);
    let mut taken: HashSet<_> = filled.clone().map(|profile| text::key(profile.name())).collect();
    let sources = filled.filter(|p| p.shape.is_text() && !p.header.mentions(&headers().opinion));
    let is_priced = profiles.iter().any(prices::is_money);
    sources.flat_map(|source| columns(source, &recurring(source, &mut taken, is_priced))).collect()
}

fn recurring<'a>(
    source: &Profile<'a>,
    taken: &mut HashSet<String>,
    is_priced: bool,
) -> Vec<&'a str> {
    let mut seen: HashMap<&str, (usize, HashSet<&str>)> = HashMap::default();
    for &(cell, count) in &source.counts.cells {
        for (key, value) in pairs(cell, source).into_iter().unique_by(|&(key, _)| key) {
            let (rows, values) = seen.entry(key).or_default();
            *rows += count;
            values.insert(value);
        }
    }
    // "Catan: Seafarers" has a colon too, so one key alone must be a known one.
    let needed = (LEAST_FILL * source.sample.len() as f64).max(3.0);
    seen.retain(|_, (rows, values)| *rows as f64 >= needed && values.len() > 1);
    let is_known = |key: &str| {
        let header = Header::new(key);
        Topic::all().iter().any(|topic| header.is(&topic.headers))
    };
    if source.header.mentions(&headers().name) || seen.len() < 3 {
        seen.retain(|key, _| is_known(key));
    }
    let keys = seen
        .into_iter()
        .sorted_by_cached_key(|&(key, (rows, _))| (!is_known(key), Reverse(rows), key));
    // A price among the facts would rival the one that is paid.
    let keys = keys.map(|(key, _)| key).filter(|key| !is_priced || !Header::new(key).names_money());
    // A column "Size" may say "Size: M • Classic".
    let is_own = |key: &str| key.eq_ignore_ascii_case(source.name());
    keys.filter(|key| taken.insert(text::key(key)) || is_own(key)).take(MAX_KEYS).collect()
}

fn columns(source: &Profile<'_>, keys: &[&str]) -> Vec<Derived> {
    let field = source.field;
    let new = |key: &&str| Derived::new(text::capitalized(&text::clean(key)), [field]);
    let mut columns = keys.iter().map(new).collect_vec();
    if keys.is_empty() {
        return columns;
    }
    // In a text, a second "Width" is that of a part.
    let is_measure = keys.iter().map(|key| {
        let header = Header::new(key);
        Topic::all().iter().any(|topic| topic.holds == [Holds::Amounts] && header.is_about(topic))
    });
    let is_measure = is_measure.collect_vec();
    let mut values = vec![String::new(); keys.len()];
    for (row, &id) in field.ids.iter().enumerate() {
        // Variants repeat their product's cell.
        if row == 0 || field.ids[row - 1] != id {
            values.iter_mut().for_each(String::clear);
            for (key, value) in pairs(field.text(id), source) {
                let at = keys.iter().position(|own| own.eq_ignore_ascii_case(key));
                if let Some(at) = at.filter(|&at| values[at].is_empty() || !is_measure[at]) {
                    let separator = if values[at].is_empty() { "" } else { ", " };
                    values[at].extend([separator, value]);
                }
            }
        }
        columns.iter_mut().zip(&values).for_each(|(column, value)| column.set(row, value));
    }
    columns
}

fn pairs<'a>(cell: &'a str, source: &Profile<'_>) -> Vec<(&'a str, &'a str)> {
    let cell = &cell[..cell.floor_char_boundary(LONGEST_CELL)];
    let mut pairs = match cell.trim_start_matches('[').starts_with('{') {
        true => printed(cell),
        false => listed(cell, source.is_about(Topic::TAGS)),
    };
    pairs.retain(|(key, value)| {
        (2..=LONGEST_KEY).contains(&key.len())
            && key.starts_with(char::is_alphabetic)
            && (1..=LONGEST_VALUE).contains(&value.len())
            && !value.starts_with("//")
    });
    pairs
}

fn listed<'a>(cell: &'a str, is_tags: bool) -> Vec<(&'a str, &'a str)> {
    const SEPARATORS: [char; 4] = ['|', '\n', ';', '•'];
    let signs: &[char] = if is_tags { &[':', '=', '_'] } else { &[':', '='] };
    // Commas separate facts only where nothing else does: "Colours: Red, Blue | Fit: Slim".
    let separators: &[char] = if cell.contains(SEPARATORS) { &SEPARATORS } else { &[','] };
    let bare =
        |text| str::trim_matches(text, [' ', '\r', '\t', '\'', '"', '[', ']', '-', '*', ':']);
    // So do full stops: "Body: Maple. Neck: Mahogany."
    let has_sentences = cell.split(". ").filter(|fact| fact.contains(": ")).nth(2).is_some();
    let separators = if has_sentences { &SEPARATORS } else { separators };
    let facts = cell
        .split(separators)
        .flat_map(|part| part.splitn(if has_sentences { usize::MAX } else { 1 }, ". "));
    let split = facts.filter_map(|fact| fact.split_once(signs));
    // The quotation mark of `80"` is its unit.
    let inches = |value: &'a str| {
        let value = value.trim();
        value.strip_suffix('"').filter(|own| own.parse::<f32>().is_ok()).map(|_| value)
    };
    split.map(|(key, value)| (bare(key), inches(value).unwrap_or(bare(value)))).collect()
}

/// `{'Fit': 'Slim'}`, or `[{"name": "Fit", "value": "Slim"}]`.
fn printed(mut rest: &str) -> Vec<(&str, &str)> {
    let (mut pairs, mut name) = (Vec::new(), None);
    while let Some((key, after)) = rest.find(['"', '\'']).and_then(|at| quoted(&rest[at..])) {
        rest = after;
        let Some(after) = after.strip_prefix(':').or_else(|| after.strip_prefix("=>")) else {
            continue;
        };
        let after = after.trim_start();
        let number = || Some(after.split_at(text::number_length(after)));
        let Some((value, after)) = quoted(after).or_else(number) else { break };
        rest = after;
        if cells().fact_values.has(key) {
            pairs.extend(name.take().map(|name| (name, value)));
        } else if cells().fact_names.has(key) {
            name = Some(value);
        } else {
            pairs.push((key, value));
        }
    }
    pairs
}

/// The text within the quotation marks that `text` starts with, and what follows them.
fn quoted(text: &str) -> Option<(&str, &str)> {
    let mark = text.chars().next().filter(|c| matches!(c, '"' | '\''))?;
    let mut ends = text.match_indices(mark).skip(1).map(|(at, _)| at);
    let end = ends.find(|&at| !text[..at].ends_with('\\'))?;
    Some((&text[1..end], &text[end + 1..]))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #[test]
        fn a_printed_dictionary_reads_back(facts in prop::collection::btree_map("[B-D][a-zé ]{5}", "[a-z,:{' ]{0,9}", 0..5)) {
            let pairs = facts.iter().map(|(key, value)| (key.as_str(), value.as_str())).collect_vec();
            let list = pairs.iter().map(|(key, value)| serde_json::json!({"name": key, "value": value}));
            for text in [serde_json::json!(facts), list.collect()].map(|json| json.to_string()) {
                prop_assert_eq!(&printed(&text), &pairs);
            }
        }

        #[test]
        fn any_text_is_safe(text in "[\\[{}'\":=>,|_ a1é\\\\]{0,20}") {
            prop_assert!(printed(&text).len() + listed(&text, true).len() <= text.len());
        }
    }
}
