//! What a member can do.
//!
//! Buttons carry these, encoded by the position of each variant, and must outlive an upgrade: add
//! variants at the end only.

use serde::{Deserialize, Serialize};

use super::{Turn, UserId};
use crate::catalog::{AttributeId, ProductId};
use crate::language::Number;

/// An action, with what is needed to tell whether it still applies.
#[derive(Clone, Debug)]
pub struct Input {
    pub user: UserId,
    pub action: Action,
    /// The turn of the private card that it came from. Attributes, values and products are given
    /// by index, which is safe because a changed catalog ends the turn.
    pub turn: Option<Turn>,
    /// The id of the message or command that it came from, which may be delivered twice.
    pub event: Option<u64>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Action {
    /// Changes nothing.
    Show(View),
    /// Asks for a box to type in.
    Open(Field),
    Type(Field, String),
    Answer(AttributeId, Choice),
    /// Takes one reading of an ambiguous phrase, or none.
    Resolve(Option<usize>),
    Back,
    StartOver,
    /// "That's all I care about".
    Enough,
    /// Puts a question again.
    Edit(AttributeId),
    Remove(AttributeId),
    SetMust(AttributeId, bool),
    /// Widens the member's musts to let a product in.
    Admit(ProductId),
    Cheaper,
    Improve(AttributeId),
    NotThisOne,
    Choose(ProductId),
    Share,
    /// Comes back to the dialogue, or starts afresh if it is finished. With any wishes typed.
    Enter(Option<String>),
    Group(GroupAction),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum View {
    /// The question, the pick, or whatever else comes next.
    Main,
    /// The same, with a later page of a long menu.
    Page(usize),
    Why,
    Answers,
    Improvements,
    Comparison,
}

/// What typed text is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Field {
    Wishes,
    ProductName,
    /// The host's word on what holds for the whole group.
    GroupWishes,
}

/// An answer from a button or a menu.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Choice {
    Any,
    Amount(Number),
    /// Indexes of the attribute's names.
    Names(Vec<u32>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum GroupAction {
    /// Takes a seat, or returns to it.
    Join,
    Leave,
    /// Turns down a request to widen a must.
    Decline,
    /// Rejects the pick of the announcement with this number.
    Veto(u32),
    /// Posts the public card or the announcement that Discord lost or refused.
    Repost,
    Host(HostAction),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum HostAction {
    Options,
    OpenJoining,
    CloseJoining,
    ClearWishes,
    Remind,
    Finish,
    Reopen,
    Cancel,
}

impl Action {
    /// Whether it concerns the group as a whole, and so holds whatever the member did since.
    pub(super) fn outlives_turn(&self) -> bool {
        match self {
            Self::Group(GroupAction::Leave | GroupAction::Decline) => false,
            Self::Group(_) => true,
            _ => false,
        }
    }

    /// Adds another entry that was selected in the same menu.
    pub fn merge(&mut self, other: Self) {
        if let (Self::Answer(_, Choice::Names(names)), Self::Answer(_, Choice::Names(more))) =
            (self, other)
        {
            names.extend(more);
        }
    }
}

impl From<GroupAction> for Action {
    fn from(action: GroupAction) -> Self {
        Self::Group(action)
    }
}

impl From<HostAction> for Action {
    fn from(action: HostAction) -> Self {
        Self::Group(GroupAction::Host(action))
    }
}

impl From<View> for Action {
    fn from(view: View) -> Self {
        Self::Show(view)
    }
}
