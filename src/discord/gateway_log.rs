//! Hears of trouble with the gateway from serenity's log, which is the only place that it tells.
//!
//! `tests/operations/connecting.rs` fails if a new serenity words any of these lines differently.

use std::fmt::Debug;

use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};
use tracing::field::Field;
use tracing::{Event, Level, Metadata};
use tracing_subscriber::filter::{FilterExt, Targets, filter_fn};
use tracing_subscriber::layer::Context;
use tracing_subscriber::{Layer, Registry};

use crate::language::text;

/// The longest cause that is logged, in characters. One can hold a whole error page.
const CAUSE_WIDTH: usize = 300;

pub struct GatewayLog(pub(super) UnboundedReceiver<Trouble>);

pub(super) enum Trouble {
    /// A connection could not be opened, for this cause.
    Unreachable(String),
    /// This shard's session is over, and it will log in again.
    Restarting(u32),
    /// Close code 4003. The shard neither listens nor reconnects.
    NotAuthenticated,
    /// Close code 4010 or 4011. Likewise.
    WrongShards,
}

struct Listener(UnboundedSender<Trouble>);

impl GatewayLog {
    /// Also gives the layer that feeds it, for [`crate::ops::logging::start`].
    pub fn new() -> (Self, impl Layer<Registry>) {
        let (sender, receiver) = unbounded_channel();
        let sources = Targets::new()
            .with_target("serenity::gateway::bridge", Level::WARN)
            .with_target("serenity::gateway::bridge::shard_manager", Level::INFO);
        let events = filter_fn(|metadata: &Metadata<'_>| metadata.is_event());
        (Self(receiver), Listener(sender).with_filter(sources.and(events)))
    }
}

impl Layer<Registry> for Listener {
    fn on_event(&self, event: &Event<'_>, _: Context<'_, Registry>) {
        event.record(&mut |_: &Field, line: &dyn Debug| {
            if let Some(trouble) = Trouble::read(&format!("{line:?}")) {
                // Nobody listens once the bot has stopped.
                let _ = self.0.send(trouble);
            }
        });
    }
}

impl Trouble {
    fn read(line: &str) -> Option<Self> {
        if let Some(shard) = line.strip_prefix("Restarting shard ") {
            return shard.parse().ok().map(Self::Restarting);
        }
        let (what, cause) = line.split_once(": ")?;
        match cause {
            "Gateway(NoAuthentication)" => Some(Self::NotAuthenticated),
            "Gateway(InvalidShardData)" | "Gateway(OverloadedShard)" => Some(Self::WrongShards),
            _ if what.contains("Err starting shard") || what.contains("Resume failed") => {
                Some(Self::Unreachable(text::clip(cause, CAUSE_WIDTH).into()))
            }
            _ => None,
        }
    }
}
