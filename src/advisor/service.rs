//! The state that every request shares.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::Notify;

use super::catalogs::{CatalogCache, Catalogs};
use super::records::Records;
use super::statistics::Counter;
use crate::dialogue::Time;
use crate::store::Store;

/// Needs tokio's multi-threaded runtime.
pub struct Advisor {
    pub(super) records: Arc<Records>,
    pub(super) catalogs: Catalogs,
    pub(super) tallies: Counter,
    pub(super) idle_expiry: Duration,
    /// Rung when a group has something to post.
    pub(super) bell: Notify,
    /// Rung when a user has been forgotten.
    pub(super) forgot: Notify,
}

impl Advisor {
    pub fn new(store: Arc<dyn Store>, cache: CatalogCache, idle_expiry: Duration) -> Self {
        let records = Arc::new(Records::new(store));
        Self {
            catalogs: Catalogs::new(Arc::clone(&records), cache),
            tallies: Counter::new(Arc::clone(&records)),
            records,
            idle_expiry,
            bell: Notify::new(),
            forgot: Notify::new(),
        }
    }

    pub fn store(&self) -> &dyn Store {
        self.records.store()
    }

    /// Saves the counts made since the last call. Those that cannot be saved wait for the next.
    pub async fn save_statistics(&self) -> Result<(), super::Failure> {
        self.tallies.save_all().await
    }

    pub(super) fn has_expired(&self, touched: Time, now: Time) -> bool {
        touched.after(self.idle_expiry) <= now
    }
}
