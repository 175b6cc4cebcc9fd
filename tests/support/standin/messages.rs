//! The bot's messages, kept and edited as Discord would.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::sync::Arc;

use itertools::Itertools;
use serde_json::{Value, json};
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};

use super::gateway::Event;
use super::limits::{self, list};
use super::rest::Payload;
use super::world::{Shared, World, bot_user, remember, timestamp};
use super::{Answer, PATIENCE, Refusal, Seen};

pub const EPHEMERAL: u64 = 1 << 6;
pub const LOADING: u64 = 1 << 7;

#[derive(Default)]
pub struct Messages {
    pub pings: Vec<Ping>,
    /// The users' messages that the bot has reacted to.
    pub reacted: Vec<u64>,
    pub refused_field: Option<&'static str>,
    pub obstacles: HashMap<u64, Obstacle>,
    /// The server of each channel that is not a direct one.
    pub guilds: HashMap<u64, u64>,
    /// Who wrote each user's message, since a reply can ping them.
    pub authors: BTreeMap<u64, u64>,
    by_id: BTreeMap<u64, Seen>,
    deleted: HashSet<u64>,
    watchers: Vec<(u64, UnboundedSender<Seen>)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Ping {
    Everyone,
    Role(u64),
    User(u64),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Obstacle {
    Archived,
    Locked,
    Forbidden,
    /// The user takes no direct messages.
    Closed,
}

impl Messages {
    pub fn get(&self, id: u64) -> Result<&Seen, Refusal> {
        let unknown = || Refusal::unknown_message().excused_if(self.deleted.contains(&id));
        self.by_id.get(&id).ok_or_else(unknown)
    }

    pub fn delete(&mut self, id: u64) {
        self.by_id.remove(&id);
        self.deleted.insert(id);
    }

    pub fn backdate(&mut self, channel: u64, id: u64) -> Seen {
        let json = Arc::new(message_json(id, channel, bot_user(), "An old card"));
        let seen = Seen { id, channel, viewer: None, json, files: vec![], answer: Answer::Chat };
        self.keep(&seen);
        seen
    }

    /// What `viewer` sees in a channel, or with `None` what everyone does.
    pub fn visible(&self, channel: u64, viewer: Option<u64>) -> impl Iterator<Item = &Seen> {
        self.by_id.values().filter(move |seen| seen.channel == channel && seen.shows_to(viewer))
    }

    /// Every message that is posted or edited in a channel from now on.
    pub fn watch(&mut self, channel: u64) -> UnboundedReceiver<Seen> {
        let (watcher, changes) = unbounded_channel();
        self.watchers.push((channel, watcher));
        changes
    }

    fn keep(&mut self, seen: &Seen) {
        remember(&mut self.by_id, seen.id, seen.clone());
        self.watchers.retain(|(channel, watcher)| {
            if *channel == seen.channel {
                watcher.send(seen.clone()).is_ok()
            } else {
                !watcher.is_closed()
            }
        });
    }
}

impl World {
    /// `POST /channels/{channel}/messages`
    pub fn post(&mut self, channel: u64, payload: Payload) -> Result<Seen, Refusal> {
        self.check_permission(channel)?;
        let nonce = &payload.json["nonce"];
        if payload.json["enforce_nonce"] == true
            && !nonce.is_null()
            && let Some(earlier) =
                self.messages.visible(channel, None).find(|seen| seen.json["nonce"] == *nonce)
        {
            return Ok(earlier.clone());
        }
        let seen = self.create(channel, None, payload)?;
        self.messages.obstacles.remove(&channel);
        Ok(seen)
    }

    /// `PATCH /channels/{channel}/messages/{id}`
    pub fn edit_in_channel(
        &mut self,
        channel: u64,
        id: u64,
        edit: Payload,
    ) -> Result<Seen, Refusal> {
        let message = self.messages.get(id)?;
        if message.channel != channel || message.is_ephemeral() {
            return Err(Refusal::unknown_message());
        }
        self.check_permission(channel)?;
        if self.messages.obstacles.get(&channel) == Some(&Obstacle::Archived) {
            return Err(Refusal::new(400, 50083, "Thread is archived").excused_if(true));
        }
        self.edit(id, edit)
    }

    /// A new message. With an `invoker` it answers their interaction, and can be ephemeral.
    pub fn create(
        &mut self,
        channel: u64,
        invoker: Option<u64>,
        payload: Payload,
    ) -> Result<Seen, Refusal> {
        let blank = self.blank(channel, invoker, &payload.json, 0);
        let mut pings = pings(&payload.json, invoker.is_some());
        let allowed = &payload.json["allowed_mentions"];
        if allowed.is_null() || allowed["replied_user"] == true {
            let author = blank.replies_to().and_then(|id| self.messages.authors.get(&id));
            pings.extend(author.copied().map(Ping::User));
        }
        let seen = self.fill(&blank, payload, false)?;
        self.messages.pings.extend(pings.into_iter().filter(|_| !seen.is_ephemeral()));
        self.echo(&seen);
        Ok(seen)
    }

    /// The "thinking" message of a deferral.
    pub fn create_loading(&mut self, channel: u64, invoker: u64, data: &Value) -> Seen {
        let seen = self.blank(channel, Some(invoker), data, LOADING);
        self.messages.keep(&seen);
        self.echo(&seen);
        seen
    }

    pub fn edit(&mut self, id: u64, payload: Payload) -> Result<Seen, Refusal> {
        let before = self.messages.get(id)?.clone();
        self.fill(&before, payload, true)
    }

    fn blank(&mut self, channel: u64, invoker: Option<u64>, body: &Value, flags: u64) -> Seen {
        let id = self.snowflake();
        let viewer = invoker.filter(|_| body["flags"].as_u64().unwrap_or(0) & EPHEMERAL != 0);
        let mut json = message_json(id, channel, bot_user(), "");
        json["flags"] = (flags | viewer.map_or(0, |_| EPHEMERAL)).into();
        for key in ["nonce", "message_reference"] {
            if !body[key].is_null() {
                json[key] = body[key].clone();
            }
        }
        if let Some(reference) = json.get_mut("message_reference") {
            reference["channel_id"] = channel.to_string().into();
            json["type"] = 19.into();
        }
        Seen { id, channel, viewer, json: Arc::new(json), files: vec![], answer: Answer::Chat }
    }

    /// Keeps `before` with the parts that the payload names replaced.
    fn fill(&mut self, before: &Seen, payload: Payload, edited: bool) -> Result<Seen, Refusal> {
        let Payload { json: mut body, files } = payload;
        limits::edit(&body)?;
        let has = |field: &&str| body.pointer(&format!("/{}", field.replace('.', "/"))).is_some();
        if let Some(field) = self.messages.refused_field.filter(has) {
            return Err(Refusal { field: Some(field), ..Refusal::invalid(field) }.excused_if(true));
        }
        let mut json = Value::Null;
        for (key, old) in before.json.as_object().unwrap() {
            let is_part = matches!(key.as_str(), "content" | "embeds" | "components");
            json[key] = match body.get_mut(key).filter(|_| is_part).map(Value::take) {
                Some(Value::Null) if key == "content" => "".into(),
                Some(Value::Null) => json!([]),
                Some(new) => new,
                None => old.clone(),
            };
        }
        json["flags"] = (before.flags() & !LOADING).into();
        if edited {
            json["edited_timestamp"] = timestamp();
        }

        // A list of attachments names the old ones to keep.
        let listed = body["attachments"].as_array();
        let stays = |old: &Value| listed.is_none_or(|all| all.iter().any(|a| a["id"] == old["id"]));
        let old = list(&before.json["attachments"]).iter().cloned().zip(before.files.clone());
        let new = files.into_iter().map(|file| (self.host(&file), file));
        let (attachments, files): (Vec<_>, _) = old.filter(|(a, _)| stays(a)).chain(new).unzip();
        json["attachments"] = attachments.into();
        limits::not_empty(&json)?;

        if !body["allowed_mentions"].is_object() {
            self.violate(format!("a message without allowed_mentions: {json}"));
        }
        let seen = Seen { json: Arc::new(json), files, ..*before };
        self.messages.keep(&seen);
        Ok(seen)
    }

    /// A bot hears its own messages, the ephemeral ones as if they were direct.
    fn echo(&mut self, seen: &Seen) {
        let guild = self.messages.guilds.get(&seen.channel).filter(|_| !seen.is_ephemeral());
        let mut json = seen.json().clone();
        if let Some(guild) = guild {
            json["guild_id"] = guild.to_string().into();
        }
        self.gateway.dispatch(&Event::new("MESSAGE_CREATE", guild.copied(), &json));
    }

    fn check_permission(&self, channel: u64) -> limits::Checked {
        let refusal = match self.messages.obstacles.get(&channel) {
            Some(Obstacle::Forbidden) => Refusal::new(403, 50013, "Missing Permissions"),
            Some(Obstacle::Locked) => Refusal::new(403, 160_005, "Thread is locked"),
            Some(Obstacle::Closed) => Refusal::new(403, 50007, "Cannot send messages to this user"),
            Some(Obstacle::Archived) | None => return Ok(()),
        };
        Err(refusal.excused_if(true))
    }
}

pub async fn wait_for(
    shared: &Shared,
    channel: u64,
    viewer: Option<u64>,
    wanted: impl Fn(&Seen) -> bool,
) -> Seen {
    let (mut present, mut changes) = {
        let messages = &mut shared.lock().messages;
        (messages.visible(channel, viewer).cloned().collect_vec(), messages.watch(channel))
    };
    if let Some(seen) = present.iter().rfind(|seen| wanted(seen)) {
        return seen.clone();
    }
    while let Ok(Some(seen)) = tokio::time::timeout(PATIENCE, changes.recv()).await {
        if seen.shows_to(viewer) && wanted(&seen) {
            return seen;
        }
        present.push(seen);
    }
    panic!("no such message came, only {present:#?}");
}

pub fn message_json(id: u64, channel: u64, author: Value, content: &str) -> Value {
    json!({
        "id": id.to_string(), "channel_id": channel.to_string(), "type": 0, "flags": 0,
        "author": author, "timestamp": timestamp(), "tts": false, "pinned": false,
        "content": content, "embeds": [], "components": [], "attachments": [],
        "mention_everyone": false, "mentions": [], "mention_roles": [],
    })
}

/// Whom a new message's content notifies. Embeds notify nobody.
fn pings(body: &Value, by_webhook: bool) -> Vec<Ping> {
    let (content, allowed) = (body["content"].as_str().unwrap_or(""), &body["allowed_mentions"]);
    let parses = |kind: &str| match allowed {
        Value::Null => !by_webhook || kind == "users",
        _ => list(&allowed["parse"]).iter().any(|parsed| parsed == kind),
    };
    let permitted = |kind: &str, id: &str| {
        let listed = list(&allowed[kind]).iter().any(|listed| listed == id);
        id.parse().ok().filter(|_| listed || parses(kind))
    };
    let named = content.split("<@").skip(1).filter_map(|rest| {
        let (id, _) = rest.split_once('>')?;
        match id.strip_prefix('&') {
            Some(role) => permitted("roles", role).map(Ping::Role),
            None => permitted("users", id.trim_start_matches('!')).map(Ping::User),
        }
    });
    let everyone = parses("everyone") && ["@everyone", "@here"].iter().any(|a| content.contains(a));
    named.chain(everyone.then_some(Ping::Everyone)).unique().collect()
}
