//! Connecting to Discord, staying connected, and stopping cleanly.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail};
use serenity::all::{Client, ClientBuilder, ConnectionStage, GatewayError, GatewayIntents};
use serenity::all::{OnlineStatus, ShardId, ShardManager};
use tokio::time::sleep;
use tokio_util::sync::CancellationToken;

use super::bot::Bot;
use super::events::Handler;
use super::gateway_log::{GatewayLog, Trouble};
use super::logins::{self, WRONG_TOKEN};
use super::report::report;
use super::rest::Rest;
use crate::advisor::Advisor;
use crate::ops::Health;
use crate::settings::Settings;

/// None is privileged. The first tells of removal from a server.
const INTENTS: GatewayIntents = GatewayIntents::GUILDS
    .union(GatewayIntents::GUILD_MESSAGES)
    .union(GatewayIntents::DIRECT_MESSAGES);

const NEEDS_ROUTE: &str = "check that this machine can reach it directly, with no proxy or TLS \
                           inspection: the gateway uses neither HTTPS_PROXY nor `discord_ca`";

/// How often the limiters forget the users and channels that have gone quiet.
const PRUNE_EVERY: Duration = Duration::from_secs(20);

/// How often the shards' state is copied to the health report.
const WATCH_EVERY: Duration = Duration::from_millis(200);

/// An outage is logged when it has lasted this long, and again each time that it has doubled.
const LONG_OUTAGE: Duration = Duration::from_secs(20);

/// How long a shutdown waits for the turns under way.
const DRAIN: Duration = Duration::from_secs(20);

struct Connection<'a> {
    bot: &'a Arc<Bot>,
    url: String,
    health: &'a Health,
}

/// Runs the bot until `stop`, then finishes the turns under way.
pub async fn run(
    settings: &Settings,
    token: &str,
    advisor: Arc<Advisor>,
    health: &Health,
    mut log: GatewayLog,
    stop: CancellationToken,
) -> Result<()> {
    anyhow::ensure!(token.trim().bytes().all(|b| matches!(b, b' '..=b'~')), WRONG_TOKEN);
    let rest = Rest::new(settings, token)?;
    let plan = stop.run_until_cancelled(logins::plan(settings, &rest, health)).await;
    let Some((url, shards)) = plan.transpose()? else { return Ok(()) };
    let bot = Arc::new(Bot::new(settings, advisor, rest, shards));
    let connection = Connection { bot: &bot, url, health };
    let mut client = connection.client().await?;
    bot.tasks.spawn({
        let (bot, stop) = (Arc::clone(&bot), stop.clone());
        async move { bot.deliver_posts(stop).await }
    });
    bot.tasks.spawn({
        let (bot, stop) = (Arc::clone(&bot), stop.clone());
        async move { bot.run_upkeep(stop).await }
    });

    let register = async {
        bot.register_commands().await;
        health.set_registered();
        std::future::pending::<Infallible>().await
    };
    let outcome = tokio::select! {
        Err(error) = connection.keep(&mut client, &mut log) => Err(error),
        outcome = logins::guard(&bot.rest) => outcome,
        failure = bot.failure.wait() => Err(anyhow!(failure.clone())),
        never = register => match never {},
        never = bot.check_servers_every(settings.erase_every) => match never {},
        never = prune_limiters(&bot) => match never {},
        () = stop.cancelled() => Ok(()),
    };
    stop.cancel();
    health.set_connected(false);
    let drain = async {
        client.shard_manager.shutdown_all().await;
        bot.tasks.close();
        bot.tasks.wait().await;
    };
    if tokio::time::timeout(DRAIN, drain).await.is_err() {
        tracing::warn!("stopped with work still under way");
    }
    outcome
}

impl Connection<'_> {
    async fn client(&self) -> Result<Client> {
        let builder = ClientBuilder::new_with_http(self.bot.rest.http(), INTENTS);
        let client = builder.raw_event_handler(Handler(Arc::clone(self.bot))).await?;
        // When its own request fails, serenity falls back to the real gateway without a word.
        client.ws_url.lock().await.clone_from(&self.url);
        Ok(client)
    }

    /// Runs the shards, and starts them anew when serenity leaves one deaf.
    async fn keep(&self, client: &mut Client, log: &mut GatewayLog) -> Result<Infallible> {
        let shards = &self.bot.shards;
        loop {
            let manager = Arc::clone(&client.shard_manager);
            // serenity takes the end of this range as included.
            let range = *shards.own.start()..*shards.own.end();
            let can_log_in = tokio::select! {
                Err(error) = client.start_shard_range(range, shards.count) => return match error {
                    serenity::Error::Gateway(GatewayError::InvalidAuthentication) => bail!(WRONG_TOKEN),
                    error => Err(error).context("the connection to Discord ended"),
                },
                can_log_in = self.until_deaf(log) => can_log_in,
                never = self.watch(&manager) => match never {},
            };
            self.health.set_connected(false);
            shards.own.clone().for_each(|shard| self.bot.membership.log_out(shard));
            // A deaf shard loops without yielding until it fails to send something, such as this.
            for runner in manager.runners.lock().await.values() {
                runner.runner_tx.set_status(OnlineStatus::Online);
            }
            anyhow::ensure!(
                can_log_in,
                "Discord refused the shards (close code 4010 or 4011); raise `shard_count`, or \
                 leave it and `shards` unset"
            );
            report("discord", &"Discord ended a session (close code 4003); logging in again");
            manager.shutdown_all().await;
            while log.0.try_recv().is_ok() {}
            *client = self.client().await?;
        }
    }

    /// Follows serenity's log until a shard is deaf, and says whether logging in again can help.
    async fn until_deaf(&self, log: &mut GatewayLog) -> bool {
        while let Some(trouble) = log.0.recv().await {
            match trouble {
                Trouble::Unreachable(cause) => report(
                    "discord",
                    &format!(
                        "cannot connect to Discord's gateway at {}: {cause}; {NEEDS_ROUTE}",
                        self.url
                    ),
                ),
                Trouble::Restarting(shard) => {
                    tracing::warn!(shard, "the gateway session ended; logging in again");
                    self.bot.membership.log_out(shard);
                }
                Trouble::NotAuthenticated => return true,
                Trouble::WrongShards => return false,
            }
        }
        std::future::pending().await
    }

    async fn watch(&self, manager: &ShardManager) -> Infallible {
        let mut log_at = LONG_OUTAGE;
        loop {
            self.health.set_connected(self.is_connected(manager).await);
            match self.health.outage() {
                Some(outage) if outage >= log_at => {
                    let (seconds, url) = (outage.as_secs(), &self.url);
                    tracing::warn!(
                        "no session with the gateway at {url} for {seconds} s; {NEEDS_ROUTE}"
                    );
                    log_at = 2 * outage;
                }
                Some(_) => {}
                None => log_at = LONG_OUTAGE,
            }
            sleep(WATCH_EVERY).await;
        }
    }

    async fn is_connected(&self, manager: &ShardManager) -> bool {
        use ConnectionStage::{Connected, Identifying};
        let runners = manager.runners.lock().await;
        self.bot.shards.own.clone().all(|shard| {
            // A shard whose READY serenity could not read works, though it is still "identifying".
            let stage = runners.get(&ShardId(shard)).map(|runner| runner.stage);
            matches!(stage, Some(Connected | Identifying))
                && self.bot.membership.is_logged_in(shard)
        })
    }
}

async fn prune_limiters(bot: &Bot) -> Infallible {
    loop {
        sleep(PRUNE_EVERY).await;
        bot.throttle.prune();
        bot.rest.prune().await;
    }
}
