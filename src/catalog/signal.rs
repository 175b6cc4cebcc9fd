//! What a model says merit is made of.

use serde::{Deserialize, Serialize};

use crate::language::Prefer;

/// The `[merit]` of a model file.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct MeritModel {
    /// The attribute that says what type of thing a product is. Only like is compared with like.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub within: Option<String>,
    /// The names or ids of products that the owner recommends.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub boost: Vec<String>,
    /// The weight of what products with the same values usually cost.
    #[serde(skip_serializing_if = "is_zero")]
    pub going_rate: u32,
    #[serde(rename = "signal")]
    pub signals: Vec<SignalModel>,
}

/// One `[[merit.signal]]`: an attribute that tells how good a product is.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SignalModel {
    pub column: String,
    /// Its share of merit, beside the other signals' weights.
    #[serde(default = "one")]
    pub weight: u32,
    /// By default less where the attribute prefers less, and otherwise more.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub prefer: Option<Prefer>,
    /// For a rating, the attribute that says how many people gave it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub count: Option<String>,
}

impl MeritModel {
    /// Every attribute that it names.
    pub fn columns(&self) -> impl Iterator<Item = &String> {
        let signals = self.signals.iter().flat_map(|s| [&s.column].into_iter().chain(&s.count));
        signals.chain(&self.within)
    }

    /// The same under other names of attributes, without those that have none.
    pub fn renamed(self, rename: impl Fn(&str) -> Option<String>) -> Self {
        let signals = self.signals.into_iter().filter_map(|signal| {
            let count = signal.count.as_deref().and_then(&rename);
            Some(SignalModel { column: rename(&signal.column)?, count, ..signal })
        });
        Self {
            signals: signals.collect(),
            within: self.within.as_deref().and_then(&rename),
            ..self
        }
    }
}

fn is_zero(weight: &u32) -> bool {
    *weight == 0
}

fn one() -> u32 {
    1
}
