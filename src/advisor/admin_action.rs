//! The controls on an admin's cards.
//!
//! Buttons carry these, encoded by the position of each variant: add variants at the end only.

use serde::{Deserialize, Serialize};

use crate::catalog::{Fingerprint, Prefer};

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
