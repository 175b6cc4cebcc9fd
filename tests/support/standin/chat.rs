//! A user's chat messages.

use serde_json::{Value, json};
use tokio::time::timeout;
use tokio_util::sync::CancellationToken;

use super::gateway::Event;
use super::messages::message_json;
use super::user::{answered, member};
use super::world::{bot_user, remember, timestamp};
use super::{BOT, PATIENCE, Seen, Silence, User};

impl User {
    /// Writes a message, and waits for the bot's reply.
    pub async fn say(&self, text: &str) -> Seen {
        answered(self.try_say(text).await, text)
    }

    pub async fn try_say(&self, text: &str) -> Result<Seen, Silence> {
        self.write(text, None).await
    }

    /// Replies to a message of the bot's with the ping on, and waits for its answer.
    pub async fn reply(&self, to: &Seen, text: &str) -> Seen {
        answered(self.write(text, Some(to)).await, text)
    }

    pub fn send_reply(&self, to: &Seen, text: &str) {
        self.emit("MESSAGE_CREATE", &self.message(text, Some(to)));
    }

    /// Edits a message that has the id `id`, and waits for the bot's reply.
    pub async fn edit(&self, id: u64, text: &str) -> Seen {
        let mut json = self.message(text, None);
        (json["id"], json["edited_timestamp"]) = (id.to_string().into(), timestamp());
        answered(self.exchange("MESSAGE_UPDATE", &json).await, text)
    }

    /// Forwards somebody's message, and waits for the bot's reply.
    pub async fn forward(&self, text: &str) -> Seen {
        let mut json = self.message("", None);
        let original = message_json(1, 1, Value::Null, text);
        json["message_snapshots"] = json!([{ "message": original }]);
        json["message_reference"] = json!({"type": 1, "channel_id": "1", "message_id": "1"});
        answered(self.exchange("MESSAGE_CREATE", &json).await, text)
    }

    /// Writes a message that mentions a role, and waits for the bot's reply.
    pub async fn mention_role(&self, role: u64, text: &str) -> Seen {
        let mut json = self.message(&format!("<@&{role}> {text}"), None);
        json["mention_roles"] = json!([role.to_string()]);
        answered(self.exchange("MESSAGE_CREATE", &json).await, text)
    }

    async fn write(&self, text: &str, to: Option<&Seen>) -> Result<Seen, Silence> {
        self.exchange("MESSAGE_CREATE", &self.message(text, to)).await
    }

    async fn exchange(&self, event: &str, message: &Value) -> Result<Seen, Silence> {
        let mut changes = self.shared.lock().messages.watch(self.channel);
        let (id, bot_gone) = (id_of(message), self.emit(event, message));
        let reply = async {
            loop {
                let seen = changes.recv().await?;
                if seen.id > id
                    && !seen.is_ephemeral()
                    && seen.replies_to().is_none_or(|to| to == id)
                {
                    return Some(seen);
                }
            }
        };
        tokio::select! {
            biased;
            reply = timeout(PATIENCE, reply) => reply.ok().flatten().ok_or(Silence::NoAnswer),
            () = bot_gone.cancelled() => Err(Silence::BotGone),
        }
    }

    /// Writes a message that may get no reply.
    pub fn send_message(&self, text: &str) {
        self.emit("MESSAGE_CREATE", &self.message(text, None));
    }

    /// Writes a message that starts with an @mention of the bot, and waits for its reply.
    pub async fn mention(&self, text: &str) -> Seen {
        answered(self.try_mention(text).await, text)
    }

    pub async fn try_mention(&self, text: &str) -> Result<Seen, Silence> {
        self.try_say(format!("<@{BOT}> {text}").trim_end()).await
    }

    fn emit(&self, event: &str, message: &Value) -> CancellationToken {
        self.shared.lock().emit(Event::new(event, self.guild, message))
    }

    /// A new message, as its event has it.
    pub fn message(&self, text: &str, replies_to: Option<&Seen>) -> Value {
        let mut world = self.shared.lock();
        let id = world.snowflake();
        remember(&mut world.messages.authors, id, self.id);
        let mentions_bot = replies_to.is_some() || text.contains(&format!("<@{BOT}>"));
        // Without the privileged intent, a bot reads only what is addressed to it.
        let readable = if mentions_bot || self.guild.is_none() { text } else { "" };
        let mut json = message_json(id, self.channel, self.json(), readable);
        json["mentions"] = mentions_bot.then(bot_user).into_iter().collect();
        if let Some(earlier) = replies_to {
            json["type"] = 19.into();
            json["referenced_message"] =
                world.messages.get(earlier.id).unwrap_or(earlier).json().clone();
        }
        if let Some(guild) = self.guild {
            (json["guild_id"], json["member"]) = (guild.to_string().into(), member());
        }
        json
    }
}

fn id_of(message: &Value) -> u64 {
    message["id"].as_str().unwrap().parse().unwrap()
}
