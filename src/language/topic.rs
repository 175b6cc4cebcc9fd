//! What a column is about, whatever the language of its header.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::sync::LazyLock;

use foldhash::HashMap;
use serde::{Deserialize, Serialize};

use super::{Text, WordList, files};

static TOPICS: LazyLock<Topics> = LazyLock::new(Topics::read);

/// One line of `languages/topics.toml`.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct Topic {
    /// Such as "memory". Models store it.
    pub id: String,
    /// How much it usually matters to shoppers.
    pub weight: u32,
    /// The sorts of cell that a column about it can have.
    pub holds: Vec<Holds>,
    #[serde(default)]
    pub prefer: Prefer,
    /// The unit of bare numbers, if their median is `usual`.
    pub unit: Option<String>,
    usual: Option<(f64, f64)>,
    /// Further units that tell it from another topic with the same header.
    #[serde(default)]
    pub units: Vec<String>,
    /// A column in one of these units is about it, whatever its header.
    #[serde(default)]
    pub implied_by: Vec<String>,
    /// Goods of any kind have it, so it says nothing of how alike they are.
    #[serde(default)]
    pub universal: bool,
    /// It can be given in percent.
    #[serde(default)]
    pub share: bool,
    /// It has no fractions.
    #[serde(default)]
    pub whole: bool,
    /// One column may give it in numbers and in letters, as 42 and XL.
    #[serde(default)]
    pub lettered: bool,
    /// It is a lower limit, and the header or the cells must say so, as "8+" does.
    #[serde(default)]
    pub minimum: bool,
    /// How much it says of how good a product is, beside other topics.
    #[serde(default)]
    pub merit: u32,
    /// It is what others think of a product. That makes merit, and nobody can be asked about it.
    #[serde(default)]
    pub verdict: bool,
    /// It counts those who will use the product, so a range of it is a hard limit.
    #[serde(default)]
    pub head_count: bool,
    /// The headers that mean it, in all languages.
    #[serde(skip)]
    pub headers: WordList,
    #[serde(skip)]
    by_language: Vec<(&'static str, Vec<String>)>,
}

/// A sort of cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Holds {
    Amounts,
    Names,
    YesNo,
}

/// On which side of a wish a `number` or `ordered` value may lie without missing it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Prefer {
    #[default]
    Near,
    Less,
    More,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Topics {
    topics: Vec<Topic>,
    directions: HashMap<String, Prefer>,
    #[serde(skip)]
    places: HashMap<String, usize>,
}

impl Topic {
    pub const PRICE: &str = "price";
    pub const TYPE: &str = "type";
    pub const BRAND: &str = "brand";
    pub const TAGS: &str = "tags";
    pub const CONDITION: &str = "condition";
    pub const SIZE: &str = "size";
    pub const YEAR: &str = "year";
    pub const RATING: &str = "rating";
    pub const RATING_COUNT: &str = "rating-count";
    pub const RANK: &str = "rank";
    pub const POPULARITY: &str = "popularity";
    /// What a model says of an attribute that is about none of them.
    pub const OTHER: &str = "other";

    pub fn all() -> &'static [Self] {
        &TOPICS.topics
    }

    pub fn named(id: &str) -> Option<&'static Self> {
        TOPICS.places.get(id).map(|&at| &TOPICS.topics[at])
    }

    /// For an id that the program itself names, such as [`Topic::PRICE`].
    pub fn known(id: &'static str) -> &'static Self {
        Self::named(id).unwrap_or_else(|| panic!("languages/topics.toml lacks {id}"))
    }

    /// The headers that mean it in one language, as they are written.
    pub fn words(&self, language: &str) -> &[String] {
        self.by_language.iter().find(|(code, _)| *code == language).map_or(&[], |(_, words)| words)
    }

    /// Where most products' values lie, in its `unit`.
    pub fn usual(&self) -> Option<RangeInclusive<f64>> {
        self.usual.map(|(least, most)| least..=most)
    }

    /// What it is called within a sentence.
    pub fn label(&self) -> Text {
        Text::named(format!("topic-{}", self.id))
    }

    /// Its question, if it has one that such cells answer.
    pub fn question(&self, is_yes_no: bool) -> Option<Text> {
        let suits = self.holds.iter().any(|&holds| (holds == Holds::YesNo) == is_yes_no);
        let part = if is_yes_no { "yes-no" } else { "question" };
        suits.then(|| Text::named(format!("topic-{}.{part}", self.id)))
    }
}

impl PartialEq for Topic {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl Eq for Topic {}

impl Prefer {
    /// The side that shoppers favour in whatever has this unit.
    pub fn by_unit(unit: &str) -> Self {
        TOPICS.directions.get(unit).copied().unwrap_or_default()
    }
}

impl Topics {
    fn read() -> Self {
        let mut all: Self = files::read("topics.toml").expect("the file is compiled in");
        all.places = all.topics.iter().map(|topic| topic.id.clone()).zip(0..).collect();
        for (code, lists) in files::read_each::<BTreeMap<String, Vec<String>>>("topics.toml") {
            for (id, words) in lists {
                let at = all.places.get(&id);
                let at = at.unwrap_or_else(|| panic!("languages/{code}/topics.toml: unknown {id}"));
                all.topics[*at].by_language.push((code, words));
            }
        }
        for topic in &mut all.topics {
            let words = topic.by_language.iter().flat_map(|(_, words)| words.clone());
            topic.headers = Vec::from_iter(words).into();
        }
        all
    }
}
