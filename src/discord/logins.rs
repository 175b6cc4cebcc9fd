//! Staying within Discord's daily allowance of logins.

use std::time::Duration;

use anyhow::{Context, Result, bail};
use reqwest::StatusCode;
use serenity::all::{BotGateway, Gateway, SessionStartLimit};
use serenity::http::Route;

use super::membership::Shards;
use super::rest::Rest;
use crate::ops::Health;
use crate::settings::Settings;

pub const WRONG_TOKEN: &str = "Discord refused DISCORD_TOKEN; copy a new one from your application's Bot page at https://discord.com/developers/applications";

/// serenity logs one shard in at a time, at most this often.
const LOGIN_INTERVAL: Duration = Duration::from_secs(5);

/// Logins that are never spent. At one per [`LOGIN_INTERVAL`], they outlast [`CHECK_EVERY`].
const RESERVE: u64 = 100;

/// How often the allowance is checked.
const CHECK_EVERY: Duration = Duration::from_secs(300);

/// Finds the gateway and the shards, and waits until logging in is safe.
pub async fn plan(settings: &Settings, rest: &Rest, health: &Health) -> Result<(String, Shards)> {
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
        Err(error) if error.status() == Some(StatusCode::UNAUTHORIZED) => bail!(WRONG_TOKEN),
        Err(error) if error.status() == Some(StatusCode::NOT_FOUND) => Ok(None),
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

/// Ends the run if reconnections are using up the day's logins. The next start then waits.
pub async fn guard(rest: &Rest) -> Result<()> {
    let mut before = u64::MAX;
    loop {
        tokio::time::sleep(CHECK_EVERY).await;
        let Ok(Some(advice)) = ask_gateway(rest).await else { continue };
        let left = advice.session_start_limit.remaining;
        if left < RESERVE.min(before) {
            bail!(
                "reconnections have used nearly all of today's logins to Discord; stopping to protect the token"
            );
        }
        before = left;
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
