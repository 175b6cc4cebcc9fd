//! Erasing a user, a server, idle dialogues, and files that nothing names any more.

use std::collections::{BTreeSet, HashSet};
use std::time::Duration;

use futures::TryStreamExt;
use serde::{Deserialize, Serialize};

use super::alone::Saved;
use super::group_record::GroupRecord;
use super::records::{self, Stored};
use super::server_catalogs::ServerCatalogs;
use super::{Advisor, Failure, GroupKey, Response, ServerId, keys, now};
use crate::dialogue::{Reply, Time, UserId};
use crate::store::{Record, StoreError};

/// How many records are deleted at once, so that their commits share a write to disk.
const AT_ONCE: usize = 64;

/// How often the note of a server's removal is tried again while the database is away.
const RETRY: Duration = Duration::from_secs(2);

/// A file is kept this long after its last mention, for the backups and imports under way.
const FILE_GRACE: Duration = Duration::from_secs(3600);

/// How long a server's data outlives a removal that the bot was offline for. The wait keeps a run
/// with the wrong token from erasing everything.
const ABSENCE_GRACE: Duration = Duration::from_secs(7 * 24 * 3600);

/// When a chore was last done, and the files that it found unnamed.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
struct Chore {
    done: Time,
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    files: BTreeSet<String>,
}

impl Stored for Chore {}

impl Advisor {
    /// Erases a user's dialogues everywhere, and takes them out of every group.
    pub async fn forget(&self, user: UserId) -> Result<Response, Failure> {
        self.delete_all(&keys::dialogues_of(user)).await?;
        let id = user.0.to_string();
        let leave = |(key, record): (String, Record)| {
            let group = GroupKey::from_record(&key).filter(|_| records::mentions(&record, &id));
            async move {
                let Some(key) = group else { return Ok(()) };
                self.amend(key, |group| {
                    if group.dialogue.has_member(user) {
                        group.dialogue.remove_member(user);
                        group.touch(now());
                    }
                })
                .await
            }
        };
        self.records.scan(keys::GROUPS).try_for_each(leave).await?;
        Ok(Reply::notice(
            "Done. I have erased your dialogues everywhere and taken you out of every group. \
             They leave my backups as those are replaced. Messages already in Discord are yours or a moderator's to delete.",
        )
        .into())
    }

    /// Erases everything of a server that the bot has been removed from.
    pub async fn erase_server(&self, server: ServerId) -> Result<(), Failure> {
        // Marked first and deleted last, so that a sweep finishes an erasure that was cut short.
        // Discord tells of a removal only once, so the mark waits for a database that is away.
        while let Err(failure) = self.set_absence(server, Some(Time(0))).await {
            let Failure::Store(StoreError::Unavailable(_) | StoreError::Uncertain(_)) = failure
            else {
                return Err(failure);
            };
            tokio::time::sleep(RETRY).await;
        }
        let dialogues = self.records.scan(keys::DIALOGUES);
        let dialogues = dialogues.try_filter(|(key, _)| {
            std::future::ready(keys::server_of_dialogue(key) == Some(server))
        });
        dialogues.try_for_each_concurrent(AT_ONCE, |(key, _)| self.records.delete(key)).await?;
        let groups = keys::groups_of(server);
        let erase = |(key, _): (String, _)| async move {
            self.records.delete_if(&key, |_: &GroupRecord| true).await
        };
        self.records.scan(&groups).try_for_each_concurrent(AT_ONCE, erase).await?;
        self.tallies.discard(|(tallied, _)| tallied == server);
        self.delete_all(&keys::tallies_of(server)).await?;
        self.records.delete(keys::server_catalogs(server)).await
    }

    /// Compares the stored servers that are `expected` here with those that Discord has `listed`.
    pub async fn roll_call(
        &self,
        listed: &HashSet<ServerId>,
        expected: impl Fn(ServerId) -> bool,
    ) -> Result<(), Failure> {
        let mut stored = HashSet::new();
        for prefix in [keys::SERVER_CATALOGS, keys::TALLIES] {
            let keys: Vec<_> =
                self.records.scan(prefix).map_ok(|(key, _)| key).try_collect().await?;
            stored.extend(
                keys.iter()
                    .filter_map(|key| keys::server_of_shop_record(key))
                    .filter(|&server| expected(server)),
            );
        }
        for server in stored {
            self.set_absence(server, (!listed.contains(&server)).then(now)).await?;
        }
        Ok(())
    }

    /// The bot is in this server.
    pub async fn server_present(&self, server: ServerId) -> Result<(), Failure> {
        self.set_absence(server, None).await
    }

    /// Does whichever of the erasing chores are due.
    pub async fn tidy(&self, now: Time, sweep_every: Duration) -> Result<(), Failure> {
        // Files go first: they free the room that a scrub needs.
        let orphans: Chore = self.records.get(keys::ORPHANS).await?.unwrap_or_default();
        if orphans.done.after(FILE_GRACE) <= now {
            let files = self.delete_orphans(&orphans.files).await?;
            self.save_chore(keys::ORPHANS, Chore { done: now, files }).await?;
        }
        let last: Option<Chore> = self.records.get(keys::LAST_SWEEP).await?;
        if last.as_ref().is_none_or(|last| last.done.after(sweep_every) <= now) {
            self.sweep(now).await?;
            if last.is_some() {
                self.store().scrub().await?;
            }
            self.save_chore(keys::LAST_SWEEP, Chore { done: now, ..Chore::default() }).await?;
        }
        Ok(())
    }

    async fn sweep(&self, now: Time) -> Result<(), Failure> {
        self.expire(keys::DIALOGUES, |saved: &Saved| self.has_expired(saved.touched, now)).await?;
        self.expire(keys::GROUPS, |group: &GroupRecord| self.is_abandoned(group, now)).await?;
        for (server, own) in self.all_server_catalogs().await? {
            if own.absent_since.is_some_and(|since| since.after(ABSENCE_GRACE) <= now) {
                self.erase_server(server).await?;
            }
        }
        Ok(())
    }

    async fn expire<T: Stored>(
        &self,
        prefix: &str,
        is_due: impl Fn(&T) -> bool,
    ) -> Result<(), Failure> {
        let is_due = &is_due;
        let due = self.records.scan(prefix);
        let due = due.try_filter(|(_, record)| {
            std::future::ready(records::decode(record).is_ok_and(|r| is_due(&r)))
        });
        due.try_for_each_concurrent(AT_ONCE, |(key, _)| async move {
            self.records.delete_if(&key, is_due).await
        })
        .await
    }

    /// Deletes the unnamed files that were `suspects` already, and returns the other unnamed ones.
    async fn delete_orphans(
        &self,
        suspects: &BTreeSet<String>,
    ) -> Result<BTreeSet<String>, Failure> {
        let mut unnamed: BTreeSet<_> = self.store().list_files().await?.into_iter().collect();
        for (_, own) in self.all_server_catalogs().await? {
            for file in own.catalogs.values().flat_map(|listing| listing.files()) {
                unnamed.remove(&file.id);
            }
        }
        for file in unnamed.intersection(suspects) {
            self.store().delete_file(file).await?;
        }
        Ok(&unnamed - suspects)
    }

    async fn all_server_catalogs(&self) -> Result<Vec<(ServerId, ServerCatalogs)>, Failure> {
        let decode = |(key, record): (String, _)| async move {
            let own = records::decode(&record)?;
            Ok(keys::server_of_shop_record(&key).map(|server| (server, own)))
        };
        self.records.scan(keys::SERVER_CATALOGS).try_filter_map(decode).try_collect().await
    }

    /// An absence keeps its earliest date.
    async fn set_absence(&self, server: ServerId, since: Option<Time>) -> Result<(), Failure> {
        let change = |record: &mut Option<ServerCatalogs>| {
            if record.is_some() || since.is_some() {
                let own = record.get_or_insert_default();
                own.absent_since = since.map(|since| since.min(own.absent_since.unwrap_or(since)));
            }
        };
        self.records.change(&keys::server_catalogs(server), change).await
    }

    async fn save_chore(&self, key: &str, chore: Chore) -> Result<(), Failure> {
        self.records.change(key, |record| *record = Some(chore.clone())).await
    }

    async fn delete_all(&self, prefix: &str) -> Result<(), Failure> {
        self.records
            .scan(prefix)
            .try_for_each_concurrent(AT_ONCE, |(key, _)| self.records.delete(key))
            .await
    }
}
