//! `kill -9` at random moments under load.

use std::sync::Arc;
use std::time::Duration;

use crate::rig::crowd::Crowd;
use crate::rig::{self, size};
use crate::support::postgres::TestDatabase;
use crate::support::standin::GUILD;

#[tokio::test(flavor = "multi_thread")]
async fn sled_keeps_every_acknowledged_answer() {
    kill_repeatedly(None).await;
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs PostgreSQL"]
async fn postgres_keeps_every_acknowledged_answer() {
    kill_repeatedly(Some(&TestDatabase::create().await.url)).await;
}

async fn kill_repeatedly(database: Option<&str>) {
    let discord = Arc::new(rig::discord().await);
    // So that some kills land in a backup or a scrub.
    let mut bot =
        rig::bot(&discord).env("SUREPICK_BACKUP_EVERY", "1s").env("SUREPICK_ERASE_EVERY", "1s");
    database.inspect(|url| bot.set_env("SUREPICK_STORE", url));

    let kills = size("SUREPICK_TEST_KILLS", 5);
    let mut crowd = Crowd::gather(&discord, &[GUILD], 24);
    for kill in 0..kills {
        discord.set_session_start_limit(1000, Duration::from_hours(24));
        if kill % 4 == 3 {
            // One more, while it recovers from the last.
            let moment = Duration::from_micros(fastrand::u64(..50_000));
            tokio::time::timeout(moment, bot.restart()).await.ok();
        }
        bot.restart().await;
        crowd.take_turns(fastrand::u64(1..150)).await;
        bot.kill().await;
    }
    bot.restart().await;
    crowd.finish().await;
    println!("{kills} kills: {} turns acknowledged, {} picks", crowd.turns(), crowd.picks());
}
