//! The gateway: sessions, shards and resuming.

use std::collections::{BTreeSet, HashMap, VecDeque};
use std::net::SocketAddr;
use std::time::{Duration, Instant};

use axum::extract::ws::{CloseFrame, Message, Utf8Bytes, WebSocket};
use serde_json::{Value, json};
use tokio::sync::mpsc::{UnboundedSender, unbounded_channel};
use tokio_util::sync::CancellationToken;

use super::world::{HISTORY, Shared, World, bot_user};
use super::{BOT, GUILD, TOKEN};

const GUILDS: u64 = 1;
const GUILD_MESSAGES: u64 = 1 << 9;
const DIRECT_MESSAGES: u64 = 1 << 12;
/// Members, presences and message content.
const PRIVILEGED: u64 = 1 << 1 | 1 << 8 | 1 << 15;

pub struct Gateway {
    pub url: String,
    /// Fields that replace those of READY.
    pub ready: Value,
    pub guilds: BTreeSet<u64>,
    pub identifies: usize,
    pub resumes: usize,
    pub recommended_shards: u64,
    pub starts_left: u64,
    pub starts_reset_after: Duration,
    /// When a session last lost or regained its connection, which excuses late answers.
    pub disturbed: Option<Instant>,
    sessions: Vec<Session>,
    /// Each process's [`Session::gone`], by token. It outlasts a session that is closed cleanly.
    processes: HashMap<String, CancellationToken>,
}

pub struct Session {
    id: String,
    token: String,
    shard: [u64; 2],
    intents: u64,
    sequence: u64,
    sent: VecDeque<(u64, Utf8Bytes)>,
    connection: Option<UnboundedSender<Frame>>,
    /// Cancelled once the session's process is known to be dead.
    gone: CancellationToken,
}

#[derive(Clone)]
pub struct Event {
    name: String,
    /// Decides the shard.
    guild: Option<u64>,
    data: String,
    /// The intent that a session needs to get it, if any.
    intent: u64,
    pub interaction: Option<u64>,
}

/// What a connection is to do next.
#[derive(Clone)]
pub enum Frame {
    Text(Utf8Bytes),
    Close(u16),
    Cut,
}

/// One process's token, which tells its sessions from those of other processes.
pub struct Login {
    shared: Shared,
    token: String,
}

/// Serves one connection to its end.
pub async fn serve(shared: Shared, mut socket: WebSocket) {
    let (outbox, mut frames) = unbounded_channel();
    outbox.send(text(&json!({"op": 10, "d": {"heartbeat_interval": 41_250}}))).ok();
    let mut resumable = true;
    loop {
        tokio::select! {
            Some(frame) = frames.recv() => match frame {
                Frame::Text(text) => if socket.send(Message::Text(text)).await.is_err() { break },
                // The connection ends with the client's reply, or a reset could lose the code.
                Frame::Close(code) => {
                    let close = CloseFrame { code, reason: Utf8Bytes::default() };
                    socket.send(Message::Close(Some(close))).await.ok();
                }
                Frame::Cut => break,
            },
            received = socket.recv() => match received {
                Some(Ok(Message::Text(payload))) => {
                    if let Some(reply) = receive(&mut shared.lock(), &payload, &outbox) {
                        outbox.send(reply).ok();
                    }
                    shared.changed();
                }
                Some(Ok(Message::Close(close))) => {
                    resumable = !close.is_some_and(|close| matches!(close.code, 1000 | 1001));
                }
                Some(Ok(_)) => {}
                _ => break,
            },
        }
    }
    shared.lock().gateway.sessions.retain_mut(|session| {
        let was_here = session.connection.take_if(|to| to.same_channel(&outbox)).is_some();
        resumable || !was_here
    });
    shared.changed();
}

fn receive(world: &mut World, payload: &str, outbox: &UnboundedSender<Frame>) -> Option<Frame> {
    let parsed = serde_json::from_str::<Value>(payload).ok().filter(|_| payload.len() <= 4096);
    let Some(payload) = parsed else { return Some(Frame::Close(4002)) };
    let data = &payload["d"];
    let token = data["token"].as_str().unwrap_or_default().trim_start_matches("Bot ");
    match payload["op"].as_u64() {
        Some(1) => Some(text(&json!({"op": 11}))),
        Some(2 | 6) if !token.starts_with(TOKEN) => Some(Frame::Close(4004)),
        Some(2) => identify(world, data, token, outbox),
        Some(3) => None,
        Some(6) => world.gateway.resume(data, outbox),
        _ => Some(Frame::Close(4001)),
    }
}

fn identify(
    world: &mut World,
    data: &Value,
    token: &str,
    outbox: &UnboundedSender<Frame>,
) -> Option<Frame> {
    let intents = data["intents"].as_u64().unwrap_or(0);
    let shard = [0, 1].map(|at| data["shard"][at].as_u64().unwrap_or(at as u64));
    if intents & PRIVILEGED != 0 {
        return Some(Frame::Close(4014));
    }
    if shard[0] >= shard[1] {
        return Some(Frame::Close(4010));
    }
    let Some(starts_left) = world.gateway.starts_left.checked_sub(1) else {
        world.violate("identified beyond the daily limit, which resets the token".to_owned());
        return Some(Frame::Close(4004));
    };
    let mut session = Session {
        id: world.snowflake().to_string(),
        token: token.to_owned(),
        shard,
        intents,
        sequence: 0,
        sent: VecDeque::new(),
        connection: Some(outbox.clone()),
        gone: world.gateway.processes.entry(token.to_owned()).or_default().clone(),
    };
    let gateway = &mut world.gateway;
    let guilds = gateway.guilds.iter().filter(|&&guild| session.serves(Some(guild)));
    let guilds: Value =
        guilds.map(|id| json!({"id": id.to_string(), "unavailable": true})).collect();
    let mut ready = json!({
        "v": 10, "user": bot_user(), "guilds": guilds, "shard": shard, "session_id": session.id,
        "resume_gateway_url": gateway.url,
        "application": {"id": BOT.to_string(), "flags": 0},
    });
    ready.as_object_mut().unwrap().extend(gateway.ready.as_object().unwrap().clone());
    session.send("READY", &ready.to_string());
    gateway.starts_left = starts_left;
    gateway.identifies += 1;
    gateway.sessions.retain(|old| old.connection.is_some() || old.shard != shard);
    gateway.sessions.push(session);
    None
}

fn text(payload: &Value) -> Frame {
    Frame::Text(payload.to_string().into())
}

impl Gateway {
    /// Sends an event to every session of its shard. The token is cancelled when waiting for an
    /// answer has become pointless.
    pub fn dispatch(&mut self, event: &Event) -> CancellationToken {
        let mut gone = None;
        for session in &mut self.sessions {
            if session.serves(event.guild) && session.intents & event.intent == event.intent {
                session.send(&event.name, &event.data);
                gone = Some(session.gone.clone());
            }
        }
        gone.unwrap_or_else(|| {
            let nobody = CancellationToken::new();
            nobody.cancel();
            nobody
        })
    }

    pub fn connected(&self) -> impl Iterator<Item = &Session> {
        self.sessions.iter().filter(|session| session.connection.is_some())
    }

    /// Ends every connection with `last`.
    pub fn hang_up(&mut self, last: &Frame) {
        self.disturbed = Some(Instant::now());
        for connection in self.sessions.iter_mut().filter_map(|one| one.connection.take()) {
            connection.send(last.clone()).ok();
        }
        if matches!(last, Frame::Close(4003 | 4004 | 4007 | 4009..=4014)) {
            self.sessions.clear();
        }
    }

    fn resume(&mut self, data: &Value, outbox: &UnboundedSender<Frame>) -> Option<Frame> {
        let Some(session) = self.sessions.iter_mut().find(|one| data["session_id"] == one.id)
        else {
            return Some(text(&json!({"op": 9, "d": false})));
        };
        let seen = data["seq"].as_u64().unwrap_or(0);
        for (_, missed) in session.sent.iter().filter(|(sequence, _)| *sequence > seen) {
            outbox.send(Frame::Text(missed.clone())).ok();
        }
        session.connection = Some(outbox.clone());
        session.send("RESUMED", "{}");
        self.resumes += 1;
        self.disturbed = Some(Instant::now());
        None
    }
}

impl Gateway {
    pub fn new(address: SocketAddr) -> Self {
        Self {
            url: format!("ws://{address}/gateway"),
            ready: json!({}),
            guilds: BTreeSet::from([GUILD]),
            identifies: 0,
            resumes: 0,
            recommended_shards: 1,
            starts_left: 1000,
            starts_reset_after: Duration::from_hours(24),
            disturbed: None,
            sessions: Vec::new(),
            processes: HashMap::new(),
        }
    }
}

impl Session {
    fn serves(&self, guild: Option<u64>) -> bool {
        let [shard, shards] = self.shard;
        guild.map_or(0, |id| (id >> 22) % shards) == shard
    }

    fn send(&mut self, name: &str, data: &str) {
        self.sequence += 1;
        let frame = format!(r#"{{"op":0,"s":{},"t":"{name}","d":{data}}}"#, self.sequence);
        let frame = Utf8Bytes::from(frame);
        if let Some(connection) = &self.connection {
            connection.send(Frame::Text(frame.clone())).ok();
        }
        if self.sent.len() == HISTORY {
            self.sent.pop_front();
        }
        self.sent.push_back((self.sequence, frame));
    }
}

impl Event {
    pub fn new(name: &str, guild: Option<u64>, data: &Value) -> Self {
        let intent = match (name, guild) {
            ("GUILD_DELETE", _) => GUILDS,
            ("MESSAGE_CREATE", Some(_)) => GUILD_MESSAGES,
            ("MESSAGE_CREATE", None) => DIRECT_MESSAGES,
            _ => 0,
        };
        let interaction = data["id"].as_str().filter(|_| name == "INTERACTION_CREATE");
        let interaction = interaction.and_then(|id| id.parse().ok());
        Self { name: name.to_owned(), guild, data: data.to_string(), intent, interaction }
    }
}

impl Login {
    pub(super) fn new(shared: Shared) -> Self {
        let token = format!("{TOKEN}-{}", shared.lock().snowflake());
        Self { shared, token }
    }

    pub fn token(&self) -> &str {
        &self.token
    }

    /// Waits until a shard has identified with this token and been sent READY.
    pub async fn ready(&self) {
        let is_ready = |world: &World| world.gateway.connected().any(|one| one.token == self.token);
        self.shared.until("the bot to identify", is_ready).await;
    }

    /// Notes that the process is dead.
    pub fn end(&self) {
        let gateway = &mut self.shared.lock().gateway;
        gateway.sessions.retain(|session| session.token != self.token);
        if let Some(gone) = gateway.processes.remove(&self.token) {
            gone.cancel();
        }
        gateway.disturbed = Some(Instant::now());
    }
}
