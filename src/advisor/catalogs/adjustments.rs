//! What admins have changed about a catalog. It goes by column and product, so it outlives a file.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::marks::Mark;
use crate::catalog::{AttributeModel, Kind, Prefer};
use crate::dialogue::Storefront;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default)]
pub struct Adjustments {
    pub columns: BTreeMap<String, ColumnAdjustment>,
    pub sold_out: Vec<Mark>,
    /// The shop's web address.
    pub shop: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub discount_code: Option<String>,
    /// The parameters that products' links gain.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub link_tags: Vec<(String, String)>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default)]
pub struct ColumnAdjustment {
    /// Whether it is switched on.
    pub asked: Option<bool>,
    pub weight: Option<u32>,
    pub prefer: Option<Prefer>,
    pub must: Option<bool>,
    pub question: Option<String>,
    pub label: Option<String>,
    /// For a column whose file states none.
    pub unit: Option<String>,
}

impl Adjustments {
    pub fn storefront(&self) -> Storefront {
        Storefront::new(self.discount_code.clone(), self.link_tags.clone())
    }

    /// Gives an attribute without a unit the one that an admin has named.
    pub fn give_unit(&self, attribute: &mut AttributeModel) {
        let given = || self.columns.get(&attribute.column)?.unit.clone();
        attribute.unit = attribute.unit.clone().or_else(given);
    }

    /// The attribute as adjusted, and whether it is switched on.
    pub fn apply(&self, mut attribute: AttributeModel, is_on: bool) -> (AttributeModel, bool) {
        let Some(change) = self.columns.get(&attribute.column).cloned() else {
            return (attribute, is_on);
        };
        let prefer =
            change.prefer.filter(|_| matches!(attribute.kind, Kind::Number | Kind::Ordered));
        // The question that came with a direction or a label would now mislead.
        if prefer.is_some_and(|prefer| prefer != attribute.prefer) || change.label.is_some() {
            (attribute.question, attribute.phrasing) = (None, None);
        }
        self.give_unit(&mut attribute);
        let adjusted = AttributeModel {
            weight: change.weight.unwrap_or(attribute.weight),
            prefer: prefer.unwrap_or(attribute.prefer),
            must: change.must.unwrap_or(attribute.must),
            asked: change.asked.unwrap_or(attribute.asked),
            question: change.question.or(attribute.question),
            label: change.label.or(attribute.label),
            ..attribute
        };
        (adjusted, change.asked.unwrap_or(is_on))
    }
}
