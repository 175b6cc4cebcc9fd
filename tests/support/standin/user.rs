//! A user: what they do, as the events that Discord would send.
//!
//! An action returns what the user then sees, and panics if that is nothing. Its `try_` form
//! returns the [`Silence`] instead, and its `send_` form does not wait.

use std::fmt::Debug;

use axum::body::Bytes;
use serde_json::{Value, json};

use super::interactions::{Kind, Origin};
use super::messages::{self, Obstacle};
use super::rest::MAX_FILE;
use super::world::{Shared, direct_channel};
use super::{Answer, BOT, CHANNEL, File, GUILD, Menu, Pending, Seen, Silence};

const MANAGE_SERVER: u64 = 1 << 5;
const VIEW_CHANNEL: u64 = 1 << 10;
/// View, send, embed links, attach files, read history, use commands and send in threads.
const USUAL_PERMISSIONS: u64 = VIEW_CHANNEL | 1 << 11 | 0b111 << 14 | 1 << 31 | 1 << 38;

#[derive(Clone)]
pub struct User {
    pub(super) shared: Shared,
    pub(super) id: u64,
    pub(super) guild: Option<u64>,
    pub(super) channel: u64,
    permissions: u64,
    is_decorated: bool,
    locale: &'static str,
    /// Whether only their own install of the app reaches this channel.
    is_elsewhere: bool,
}

/// The value of a command's option.
#[derive(Clone, Debug)]
pub enum Arg {
    Text(String),
    Integer(i64),
    Boolean(bool),
    File(File),
}

/// Picks a menu: by its position, or by a part of its placeholder.
pub trait WhichMenu: Debug {
    fn is(&self, position: usize, menu: &Menu) -> bool;
}

impl User {
    pub(super) fn new(shared: Shared, id: u64) -> Self {
        let user = Self {
            shared,
            id,
            guild: None,
            channel: 0,
            permissions: USUAL_PERMISSIONS,
            is_decorated: false,
            locale: "en-US",
            is_elsewhere: false,
        };
        user.in_channel(GUILD, CHANNEL)
    }

    /// The same user in another channel. A channel belongs to one server.
    pub fn in_channel(&self, guild: u64, channel: u64) -> Self {
        let mut world = self.shared.lock();
        world.gateway.guilds.insert(guild);
        world.messages.guilds.insert(channel, guild);
        Self { guild: Some(guild), channel, is_elsewhere: false, ..self.clone() }
    }

    /// The same user in their direct messages with the bot.
    pub fn in_dm(&self) -> Self {
        Self { guild: None, channel: direct_channel(self.id), is_elsewhere: false, ..self.clone() }
    }

    /// The same user by their own install: in a server that lacks the app, or else in a group DM.
    pub fn elsewhere(&self, guild: Option<u64>, channel: u64) -> Self {
        Self { guild, channel, is_elsewhere: true, ..self.clone() }
    }

    /// The same user with their client in another locale.
    pub fn speaking(&self, locale: &'static str) -> Self {
        Self { locale, ..self.clone() }
    }

    /// The same user with a profile decoration that has no `sku_id`, which serenity cannot read.
    pub fn decorated(&self) -> Self {
        Self { is_decorated: true, ..self.clone() }
    }

    pub fn with_manage_server(&self) -> Self {
        Self { permissions: self.permissions | MANAGE_SERVER, ..self.clone() }
    }

    pub fn id(&self) -> u64 {
        self.id
    }

    pub fn channel(&self) -> u64 {
        self.channel
    }

    /// The bot's messages that this user sees here, their ephemeral ones included.
    pub fn messages(&self) -> Vec<Seen> {
        self.shared.lock().messages.visible(self.channel, Some(self.id)).cloned().collect()
    }

    /// The newest of [`Self::messages`] that satisfies `wanted`, once there is one.
    pub async fn wait_for(&self, wanted: impl Fn(&Seen) -> bool) -> Seen {
        messages::wait_for(&self.shared, self.channel, Some(self.id), wanted).await
    }

    /// A public message of the bot's here, from before the test began.
    pub fn old_message(&self, id: u64) -> Seen {
        self.shared.lock().messages.backdate(self.channel, id)
    }

    /// Runs a command. Its name includes any subcommand: `"catalog add"`.
    pub async fn command(&self, name: &str, options: &[(&str, Arg)]) -> Seen {
        answered(self.try_command(name, options).await, name)
    }

    pub async fn try_command(&self, name: &str, options: &[(&str, Arg)]) -> Result<Seen, Silence> {
        self.send_command(name, options).seen().await
    }

    pub fn send_command(&self, name: &str, options: &[(&str, Arg)]) -> Pending {
        let mut attachments = json!({});
        let options = options.iter().map(|(name, arg)| {
            let (kind, value) = match arg {
                Arg::Text(text) => (3, json!(text)),
                Arg::Integer(number) => (4, json!(number)),
                Arg::Boolean(flag) => (5, json!(flag)),
                Arg::File(file) => {
                    let attachment = self.shared.lock().host(file);
                    let id = attachment["id"].clone();
                    attachments[id.as_str().unwrap()] = attachment;
                    (11, id)
                }
            };
            json!({"name": name, "type": kind, "value": value})
        });
        let mut data = command_data(name, options.collect());
        data["resolved"]["attachments"] = attachments;
        self.interact(Kind::Command, data, None)
    }

    /// Runs a message command on somebody else's message.
    pub async fn command_on(&self, name: &str, text: &str) -> Seen {
        let target =
            messages::message_json(7, self.channel, json!({"id": "8", "username": "x"}), text);
        let resolved = json!({"messages": {"7": target}});
        let data =
            json!({"id": "701", "type": 3, "name": name, "target_id": "7", "resolved": resolved});
        answered(self.interact(Kind::Command, data, None).seen().await, text)
    }

    /// Like [`Self::autocomplete`], with another option filled in already.
    pub async fn autocomplete_after(
        &self,
        command: &str,
        (name, value): (&str, &str),
        option: &str,
        typed: &str,
    ) -> Seen {
        let options = json!([
            {"name": name, "type": 3, "value": value},
            {"name": option, "type": 3, "value": typed, "focused": true},
        ]);
        let pending = self.interact(Kind::Autocomplete, command_data(command, options), None);
        answered(pending.seen().await, typed)
    }

    /// Types into one option of a command. The suggestions are in [`Seen::choices`].
    pub async fn autocomplete(&self, command: &str, option: &str, typed: &str) -> Seen {
        answered(self.send_autocomplete(command, option, typed).seen().await, typed)
    }

    pub fn send_autocomplete(&self, command: &str, option: &str, typed: &str) -> Pending {
        let options = json!([{"name": option, "type": 3, "value": typed, "focused": true}]);
        self.interact(Kind::Autocomplete, command_data(command, options), None)
    }

    /// Clicks the button with this label, or else the first whose label contains it.
    pub async fn click(&self, on: &Seen, label: &str) -> Seen {
        answered(self.try_click(on, label).await, label)
    }

    pub async fn try_click(&self, on: &Seen, label: &str) -> Result<Seen, Silence> {
        self.send_click(on, label).seen().await
    }

    pub fn send_click(&self, on: &Seen, label: &str) -> Pending {
        let buttons = on.buttons();
        let at = position(buttons.iter().map(|button| &button.label), label);
        let id =
            at.filter(|&at| !buttons[at].disabled).and_then(|at| buttons[at].custom_id.as_ref());
        self.send_custom_id(on, id.unwrap_or_else(|| panic!("cannot click {label:?} on {on:?}")))
    }

    /// Clicks a button that the message need not have, such as one of an older version.
    pub fn send_custom_id(&self, on: &Seen, custom_id: &str) -> Pending {
        self.interact(
            Kind::Component,
            json!({"component_type": 2, "custom_id": custom_id}),
            Some(on),
        )
    }

    /// Chooses options of a menu by their labels, matched as in [`Self::click`].
    pub async fn select(&self, on: &Seen, menu: impl WhichMenu, labels: &[&str]) -> Seen {
        answered(self.try_select(on, menu, labels).await, &labels.join(", "))
    }

    pub async fn try_select(
        &self,
        on: &Seen,
        menu: impl WhichMenu,
        labels: &[&str],
    ) -> Result<Seen, Silence> {
        self.send_select(on, menu, labels).seen().await
    }

    pub fn send_select(&self, on: &Seen, which: impl WhichMenu, labels: &[&str]) -> Pending {
        let found = on.menus().into_iter().enumerate().find(|(at, menu)| which.is(*at, menu));
        let (_, menu) = found.unwrap_or_else(|| panic!("no menu {which:?} on {on:?}"));
        assert!(!menu.disabled && labels.len() <= menu.max_values, "{menu:?} refuses {labels:?}");
        let values = labels.iter().map(|label| match position(menu.options.iter(), label) {
            Some(at) => menu.values[at].as_str(),
            None => panic!("no option {label:?} on {on:?}"),
        });
        let values: Value = values.collect();
        let data = json!({"component_type": 3, "custom_id": menu.custom_id, "values": values});
        self.interact(Kind::Component, data, Some(on))
    }

    /// Types into a modal's first box, and submits it.
    pub async fn submit(&self, modal: &Seen, text: &str) -> Seen {
        answered(self.try_submit(modal, text).await, text)
    }

    pub async fn try_submit(&self, modal: &Seen, text: &str) -> Result<Seen, Silence> {
        self.send_submit(modal, &[text]).seen().await
    }

    /// Fills a modal's boxes in order. The remaining ones keep what they hold.
    pub fn send_submit(&self, modal: &Seen, texts: &[&str]) -> Pending {
        assert_eq!(modal.answer, Answer::Modal, "cannot submit {modal:?}");
        let rows = modal.components(4).enumerate().map(|(at, input)| {
            let text = texts.get(at).copied().or(input["value"].as_str()).unwrap_or_default();
            let room = input["max_length"].as_u64().unwrap_or(4000);
            assert!(text.chars().count() as u64 <= room, "the box takes {room} characters");
            let input = json!({"type": 4, "custom_id": input["custom_id"], "value": text});
            json!({"type": 1, "components": [input]})
        });
        let data =
            json!({"custom_id": modal.json["custom_id"], "components": rows.collect::<Value>()});
        let opener = self.shared.lock().messages.get(modal.id).ok().cloned();
        self.interact(Kind::Modal, data, opener.as_ref())
    }

    fn interact(&self, kind: Kind, data: Value, on: Option<&Seen>) -> Pending {
        let (message, forbidden) = {
            let messages = &self.shared.lock().messages;
            let current = on.map(|on| messages.get(on.id).unwrap_or(on).json.clone());
            (current, messages.obstacles.get(&self.channel) == Some(&Obstacle::Forbidden))
        };
        let app_permissions = if forbidden { VIEW_CHANNEL } else { USUAL_PERMISSIONS };
        let context = if self.guild.is_some() { 0 } else { 1 + u8::from(self.is_elsewhere) };
        let mut event = json!({
            "application_id": BOT.to_string(), "type": kind as u8, "version": 1,
            "channel_id": self.channel.to_string(), "app_permissions": app_permissions.to_string(),
            "context": context, "locale": self.locale, "entitlements": [],
            "attachment_size_limit": MAX_FILE,
        });
        event["data"] = data;
        event["authorizing_integration_owners"] = match self.is_elsewhere {
            true => json!({"1": self.id.to_string()}),
            false => json!({"0": self.guild.unwrap_or(0).to_string()}),
        };
        if let Some(message) = message {
            event["message"] = Value::clone(&message);
        }
        if let Some(guild) = self.guild {
            (event["guild_id"], event["member"]) = (guild.to_string().into(), member());
            event["guild_locale"] = self.shared.lock().guild_locale.into();
            event["member"]["user"] = self.json();
            event["member"]["permissions"] = self.permissions.to_string().into();
        } else {
            event["user"] = self.json();
        }
        let Self { id: user, guild, channel, .. } = *self;
        let origin = Origin { kind, user, guild, channel, message: on.map(Seen::id) };
        Pending::send(&self.shared, origin, event)
    }

    pub(super) fn json(&self) -> Value {
        let mut json = json!({"id": self.id.to_string(), "username": format!("user{}", self.id)});
        if self.is_decorated {
            json["avatar_decoration_data"] = json!({"asset": "a".repeat(32), "sku_id": null});
        }
        json
    }
}

pub(super) fn member() -> Value {
    json!({"roles": [], "joined_at": "2026-01-01T00:00:00Z", "deaf": false, "mute": false, "flags": 0})
}

/// Nests the options under each subcommand of `name`.
fn command_data(name: &str, options: Value) -> Value {
    let words: Vec<_> = name.split(' ').collect();
    let nest = |inner, (word, kind)| json!([{"name": word, "type": kind, "options": inner}]);
    let options = words[1..].iter().rev().zip(1..).fold(options, nest);
    json!({"id": "700", "type": 1, "name": words[0], "options": options})
}

fn position<'a>(
    mut labels: impl Iterator<Item = &'a String> + Clone,
    wanted: &str,
) -> Option<usize> {
    let exact = labels.clone().position(|label| label == wanted);
    exact.or_else(|| labels.position(|label| label.contains(wanted)))
}

pub(super) fn answered(outcome: Result<Seen, Silence>, action: &str) -> Seen {
    outcome.unwrap_or_else(|silence| panic!("nothing came of {action:?}: {silence:?}"))
}

impl Arg {
    pub fn file(name: &str, bytes: impl Into<Bytes>) -> Self {
        Self::File(File { name: name.to_owned(), bytes: bytes.into() })
    }
}

impl From<&str> for Arg {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

impl From<i64> for Arg {
    fn from(number: i64) -> Self {
        Self::Integer(number)
    }
}

impl From<bool> for Arg {
    fn from(flag: bool) -> Self {
        Self::Boolean(flag)
    }
}

impl WhichMenu for usize {
    fn is(&self, position: usize, _: &Menu) -> bool {
        position == *self
    }
}

impl WhichMenu for &str {
    fn is(&self, _: usize, menu: &Menu) -> bool {
        menu.placeholder.contains(self)
    }
}
