//! Changing a server's catalog. Nothing is stored until the new one has been read whole.

use std::sync::Arc;

use super::cache::CacheKey;
use super::changes::Changes;
use super::draft::Draft;
use super::loaded::LoadedCatalog;
use super::loading::Catalogs;
use super::stored::{Proposal, StoredCatalog, Version};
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

impl Revision {
    /// Whether an admin may have given the wrong file.
    pub fn is_risky(&self) -> bool {
        self.changes
            .as_ref()
            .is_some_and(|changes| changes.remove_many() || !changes.lost.is_empty())
    }

    /// Whether a version from elsewhere waits for an admin, whose place this one would take.
    pub fn is_behind_another(&self) -> bool {
        let source = |version: &Version| version.fetch.as_ref().map(|fetch| fetch.source.clone());
        let waiting = self.old.as_ref().and_then(|old| old.proposed.as_ref());
        waiting
            .is_some_and(|waiting| source(&waiting.version) != source(&self.draft.catalog.current))
    }

    /// Whether a refresh must wait for an admin. Products sell out and options come and go by
    /// themselves, so it takes more than for an upload: no product or price is left, or many
    /// products are missing from the very file.
    pub fn is_held(&self) -> bool {
        let Some((changes, old)) = self.changes.as_ref().zip(self.old.as_ref()) else {
            return false;
        };
        let [before, after] = [old, &self.draft.catalog].map(|catalog| catalog.current.table.bytes);
        changes.loses_prices
            || changes.gone == changes.before
            || (changes.remove_many() && 5 * after < 4 * before)
    }
}

impl Catalogs {
    /// A catalog that is about to get a new table, with its model saved.
    pub async fn to_replace(
        &self,
        server: ServerId,
        name: &str,
    ) -> Result<Option<StoredCatalog>, Failure> {
        let find = async || Ok::<_, Failure>(self.stored(server).await?.catalogs.remove(name));
        let Some(mut old) = find().await? else { return Ok(None) };
        if self.load_if_readable(server, name, &old).await?.is_some() {
            return find().await;
        }
        // A damaged model must not pass to the next version.
        if let Some(file) = &old.current.saved_model
            && let Err(Failure::Refused(_)) = self.read_file(file).await
        {
            old.current.saved_model = None;
        }
        Ok(Some(old))
    }

    /// Reads a draft that is to take the place of `old`. Call it as a job of `imports`.
    pub async fn revise(
        &self,
        old: Option<StoredCatalog>,
        draft: Draft,
    ) -> Result<Revision, Failure> {
        let server = draft.files.server;
        let is_replaced = |old: &&StoredCatalog| {
            draft.update.is_some()
                || old.adjustments.edits != draft.catalog.adjustments.edits
                || old.current.id() != draft.catalog.current.id()
        };
        let before = match old.as_ref().filter(is_replaced) {
            Some(old) => self.load_if_readable(server, &draft.name, old).await?,
            None => None,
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
        self.changed.add(server);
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
        Draft { name, catalog, files, .. }: Draft,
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
