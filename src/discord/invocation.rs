//! Who began an interaction, where, and by whose install.

use serenity::all::{AuthorizingIntegrationOwner, AuthorizingIntegrationOwners, ChannelId};
use serenity::all::{GuildId, Interaction, InteractionContext, Member, User};

use super::render;
use crate::advisor::{Caller, ServerId};
use crate::dialogue::UserId;
use crate::language::Language;

#[derive(Clone, Copy)]
pub struct Invocation {
    /// With the language of their locale.
    pub caller: Caller,
    /// Whether the channel is neither a server's that has the app nor the bot's direct messages, so
    /// that only the user's own install reaches it. They shop there as in direct messages.
    pub is_elsewhere: bool,
}

impl Invocation {
    /// `None` for the kinds that the bot has no use for.
    pub fn of(interaction: &Interaction) -> Option<Self> {
        let (mut caller, is_elsewhere) = match interaction {
            Interaction::Command(it) | Interaction::Autocomplete(it) => (
                caller(&it.user, it.member.as_deref(), it.guild_id, it.channel_id, &it.locale),
                is_elsewhere(it.guild_id, it.context, &it.authorizing_integration_owners),
            ),
            Interaction::Component(it) => (
                caller(&it.user, it.member.as_ref(), it.guild_id, it.channel_id, &it.locale),
                is_elsewhere(it.guild_id, it.context, &it.authorizing_integration_owners),
            ),
            Interaction::Modal(it) => (
                caller(&it.user, it.member.as_ref(), it.guild_id, it.channel_id, &it.locale),
                render::was_opened_elsewhere(&it.data.custom_id),
            ),
            _ => return None,
        };
        caller.event = Some(interaction.id().get());
        if is_elsewhere {
            (caller.server, caller.manages_server) = (None, false);
        } else if let Some(locale) = interaction.guild_locale() {
            caller.server_language = Language::nearest(locale);
        }
        Some(Self { caller, is_elsewhere })
    }

    /// In direct messages there is nobody to hide a card from, and it should last.
    pub fn has_onlookers(self) -> bool {
        self.is_elsewhere || self.caller.server.is_some()
    }
}

fn caller(
    user: &User,
    member: Option<&Member>,
    guild: Option<GuildId>,
    channel: ChannelId,
    locale: &str,
) -> Caller {
    let permissions = member.and_then(|member| member.permissions).unwrap_or_default();
    Caller {
        server: guild.map(|guild| ServerId(guild.get())),
        channel: channel.get(),
        manages_server: permissions.manage_guild() || permissions.administrator(),
        ..Caller::new(UserId(user.id.get()), Language::nearest(locale))
    }
}

fn is_elsewhere(
    guild: Option<GuildId>,
    context: Option<InteractionContext>,
    installs: &AuthorizingIntegrationOwners,
) -> bool {
    let is_users_alone = matches!(installs.0[..], [AuthorizingIntegrationOwner::UserInstall(_)]);
    context == Some(InteractionContext::PrivateChannel) || (guild.is_some() && is_users_alone)
}
