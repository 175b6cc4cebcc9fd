//! `surepick serve`: puts the parts together, and runs them until it is told to stop.

use std::sync::Arc;

use anyhow::Result;
use tokio_util::sync::CancellationToken;

use crate::advisor::{Advisor, CatalogCache};
use crate::discord::{self, GatewayLog};
use crate::import::Limits;
use crate::ops::backup_requests::Requests;
use crate::ops::backups::Backups;
use crate::ops::{Endpoints, Health, chores, logging};
use crate::settings::{LogFormat, Settings};
use crate::source::{self, Fetcher, Patience};
use crate::store::{self, Location};

/// The bot has failed, and has said why in its log.
#[derive(Debug, thiserror::Error)]
#[error("see the log")]
pub struct Logged;

pub async fn run(settings: &Settings, token: &str) -> Result<()> {
    let (gateway_log, listener) = GatewayLog::new();
    logging::start(settings, listener);
    match serve(settings, token, gateway_log).await {
        // A plain last line would be the one that a reader of JSON drops.
        Err(error) if settings.log_format == LogFormat::Json => {
            tracing::error!("{error:#}");
            Err(Logged.into())
        }
        outcome => outcome,
    }
}

async fn serve(settings: &Settings, token: &str, gateway_log: GatewayLog) -> Result<()> {
    let stop = stop_on_signal()?;
    let location = Location::parse(&settings.store()?)?;
    let backups = Backups::new(settings, &location)?;
    let mut cache = CatalogCache::new(settings.samples, settings.catalog_memory_mb.get());
    if let Some(directory) = &settings.catalogs {
        cache.add_directory(directory)?;
        super::catalog::release_scratch();
    }
    let store = store::open(&location).await?;
    let requests = Requests::open(&location)?;
    tracing::info!(version = env!("CARGO_PKG_VERSION"), store = %location, "starting");

    let allows = (!settings.fetch_private).then_some(source::is_public as _);
    let fetcher = Fetcher::new(allows, Limits::UPLOAD.bytes, Patience::USUAL)?;
    let advisor = Advisor::new(Arc::clone(&store), cache, settings.idle_expiry);
    let advisor = Arc::new(advisor.with_upkeep(fetcher, settings.refresh_every));
    let health = Arc::new(Health::starting());
    Endpoints { health: Arc::clone(&health), store: Arc::clone(&store) }
        .start(settings.ops_listen)
        .await?;

    // Of several processes on one database, the one with shard 0 looks after it.
    let looks_after_store = settings.shards.as_ref().is_none_or(|shards| shards.0.contains(&0));
    if looks_after_store {
        chores::at_start(&advisor, &backups).await;
    }
    let background = async {
        let outcome = tokio::select! {
            never = chores::save_statistics(&advisor) => match never {},
            never = chores::tidy_and_back_up(&advisor, settings.erase_every, &backups),
                if looks_after_store => match never {},
            never = requests.serve(&backups, &*store) => match never {},
            // sled goes on failing after space is freed, so the supervisor has to restart the bot.
            error = store.failed() => Err(error),
            () = stop.cancelled() => Ok(()),
        };
        stop.cancel();
        outcome
    };
    let bot = async {
        let _stop_the_rest = stop.clone().drop_guard();
        discord::run(settings, token, Arc::clone(&advisor), &health, gateway_log, stop.clone())
            .await
    };
    let (bot, background) = tokio::join!(bot, background);
    background?;
    bot?;
    if let Err(failure) = advisor.save_statistics().await {
        tracing::warn!("the latest statistics were not saved: {failure}");
    }
    if looks_after_store {
        chores::at_stop(&advisor, &backups).await;
    }
    tracing::info!("stopped");
    Ok(())
}

/// A token that Ctrl-C or SIGTERM cancels.
fn stop_on_signal() -> Result<CancellationToken> {
    #[cfg(unix)]
    let mut terminate = tokio::signal::unix::signal(tokio::signal::unix::SignalKind::terminate())?;
    #[cfg(windows)]
    let mut terminate = tokio::signal::windows::ctrl_close()?;
    let stop = CancellationToken::new();
    let guard = stop.clone().drop_guard();
    tokio::spawn(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = tokio::signal::ctrl_c() => {}
        }
        drop(guard);
    });
    Ok(stop)
}
