//! Telling a server that has left from one that has not, and erasing its data.
//!
//! Discord lists the servers that have the bot as a member, and tells of a removal while the bot is
//! online. A server that installed only the commands is never listed: its use is the only sign.

use std::collections::HashSet;
use std::time::Duration;

use futures::TryStreamExt;
use serde::{Deserialize, Serialize};

use crate::advisor::catalogs::stored::ServerCatalogs;
use crate::advisor::group_record::GroupRecord;
use crate::advisor::records::Stored;
use crate::advisor::{Advisor, Failure, ServerId, keys, now};
use crate::dialogue::Time;
use crate::store::StoreError;

/// `p/server`: what is known of a server that does not have the bot as a member.
const PRESENCE: &str = "p/";

/// How long a server's data outlives a removal that the bot was offline for. The wait keeps a run
/// with the wrong token from erasing everything.
const UNLISTED_FOR: Duration = Duration::from_hours(7 * 24);

/// How long a server that has only the commands can go without using them.
const UNUSED_FOR: Duration = Duration::from_hours(365 * 24);

/// How often the note of a server's removal is tried again while the database is away.
const RETRY: Duration = Duration::from_secs(2);

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Presence {
    Unlisted {
        since: Time,
    },
    CommandsOnly {
        used: Time,
    },
    /// Saved first and deleted last, so that an erasure which was cut short is finished later.
    Removed,
}

impl Stored for Presence {}

impl Presence {
    fn reason_to_erase(self, now: Time) -> Option<&'static str> {
        match self {
            Self::Unlisted { since } => (since.after(UNLISTED_FOR) <= now)
                .then_some("it has neither had the bot nor used its commands for a week"),
            Self::CommandsOnly { used } => {
                (used.after(UNUSED_FOR) <= now).then_some("it has not used the commands for a year")
            }
            Self::Removed => Some("it removed the bot"),
        }
    }
}

impl Advisor {
    /// The bot is a member of this server.
    pub async fn server_listed(&self, server: ServerId) -> Result<(), Failure> {
        self.records.delete_if(&key(server), |_: &Presence| true).await
    }

    /// A server that is not listed has used a command. Once a day is often enough to say so.
    pub async fn server_used(&self, server: ServerId) -> Result<(), Failure> {
        let note = |presence: &mut Option<Presence>| {
            if *presence != Some(Presence::Removed) {
                *presence = Some(Presence::CommandsOnly { used: now() });
            }
        };
        self.records.change(&key(server), note).await
    }

    /// Erases everything of a server that the bot has been removed from.
    pub async fn server_removed(&self, server: ServerId) -> Result<(), Failure> {
        // Discord tells of a removal only once, so the note waits for a database that is away.
        let note = |presence: &mut _| *presence = Some(Presence::Removed);
        while let Err(failure) = self.records.change(&key(server), note).await {
            let Failure::Store(StoreError::Unavailable(_) | StoreError::Uncertain(_)) = failure
            else {
                return Err(failure);
            };
            tokio::time::sleep(RETRY).await;
        }
        self.server_unlisted(server).await
    }

    /// Goes over the stored servers, and erases those that have been gone for long enough.
    /// `is_listed` gives `None` for a server that the caller has no list for.
    pub async fn check_servers(
        &self,
        is_listed: impl Fn(ServerId) -> Option<bool>,
    ) -> Result<(), Failure> {
        let mut stored = HashSet::new();
        for prefix in [keys::SERVER_CATALOGS, keys::STATISTICS, PRESENCE] {
            let servers = self.records.scan(prefix);
            let servers = servers.map_ok(|(key, _)| keys::server_of_record(&key));
            stored.extend(servers.try_collect::<Vec<_>>().await?.into_iter().flatten());
        }
        for server in stored {
            match is_listed(server) {
                Some(true) => self.server_listed(server).await?,
                Some(false) => self.server_unlisted(server).await?,
                None => {}
            }
        }
        Ok(())
    }

    /// Starts the server's time running, or erases it if that has run out.
    async fn server_unlisted(&self, server: ServerId) -> Result<(), Failure> {
        let review = |record: &mut Option<Presence>| {
            let presence = record.get_or_insert(Presence::Unlisted { since: now() });
            Ok(presence.reason_to_erase(now()).inspect(|_| *presence = Presence::Removed))
        };
        if let Some(reason) = self.records.update(&key(server), review).await? {
            self.erase_server(server).await?;
            tracing::info!(server = server.0, "erased a server's data, because {reason}");
        }
        Ok(())
    }

    async fn erase_server(&self, server: ServerId) -> Result<(), Failure> {
        let is_here = |key: &str| keys::server_of_dialogue(key) == Some(server);
        self.records.delete_where(keys::DIALOGUES, is_here).await?;
        self.records.expire(&keys::groups_of(server), |_: &GroupRecord| true).await?;
        self.erase_picks(keys::PICKS, |place| place == Some(server)).await?;
        self.statistics.discard(|(counted, _)| counted == server);
        self.records.delete_where(&keys::statistics_of(server), |_| true).await?;
        self.records.delete_if(&keys::server_catalogs(server), |_: &ServerCatalogs| true).await?;
        self.records.delete(key(server)).await
    }
}

fn key(server: ServerId) -> String {
    format!("{PRESENCE}{}", server.0)
}
