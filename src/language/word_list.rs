//! Lists of words, gathered from every language.

use foldhash::HashSet;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use toml::{Table, Value};

use super::{files, text};

/// A longer text, in bytes, is in no list and is not worth folding.
const LONGEST: usize = 100;

/// Words and phrases that are found whatever their letter case, accents and spacing.
#[derive(Debug, Default, Deserialize)]
#[serde(from = "Vec<String>")]
pub struct WordList {
    written: Vec<String>,
    keys: HashSet<String>,
}

impl WordList {
    pub fn has(&self, text: &str) -> bool {
        text.len() <= LONGEST && self.has_key(&text::key(text))
    }

    /// For text that is a [`key`](text::key) already.
    pub fn has_key(&self, key: &str) -> bool {
        self.keys.contains(key)
    }

    /// In no particular order.
    pub fn keys(&self) -> impl Iterator<Item = &str> + Clone {
        self.keys.iter().map(String::as_str)
    }

    /// As the files have them.
    pub fn written(&self) -> &[String] {
        &self.written
    }
}

impl From<Vec<String>> for WordList {
    fn from(written: Vec<String>) -> Self {
        Self { keys: written.iter().map(|word| text::key(word)).collect(), written }
    }
}

/// The files of this name from all languages as one, with their lists joined.
pub fn read_merged<T: DeserializeOwned>(name: &str) -> T {
    let mut all = Table::new();
    files::read_each(name).for_each(|(_, table)| merge(&mut all, table));
    all.try_into().unwrap_or_else(|error| panic!("languages/*/{name}: {error}"))
}

fn merge(all: &mut Table, more: Table) {
    for (key, value) in more {
        match (all.get_mut(&key), value) {
            (Some(Value::Table(all)), Value::Table(more)) => merge(all, more),
            (Some(Value::Array(all)), Value::Array(more)) => all.extend(more),
            (_, value) => drop(all.insert(key, value)),
        }
    }
}
