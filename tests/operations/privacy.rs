//! What is stored, who can read it, and when it is gone.

use std::os::unix::fs::PermissionsExt;

use serde_json::json;

use crate::rig::shopper::{Manner, Shopper};
use crate::rig::{self, assert_says, lamps, run, stored, until};
use crate::support::bot::Bot;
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
async fn a_removal_while_the_bot_was_offline_is_acted_on_after_a_week() {
    let discord = rig::discord().await;
    let mut bot = hurried(&discord).start().await;
    Shopper::in_server(&discord, SERVER, ANN, Manner::Clicks).steps(3).await;
    assert!(bot.terminate().await.success());
    discord.remove_guild(SERVER);
    bot.restart().await;
    assert_reaches_a_backup(&bot, "absent_since").await;

    bot.kill().await;
    let store = stored::open_directory(&bot).await;
    assert_eq!(stored::records(&*store, "d/").await.len(), 1);
    let week_ago = surepick::advisor::now().0 - 7 * 24 * 3600 * 1000;
    let age = |server: &mut serde_json::Value| server["absent_since"] = json!(week_ago);
    stored::edit(&*store, &format!("s/{SERVER}"), age).await;
    drop(store);
    bot.restart().await;
    assert_leaves_the_files(&mut bot, &SERVER.to_string()).await;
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
