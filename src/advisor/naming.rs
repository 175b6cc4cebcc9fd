//! Noticing that a chat message names a catalog, as "a laptop under 900" does.

use std::cmp::Reverse;

use super::catalogs::slug;
use crate::catalog::Catalog;

#[derive(Debug, PartialEq, Eq)]
pub struct Naming<'a> {
    pub name: &'a str,
    /// Whether the message says nothing else.
    pub is_alone: bool,
    word: String,
}

impl<'a> Naming<'a> {
    /// Of the names, each with a word for it, the one that `text` holds first, and then the longest.
    /// So "a laptop for the holidays" names the laptops.
    pub fn find(names: impl Iterator<Item = (&'a str, String)>, text: &str) -> Option<Self> {
        let held = names.filter_map(|(name, word)| Some((position(text, &word)?, name, word)));
        let (_, name, word) = held.min_by_key(|(at, _, word)| (*at, Reverse(word.len())))?;
        Some(Self { name, is_alone: singular(&slug(text)) == singular(&word), word })
    }

    /// Whether the word means something in the catalog under discussion, as "skis" does in a sports
    /// shop. A product's name counts only within a sentence, such as "why not the Travel Mate?".
    pub fn could_be_an_answer(&self, catalog: &Catalog) -> bool {
        let mut values = catalog.attributes().iter().flat_map(|attribute| attribute.names());
        let products = catalog.products();
        let mut titles = products.search(singular(&self.word)).map(|id| products.get(id).title());
        let holds = |text: &str| position(text, &self.word).is_some();
        values.any(|value| holds(value)) || (!self.is_alone && titles.any(|title| holds(&title)))
    }
}

/// Where `text` has the whole words of `name`, in the singular or as they are.
fn position(text: &str, name: &str) -> Option<usize> {
    let words = format!("-{}-", slug(text));
    [name, singular(name)].iter().find_map(|form| words.find(&format!("-{form}-")))
}

fn singular(name: &str) -> &str {
    name.strip_suffix('s').filter(|stem| !stem.is_empty()).unwrap_or(name)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_and_longest_name_in_whole_words_is_found() {
        let names = ["games", "board", "board-games", "art"].map(|name| (name, name.to_owned()));
        let find = |text| Naming::find(names.iter().cloned(), text).map(|n| (n.name, n.is_alone));
        assert_eq!(find("Board game!"), Some(("board-games", true)));
        assert_eq!(find("a game for two"), Some(("games", false)));
        assert_eq!(find("art for a board game"), Some(("art", false)));
        assert_eq!(find("start a party"), None);
    }
}
