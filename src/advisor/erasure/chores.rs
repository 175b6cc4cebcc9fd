//! Erasing by the clock: idle dialogues, files that nothing names, and what lingers on disk.

use std::collections::BTreeSet;
use std::time::Duration;

use futures::TryStreamExt;
use serde::{Deserialize, Serialize};

use crate::advisor::alone::DialogueRecord;
use crate::advisor::catalogs::stored::ServerCatalogs;
use crate::advisor::group_record::GroupRecord;
use crate::advisor::records::{self, Stored};
use crate::advisor::{Advisor, Failure, keys};
use crate::dialogue::Time;

/// A file is kept this long after a record last named it, for the backups and imports under way.
const FILE_GRACE: Duration = Duration::from_secs(3600);

/// When a chore was last done, and the files that it found unnamed.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
struct Chore {
    done: Time,
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    files: BTreeSet<String>,
}

impl Stored for Chore {}

impl Advisor {
    /// Does whichever of the erasing chores are due.
    pub async fn tidy(&self, now: Time, erase_every: Duration) -> Result<(), Failure> {
        // Files go first: they free the room that a scrub needs.
        let unnamed: Chore = self.records.get(keys::ORPHANS).await?.unwrap_or_default();
        if unnamed.done.after(FILE_GRACE) <= now {
            let files = self.erase_unnamed_files(&unnamed.files).await?;
            self.save_chore(keys::ORPHANS, Chore { done: now, files }).await?;
        }
        let last: Option<Chore> = self.records.get(keys::LAST_SWEEP).await?;
        if last.as_ref().is_none_or(|last| last.done.after(erase_every) <= now) {
            self.erase_idle(now).await?;
            if last.is_some() {
                self.store().scrub().await?;
                tracing::info!("cleared erased data out of the store's files");
            }
            self.save_chore(keys::LAST_SWEEP, Chore { done: now, ..Chore::default() }).await?;
        }
        Ok(())
    }

    async fn erase_idle(&self, now: Time) -> Result<(), Failure> {
        let is_idle = |saved: &DialogueRecord| self.has_expired(saved.touched, now);
        let dialogues = self.records.expire(keys::DIALOGUES, is_idle).await?;
        let is_idle = |group: &GroupRecord| self.is_abandoned(group, now);
        let groups = self.records.expire(keys::GROUPS, is_idle).await?;
        let forgotten = self.shorten_forgotten(now).await?;
        let picks = self.expire_picks(now).await?;
        let languages = self.expire_languages(now).await?;
        if dialogues + groups + picks + languages + forgotten > 0 {
            tracing::info!(
                dialogues,
                groups,
                picks,
                languages,
                forgotten,
                "erased records that had expired"
            );
        }
        Ok(())
    }

    /// Erases the files that are unnamed now and were so `before`. Returns the other unnamed ones.
    async fn erase_unnamed_files(
        &self,
        before: &BTreeSet<String>,
    ) -> Result<BTreeSet<String>, Failure> {
        let mut unnamed: BTreeSet<_> = self.store().list_files().await?.into_iter().collect();
        let mut servers = std::pin::pin!(self.records.scan(keys::SERVER_CATALOGS));
        while let Some((_, record)) = servers.try_next().await? {
            let stored: ServerCatalogs = records::decode(&record)?;
            for file in stored.files() {
                unnamed.remove(&file.id);
            }
        }
        for file in unnamed.intersection(before) {
            self.store().delete_file(file).await?;
            tracing::info!(file, "erased an upload that no catalog uses");
        }
        Ok(&unnamed - before)
    }

    async fn save_chore(&self, key: &str, chore: Chore) -> Result<(), Failure> {
        self.records.change(key, |record| *record = Some(chore.clone())).await
    }
}
