//! Some words of a line that make one wish, before it is known which.

use super::evidence::{Evidence, HARMLESS};
use super::knowledge::{Quality, Side};
use super::lexicon::Lexicon;
use super::line::{Line, Span};
use super::vocabulary::{Form, Party, Reply};
use super::wishes::Command;
use crate::catalog::{AttributeId, Leaning};
use crate::language::Quantity;

#[derive(Clone, Debug)]
pub struct Mention<'a> {
    pub span: Span,
    pub operand: Operand<'a>,
    /// The attributes that it is said to be about, each with how well its name was typed.
    pub names: Vec<(AttributeId, Evidence)>,
    /// The topics that a word such as "newer" or "for" points to.
    pub hints: Vec<&'static str>,
    pub comparison: Option<Comparison>,
    /// Whether its amounts or values are the ends of a range, rather than alternatives.
    pub is_range: bool,
    pub stance: Stance,
    pub must: bool,
    /// See [`evidence`](super::evidence).
    pub gain: Evidence,
}

#[derive(Clone, Debug)]
pub enum Operand<'a> {
    /// The mention's `names` are all that it has.
    Name,
    Amounts(Vec<Quantity<'a>>),
    /// A unit that stands apart from its number, as in "10+ hours".
    Unit(&'a str),
    /// For each attribute that has any.
    Values(Vec<Choice>),
    Quality(&'static Quality, Side, Form),
    Words(Words),
    Party(Party),
    /// How old the person is whom the thing is for.
    Age(i32),
    /// How tall they are, in centimetres.
    Height(i32),
    /// An index of the lexicon's needs.
    Need(usize),
    /// The id of a need that only the products' text can meet, and the words for it.
    Situation(&'static str, Span),
    /// A need or a topic of which the catalog says nothing.
    Unanswerable,
    /// Words that are understood, and ask for nothing here.
    Remark,
    Leaning(Leaning),
    Reply(Reply),
    Command(Command),
}

/// The values of one attribute that some words name.
#[derive(Clone, Debug)]
pub struct Choice {
    pub attribute: AttributeId,
    /// Indexes of its names, in rising order, or as typed for the ends of a range.
    pub values: Vec<u32>,
    /// Those whose names have the words among others. What is excluded is excluded in them too.
    pub longer: Vec<u32>,
    pub evidence: Evidence,
    /// Whether the words are only part of each name.
    pub is_part: bool,
    /// Whether the values hold more than the words ask for, as "Sofas & armchairs" does.
    pub is_wider: bool,
    /// Whether the words mostly serve the sentence, and so need bearing out.
    pub is_filler: bool,
}

/// Words to look for in the products' text.
#[derive(Clone, Debug)]
pub struct Words {
    /// Each alternative.
    pub spans: Vec<Span>,
    pub evidence: Evidence,
    pub is_found: bool,
    pub purpose: Purpose,
}

/// Why the shopper says some words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Wish,
    /// They are everyday words, and may say what the thing is for.
    Use,
    Like,
    Describe,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Comparison {
    About,
    Exactly,
    /// The value counts as within it.
    Reaching(Side),
    /// The value does not, where the attribute moves in steps.
    Past(Side),
    /// A "than" that has yet to meet its comparative.
    Than,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stance {
    Wanted,
    Unwanted,
    /// "Too heavy", which with or without a "not" asks for less of it.
    Excessive,
    Indifferent,
    /// It is asked about or owned, and no wish.
    Aside,
}

impl<'a> Mention<'a> {
    pub fn new(span: Span, operand: Operand<'a>, gain: Evidence) -> Self {
        let (names, hints) = (Vec::new(), Vec::new());
        Self {
            span,
            operand,
            names,
            hints,
            comparison: None,
            is_range: false,
            stance: Stance::Wanted,
            must: false,
            gain,
        }
    }

    /// Words, with the evidence of where products have them, if any do.
    pub fn of_words(span: Span, found: Option<Evidence>, purpose: Purpose, gain: Evidence) -> Self {
        let (evidence, is_found) = (found.unwrap_or(HARMLESS), found.is_some());
        let words = Words { spans: vec![span.clone()], evidence, is_found, purpose };
        Self::new(span, Operand::Words(words), gain)
    }

    /// Whether nothing has been said of its operand but whose it is.
    pub fn is_plain(&self) -> bool {
        self.stance == Stance::Wanted && self.comparison.is_none() && !self.must
    }

    /// The side on which it allows values: down, for "at most".
    pub fn limit(&self) -> Option<Side> {
        match self.comparison? {
            Comparison::Reaching(side) | Comparison::Past(side) => Some(side),
            _ => None,
        }
    }

    /// The id of the need that it names.
    pub fn need<'l>(&self, lexicon: &'l Lexicon) -> Option<&'l str> {
        match self.operand {
            Operand::Need(at) => Some(&lexicon.needs[at].id),
            Operand::Situation(id, _) => Some(id),
            _ => None,
        }
    }

    /// Whether it names a trouble, which a negation does not reverse: "no more back pain".
    pub fn is_a_trouble(&self, line: &Line<'_>) -> bool {
        self.need(line.lexicon).is_some() && line.has_a_trouble(&self.span)
    }

    /// How well an attribute is named, or `None` if only others are.
    pub fn naming(&self, id: AttributeId) -> Option<Evidence> {
        let own = self.names.iter().find(|name| name.0 == id).map(|name| name.1);
        own.or(self.names.is_empty().then_some(0.0))
    }
}
