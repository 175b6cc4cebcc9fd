//! The stand-in's state, behind one lock that is never held across an await.

use std::collections::BTreeMap;
use std::net::SocketAddr;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{SystemTime, UNIX_EPOCH};

use axum::body::Bytes;
use serde_json::{Value, json};
use tokio::sync::{Notify, RwLock};
use tokio_util::sync::CancellationToken;

use super::faults::Faults;
use super::gateway::{Event, Gateway};
use super::interactions::Interactions;
use super::messages::Messages;
use super::{BOT, File, PATIENCE};

/// How many messages, interactions, files and events of a session are kept, so that a soak's
/// memory levels off.
pub const HISTORY: usize = 8192;

#[derive(Clone)]
pub struct Shared(Arc<(Mutex<World>, Notify)>);

pub struct World {
    pub address: SocketAddr,
    pub gateway: Gateway,
    pub interactions: Interactions,
    pub messages: Messages,
    pub faults: Faults,
    pub commands: Vec<Value>,
    pub allows_user_installs: bool,
    /// That of every server.
    pub guild_locale: &'static str,
    pub downloads: BTreeMap<u64, Bytes>,
    /// A download waits until it can read this.
    pub download_gate: Arc<RwLock<()>>,
    pub violations: Vec<String>,
    pub last_event: Option<Event>,
    last_id: u64,
}

impl Shared {
    pub fn new(address: SocketAddr) -> Self {
        let world = World {
            address,
            gateway: Gateway::new(address),
            interactions: Interactions::default(),
            messages: Messages::default(),
            faults: Faults::default(),
            commands: Vec::new(),
            allows_user_installs: false,
            guild_locale: "en-US",
            downloads: BTreeMap::new(),
            download_gate: Arc::default(),
            violations: Vec::new(),
            last_event: None,
            last_id: 0,
        };
        Self(Arc::new((Mutex::new(world), Notify::new())))
    }

    /// Ignores poison: a failed test still reports its violations.
    pub fn lock(&self) -> MutexGuard<'_, World> {
        self.0.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Wakes [`Self::until`], after a change to sessions or commands.
    pub fn changed(&self) {
        self.0.1.notify_waiters();
    }

    pub async fn until(&self, what: &str, holds: impl Fn(&World) -> bool) {
        loop {
            let changed = self.0.1.notified();
            if holds(&self.lock()) {
                return;
            }
            let waited = tokio::time::timeout(PATIENCE, changed).await;
            waited.unwrap_or_else(|_| panic!("gave up waiting for {what}"));
        }
    }
}

impl World {
    /// A rising id that holds the present time, as Discord's do.
    pub fn snowflake(&mut self) -> u64 {
        const DISCORD_EPOCH_MS: u64 = 1_420_070_400_000;
        let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap().as_millis() as u64;
        self.last_id = ((now - DISCORD_EPOCH_MS) << 22).max(self.last_id + 1);
        self.last_id
    }

    /// Dispatches an event that a test can have repeated.
    pub fn emit(&mut self, event: Event) -> CancellationToken {
        self.gateway.dispatch(self.last_event.insert(event))
    }

    /// Offers a file for download, and describes it as an attachment.
    pub fn host(&mut self, file: &File) -> Value {
        let id = self.snowflake();
        remember(&mut self.downloads, id, file.bytes.clone());
        let url = format!("http://{}/attachments/{id}/{}", self.address, file.name);
        json!({
            "id": id.to_string(), "filename": file.name, "size": file.bytes.len(),
            "url": url, "proxy_url": url,
        })
    }

    pub fn violate(&mut self, violation: String) {
        if self.violations.len() < 100 {
            self.violations.push(violation);
        }
    }
}

/// Inserts under a snowflake, forgetting the oldest entry beyond [`HISTORY`].
pub fn remember<T>(history: &mut BTreeMap<u64, T>, id: u64, value: T) {
    history.insert(id, value);
    if history.len() > HISTORY {
        history.pop_first();
    }
}

/// The channel of a user's direct messages with the bot.
pub fn direct_channel(user: u64) -> u64 {
    user + (1 << 40)
}

pub fn bot_user() -> Value {
    json!({"id": BOT.to_string(), "username": "surepick", "bot": true})
}

pub fn timestamp() -> Value {
    humantime::format_rfc3339_millis(SystemTime::now()).to_string().into()
}
