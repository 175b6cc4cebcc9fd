//! Following where the bot is: its logins, and the servers that it joins or is used in.

use std::convert::Infallible;
use std::time::Duration;

use serde::Deserialize;
use serde_json::Value;
use serenity::all::{ApplicationId, GuildId, Ready, Role, RoleId, UserId};

use super::bot::{Bot, Identity};
use super::report::report;
use crate::advisor::{Failure, ServerId, now};

const DAY: Duration = Duration::from_hours(24);

/// What the bot needs of READY. serenity reads all of it or none.
#[derive(Deserialize)]
pub struct Login {
    user: WithId<UserId>,
    application: WithId<ApplicationId>,
    guilds: Vec<WithId<GuildId>>,
    shard: Option<(u32, u32)>,
}

#[derive(Deserialize)]
struct WithId<T> {
    id: T,
}

impl Bot {
    /// Erases, now and then, the servers whose time has run out since the login.
    pub(super) async fn check_servers_every(&self, period: Duration) -> Infallible {
        loop {
            tokio::time::sleep(period).await;
            let checked = self.advisor.check_servers(|server| self.membership.is_listed(server));
            if let Err(failure) = checked.await {
                report("chore", &failure);
            }
        }
    }

    /// Saves, once a day, that a server which does not have the bot as a member is in use.
    pub(super) async fn used_in(&self, server: ServerId) -> Result<(), Failure> {
        let today = (server, now().seconds() / DAY.as_secs());
        if self.membership.is_listed(server) == Some(false) && self.uses.insert(today) {
            self.advisor.server_used(server).await.inspect_err(|_| self.uses.remove(&today))?;
        }
        Ok(())
    }

    /// `roles` are those that Discord has made for bots.
    pub(super) async fn joined(
        &self,
        guild: GuildId,
        roles: Vec<(UserId, RoleId)>,
        locale: &str,
    ) -> Result<(), Failure> {
        let user = self.identity.wait().await.user;
        let role = roles.into_iter().find_map(|(bot, role)| (bot == user).then_some(role));
        self.membership.join(server(guild), role);
        self.membership.set_locale(server(guild), locale);
        self.advisor.server_listed(server(guild)).await
    }

    pub(super) async fn logged_in(&self, login: Login) -> Result<(), Failure> {
        let shard = login.shard.map_or(*self.shards.own.start(), |(shard, _)| shard);
        tracing::info!(shard, servers = login.guilds.len(), "connected");
        self.membership.log_in(shard, login.guilds.iter().map(|guild| server(guild.id)).collect());
        // Every later login says the same.
        let _ =
            self.identity.set(Identity { user: login.user.id, application: login.application.id });
        let is_listed =
            |server| self.membership.is_listed(server).filter(|_| self.shards.of(server) == shard);
        self.advisor.check_servers(is_listed).await
    }

    pub(super) async fn logged_in_unread(&self, ready: Value) -> Result<(), Failure> {
        match serde_json::from_value(ready) {
            Ok(login) => {
                tracing::warn!(
                    "only part of Discord's READY event could be read, so a broken connection will \
                     lose the events of a few seconds; try a newer surepick"
                );
                return self.logged_in(login).await;
            }
            Err(error) => drop(self.failure.set(format!(
                "Discord's READY event cannot be read ({error}); try a newer surepick, and check \
                 any proxy of the gateway"
            ))),
        }
        Ok(())
    }
}

impl From<Ready> for Login {
    fn from(ready: Ready) -> Self {
        Self {
            user: WithId { id: ready.user.id },
            application: WithId { id: ready.application.id },
            guilds: ready.guilds.iter().map(|guild| WithId { id: guild.id }).collect(),
            shard: ready.shard.map(|shard| (shard.id.0, shard.total)),
        }
    }
}

pub fn server(guild: GuildId) -> ServerId {
    ServerId(guild.get())
}

pub fn bot_of_role(role: &Role) -> Option<(UserId, RoleId)> {
    Some((role.tags.bot_id?, role.id))
}

pub fn bots_of_roles(roles: &Value) -> Vec<(UserId, RoleId)> {
    let pair = |role: &Value| {
        UserId::deserialize(&role["tags"]["bot_id"]).ok().zip(RoleId::deserialize(&role["id"]).ok())
    };
    roles.as_array().into_iter().flatten().filter_map(pair).collect()
}
