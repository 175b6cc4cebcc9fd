//! Turns a mention of amounts into wishes, choosing the attribute where none was named.

use itertools::Itertools;

use super::amount::{Amount, Heads};
use super::mention::{Joint, Mention, Stance};
use super::role::{Comparison, Side};
use super::scale::Scale;
use super::{Context, Outcome, narrow};
use crate::catalog::{AttributeId, Bounds, Prefer, Wish};
use crate::language::Number;

/// How many times more usual an amount must be for one attribute to be taken as meant for it.
const CLEARLY: f64 = 5.0;

/// Above this, a number without a unit may be a budget however few products cost as much.
pub const LEAST_SUM: i32 = 100;

struct Candidate<'a> {
    attribute: AttributeId,
    scale: &'a Scale,
    numbers: Vec<Number>,
    bounds: Bounds<Number>,
    is_asked: bool,
    /// Whether it limits the side that shoppers usually want: "at most 16 GB".
    is_contrary: bool,
}

pub fn resolve(context: Context<'_>, mention: &Mention) -> Outcome {
    // Amid unknown words, an amount is worth asking about only as an answer to the question.
    if mention.stance == Stance::Unsure {
        let plain = Mention { stance: Stance::Wanted, is_crowded: false, ..mention.clone() };
        return match resolve(context, &plain) {
            Outcome::Sure(id, wish) if context.asking == Some(id) => {
                Outcome::Doubtful(vec![(id, wish)])
            }
            _ => Outcome::Unclear,
        };
    }
    let Some(amounts) = amounts(mention) else { return Outcome::Unclear };
    let ids = 0..context.catalog.attributes().len();
    let mut found =
        ids.filter_map(|id| Candidate::new(context, mention, &amounts, id)).collect_vec();

    let mut is_wish = true;
    if !mention.names.is_empty() {
        let fit = |c: &Candidate<'_>| {
            mention.names.iter().find(|n| n.attribute == c.attribute).map(|n| n.fit)
        };
        found.retain(|candidate| fit(candidate).is_some());
        found = found.into_iter().max_set_by_key(fit);
    } else if mention.is_unitless() {
        found.retain(|c| c.is_plausible() || (c.is_asked && c.is_ample_budget()));
        let follows_for = amounts[0].heads != Heads::No;
        is_wish = (follows_for
            && (narrow(&mut found, |c| c.scale.counts_people)
                || narrow(&mut found, |c| c.scale.is_price)))
            || mention.comparison.is_some()
            || mention.joints.contains(&Joint::Range)
            || found.iter().any(|candidate| candidate.is_asked);
    }
    if mention.comparison.is_none() {
        narrow(&mut found, |c| c.is_asked || !c.is_odd());
    }
    keep_likeliest(&mut found, is_wish && mention.is_unitless());
    if mention.is_crowded {
        // "Windows 11" and "delivery within 3 days" are about something else.
        if !is_wish {
            return Outcome::Unclear;
        }
        is_wish = found.iter().all(|candidate| candidate.is_natural(mention));
    } else if let [only] = &*found {
        // "4k" is as often a screen.
        is_wish |= only.scale.is_price && only.is_round_sum() && mention.is_plain_number();
    }

    let is_foreign = found.iter().any(|c| amounts.iter().any(|amount| c.scale.is_foreign(amount)));
    let readings = found.iter().map(|c| (c.attribute, Wish::Between(c.bounds)));
    Outcome::of(readings.collect(), is_wish && !is_foreign)
}

/// Drops the candidates that are clearly less likely than another, and ranks the rest.
fn keep_likeliest(found: &mut Vec<Candidate<'_>>, may_be_sum: bool) {
    narrow(found, Candidate::is_plausible);
    found.sort_by(|a, b| {
        a.is_contrary.cmp(&b.is_contrary).then(b.usualness().total_cmp(&a.usualness()))
    });
    // "Under 900" may well not answer "How much storage?".
    if found.iter().any(|candidate| candidate.is_asked && candidate.is_contrary) {
        return found.retain(|c| c.is_asked || (!c.is_contrary && c.usualness() > 0.0));
    }
    narrow(found, |candidate| candidate.is_asked);
    // Of all units, the currency is the one that people leave out.
    let is_sum = |candidate: &Candidate<'_>| may_be_sum && candidate.scale.is_price;
    narrow(found, |candidate| !candidate.is_contrary || is_sum(candidate));
    let most = found.iter().map(Candidate::usualness).fold(0.0, f64::max);
    found.retain(|c| {
        c.usualness() * CLEARLY >= most || (is_sum(c) && c.numbers[0] > LEAST_SUM.into())
    });
    narrow(found, |candidate| is_sum(candidate) && !candidate.is_contrary);
}

/// The bounds that a mention sets with its lowest and highest value. `past` gives the next value
/// upwards or downwards.
pub fn bounds<T: Clone + PartialEq>(
    mention: &Mention,
    (lo, hi): (T, T),
    prefer: Prefer,
    past: impl Fn(T, bool) -> Option<T>,
) -> Option<Bounds<T>> {
    let comparison = match (mention.stance, mention.comparison) {
        (Stance::Wanted, comparison) => comparison,
        (Stance::Unwanted, Some(Comparison::Reaching(side) | Comparison::Past(side))) => {
            Some(Comparison::Reaching(side.opposite()))
        }
        _ => return None,
    };
    let is_range = mention.joints.contains(&Joint::Range);
    Some(match comparison {
        Some(Comparison::Reaching(side)) if is_upwards(side, prefer) => Bounds::at_least(lo),
        Some(Comparison::Reaching(_)) => Bounds::at_most(hi),
        Some(Comparison::Past(side)) if is_upwards(side, prefer) => {
            Bounds::at_least(past(lo, true)?)
        }
        Some(Comparison::Past(_)) => Bounds::at_most(past(hi, false)?),
        Some(Comparison::Too) => return None,
        Some(Comparison::Exactly) => Bounds::between(lo, hi),
        // "16 or 32 GB" does not rule out 64.
        _ if !is_range && prefer == Prefer::More => Bounds::at_least(lo),
        _ if !is_range && prefer == Prefer::Less => Bounds::at_most(hi),
        _ => Bounds::between(lo, hi),
    })
}

fn is_upwards(side: Side, prefer: Prefer) -> bool {
    match side {
        Side::Above => true,
        Side::Below => false,
        Side::Better => prefer != Prefer::Less,
        Side::Worse => prefer == Prefer::Less,
    }
}

fn amounts(mention: &Mention) -> Option<Vec<Amount>> {
    let typed: Vec<&Amount> =
        mention.operands.iter().map(|o| o.amount.as_ref()).collect::<Option<_>>()?;
    let fullest = typed.iter().max_by_key(|amount| (!amount.units.is_empty(), amount.factor))?;
    Some(typed.iter().map(|amount| amount.completed_by(fullest)).collect())
}

impl<'a> Candidate<'a> {
    fn new(
        context: Context<'a>,
        mention: &Mention,
        amounts: &[Amount],
        id: AttributeId,
    ) -> Option<Self> {
        let (scale, prefer) = (context.scale(id)?, context.attribute(id).prefer());
        let numbers: Vec<_> =
            amounts.iter().map(|amount| scale.convert(amount)).collect::<Option<_>>()?;
        let ends = numbers.iter().copied().minmax().into_option()?;
        let bounds = bounds(mention, ends, prefer, |number, up| Some(scale.past(number, up)))?;
        // A product must suit the youngest of those named.
        let is_age = scale.is_least_age && (bounds.lo.is_some() || numbers.len() > 1);
        let bounds = if is_age { Bounds::at_most(bounds.lo.unwrap_or(ends.0)) } else { bounds };
        let is_contrary = match prefer {
            Prefer::Less => bounds.hi.is_none(),
            Prefer::More => bounds.lo.is_none(),
            Prefer::Near => false,
        };
        Some(Self {
            attribute: id,
            scale,
            numbers,
            bounds,
            is_asked: context.asking == Some(id),
            is_contrary,
        })
    }

    fn is_plausible(&self) -> bool {
        self.numbers.iter().all(|&number| self.scale.is_plausible(number))
    }

    /// Whether the amount speaks for itself, whatever the words around it mean.
    fn is_natural(&self, mention: &Mention) -> bool {
        match mention.comparison {
            Some(_) => self.scale.is_price || self.is_plausible(),
            None if mention.is_plain_number() && mention.is_bare_number() => false,
            None => self.scale.is_price || (self.usualness() > 0.0 && !self.is_odd()),
        }
    }

    fn is_odd(&self) -> bool {
        self.numbers.iter().any(|&number| self.scale.is_odd(number))
    }

    fn is_round_sum(&self) -> bool {
        let is_round = |n: &Number| n.scaled(1, 50).is_some_and(|fifties| fifties.is_whole());
        self.numbers.iter().all(|n| *n > LEAST_SUM.into() && is_round(n))
    }

    fn is_ample_budget(&self) -> bool {
        self.scale.is_price && self.numbers[0] > self.scale.highest()
    }

    fn usualness(&self) -> f64 {
        self.numbers.iter().map(|&number| self.scale.usualness(number)).fold(1.0, f64::min)
    }
}
