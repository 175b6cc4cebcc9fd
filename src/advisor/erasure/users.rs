//! `/forget`, and the list by which it outlasts a restore.

use std::collections::{BTreeMap, HashSet};
use std::time::Duration;

use futures::{StreamExt, TryStreamExt, future};
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64;

use crate::advisor::group_record::GroupRecord;
use crate::advisor::records::{self, Stored};
use crate::advisor::{Advisor, Failure, GroupKey, MAX_HOURS, Response, keys, now};
use crate::dialogue::{Reply, Time, UserId};
use crate::msg;
use crate::store::Record;

/// `f/digest`: a user who was forgotten.
const FORGOTTEN: &str = "f/";

/// Written once the user's data is gone, so a store or a backup that has it has none from before.
#[derive(Serialize, Deserialize)]
struct Forgotten {
    at: Time,
}

impl Stored for Forgotten {}

impl Advisor {
    /// Erases a user's dialogues, picks and language, and takes them out of every group.
    pub async fn forget(&self, user: UserId) -> Result<Response, Failure> {
        self.erase_user(user).await?;
        self.note_forgotten(&digest(user), now()).await?;
        self.forgot.notify_one();
        tracing::info!("erased a user at their request");
        Ok(Reply::notice(msg!("forget-done")).into())
    }

    /// Resolves when this process has forgotten somebody.
    pub async fn has_forgotten(&self) {
        self.forgot.notified().await;
    }

    /// When each user was forgotten, by the digest of their id.
    pub async fn forgotten(&self) -> Result<BTreeMap<String, Time>, Failure> {
        let entry = |(key, record): (String, Record)| async move {
            let Forgotten { at } = records::decode(&record)?;
            Ok((key[FORGOTTEN.len()..].to_owned(), at))
        };
        self.records.scan(FORGOTTEN).and_then(entry).try_collect().await
    }

    /// Erases the users on `list` whom this store has yet to forget, as after a restore. Returns
    /// how many it had data on.
    pub async fn forget_again(&self, mut list: BTreeMap<String, Time>) -> Result<usize, Failure> {
        let done = self.forgotten().await?;
        list.retain(|digest, at| done.get(digest) < Some(at) && self.must_remember(*at, now()));
        if list.is_empty() {
            return Ok(0);
        }
        let users = self.users_where(|user| list.contains_key(&digest(user))).await?;
        for &user in &users {
            self.erase_user(user).await?;
        }
        for (digest, &at) in &list {
            self.note_forgotten(digest, at).await?;
        }
        tracing::info!(users = users.len(), "erased forgotten users that a backup had held");
        Ok(users.len())
    }

    /// Takes off the list those whom no backup can bring back.
    pub(super) async fn shorten_forgotten(&self, now: Time) -> Result<usize, Failure> {
        self.records.expire(FORGOTTEN, |user: &Forgotten| !self.must_remember(user.at, now)).await
    }

    /// Later than this, all that a backup can hold of a forgotten user has expired by itself.
    fn must_remember(&self, forgotten: Time, now: Time) -> bool {
        !self.has_expired(forgotten.after(Duration::from_hours(MAX_HOURS.into())), now)
    }

    async fn erase_user(&self, user: UserId) -> Result<(), Failure> {
        self.records.delete_where(&keys::dialogues_of(user), |_| true).await?;
        self.erase_picks(&keys::picks_of(user), |_| true).await?;
        self.records.delete(keys::language(user)).await?;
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
        self.records.scan(keys::GROUPS).try_for_each(leave).await
    }

    /// Those of the shoppers and members in the store who are `wanted`.
    async fn users_where(
        &self,
        wanted: impl Fn(UserId) -> bool,
    ) -> Result<HashSet<UserId>, Failure> {
        let mut found = HashSet::new();
        let scan = |prefix| self.records.scan(prefix);
        let own = scan(keys::DIALOGUES).chain(scan(keys::PICKS)).chain(scan(keys::LANGUAGES));
        let mut own = std::pin::pin!(own);
        while let Some((key, _)) = own.try_next().await? {
            let user = key.split('/').nth(1).and_then(|id| id.parse().ok()).map(UserId);
            found.extend(user.filter(|&user| wanted(user)));
        }
        let groups = self.records.scan(keys::GROUPS).try_for_each(|(_, record)| {
            future::ready(records::decode(&record).map(|group: GroupRecord| {
                found.extend(group.dialogue.users().filter(|&user| wanted(user)));
            }))
        });
        groups.await.map(|()| found)
    }

    async fn note_forgotten(&self, digest: &str, at: Time) -> Result<(), Failure> {
        let key = format!("{FORGOTTEN}{digest}");
        self.records.change(&key, |record| *record = Some(Forgotten { at })).await
    }
}

/// 40 bits: enough to tell the users of one store apart, and too few to give the id back, since
/// millions of ids share each digest.
fn digest(user: UserId) -> String {
    format!("{:010x}", xxh3_64(&user.0.to_le_bytes()) >> 24)
}
