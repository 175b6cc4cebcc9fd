//! What a catalog and its attributes are called, and how each is asked about.
//!
//! An owner's own words come first, then the topic's, and then the column's name. A built-in
//! catalog's own words are translated.

use itertools::Itertools;

use super::{Attribute, AttributeModel, Kind, Model, Phrasing, Prefer};
use crate::language::{Amount, Holds, Number, Text, text};
use crate::msg;

/// The longest sentence that an owner can write, in characters.
const SENTENCE_WIDTH: usize = 200;

impl Model {
    /// Empty if it has no name.
    pub fn worded_name(&self) -> Text {
        self.message.clone().map_or_else(|| Text::short(&self.name), Text::named)
    }

    pub fn worded_noun(&self) -> Option<Text> {
        let noun = self.noun.as_ref()?;
        Some(translated(&self.message, "noun").unwrap_or_else(|| Text::short(noun)))
    }

    pub fn worded_origin(&self) -> Option<Text> {
        let origin = self.origin.as_ref()?;
        Some(translated(&self.message, "origin").unwrap_or_else(|| sentence(origin)))
    }
}

impl Attribute {
    /// What it is called within a sentence.
    pub fn label(&self) -> Text {
        self.model.label()
    }

    pub fn question(&self) -> Text {
        self.model.worded_question(self.is_yes_or_no())
    }

    /// An amount of it, with its unit.
    pub fn amount(&self, number: Number) -> Text {
        self.model.amount(number)
    }

    pub fn is_yes_or_no(&self) -> bool {
        self.model.yes_no || self.names().len() <= 3 && self.name_index("yes").is_some()
    }
}

impl AttributeModel {
    /// What it is called within a sentence.
    pub fn label(&self) -> Text {
        match (&self.label, self.topic()) {
            (Some(label), _) => {
                translated(&self.message, "label").unwrap_or_else(|| self.noun(label))
            }
            (None, Some(topic)) => topic.label(),
            (None, None) => self.noun(&self.lowered_name()),
        }
    }

    pub fn question(&self) -> Text {
        let only_yes_no = self.topic().is_some_and(|topic| topic.holds == [Holds::YesNo]);
        self.worded_question(self.yes_no || only_yes_no)
    }

    pub fn amount(&self, number: Number) -> Text {
        Text::Amount(Amount { number, unit: self.unit.clone(), is_price: self.is_price() })
    }

    /// The column's name as part of a sentence. Abbreviations keep their capitals.
    pub fn lowered_name(&self) -> String {
        let lowered = |word: &str| match word.chars().filter(|c| c.is_uppercase()).count() {
            ..2 => word.to_lowercase(),
            _ => word.to_owned(),
        };
        self.column.split([' ', '_']).map(lowered).join(" ")
    }

    /// A label that was made from the header gets its capitals back where nouns have them.
    fn noun(&self, label: &str) -> Text {
        let lowered = text::excerpt(label, Text::NAME_WIDTH);
        let header = text::split_camel_case(&text::excerpt(&self.column, Text::NAME_WIDTH));
        let words = header.split([' ', '_']).chain(header.split(|c: char| !c.is_alphanumeric()));
        let as_written =
            |word| words.clone().find(|written| written.to_lowercase() == word).unwrap_or(word);
        Text::Noun { written: lowered.split(' ').map(as_written).join(" "), lowered }
    }

    fn worded_question(&self, is_yes_no: bool) -> Text {
        if let Some(question) = &self.question {
            return translated(&self.message, "question").unwrap_or_else(|| sentence(question));
        }
        self.topic_question(is_yes_no).unwrap_or_else(|| match self.phrasing {
            Some(phrasing) => self.phrased_question(phrasing, is_yes_no),
            None => self.plain_question(is_yes_no),
        })
    }

    /// A topic's question would mislead under another label, or in another direction.
    fn topic_question(&self, is_yes_no: bool) -> Option<Text> {
        let topic = self.topic().filter(|_| self.label.is_none())?;
        let agrees = match self.kind {
            Kind::Number => self.prefer == topic.prefer,
            Kind::Ordered => self.prefer == topic.prefer || topic.prefer == Prefer::Near,
            _ => true,
        };
        topic.question(is_yes_no).filter(|_| agrees)
    }

    fn phrased_question(&self, phrasing: Phrasing, is_yes_no: bool) -> Text {
        let label = self.label();
        match (phrasing, self.prefer) {
            (Phrasing::Feature, _) => msg!("ask-has", label = label),
            (Phrasing::Adjective, _) => msg!("ask-is", label = label),
            _ if is_yes_no => msg!("ask-whether", label = label.capitalized()),
            (Phrasing::Count, Prefer::Less) => msg!("ask-most-count", label = label),
            (Phrasing::Count, _) => msg!("ask-wanted-count", label = label),
            (_, Prefer::Less) => msg!("ask-highest", label = label),
            (_, Prefer::More) => msg!("ask-lowest", label = label),
            (Phrasing::Size, _) => msg!("ask-size", label = label),
            _ if matches!(self.kind, Kind::Number | Kind::Span) => {
                msg!("ask-amount", label = label)
            }
            (Phrasing::Noun, _) => msg!("ask-name", label = label),
            (Phrasing::Neutral, _) => msg!("ask-preference", label = label),
        }
    }

    /// For a label that an owner chose, which is taken to be a noun.
    fn plain_question(&self, is_yes_no: bool) -> Text {
        let label = self.label();
        let is_plural = self.label.as_ref().unwrap_or(&self.column).ends_with('s');
        match (self.kind, self.prefer) {
            (_, Prefer::Less) if self.is_price() => msg!("ask-budget"),
            _ if self.is_price() => msg!("ask-spend"),
            (Kind::Number, Prefer::More) => msg!("ask-least-amount", label = label),
            (Kind::Number, Prefer::Less) => msg!("ask-most-amount", label = label),
            (Kind::Ordered, Prefer::More) => msg!("ask-least-step", label = label),
            (Kind::Ordered, Prefer::Less) => msg!("ask-most-step", label = label),
            (Kind::Number | Kind::Span, _) if is_plural => msg!("ask-count", label = label),
            (Kind::Number | Kind::Span, _) => msg!("ask-amount", label = label),
            _ if is_yes_no => msg!("ask-yes-no", label = label),
            _ => msg!("ask-name", label = label),
        }
    }
}

fn translated(message: &Option<String>, part: &str) -> Option<Text> {
    message.as_ref().map(|id| Text::named(format!("{id}.{part}")))
}

fn sentence(words: &str) -> Text {
    text::clip(&text::clean(words), SENTENCE_WIDTH).into()
}
