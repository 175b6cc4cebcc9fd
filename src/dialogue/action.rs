//! What a member can do.
//!
//! Buttons carry these, encoded by the position of each variant, and must outlive an upgrade: add
//! variants at the end only.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::{Turn, UserId};
use crate::catalog::{AttributeId, Catalog, Fingerprint, Leaning, ProductId};
use crate::language::Number;

/// An action, with what is needed to tell whether it still applies.
#[derive(Clone, Debug)]
pub struct Input {
    pub user: UserId,
    pub action: Action,
    /// The turn of the private card that it came from. Attributes are given by index, which is
    /// safe because a change to a catalog's attributes ends the turn.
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
    /// On buttons of release 0.1.0, which named a product by its row. It only redraws the card.
    AdmitRow(ProductId),
    Cheaper,
    Improve(AttributeId),
    NotThisOne,
    /// Like [`AdmitRow`](Self::AdmitRow).
    ChooseRow(ProductId),
    Share,
    /// Comes back to the dialogue, with any wishes typed. Those start a finished one afresh.
    Enter(Option<String>),
    Group(GroupAction),
    /// Widens a lone shopper's musts to let a product in.
    Admit(Chosen),
    Choose(Chosen),
    Lean(Leaning),
    /// The attributes that were ticked on the checklist.
    Care(Vec<AttributeId>),
    /// Takes the need whose id has this fingerprint.
    Need(Fingerprint),
    /// Drops the member's word wish with this index.
    DropWord(usize),
    /// Undoes a limit to named products.
    ConsiderAll,
    Better,
    SpendMore,
    /// Widens a must on a number by this many percent, or else gives the must up.
    GiveWay(AttributeId, Option<u8>),
}

/// A product, told apart by its cells from any other rows that share its identity.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Chosen {
    pub identity: Fingerprint,
    pub cells: Fingerprint,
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
    Product(Chosen),
}

/// What typed text is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Field {
    Wishes,
    ProductName,
    /// The host's word on what holds for the whole group.
    GroupWishes,
    /// The only products that the host wants considered.
    GroupProducts,
    /// Why a member vetoes the pick of the announcement with this number.
    VetoReason(u32),
}

/// An answer from a button or a menu.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Choice {
    Any,
    Amount(Number),
    /// The fingerprints of some of the attribute's names.
    Names(Vec<Fingerprint>),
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
    /// A veto, with the attribute that is its reason.
    VetoFor(u32, AttributeId, Objection),
    /// Votes, in the vote with this number, for the candidate with this index.
    Vote(u32, usize),
}

/// What is wrong with a product's value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Objection {
    TooHigh,
    TooLow,
    /// The name with this index among those that it has.
    Name(usize),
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
    /// Asks how long a vote should last.
    OfferVote,
    /// Calls a vote of this many minutes.
    CallVote(u16),
    ToggleGift,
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

    /// Whether it means the product that the card showed, without naming it.
    pub(super) fn is_about_the_best(&self) -> bool {
        matches!(self, Self::Cheaper | Self::Improve(_) | Self::NotThisOne | Self::Share)
    }

    /// Adds another entry that was selected in the same menu.
    pub fn merge(&mut self, other: Self) {
        match (self, other) {
            (Self::Answer(_, Choice::Names(names)), Self::Answer(_, Choice::Names(more))) => {
                names.extend(more)
            }
            (Self::Care(ids), Self::Care(more)) => ids.extend(more),
            _ => {}
        }
    }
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

    /// The very row or, if its cells have changed, another with its identity.
    pub fn find(self, catalog: &Catalog) -> Option<ProductId> {
        let rows = || catalog.products().with_identity(self.identity);
        rows().find(|&row| Self::of(catalog, row) == self).or_else(|| rows().next())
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
