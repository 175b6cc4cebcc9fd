//! The forms of a catalog's name.

use itertools::Itertools;

use crate::language::text;

/// The form in which names are stored and compared: "Board Games" is "board-games".
pub fn slug(name: &str) -> String {
    let name = text::clean(name).to_lowercase();
    name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).join("-")
}

/// The form that shoppers see: "board-games" is "Board games".
pub fn title(slug: &str) -> String {
    text::capitalized(&slug.replace('-', " "))
}
