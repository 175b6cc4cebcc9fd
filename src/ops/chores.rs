//! What the bot does by the clock. Each chore runs until it is dropped.

use std::convert::Infallible;
use std::time::Duration;

use anyhow::Result;

use super::backups::Backups;
use super::forgotten;
use crate::advisor::{Advisor, now};

const SAVE_STATISTICS: Duration = Duration::from_secs(5);
/// How soon the list of forgotten users has those of the other processes.
const OTHERS_FORGOTTEN: Duration = Duration::from_secs(10);
/// Chores fall due by the calendar, which moves on while a machine is suspended or restarted.
const LONGEST_WAIT: Duration = Duration::from_secs(600);
const RETRY: Duration = Duration::from_secs(60);

const SYNC_FORGOTTEN: &str = "updating the list of forgotten users";

/// Mends what a damaged disk or a restore has left, before anyone is served.
pub async fn at_start(advisor: &Advisor, backups: &Backups) {
    logged("checking the uploads", backups.mend_files(advisor.store()).await);
    logged(SYNC_FORGOTTEN, forgotten::sync(advisor, backups.directory()).await);
}

pub async fn at_stop(advisor: &Advisor, backups: &Backups) {
    logged(SYNC_FORGOTTEN, forgotten::sync(advisor, backups.directory()).await);
}

pub async fn save_statistics(advisor: &Advisor) -> Infallible {
    repeat("saving statistics", async || {
        Ok(advisor.save_statistics().await.map(|()| SAVE_STATISTICS)?)
    })
    .await
}

pub async fn tidy_and_back_up(
    advisor: &Advisor,
    erase_every: Duration,
    backups: &Backups,
) -> Infallible {
    let tidy = repeat("erasing old data", async || {
        advisor.tidy(now(), erase_every).await?;
        Ok(erase_every)
    });
    let back_up = repeat("the backup", async || backups.write_if_due(advisor.store()).await);
    let copy_forgotten = repeat(SYNC_FORGOTTEN, async || {
        forgotten::sync(advisor, backups.directory()).await?;
        let _ = tokio::time::timeout(OTHERS_FORGOTTEN, advisor.has_forgotten()).await;
        Ok(Duration::ZERO)
    });
    tokio::join!(tidy, back_up, copy_forgotten).0
}

/// `chore` says how long to wait before it is next run.
async fn repeat(name: &str, chore: impl AsyncFn() -> Result<Duration>) -> Infallible {
    loop {
        let wait = logged(name, chore().await).unwrap_or(RETRY);
        tokio::time::sleep(wait.min(LONGEST_WAIT)).await;
    }
}

fn logged<T>(name: &str, outcome: Result<T>) -> Option<T> {
    let log = |error: &anyhow::Error| {
        metrics::counter!("surepick_errors_total", "kind" => "chore").increment(1);
        tracing::error!("{name} failed: {error:#}");
    };
    outcome.inspect_err(log).ok()
}
