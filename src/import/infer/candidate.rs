//! Gives each column the kind, direction, unit and wording that it would have as an attribute.

use itertools::Itertools;

use super::profile::Profile;
use super::roles::{self, Roles};
use super::shape::Shape;
use super::topics::{self, BUDGET, CONDITION, LEAST_AGE, Topic};
use super::{Reason, Skipped, scales, spans, wording};
use crate::catalog::{AttributeModel, Kind, Prefer, Scale};
use crate::import::Table;
use crate::import::cells::{self, NumberReader};
use crate::import::vocabulary::{
    self, BOOKKEEPING, CONDITIONS, DATE, LEAST, PRICE, PROSE, STATISTICS,
};
use crate::language::{Family, Number, Unit};

/// How many times the cheap end the dear end must be for ratios to matter more than differences.
const LOG_RATIO: f64 = 8.0;

/// A column that shoppers could be asked about.
pub struct Candidate<'a> {
    pub profile: &'a Profile<'a>,
    pub model: AttributeModel,
    /// What the header is about, if it says nothing else.
    pub topic: Option<&'static Topic>,
    pub is_price: bool,
    /// For a `number`: the value in each sampled row.
    pub numbers: Vec<Option<Number>>,
}

/// Sorts columns into those worth weighing and those that are not.
pub fn propose<'a>(
    table: &Table,
    profiles: impl Iterator<Item = &'a Profile<'a>>,
    roles: &Roles<'a>,
) -> (Vec<Candidate<'a>>, Vec<Skipped>) {
    let (mut candidates, mut skipped) = (Vec::new(), Vec::new());
    for profile in profiles {
        let candidate = || Candidate::new(table, profile, roles);
        match objection(profile).filter(|_| !profile.is(roles.price)) {
            None => candidates.push(candidate()),
            Some(reason) => {
                let is_id = reason == Reason::Code && profile.tally.variety() > 0.5;
                let is_hopeless =
                    matches!(profile.shape, Shape::Empty | Shape::Links | Shape::Prose);
                let attribute = (!is_hopeless && !is_id).then(|| candidate().model);
                skipped.push(Skipped { column: profile.name().to_owned(), reason, attribute });
            }
        }
    }
    spans::join(table, &mut candidates);
    (candidates, skipped)
}

fn objection(profile: &Profile<'_>) -> Option<Reason> {
    let Profile { header, tally, shape, .. } = profile;
    let is_varied = tally.cells.len() > 25 && tally.variety() > 0.5;
    Some(match shape {
        Shape::Empty if profile.distinct() > 0 => Reason::Sparse,
        Shape::Empty => Reason::Empty,
        Shape::Links => Reason::Links,
        Shape::Dates => Reason::Dates,
        Shape::Prose => Reason::Prose,
        _ if profile.fill() * tally.top_share() > 0.99 => Reason::Constant,
        Shape::Numbers if profile.distinct() == 1 => Reason::Constant,
        _ if profile.is_unnamed() => Reason::Unnamed,
        // A release date may be just a year.
        _ if header.mentions(DATE) && tally.mean(str::len) > 4.5 => Reason::Dates,
        _ if roles::is_money(profile) => Reason::AnotherPrice,
        // With few values, it may be a band such as "$$".
        _ if header.mentions(PRICE)
            && (profile.distinct() > 12 || matches!(shape, Shape::Lists(_))) =>
        {
            Reason::UnreadablePrice
        }
        _ if roles::is_code(profile) => Reason::Code,
        Shape::Names if header.mentions(PROSE) => Reason::Prose,
        Shape::Lists(_) if header.is(PROSE) => Reason::Prose,
        _ if header.mentions(BOOKKEEPING) => Reason::Bookkeeping,
        Shape::Numbers if header.mentions(STATISTICS) => Reason::Bookkeeping,
        Shape::Names if is_varied => Reason::TooVaried,
        _ if profile.fill() < 0.1 => Reason::Sparse,
        _ => return None,
    })
}

impl<'a> Candidate<'a> {
    fn new(table: &Table, profile: &'a Profile<'a>, roles: &Roles<'a>) -> Self {
        let is_price = profile.is(roles.price);
        let is_amount =
            profile.shape.is_numeric() || profile.tally.share(cells::is_unlimited) > 0.0;
        let mentioned = tells_least_age(profile).then_some(&LEAST_AGE);
        let mentioned = mentioned.or_else(|| topics::find(&profile.header, is_amount));
        let mentioned = mentioned.filter(|_| profile.shape != Shape::YesNo);
        let topic =
            mentioned.filter(|&topic| *topic == LEAST_AGE || topic.is_all_of(&profile.header));
        let topic = topic.or_else(|| tells_condition(profile).then_some(&CONDITION));
        let model = AttributeModel::new(profile.name(), Kind::Category);
        let mut candidate = Self { profile, model, topic, is_price, numbers: Vec::new() };
        match profile.shape {
            Shape::Numbers | Shape::Ranges => {
                candidate.read_numbers(table, roles.currency.filter(|_| is_price))
            }
            Shape::YesNo => candidate.model.yes_no = true,
            Shape::Lists(separator) => {
                candidate.model.kind = Kind::Tags;
                candidate.model.separator = Some(separator.to_owned());
            }
            _ => {
                if let Some(scales::Scale { kind, values, prefer }) = scales::find(table, profile) {
                    let value_aliases = scales::aliases(&values);
                    candidate.model =
                        AttributeModel { kind, values, prefer, value_aliases, ..candidate.model };
                }
            }
        }
        let unit = candidate.model.unit.as_deref();
        let mentioned = topics::in_unit(mentioned, unit);
        candidate.topic = topics::in_unit(candidate.topic, unit);
        candidate.weigh(mentioned);
        candidate
    }

    fn read_numbers(&mut self, table: &Table, currency: Option<&Unit>) {
        let Profile { field, header, sample, .. } = self.profile;
        let written = NumberReader::new(table, field, None).unit();
        // Drives of 512 GB and of 2 TB read best in the smaller unit.
        let written = written.map(|unit| if unit == "TB" { "GB" } else { unit });
        let unit = header.unit.as_deref().or(written).or(currency.map(|unit| unit.symbol));
        let reader = NumberReader::new(table, field, unit);
        self.model.unit = unit.map(str::to_owned);
        if self.profile.shape == Shape::Ranges {
            self.model.kind = Kind::Span;
            return;
        }
        self.model.kind = Kind::Number;
        self.numbers = sample.iter().map(|&id| reader.number(field.text(id))).collect();

        let sorted = self.numbers.iter().flatten().sorted_unstable().collect_vec();
        let percentile =
            |at: usize| sorted.get(sorted.len() * at / 100).map_or(0.0, |n| n.to_f64());
        if let Some((usual, least, most)) = self.topic.and_then(|topic| topic.unit)
            && unit.is_none()
            && (least.into()..=most.into()).contains(&percentile(50))
        {
            self.model.unit = Some(usual.to_owned());
        }
        // Most cells are plainly positive, and need no parsing.
        let is_plain = |cell: &str| matches!(cell.as_bytes(), [b'1'..=b'9', .., b'0'..=b'9']);
        let doubtful = field.texts().filter(|cell| !is_plain(cell));
        let is_positive =
            || doubtful.filter_map(|cell| reader.number(cell)).all(|n| n > Number::ZERO);
        if percentile(99) >= LOG_RATIO * percentile(5) && is_positive() {
            self.model.scale = Scale::Log;
        }
    }

    /// Sets the direction, weight and wording. `mentioned` is a topic that the header touches on.
    fn weigh(&mut self, mentioned: Option<&Topic>) {
        let model = &mut self.model;
        let unit = model.unit.as_deref().and_then(Unit::named);
        if matches!(model.kind, Kind::Number | Kind::Ordered) && model.prefer == Prefer::Near {
            let is_data = unit.is_some_and(|unit| unit.family == Family::Data);
            let otherwise = match model.unit.as_deref() {
                _ if is_data => Prefer::More,
                Some("mAh" | "MP" | "stars") => Prefer::More,
                Some("dB" | "dB(A)") => Prefer::Less,
                _ => Prefer::Near,
            };
            model.prefer = mentioned.map_or(otherwise, |topic| topic.prefer);
        }
        if self.is_price {
            self.topic = Some(&BUDGET);
            (model.must, model.prefer) = (true, Prefer::Less);
        }
        wording::describe(model, self.topic, &self.profile.header);
    }
}

/// "8+" suits a child of twelve, but the age of a whisky is no such limit.
fn tells_least_age(profile: &Profile<'_>) -> bool {
    profile.shape == Shape::Numbers
        && LEAST_AGE.is_mentioned_in(&profile.header)
        && (profile.header.mentions(LEAST) || profile.tally.share(|cell| cell.contains('+')) > 0.5)
}

fn tells_condition(profile: &Profile<'_>) -> bool {
    let is_condition = |cell| vocabulary::lists(CONDITIONS, &cells::loose(cell));
    profile.distinct() > 1 && profile.field.texts().all(is_condition)
}
