//! Scheduled backups, `surepick backup` and `surepick restore`.

use std::fs;
use std::sync::Arc;

use futures::{StreamExt, stream};
use surepick::store::backup;

use crate::rig::crowd::Crowd;
use crate::rig::probe::Probe;
use crate::rig::shopper::{Manner, Shopper};
use crate::rig::{self, assert_says, lamps, run, size, stored, until};
use crate::support::postgres::TestDatabase;
use crate::support::standin::GUILD;

#[tokio::test(flavor = "multi_thread")]
async fn one_taken_under_load_restores_from_sled_into_sled() {
    move_under_load(None, None).await;
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs PostgreSQL"]
async fn one_taken_under_load_restores_from_sled_into_postgres() {
    move_under_load(None, Some(&TestDatabase::create().await.url)).await;
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs PostgreSQL"]
async fn one_taken_under_load_restores_from_postgres_into_sled() {
    move_under_load(Some(&TestDatabase::create().await.url), None).await;
}

/// Leaves shoppers in mid-dialogue, backs up while a crowd shops, and has them finish elsewhere.
async fn move_under_load(from: Option<&str>, to: Option<&str>) {
    let discord = Arc::new(rig::discord().await);
    let mut old = rig::bot(&discord);
    from.inspect(|url| old.set_env("SUREPICK_STORE", url));
    old.restart().await;
    lamps::upload(&discord.user(299), "Aurora").await;
    let waiting = stream::iter(0..size("SUREPICK_TEST_DIALOGUES", 12)).map(async |n| {
        let manner = if n % 2 == 0 { Manner::Clicks } else { Manner::Mentions };
        let mut shopper = Shopper::new(&discord, 300 + n, manner);
        shopper.steps(2 + n as usize % 5).await;
        shopper
    });
    let waiting: Vec<_> = waiting.buffer_unordered(24).collect().await;

    let mut crowd = Crowd::gather(&discord, &[GUILD], 6);
    crowd.take_turns(60).await;
    let dialogues = waiting.len() + crowd.picks() as usize;
    let file = old.home().join("copy.backup");
    run(&old, &["backup", file.to_str().unwrap()]).await.unwrap();
    crowd.finish().await;
    old.kill().await;

    let mut new = rig::bot(&discord);
    let location = to.map_or_else(|| new.store().to_str().unwrap().to_owned(), str::to_owned);
    new.set_env("SUREPICK_STORE", &location);
    run(&new, &["restore", file.to_str().unwrap()]).await.unwrap();
    let (store, saved) = (stored::open(&location).await, backup::verify(&file).await.unwrap());
    assert_eq!(stored::records(&*store, "").await.len() as u64, saved.records);
    assert!(stored::records(&*store, "d/").await.len() >= dialogues);
    drop(store);

    new.restart().await;
    println!("{} records restored; {} shoppers go on", saved.records, waiting.len());
    let finish = async |mut shopper: Shopper| shopper.finish("Aurora").await;
    stream::iter(waiting).for_each_concurrent(24, finish).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_restart_keeps_the_schedule_and_reports_the_last_backup() {
    const LAST: &str = "last_backup_timestamp_seconds";
    let discord = rig::discord().await;
    let mut bot = rig::bot(&discord).start().await;
    Probe::of(&bot).await.wait_for_metric(LAST, 1.0).await;
    let written = stored::backups(&bot);
    bot.restart().await;
    Probe::of(&bot).await.wait_for_metric(LAST, 1.0).await;
    assert_eq!(stored::backups(&bot), written);
}

#[tokio::test(flavor = "multi_thread")]
async fn the_oldest_give_way_and_so_does_one_from_the_future() {
    let discord = rig::discord().await;
    let mut bot = rig::bot(&discord).env("SUREPICK_BACKUP_KEEP", "2");
    let directory = bot.store().join("backups");
    let dated = |year| directory.join(format!("surepick-{year}-01-01T00_00_00Z.backup"));
    fs::create_dir_all(&directory).unwrap();
    for file in [dated(2001), dated(2002), dated(2999), directory.join("notes.txt")] {
        fs::write(file, "").unwrap();
    }
    bot.restart().await;
    until("two backups", async || stored::backups(&bot).len() == 2).await;
    assert!(dated(2002).exists() && !dated(2999).exists() && directory.join("notes.txt").exists());
}

#[tokio::test(flavor = "multi_thread")]
async fn backup_harms_no_file_that_it_is_pointed_at() {
    let discord = rig::discord().await;
    let bot = rig::bot(&discord).start().await;
    until("a backup", async || !stored::backups(&bot).is_empty()).await;
    let newest = stored::backups(&bot).pop().unwrap();
    assert_says(&run(&bot, &["backup", newest.to_str().unwrap()]).await.unwrap(), "Saved");
    backup::verify(&newest).await.unwrap();
    assert_says(&run(&bot, &["backup", "catalogs/lamps.csv"]).await.unwrap_err(), "no backup");
}

#[tokio::test(flavor = "multi_thread")]
async fn backup_fails_unless_it_has_saved_the_store_as_it_is() {
    let discord = rig::discord().await;
    let mut bot = rig::bot(&discord).start().await;
    lamps::upload(&discord.user(299), "Aurora").await;
    assert_says(&run(&bot, &["backup", "fresh"]).await.unwrap(), "3 files");
    assert_eq!(stored::tree(&bot.store().join("requests")).first(), None);

    // Another process has the store, and stops without an answer.
    bot.kill().await;
    let store = stored::open_directory(&bot).await;
    let stop = async {
        until("a request", async || !stored::tree(&bot.store().join("requests")).is_empty()).await;
        drop(store);
    };
    assert_says(&tokio::join!(run(&bot, &["backup", "none"]), stop).0.unwrap_err(), "stopped");

    bot.set_env("SUREPICK_STORE", bot.home().join("catalogs"));
    assert_says(&run(&bot, &["backup", "none"]).await.unwrap_err(), "SUREPICK_STORE");
    assert!(!bot.home().join("none").exists());
}

#[tokio::test(flavor = "multi_thread")]
async fn restore_replaces_nothing_unasked() {
    let discord = rig::discord().await;
    let mut bot = rig::bot(&discord).start().await;
    let mut shopper = Shopper::new(&discord, 300, Manner::Clicks);
    shopper.steps(2).await;
    bot.kill().await;
    run(&bot, &["backup", "early"]).await.unwrap();
    let early = fs::read(bot.home().join("early")).unwrap();
    fs::write(bot.home().join("cut"), &early[..early.len() - 1]).unwrap();

    bot.restart().await;
    shopper.steps(2).await;
    let refusal = async |bot: &_, arguments| run(bot, arguments).await.unwrap_err();
    assert_says(&refusal(&bot, &["restore", "early", "--overwrite"]).await, "another process");
    bot.kill().await;
    assert_says(&refusal(&bot, &["restore", "early"]).await, "--overwrite");
    assert_says(&refusal(&bot, &["restore", "cut", "--overwrite"]).await, "not a usable backup");
    bot.restart().await;
    shopper.finish("Lamp").await;
}
