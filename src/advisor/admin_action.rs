//! The controls on an admin's cards.
//!
//! Buttons carry these, encoded by the position of each variant: add variants at the end only.

use serde::{Deserialize, Serialize};

use crate::catalog::{Fingerprint, Prefer};
use crate::import::Role;

/// Columns go by the fingerprint of their name, and versions of a catalog by their id.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum AdminAction {
    Overview,
    Column(Fingerprint),
    Change(Fingerprint, ColumnChange),
    OpenBox(Fingerprint, ColumnText),
    Reword(Fingerprint, ColumnText, String),
    ConfirmRemoval,
    /// Lists the columns from this one on.
    Page(usize),
    OpenAddressBox,
    /// The shop's web address.
    SetAddress(String),
    /// Goes back from an uploaded model to an inferred one.
    DropModel,
    /// Puts the proposed or the previous version on offer.
    Install(Fingerprint),
    /// Turns down the proposed version.
    Discard(Fingerprint),
    /// Takes only the prices and stock from it.
    Merge(Fingerprint),
    OpenLinkBox(LinkText),
    SetLinkText(LinkText, String),
    /// With its menu from this option on.
    Show(Page, usize),
    /// Does what the page's entries with these keys do.
    Choose(Page, Vec<Fingerprint>),
    OpenPageBox(Page),
    Type(Page, String),
}

/// A card of `/catalog adjust`. Columns and values go by the fingerprints of their names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Page {
    Overview,
    Column(Fingerprint),
    Role(Role),
    Sheets,
    /// The columns that are no attributes.
    OtherColumns,
    /// The kind that makes one of those an attribute.
    NewKind(Fingerprint),
    Kind(Fingerprint),
    Values(Fingerprint),
    Value(Fingerprint, Fingerprint),
    Merit,
    Signal(Fingerprint),
    Boosts,
    Needs,
    Changes,
    /// Asks before undoing every change.
    Reset,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ColumnChange {
    Asked(bool),
    Weight(u32),
    Prefer(Prefer),
    Must(bool),
    /// As the file or the model had it.
    Reset,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ColumnText {
    Question,
    Label,
    Unit,
}

/// What an owner adds to the way to a product.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum LinkText {
    DiscountCode,
    Tags,
}

impl Page {
    /// Where "Back" leads.
    pub fn parent(self) -> Self {
        match self {
            Self::NewKind(_) => Self::OtherColumns,
            Self::Kind(column) | Self::Values(column) => Self::Column(column),
            Self::Value(column, _) => Self::Values(column),
            Self::Signal(_) => Self::Merit,
            Self::Reset => Self::Changes,
            _ => Self::Overview,
        }
    }

    /// The page that best shows what a change on this one has done.
    pub fn after_edit(self) -> Self {
        match self {
            Self::NewKind(column) => Self::Column(column),
            Self::Role(_) | Self::Sheets | Self::Reset => Self::Overview,
            Self::Kind(_) | Self::Value(..) | Self::Signal(_) => self.parent(),
            page => page,
        }
    }
}
