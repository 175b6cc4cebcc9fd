//! Sorts the gateway's events.

use std::sync::Arc;
use std::time::Instant;

use serde::Deserialize;
use serde_json::Value;
use serenity::all::{ChannelId, Context, Event, GuildId, Interaction, Message};
use serenity::all::{MessageId, RawEventHandler, UnknownEvent};
use tracing::Instrument;

use super::bot::Bot;
use super::chat;
use super::invocation::Invocation;
use super::presence::{bot_of_role, bots_of_roles, server};
use super::report::{count_dropped, report};
use super::rest_error::RestError;
use crate::advisor::Failure;

/// Parts of a user that the bot has no use for, and that serenity can fail to read.
const COSMETICS: [&str; 3] = ["avatar_decoration_data", "collectibles", "primary_guild"];

pub struct Handler(pub Arc<Bot>);

#[async_trait::async_trait]
impl RawEventHandler for Handler {
    async fn raw_event(&self, _: Context, event: Event) {
        let _under_way = self.0.tasks.token();
        let outcome = match event {
            Event::Unknown(unknown) => self.0.handle_unread(unknown).await,
            event => self.0.handle(event).await,
        };
        if let Err(failure) = outcome {
            report("store", &failure);
        }
    }
}

impl Bot {
    async fn handle(self: &Arc<Self>, event: Event) -> Result<(), Failure> {
        match event {
            Event::InteractionCreate(event) => self.interaction(event.interaction).await?,
            Event::MessageCreate(event) => {
                self.message(event.message.id.get(), event.message).await
            }
            Event::MessageUpdate(event) => {
                if let Some((id, message)) = chat::edited(&event) {
                    self.message(id, message).await;
                }
            }
            Event::MessageDelete(event) => {
                self.deleted(event.guild_id, event.channel_id, &[event.message_id]).await?;
            }
            Event::MessageDeleteBulk(event) => {
                self.deleted(event.guild_id, event.channel_id, &event.ids).await?;
            }
            Event::Ready(event) => self.logged_in(event.ready.into()).await?,
            Event::GuildCreate(event) => {
                let roles = event.guild.roles.values().filter_map(bot_of_role);
                self.joined(event.guild.id, roles.collect(), &event.guild.preferred_locale).await?;
            }
            Event::GuildUpdate(event) => {
                self.membership.set_locale(server(event.guild.id), &event.guild.preferred_locale);
            }
            Event::GuildRoleCreate(event) => {
                let user = self.identity.wait().await.user;
                if bot_of_role(&event.role).is_some_and(|(bot, _)| bot == user) {
                    self.membership.join(server(event.role.guild_id), Some(event.role.id));
                }
            }
            // An unavailable server is having an outage, and still has the bot.
            Event::GuildDelete(event) if !event.guild.unavailable => {
                self.membership.leave(server(event.guild.id));
                self.advisor.server_removed(server(event.guild.id)).await?;
            }
            _ => {}
        }
        Ok(())
    }

    /// Reads what the bot needs of an event that serenity could not read.
    async fn handle_unread(self: &Arc<Self>, event: UnknownEvent) -> Result<(), Failure> {
        let UnknownEvent { kind, mut value, .. } = event;
        strip_cosmetics(&mut value);
        let event = match kind.as_str() {
            "READY" => return self.logged_in_unread(value).await,
            "GUILD_CREATE" => match GuildId::deserialize(&value["id"]) {
                Ok(guild) => {
                    let locale = value["preferred_locale"].as_str().unwrap_or_default();
                    return self.joined(guild, bots_of_roles(&value["roles"]), locale).await;
                }
                Err(error) => Err(error),
            },
            "INTERACTION_CREATE" => serde_json::from_value(value).map(Event::InteractionCreate),
            "MESSAGE_CREATE" => serde_json::from_value(value).map(Event::MessageCreate),
            "MESSAGE_UPDATE" => serde_json::from_value(value).map(Event::MessageUpdate),
            _ => return Ok(()),
        };
        // The error is not logged, since it can quote what a user typed.
        let Ok(event) = event else {
            count_dropped("unreadable");
            tracing::warn!(kind, "dropped an event that could not be read; try a newer surepick");
            return Ok(());
        };
        self.handle(event).await
    }

    async fn interaction(self: &Arc<Self>, interaction: Interaction) -> Result<(), Failure> {
        let (id, kind) = (interaction.id().get(), interaction.kind());
        let Some(invocation) = Invocation::of(&interaction) else { return Ok(()) };
        let server = invocation.caller.server;
        if let Some((server, locale)) = server.zip(interaction.guild_locale()) {
            self.membership.set_locale(server, locale);
        }
        // A box follows a click, and autocomplete comes before a command.
        let is_use = matches!(interaction, Interaction::Command(_) | Interaction::Component(_));
        let span = tracing::info_span!("interaction", id, ?kind);
        self.turn(id, self.interact(invocation, interaction)).instrument(span).await;
        match server.filter(|_| is_use) {
            Some(server) => self.used_in(server).await,
            None => Ok(()),
        }
    }

    async fn message(&self, id: u64, message: Message) {
        if self.is_addressed(&message, *self.identity.wait().await) {
            let span = tracing::info_span!("message", id);
            self.turn(id, self.answer_message(id, message)).instrument(span).await;
        }
    }

    /// Runs a turn, unless its event has been answered or is being answered.
    async fn turn(&self, event: u64, turn: impl Future<Output = Result<(), RestError>>) {
        let start = Instant::now();
        if !self.events.insert(event) {
            return count_dropped("repeated");
        }
        if let Err(error) = turn.await {
            // What was saved stays saved, and the next click or repeat draws it.
            self.events.remove(&event);
            report("discord", &error);
        }
        metrics::histogram!("surepick_turn_seconds").record(start.elapsed());
        tracing::debug!(elapsed = ?start.elapsed(), "answered");
    }

    async fn deleted(
        &self,
        guild: Option<GuildId>,
        channel: ChannelId,
        messages: &[MessageId],
    ) -> Result<(), Failure> {
        let Some(guild) = guild else { return Ok(()) };
        let messages: Vec<_> = messages.iter().map(|id| id.get()).collect();
        self.advisor.messages_deleted(server(guild), channel.get(), &messages).await
    }
}

fn strip_cosmetics(value: &mut Value) {
    match value {
        Value::Object(fields) => {
            fields.retain(|name, _| !COSMETICS.contains(&name.as_str()));
            fields.values_mut().for_each(strip_cosmetics);
        }
        Value::Array(items) => items.iter_mut().for_each(strip_cosmetics),
        _ => {}
    }
}
