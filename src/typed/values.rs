//! Turns a mention of named values, or of an attribute alone, into wishes.

use itertools::Itertools;

use super::english;
use super::lexicon::{self, Choice, Fit, Numbered};
use super::mention::{Joint, Mention, Stance};
use super::role::Comparison;
use super::{Context, Outcome, narrow, numbers};
use crate::catalog::{Attribute, AttributeId, Bounds, Kind, Prefer, Wish};
use crate::language::text;

/// The most ways of reading one mention's typos that are tried.
const MAX_SPELLINGS: usize = 5;

pub fn resolve(context: Context<'_>, mention: &Mention) -> Outcome {
    let Some(first) = mention.operands.first() else { return Outcome::Unclear };
    let spellings = first.choices.iter().map(|choice| choice.attribute).unique().flat_map(|id| {
        let choices = mention
            .operands
            .iter()
            .map(move |o| o.choices.iter().filter(move |c| c.attribute == id));
        choices.multi_cartesian_product().take(MAX_SPELLINGS)
    });
    let mut found = spellings.collect_vec();
    let is_named = |id| mention.names.iter().any(|name| name.attribute == id);
    let fit = |choices: &Vec<&Choice>| choices.iter().map(|choice| choice.fit).min();
    found.retain(|choices| mention.names.is_empty() || is_named(choices[0].attribute));
    // Asked for a processor, "Apple" is one; but a faint likeness does not outrank a whole name.
    let has_whole = found.iter().any(|choices| fit(choices) == Some(Fit::Whole));
    let is_asked = narrow(&mut found, |choices| {
        context.asking == Some(choices[0].attribute)
            && !(has_whole && fit(choices) < Some(Fit::Part))
    });
    let found = found.into_iter().max_set_by_key(fit);
    let least = if mention.is_crowded || mention.is_limit() { Fit::Part } else { Fit::Word };
    let is_plain = !mention.is_told && found.iter().all(|choices| fit(choices) >= Some(least));
    let is_sure = is_asked || !mention.names.is_empty() || is_plain;

    let readings = found.iter().flat_map(|choices| {
        let id = choices[0].attribute;
        wishes(context, id, mention, choices).into_iter().map(move |wish| (id, wish))
    });
    Outcome::of(readings.collect(), is_sure)
}

/// Reads an attribute's name with no value: "any brand", "no touch screen".
pub fn resolve_name(context: Context<'_>, mention: &Mention, ids: &[AttributeId]) -> Outcome {
    let readings = ids.iter().flat_map(|&id| {
        let attribute = context.attribute(id);
        let name = |value| names(attribute, &[value]);
        let (yes, no) = match lexicon::yes_and_no(attribute) {
            Some((yes, None)) => (Some(Wish::OneOf(name(yes))), Some(Wish::NoneOf(name(yes)))),
            Some((yes, Some(no))) => (Some(Wish::OneOf(name(yes))), Some(Wish::OneOf(name(no)))),
            None => (None, attribute.name_index("").map(|empty| Wish::OneOf(name(empty)))),
        };
        let wishes = match mention.stance {
            Stance::Indifferent => [Some(Wish::Any), None],
            Stance::Wanted => [yes, None],
            // "No budget".
            Stance::Unwanted if attribute.is_price() && !mention.names.is_empty() => {
                [Some(Wish::Any), None]
            }
            Stance::Unwanted => [no, None],
            Stance::Unsure if yes.is_some() => [yes, no],
            Stance::Unsure | Stance::Void => [None, None],
        };
        wishes.into_iter().flatten().map(move |wish| (id, wish))
    });
    Outcome::of(readings.collect(), true)
}

/// Reads a bare "yes", "no" or "don't care" as the answer to the question.
pub fn resolve_reply(context: Context<'_>, reply: &Mention) -> Outcome {
    let Some(id) = context.asking else { return Outcome::Unclear };
    let attribute = context.attribute(id);
    let outcome = resolve_name(context, reply, &[id]);
    if reply.stance != Stance::Unwanted || lexicon::yes_and_no(attribute).is_some() {
        return outcome;
    }
    // "No" to "Do you have a favourite brand?" does not ask for a product without one.
    let opening = attribute.model().question.as_deref().and_then(|text| text.split(' ').next());
    match outcome {
        Outcome::Sure(_, empty) => Outcome::Doubtful(vec![(id, Wish::Any), (id, empty)]),
        _ if matches!(opening, Some("Do" | "Is" | "Are" | "Any")) => Outcome::Sure(id, Wish::Any),
        outcome => outcome,
    }
}

/// Each way to read these choices of one attribute.
fn wishes(
    context: Context<'_>,
    id: AttributeId,
    mention: &Mention,
    choices: &[&Choice],
) -> Vec<Wish> {
    let Some(sets) = sets(&context.lexicon.numbered[id], mention, choices) else {
        return Vec::new();
    };
    let with = |stance| wish(context, id, &Mention { stance, ..mention.clone() }, &sets);
    let readings = match mention.stance {
        Stance::Unsure => vec![with(Stance::Wanted), with(Stance::Unwanted)],
        // "Not Acer, Dell" may or may not rule out Dell.
        Stance::Unwanted if mention.joints == [Joint::Comma] => {
            vec![with(Stance::Unwanted), wish(context, id, &Mention::default(), &sets[1..])]
        }
        Stance::Wanted | Stance::Unwanted => vec![with(mention.stance)],
        Stance::Indifferent | Stance::Void => Vec::new(),
    };
    readings.into_iter().collect::<Option<_>>().unwrap_or_default()
}

/// The values that each listed item stands for.
fn sets(
    numbered: &[Option<Numbered>],
    mention: &Mention,
    choices: &[&Choice],
) -> Option<Vec<Vec<u32>>> {
    let family = |value: &u32| numbered[*value as usize].as_ref().map(|name| &name.family);
    let items = || mention.operands.iter().zip(choices);
    let spelled_out =
        items().filter(|(operand, _)| operand.amount.is_none()).flat_map(|(_, c)| &c.values);
    let families = if mention.has_amount() {
        spelled_out.filter_map(family).unique().collect()
    } else {
        Vec::new()
    };

    let mut sets: Vec<Vec<u32>> = Vec::new();
    for (at, (operand, choice)) in items().enumerate() {
        let mut values = choice.values.clone();
        // The 7 of "Ryzen 5 or 7" is not that of "Core i7".
        if operand.amount.is_some() && choice.fit != Fit::Whole && !families.is_empty() {
            values.retain(|value| family(value).is_some_and(|family| families.contains(&family)));
        }
        let is_adjacent = at > 0 && mention.joints[at - 1] == Joint::Space;
        let narrows = |last: &mut Vec<u32>| {
            is_adjacent && narrow(last, |value| values.binary_search(value).is_ok())
        };
        if !sets.last_mut().is_some_and(narrows) {
            sets.push(values);
        }
    }
    sets.iter().all(|set| !set.is_empty()).then_some(sets)
}

fn wish(
    context: Context<'_>,
    id: AttributeId,
    mention: &Mention,
    sets: &[Vec<u32>],
) -> Option<Wish> {
    let attribute = context.attribute(id);
    let mut values = sets.iter().flatten().copied().unique().collect_vec();
    if attribute.kind() == Kind::Ordered {
        let steps = grades(attribute, mention, &values)?;
        return steps
            .try_map(|&step| attribute.names().get(step as usize).cloned())
            .map(Wish::Grades);
    }
    let is_compared = mention.is_limit();
    let is_range = mention.joints.contains(&Joint::Range);
    if let (true, false, [from, to]) = (is_range, is_compared, sets)
        && let Some(round) = round(attribute, *from.first()?, *to.last()?)
    {
        values = round;
    } else if is_compared || is_range {
        let meant = by_number(&context.lexicon.numbered[id], mention, &values)?;
        return Some(Wish::OneOf(names(attribute, &meant)));
    }
    let names = names(attribute, &values);
    Some(if mention.stance == Stance::Unwanted { Wish::NoneOf(names) } else { Wish::OneOf(names) })
}

/// The bounds that some steps set, unless they would take in steps that were not meant.
fn grades(attribute: &Attribute, mention: &Mention, steps: &[u32]) -> Option<Bounds<u32>> {
    let (lo, hi) = steps.iter().copied().minmax().into_option()?;
    let (last, prefer) = (attribute.names().len() as u32 - 1, attribute.prefer());
    let is_unbroken = mention.joints.contains(&Joint::Range) || steps.len() as u32 == hi - lo + 1;
    let past =
        |step: u32, up| step.checked_add_signed(if up { 1 } else { -1 }).filter(|&s| s <= last);
    match (mention.stance, mention.comparison) {
        (Stance::Unwanted, Some(Comparison::Too)) if 2 * lo > last => {
            past(lo, false).map(Bounds::at_most)
        }
        (Stance::Unwanted, Some(Comparison::Too)) if 2 * hi < last => {
            past(hi, true).map(Bounds::at_least)
        }
        // Whoever turns down a low grade turns down the worse ones too.
        (Stance::Unwanted, None)
            if is_unbroken && (lo == 0 || (prefer == Prefer::More && 2 * hi < last)) =>
        {
            past(hi, true).map(Bounds::at_least)
        }
        (Stance::Unwanted, None) if is_unbroken && hi == last => {
            past(lo, false).map(Bounds::at_most)
        }
        _ if is_unbroken || prefer != Prefer::Near => {
            numbers::bounds(mention, (lo, hi), prefer, past)
        }
        _ => None,
    }
}

/// The steps from one to another the way a cycle turns. Months are a cycle in any column.
fn round(attribute: &Attribute, from: u32, to: u32) -> Option<Vec<u32>> {
    let names = attribute.names().iter().zip(0..);
    let month = |name: &str| english::MONTHS.iter().position(|month| *month == text::fold(name));
    let order = match attribute.kind() {
        Kind::Cycle => names.map(|(_, value)| value).collect_vec(),
        _ => names
            .take(13)
            .filter_map(|(name, value)| Some((month(name)?, value)))
            .sorted()
            .map(|m| m.1)
            .collect(),
    };
    let start = order.iter().position(|&value| value == from).filter(|_| order.contains(&to))?;
    Some(
        order
            .iter()
            .copied()
            .cycle()
            .skip(start)
            .take_while_inclusive(|&value| value != to)
            .collect(),
    )
}

/// Compares names that differ only in a number: "at least 4 stars", "i5 or better".
fn by_number(numbered: &[Option<Numbered>], mention: &Mention, values: &[u32]) -> Option<Vec<u32>> {
    let said: Vec<_> =
        values.iter().map(|&value| numbered[value as usize].as_ref()).collect::<Option<_>>()?;
    let ends = said.iter().map(|name| name.number.millionths()).minmax().into_option()?;
    let past = |millionths, upwards| Some(if upwards { millionths + 1 } else { millionths - 1 });
    let bounds = numbers::bounds(mention, ends, Prefer::Near, past)?;
    let within = bounds.lo.unwrap_or(i64::MIN)..=bounds.hi.unwrap_or(i64::MAX);
    let families = said.iter().map(|name| &name.family).unique().collect_vec();
    let is_meant = |name: &Numbered| {
        within.contains(&name.number.millionths()) && families.contains(&&name.family)
    };
    let meant = numbered.iter().positions(|name| name.as_ref().is_some_and(is_meant));
    Some(meant.map(|value| value as u32).collect_vec()).filter(|meant| !meant.is_empty())
}

fn names(attribute: &Attribute, values: &[u32]) -> Vec<String> {
    values.iter().map(|&value| attribute.names()[value as usize].clone()).collect()
}
