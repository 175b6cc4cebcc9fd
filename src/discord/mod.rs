//! The bot: Discord's events become actions, and cards become messages.

mod chat;
mod commands;
mod courier;
mod download;
mod events;
mod gateway;
mod interactions;
mod markdown;
pub mod render;
mod responder;
mod rest;
mod throttle;

use std::ops::RangeInclusive;
use std::sync::Arc;
use std::time::Duration;

use moka::future::Cache;
use serenity::all::{ApplicationId, UserId};
use tokio_util::task::TaskTracker;

pub use gateway::run;

use crate::advisor::{Advisor, Failure, Response, ServerId};
use download::Downloader;
use rest::Rest;
use throttle::Throttle;

/// What every event's handler shares.
struct Bot {
    advisor: Arc<Advisor>,
    rest: Rest,
    downloader: Downloader,
    throttle: Throttle,
    shards: Shards,
    /// Known from the first READY on.
    identity: tokio::sync::SetOnce<Identity>,
    /// The ids of recent events, since Discord may deliver one twice.
    seen: Cache<u64, ()>,
    /// The work that a shutdown waits for.
    tasks: TaskTracker,
}

#[derive(Clone, Copy, Debug)]
struct Identity {
    user: UserId,
    application: ApplicationId,
}

/// The shards that this process runs, out of how many.
#[derive(Clone, Debug)]
struct Shards {
    own: RangeInclusive<u32>,
    count: u32,
}

impl Bot {
    fn recent_events() -> Cache<u64, ()> {
        let cache = Cache::builder().eviction_policy(moka::policy::EvictionPolicy::lru());
        cache.max_capacity(20_000).time_to_live(Duration::from_secs(15 * 60)).build()
    }

    /// Remembers an event, and says whether it was remembered already.
    async fn is_repeat(&self, event: u64) -> bool {
        let is_repeat = !self.seen.entry(event).or_insert(()).await.is_fresh();
        if is_repeat {
            count_dropped("repeated");
        }
        is_repeat
    }
}

impl Shards {
    fn of(&self, server: ServerId) -> u32 {
        ((server.0 >> 22) % u64::from(self.count)) as u32
    }

    fn serves(&self, server: ServerId) -> bool {
        self.own.contains(&self.of(server))
    }
}

/// A failure as a reply. One that is not the caller's own is logged.
fn explain(failure: &Failure) -> Response {
    if !matches!(failure, Failure::Refused(_)) {
        let kind = if matches!(failure, Failure::Store(_)) { "store" } else { "internal" };
        report(kind, failure);
    }
    failure.explanation()
}

fn report(kind: &'static str, error: &dyn std::fmt::Display) {
    metrics::counter!("surepick_errors_total", "kind" => kind).increment(1);
    tracing::error!(kind, "{error}");
}

fn count_dropped(reason: &'static str) {
    metrics::counter!("surepick_dropped_events_total", "reason" => reason).increment(1);
}
