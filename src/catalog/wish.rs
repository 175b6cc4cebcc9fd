//! What a shopper asks for, by value, so that it outlives a replaced catalog.

use serde::{Deserialize, Serialize};

use super::Prefer;
use crate::language::Number;

/// What one member said about one attribute.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Answer {
    /// The attribute's name.
    pub attribute: String,
    pub wish: Wish,
    /// Whether the shopper made it a must. [`Attribute::is_must`](super::Attribute::is_must)
    /// also knows the wishes that are musts by their nature.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub must: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Wish {
    /// No preference.
    Any,
    /// For a `number` or a `span`.
    Between(Bounds<Number>),
    /// For an `ordered` attribute.
    Grades(Bounds<String>),
    /// For a `cycle`, a `category` or `tags`. The empty name is a category's empty cell.
    OneOf(Vec<String>),
    NoneOf(Vec<String>),
}

/// A range that includes its ends, and may be open on either side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Bounds<T> {
    pub lo: Option<T>,
    pub hi: Option<T>,
}

impl Answer {
    /// No preference on an attribute.
    pub fn any(attribute: &str) -> Self {
        Self { attribute: attribute.into(), wish: Wish::Any, must: false }
    }
}

impl<T: Clone> Bounds<T> {
    pub const OPEN: Self = Self { lo: None, hi: None };

    pub fn at_least(lo: T) -> Self {
        Self { lo: Some(lo), hi: None }
    }

    pub fn at_most(hi: T) -> Self {
        Self { lo: None, hi: Some(hi) }
    }

    pub fn between(lo: T, hi: T) -> Self {
        Self { lo: Some(lo), hi: Some(hi) }
    }

    /// What a value means when it is given without a comparison.
    pub fn bare(value: T, prefer: Prefer) -> Self {
        match prefer {
            Prefer::Near => Self::between(value.clone(), value),
            Prefer::Less => Self::at_most(value),
            Prefer::More => Self::at_least(value),
        }
    }

    pub fn is_open(&self) -> bool {
        self.lo.is_none() && self.hi.is_none()
    }

    /// Both ends converted, unless one of them cannot be.
    pub fn try_map<U>(&self, mut convert: impl FnMut(&T) -> Option<U>) -> Option<Bounds<U>> {
        let mut end = |end: &Option<T>| end.as_ref().map_or(Some(None), |v| convert(v).map(Some));
        Some(Bounds { lo: end(&self.lo)?, hi: end(&self.hi)? })
    }

    /// These bounds, stretched until they touch the span from `lo` to `hi`.
    pub(super) fn reaching<K: Ord>(&self, lo: T, hi: T, key: impl Fn(&T) -> K) -> Self {
        Self {
            lo: self.lo.clone().map(|least| std::cmp::min_by_key(least, hi, &key)),
            hi: self.hi.clone().map(|most| std::cmp::max_by_key(most, lo, &key)),
        }
    }

    /// The ends that go with the direction, and the end that goes against it.
    pub(super) fn split(self, prefer: Prefer) -> (Self, Self) {
        let (lo, hi) =
            (Self { lo: self.lo.clone(), hi: None }, Self { lo: None, hi: self.hi.clone() });
        match prefer {
            Prefer::Near => (self, Self::OPEN),
            Prefer::Less => (hi, lo),
            Prefer::More => (lo, hi),
        }
    }
}
