//! Commands, clicks, filled-in boxes and autocomplete.

use std::sync::Arc;

use serenity::all::{
    ActionRowComponent, ChannelId, CommandDataOptionValue, CommandInteraction,
    ComponentInteraction, ComponentInteractionDataKind,
};
use serenity::all::{GuildId, Interaction, InteractionId, Member, ModalInteraction, User};

use super::bot::Bot;
use super::responder::{DEFER_AFTER, Responder};
use super::rest_error::RestError;
use super::{commands, markup, render};
use crate::advisor::{Caller, Failure, ServerId, Ticket};
use crate::dialogue::UserId;
use crate::language::Language;
use crate::msg;

/// What matters of a click or a filled-in box. The rest, which is mostly a copy of the message, is
/// freed before the turn waits for anything, while it is still in the processor's cache.
struct Press {
    caller: Caller,
    id: InteractionId,
    token: String,
    ticket: Option<Ticket>,
    message: Option<u64>,
}

impl Bot {
    pub(super) async fn interact(
        self: &Arc<Self>,
        interaction: Interaction,
    ) -> Result<(), RestError> {
        match interaction {
            Interaction::Command(command) => self.command(command).await,
            Interaction::Autocomplete(command) => self.autocomplete(command).await,
            Interaction::Component(click) => self.press(click.into()).await,
            Interaction::Modal(form) => self.press(form.into()).await,
            _ => Ok(()),
        }
    }

    async fn command(self: &Arc<Self>, mut command: CommandInteraction) -> Result<(), RestError> {
        let (bot, caller, token) =
            (Arc::clone(self), commander(&command), std::mem::take(&mut command.token));
        for option in command.data.options.iter_mut().filter(|option| option.name == "wishes") {
            if let CommandDataOptionValue::String(wishes) = &mut option.value {
                *wishes = markup::strip(wishes);
            }
        }
        let responder = self.responder(caller, command.id, &token, false);
        responder
            .answer(Box::pin(async move {
                bot.throttle.admit(caller)?;
                commands::run(&bot, caller, &command).await
            }))
            .await
    }

    async fn autocomplete(&self, command: CommandInteraction) -> Result<(), RestError> {
        let caller = commander(&command);
        // Suggestions cannot be deferred, and none at all are better than a failure.
        let suggestions =
            tokio::time::timeout(2 * DEFER_AFTER, commands::suggest(self, caller, &command)).await;
        let suggestions = suggestions.ok().and_then(Result::ok).unwrap_or_default();
        self.responder(caller, command.id, &command.token, false).suggest(suggestions).await
    }

    /// Every box is opened from a message's button, so it can update that message like a click.
    async fn press(self: &Arc<Self>, press: Press) -> Result<(), RestError> {
        let (bot, Press { caller, id, token, ticket, message }) = (Arc::clone(self), press);
        self.responder(caller, id, &token, true)
            .answer(Box::pin(async move {
                bot.throttle.admit(caller)?;
                let ticket = ticket.ok_or_else(|| Failure::refused(msg!("button-expired")))?;
                bot.advisor.press(caller, ticket, message).await
            }))
            .await
    }

    fn responder<'a>(
        &'a self,
        caller: Caller,
        id: InteractionId,
        token: &'a str,
        has_message: bool,
    ) -> Responder<'a> {
        let (in_server, language) = (caller.server.is_some(), Language::english());
        Responder { bot: self, id, token, has_message, in_server, language }
    }
}

impl From<ComponentInteraction> for Press {
    fn from(click: ComponentInteraction) -> Self {
        Self {
            caller: caller(
                click.id,
                &click.user,
                click.member.as_ref(),
                click.guild_id,
                click.channel_id,
            ),
            id: click.id,
            ticket: clicked(&click),
            message: Some(click.message.id.get()),
            token: click.token,
        }
    }
}

impl From<ModalInteraction> for Press {
    fn from(form: ModalInteraction) -> Self {
        Self {
            caller: caller(
                form.id,
                &form.user,
                form.member.as_ref(),
                form.guild_id,
                form.channel_id,
            ),
            id: form.id,
            ticket: submitted(&form),
            message: None,
            token: form.token,
        }
    }
}

fn commander(command: &CommandInteraction) -> Caller {
    caller(
        command.id,
        &command.user,
        command.member.as_deref(),
        command.guild_id,
        command.channel_id,
    )
}

fn caller(
    id: InteractionId,
    user: &User,
    member: Option<&Member>,
    guild: Option<GuildId>,
    channel: ChannelId,
) -> Caller {
    let permissions = member.and_then(|member| member.permissions).unwrap_or_default();
    Caller {
        user: UserId(user.id.get()),
        server: guild.map(|guild| ServerId(guild.get())),
        channel: channel.get(),
        manages_server: permissions.manage_guild() || permissions.administrator(),
        event: Some(id.get()),
    }
}

fn clicked(click: &ComponentInteraction) -> Option<Ticket> {
    match &click.data.kind {
        ComponentInteractionDataKind::StringSelect { values } => {
            let tickets: Option<Vec<_>> =
                values.iter().map(|value| Ticket::decode(value)).collect();
            tickets?.into_iter().reduce(Ticket::merged)
        }
        _ => render::ticket(&click.data.custom_id),
    }
}

fn submitted(form: &ModalInteraction) -> Option<Ticket> {
    let typed = form.data.components.iter().flat_map(|row| &row.components).find_map(|component| {
        match component {
            ActionRowComponent::InputText(input) => input.value.clone(),
            _ => None,
        }
    });
    let (ticket, typed) = (render::ticket(&form.data.custom_id)?, typed.unwrap_or_default());
    // An admin's boxes take addresses and labels, which are meant as they are written.
    let is_wishes = !matches!(ticket, Ticket::Admin { .. });
    Some(ticket.filled(if is_wishes { markup::strip(&typed) } else { typed }))
}
