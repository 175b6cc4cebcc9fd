//! Gives each column the kind, direction, unit and wording that it would have as an attribute.

use itertools::Itertools;

use super::profile::Profile;
use super::roles::{self, Roles};
use super::shape::Shape;
use super::skipped::{Reason, Skipped};
use super::wording;
use crate::catalog::{AttributeModel, Cell, Kind, Prefer, Scale};
use crate::import::cells::{CellReader, NumberReader};
use crate::import::topics::{self, Evidence};
use crate::import::{Table, steps};
use crate::language::words::{self, headers};
use crate::language::{Holds, Number, Topic, Unit};

/// The most names that a column can have and still be typed.
const MAX_TYPED_NAMES: usize = 3000;

/// A column that shoppers could be asked about.
pub struct Proposal<'a> {
    pub profile: &'a Profile<'a>,
    pub model: AttributeModel,
    /// For a `number`: the value in each sampled row.
    pub numbers: Vec<Option<Number>>,
    /// Its topic, or else one that its header touches on.
    pub related: Option<&'static Topic>,
}

/// Sorts columns into those worth weighing and those that are not.
pub fn propose<'a>(
    table: &Table,
    profiles: impl Iterator<Item = &'a Profile<'a>>,
    roles: &Roles<'a>,
) -> (Vec<Proposal<'a>>, Vec<Skipped>) {
    let (mut proposals, mut skipped) = (Vec::new(), Vec::new());
    for profile in profiles {
        let proposal = || Proposal::new(table, profile, roles);
        match objection(profile).filter(|_| !profile.is(roles.price)) {
            None => proposals.push(proposal()),
            // A count of sales is the shop's own record, and says what others think too.
            Some(Reason::Bookkeeping)
                if proposal().model.topic().is_some_and(|topic| topic.verdict) =>
            {
                proposals.push(proposal())
            }
            Some(Reason::TooVaried | Reason::Sparse)
                if profile.shape != Shape::Empty && profile.distinct() <= MAX_TYPED_NAMES =>
            {
                let mut typed = proposal();
                typed.model.asked = false;
                proposals.push(typed);
            }
            Some(reason) => {
                let is_id = reason == Reason::Code && profile.counts.variety() > 0.5;
                let is_hopeless =
                    matches!(profile.shape, Shape::Empty | Shape::Links | Shape::Prose);
                let attribute = (!is_hopeless && !is_id).then(|| proposal().model);
                skipped.push(Skipped { column: profile.name().to_owned(), reason, attribute });
            }
        }
    }
    (proposals, skipped)
}

fn objection(profile: &Profile<'_>) -> Option<Reason> {
    let Profile { header, counts, shape, .. } = profile;
    let is_varied = counts.cells.len() > 25 && counts.variety() > 0.5;
    Some(match shape {
        Shape::Empty if profile.distinct() > 0 => Reason::Sparse,
        Shape::Empty => Reason::Empty,
        Shape::Links => Reason::Links,
        Shape::Dates => Reason::Dates,
        Shape::Prose => Reason::Prose,
        _ if profile.fill() * counts.top_share() > 0.99 => Reason::Constant,
        Shape::Numbers if profile.distinct() == 1 => Reason::Constant,
        _ if profile.is_unnamed() => Reason::Unnamed,
        // A release date may be just a year.
        _ if header.mentions(&headers().date) && counts.mean(str::len) > 4.5 => Reason::Dates,
        _ if roles::is_money(profile) => Reason::AnotherPrice,
        // With few values, it may be a band such as "$$".
        _ if header.mentions_price()
            && (profile.distinct() > 12 || matches!(shape, Shape::Lists(_))) =>
        {
            Reason::UnreadablePrice
        }
        _ if roles::is_code(profile) => Reason::Code,
        Shape::Names if header.mentions(&headers().prose) => Reason::Prose,
        Shape::Lists(_) if header.is(&headers().prose) => Reason::Prose,
        _ if header.mentions(&headers().bookkeeping) => Reason::Bookkeeping,
        Shape::Numbers if header.mentions(&headers().statistics) => Reason::Bookkeeping,
        Shape::Names if is_varied => Reason::TooVaried,
        _ if profile.fill() < 0.1 => Reason::Sparse,
        _ => return None,
    })
}

impl<'a> Proposal<'a> {
    fn new(table: &Table, profile: &'a Profile<'a>, roles: &Roles<'a>) -> Self {
        let is_price = profile.is(roles.price);
        let topic = is_price.then(|| Topic::PRICE.into());
        let model = AttributeModel { topic, ..AttributeModel::new(profile.name(), Kind::Category) };
        let mut proposal = Self { profile, model, numbers: Vec::new(), related: None };
        match profile.shape {
            Shape::Numbers | Shape::Ranges => {
                proposal.read_numbers(table, roles.currency.filter(|_| is_price))
            }
            Shape::YesNo => proposal.model.yes_no = true,
            Shape::Lists(separator) => {
                proposal.model.kind = Kind::Tags;
                proposal.model.separator = Some(separator.to_owned());
            }
            _ => {
                if let Some(steps::Steps { kind, values, prefer }) =
                    steps::find(table, profile.field, &[])
                {
                    let value_aliases = steps::aliases(&values);
                    proposal.model =
                        AttributeModel { kind, values, prefer, value_aliases, ..proposal.model };
                }
            }
        }
        proposal.weigh();
        proposal
    }

    fn read_numbers(&mut self, table: &Table, currency: Option<&Unit>) {
        let Profile { field, header, sample, .. } = self.profile;
        let written = NumberReader::new(table, field, None).unit();
        // Drives of 512 GB and of 2 TB read best in the smaller unit.
        let written = written.map(|unit| if unit == "TB" { "GB" } else { unit });
        let unit = header.unit.as_deref().or(written).or(currency.map(|unit| unit.symbol));
        self.model.unit = unit.map(str::to_owned);
        if self.profile.shape == Shape::Ranges {
            self.model.kind = Kind::Span;
            return;
        }
        self.model.kind = Kind::Number;
        let reader = CellReader::new(table, field, &self.model);
        let number = |&id: &u32| match reader.read(field.text(id)) {
            Some(Cell::Number(number)) => Some(number),
            _ => None,
        };
        self.numbers = sample.iter().map(number).collect();
    }

    /// Sets the topic, and the direction, weight and wording that follow from it.
    fn weigh(&mut self) {
        let Profile { header, counts, shape, .. } = self.profile;
        let model = &mut self.model;
        let numbers = self.numbers.iter().flatten().copied().sorted_unstable().collect_vec();
        let holds = match shape {
            Shape::YesNo => Holds::YesNo,
            _ if shape.is_numeric() || counts.share(words::is_unlimited) > 0.0 => Holds::Amounts,
            _ => Holds::Names,
        };
        let is_open_ended = *shape == Shape::Numbers && counts.share(|c| c.contains('+')) > 0.5;
        let cells =
            Evidence { holds, unit: model.unit.as_deref(), numbers: &numbers, is_open_ended };
        let topic = model.topic().or_else(|| topics::find(header, &cells));
        let topic = topic
            .or_else(|| Topic::named(Topic::CONDITION).filter(|_| tells_condition(self.profile)));

        self.related = topic.or_else(|| topics::mentioned(header, &cells));
        if matches!(model.kind, Kind::Number | Kind::Ordered | Kind::Span) {
            model.scale = Scale::Rank;
        }
        if matches!(model.kind, Kind::Number | Kind::Ordered) && model.prefer == Prefer::Near {
            let prefer = self.related.map(|topic| topic.prefer).or(cells.unit.map(Prefer::by_unit));
            model.prefer = prefer.unwrap_or_default();
        }
        if let Some(unit) = topic.and_then(|topic| cells.implied_unit(topic)) {
            model.unit = Some(unit.to_owned());
        }
        model.must = model.is_price();
        wording::describe(model, topic, header);
    }
}

fn tells_condition(profile: &Profile<'_>) -> bool {
    profile.distinct() > 1 && profile.field.texts().all(|cell| words::cells().conditions.has(cell))
}
