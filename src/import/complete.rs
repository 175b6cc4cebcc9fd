//! Completes a model that does not say which attribute is the price, or what each is about.

use itertools::Itertools;

use crate::catalog::{AttributeModel, Kind, MeritModel, Model, Prefer};
use crate::import::cells::NumberReader;
use crate::import::header::Header;
use crate::import::topics::{self, Evidence};
use crate::import::{ImportError, Table};
use crate::language::words::{self, headers};
use crate::language::{Holds, Text, Topic, Unit};

/// How many of a column's distinct cells are examined.
const SAMPLE: usize = 200;

/// Gives every attribute a topic, and leaves its weight, direction and wording as they are.
pub fn complete(table: &Table, model: &mut Model) -> Result<(), ImportError> {
    add_signals(table, model)?;
    let price = find_price(table, model)?;
    for (at, attribute) in model.attributes.iter_mut().enumerate() {
        if price == Some(at) {
            model.price.get_or_insert_with(|| attribute.source().into());
            if !attribute.is_price() {
                assign(attribute, Topic::named(Topic::PRICE));
            }
        } else if attribute.topic.is_none() {
            assign(attribute, find_topic(table, attribute));
        }
    }
    Ok(model.check()?)
}

/// A column that only merit names becomes an attribute that can be typed but is not asked.
fn add_signals(table: &Table, model: &mut Model) -> Result<(), ImportError> {
    let weight = model.attributes.iter().map(|attribute| attribute.weight).min().unwrap_or(1);
    for name in model.merit.iter().flat_map(MeritModel::columns) {
        if model.attributes.iter().all(|attribute| attribute.column != *name) {
            let field = table.require("merit", name)?;
            let reader = NumberReader::new(table, field, None);
            let is_amount = field.texts().take(SAMPLE).any(|cell| reader.number(cell).is_some());
            let kind = if is_amount { Kind::Number } else { Kind::Category };
            let mut attribute =
                AttributeModel { asked: false, weight, ..AttributeModel::new(name, kind) };
            let topic = find_topic(table, &attribute).filter(|_| is_amount);
            attribute.prefer = topic.map_or(Prefer::Near, |topic| topic.prefer);
            model.attributes.push(attribute);
        }
    }
    Ok(())
}

fn find_price(table: &Table, model: &Model) -> Result<Option<usize>, ImportError> {
    let mut attributes = model.attributes.iter();
    if let Some(name) = &model.price {
        let price = &table.require("price", name)?.name;
        return Ok(
            attributes.position(|a| table.field(a.source()).is_some_and(|f| f.name == *price))
        );
    }
    let amounts = attributes.clone().enumerate();
    let amounts = amounts.filter(|(_, a)| a.topic.is_none() && a.kind == Kind::Number);
    let doubts = amounts.filter_map(|(at, attribute)| {
        let header = Header::new(&attribute.column);
        let is_budget = has_label_of(attribute, Topic::known(Topic::PRICE));
        let is_money = attribute.unit.as_deref().and_then(Unit::named).is_some_and(Unit::is_money);
        let is_unpaid = header.mentions(&headers().unpaid);
        let doubts = [!is_budget, is_unpaid, !attribute.must, !header.mentions_price()];
        (is_budget || is_money || header.mentions_price()).then_some((doubts, at))
    });
    Ok(attributes.position(AttributeModel::is_price).or(doubts.min().map(|(_, at)| at)))
}

fn find_topic(table: &Table, attribute: &AttributeModel) -> Option<&'static Topic> {
    let field = table.field(attribute.source());
    let cells = field.iter().flat_map(|field| field.texts().take(SAMPLE));
    let unit = attribute.unit.as_deref();
    let reader = field.map(|field| NumberReader::new(table, field, unit));
    let numbers = cells.clone().filter_map(|cell| reader.as_ref()?.number(cell));
    let holds = match attribute.kind {
        Kind::Number | Kind::Span => Holds::Amounts,
        Kind::Category if cells.clone().all(|c| words::yes_or_no(c).is_some()) => Holds::YesNo,
        _ if numbers.clone().next().is_some() && attribute.kind == Kind::Ordered => Holds::Amounts,
        _ => Holds::Names,
    };
    let cells = Evidence {
        holds,
        unit: unit.map(|unit| Unit::named(unit).map_or(unit, |known| known.symbol)),
        numbers: &numbers.sorted_unstable().collect_vec(),
        // A model says so of an age by preferring less.
        is_open_ended: attribute.prefer == Prefer::Less,
    };
    let mut names = attribute.label.iter().chain([&attribute.column]);
    let labelled = || {
        Topic::all().iter().filter(|t| t.id != Topic::PRICE).find(|t| has_label_of(attribute, t))
    };
    names.find_map(|name| topics::find(&Header::new(name), &cells)).or_else(labelled)
}

/// Wording that only repeats the topic's is dropped, so that it can be translated. Otherwise a
/// label keeps the topic's wording away.
fn assign(attribute: &mut AttributeModel, topic: Option<&Topic>) {
    attribute.topic = Some(topic.map_or(Topic::OTHER, |topic| &topic.id).to_owned());
    let Some(topic) = topic else { return };
    let by_topic = AttributeModel { label: None, question: None, ..attribute.clone() };
    if has_label_of(attribute, topic) && says(&attribute.question, &by_topic.question()) {
        *attribute = by_topic;
    } else if attribute.label.is_none() {
        attribute.label = Some(attribute.lowered_name());
    }
}

fn has_label_of(attribute: &AttributeModel, topic: &Topic) -> bool {
    says(&attribute.label, &topic.label())
}

fn says(own: &Option<String>, text: &Text) -> bool {
    own.as_ref().is_some_and(|own| *own == text.in_english())
}
