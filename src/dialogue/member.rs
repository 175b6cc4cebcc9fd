//! One member's part of a dialogue: a list of steps, so that Back is dropping the last.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::{Shop, Time, UserId};
use crate::catalog::{Answer, Catalog, Fingerprint, ProductId};

/// How far Back reaches. Older steps are merged into one.
const MAX_STEPS: usize = 32;

/// How many messages and commands are remembered, to notice one that is delivered again.
const MAX_EVENTS: usize = 8;

/// Counts a member's changes, so that a button from before the last one is known to be stale. It
/// starts from the time of joining, so that it is not repeated in a later dialogue either.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Turn(pub u64);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Member {
    pub user: UserId,
    pub turn: Turn,
    /// The version of the catalog that their last card was drawn from.
    pub version: u64,
    pub stage: Stage,
    /// The readings of each ambiguous phrase that they have yet to be asked about.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub doubts: Vec<Vec<Answer>>,
    steps: Vec<Step>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    events: Vec<u64>,
    /// What they have done once since their last step, and are not to be offered again.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub spent: Option<Spent>,
}

/// What a member's card was last about.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Stage {
    New,
    Asked(String),
    /// An attribute that they chose to answer, out of turn or again.
    Editing(String),
    /// The musts leave nothing.
    Stuck,
    Done,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Spent {
    Shared,
    Declined,
}

/// What one action changed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Step {
    changes: Vec<Change>,
    /// The leader before it. With that restored, Back brings the same question again.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub leader: Option<Fingerprint>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Change {
    Answer(Answer),
    /// The name of an attribute.
    Remove(String),
    /// The family of a product.
    Reject(Fingerprint),
    /// It holds until the next change.
    Choose(Chosen),
}

/// A product, told apart by its cells from any other rows that share its identity.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Chosen {
    pub identity: Fingerprint,
    pub cells: Fingerprint,
}

impl Chosen {
    pub fn of(catalog: &Catalog, product: ProductId) -> Self {
        let attributes = catalog.attributes().iter().enumerate();
        let mut cells =
            attributes.map(|(id, a)| a.notation(&a.own_wish(catalog.code(product, id))));
        Self {
            identity: catalog.products().get(product).identity(),
            cells: Fingerprint::of(&cells.join("\n")),
        }
    }
}

impl Member {
    pub fn new(user: UserId, shop: &Shop, now: Time) -> Self {
        Self {
            user,
            turn: Turn(now.0),
            version: shop.catalog.version(),
            stage: Stage::New,
            doubts: Vec::new(),
            steps: Vec::new(),
            events: Vec::new(),
            spent: None,
        }
    }

    /// The answers in force, in the order given.
    pub fn answers(&self) -> Vec<&Answer> {
        let mut answers: Vec<&Answer> = Vec::new();
        for change in self.changes() {
            match change {
                Change::Answer(answer) => {
                    answers.retain(|earlier| earlier.attribute != answer.attribute);
                    answers.push(answer);
                }
                Change::Remove(attribute) => {
                    answers.retain(|earlier| earlier.attribute != *attribute)
                }
                Change::Reject(_) | Change::Choose(_) => {}
            }
        }
        answers
    }

    pub fn rejected(&self) -> impl Iterator<Item = Fingerprint> {
        self.changes().filter_map(|change| match change {
            Change::Reject(family) => Some(*family),
            _ => None,
        })
    }

    pub fn chosen(&self) -> Option<Chosen> {
        match self.changes().last() {
            Some(Change::Choose(chosen)) => Some(*chosen),
            _ => None,
        }
    }

    pub fn is_blank(&self) -> bool {
        self.steps.is_empty()
    }

    pub fn is_done(&self) -> bool {
        self.stage == Stage::Done && self.doubts.is_empty()
    }

    /// The attribute that a bare value would answer.
    pub fn asked(&self) -> Option<&str> {
        match &self.stage {
            Stage::Asked(attribute) | Stage::Editing(attribute) => Some(attribute),
            Stage::New | Stage::Stuck | Stage::Done => None,
        }
    }

    pub fn push(&mut self, changes: Vec<Change>, leader: Option<Fingerprint>) {
        self.steps.push(Step { changes, leader });
        if self.steps.len() > MAX_STEPS {
            let recent = self.steps.split_off(2);
            let answers = self.answers().into_iter().cloned().map(Change::Answer);
            let changes = answers.chain(self.rejected().map(Change::Reject)).collect();
            self.steps = [vec![Step { changes, leader: None }], recent].concat();
        }
        self.end_turn();
    }

    pub fn pop(&mut self) -> Option<Step> {
        self.steps.pop().inspect(|_| self.end_turn())
    }

    pub fn clear(&mut self) {
        self.steps.clear();
        self.doubts.clear();
        self.end_turn();
    }

    /// Makes the buttons on their cards so far stale, and ends any editing.
    pub fn end_turn(&mut self) {
        self.turn.0 += 1;
        self.spent = None;
        if let Stage::Editing(_) = self.stage {
            self.stage = Stage::Done;
        }
    }

    /// Remembers an event, and says whether it is new. Ids rise with time.
    pub fn witness(&mut self, event: u64) -> bool {
        let Err(at) = self.events.binary_search(&event) else { return false };
        self.events.insert(at, event);
        self.events.len() <= MAX_EVENTS || self.events.remove(0) != event
    }

    fn changes(&self) -> impl Iterator<Item = &Change> {
        self.steps.iter().flat_map(|step| &step.changes)
    }
}
