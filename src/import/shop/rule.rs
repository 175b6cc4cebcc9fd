//! The small language in which a shop system's file speaks of a row's cells.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::sync::OnceLock;

use regex::Regex;
use serde::Deserialize;

/// A column, as in "price" or "parent.price".
#[derive(Debug, Deserialize, PartialEq, Eq, PartialOrd, Ord)]
#[serde(from = "String")]
pub struct Reference {
    pub column: String,
    pub of_parent: bool,
}

/// Alternatives. A row meets one if its cells pass all the tests.
pub type Rule = Vec<BTreeMap<Reference, Test>>;

#[derive(Debug, Deserialize)]
#[serde(untagged)]
pub enum Test {
    Is(State),
    OneOf(Vec<String>),
    Not { not: Box<Test> },
}

#[derive(Debug, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum State {
    Yes,
    No,
    Filled,
    /// In a column that exists.
    Blank,
    NoneLeft,
    Past,
}

/// A text with columns in braces, such as "/products/{handle}".
#[derive(Debug, Deserialize)]
#[serde(from = "String")]
pub struct Template {
    start: String,
    /// Each column, and the text after it.
    pub parts: Vec<(Reference, String)>,
}

/// A regular expression, which is compiled only if its system is met.
#[derive(Debug, Deserialize)]
#[serde(from = "String")]
pub struct Pattern(String, OnceLock<Regex>);

/// Patterns and their replacements, which apply in turn.
#[derive(Debug, Deserialize)]
pub struct Rewrite(pub Vec<(Pattern, String)>);

impl From<String> for Reference {
    fn from(written: String) -> Self {
        let column = written.strip_prefix("parent.");
        Self { of_parent: column.is_some(), column: column.unwrap_or(&written).into() }
    }
}

impl From<String> for Template {
    fn from(written: String) -> Self {
        let mut pieces = written.split(['{', '}']).map(str::to_owned);
        let start = pieces.next().unwrap_or_default();
        let parts = std::iter::from_fn(|| Some((pieces.next()?.into(), pieces.next()?)));
        Self { start, parts: parts.collect() }
    }
}

impl Template {
    /// `None` unless all its cells are filled.
    pub fn fill<'a>(&self, cell: impl Fn(&Reference) -> &'a str) -> Option<String> {
        self.parts.iter().try_fold(self.start.clone(), |text, (column, after)| {
            Some(text + Some(cell(column)).filter(|cell| !cell.is_empty())? + after)
        })
    }
}

impl From<String> for Pattern {
    fn from(written: String) -> Self {
        Self(written, OnceLock::new())
    }
}

impl Pattern {
    pub fn regex(&self) -> &Regex {
        self.1.get_or_init(|| Regex::new(&self.0).expect("a test compiles every pattern"))
    }
}

impl Rewrite {
    pub fn apply<'a>(&self, cell: &'a str) -> Cow<'a, str> {
        self.0.iter().fold(cell.into(), |cell, (pattern, replacement)| {
            match pattern.regex().replace_all(&cell, replacement) {
                Cow::Owned(changed) => changed.into(),
                Cow::Borrowed(_) => cell,
            }
        })
    }
}
