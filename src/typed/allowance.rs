//! Reads an amount for an attribute whose steps are amounts in words: "5 GB", "20 GB", "Unlimited".

use itertools::Itertools;

use super::amount::Amount;
use super::mention::{Mention, Stance};
use super::role::{Comparison, Side};
use super::{Context, Outcome};
use crate::catalog::{Attribute, Bounds, Kind, Prefer, Wish};
use crate::language::{Quantity, Unit};

/// Asks for at least the first step that is enough.
pub fn resolve(context: Context<'_>, mention: &Mention) -> Outcome {
    let is_least = matches!(mention.comparison, None | Some(Comparison::Reaching(Side::Above)));
    let is_wanted = is_least && mention.stance == Stance::Wanted && !mention.is_crowded;
    let Some(amount) = mention.amounts().exactly_one().ok().filter(|_| is_wanted) else {
        return Outcome::Unclear;
    };
    let is_meant = |&id: &usize| match &*mention.names {
        [] => context.asking == Some(id) || !amount.units.is_empty(),
        names => names.iter().any(|name| name.attribute == id),
    };
    let readings = (0..context.catalog.attributes().len()).filter(is_meant).filter_map(|id| {
        let step = first_enough(context.attribute(id), amount)?;
        Some((id, Wish::Grades(Bounds::at_least(step.clone()))))
    });
    Outcome::of(readings.collect(), true)
}

/// `None` unless the attribute is of this kind, and the amount is in its unit.
pub fn first_enough<'a>(attribute: &'a Attribute, amount: &Amount) -> Option<&'a String> {
    if (attribute.kind(), attribute.prefer()) != (Kind::Ordered, Prefer::More) {
        return None;
    }
    let (top, steps) = attribute.names().split_last()?;
    let wanted = amount.digits.certain()?;
    let is_enough = |step: &String| {
        let Quantity { digits, unit, .. } = crate::language::amount::read(step)?;
        let wanted = if unit.is_none() && amount.units.is_empty() {
            wanted
        } else {
            // A column called "Minutes" need not repeat its unit.
            let own = Unit::named(unit.unwrap_or(attribute.name()))?;
            amount.units.iter().find_map(|unit| unit.convert(wanted, own))?
        };
        Some(digits.certain()? >= wanted)
    };
    // Steps that are no such amounts, as in "Good" and "Better", make it another kind of scale.
    let enough: Vec<bool> = steps.iter().map(is_enough).collect::<Option<_>>()?;
    Some(enough.iter().position(|&is_enough| is_enough).map_or(top, |at| &steps[at]))
}
