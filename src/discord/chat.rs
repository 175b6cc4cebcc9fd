//! Direct messages and mentions.

use serenity::all::{ActionRowComponent, Button, ButtonKind, Message, MessageFlags, MessageType};
use serenity::http::{LightMethod, Route};

use super::rest::RestError;
use super::{Bot, Identity, explain, render};
use crate::advisor::{Caller, ServerId, Venue};
use crate::dialogue::{Reply, UserId};
use crate::language::Language;

/// Whether a message is a person's, and meant for the bot.
pub fn is_addressed(message: &Message, identity: Identity) -> bool {
    let is_ordinary = matches!(message.kind, MessageType::Regular | MessageType::InlineReply);
    // An ephemeral message's event has no server either, and would pass for a direct message.
    let is_ephemeral = message.flags.is_some_and(|flags| flags.contains(MessageFlags::EPHEMERAL));
    let is_for_us = message.guild_id.is_none()
        || (message.mentions_user_id(identity.user)
            && (names_bot(message, identity) || answers_own_card(message)));
    is_ordinary
        && is_for_us
        && !is_ephemeral
        && !message.author.bot
        && message.author.id != identity.user
        && message.webhook_id.is_none()
}

fn mentions(identity: Identity) -> [String; 2] {
    [format!("<@{}>", identity.user), format!("<@!{}>", identity.user)]
}

fn names_bot(message: &Message, identity: Identity) -> bool {
    mentions(identity).iter().any(|mention| message.content.contains(mention))
}

/// A reply counts as a mention too. One to a group's result, or to somebody else's card, is people
/// talking among themselves.
fn answers_own_card(message: &Message) -> bool {
    let rows = message.referenced_message.iter().flat_map(|card| &card.components);
    let mut tickets =
        rows.flat_map(|row| &row.components).filter_map(|component| match component {
            ActionRowComponent::Button(Button {
                data: ButtonKind::NonLink { custom_id, .. },
                ..
            }) => render::ticket(custom_id),
            _ => None,
        });
    let author = Some(UserId(message.author.id.get()));
    message.referenced_message.is_none() || tickets.any(|ticket| ticket.owner() == author)
}

impl Bot {
    pub(super) async fn converse(
        &self,
        message: Message,
        identity: Identity,
    ) -> Result<(), RestError> {
        let caller = Caller {
            user: UserId(message.author.id.get()),
            server: message.guild_id.map(|guild| ServerId(guild.get())),
            channel: message.channel_id.get(),
            manages_server: false,
            event: Some(message.id.get()),
        };
        let venue = if caller.server.is_some() { Venue::Public } else { Venue::Private };
        let text = mentions(identity)
            .iter()
            .fold(message.content, |text, mention| text.replace(mention, " "));
        let outcome = match self.throttle.admit(caller) {
            Ok(()) => self.advisor.hear(caller, venue, text.trim()).await,
            Err(refusal) if self.throttle.may_warn(caller) => Err(refusal),
            Err(_) => return Ok(()),
        };
        let response = outcome.unwrap_or_else(|failure| explain(&failure));
        let (Reply::Card(card) | Reply::Aside(card) | Reply::Public(card)) = response.reply else {
            return Ok(());
        };
        let route = Route::ChannelMessages { channel_id: message.channel_id };
        self.rest
            .send(
                LightMethod::Post,
                route,
                &render::Message::new(&card, Language::english()).once(message.id.get()),
                &[],
            )
            .await
            .map(drop)
    }
}
