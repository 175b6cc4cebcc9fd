//! What the bot does by the clock. Each chore runs until it is dropped.

use std::convert::Infallible;
use std::time::Duration;

use anyhow::Result;

use super::backups::Backups;
use crate::advisor::{Advisor, now};

const SAVE_STATISTICS: Duration = Duration::from_secs(5);
/// Chores fall due by the calendar, which moves on while a machine is suspended or restarted.
const LONGEST_WAIT: Duration = Duration::from_secs(600);
const RETRY: Duration = Duration::from_secs(60);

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
    tokio::join!(tidy, back_up).0
}

/// `chore` says how long to wait before it is next run.
async fn repeat(name: &str, chore: impl AsyncFn() -> Result<Duration>) -> Infallible {
    loop {
        let wait = chore().await.unwrap_or_else(|error| {
            metrics::counter!("surepick_errors_total", "kind" => "chore").increment(1);
            tracing::error!("{name} failed: {error:#}");
            RETRY
        });
        tokio::time::sleep(wait.min(LONGEST_WAIT)).await;
    }
}
