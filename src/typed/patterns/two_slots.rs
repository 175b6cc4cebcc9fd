//! The patterns that make one mention of two: "_ to _", "_ or _".

use super::parts::{hints, named, together};
use itertools::Itertools;

use crate::catalog::Kind;
use crate::language::{DecimalMark, Quantity, Unit};
use crate::typed::evidence::{COMPARED, IN_NAME, NAME_WORD, NEGATION, WHOLE};
use crate::typed::knowledge::Side;
use crate::typed::lexicon::spellings;
use crate::typed::line::Line;
use crate::typed::mention::{Choice, Comparison, Mention, Operand, Purpose, Stance, Words};
use crate::typed::resolve::is_cycle;
use crate::typed::vocabulary::{Form, Operation};

/// How many times larger than an amount an alternative to it can be.
const SPREAD: f64 = 6.0;

/// Below this, a number is a count or a size, and hardly a budget.
const SMALL: i32 = 100;

/// The most alternatives in one mention. A longer list is several, which are merged later.
const ALTERNATIVES: usize = 4;

/// Applies a pattern with two slots.
pub fn join<'a>(
    line: &Line<'_>,
    operation: Operation,
    left: &Mention<'a>,
    right: &Mention<'a>,
) -> Option<Mention<'a>> {
    use Operand as O;
    let ids = |mention: &Mention<'_>| mention.names.iter().map(|name| name.0).collect_vec();
    let mut m = left.clone();
    if let (O::Amounts(_) | O::Values(_), O::Quality(quality, side, Form::Comparative)) =
        (&left.operand, &right.operand)
    {
        (m.comparison, m.hints) = (Some(Comparison::Reaching(*side)), hints(&quality.topics));
        m.gain += 2.0 * NEGATION;
        let is_apt = matches!(operation, Operation::Or | Operation::And)
            && left.is_plain()
            && right.is_plain()
            && right.names.is_empty();
        return is_apt.then_some(m);
    }
    if let Some(range) =
        range(left, right).filter(|_| matches!(operation, Operation::And | Operation::But))
    {
        return Some(range);
    }
    if operation == Operation::But {
        let is_exception = left.stance == Stance::Indifferent
            && matches!(right.operand, O::Values(_))
            && right.is_plain();
        let excluded = named(right, left).filter(|_| is_exception)?;
        return Some(Mention { stance: Stance::Unwanted, gain: left.gain + NEGATION, ..excluded });
    }
    if !left.is_plain()
        || !right.is_plain()
        || left.is_range
        || right.is_range
        || ids(left) != ids(right)
    {
        return None;
    }
    m.is_range = operation == Operation::To;
    m.operand = match (&left.operand, &right.operand) {
        (O::Party(a), _) if matches!(operation, Operation::And | Operation::Along) => {
            O::Party(together(*a, right)?)
        }
        (O::Amounts(these), O::Amounts(those)) if operation == Operation::By => {
            m.gain += NAME_WORD;
            let is_alike =
                ratio(these[0], those[0]).is_some_and(|own| (1.0 / SPREAD..=SPREAD).contains(&own));
            (is_alike && these[0].unit.is_none()).then_some(O::Unanswerable)?
        }
        // "Rather Dell than HP".
        (O::Values(_), O::Values(_)) if operation == Operation::Than => return Some(m),
        _ if matches!(operation, Operation::Along | Operation::Than | Operation::By) => {
            return None;
        }
        (O::Amounts(these), O::Amounts(those))
            if operation == Operation::And && !are_of_one_thing(line, left, these[0], those[0]) =>
        {
            return None;
        }
        (O::Amounts(these), O::Amounts(last)) if last.len() == 1 && these.len() < ALTERNATIVES => {
            let all = these
                .iter()
                .map(|&amount| completed(amount, last[0]))
                .chain([Quantity { unit: last[0].unit.or(these[0].unit), ..last[0] }])
                .collect_vec();
            let ratio = ratio(all[all.len() - 2], all[all.len() - 1])?;
            let is_apt = if m.is_range {
                ratio > 1.0 && all.len() == 2 && (these[0].unit.is_none() || ratio < 2.0 * SPREAD)
            } else {
                (1.0 / SPREAD..=SPREAD).contains(&ratio)
            };
            is_apt.then_some(O::Amounts(all))?
        }
        (O::Values(these), O::Values(those)) => {
            let pairs =
                these.iter().cartesian_product(those).filter(|(a, b)| a.attribute == b.attribute);
            let joined = pairs.filter_map(|(a, b)| either(line, a, b, m.is_range)).collect_vec();
            (!joined.is_empty()).then_some(O::Values(joined))?
        }
        (O::Words(_) | O::Values(_), O::Words(_) | O::Values(_)) if operation == Operation::Or => {
            let (mut words, last) = (as_words(left)?, as_words(right)?);
            let is_apt = last.purpose == Purpose::Wish && last.spans.len() == 1;
            words.spans.extend(last.spans);
            (is_apt && words.spans.len() <= ALTERNATIVES).then_some(O::Words(words))?
        }
        _ => return None,
    };
    Some(m)
}

/// Whether two amounts that an "and" joins measure the same, as in "6 and 8" and unlike in "900 and 512 GB".
fn are_of_one_thing(line: &Line<'_>, left: &Mention<'_>, a: Quantity<'_>, b: Quantity<'_>) -> bool {
    let is_small = |own: Quantity<'_>| own.digits.certain().is_some_and(|own| own < SMALL.into());
    let is_a_range = |at| line.has_marker(at, |own| own.operation == Operation::Between);
    (left.span.start.saturating_sub(3)..left.span.start).any(is_a_range)
        || a.unit.is_some() && b.unit.is_some()
        || a.unit.is_none() && is_small(a) && is_small(b)
}

/// The words that products have. Those of a value find it too, so "beige or brown" is one wish where
/// only brown is a colour.
fn as_words(mention: &Mention<'_>) -> Option<Words> {
    match &mention.operand {
        Operand::Words(words) => words.is_found.then(|| words.clone()),
        Operand::Values(choices) if mention.span.len() == 1 => {
            let is_named = |own: &Choice| !own.is_wider && own.evidence >= WHOLE;
            let (spans, purpose) = (vec![mention.span.clone()], Purpose::Wish);
            let words = Words { spans, evidence: IN_NAME, is_found: true, purpose };
            choices.iter().any(is_named).then_some(words)
        }
        _ => None,
    }
}

/// "Over 500 and under 900", where the lower end does not say what it is of.
fn range<'a>(left: &Mention<'a>, right: &Mention<'a>) -> Option<Mention<'a>> {
    let end = |mention: &Mention<'a>, side| {
        let Operand::Amounts(amounts) = &mention.operand else { return None };
        let is_end = mention.limit() == Some(side);
        amounts.iter().exactly_one().ok().copied().filter(|amount| {
            is_end
                && (amount.unit.is_none() || side == Side::Down)
                && mention.names.is_empty()
                && mention.hints.is_empty()
        })
    };
    let (lo, hi) = end(left, Side::Up).zip(end(right, Side::Down))?;
    let is_range = (1.0..SPREAD).contains(&ratio(lo, hi)?);
    is_range.then(|| Mention {
        operand: Operand::Amounts(vec![lo.completed_by(hi), hi]),
        comparison: None,
        is_range,
        ..left.clone()
    })
}

/// Two choices bear each other out, and a bare number is read in its neighbour's family: the 7 of
/// "Ryzen 5 or 7" is no Core i7.
fn either(line: &Line<'_>, a: &Choice, b: &Choice, is_range: bool) -> Option<Choice> {
    let attribute = line.attribute(a.attribute);
    let family = |value: &u32| {
        spellings::numbered(&attribute.names()[*value as usize]).map(|numbered| numbered.0)
    };
    let (sure, weak) = if a.evidence >= b.evidence { (a, b) } else { (b, a) };
    let is_bare = weak.is_part
        && weak.values.len() > 1
        && weak.values.len() + sure.values.len() <= 4 * ALTERNATIVES
        && weak.evidence + COMPARED < sure.evidence;
    let is_kin = |value: &&u32| {
        !is_bare
            || sure.values.contains(value)
            || sure.values.iter().map(family).contains(&family(value))
    };
    let values = a.values.iter().chain(&b.values).filter(is_kin).copied().unique().collect_vec();
    let has_order = attribute.kind() == Kind::Ordered || is_cycle(attribute);
    (!is_range || (values.len() == 2 && has_order)).then(|| Choice {
        values,
        longer: a.longer.iter().chain(&b.longer).filter(is_kin).copied().unique().collect(),
        evidence: sure.evidence
            + if weak.is_filler && sure.is_filler { 2.0 * COMPARED } else { 0.0 },
        is_part: false,
        ..*sure
    })
}

/// An amount with the unit of its alternative. The 512 of "512 or 1 TB" counts thousandths of it, and
/// the 6 of "6-700" hundreds.
fn completed<'a>(amount: Quantity<'a>, other: Quantity<'a>) -> Quantity<'a> {
    let completed = amount.completed_by(other);
    let is_round = other.digits.certain().is_some_and(|own| own.to_f64() % 100.0 == 0.0);
    if is_round && ratio(completed, other).is_some_and(|ratio| 100.0 < ratio && ratio <= 200.0) {
        return completed.magnified(100).unwrap_or(completed);
    }
    let is_smaller_unit = amount.unit.is_none()
        && other.unit.is_some()
        && ratio(completed, other).is_some_and(|ratio| ratio < SPREAD / 1000.0);
    let thousandths = amount
        .digits
        .certain()
        .and_then(|number| number.scaled(1, 1000))
        .filter(|_| is_smaller_unit);
    thousandths.map_or(completed, |number| Quantity::new(number, other.unit))
}

/// How many times the first amount the second is, if they measure the same thing.
fn ratio(a: Quantity<'_>, b: Quantity<'_>) -> Option<f64> {
    let (first, mut second) =
        a.digits.assuming(DecimalMark::Point).zip(b.digits.assuming(DecimalMark::Point))?;
    if let Some((from, to)) = b.unit.zip(a.unit).filter(|(from, to)| from != to) {
        second = Unit::all_named(from).find_map(|from| from.convert(second, Unit::named(to)?))?;
    }
    Some(if first.to_f64() > 0.0 { second.to_f64() / first.to_f64() } else { 2.0 })
}
