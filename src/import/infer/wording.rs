//! An inferred attribute's label, question and weight.

use super::topics::Topic;
use crate::catalog::{AttributeModel, Kind, Prefer};
use crate::import::header::Header;
use crate::import::vocabulary::{self, Words};
use crate::language::text;

/// The weight of a column whose header is about no known topic.
const USUAL_WEIGHT: u32 = 3;

/// A label that ends in one of these is an English noun, and can follow "which".
const NOUNS: Words = "type style class colour color material finish pattern shape fit format \
    version series platform language scent ratio layout socket chipset interface mount designer \
    author publisher collection segment brand theme frame wood switches ports brakes lens";

/// How English adjectives end, and some that end otherwise.
const ENDINGS: Words = "able ible less proof resistant friendly standing free ated";
const ADJECTIVES: Words = "vegan vegetarian organic new used smart electric folding backlit \
    handmade halal kosher furnished";

/// Takes all three from the topic, or else makes them from the header's own words.
pub fn describe(model: &mut AttributeModel, topic: Option<&Topic>, header: &Header) {
    let (label, question, weight) = match topic {
        Some(topic) => (topic.label.to_owned(), topic.question.to_owned(), topic.weight),
        None => {
            let label = Some(header.label()).filter(|label| !label.is_empty());
            let label = label.unwrap_or_else(|| model.column.to_lowercase());
            let question = if model.yes_no {
                yes_no_question(header, &label)
            } else {
                question(model, &label)
            };
            (label, question, USUAL_WEIGHT - u32::from(model.yes_no))
        }
    };
    (model.label, model.question, model.weight) = (Some(label), Some(question), weight);
}

/// Unless the label is known to be a noun, these read well with a plural or an adjective too.
fn question(model: &AttributeModel, label: &str) -> String {
    let last = last_word(label);
    match (model.kind, model.prefer) {
        (Kind::Number, Prefer::Near | Prefer::More) | (Kind::Ordered, Prefer::More)
            if model.unit.is_none()
                && let Some(things) = counted(label) =>
        {
            format!("How many {things} would you like?")
        }
        (_, Prefer::Less) => format!("What is the highest {label} you would accept?"),
        (_, Prefer::More) => format!("What is the lowest {label} you would accept?"),
        _ if last == "size" => format!("Which {label} do you need?"),
        (Kind::Number | Kind::Span, _) => format!("What {label} would suit you?"),
        _ if vocabulary::lists(NOUNS, last) => format!("Which {label} would you like?"),
        _ => format!("Any preference on {label}?"),
    }
}

fn yes_no_question(header: &Header, label: &str) -> String {
    let last = last_word(label);
    // "Cable" and "table" are no adjectives.
    let ends = |ending| last.strip_suffix(ending).is_some_and(|stem| stem.len() != 1);
    if header.starts_with("has") {
        format!("Should it have {label}?")
    } else if vocabulary::lists(ADJECTIVES, last) || ENDINGS.split(' ').any(ends) {
        format!("Should it be {label}?")
    } else {
        format!("{}: yes or no?", text::capitalized(label))
    }
}

/// What a label such as "ports", "number of ports" or "port count" counts, in the plural.
fn counted(label: &str) -> Option<String> {
    let prefixed = ["number of ", "no of ", "num "].iter().find_map(|p| label.strip_prefix(p));
    let stated = prefixed.or_else(|| label.strip_suffix(" count"));
    let last = last_word(stated.unwrap_or(label));
    let is_plural = last.len() > 3
        && last.ends_with('s')
        && !["ss", "us", "as", "is"].iter().any(|end| last.ends_with(end));
    match stated {
        Some(things) if things.ends_with('s') => Some(things.to_owned()),
        Some(thing) => Some(format!("{thing}s")),
        None => is_plural.then(|| label.to_owned()),
    }
}

fn last_word(label: &str) -> &str {
    label.rsplit(' ').next().unwrap_or(label)
}
