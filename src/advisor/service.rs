//! The state that every request shares.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::Notify;

use super::Failure;
use super::catalogs::{CatalogCache, Catalogs, FairQueue};
use super::records::Records;
use super::statistics::Counter;
use crate::dialogue::Time;
use crate::source::Fetcher;
use crate::store::Store;

/// How many servers' admins can wait for an address at once.
const FETCHES: usize = 8;

/// Needs tokio's multi-threaded runtime.
pub struct Advisor {
    pub(super) records: Arc<Records>,
    pub(super) catalogs: Catalogs,
    pub(super) statistics: Counter,
    pub(super) idle_expiry: Duration,
    pub(super) online: Option<Online>,
    /// Notified when a group has something to post.
    pub(super) has_post: Notify,
    /// Notified when a user has been forgotten.
    pub(super) forgot: Notify,
}

/// What an advisor has that keeps running, and so can refresh catalogs and watch picks.
pub struct Online {
    pub fetcher: Fetcher,
    pub refresh_every: Duration,
    /// For the fetches that admins ask for.
    pub fetches: FairQueue,
}

impl Advisor {
    pub fn new(store: Arc<dyn Store>, cache: CatalogCache, idle_expiry: Duration) -> Self {
        let records = Arc::new(Records::new(store));
        Self {
            catalogs: Catalogs::new(Arc::clone(&records), cache),
            statistics: Counter::new(Arc::clone(&records)),
            records,
            idle_expiry,
            online: None,
            has_post: Notify::new(),
            forgot: Notify::new(),
        }
    }

    /// For a front end that runs [`Self::keep_fresh`] and sends [`Self::notices`].
    pub fn with_upkeep(self, fetcher: Fetcher, refresh_every: Duration) -> Self {
        let online = Online { fetcher, refresh_every, fetches: FairQueue::new(FETCHES) };
        Self { online: Some(online), ..self }
    }

    pub fn store(&self) -> &dyn Store {
        self.records.store()
    }

    /// Saves the counts made since the last call. Those that cannot be saved wait for the next.
    pub async fn save_statistics(&self) -> Result<(), Failure> {
        self.statistics.save_all().await
    }

    pub(super) fn online(&self) -> Result<&Online, Failure> {
        self.online.as_ref().ok_or_else(|| Failure::Internal("this advisor fetches nothing".into()))
    }

    pub(super) fn has_expired(&self, touched: Time, now: Time) -> bool {
        touched.after(self.idle_expiry) <= now
    }
}
