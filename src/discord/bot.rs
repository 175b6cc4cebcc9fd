//! What every event's handler shares.

use std::sync::Arc;

use serenity::all::{ApplicationId, UserId};
use tokio::sync::SetOnce;
use tokio_util::task::TaskTracker;

use super::download::Downloader;
use super::membership::{Membership, Shards};
use super::recent::Recent;
use super::rest::Rest;
use super::throttle::Throttle;
use crate::advisor::{Advisor, ServerId};
use crate::settings::Settings;

pub struct Bot {
    pub advisor: Arc<Advisor>,
    pub rest: Rest,
    pub downloader: Downloader,
    pub throttle: Throttle,
    pub shards: Shards,
    pub membership: Membership,
    /// Known from the first READY on.
    pub identity: SetOnce<Identity>,
    /// Why the bot cannot go on.
    pub failure: SetOnce<String>,
    /// The ids of events, since Discord may deliver one twice.
    pub events: Recent<u64>,
    /// The unlisted servers whose use has been saved, each with the day.
    pub uses: Recent<(ServerId, u64)>,
    /// The work that a shutdown waits for.
    pub tasks: TaskTracker,
}

#[derive(Clone, Copy, Debug)]
pub struct Identity {
    pub user: UserId,
    pub application: ApplicationId,
}

impl Bot {
    pub fn new(settings: &Settings, advisor: Arc<Advisor>, rest: Rest, shards: Shards) -> Self {
        Self {
            downloader: Downloader { client: rest.client(), proxy: settings.discord_proxy.clone() },
            throttle: Throttle::new(settings),
            membership: Membership::new(shards.clone()),
            identity: SetOnce::new(),
            failure: SetOnce::new(),
            events: Recent::default(),
            uses: Recent::default(),
            tasks: TaskTracker::new(),
            advisor,
            rest,
            shards,
        }
    }
}
