//! The wishes that named values make.

use itertools::Itertools;

use super::outcome::{Candidate, Outcome, Want, bounds, is_upwards};
use crate::catalog::{Attribute, Bounds, Kind, Prefer};
use crate::language::{Number, Topic, ladder};
use crate::typed::evidence::*;
use crate::typed::lexicon::{is_about, spellings};
use crate::typed::line::Line;
use crate::typed::mention::{Choice, Comparison, Mention, Stance};
use crate::typed::vocabulary::Class;

/// The most values of an attribute that are searched for a family such as "Core i3" to "Core i9".
const SEARCHED: usize = 2_000;

pub fn candidate(line: &Line<'_>, mention: &Mention<'_>, choice: &Choice) -> Option<Candidate> {
    let (id, attribute) = (choice.attribute, line.attribute(choice.attribute));
    let naming = mention.naming(id)?;
    let is_alone = line.is_alone(&mention.span);
    let is_ordered = attribute.kind() == Kind::Ordered;
    let is_dated = is_about(attribute, &["month"])
        && matches!(line.class(mention.span.start.wrapping_sub(1)), Class::Place | Class::With);
    let is_bounded =
        matches!(mention.comparison, Some(Comparison::Reaching(_) | Comparison::Past(_)));
    let evidence = choice.evidence
        + sum([
            (naming > 0.0, NAMED.min(naming + 1.0) - if choice.is_filler { FILLER } else { 0.0 }),
            // Fillers stand in every sentence, whichever question it answers.
            (line.asking == Some(id) && is_alone, ASKED),
            (
                line.asking == Some(id) && !is_alone && !choice.is_filler && !choice.is_part,
                ASKED_IN_PASSING,
            ),
            (
                choice.is_filler
                    && (is_dated
                        || (is_ordered && is_bounded)
                        || (is_alone && mention.stance == Stance::Wanted)
                        || mention.must),
                HINTED,
            ),
            (!choice.is_filler && is_alone, COMPARED / 2.0),
            // An unknown word may give a part of a name another sense: "a flat tyre". A type expects such words.
            (
                choice.is_part
                    && naming == 0.0
                    && line.is_unknown(mention.span.end)
                    && !is_about(attribute, &[Topic::TYPE]),
                -COMPARED,
            ),
        ]);
    // The 100 of "under 100" is not that of the brand Prime100.
    let is_of_a_series = || {
        spellings::numbered(&attribute.names()[choice.values[0] as usize]).is_some()
            && !(choice.is_part && attribute.topic().is_some_and(|topic| topic.universal))
    };
    if is_bounded && !is_ordered && !is_cycle(attribute) && !is_of_a_series() {
        return None;
    }
    let want = if is_ordered {
        grades(mention, attribute, &choice.values).map(Want::Within)
    } else {
        set(mention, attribute, choice)
    };
    Some(Outcome::of(mention, id, want).with(evidence))
}

fn grades(mention: &Mention<'_>, attribute: &Attribute, values: &[u32]) -> Option<Bounds<Number>> {
    let (lo, hi) = values.iter().map(|&value| value as i32).minmax().into_option()?;
    let last = attribute.names().len() as i32 - 1;
    let step = |index: i32| (0..=last).contains(&index).then(|| Number::from(index));
    if is_unwanted(mention) {
        // What is left is the larger side: "not XS" is S or more.
        return match (lo + hi).cmp(&last) {
            std::cmp::Ordering::Less => step(hi + 1).map(Bounds::at_least),
            std::cmp::Ordering::Greater => step(lo - 1).map(Bounds::at_most),
            std::cmp::Ordering::Equal => None,
        };
    }
    let past =
        |number: Number, is_upwards| step(number.to_f64() as i32 + if is_upwards { 1 } else { -1 });
    let has_gaps =
        !mention.is_range && values.len() as i32 <= hi - lo && attribute.prefer() == Prefer::Near;
    bounds(mention, attribute, (lo.into(), hi.into()), past).filter(|_| !has_gaps)
}

fn set(mention: &Mention<'_>, attribute: &Attribute, choice: &Choice) -> Option<Want> {
    let compared = match mention.comparison {
        Some(Comparison::Reaching(_) | Comparison::Past(_)) if is_cycle(attribute) => return None,
        Some(Comparison::Reaching(side)) => {
            family(attribute, choice, is_upwards(side, attribute), false)
        }
        Some(Comparison::Past(side)) => {
            family(attribute, choice, is_upwards(side, attribute), true)
        }
        _ => None,
    };
    let values = match (compared, &*choice.values) {
        (Some(family), _) => family,
        (_, &[from, to]) if mention.is_range => round(attribute, from, to)?,
        _ if is_unwanted(mention) => choice.longer.clone(),
        (_, values) => values.to_vec(),
    };
    (!values.is_empty())
        .then(|| if is_unwanted(mention) { Want::NoneOf(values) } else { Want::OneOf(values) })
}

pub fn is_cycle(attribute: &Attribute) -> bool {
    attribute.kind() == Kind::Cycle || is_about(attribute, &["month"])
}

fn is_unwanted(mention: &Mention<'_>) -> bool {
    matches!(mention.stance, Stance::Unwanted | Stance::Excessive)
}

/// The values that differ from the chosen one only by a higher or lower number: "i7 or better".
fn family(
    attribute: &Attribute,
    choice: &Choice,
    is_upwards: bool,
    is_strict: bool,
) -> Option<Vec<u32>> {
    let names = Some(attribute.names()).filter(|names| names.len() <= SEARCHED)?;
    let (family, number) = spellings::numbered(&names[*choice.values.first()? as usize])?;
    let is_within =
        |other: f64| if other == number { !is_strict } else { (other > number) == is_upwards };
    let is_kin = |name: &String| {
        spellings::numbered(name).is_some_and(|other| other.0 == family && is_within(other.1))
    };
    let kin = names.iter().positions(is_kin).map(|value| value as u32);
    Some(kin.chain(choice.values.iter().copied().filter(|_| !is_strict)).unique().collect())
}

/// The values from one to another, round a cycle or the months of the year.
fn round(attribute: &Attribute, from: u32, to: u32) -> Option<Vec<u32>> {
    let name = |value: u32| &attribute.names()[value as usize];
    let own = Some(&attribute.model().values).filter(|values| !values.is_empty());
    own.into_iter().chain(ladder::months()).find_map(|cycle| {
        let place = |value| cycle.iter().position(|step| step.eq_ignore_ascii_case(name(value)));
        let (first, last) = place(from).zip(place(to))?;
        let steps =
            cycle.iter().cycle().skip(first).take((last + cycle.len() - first) % cycle.len() + 1);
        Some(steps.filter_map(|step| attribute.name_index(step)).collect())
    })
}
