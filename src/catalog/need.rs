//! A purpose that stands for several wishes, such as "gaming", and wishes without a number.

use serde::de::value::{Error as ValueError, StrDeserializer};
use serde::{Deserialize, Serialize};
use thiserror::Error;

use super::{Answer, Attribute, AttributeId, Kind, NeedModel};
use crate::language::Text;

/// A purpose, and the wishes that it stands for in one catalog.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Need {
    /// The same in every release and language. For a model's own need, its name.
    pub id: String,
    pub label: Text,
    pub answers: Vec<Answer>,
    pub vague: Vec<Vague>,
    /// Whether it is among the answers to "What is it for?". Any need can be typed.
    pub is_offered: bool,
}

/// A wish without a number, such as "light", on an attribute that [takes one](Vague::suits).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Vague {
    pub attribute: AttributeId,
    pub degree: Degree,
}

/// Where among an attribute's values a vague wish lies. High is the greater number or later step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Degree {
    Least,
    Low,
    NotHigh,
    Middle,
    NotLow,
    High,
    Most,
}

/// Why a model's need does not suit its catalog.
#[derive(Debug, Error, PartialEq, Eq)]
#[error("need \"{need}\": {problem}")]
pub struct NeedError {
    pub need: String,
    pub problem: String,
}

impl NeedModel {
    /// The need with the wishes that suit these attributes, and what is wrong with the others. A
    /// later table may lack a value that the need names.
    pub fn resolve(&self, attributes: &[Attribute]) -> (Need, Vec<NeedError>) {
        let (mut need, mut problems) = (Need::new(&self.name, Text::short(&self.name)), Vec::new());
        if self.wishes.is_empty() {
            problems.push("it has no `wishes`".into());
        }
        for (name, notation) in &self.wishes {
            let Some(id) = attributes.iter().position(|a| a.name().eq_ignore_ascii_case(name))
            else {
                problems.push(format!("no attribute is called \"{name}\""));
                continue;
            };
            let attribute = &attributes[id];
            match (attribute.parse_wish(notation), Degree::named(notation)) {
                (Ok(wish), _) => need.answers.push(Answer {
                    attribute: attribute.name().into(),
                    wish,
                    must: false,
                }),
                (_, Some(degree)) if Vague::suits(attribute) => {
                    need.vague.push(Vague { attribute: id, degree })
                }
                (Err(error), _) => problems.push(format!("{name}: {error}")),
            }
        }
        let error = |problem| NeedError { need: self.name.clone(), problem };
        (need, problems.into_iter().map(error).collect())
    }
}

impl Need {
    /// One without wishes.
    pub fn new(id: &str, label: Text) -> Self {
        Self { id: id.into(), label, answers: Vec::new(), vague: Vec::new(), is_offered: true }
    }

    pub fn is_empty(&self) -> bool {
        self.answers.is_empty() && self.vague.is_empty()
    }
}

impl Vague {
    /// Whether the attribute's values have an order. Chips have one by what they cost.
    pub fn suits(attribute: &Attribute) -> bool {
        let is_chip =
            attribute.topic().is_some_and(|topic| matches!(&*topic.id, "processor" | "graphics"));
        match attribute.kind() {
            Kind::Number | Kind::Span | Kind::Ordered => true,
            kind => kind == Kind::Category && is_chip,
        }
    }
}

impl Degree {
    /// Whether it goes further than one that only rules out the other extreme.
    pub fn exceeds(self, other: Self) -> bool {
        other == Self::NotHigh && self < other || other == Self::NotLow && self > other
    }

    /// As data files write it: "not-high".
    pub fn named(name: &str) -> Option<Self> {
        Self::deserialize(StrDeserializer::<ValueError>::new(name)).ok()
    }
}
