//! Noticing that a chat message names a catalog, as "a laptop under 900" does.

use super::catalogs::slug;
use crate::catalog::Catalog;

#[derive(Debug, PartialEq, Eq)]
pub struct Naming<'a> {
    pub name: &'a str,
    /// Whether the message says nothing else.
    pub is_alone: bool,
}

impl<'a> Naming<'a> {
    /// The longest of `names` that `text` holds.
    pub fn find(names: impl Iterator<Item = &'a str>, text: &str) -> Option<Self> {
        let name = names.filter(|name| holds(text, name)).max_by_key(|name| name.len())?;
        Some(Self { name, is_alone: singular(&slug(text)) == singular(name) })
    }

    /// Whether the word means something in the catalog under discussion, as "skis" does in a sports
    /// shop. A product's name counts only within a sentence, such as "why not the Travel Mate?".
    pub fn could_be_an_answer(&self, catalog: &Catalog) -> bool {
        let mut values = catalog.attributes().iter().flat_map(|attribute| attribute.names());
        let products = catalog.products();
        let mut titles = products.search(singular(self.name)).map(|id| products.get(id).title());
        values.any(|value| holds(value, self.name))
            || (!self.is_alone && titles.any(|title| holds(&title, self.name)))
    }
}

/// Whether `text` has the whole words of `name`, in the singular or as they are.
fn holds(text: &str, name: &str) -> bool {
    let words = format!("-{}-", slug(text));
    [name, singular(name)].iter().any(|form| words.contains(&format!("-{form}-")))
}

fn singular(name: &str) -> &str {
    name.strip_suffix('s').filter(|stem| !stem.is_empty()).unwrap_or(name)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_longest_name_in_whole_words_is_found() {
        let find = |text| Naming::find(["games", "board-games", "art"].into_iter(), text);
        assert_eq!(find("Board game!"), Some(Naming { name: "board-games", is_alone: true }));
        assert_eq!(find("a game for two"), Some(Naming { name: "games", is_alone: false }));
        assert_eq!(find("start a party"), None);
    }
}
