//! The attributes that an amount can be meant for.

use itertools::Itertools;

use super::outcome::{Candidate, Outcome, Want, bounds};
use crate::catalog::{AttributeId, Bounds, Kind, Prefer};
use crate::language::{DecimalMark, Number, Quantity, Unit, ladder};
use crate::typed::evidence::*;
use crate::typed::lexicon::{Scale, is_about};
use crate::typed::line::Line;
use crate::typed::mention::{Comparison, Mention};
use crate::typed::vocabulary::{Class, Meaning};

/// From this much on, a number without a unit is likely a budget.
const LEAST_SUM: i32 = 100;

/// How many tenths of itself a budget may reach that is "around" so much.
const GIVE: i64 = 11;

pub fn candidates(
    line: &Line<'_>,
    mention: &Mention<'_>,
    amounts: &[Quantity<'_>],
) -> Vec<Candidate> {
    let scales = line
        .lexicon
        .scales
        .iter()
        .enumerate()
        .filter_map(|(id, scale)| Some((id, scale.as_ref()?)));
    scales.filter_map(|(id, scale)| candidate(line, mention, amounts, id, scale)).collect()
}

fn candidate(
    line: &Line<'_>,
    mention: &Mention<'_>,
    amounts: &[Quantity<'_>],
    id: AttributeId,
    scale: &Scale,
) -> Option<Candidate> {
    let (attribute, naming) = (line.attribute(id), mention.naming(id)?);
    let (is_price, is_asked) = (attribute.is_price(), line.asking == Some(id));
    let slack = if is_price { 4.0 } else { 2.0 };
    let converted: Vec<_> = amounts
        .iter()
        .map(|amount| convert(line, amount, id, scale, naming > 0.0 || is_asked))
        .collect::<Option<_>>()?;
    let (lo, hi) = converted.iter().map(|amount| amount.0).minmax().into_option()?;
    let past =
        |number, is_upwards| Some(if is_price { number } else { scale.past(number, is_upwards) });
    let mut bounds = bounds(mention, attribute, (lo, hi), past);
    if is_about(attribute, &["least-age"]) && attribute.prefer() == Prefer::Less {
        // A product must suit the youngest of those named, and "10+" speaks of a ten-year-old.
        bounds = bounds.map(|_| Bounds::at_most(lo));
    } else if is_price && mention.comparison == Some(Comparison::About) {
        bounds = bounds.and(hi.scaled(GIVE, 10)).map(Bounds::at_most);
    }

    let has_unit = amounts[0].unit.is_some();
    let is_compared = mention.comparison.is_some() || mention.is_range;
    let is_hinted = is_about(attribute, &mention.hints);
    // No budget is too large, if it is surely one.
    let is_budget =
        is_price && (has_unit || ((naming > 0.0 || is_asked) && Some(hi) > scale.median()));
    let is_plausible = scale.is_within(lo, slack)
        || scale.is_within(hi, slack)
        || is_budget
        || attribute.kind() == Kind::Ordered;
    let is_contrary = bounds.is_some_and(|bounds| match attribute.prefer() {
        Prefer::Less => bounds.hi.is_none(),
        Prefer::More => bounds.lo.is_none(),
        Prefer::Near => false,
    });
    let is_year = line
        .lexicon
        .scales
        .iter()
        .flatten()
        .any(|scale| scale.is_years() && scale.is_within(hi, 2.0));
    let is_bare = !has_unit && naming == 0.0;
    // "4k" is as often a screen.
    let is_screen = amounts[0].magnitude == 1_000 && [4_000, 8_000].map(Number::from).contains(&hi);
    let is_sum = is_price
        && !has_unit
        && (naming > 0.0 || !is_year && (is_compared || (hi >= LEAST_SUM.into() && !is_screen)));
    let (before, after) = (mention.span.start.wrapping_sub(1), mention.span.end);
    let is_beside_slash = [before, after]
        .iter()
        .any(|&at| line.tokens.get(at).is_some_and(|token| token.word == "/"));
    let is_counting = line.is_unknown(after)
        || matches!(line.class(after), Class::Noun | Class::Common)
            && line.phrases[after].len() <= 1;
    let word = |at: usize| {
        line.tokens
            .get(at)
            .filter(|token| token.class.is_content() || token.is_sign())
            .map_or("", |token| &token.word)
    };
    let is_month =
        |at| ladder::months().iter().flatten().any(|month| month.eq_ignore_ascii_case(word(at)));
    // A number that has a unit or is a day of the month is not also a bare one.
    let is_cut = Unit::named(word(after)).is_some()
        && word(after).len() + usize::from(word(after) == "%") > 1
        && !line.touches_next(after)
        && !line.phrases[after]
            .iter()
            .any(|phrase| matches!(phrase.entry.meaning, Meaning::Marker(_)))
        || Unit::named(word(before)).is_some_and(Unit::is_money) && line.touches_next(before);
    let is_date = is_bare && hi <= 31.into() && !is_hinted && (is_month(after) || is_month(before));
    let signs = [
        (!has_unit && is_cut, 2.0 * CROWDED),
        (true, if has_unit { UNIT } else { BARE_NUMBER }),
        (naming > 0.0, NAMED.min(naming + 1.0)),
        (is_asked, ASKED),
        (is_hinted || (scale.is_years() && is_year), HINTED),
        (is_compared && !has_unit, COMPARED),
        (is_plausible, USUAL * scale.usualness(hi)),
        (
            !is_plausible,
            if naming > 0.0 && scale.is_within(hi, 10.0) { ODD / 2.0 } else { IMPLAUSIBLE },
        ),
        (!is_plausible && !scale.is_within(hi, 10.0), IMPLAUSIBLE),
        (is_contrary, if is_price { ODD / 2.0 } else { ODD }),
        (
            is_bare
                && scale
                    .is_size(hi)
                    .is_some_and(|is_size| !is_size || (is_compared && hi >= 1000.into())),
            ODD,
        ),
        (is_bare && is_beside_slash && scale.is_size(hi) == Some(true), HINTED),
        (is_sum, SUM),
        (is_sum && is_compared && !is_contrary, CLOSE),
        // "One" is mostly a pronoun.
        (
            !has_unit
                && !is_compared
                && !is_hinted
                && line.class(after - 1) == Class::Filler
                && hi == 1.into()
                && !line.is_alone(&mention.span),
            FILLER,
        ),
        (
            is_bare && (is_counting || (line.is_unknown(before) && !is_compared)),
            if is_compared && is_sum { CROWDED / 2.0 } else { CROWDED },
        ),
    ];
    let evidence: Evidence = signs.iter().filter(|sign| sign.0).map(|sign| sign.1).sum();
    // A lone number is worth asking about as the answer, however odd.
    let evidence = if is_asked && is_bare && line.tokens.len() == 1 {
        evidence.max(POSSIBLE)
    } else {
        evidence
    };
    // Another currency is never converted, and so always asked about.
    let is_foreign = converted.iter().any(|amount| amount.1);
    let bounds = if attribute.kind() == Kind::Ordered {
        bounds.and_then(|bounds| steps(scale, bounds))
    } else {
        bounds
    };
    let outcome = Outcome::of(mention, id, bounds.filter(|_| !is_date).map(Want::Within));
    Some(Candidate { outcome, evidence, is_guess: is_foreign })
}

/// An amount in the attribute's unit, and whether it is in another currency.
fn convert(
    line: &Line<'_>,
    amount: &Quantity<'_>,
    id: AttributeId,
    scale: &Scale,
    is_meant: bool,
) -> Option<(Number, bool)> {
    let in_own_unit = |number: Number| {
        let Some(written) = amount.unit else { return Some((number, false)) };
        let usual = Unit::named(written);
        // The "g" of "5g" is a gigabyte only where memory is spoken of.
        let is_likely = |unit: &&Unit| {
            is_meant
                || unit.is_money()
                || usual == Some(unit)
                || written.len() > 1
                || unit.symbol.len() > 2
        };
        let mut units = Unit::all_named_in(written, Some(line.speech.code())).filter(is_likely);
        let is_money = line.attribute(id).is_price() && usual.is_some_and(Unit::is_money);
        // A column that states no unit is taken to be in the one that is typed for it.
        let unstated = (is_meant
            && scale.unit.is_none()
            && usual.is_some_and(|unit| !unit.is_money())
            && !line.attribute(id).is_price()
            && line.attribute(id).model().unit.is_none()
            && scale.is_within(number, 1.0))
        .then_some(number);
        units
            .find_map(|unit| scale.convert(number, unit))
            .or(unstated)
            .map(|own| (own, false))
            .or(is_money.then_some((number, scale.unit.is_some())))
    };
    // "1.200" is whichever reading suits the column.
    let readings =
        [DecimalMark::Point, DecimalMark::Comma].map(|mark| amount.digits.assuming(mark));
    readings
        .into_iter()
        .flatten()
        .dedup()
        .filter_map(in_own_unit)
        .min_by_key(|read| !scale.is_within(read.0, 4.0))
}

/// The named steps that lie within bounds. One amount asks for the first step that is enough.
fn steps(scale: &Scale, Bounds { lo, hi }: Bounds<Number>) -> Option<Bounds<Number>> {
    let first = lo
        .map(|lo| scale.steps.partition_point(|&step| step < lo).min(scale.steps.len() - 1) as i32);
    let last = hi.map(|hi| {
        (scale.steps.partition_point(|&step| step <= hi) as i32 - 1).max(first.unwrap_or(-1))
    });
    (last != Some(-1)).then(|| Bounds { lo: first.map(Number::from), hi: last.map(Number::from) })
}
