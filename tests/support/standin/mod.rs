//! A stand-in for Discord on loopback: a gateway, a REST API, and users to act through them.
//!
//! ```ignore
//! let discord = Discord::start().await;
//! let _bot = Bot::new(env!("CARGO_BIN_EXE_surepick"), &discord).start().await;
//! let ann = discord.user(300);
//! let card = ann.command("shop", &[("catalog", "laptops".into())]).await;
//! let card = ann.click(&card, "No preference").await;
//! assert!(card.is_ephemeral() && card.text().contains("question 2"));
//! ```
//!
//! It refuses what Discord's documentation says that Discord refuses. A refusal that is the bot's
//! own fault is a violation, and dropping [`Discord`] fails the test if there is one.

mod chat;
mod faults;
mod gateway;
mod interactions;
pub mod limits;
mod messages;
mod refusal;
mod rest;
pub mod schema;
mod seen;
mod tunnel;
mod user;
mod world;

use std::time::Duration;

use axum::serve::ListenerExt;
use serde_json::{Value, json};
use tokio::net::TcpListener;
use tokio::sync::OwnedRwLockWriteGuard;
use tokio::sync::mpsc::UnboundedReceiver;
use tokio::task::JoinSet;

pub use self::faults::{Fault, Route};
pub use self::gateway::Login;
use self::gateway::{Event, Frame};
pub use self::interactions::{Pending, TOKEN_PREFIX as INTERACTION_TOKEN};
use self::messages::Obstacle;
pub use self::messages::Ping;
pub use self::refusal::Refusal;
pub use self::seen::{Answer, Button, File, Menu, Seen, Silence};
pub use self::user::{Arg, User};
use self::world::{Shared, direct_channel};

/// The bot's user and application.
pub const BOT: u64 = 100;
/// Where users are unless told otherwise.
pub const GUILD: u64 = 200;
pub const CHANNEL: u64 = 400;
/// Every token that starts with this is valid.
pub const TOKEN: &str = "MTAw.stand-in.not-a-secret";
/// How long to wait for what must happen. Only a failing test waits it out.
pub const PATIENCE: Duration = Duration::from_secs(60);

/// A server whose events go to `shard`, given more shards than that.
pub const fn guild_on_shard(shard: u64) -> u64 {
    (shard << 22) + GUILD
}

/// The running stand-in, and a test's controls over it.
pub struct Discord {
    shared: Shared,
    url: String,
    https_proxy: String,
    ca_pem: String,
    _servers: JoinSet<std::io::Result<()>>,
}

impl Discord {
    pub async fn start() -> Self {
        schema::prepare();
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let address = listener.local_addr().unwrap();
        let shared = Shared::new(address);
        let (tunnel, https_proxy, ca_pem) = tunnel::open().await;
        let listener = listener.tap_io(|stream| drop(stream.set_nodelay(true)));
        let routes = rest::routes(shared.clone());

        let mut servers = JoinSet::new();
        servers.spawn(axum::serve(listener, routes.clone()).into_future());
        servers.spawn(axum::serve(tunnel, tunnel::with_rate_limits(routes)).into_future());
        Self { shared, url: format!("http://{address}"), https_proxy, ca_pem, _servers: servers }
    }

    /// The base URL, for `SUREPICK_DISCORD_PROXY`.
    pub fn url(&self) -> &str {
        &self.url
    }

    /// The tunnel that stands for `https://discord.com`, for `HTTPS_PROXY`.
    pub fn https_proxy(&self) -> &str {
        &self.https_proxy
    }

    /// The authority behind the tunnel's certificate.
    pub fn ca_pem(&self) -> &str {
        &self.ca_pem
    }

    /// A token for one bot process.
    pub fn login(&self) -> Login {
        Login::new(self.shared.clone())
    }

    /// A member of [`GUILD`], in [`CHANNEL`].
    pub fn user(&self, id: u64) -> User {
        User::new(self.shared.clone(), id)
    }

    /// The bot's public messages in a channel as they now stand, oldest first.
    pub fn messages(&self, channel: u64) -> Vec<Seen> {
        self.shared.lock().messages.visible(channel, None).cloned().collect()
    }

    /// The newest public message of the bot's that satisfies `wanted`, once there is one.
    pub async fn wait_for(&self, channel: u64, wanted: impl Fn(&Seen) -> bool) -> Seen {
        messages::wait_for(&self.shared, channel, None, wanted).await
    }

    /// Every message that is posted or edited in a channel from now on.
    pub fn watch(&self, channel: u64) -> UnboundedReceiver<Seen> {
        self.shared.lock().messages.watch(channel)
    }

    /// Switches on user installs, as in the developer portal.
    pub fn allow_user_installs(&self) {
        self.shared.lock().allows_user_installs = true;
    }

    /// Sets the servers' locale, for later interactions.
    pub fn set_guild_locale(&self, locale: &'static str) {
        self.shared.lock().guild_locale = locale;
    }

    /// The commands, once the bot has registered some.
    pub async fn commands(&self) -> Vec<Value> {
        self.shared.until("commands", |world| !world.commands.is_empty()).await;
        self.shared.lock().commands.clone()
    }

    /// Everyone whom the bot's messages would have notified.
    pub fn pings(&self) -> Vec<Ping> {
        self.shared.lock().messages.pings.clone()
    }

    /// How many of the users' messages the bot has reacted to.
    pub fn reactions(&self) -> usize {
        self.shared.lock().messages.reacted.len()
    }

    /// The violations so far, which then no longer fail the test.
    pub fn take_violations(&self) -> Vec<String> {
        std::mem::take(&mut self.shared.lock().violations)
    }
}

/// The gateway.
impl Discord {
    pub fn identifies(&self) -> usize {
        self.shared.lock().gateway.identifies
    }

    pub fn resumes(&self) -> usize {
        self.shared.lock().gateway.resumes
    }

    /// Waits until `count` shards are connected, over all processes.
    pub async fn wait_for_shards(&self, count: usize) {
        self.shared.until("shards", |world| world.gateway.connected().count() >= count).await;
    }

    /// Waits until every process has hung up, as one does when it begins to shut down.
    pub async fn wait_for_no_shards(&self) {
        self.shared.until("no shards", |world| world.gateway.connected().count() == 0).await;
    }

    /// The number of shards that `GET /gateway/bot` recommends.
    pub fn recommend_shards(&self, shards: u64) {
        self.shared.lock().gateway.recommended_shards = shards;
    }

    /// Sets what is left of the day's identifies. Identifying with none left is a violation.
    pub fn set_session_start_limit(&self, remaining: u64, reset_after: Duration) {
        let gateway = &mut self.shared.lock().gateway;
        (gateway.starts_left, gateway.starts_reset_after) = (remaining, reset_after);
    }

    /// Cuts every connection without a word. Events are kept for the resume.
    pub fn drop_connections(&self) {
        self.shared.lock().gateway.hang_up(&Frame::Cut);
    }

    pub fn close_connections(&self, code: u16) {
        self.shared.lock().gateway.hang_up(&Frame::Close(code));
    }

    /// Delivers the latest event that a user or the test caused once more.
    pub fn repeat_last_event(&self) {
        let mut world = self.shared.lock();
        let event = world.last_event.clone().expect("no event to repeat");
        if let Some(id) = event.interaction {
            world.interactions.excuse(id);
        }
        world.gateway.dispatch(&event);
    }

    /// Sends any event, to the shard of its `guild_id`.
    pub fn send_event(&self, name: &str, data: &Value) {
        let guild = data["guild_id"].as_str().and_then(|id| id.parse().ok());
        self.shared.lock().emit(Event::new(name, guild, data));
    }

    /// The address that the bot is told to connect to.
    pub fn set_gateway_url(&self, url: &str) {
        self.shared.lock().gateway.url = url.into();
    }

    /// Replaces a field of later READY events.
    pub fn set_in_ready(&self, field: &str, value: Value) {
        self.shared.lock().gateway.ready[field] = value;
    }

    /// Leaves a server out of later READY events, as one that has installed only the commands.
    pub fn unlist_guild(&self, guild: u64) {
        self.shared.lock().gateway.guilds.remove(&guild);
    }

    /// Lists a server in later READY events.
    pub fn add_guild(&self, guild: u64) {
        self.shared.lock().gateway.guilds.insert(guild);
    }

    /// Removes the bot from a server.
    pub fn remove_guild(&self, guild: u64) {
        let mut world = self.shared.lock();
        world.gateway.guilds.remove(&guild);
        world.emit(Event::new("GUILD_DELETE", Some(guild), &json!({"id": guild.to_string()})));
    }

    pub fn guild_outage(&self, guild: u64) {
        let data = json!({"id": guild.to_string(), "unavailable": true});
        self.shared.lock().emit(Event::new("GUILD_DELETE", Some(guild), &data));
    }
}

/// Trouble that is not the bot's fault.
impl Discord {
    /// The next `times` requests on `route` meet `fault`.
    pub fn fail(&self, route: Route, times: usize, fault: Fault) {
        self.shared.lock().faults.add(route, times, fault);
    }

    /// How many faults no request has met yet.
    pub fn faults_left(&self) -> usize {
        self.shared.lock().faults.left()
    }

    /// How long the bot has for its first answer to later interactions. Discord gives 3 seconds.
    pub fn set_callback_deadline(&self, deadline: Duration) {
        self.shared.lock().interactions.deadline = deadline;
    }

    /// Downloads hang until the result is dropped.
    pub async fn hold_downloads(&self) -> OwnedRwLockWriteGuard<()> {
        let gate = self.shared.lock().download_gate.clone();
        gate.write_owned().await
    }

    /// Later edits of the message get 10008.
    pub fn delete_message(&self, message: &Seen) {
        self.shared.lock().messages.delete(message.id());
    }

    /// Edits by the channel's route get 50083, until a new message reopens the thread.
    pub fn archive_thread(&self, channel: u64) {
        self.shared.lock().messages.obstacles.insert(channel, Obstacle::Archived);
    }

    /// Posts and edits by the channel's route get 160005.
    pub fn lock_thread(&self, channel: u64) {
        self.shared.lock().messages.obstacles.insert(channel, Obstacle::Locked);
    }

    /// Posts and edits by the channel's route get 50013, and `app_permissions` says so.
    pub fn revoke_permissions(&self, channel: u64) {
        self.shared.lock().messages.obstacles.insert(channel, Obstacle::Forbidden);
    }

    /// Posts to the user's direct messages get 50007.
    pub fn close_dms(&self, user: u64) {
        self.shared.lock().messages.obstacles.insert(direct_channel(user), Obstacle::Closed);
    }

    /// Every message that has this field, such as `embeds.0.image.url`, gets 50035.
    pub fn refuse_field(&self, field: &'static str) {
        self.shared.lock().messages.refused_field = Some(field);
    }

    /// Undoes [`Self::archive_thread`], [`Self::lock_thread`] or [`Self::revoke_permissions`].
    pub fn restore_channel(&self, channel: u64) {
        self.shared.lock().messages.obstacles.remove(&channel);
    }
}

impl Drop for Discord {
    fn drop(&mut self) {
        let violations = self.take_violations();
        if !violations.is_empty() {
            eprintln!("Violations: {violations:#?}");
            assert!(std::thread::panicking(), "the bot broke Discord's rules");
        }
    }
}
