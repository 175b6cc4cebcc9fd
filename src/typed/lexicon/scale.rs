//! Which amounts make sense for an attribute that holds numbers.

use itertools::Itertools;

use crate::catalog::{Attribute, AttributeId, Catalog, Kind, ProductId, Value};
use crate::language::{Family, Number, Unit, amount, words};

/// How many products stand for the catalog when judging what is usual.
const SAMPLE: usize = 400;

/// With no more values than this an attribute moves in steps, like memory sizes.
const FEW: u32 = 24;

/// By what share of itself people round a step.
const ROUNDING: f64 = 0.04;

/// By what share of itself makers round a size that they convert.
const CONVERSION: f64 = 0.015;

/// Numbers that all lie here are years.
const YEARS: std::ops::Range<f64> = 1800.0..2100.0;

#[derive(Debug)]
pub struct Scale {
    pub unit: Option<&'static Unit>,
    /// Every value in rising order, or none if there are many.
    pub steps: Vec<Number>,
    /// The lowest value other than zero, which often stands for "none", and the highest.
    range: (f64, f64),
    /// The ends of evenly spaced products' cells, in rising order.
    sample: Vec<Number>,
}

impl Scale {
    pub fn new(catalog: &Catalog, id: AttributeId) -> Option<Self> {
        let attribute = &catalog.attributes()[id];
        if attribute.kind() == Kind::Ordered {
            return Self::of_named_steps(attribute);
        }
        let (min, max) = attribute.range()?;
        let count = catalog.products().len();
        let sampled = (0..count).step_by(count.div_ceil(SAMPLE));
        let sample = sampled.flat_map(|product| ends(catalog.value(product as ProductId, id)));
        let lowest =
            (0..attribute.code_count().min(FEW + 1)).flat_map(|code| ends(attribute.value(code)));
        let mut steps = lowest.sorted().dedup().collect_vec();
        let min = steps.iter().copied().find(|&n| n != Number::ZERO).unwrap_or(min);
        steps.retain(|_| attribute.code_count() <= FEW);
        let unit = attribute.unit().or_else(|| unstated_unit(attribute));
        Some(Self {
            unit,
            steps,
            range: (min.to_f64(), max.to_f64()),
            sample: sample.sorted().collect(),
        })
    }

    /// For steps that are amounts in words: "500 MB", "5 GB", "Unlimited".
    fn of_named_steps(attribute: &Attribute) -> Option<Self> {
        let mut units =
            attribute.names().iter().filter_map(|name| Unit::named(amount::read(name)?.unit?));
        let unit = units.next().or_else(|| unstated_unit(attribute));
        let number = |name: &String| {
            let Some(quantity) = amount::read(name) else {
                return words::is_unlimited(name).then_some(Number::MAX);
            };
            let number = quantity.digits.certain()?;
            quantity
                .unit
                .map_or(Some(number), |written| Unit::named(written)?.convert(number, unit?))
        };
        let steps: Vec<_> = attribute.names().iter().map(number).collect::<Option<_>>()?;
        let range = (steps.first()?.to_f64(), steps.last()?.to_f64());
        steps.is_sorted().then(|| Self { unit, sample: steps.clone(), steps, range })
    }

    /// An amount of a unit in the attribute's own.
    pub fn convert(&self, number: Number, unit: &Unit) -> Option<Number> {
        let converted = unit.convert_roughly(number, self.unit?)?;
        if unit.family != Family::Data || converted == number {
            return Some(converted);
        }
        // A terabyte is 1000 or 1024 GB, as the catalog counts.
        let readings =
            [Some(converted), converted.scaled(1024, 1000), converted.scaled(1000, 1024)];
        let is_held = |number: &Number| self.steps.contains(number) || self.sample.contains(number);
        readings.into_iter().flatten().find(is_held).or(Some(converted))
    }

    /// Whether a number is within this factor of the products' own.
    pub fn is_within(&self, number: Number, slack: f64) -> bool {
        let ((min, max), number) = (self.range, number.to_f64());
        if self.is_years() {
            return (min - 2.0 * slack..=max + slack).contains(&number);
        }
        let widen = |end: f64, outwards: bool| {
            if (end > 0.0) == outwards { end * slack } else { end / slack }
        };
        (widen(min, false)..=widen(max, true)).contains(&number)
            || self.steps.first().is_some_and(|n| n.to_f64() == number)
    }

    pub fn is_years(&self) -> bool {
        self.unit.is_none() && YEARS.contains(&self.range.0) && YEARS.contains(&self.range.1)
    }

    /// 1 in the middle of the products, and 0 outside them.
    pub fn usualness(&self, number: Number) -> f32 {
        let number = self.step_near(number).unwrap_or(number);
        let up_to = self.sample.partition_point(|&n| n <= number);
        let from = self.sample.len() - self.sample.partition_point(|&n| n < number);
        (2.0 * up_to.min(from) as f32 / self.sample.len().max(1) as f32).min(1.0)
    }

    pub fn median(&self) -> Option<Number> {
        self.sample.get(self.sample.len() / 2).copied()
    }

    /// For an attribute of memory sizes, whether the number is one: 16 is, and 13 is not.
    pub fn is_size(&self, number: Number) -> Option<bool> {
        let is_data =
            self.unit.is_some_and(|unit| unit.family == Family::Data) && !self.steps.is_empty();
        is_data.then(|| number.is_whole() && self.step_near(number).is_some())
    }

    /// The next step past `number`, where that is itself a step: more than 8 GB is 12 GB.
    pub fn past(&self, number: Number, is_upwards: bool) -> Number {
        if self.is_years() {
            return Number::from_f64(number.to_f64() + if is_upwards { 1.0 } else { -1.0 })
                .unwrap_or(number);
        }
        let next =
            |at: usize| self.steps.get(at.checked_add_signed(if is_upwards { 1 } else { -1 })?);
        self.steps.binary_search(&number).ok().and_then(next).copied().unwrap_or(number)
    }

    /// The nearest step to one side of a number that is no way to say it: 16 below 17, but not 17.3 above.
    pub fn beyond(&self, number: Number, is_upwards: bool) -> Option<Number> {
        let own = self.step_near(number).unwrap_or(number);
        let mut steps = self.steps.iter().copied();
        if is_upwards { steps.find(|&step| step > own) } else { steps.rfind(|&step| step < own) }
    }

    /// The greatest value that people call by a whole number, if they do: 15.6 for 15, where few
    /// products have just 15.
    pub fn last_called(&self, whole: Number) -> Option<Number> {
        let called = self.sample.iter().filter(|own| own.to_f64().floor() == whole.to_f64());
        let (exact, above): (Vec<&_>, Vec<&_>) = called.partition(|&&own| own == whole);
        above.last().copied().copied().filter(|_| above.len() > exact.len())
    }

    /// A converted range, with each end moved to the outermost value that makers write for it.
    pub fn rounded_to(&self, lo: Number, hi: Number) -> (Number, Number) {
        let near = |end: Number| {
            let values = self.sample.iter().chain(&self.steps).copied();
            values.filter(move |own| own.distance(end).to_f64() <= CONVERSION * end.to_f64())
        };
        (near(lo).min().unwrap_or(lo), near(hi).max().unwrap_or(hi))
    }

    pub fn bytes(&self) -> usize {
        size_of::<Number>() * (self.steps.capacity() + self.sample.capacity())
    }

    /// The step that `number` is a way to say: 13 for 13.3, or 500 for 512.
    fn step_near(&self, number: Number) -> Option<Number> {
        let nearest = self.steps.iter().min_by_key(|step| step.distance(number))?;
        (nearest.distance(number).to_f64() <= ROUNDING * nearest.to_f64()).then_some(*nearest)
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

/// The unit of a column called "Nights", or the one that its topic usually counts in.
fn unstated_unit(attribute: &Attribute) -> Option<&'static Unit> {
    let in_name = attribute.name().rsplit([' ', '_']).next().and_then(Unit::named);
    let topic = attribute.topic().map(|topic| (&*topic.id, topic.unit.as_deref()));
    let usual = topic.and_then(|(id, unit)| match id {
        "duration" => Some("days"),
        "least-age" => Some("years"),
        _ => unit,
    });
    in_name.or_else(|| Unit::named(usual?)).filter(|_| attribute.model().unit.is_none())
}
