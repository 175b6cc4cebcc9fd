//! Turns of phrase in English, for the cards that are not yet made of messages.

use crate::catalog::Attribute;
pub use crate::language::text::{capitalized, count, counted};
use crate::language::{Joint, Text};

pub fn short(name: &str) -> String {
    Text::short(name).in_english()
}

pub fn quoted(name: &str) -> String {
    Text::quoted(name).in_english()
}

pub fn list(items: impl IntoIterator<Item = String>) -> String {
    Text::list(Joint::And, items).in_english()
}

pub fn label(attribute: &Attribute) -> String {
    attribute.label().in_english()
}
