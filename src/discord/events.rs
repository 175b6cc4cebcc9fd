//! Sorts the gateway's events.

use std::sync::Arc;
use std::time::Instant;

use serde_json::Value;
use serenity::all::{Context, Event, GuildId, Permissions, RawEventHandler, Ready, UnknownEvent};
use serenity::http::{LightMethod, Route};
use tracing::Instrument;

use super::rest::RestError;
use super::{Bot, Identity, chat, commands, count_dropped, report};
use crate::advisor::{Failure, ServerId};

/// The least that the bot needs: to answer mentions, and to post a group's result with its picture.
const PERMISSIONS: Permissions = Permissions::VIEW_CHANNEL
    .union(Permissions::SEND_MESSAGES)
    .union(Permissions::SEND_MESSAGES_IN_THREADS)
    .union(Permissions::EMBED_LINKS);

/// Parts of a user that the bot has no use for, and that serenity can fail to read.
const COSMETICS: [&str; 3] = ["avatar_decoration_data", "collectibles", "primary_guild"];

pub struct Handler(pub Arc<Bot>);

#[async_trait::async_trait]
impl RawEventHandler for Handler {
    async fn raw_event(&self, _: Context, event: Event) {
        let _under_way = self.0.tasks.token();
        let event = if let Event::Unknown(unknown) = event { repair(unknown) } else { Some(event) };
        if let Some(event) = event
            && let Err(failure) = self.0.handle(event).await
        {
            report("store", &failure);
        }
    }
}

impl Bot {
    async fn handle(self: &Arc<Self>, event: Event) -> Result<(), Failure> {
        let server = |guild: GuildId| ServerId(guild.get());
        match event {
            Event::InteractionCreate(event) => {
                let (id, kind) = (event.interaction.id().get(), event.interaction.kind());
                let span = tracing::info_span!("interaction", id, ?kind);
                self.turn(id, self.interact(event.interaction)).instrument(span).await;
            }
            Event::MessageCreate(event) => {
                let (id, identity) = (event.message.id.get(), *self.identity.wait().await);
                if chat::is_addressed(&event.message, identity) {
                    self.turn(id, self.converse(event.message, identity))
                        .instrument(tracing::info_span!("message", id))
                        .await;
                }
            }
            Event::MessageDelete(event) => {
                if let Some(guild) = event.guild_id {
                    self.advisor
                        .message_deleted(
                            server(guild),
                            event.channel_id.get(),
                            event.message_id.get(),
                        )
                        .await?;
                }
            }
            Event::Ready(event) => self.ready(event.ready).await?,
            Event::GuildCreate(event) => {
                self.advisor.server_present(server(event.guild.id)).await?
            }
            // An unavailable server is having an outage, and still has the bot.
            Event::GuildDelete(event) if !event.guild.unavailable => {
                self.advisor.erase_server(server(event.guild.id)).await?;
                tracing::info!(
                    server = event.guild.id.get(),
                    "removed from a server, and erased its data"
                );
            }
            _ => {}
        }
        Ok(())
    }

    /// Runs a turn, unless its event has been answered or is being answered.
    async fn turn(&self, event: u64, turn: impl Future<Output = Result<(), RestError>>) {
        let start = Instant::now();
        if self.is_repeat(event).await {
            return;
        }
        if let Err(error) = turn.await {
            // What was saved stays saved, and the next click or repeat draws it.
            self.seen.invalidate(&event).await;
            report("discord", &error);
        }
        metrics::histogram!("surepick_turn_seconds").record(start.elapsed());
        tracing::debug!(elapsed = ?start.elapsed(), "answered");
    }

    async fn ready(&self, ready: Ready) -> Result<(), Failure> {
        let (shard, application) = (
            ready.shard.map_or(*self.shards.own.start(), |shard| shard.id.0),
            ready.application.id,
        );
        tracing::info!(shard, servers = ready.guilds.len(), "connected");
        if self.identity.set(Identity { user: ready.user.id, application }).is_ok() {
            let route = Route::Commands { application_id: application };
            if let Err(error) =
                self.rest.send(LightMethod::Put, route, &commands::definitions(), &[]).await
            {
                report("discord", &format_args!("the commands were not registered: {error}"));
            }
            tracing::info!(
                "invite the bot: https://discord.com/oauth2/authorize?client_id={application}&scope=bot+applications.commands&permissions={}",
                PERMISSIONS.bits()
            );
        }
        let listed = ready.guilds.iter().map(|guild| ServerId(guild.id.get())).collect();
        self.advisor.roll_call(&listed, |server| self.shards.of(server) == shard).await
    }
}

/// Reads again, without the cosmetics, an event that serenity could not.
fn repair(UnknownEvent { kind, mut value, .. }: UnknownEvent) -> Option<Event> {
    strip_cosmetics(&mut value);
    let event = match kind.as_str() {
        "INTERACTION_CREATE" => serde_json::from_value(value).map(Event::InteractionCreate).ok(),
        "MESSAGE_CREATE" => serde_json::from_value(value).map(Event::MessageCreate).ok(),
        _ => return None,
    };
    if event.is_none() {
        count_dropped("unreadable");
        tracing::warn!(kind, "dropped an event that could not be read");
    }
    event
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
