//! What an attribute is called, and how it is asked about.

use itertools::Itertools;

use super::{Attribute, Kind, Prefer};
use crate::language::{Amount, Number, Text, text};
use crate::msg;

impl Attribute {
    /// What it is called within a sentence. Abbreviations keep their capitals.
    pub fn label(&self) -> Text {
        let lowered = |word: &str| match word.chars().filter(|c| c.is_uppercase()).count() {
            ..2 => word.to_lowercase(),
            _ => word.to_owned(),
        };
        let from_name = || self.name().split([' ', '_']).map(lowered).join(" ");
        Text::short(&self.model.label.clone().unwrap_or_else(from_name))
    }

    pub fn question(&self) -> Text {
        if let Some(question) = &self.model.question {
            return text::clip(&text::clean(question), 200).into();
        }
        let label = self.label();
        match (self.kind(), self.prefer()) {
            (_, Prefer::Less) if self.is_price() => msg!("ask-budget"),
            _ if self.is_price() => msg!("ask-spend"),
            (Kind::Number, Prefer::More) => msg!("ask-least-amount", label = label),
            (Kind::Number, Prefer::Less) => msg!("ask-most-amount", label = label),
            (Kind::Ordered, Prefer::More) => msg!("ask-least-step", label = label),
            (Kind::Ordered, Prefer::Less) => msg!("ask-most-step", label = label),
            (Kind::Number | Kind::Span, _) if self.name().ends_with('s') => {
                msg!("ask-count", label = label)
            }
            (Kind::Number | Kind::Span, _) => msg!("ask-amount", label = label),
            _ if self.is_yes_or_no() => msg!("ask-yes-no", label = label),
            _ => msg!("ask-name", label = label),
        }
    }

    /// An amount of it, with its unit.
    pub fn amount(&self, number: Number) -> Text {
        Text::Amount(Amount { number, unit: self.model.unit.clone(), is_price: self.is_price() })
    }

    pub fn is_yes_or_no(&self) -> bool {
        self.names().len() <= 3 && self.name_index("yes").is_some()
    }
}
