//! The model file: which columns are attributes, and how each is compared.

use std::collections::BTreeMap;

use itertools::Itertools;
use serde::{Deserialize, Serialize};
use thiserror::Error;

use super::{MeritModel, NeedModel};
pub use crate::language::Prefer;
use crate::language::{Number, Topic, Unit, unit};

/// How to read a table as a catalog.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Model {
    pub name: String,
    /// Where the data comes from. Shown with the first question.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub origin: Option<String>,
    /// What to call the products, in the plural.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub noun: Option<String>,
    /// The table's path, relative to the model file.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub data: String,
    #[serde(skip_serializing_if = "Columns::is_empty")]
    pub title: Columns,
    /// Columns that tell the variants of one product apart, such as its colour.
    #[serde(skip_serializing_if = "Columns::is_empty")]
    pub options: Columns,
    /// Columns of free text, which word wishes are looked for in.
    #[serde(skip_serializing_if = "Columns::is_empty")]
    pub description: Columns,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub id: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub url: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub image: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub available: Option<String>,
    /// The column that says what a product costs. Its attribute has the topic "price".
    #[serde(skip_serializing_if = "Option::is_none")]
    pub price: Option<String>,
    /// The shop's address, which completes relative links.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub shop: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tie_break: Option<TieBreak>,
    #[serde(rename = "attribute")]
    pub attributes: Vec<AttributeModel>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub merit: Option<MeritModel>,
    #[serde(rename = "need", skip_serializing_if = "Vec::is_empty")]
    pub needs: Vec<NeedModel>,
}

/// One column, or several to join.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(untagged, expecting = "expected a column's name, or a list of them")]
pub enum Columns {
    One(String),
    Several(Vec<String>),
}

/// Orders products that match the wishes equally well.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TieBreak {
    pub column: String,
    #[serde(default)]
    pub best: Best,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Best {
    #[default]
    Lowest,
    Highest,
}

/// One `[[attribute]]` of a model file.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct AttributeModel {
    /// Also the attribute's name.
    pub column: String,
    pub kind: Kind,
    /// A [`Topic`]'s id, or "other". Building a catalog fills it in.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub topic: Option<String>,
    #[serde(default = "lightest")]
    pub weight: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub prefer: Prefer,
    /// Asked first, and the answer is a hard limit.
    #[serde(default, skip_serializing_if = "is_default")]
    pub must: bool,
    /// If not, it can only be typed.
    #[serde(default = "yes", skip_serializing_if = "Clone::clone")]
    pub asked: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub scale: Scale,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub unit: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub label: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub question: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub phrasing: Option<Phrasing>,
    /// The steps of an `ordered` or `cycle` attribute, in order.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub values: Vec<String>,
    /// The columns that hold the two ends of a `span`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub from: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub to: Option<String>,
    /// What stands between the `tags` of one cell, or between the steps of a `category`'s path.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub separator: Option<String>,
    /// Reads a `category`'s "true", "1", "ja" and so on as "Yes", and their opposites as "No".
    #[serde(default, skip_serializing_if = "is_default")]
    pub yes_no: bool,
    /// Other words that shoppers type for the attribute.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub aliases: Vec<String>,
    /// Other words that shoppers type for a value, by value.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub value_aliases: BTreeMap<String, Vec<String>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Number,
    Ordered,
    Span,
    Cycle,
    Category,
    Tags,
}

/// What sort of word a label is, which decides how to ask about it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Phrasing {
    /// Things in the plural, which a number counts.
    Count,
    Size,
    Noun,
    Adjective,
    /// Something that a product has or lacks.
    Feature,
    /// The question must read well with any word.
    Neutral,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Scale {
    #[default]
    Linear,
    Log,
}

/// Why a model and its table do not make a catalog.
#[derive(Debug, Error, PartialEq, Eq)]
pub enum ModelError {
    #[error("the catalog has no products")]
    NoProducts,
    #[error("the model has {0} attributes, and needs 1 to {max}", max = Model::MAX_ATTRIBUTES)]
    AttributeCount(usize),
    #[error("attribute \"{column}\": {problem}")]
    Attribute { column: String, problem: &'static str },
    #[error(
        "attribute \"{column}\": scale = \"log\" needs values above 0, and the column has {value}"
    )]
    NotPositive { column: String, value: Number },
}

impl Model {
    pub const MAX_ATTRIBUTES: usize = 300;

    /// Finds the mistakes that show without the table.
    pub fn check(&self) -> Result<(), ModelError> {
        if !(1..=Self::MAX_ATTRIBUTES).contains(&self.attributes.len()) {
            return Err(ModelError::AttributeCount(self.attributes.len()));
        }
        let repeated = self.attributes.iter().duplicates_by(|a| &a.column);
        let repeated = repeated.map(|a| (a, "it is listed twice"));
        let faulty = self.attributes.iter().filter_map(|a| Some((a, a.problem()?)));
        let prices = self.attributes.iter().filter(|a| a.is_price()).skip(1);
        let prices = prices.map(|a| (a, "another attribute is the price already"));
        match repeated.chain(faulty).chain(prices).next() {
            Some((a, problem)) => Err(ModelError::Attribute { column: a.column.clone(), problem }),
            None => Ok(()),
        }
    }
}

impl AttributeModel {
    pub const MAX_WEIGHT: u32 = 1000;

    /// An attribute with every optional key at its default.
    pub fn new(column: impl Into<String>, kind: Kind) -> Self {
        Self {
            column: column.into(),
            kind,
            topic: None,
            weight: lightest(),
            prefer: Prefer::default(),
            must: false,
            asked: true,
            scale: Scale::default(),
            unit: None,
            label: None,
            question: None,
            phrasing: None,
            values: Vec::new(),
            from: None,
            to: None,
            separator: None,
            yes_no: false,
            aliases: Vec::new(),
            value_aliases: BTreeMap::new(),
        }
    }

    pub fn topic(&self) -> Option<&'static Topic> {
        Topic::named(self.topic.as_deref()?)
    }

    pub fn is_about(&self, topic: &str) -> bool {
        self.topic.as_deref() == Some(topic)
    }

    pub fn is_price(&self) -> bool {
        self.is_about(Topic::PRICE)
    }

    /// An amount with this attribute's unit, for a shopper to read.
    pub fn show(&self, amount: Number) -> String {
        unit::show(amount, self.unit.as_deref(), self.unit.as_deref().and_then(Unit::named))
    }

    fn problem(&self) -> Option<&'static str> {
        let has_steps = matches!(self.kind, Kind::Ordered | Kind::Cycle);
        let has_direction = matches!(self.kind, Kind::Number | Kind::Ordered);
        let is_known = self.topic().is_some() || self.is_about(Topic::OTHER);
        let rules = [
            (self.topic.is_some() && !is_known, "`topic` is neither a known one nor \"other\""),
            (self.is_price() && self.kind != Kind::Number, "the price must be a \"number\""),
            (!(1..=Self::MAX_WEIGHT).contains(&self.weight), "`weight` must be from 1 to 1000"),
            (has_steps && self.values.is_empty(), "this kind needs `values`, in order"),
            (!has_steps && !self.values.is_empty(), "only \"ordered\" and \"cycle\" take `values`"),
            (
                !self.values.iter().map(|v| v.trim().to_lowercase()).all_unique(),
                "`values` repeats a value",
            ),
            (
                !has_direction && self.prefer != Prefer::Near,
                "only \"number\" and \"ordered\" take `prefer`",
            ),
            (
                self.kind != Kind::Number && self.scale == Scale::Log,
                "only \"number\" takes a log `scale`",
            ),
            (
                !has_direction && self.kind != Kind::Span && self.scale != Scale::Linear,
                "only \"number\", \"ordered\" and \"span\" take `scale`",
            ),
            (self.from.is_some() != self.to.is_some(), "`from` and `to` go together"),
            (self.kind != Kind::Span && self.from.is_some(), "only \"span\" takes `from` and `to`"),
            (
                !matches!(self.kind, Kind::Tags | Kind::Category) && self.separator.is_some(),
                "only \"tags\" and \"category\" take `separator`",
            ),
            (self.kind != Kind::Category && self.yes_no, "only \"category\" takes `yes_no`"),
            (self.separator.as_deref() == Some(""), "`separator` is empty"),
        ];
        rules.into_iter().find_map(|(broken, problem)| broken.then_some(problem))
    }
}

impl Columns {
    pub fn names(&self) -> &[String] {
        match self {
            Self::One(name) => std::slice::from_ref(name),
            Self::Several(names) => names,
        }
    }

    pub fn is_empty(&self) -> bool {
        self.names().is_empty()
    }
}

impl Default for Columns {
    fn default() -> Self {
        Self::Several(Vec::new())
    }
}

fn yes() -> bool {
    true
}

fn lightest() -> u32 {
    1
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
