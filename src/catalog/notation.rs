//! The notation that scripts use for a wish: `16`, `<=800`, `13..15`, `Dell|HP`, `!Apple`, `any`.

use itertools::Itertools;
use thiserror::Error;

use super::{Attribute, Bounds, Kind, Prefer, Wish};
use crate::language::{Digits, Number, text};

/// What a category's empty cell is called.
pub const NONE_LISTED: &str = "none listed";

/// Why an answer is not a wish on its attribute.
#[derive(Debug, Error, PartialEq, Eq)]
pub enum NotationError {
    #[error("\"{0}\" is not a number; write 16, <=800, >=16, 13..15 or any")]
    NotANumber(String),
    #[error("no value is called \"{name}\"; there are {known}")]
    UnknownValue { name: String, known: String },
    #[error("the range \"{0}\" runs backwards")]
    Backwards(String),
}

impl Attribute {
    pub fn parse_wish(&self, notation: &str) -> Result<Wish, NotationError> {
        let notation = text::clean(notation);
        if notation == "any"
            || (notation.eq_ignore_ascii_case("any") && self.name_index("any").is_none())
        {
            return Ok(Wish::Any);
        }
        let wish = match self.kind() {
            Kind::Number | Kind::Span => Wish::Between(self.parse_bounds(&notation, parse_number)?),
            Kind::Ordered => {
                Wish::Grades(self.parse_bounds(&notation, |name| self.parse_name(name))?)
            }
            Kind::Cycle | Kind::Category | Kind::Tags => self.parse_set(&notation)?,
        };
        match self.demand(&wish, false) {
            Some(_) => Ok(wish),
            None => Err(NotationError::Backwards(notation.into())),
        }
    }

    /// The notation that [`parse_wish`](Self::parse_wish) reads back as `wish`.
    pub fn notation(&self, wish: &Wish) -> String {
        let set = |names: &[String]| names.iter().map(|name| escape(name)).join("|");
        match wish {
            Wish::Any => "any".into(),
            Wish::Between(bounds) => self.write_bounds(bounds),
            Wish::Grades(bounds) => self.write_bounds(bounds),
            Wish::OneOf(names) => set(names),
            Wish::NoneOf(names) => format!("!{}", set(names)),
        }
    }

    fn parse_bounds<T: Clone>(
        &self,
        notation: &str,
        value: impl Fn(&str) -> Result<T, NotationError>,
    ) -> Result<Bounds<T>, NotationError> {
        // The whole text comes first, since a step may be called "<=5 years".
        value(notation).map(|bare| Bounds::bare(bare, self.prefer())).or_else(|error| {
            if let Some(hi) = notation.strip_prefix("<=") {
                Ok(Bounds::at_most(value(hi.trim())?))
            } else if let Some(lo) = notation.strip_prefix(">=") {
                Ok(Bounds::at_least(value(lo.trim())?))
            } else {
                let (lo, hi) = notation.split_once("..").ok_or(error)?;
                Ok(Bounds::between(value(lo.trim())?, value(hi.trim())?))
            }
        })
    }

    fn write_bounds<T: PartialEq + std::fmt::Display>(&self, bounds: &Bounds<T>) -> String {
        match (&bounds.lo, &bounds.hi) {
            (Some(lo), Some(hi)) if lo == hi && self.prefer() == Prefer::Near => lo.to_string(),
            (Some(lo), Some(hi)) => format!("{lo}..{hi}"),
            (Some(lo), None) => format!(">={lo}"),
            (None, Some(hi)) => format!("<={hi}"),
            (None, None) => "any".into(),
        }
    }

    fn parse_set(&self, notation: &str) -> Result<Wish, NotationError> {
        if let Ok(name) = self.parse_name(notation) {
            return Ok(Wish::OneOf(vec![name]));
        }
        let negated = notation.strip_prefix('!');
        let names = split_escaped(negated.unwrap_or(notation));
        let names: Vec<_> = names.iter().map(|name| self.parse_name(name.trim())).try_collect()?;
        let names = names.into_iter().unique().collect();
        Ok(if negated.is_some() { Wish::NoneOf(names) } else { Wish::OneOf(names) })
    }

    /// The catalog's own spelling of a name.
    fn parse_name(&self, name: &str) -> Result<String, NotationError> {
        let unlisted = || self.name_index("").filter(|_| name.eq_ignore_ascii_case(NONE_LISTED));
        let index = self.name_index(name).or_else(unlisted).ok_or_else(|| {
            let known = self.names().iter().take(30).map(|name| escape(name)).join(", ");
            NotationError::UnknownValue {
                name: text::clip(name, 60).into(),
                known: text::clip(&known, 200).into(),
            }
        })?;
        Ok(self.names()[index as usize].clone())
    }
}

fn parse_number(text: &str) -> Result<Number, NotationError> {
    let number = Digits::read(text).and_then(|digits| digits.with_point);
    number.ok_or_else(|| NotationError::NotANumber(text::clip(text, 60).into()))
}

/// Puts a backslash before whatever in a name would be read as notation.
fn escape(name: &str) -> String {
    match name.replace('\\', r"\\").replace('|', r"\|") {
        name if name.is_empty() => NONE_LISTED.into(),
        name if name == "any" || name.starts_with('!') => format!(r"\{name}"),
        name => name,
    }
}

fn split_escaped(text: &str) -> Vec<String> {
    let (mut names, mut name) = (Vec::new(), String::new());
    let mut chars = text.chars();
    while let Some(c) = chars.next() {
        match c {
            '\\' => name.extend(chars.next()),
            '|' => names.push(std::mem::take(&mut name)),
            c => name.push(c),
        }
    }
    names.push(name);
    names
}
