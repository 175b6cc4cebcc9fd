//! The service: loads a dialogue, applies an action, and saves it before anyone sees the result.

mod admin;
mod alone;
mod catalog_cache;
mod erasure;
mod failure;
mod group_record;
mod key_lock;
mod keys;
mod naming;
mod outbox;
mod records;
mod server_catalogs;
mod statistics;
mod ticket;
mod together;
mod wording;

use std::sync::Arc;
use std::time::{Duration, SystemTime};

use serde::{Deserialize, Serialize};
use tokio::sync::Notify;

pub use admin::{Admin, AdminAction, Setting, Upload, Wording};
pub use catalog_cache::CatalogCache;
pub use failure::Failure;
pub use keys::GroupKey;
pub use outbox::{Delivery, Outgoing, Receipt};
pub use ticket::{Origin, Ticket, Venue};
pub use together::{DEFAULT_HOURS, MAX_HOURS};

use crate::dialogue::{Card, Reply, Shop, Time, UserId};
use crate::store::Store;
use records::Records;
use statistics::Tallies;

/// From this many products on, a turn leaves the async threads to other shoppers.
const LARGE_CATALOG: usize = 20_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct ServerId(pub u64);

/// Who is asking, and where.
#[derive(Clone, Copy, Debug)]
pub struct Caller {
    pub user: UserId,
    /// `None` in direct messages and in the terminal.
    pub server: Option<ServerId>,
    pub channel: u64,
    pub manages_server: bool,
    /// The id of the command, click or message, by which a repeat of it is known.
    pub event: Option<u64>,
}

/// A reply, and what goes with it.
#[derive(Debug)]
pub struct Response {
    pub reply: Reply<Ticket>,
    pub files: Vec<Attachment>,
    /// Goes to [`Advisor::delivered`] once the reply has arrived.
    pub receipt: Option<Receipt>,
}

#[derive(Clone, Debug)]
pub struct Attachment {
    pub name: String,
    pub bytes: Vec<u8>,
}

/// Needs tokio's multi-threaded runtime.
pub struct Advisor {
    records: Records,
    cache: CatalogCache,
    tallies: Tallies,
    idle_expiry: Duration,
    /// Rung when a group has something to post.
    bell: Notify,
}

impl Advisor {
    pub fn new(store: Arc<dyn Store>, cache: CatalogCache, idle_expiry: Duration) -> Self {
        Self {
            records: Records::new(store),
            cache,
            tallies: Tallies::default(),
            idle_expiry,
            bell: Notify::new(),
        }
    }

    pub fn store(&self) -> &dyn Store {
        self.records.store()
    }

    /// Acts on a button, a menu or a filled-in box. `message` is the one that carried it.
    pub async fn press(
        &self,
        caller: Caller,
        ticket: Ticket,
        message: Option<u64>,
    ) -> Result<Response, Failure> {
        if ticket.owner().is_some_and(|owner| owner != caller.user) {
            return Err(Failure::refused(
                "This is somebody else's dialogue. Use /shop, or mention me, to start your own.",
            ));
        }
        match ticket {
            Ticket::Alone { venue, catalog, turn, action, .. } => {
                self.act_alone(caller, venue, catalog, turn, action).await
            }
            Ticket::Switch { venue, catalog, .. } => self.switch(caller, venue, catalog).await,
            Ticket::Start { catalog } => self.start_from_button(caller, catalog).await,
            Ticket::Group { id, origin, action } => {
                self.act_in_group(caller, id, origin, action, message).await
            }
            Ticket::Admin { catalog, action } => self.admin(caller)?.press(catalog, action).await,
        }
    }

    /// The names of the catalogs on offer that hold `typed`.
    pub async fn catalog_names(&self, caller: Caller, typed: &str) -> Result<Vec<String>, Failure> {
        let typed = server_catalogs::slug(typed);
        let offer = self.offer(caller.server).await?;
        Ok(offer.names().filter(|name| name.contains(&typed)).map(String::from).collect())
    }
}

impl From<Reply<Ticket>> for Response {
    fn from(reply: Reply<Ticket>) -> Self {
        Self { reply, files: Vec::new(), receipt: None }
    }
}

impl From<Card<Ticket>> for Response {
    fn from(card: Card<Ticket>) -> Self {
        Reply::Card(card).into()
    }
}

pub fn now() -> Time {
    Time(0).after(SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default())
}

/// Runs work whose cost grows with the catalog.
fn compute<T>(shop: &Shop, work: impl FnOnce() -> T) -> T {
    if shop.catalog.products().len() < LARGE_CATALOG {
        work()
    } else {
        tokio::task::block_in_place(work)
    }
}
