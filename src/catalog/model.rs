//! The model file: which columns are attributes, and how each is compared.

use std::borrow::Cow;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::MeritModel;
pub use crate::language::Prefer;
use crate::language::{Number, Topic, text};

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
    /// The sheets of a workbook to read. By default those that hold products.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub sheets: Vec<String>,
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
    /// The column of addresses that put a product in the shop's cart.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cart: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub available: Option<String>,
    /// The column that says what a product costs. Its attribute has the topic "price".
    #[serde(skip_serializing_if = "Option::is_none")]
    pub price: Option<String>,
    /// The column that says what a reduced product cost before.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub former_price: Option<String>,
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
    /// For a built-in catalog, the message that translates its name, noun and origin.
    #[serde(skip)]
    pub message: Option<String>,
    /// The ids of the sorts of [goods](crate::language::goods) that its table shows.
    #[serde(skip)]
    pub goods: Vec<&'static str>,
}

/// One `[[need]]` of a model file.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NeedModel {
    pub name: String,
    /// Other words that shoppers type for it.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub aliases: Vec<String>,
    /// By attribute: a wish in the notation of answers, or a [`Degree`](super::Degree).
    #[serde(default)]
    pub wishes: BTreeMap<String, String>,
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
    /// Nearest to the median of the products of its type.
    Typical,
}

/// One `[[attribute]]` of a model file.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct AttributeModel {
    /// Also the attribute's name.
    pub column: String,
    /// The column to read, if it is no longer called as the attribute is.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub source: Option<String>,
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
    /// The unit of the column's bare numbers, if they must be converted to `unit`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub source_unit: Option<String>,
    /// Whether a price of 0 is meant. Otherwise it is unknown, unless its cell says "free".
    #[serde(default, skip_serializing_if = "is_default")]
    pub zero_is_free: bool,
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
    /// Reads ways to write one name, such as "L" and "Large", as the commonest of them.
    #[serde(default, skip_serializing_if = "is_default")]
    pub merge_spellings: bool,
    /// New names by old. Values that get the same name are merged, and "" hides one.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub rename: BTreeMap<String, String>,
    /// The values whose products are not offered.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub leave_out: Vec<String>,
    /// Other words that shoppers type for the attribute.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub aliases: Vec<String>,
    /// Other words that shoppers type for a value, by value.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub value_aliases: BTreeMap<String, Vec<String>>,
    /// In a built-in catalog, the message that translates its label and question.
    #[serde(skip)]
    pub message: Option<String>,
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
    /// By how many products and values lie between.
    Rank,
}

impl Model {
    pub const MAX_ATTRIBUTES: usize = 300;

    /// Whether ties go to the most typical price.
    pub fn is_typical(&self) -> bool {
        self.tie_break.as_ref().is_some_and(|rule| rule.best == Best::Typical)
    }

    /// Whether going rates may count, which take the products' word index.
    pub fn has_going_rates(&self) -> bool {
        self.is_typical() || self.merit.as_ref().is_some_and(|merit| merit.going_rate > 0)
    }

    /// Whether more than a question depends on an attribute.
    pub fn relies_on(&self, attribute: &AttributeModel) -> bool {
        let mut merit = self.merit.iter().flat_map(MeritModel::columns);
        !attribute.leave_out.is_empty() || merit.any(|column| *column == attribute.column)
    }
}

impl AttributeModel {
    pub const MAX_WEIGHT: u32 = 1000;

    /// An attribute with every optional key at its default.
    pub fn new(column: impl Into<String>, kind: Kind) -> Self {
        Self {
            column: column.into(),
            source: None,
            kind,
            topic: None,
            weight: lightest(),
            prefer: Prefer::default(),
            must: false,
            asked: true,
            scale: Scale::default(),
            unit: None,
            source_unit: None,
            zero_is_free: false,
            label: None,
            question: None,
            phrasing: None,
            values: Vec::new(),
            from: None,
            to: None,
            separator: None,
            yes_no: false,
            merge_spellings: false,
            rename: BTreeMap::new(),
            leave_out: Vec::new(),
            aliases: Vec::new(),
            value_aliases: BTreeMap::new(),
            message: None,
        }
    }

    /// The column that it is read from.
    pub fn source(&self) -> &str {
        self.source.as_ref().unwrap_or(&self.column)
    }

    /// The `values` under the names that shoppers see.
    pub fn steps(&self) -> impl Iterator<Item = Cow<'_, str>> {
        let new: BTreeMap<_, _> =
            self.rename.iter().map(|(old, new)| (text::key(old), new)).collect();
        let renamed =
            self.values.iter().map(move |step| *new.get(&text::key(step)).unwrap_or(&step));
        renamed.map(|step| text::clean(step)).filter(|step| !step.is_empty())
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

    /// An amount with this attribute's unit, for a product's title.
    pub fn show(&self, amount: Number) -> String {
        self.amount(amount).in_english()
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
