//! What members with Manage Server can do with their server's catalogs.

mod adjust;
mod cards;
mod chart;
mod manage;
mod stats;
mod upload;

use serde::{Deserialize, Serialize};

pub use upload::Upload;

use super::server_catalogs::{Listing, ServerCatalogs, slug};
use super::{Advisor, Caller, Failure, Response, ServerId, keys};
use crate::advisor::wording;
use crate::catalog::{Fingerprint, Prefer};

/// Proof that the caller may manage this server, checked anew for every action.
pub struct Admin<'a> {
    advisor: &'a Advisor,
    server: ServerId,
}

/// A control on an admin's card. Columns go by the fingerprint of their name.
///
/// Encoded by position: add variants at the end only.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum AdminAction {
    Overview,
    Column(Fingerprint),
    Tweak(Fingerprint, Setting),
    OpenBox(Fingerprint, Wording),
    Reword(Fingerprint, Wording, String),
    ConfirmRemoval,
    /// Lists the columns from this one on.
    Page(usize),
    OpenAddressBox,
    /// The shop's web address.
    SetAddress(String),
    /// Goes back from an uploaded model to an inferred one.
    DropModel,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Setting {
    Asked(bool),
    Weight(u32),
    Prefer(Prefer),
    Must(bool),
    /// As the file or the model had it.
    Reset,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Wording {
    Question,
    Label,
    Unit,
}

impl Advisor {
    pub fn admin(&self, caller: Caller) -> Result<Admin<'_>, Failure> {
        match caller.server {
            Some(server) if caller.manages_server => Ok(Admin { advisor: self, server }),
            Some(_) => {
                Err(Failure::refused("Only members with the Manage Server permission can do that."))
            }
            None => Err(Failure::refused("Catalogs belong to a server. Use /catalog there.")),
        }
    }
}

impl Admin<'_> {
    /// The names of the server's own catalogs that hold `typed`.
    pub async fn own_names(&self, typed: &str) -> Result<Vec<String>, Failure> {
        let typed = slug(typed);
        Ok(self.own().await?.catalogs.into_keys().filter(|name| name.contains(&typed)).collect())
    }

    pub(super) async fn press(
        &self,
        catalog: Fingerprint,
        action: AdminAction,
    ) -> Result<Response, Failure> {
        let name = self.advisor.offer(Some(self.server)).await?.find(catalog)?;
        match action {
            AdminAction::Overview => self.overview(&name, 0).await,
            AdminAction::Page(first) => self.overview(&name, first).await,
            AdminAction::Column(column) => self.column(&name, column).await,
            AdminAction::Tweak(column, setting) => self.tweak(&name, column, setting).await,
            AdminAction::OpenBox(column, wording) => self.open_box(&name, column, wording).await,
            AdminAction::Reword(column, wording, text) => {
                self.reword(&name, column, wording, &text).await
            }
            AdminAction::OpenAddressBox => Ok(cards::address_box(&name).into()),
            AdminAction::SetAddress(typed) => self.set_address(&name, &typed).await,
            AdminAction::DropModel => self.drop_model(&name).await,
            AdminAction::ConfirmRemoval => self.confirm_removal(&name).await,
        }
    }

    async fn own(&self) -> Result<ServerCatalogs, Failure> {
        Ok(self.advisor.offer(Some(self.server)).await?.own)
    }

    /// One of the server's own catalogs, under its proper name.
    async fn listing(&self, typed: &str) -> Result<(String, Listing), Failure> {
        self.own().await?.catalogs.remove_entry(&slug(typed)).ok_or_else(|| {
            let name = wording::quoted(typed);
            Failure::refused(format!("This server has no catalog of its own called {name}. /catalog list shows what it has."))
        })
    }

    async fn change(&self, change: impl Fn(&mut ServerCatalogs)) -> Result<(), Failure> {
        let change = |record: &mut Option<ServerCatalogs>| change(record.get_or_insert_default());
        self.advisor.records.change(&keys::server_catalogs(self.server), change).await
    }

    async fn update<R>(
        &self,
        change: impl Fn(&mut ServerCatalogs) -> Result<R, Failure>,
    ) -> Result<R, Failure> {
        let change = |record: &mut Option<ServerCatalogs>| change(record.get_or_insert_default());
        self.advisor.records.update(&keys::server_catalogs(self.server), change).await
    }
}

/// Puts `new` in the place of `old`, unless another admin has changed the catalog since it was read.
fn replace(
    own: &mut ServerCatalogs,
    name: &str,
    old: Option<&Listing>,
    new: &Listing,
) -> Result<(), Failure> {
    if own.catalogs.get(name) != old {
        return Err(Failure::refused(
            "Somebody changed this catalog just now, so I did not. Please try again.",
        ));
    }
    own.catalogs.insert(name.into(), new.clone());
    Ok(())
}
