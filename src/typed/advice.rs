//! What words mean among one sort of goods. `languages/en/advice.toml` explains each key.

use std::collections::BTreeMap;
use std::sync::{LazyLock, OnceLock};

use itertools::Itertools;
use serde::Deserialize;

use super::knowledge::{Parts, Suited};
use super::vocabulary::{Class, Meaning, Phrasebook};
use crate::language::files;

static ADVICE: LazyLock<Vec<Advice>> = LazyLock::new(|| {
    let tables: BTreeMap<String, Advice> =
        files::read("en/advice.toml").expect("the file is compiled in");
    tables.into_iter().map(|(id, advice)| Advice { id, ..advice }).collect()
});

#[derive(Debug, Deserialize)]
pub struct Advice {
    #[serde(skip)]
    id: String,
    /// The ids of kinds of product, and of sorts of goods.
    among: Vec<String>,
    nouns: Option<String>,
    /// The ids of the needs to offer.
    #[serde(default)]
    pub offers: Vec<String>,
    #[serde(flatten)]
    needs: BTreeMap<String, AdvisedNeed>,
    #[serde(skip)]
    phrasebook: OnceLock<Phrasebook>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct AdvisedNeed {
    said: Option<String>,
    trouble: Option<String>,
    suits: Option<String>,
    shuns: Option<String>,
    wishes: Option<Parts>,
}

impl Advice {
    /// What stands for the goods of a shop that may sell anything.
    pub const ANYTHING: &str = "anything";

    pub fn all() -> &'static [Self] {
        &ADVICE
    }

    /// All that holds for any of these kinds of product or sorts of goods.
    pub fn among(ids: &[&str]) -> Vec<&'static Self> {
        let all = ADVICE.iter().filter(|own| own.among.iter().any(|id| ids.contains(&&**id)));
        all.sorted_by_key(|own| own.is_general()).collect()
    }

    /// Whether it is for a shop that may sell anything.
    pub fn is_general(&self) -> bool {
        self.id == Self::ANYTHING
    }

    pub fn has(&self, need: &str) -> bool {
        self.needs.contains_key(need)
    }

    /// By need, what it asks of attributes.
    pub fn wishes(&self) -> impl Iterator<Item = (&String, &Parts)> {
        self.needs.iter().filter_map(|(id, need)| Some((id, need.wishes.as_ref()?)))
    }

    /// By [key](Self::key), how products say that they suit a need.
    pub fn suited(&self) -> impl Iterator<Item = (String, Suited)> {
        self.needs.iter().filter_map(|(id, need)| {
            let (phrases, shunned) = (Suited::phrases(&need.suits), Suited::phrases(&need.shuns));
            (!phrases.is_empty())
                .then(|| (self.key(id), Suited { phrases, shunned, is_advised: true }))
        })
    }

    /// What a need is called among these goods: "car-family". Dialogues store it.
    pub fn key(&self, need: &str) -> String {
        format!("{}-{need}", self.id)
    }

    pub fn phrasebook(&self) -> &Phrasebook {
        self.phrasebook.get_or_init(|| {
            let needs = self.needs.iter().flat_map(|(id, need)| {
                let lists = need.said.iter().chain(&need.trouble);
                let lists = lists.map(|list| (&**list, Meaning::Need(id.clone())));
                lists.chain(need.trouble.as_deref().map(|list| (list, Meaning::Trouble)))
            });
            let nouns = self.nouns.as_deref().map(|list| (list, Meaning::Class(Class::Noun)));
            Phrasebook::new(needs.chain(nouns))
        })
    }
}
