//! Which amounts make sense for an attribute that holds numbers.

use itertools::Itertools;

use super::amount::{Amount, Heads};
use super::{english, lexicon};
use crate::catalog::{Attribute, AttributeId, Catalog, Prefer, ProductId, Value};
use crate::language::{DecimalMark, Family, Number, Unit};

/// How many products stand for the catalog when judging what is usual.
const SAMPLE: usize = 400;

/// With no more values than this an attribute moves in steps, like memory sizes.
const FEW: u32 = 24;

/// By what share of itself people round a step.
const ROUNDING: f64 = 0.04;

#[derive(Debug)]
pub struct Scale {
    pub unit: Option<&'static Unit>,
    /// Whether the unit is only what such a column usually counts in.
    is_assumed: bool,
    pub is_price: bool,
    pub counts_people: bool,
    /// Whether it is the age from which a product suits, so that "10+" speaks of a ten-year-old.
    pub is_least_age: bool,
    /// The lowest value other than zero, which often stands for "none", and the highest.
    range: (Number, Number),
    /// The ends of evenly spaced products' cells, in rising order.
    sample: Vec<Number>,
    /// Every value in rising order, or none if there are many.
    steps: Vec<Number>,
}

impl Scale {
    pub fn new(catalog: &Catalog, id: AttributeId) -> Option<Self> {
        let attribute = &catalog.attributes()[id];
        let (min, max) = attribute.range()?;
        let count = catalog.products().len();
        let sampled = (0..count).step_by(count.div_ceil(SAMPLE));
        let sample = sampled.flat_map(|product| ends(catalog.value(product as ProductId, id)));
        let lowest =
            (0..attribute.code_count().min(FEW + 1)).flat_map(|code| ends(attribute.value(code)));
        let mut steps = lowest.sorted().dedup().collect_vec();
        let min = steps.iter().copied().find(|&n| n != Number::ZERO).unwrap_or(min);
        if attribute.code_count() > FEW {
            steps.clear();
        }
        let is_unstated = attribute.model().unit.is_none();
        let stated = if is_unstated {
            unit_in_name(attribute)
        } else {
            attribute.unit().filter(|u| !u.symbol.contains('/'))
        };
        let concept = english::CONCEPTS.iter().filter(|concept| concept.covers(attribute));
        let usual = concept.filter_map(|concept| Unit::named(concept.unit?)).next();
        Some(Self {
            unit: stated.or(usual.filter(|_| is_unstated)),
            is_assumed: stated.is_none(),
            is_price: english::PRICE.covers(attribute),
            counts_people: english::PEOPLE.covers(attribute),
            is_least_age: english::AGE.covers(attribute) && attribute.prefer() == Prefer::Less,
            range: (min, max),
            sample: sample.sorted().collect(),
            steps,
        })
    }

    /// The amount in the column's unit, if it can be one of this attribute at all.
    pub fn convert(&self, amount: &Amount) -> Option<Number> {
        let readings =
            [DecimalMark::Point, DecimalMark::Comma].map(|mark| amount.digits.assuming(mark));
        let converted = readings.into_iter().filter_map(|number| self.in_own_unit(number?, amount));
        // "1.200" is whichever reading suits the column.
        let number = converted.min_by_key(|&number| !self.is_plausible(number))?;
        let slack = if self.is_assumed && !amount.units.is_empty() { 2.0 } else { 10.0 };
        (self.is_price || number == Number::ZERO || self.is_within(number, slack)).then_some(number)
    }

    /// Whether the amount's unit is of the right kind, however odd its size.
    pub fn measures(&self, amount: &Amount) -> bool {
        self.in_own_unit(Number::ZERO, amount).is_some()
    }

    /// Whether the amount is money that would need an exchange rate.
    pub fn is_foreign(&self, amount: &Amount) -> bool {
        !amount.units.is_empty()
            && self.unit.is_some_and(|own| own.is_money() && !amount.units.contains(&own))
    }

    /// Whether someone who knows the catalog could have meant this number.
    pub fn is_plausible(&self, number: Number) -> bool {
        self.is_within(number, if self.is_price { 4.0 } else { 2.0 })
    }

    pub fn family(&self) -> Option<Family> {
        self.unit.map(|unit| unit.family)
    }

    pub fn highest(&self) -> Number {
        self.range.1
    }

    /// The share of products on the emptier side of `number`: a half in the middle, 0 outside.
    pub fn usualness(&self, number: Number) -> f64 {
        let number = self.step_near(number).unwrap_or(number);
        let up_to = self.sample.partition_point(|&n| n <= number);
        let zeros = self.sample.iter().filter(|&&n| n == Number::ZERO).count();
        let from = self.sample.len() - self.sample.partition_point(|&n| n < number);
        up_to.saturating_sub(zeros).min(from) as f64 / self.sample.len().max(1) as f64
    }

    /// Whether it is no size that memory comes in, such as 13.
    pub fn is_odd(&self, number: Number) -> bool {
        self.family() == Some(Family::Data)
            && !self.steps.is_empty()
            && !(number.is_whole() && self.step_near(number).is_some())
    }

    /// The step that `number` is a way to say: 13 for 13.3, or 500 for 512.
    fn step_near(&self, number: Number) -> Option<Number> {
        let gap = |step: &Number| (step.to_f64() - number.to_f64()).abs();
        let nearest = self.steps.iter().min_by(|a, b| gap(a).total_cmp(&gap(b)));
        nearest.filter(|step| gap(step) <= ROUNDING * step.to_f64()).copied()
    }

    /// The next step past `number`, where that is itself a step: more than 8 GB is 12 GB.
    pub fn past(&self, number: Number, upwards: bool) -> Number {
        let next =
            |at: usize| self.steps.get(at.checked_add_signed(if upwards { 1 } else { -1 })?);
        let step = self.steps.binary_search(&number).ok().and_then(next);
        step.copied().filter(|_| !self.is_price).unwrap_or(number)
    }

    fn in_own_unit(&self, number: Number, amount: &Amount) -> Option<Number> {
        if amount.heads == Heads::Yes && !self.counts_people {
            return None;
        }
        if amount.units.is_empty() || (self.is_price && amount.is_money()) {
            return Some(number);
        }
        let own = self.unit?;
        let converted = amount.units.iter().find_map(|unit| unit.convert(number, own))?;
        if own.family != Family::Data || converted == number {
            return Some(converted);
        }
        // A terabyte is 1000 or 1024 GB, as the catalog counts.
        let readings =
            [Some(converted), converted.scaled(1024, 1000), converted.scaled(1000, 1024)];
        let is_held = |number: &Number| self.steps.contains(number) || self.sample.contains(number);
        readings.into_iter().flatten().find(is_held).or(Some(converted))
    }

    fn is_within(&self, number: Number, slack: f64) -> bool {
        let (min, max) = (self.range.0.to_f64(), self.range.1.to_f64());
        let widen = |end: f64, outwards: bool| {
            if (end > 0.0) == outwards { end * slack } else { end / slack }
        };
        (widen(min, false)..=widen(max, true)).contains(&number.to_f64())
    }
}

fn ends(value: Value<'_>) -> impl Iterator<Item = Number> + use<> {
    let ends = match value {
        Value::Number(number) => Some([number, number]),
        Value::Span(lo, hi) => Some([lo, hi]),
        _ => None,
    };
    ends.into_iter().flatten()
}

/// The unit of a column called "Nights" or "Weight (kg)". "Min age" has none.
fn unit_in_name(attribute: &Attribute) -> Option<&'static Unit> {
    Unit::named(&lexicon::subject(attribute).last()?.text)
}
