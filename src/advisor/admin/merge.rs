//! Merging a file of SKUs with prices or stock into a catalog.

use super::{Admin, cards, overview};
use crate::advisor::catalogs::Draft;
use crate::advisor::catalogs::stored::StoredCatalog;
use crate::advisor::{Attachment, Failure, Response};
use crate::catalog::Fingerprint;
use crate::import::{Limits, PartialFile, Table};
use crate::language::{Joint, Text};
use crate::msg;

impl Admin<'_> {
    /// What a file would change in a catalog's prices and stock, if it can be read that way.
    pub(super) async fn as_partial(
        &self,
        name: &str,
        old: &StoredCatalog,
        file: &Attachment,
    ) -> Result<Option<PartialFile>, Failure> {
        let Some(loaded) = self.catalogs.load_if_readable(self.server, name, old).await? else {
            return Ok(None);
        };
        tokio::task::block_in_place(|| {
            let table = Table::read(&file.bytes, &file.name, Limits::UPLOAD)?;
            Ok(PartialFile::read(&table, loaded.shop.catalog.model()))
        })
    }

    /// Takes only the prices and stock from the upload that waits for "Replace".
    pub(super) async fn merge_proposed(
        &self,
        name: &str,
        id: Fingerprint,
    ) -> Result<Response, Failure> {
        let gone = || msg!("refusal-version-gone");
        let bytes = self.find(name).await?.1.current.table.bytes;
        let job = async {
            let old = self.find(name).await?.1;
            let proposed = old.proposed.as_ref().map(|proposal| &proposal.version);
            let table = &proposed.filter(|version| version.id() == id).ok_or_else(gone)?.table;
            let bytes = self.catalogs.read_file(table).await?;
            let file = Attachment { name: table.name.clone(), bytes };
            let partial = self.as_partial(name, &old, &file).await?.ok_or_else(gone)?;
            self.merge(name, old, partial).await
        };
        self.catalogs.imports.run(self.server, bytes, job).await
    }

    pub(super) async fn merge(
        &self,
        name: &str,
        old: StoredCatalog,
        PartialFile { update, unpriced, .. }: PartialFile,
    ) -> Result<Response, Failure> {
        let draft = Draft::of_stored(self.server, name, old.with_version(old.current.clone()));
        let is_fetched = old.current.fetch.is_some();
        let revision =
            self.catalogs.revise(Some(old), Draft { update: Some(update), ..draft }).await?;
        let skus = |skus: &[String]| {
            Text::list(Joint::And, skus.iter().map(|sku| Text::short(sku))).filled()
        };
        let notes = [
            skus(&revision.draft.unknown_skus).map(|skus| msg!("merge-unknown", skus = skus)),
            skus(&unpriced).map(|skus| msg!("merge-unpriced", skus = skus)),
            is_fetched.then(|| msg!("merge-until-refresh")),
        ];
        let mut card = if revision.is_risky() {
            self.ask(revision, false).await?
        } else {
            let changes = revision.changes.as_ref().map(cards::changes).unwrap_or_default();
            self.catalogs.install(revision).await?;
            let mut card = overview::card(&self.load(name).await?, 0);
            card.notes.push(msg!("merge-done", changes = cards::sentences(changes)));
            card
        };
        card.notes.extend(notes.into_iter().flatten());
        Ok(card.into())
    }
}
