//! Names that have a well-known order: sizes, grades and months.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;

use super::word_list::{WordList, read_merged};
use super::{Prefer, files, text};

static ORDERS: LazyLock<Orders> =
    LazyLock::new(|| files::read("ladders.toml").expect("the file is compiled in"));
static SPELLINGS: LazyLock<Spellings> = LazyLock::new(|| read_merged("ladders.toml"));

/// Steps from the lowest up.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ladder {
    pub id: String,
    #[serde(default)]
    pub prefer: Prefer,
    /// The only topic whose columns it orders.
    pub under: Option<String>,
    /// Whether the names of a step mean the very same. "Light" and "mild" only rank alike.
    #[serde(default)]
    synonyms: bool,
    steps: Vec<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
struct Orders {
    ladders: Vec<Ladder>,
    energy_classes: Vec<String>,
    resolutions: BTreeMap<String, Vec<String>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Spellings {
    months: Vec<Vec<String>>,
    seasons: Vec<Vec<String>>,
    /// By ladder and step.
    steps: BTreeMap<String, BTreeMap<String, WordList>>,
}

impl Ladder {
    pub fn all() -> &'static [Self] {
        &ORDERS.ladders
    }

    /// Each step's names, in all languages.
    pub fn steps(&self) -> impl Iterator<Item = &'static WordList> {
        let spellings = &SPELLINGS.steps[&self.id];
        self.steps.iter().map(move |step| &spellings[step])
    }

    /// The step that has this name, from 0.
    pub fn step(&self, name: &str) -> Option<usize> {
        let key = text::key(name);
        self.steps().position(|names| names.has_key(&key))
    }
}

/// Whether two names are one step of a ladder, as "L" and "Large" are.
pub fn is_same_step(one: &str, other: &str) -> bool {
    let is_same = |names: &WordList| names.has(one) && names.has(other);
    Ladder::all().iter().filter(|ladder| ladder.synonyms).flat_map(Ladder::steps).any(is_same)
}

/// From 0 for the worst.
pub fn energy_class(name: &str) -> Option<usize> {
    ORDERS.energy_classes.iter().position(|class| text::key(class) == text::key(name))
}

/// Each way to write the twelve months.
pub fn months() -> &'static [Vec<String>] {
    &SPELLINGS.months
}

/// Each way to write the months or the seasons.
pub fn cycles() -> impl Iterator<Item = &'static Vec<String>> {
    months().iter().chain(&SPELLINGS.seasons)
}

/// What shoppers call a screen of so many pixels.
pub fn resolution_names(width: u64, height: u64) -> Option<&'static Vec<String>> {
    ORDERS.resolutions.get(&format!("{width}x{height}"))
}
