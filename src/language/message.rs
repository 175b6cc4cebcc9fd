//! What is to be said, before it is known in which language.

use std::borrow::Cow;

use super::{Number, text};

/// A message of `languages/*/messages/` with its arguments: `msg!("pick-title", product = name)`.
#[macro_export]
macro_rules! msg {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::language::Text::Message(
            ::std::borrow::Cow::Borrowed($id),
            vec![$((stringify!($name), $crate::language::Text::from($value))),*],
        )
    };
}

/// Something for a person to read. A [`Language`](super::Language) turns it into plain text.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Text {
    /// A catalog's or a user's own words, which are the same in every language. As an argument,
    /// also a keyword that a message selects on.
    Literal(String),
    /// An id, or `id.attribute`, and the arguments.
    Message(Cow<'static, str>, Vec<(&'static str, Text)>),
    /// How many of something. As an argument, it selects the plural.
    Count(Number),
    Amount(Amount),
    List(Joint, Vec<Text>),
    Capitalized(Box<Text>),
    /// A column's name within a sentence: in lower case, or as written where nouns have capitals.
    Noun {
        lowered: String,
        written: String,
    },
}

/// A number with what it measures.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Amount {
    pub number: Number,
    /// As a model writes it.
    pub unit: Option<String>,
    /// Whether it is money even if the currency is not known.
    pub is_price: bool,
}

/// What stands between the items of a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Joint {
    And,
    Or,
    Comma,
    /// "a · b · c".
    Dot,
    /// For whole sentences.
    Space,
}

/// The most items in one list.
const LIST_LENGTH: usize = 8;

impl Text {
    /// The longest name in a sentence or a list, in characters.
    pub const NAME_WIDTH: usize = 60;

    /// A catalog's or a user's words, cut to fit in a sentence.
    pub fn short(words: &str) -> Self {
        text::clip(&text::clean(words), Self::NAME_WIDTH).into()
    }

    /// The same in quotation marks.
    pub fn quoted(words: &str) -> Self {
        msg!("quoted", text = Self::short(words))
    }

    /// A message whose id comes from data, such as a topic's.
    pub fn named(id: String) -> Self {
        Self::Message(id.into(), Vec::new())
    }

    /// A list of the first few items, and then how many more there are.
    pub fn list(joint: Joint, items: impl IntoIterator<Item = impl Into<Self>>) -> Self {
        Self::List(joint, Self::capped(items))
    }

    /// The first few items, and then how many more there are.
    pub fn capped(items: impl IntoIterator<Item = impl Into<Self>>) -> Vec<Self> {
        let mut items: Vec<Self> = items.into_iter().map(Into::into).collect();
        if items.len() > LIST_LENGTH + 2 {
            let more = items.split_off(LIST_LENGTH).len();
            items.push(msg!("list-rest", count = more));
        }
        items
    }

    pub fn capitalized(self) -> Self {
        Self::Capitalized(Box::new(self))
    }

    pub fn is_empty(&self) -> bool {
        match self {
            Self::Literal(text) | Self::Noun { lowered: text, .. } => text.is_empty(),
            Self::List(_, items) => items.is_empty(),
            Self::Capitalized(text) => text.is_empty(),
            Self::Message(..) | Self::Count(_) | Self::Amount(_) => false,
        }
    }

    /// The text, unless it [is empty](Self::is_empty).
    pub fn filled(self) -> Option<Self> {
        (!self.is_empty()).then_some(self)
    }
}

impl Default for Text {
    fn default() -> Self {
        Self::Literal(String::new())
    }
}

impl From<String> for Text {
    fn from(text: String) -> Self {
        Self::Literal(text)
    }
}

impl From<&str> for Text {
    fn from(text: &str) -> Self {
        Self::Literal(text.into())
    }
}

impl From<&String> for Text {
    fn from(text: &String) -> Self {
        Self::Literal(text.clone())
    }
}

impl From<Cow<'_, str>> for Text {
    fn from(text: Cow<'_, str>) -> Self {
        Self::Literal(text.into())
    }
}

/// A message selects on it with `[yes]` and `*[no]`.
impl From<bool> for Text {
    fn from(holds: bool) -> Self {
        if holds { "yes" } else { "no" }.into()
    }
}

impl From<i64> for Text {
    fn from(count: i64) -> Self {
        Self::Count(Number::from_f64(count as f64).unwrap_or(Number::MAX))
    }
}

impl From<u32> for Text {
    fn from(count: u32) -> Self {
        i64::from(count).into()
    }
}

impl From<usize> for Text {
    fn from(count: usize) -> Self {
        i64::try_from(count).unwrap_or(i64::MAX).into()
    }
}

impl From<Number> for Text {
    fn from(number: Number) -> Self {
        Self::Amount(Amount { number, unit: None, is_price: false })
    }
}
