//! Mistakes in a model.

use itertools::Itertools;
use thiserror::Error;

use super::model::{AttributeModel, Kind, Model, Prefer, Scale};
use crate::language::text::cited;
use crate::language::{Joint, Number, Text, Topic, Unit};
use crate::msg;

/// Why a model and its table do not make a catalog.
#[derive(Debug, Error, PartialEq, Eq)]
#[error("{}", self.text().in_english())]
pub enum ModelError {
    NoProducts,
    AttributeCount(usize),
    Attribute { column: String, problem: Text },
    NotPositive { column: String, value: Number },
}

impl ModelError {
    pub fn text(&self) -> Text {
        let about = |column: &str, problem: Text| {
            msg!("model-attribute", column = cited(column), problem = problem)
        };
        match self {
            Self::NoProducts => msg!("model-no-products"),
            Self::AttributeCount(count) => {
                msg!("model-attribute-count", count = *count, most = Model::MAX_ATTRIBUTES)
            }
            Self::Attribute { column, problem } => about(column, problem.clone()),
            Self::NotPositive { column, value } => {
                about(column, msg!("model-not-positive", value = *value))
            }
        }
    }
}

impl Model {
    /// Finds the mistakes that show without the table.
    pub fn check(&self) -> Result<(), ModelError> {
        if !(1..=Self::MAX_ATTRIBUTES).contains(&self.attributes.len()) {
            return Err(ModelError::AttributeCount(self.attributes.len()));
        }
        let attributes = || self.attributes.iter();
        let repeated = attributes().duplicates_by(|a| &a.column).map(|a| (a, msg!("model-twice")));
        let faulty = attributes().filter_map(|a| Some((a, a.problem()?)));
        let prices = attributes().filter(|a| a.is_price()).skip(1);
        match repeated.chain(faulty).chain(prices.map(|a| (a, msg!("model-two-prices")))).next() {
            Some((a, problem)) => Err(ModelError::Attribute { column: a.column.clone(), problem }),
            None => Ok(()),
        }
    }
}

impl AttributeModel {
    /// The units to convert the column's numbers from and to, if they differ.
    pub fn conversion(&self) -> Option<(&'static Unit, &'static Unit)> {
        let to = Unit::named(self.unit.as_deref()?)?;
        let from = Unit::all_named(self.source_unit.as_deref()?).find(|u| u.family == to.family)?;
        Some((from, to))
    }

    fn problem(&self) -> Option<Text> {
        use Kind::{Category, Cycle, Number, Ordered, Span, Tags};
        let keys: [(_, _, &[Kind]); 10] = [
            ("values", !self.values.is_empty(), &[Ordered, Cycle]),
            ("prefer", self.prefer != Prefer::Near, &[Number, Ordered]),
            ("scale = \"log\"", self.scale == Scale::Log, &[Number]),
            ("scale", self.scale != Scale::Linear, &[Number, Ordered, Span]),
            ("from", self.from.is_some(), &[Span]),
            ("separator", self.separator.is_some(), &[Tags, Category]),
            ("rename", !self.rename.is_empty(), &[Ordered, Cycle, Category, Tags]),
            ("leave_out", !self.leave_out.is_empty(), &[Ordered, Cycle, Category, Tags]),
            ("yes_no", self.yes_no, &[Category]),
            ("topic = \"price\"", self.is_price(), &[Number]),
        ];
        if let Some((key, _, kinds)) =
            keys.into_iter().find(|(_, is_set, kinds)| *is_set && !kinds.contains(&self.kind))
        {
            let kinds = kinds.iter().map(|kind| cited(&format!("{kind:?}").to_lowercase()));
            return Some(msg!("model-wrong-kind", key = key, kinds = Text::list(Joint::Or, kinds)));
        }
        let is_known = self.topic().is_some() || self.is_about(Topic::OTHER);
        Some(if !(1..=Self::MAX_WEIGHT).contains(&self.weight) {
            msg!("model-weight", most = Self::MAX_WEIGHT.to_string())
        } else if self.topic.is_some() && !is_known {
            msg!("model-unknown-topic")
        } else if matches!(self.kind, Ordered | Cycle) && self.values.is_empty() {
            msg!("model-no-values")
        } else if !self.values.iter().map(|value| value.trim().to_lowercase()).all_unique() {
            msg!("model-repeated-value")
        } else if self.from.is_some() != self.to.is_some() {
            msg!("model-one-end")
        } else if self.separator.as_deref() == Some("") {
            msg!("model-empty-separator")
        } else if self.source_unit.is_some() && self.conversion().is_none() {
            msg!("model-no-conversion")
        } else if self.zero_is_free && self.topic.is_some() && !self.is_price() {
            msg!("model-free-but-no-price")
        } else {
            return None;
        })
    }
}
