//! What is stored, who can read it, and when it is gone.

use std::fs;
use std::os::unix::fs::PermissionsExt;

use serde_json::json;
use surepick::store::Record;

use crate::rig::shopper::{Manner, Shopper};
use crate::rig::{self, assert_says, lamps, run, stored, until};
use crate::support::bot::Bot;
use crate::support::postgres::TestDatabase;
use crate::support::standin::{CHANNEL, Discord, GUILD};

/// Ids that are long enough not to turn up in a file by chance.
const ANN: u64 = 731_902_648_115;
const BOB: u64 = 845_117_230_967;
const SERVER: u64 = 592_736_410_883;

/// A bot for which a second does what a day does by default.
fn hurried(discord: &Discord) -> Bot {
    rig::bot(discord)
        .env("SUREPICK_ERASE_EVERY", "1s")
        .env("SUREPICK_BACKUP_EVERY", "1s")
        .env("SUREPICK_BACKUP_KEEP", "2")
}

/// Waits until no file has the text, and makes sure with the bot stopped and the files at rest.
async fn assert_leaves_the_files(bot: &mut Bot, text: &str) {
    until("the erasure", async || {
        if !stored::files_holding(bot, text).is_empty() {
            return false;
        }
        bot.kill().await;
        let is_gone = stored::files_holding(bot, text).is_empty();
        bot.restart().await;
        is_gone
    })
    .await;
}

async fn assert_reaches_a_backup(bot: &Bot, text: &str) {
    let is_backed_up = async || {
        stored::files_holding(bot, text).iter().any(|file| stored::backups(bot).contains(file))
    };
    until("a backup", is_backed_up).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn forget_takes_a_user_out_of_dialogues_groups_files_and_backups() {
    let discord = rig::discord().await;
    let mut bot = hurried(&discord).start().await;
    for manner in Manner::ALL {
        Shopper::new(&discord, ANN, manner).steps(3).await;
    }
    let mut bystander = Shopper::new(&discord, BOB, Manner::Clicks);
    bystander.steps(3).await;
    let (ann, bob) = (discord.user(ANN), discord.user(BOB));
    for (host, guest) in [(&ann, &bob), (&bob, &ann)] {
        let card = rig::start_group(host).await;
        guest.click(&card, "Join").await;
        ann.click(&ann.click(&card, "Continue").await, "Crimson").await;
    }
    assert_reaches_a_backup(&bot, &ANN.to_string()).await;

    assert_says(&ann.in_dm().command("forget", &[]).await.text(), "erased");
    assert_leaves_the_files(&mut bot, &ANN.to_string()).await;
    let names_only_bob = async || {
        discord
            .messages(CHANNEL)
            .iter()
            .map(|card| card.text())
            .all(|text| text.contains(&BOB.to_string()) && !text.contains(&ANN.to_string()))
    };
    until("the groups' cards", names_only_bob).await;
    bystander.finish("Lamp").await;
}

#[tokio::test(flavor = "multi_thread")]
async fn an_idle_dialogue_expires() {
    const DAY: u64 = 24 * 3600 * 1000;
    let discord = rig::discord().await;
    let mut bot = hurried(&discord).start().await;
    let [mut idle, mut recent] = [ANN, BOB].map(|id| Shopper::new(&discord, id, Manner::Clicks));
    tokio::join!(idle.steps(3), recent.steps(3));

    bot.kill().await;
    let store = stored::open_directory(&bot).await;
    for ((key, _), days) in stored::records(&*store, "d/").await.iter().zip([30, 29]) {
        let touched = surepick::advisor::now().0 - days * DAY;
        stored::edit(&*store, key, |dialogue| dialogue["touched"] = json!(touched)).await;
    }
    drop(store);
    bot.restart().await;

    assert_says(&idle.user.click(idle.card(), "No preference").await.text(), "expired");
    assert_leaves_the_files(&mut bot, &ANN.to_string()).await;
    recent.finish("Lamp").await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_server_is_erased_on_removal_but_not_in_an_outage() {
    let discord = rig::discord().await;
    let mut bot = hurried(&discord).start().await;
    let [mut removed, mut cut_off] = [(SERVER, ANN), (GUILD, BOB)]
        .map(|(server, id)| Shopper::in_server(&discord, server, id, Manner::Clicks));
    lamps::upload(&removed.user, "Aurora").await;
    lamps::upload(&cut_off.user, "Borealis").await;
    tokio::join!(removed.steps(3), cut_off.steps(3));
    rig::start_group(&removed.user).await;
    assert_reaches_a_backup(&bot, "Aurora").await;

    discord.guild_outage(GUILD);
    discord.remove_guild(SERVER);
    assert_leaves_the_files(&mut bot, &ANN.to_string()).await;

    // A file goes once two looks, an hour apart, have found that nothing names it.
    for _ in 0..2 {
        bot.kill().await;
        let store = stored::open_directory(&bot).await;
        stored::edit(&*store, "m/orphans", |look| look["done"] = json!(0)).await;
        drop(store);
        bot.restart().await;
        stored::wait_for_fresh_backup(&bot).await;
    }
    assert_leaves_the_files(&mut bot, "Aurora").await;
    cut_off.finish("Borealis").await;
}

#[tokio::test(flavor = "multi_thread")]
async fn files_are_private_and_hold_no_message() {
    let discord = rig::discord().await;
    let mut bot = hurried(&discord).start().await;
    let ann = discord.user(ANN);
    lamps::upload(&ann, "Aurora").await;
    ann.mention("crimson for my zeppelin").await;
    ann.command("shop", &[("wishes", "walnut for my zeppelin".into())]).await;
    stored::wait_for_fresh_backup(&bot).await;
    run(&bot, &["backup", "copy"]).await.unwrap();
    assert!(bot.terminate().await.success());

    assert!(!stored::files_holding(&bot, &ANN.to_string()).is_empty());
    for said in ["zeppelin", &format!("user{ANN}")] {
        assert_eq!(stored::files_holding(&bot, said).first(), None);
    }
    // A scrub that was cut short leaves sled's own files, inside a private directory.
    drop(stored::open_directory(&bot).await);
    for path in stored::tree(&bot.store()).into_iter().chain([bot.store(), bot.home().join("copy")])
    {
        let mode = path.metadata().unwrap().permissions().mode();
        assert_eq!(mode & 0o077, 0, "{} has mode {mode:o}", path.display());
    }
}

/// What has become of the store by the time of a restore.
#[derive(Clone, Copy, Debug)]
enum Loss {
    /// It is whole, and the backups' directory is gone.
    Backups,
    Damage,
    Store,
    /// All that is left is a copy of the backups' directory.
    Machine,
}

#[tokio::test(flavor = "multi_thread")]
async fn a_restore_brings_back_nobody_who_was_forgotten() {
    let losses = [Loss::Backups, Loss::Damage, Loss::Store, Loss::Machine];
    futures::future::join_all(losses.map(|loss| forget_and_restore(loss, None))).await;
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs PostgreSQL"]
async fn a_restore_into_postgres_brings_back_nobody_who_was_forgotten() {
    forget_and_restore(Loss::Backups, Some(&TestDatabase::create().await.url)).await;
}

async fn forget_and_restore(loss: Loss, url: Option<&str>) {
    let discord = rig::discord().await;
    let mut bot = rig::bot(&discord);
    let (backups, copied) = (bot.store().join("backups"), bot.home().join("copied"));
    bot.set_env("SUREPICK_BACKUP_DIRECTORY", &backups);
    let location = url.map_or_else(|| bot.store().to_str().unwrap().into(), String::from);
    bot.set_env("SUREPICK_STORE", &location);
    bot.restart().await;
    let [mut ann, mut bob] = [ANN, BOB].map(|id| Shopper::new(&discord, id, Manner::Clicks));
    tokio::join!(ann.steps(3), bob.steps(3));
    discord.user(ANN).click(&rig::start_group(&discord.user(BOB)).await, "Join").await;
    run(&bot, &["backup", "copied/before"]).await.unwrap();
    ann.user.command("forget", &[]).await;
    let list = backups.join("forgotten.txt");
    until("the list", async || list.exists()).await;
    bot.kill().await;

    match loss {
        Loss::Backups => fs::remove_dir_all(&backups),
        Loss::Damage => fs::write(bot.store().join("store/head"), ""),
        Loss::Store => fs::remove_dir_all(bot.store().join("store")),
        Loss::Machine => fs::rename(&list, copied.join("forgotten.txt"))
            .and_then(|()| fs::remove_dir_all(bot.store())),
    }
    .unwrap();
    let said = run(&bot, &["restore", "copied/before", "--overwrite"]).await.unwrap();
    assert_says(&said, "Erased 1 user");
    let records = stored::records(&*stored::open(&location).await, "").await;
    let names_ann = |(key, record): &(String, Record)| {
        format!("{key}{}", String::from_utf8_lossy(&record.value)).contains(&ANN.to_string())
    };
    assert!(!records.iter().any(names_ann), "{loss:?}");
    let mut files = stored::files_holding(&bot, &ANN.to_string());
    files.retain(|file| !stored::backups(&bot).contains(file));
    assert_eq!(files.first(), None, "{loss:?}");

    bot.restart().await;
    bob.finish("Lamp").await;
    assert!(!bot.logs().contains(&ANN.to_string()));
}

#[tokio::test(flavor = "multi_thread")]
async fn a_forgotten_user_who_came_back_is_restored_and_leaves_the_list_in_time() {
    let discord = rig::discord().await;
    let mut bot = hurried(&discord).start().await;
    let mut ann = Shopper::new(&discord, ANN, Manner::Clicks);
    ann.user.command("forget", &[]).await;
    ann.steps(3).await;
    run(&bot, &["backup", "after"]).await.unwrap();
    assert!(bot.terminate().await.success());
    run(&bot, &["restore", "after", "--overwrite"]).await.unwrap();
    bot.restart().await;
    ann.finish("Lamp").await;

    bot.kill().await;
    let list = bot.store().join("backups/forgotten.txt");
    let digest = fs::read_to_string(&list).unwrap().split(' ').next().unwrap().to_owned();
    let long_ago = surepick::advisor::now().0 - 44 * 24 * 3600 * 1000;
    fs::write(&list, format!("{digest} {long_ago}\n")).unwrap();
    let age = |user: &mut serde_json::Value| user["at"] = json!(long_ago);
    stored::edit(&*stored::open_directory(&bot).await, &format!("f/{digest}"), age).await;
    bot.restart().await;
    assert_leaves_the_files(&mut bot, &digest).await;
}
