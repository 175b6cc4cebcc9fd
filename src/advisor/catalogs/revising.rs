//! Changing a server's catalog. Nothing is stored until the new one has been read whole.

use std::sync::Arc;

use super::cache::CacheKey;
use super::changes::Changes;
use super::draft::Draft;
use super::loaded::LoadedCatalog;
use super::loading::Catalogs;
use super::stored::{Proposal, StoredCatalog};
use crate::advisor::{Failure, ServerId};
use crate::msg;

/// A change that has been seen to work.
pub struct Revision {
    server: ServerId,
    old: Option<StoredCatalog>,
    pub draft: Draft,
    pub loaded: Arc<LoadedCatalog>,
    /// `None` where there is no other version to compare it with.
    pub changes: Option<Changes>,
}

impl Catalogs {
    /// Reads a draft that is to take the place of `old`. Call it as a job of `imports`.
    pub async fn revise(
        &self,
        old: Option<StoredCatalog>,
        draft: Draft,
    ) -> Result<Revision, Failure> {
        let server = draft.files.server;
        let before = match &old {
            Some(old) if old.current.id() != draft.catalog.current.id() => {
                match self.load_stored(server, &draft.name, old).await {
                    // A catalog that cannot be read any more must still be replaceable.
                    Err(Failure::Refused(_)) => None,
                    outcome => Some(outcome?),
                }
            }
            _ => None,
        };
        let (draft, loaded) = draft.read(self.records.store(), before.clone()).await?;
        self.cache.check_fits(&loaded)?;
        let changes = before.map(|before| {
            tokio::task::block_in_place(|| {
                Changes::between(&before.shop.catalog, &loaded.shop.catalog)
            })
        });
        Ok(Revision { server, old, draft, loaded: Arc::new(loaded), changes })
    }

    /// Puts a revision on offer.
    pub async fn install(&self, revision: Revision) -> Result<StoredCatalog, Failure> {
        let Revision { server, old, draft, loaded, .. } = revision;
        let catalog = draft.catalog.clone();
        self.store(server, old.as_ref(), draft).await?;
        if let Some(old) = old {
            self.unload(server, &old).await;
        }
        self.cache.insert(CacheKey::of(server, &catalog), loaded).await;
        Ok(catalog)
    }

    /// Keeps a revision's version for an admin to confirm, and leaves the catalog as it is.
    pub async fn propose(&self, revision: Revision) -> Result<(), Failure> {
        let Revision { server, old, mut draft, .. } = revision;
        if let Some(old) = &old {
            let StoredCatalog { current: version, adjustments, .. } = draft.catalog;
            let shop = adjustments.shop.filter(|shop| old.adjustments.shop.as_ref() != Some(shop));
            draft.catalog =
                StoredCatalog { proposed: Some(Proposal { version, shop }), ..old.clone() };
        }
        self.store(server, old.as_ref(), draft).await
    }

    async fn store(
        &self,
        server: ServerId,
        old: Option<&StoredCatalog>,
        Draft { name, catalog, files }: Draft,
    ) -> Result<(), Failure> {
        files.save(self.records.store()).await?;
        self.update(server, |stored| {
            let is_unchanged = match (stored.catalogs.get(&name), old) {
                (Some(present), Some(old)) => present.reads_as(old),
                (present, old) => present.is_none() && old.is_none(),
            };
            if !is_unchanged {
                return Err(msg!("refusal-changed-meanwhile").into());
            }
            stored.check_room(&name, catalog.current.table.bytes)?;
            stored.insert(&name, catalog.clone());
            Ok(())
        })
        .await
    }
}
