//! Who may manage a server's catalogs, and finding the one that they name.

use std::sync::Arc;

use crate::advisor::catalogs::stored::StoredCatalog;
use crate::advisor::catalogs::{Catalogs, Draft, LoadedCatalog, Offer, slug};
use crate::advisor::{Advisor, Caller, Failure, ServerId};
use crate::language::Text;
use crate::msg;

/// Proof that the caller may manage this server, checked anew for every action.
pub struct Admin<'a> {
    pub(super) advisor: &'a Advisor,
    pub(super) catalogs: &'a Catalogs,
    pub(super) server: ServerId,
    /// The code of the language that they type in.
    pub(super) language: &'static str,
}

/// One of a server's own catalogs.
pub struct OwnCatalog {
    pub name: String,
    pub stored: StoredCatalog,
    pub loaded: Arc<LoadedCatalog>,
}

impl Advisor {
    pub fn admin(&self, caller: Caller) -> Result<Admin<'_>, Failure> {
        let server = caller.server.ok_or_else(|| msg!("refusal-outside-server"))?;
        if !caller.manages_server {
            return Err(msg!("refusal-not-admin").into());
        }
        Ok(Admin {
            advisor: self,
            catalogs: &self.catalogs,
            server,
            language: caller.language.code(),
        })
    }
}

impl Admin<'_> {
    /// The names of the server's own catalogs that hold `typed`.
    pub async fn own_names(&self, typed: &str) -> Result<Vec<String>, Failure> {
        let (stored, typed) = (self.catalogs.stored(self.server).await?, slug(typed));
        Ok(stored.catalogs.into_keys().filter(|name| name.contains(&typed)).collect())
    }

    pub(super) async fn offer(&self) -> Result<Offer<'_>, Failure> {
        self.catalogs.offer(Some(self.server)).await
    }

    /// One of the server's own catalogs, under its proper name.
    pub(super) async fn find(&self, typed: &str) -> Result<(String, StoredCatalog), Failure> {
        let mut stored = self.catalogs.stored(self.server).await?;
        stored
            .catalogs
            .remove_entry(&slug(typed))
            .ok_or_else(|| msg!("refusal-not-own-catalog", name = Text::quoted(typed)).into())
    }

    pub(super) async fn load(&self, typed: &str) -> Result<OwnCatalog, Failure> {
        let (name, stored) = self.find(typed).await?;
        let loaded = self.catalogs.load_stored(self.server, &name, &stored).await?;
        Ok(OwnCatalog { name, stored, loaded })
    }

    /// Saves a change, once the catalog has been seen to work with it.
    pub(super) async fn change(
        &self,
        typed: &str,
        change: impl FnOnce(&mut StoredCatalog) -> Result<(), Failure>,
    ) -> Result<OwnCatalog, Failure> {
        let (name, stored) = self.find(typed).await?;
        let job = async {
            let (_, old) = self.find(typed).await?;
            let mut draft = Draft::of_stored(self.server, &name, old.clone());
            change(&mut draft.catalog)?;
            // Other sheets are another table, which the saved model says nothing of.
            let StoredCatalog { current, adjustments, .. } = &mut draft.catalog;
            if adjustments.sheets() != old.adjustments.sheets() && current.model.is_none() {
                current.saved_model = None;
            }
            let earlier = old.adjustments.edits.clone();
            let revision = self.catalogs.revise(Some(old), draft).await?;
            let idle = &revision.loaded.idle_edits;
            if let Some((_, reason)) = idle.iter().find(|(edit, _)| !earlier.contains(edit)) {
                return Err(msg!("refusal-edit", reason = reason.clone()).into());
            }
            let loaded = Arc::clone(&revision.loaded);
            Ok::<_, Failure>((self.catalogs.install(revision).await?, loaded))
        };
        let bytes = stored.current.table.bytes;
        let (stored, loaded) = self.catalogs.imports.run(self.server, bytes, job).await?;
        Ok(OwnCatalog { name, stored, loaded })
    }
}
