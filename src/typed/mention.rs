//! What a line says about one attribute, before it is known which.

use std::ops::Range;

use super::amount::{Amount, Heads};
use super::lexicon::Named;
use super::role::{Comparison, Role, Side};
use super::terms::Operand;
use crate::language::Number;

/// Values, amounts or only a name, with what was said about them.
#[derive(Clone, Debug, Default)]
pub struct Mention {
    pub span: Range<usize>,
    pub names: Vec<Named>,
    pub operands: Vec<Operand>,
    /// What stands before each operand but the first.
    pub joints: Vec<Joint>,
    pub comparison: Option<Comparison>,
    pub stance: Stance,
    pub must: bool,
    /// Whether an unknown word stands near enough to give it another sense.
    pub is_crowded: bool,
    /// Whether it only says how things are: "I'm on the train".
    pub is_told: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Joint {
    /// Nothing: "Intel i7" narrows, and "Dell HP" lists.
    Space,
    Comma,
    Or,
    Range,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Stance {
    #[default]
    Wanted,
    Unwanted,
    /// Words that were not understood could mean either.
    Unsure,
    Indifferent,
    /// Not safe to read as a wish at all.
    Void,
}

/// A line is a row of these.
pub enum Piece {
    Mention(Mention),
    Word(Loose),
}

/// A word outside any mention.
pub struct Loose {
    pub role: Role,
    pub span: Range<usize>,
}

impl Mention {
    pub fn amounts(&self) -> impl Iterator<Item = &Amount> {
        self.operands.iter().filter_map(|operand| operand.amount.as_ref())
    }

    pub fn has_amount(&self) -> bool {
        self.amounts().next().is_some()
    }

    pub fn is_limit(&self) -> bool {
        matches!(self.comparison, Some(Comparison::Reaching(_) | Comparison::Past(_)))
    }

    /// Whether it is numbers and nothing else.
    pub fn is_unitless(&self) -> bool {
        let is_bare =
            |operand: &Operand| operand.amount.as_ref().is_some_and(|a| a.units.is_empty());
        !self.operands.is_empty() && self.operands.iter().all(is_bare)
    }

    /// Whether it has no unit, name or wording to say what it counts.
    pub fn is_bare_number(&self) -> bool {
        self.is_unitless() && self.names.is_empty() && self.amounts().all(|a| a.heads != Heads::Yes)
    }

    /// Whether it has not even a "k" to make it more than a number.
    pub fn is_plain_number(&self) -> bool {
        self.is_unitless() && self.amounts().all(|amount| amount.factor == 1)
    }

    /// Whether it looks more like a model number, such as 3060, than like a sum.
    pub fn is_model_number(&self) -> bool {
        let mut numbers = self.amounts().filter_map(|amount| amount.digits.certain());
        let is_odd = |number: Number| {
            number > 1000.into() && number.scaled(1, 100).is_some_and(|n| !n.is_whole())
        };
        let is_cap = matches!(
            self.comparison,
            Some(
                Comparison::About
                    | Comparison::Reaching(Side::Below)
                    | Comparison::Past(Side::Below)
            )
        );
        self.is_plain_number() && !is_cap && numbers.all(is_odd)
    }

    /// Marks a wished-for value as perhaps unwanted. Amounts are hardly ever negated from afar.
    pub fn cast_doubt(&mut self) {
        if self.stance == Stance::Wanted && !self.has_amount() {
            self.stance = Stance::Unsure;
        }
    }

    /// Takes the unit of an amount that is turned down in its favour: "not 17 inch, 15".
    pub fn borrow_unit(&mut self, other: &Self) {
        let is_turned_down = matches!(other.stance, Stance::Unwanted | Stance::Indifferent)
            && other.comparison.is_none();
        if is_turned_down
            && self.is_bare_number()
            && let [Operand { amount: Some(own), .. }] = &mut *self.operands
            && let Some(other) = other.amounts().find(|other| own.is_near(other))
        {
            own.units.clone_from(&other.units);
        }
    }

    pub fn cover(&mut self, span: &Range<usize>) {
        self.span = self.span.start.min(span.start)..self.span.end.max(span.end);
    }
}
