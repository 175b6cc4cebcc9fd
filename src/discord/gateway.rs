//! Connecting to Discord, staying within its allowance of logins, and stopping cleanly.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail};
use reqwest::StatusCode;
use serenity::all::{
    BotGateway, ClientBuilder, ConnectionStage, Gateway, GatewayError, GatewayIntents,
};
use serenity::all::{SessionStartLimit, ShardManager};
use serenity::http::Route;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use super::events::Handler;
use super::rest::RestError;
use super::{Bot, Downloader, Rest, Shards, Throttle};
use crate::advisor::Advisor;
use crate::ops::Health;
use crate::settings::Settings;

/// None is privileged. The first tells of removal from a server.
const INTENTS: GatewayIntents = GatewayIntents::GUILDS
    .union(GatewayIntents::GUILD_MESSAGES)
    .union(GatewayIntents::DIRECT_MESSAGES);

const WRONG_TOKEN: &str = "Discord refused DISCORD_TOKEN; copy a new one from your application's Bot page at https://discord.com/developers/applications";

/// serenity logs one shard in at a time, at most this often.
const LOGIN_INTERVAL: Duration = Duration::from_secs(5);

/// Logins that are never spent. At one per [`LOGIN_INTERVAL`], they outlast [`AUDIT`].
const RESERVE: u64 = 100;

/// How often the allowance is checked.
const AUDIT: Duration = Duration::from_secs(300);

/// How often the limiters forget the users and channels that have gone quiet.
const PRUNE: Duration = Duration::from_secs(20);

/// How often the shards' state is copied to the health report.
const PULSE: Duration = Duration::from_millis(200);

/// How long a shutdown waits for the turns under way.
const DRAIN: Duration = Duration::from_secs(20);

/// Runs the bot until `stop`, then finishes the turns under way.
pub async fn run(
    settings: &Settings,
    token: &str,
    advisor: Arc<Advisor>,
    health: &Health,
    stop: CancellationToken,
) -> Result<()> {
    anyhow::ensure!(token.trim().bytes().all(|b| matches!(b, b' '..=b'~')), WRONG_TOKEN);
    let rest = Rest::new(settings, token)?;
    let plan = stop.run_until_cancelled(plan(settings, &rest, health)).await;
    let Some((url, shards)) = plan.transpose()? else { return Ok(()) };
    let bot = Arc::new(Bot {
        downloader: Downloader { client: rest.client(), proxy: settings.discord_proxy.clone() },
        throttle: Throttle::new(settings),
        identity: Default::default(),
        seen: Bot::recent_events(),
        tasks: TaskTracker::new(),
        shards: shards.clone(),
        advisor,
        rest,
    });
    let builder = ClientBuilder::new_with_http(bot.rest.http(), INTENTS)
        .raw_event_handler(Handler(Arc::clone(&bot)));
    let mut client = builder.await?;
    // When its own request fails, serenity falls back to the real gateway without a word.
    *client.ws_url.lock().await = url;
    let manager = Arc::clone(&client.shard_manager);
    keep_stirring(stop.clone());
    bot.tasks.spawn({
        let (bot, stop) = (Arc::clone(&bot), stop.clone());
        async move { bot.run_courier(stop).await }
    });

    // serenity takes the end of this range as included.
    let connection = client.start_shard_range(*shards.own.start()..*shards.own.end(), shards.count);
    let outcome = tokio::select! {
        outcome = connection => match outcome {
            Err(serenity::Error::Gateway(GatewayError::InvalidAuthentication)) => Err(anyhow!(WRONG_TOKEN)),
            outcome => outcome.context("the connection to Discord ended"),
        },
        outcome = bot.guard_logins() => outcome,
        never = bot.prune_limiters() => match never {},
        never = watch(&manager, &shards, health) => match never {},
        () = stop.cancelled() => Ok(()),
    };
    stop.cancel();
    health.set_connected(false);
    let drain = async {
        manager.shutdown_all().await;
        bot.tasks.close();
        bot.tasks.wait().await;
    };
    if tokio::time::timeout(DRAIN, drain).await.is_err() {
        tracing::warn!("stopped with work still under way");
    }
    outcome
}

/// Finds the gateway and the shards, and waits until logging in is safe.
async fn plan(settings: &Settings, rest: &Rest, health: &Health) -> Result<(String, Shards)> {
    let advice = ask_gateway(rest).await?;
    let count = settings
        .shard_count
        .map_or(advice.as_ref().map_or(1, |advice| advice.shards.max(1)), Into::into);
    let own = settings.shards.clone().map_or(0..=count - 1, |shards| shards.0);
    let url = match advice {
        Some(BotGateway { url, session_start_limit: limit, .. }) => {
            let wait = login_delay(&limit, own.clone().count() as u64);
            if !wait.is_zero() {
                let (left, wait) = (limit.remaining, humantime::format_duration(wait));
                tracing::warn!(
                    "only {left} of today's logins to Discord are left, so the next waits {wait}"
                );
            }
            health.excuse(wait);
            tokio::time::sleep(wait).await;
            url
        }
        None => {
            rest.get::<Gateway>(Route::Gateway).await.context("cannot find Discord's gateway")?.url
        }
    };
    health.excuse(LOGIN_INTERVAL * (own.end() - own.start()));
    Ok((url, Shards { own, count }))
}

/// `None` where a proxy does not pass this route on.
async fn ask_gateway(rest: &Rest) -> Result<Option<BotGateway>> {
    match rest.get(Route::GatewayBot).await {
        Err(RestError::Refused { status: StatusCode::UNAUTHORIZED, .. }) => bail!(WRONG_TOKEN),
        Err(RestError::Refused { status: StatusCode::NOT_FOUND, .. }) => Ok(None),
        outcome => outcome.map(Some).context("cannot find Discord's gateway"),
    }
}

/// Going over the daily allowance makes Discord reset the token. While half of it is left a start
/// is immediate; after that, starts are spread over the time until it is renewed.
fn login_delay(limit: &SessionStartLimit, shards: u64) -> Duration {
    let starts_left = limit.remaining.saturating_sub(RESERVE) / shards;
    match starts_left {
        1.. if 2 * limit.remaining >= limit.total => Duration::ZERO,
        _ => Duration::from_secs(limit.reset_after.div_ceil(1000) / starts_left.max(1)),
    }
}

/// After some close codes serenity's shard loops without yielding. If its worker was the one that
/// minded the sockets and timers, the others sleep on, unless a task from outside wakes one.
fn keep_stirring(stop: CancellationToken) {
    let runtime = tokio::runtime::Handle::current();
    std::thread::spawn(move || {
        while !stop.is_cancelled() {
            std::thread::sleep(PULSE);
            runtime.spawn(async {});
        }
    });
}

async fn watch(manager: &ShardManager, shards: &Shards, health: &Health) -> Infallible {
    loop {
        let connected = manager
            .runners
            .lock()
            .await
            .values()
            .filter(|runner| runner.stage == ConnectionStage::Connected)
            .count();
        health.set_connected(connected == shards.own.clone().count());
        tokio::time::sleep(PULSE).await;
    }
}

impl Bot {
    async fn prune_limiters(&self) -> Infallible {
        loop {
            tokio::time::sleep(PRUNE).await;
            self.throttle.prune();
            self.rest.prune().await;
        }
    }

    /// Ends the run if reconnections are using up the day's logins. The next start then waits.
    async fn guard_logins(&self) -> Result<()> {
        let mut before = u64::MAX;
        loop {
            tokio::time::sleep(AUDIT).await;
            let Ok(Some(advice)) = ask_gateway(&self.rest).await else { continue };
            let left = advice.session_start_limit.remaining;
            if left < RESERVE.min(before) {
                bail!(
                    "reconnections have used nearly all of today's logins to Discord; stopping to protect the token"
                );
            }
            before = left;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn limit(remaining: u64, reset_after: Duration) -> SessionStartLimit {
        let limit = serde_json::json!({
            "total": 1000, "remaining": remaining, "reset_after": reset_after.as_millis() as u64, "max_concurrency": 1,
        });
        serde_json::from_value(limit).unwrap()
    }

    #[test]
    fn a_day_long_crash_loop_leaves_the_reserve() {
        for shards in [1, 7, 300] {
            let (mut remaining, mut left) = (1000, Duration::from_secs(86_400));
            assert_eq!(login_delay(&limit(remaining, left), shards), Duration::ZERO);
            while let Some(later) = left.checked_sub(
                login_delay(&limit(remaining, left), shards) + Duration::from_millis(1),
            ) {
                (remaining, left) = (remaining - shards, later);
            }
            assert!(remaining >= RESERVE, "{shards} shards left {remaining}");
        }
    }
}
