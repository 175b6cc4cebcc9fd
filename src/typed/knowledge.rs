//! What `languages/needs.toml` knows of products, whatever the language.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;

use crate::language::files;

pub static KNOWLEDGE: LazyLock<Knowledge> =
    LazyLock::new(|| files::read("needs.toml").expect("the file is compiled in"));

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Knowledge {
    pub qualities: BTreeMap<String, Quality>,
    /// The first that fits a catalog counts.
    pub kinds: Vec<ProductKind>,
}

/// What an adjective asks for.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Quality {
    pub side: Side,
    /// What it is about where no attribute is named: the first of these that the catalog has.
    #[serde(default)]
    pub topics: Vec<String>,
    /// Whether, said alone, it is about whatever is asked.
    #[serde(default, rename = "general")]
    pub is_general: bool,
    /// Whether, of a few price bands, it takes the middle one too.
    #[serde(default, rename = "mild")]
    pub is_mild: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Side {
    Up,
    Down,
    Middle,
    /// The side that shoppers favour in the attribute.
    Better,
    Worse,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ProductKind {
    pub id: String,
    /// A catalog is of this kind if it shows all the signs of one list. A sign is a topic, perhaps
    /// with the range of its median: "screen-size 4..8".
    #[serde(default)]
    pub signs: Vec<Vec<String>>,
    /// By id.
    #[serde(default)]
    pub needs: Vec<(String, Parts)>,
}

/// By topic: degrees, or English answers to its question. The first that a catalog can take counts.
pub type Parts = BTreeMap<String, Vec<String>>;

impl Side {
    pub fn opposite(self) -> Self {
        match self {
            Self::Up => Self::Down,
            Self::Down => Self::Up,
            Self::Middle => Self::Middle,
            Self::Better => Self::Worse,
            Self::Worse => Self::Better,
        }
    }
}
