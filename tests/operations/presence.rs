//! A server's data stays for as long as it has the bot or uses its commands, and no longer.

use serde_json::json;

use crate::rig::probe::Probe;
use crate::rig::shopper::{Manner, Shopper};
use crate::rig::{self, assert_says, lamps, stored, until_logged};
use crate::support::bot::Bot;
use crate::support::standin::{Discord, GUILD};

const DAY: u64 = 24 * 3600 * 1000;
const PRESENCE: &str = "p/200";

/// A shopper in a server with lamps of its own, which the bot's next login does not list.
async fn unlisted_server(discord: &Discord) -> (Bot, Shopper) {
    let mut bot = rig::bot(discord).start().await;
    let mut shopper = Shopper::new(discord, 300, Manner::Clicks);
    lamps::upload(&shopper.user, "Aurora").await;
    shopper.steps(2).await;
    discord.unlist_guild(GUILD);
    restart_and_stop(&mut bot).await;
    (bot, shopper)
}

/// A shutdown waits for what the login has set off.
async fn restart_and_stop(bot: &mut Bot) {
    bot.restart().await;
    Probe::of(bot).await.wait_until_ready().await;
    assert!(bot.terminate().await.success());
}

/// Moves whichever date the server has into the past.
async fn let_days_pass(bot: &Bot, days: u64) {
    stored::edit(&*stored::open_directory(bot).await, PRESENCE, |presence| {
        let dates = presence.as_object_mut().unwrap().values_mut();
        for date in dates.flat_map(|state| state.as_object_mut().unwrap().values_mut()) {
            *date = json!(date.as_u64().unwrap() - days * DAY);
        }
    })
    .await;
}

async fn has_data(bot: &Bot) -> bool {
    let records = stored::records(&*stored::open_directory(bot).await, "").await;
    records.iter().any(|(key, _)| !key.starts_with("m/"))
}

#[tokio::test(flavor = "multi_thread")]
async fn a_removal_while_the_bot_was_offline_is_acted_on_after_a_week() {
    let discord = rig::discord().await;
    let (mut bot, _) = unlisted_server(&discord).await;
    for (days, is_kept) in [(6, true), (1, false)] {
        let_days_pass(&bot, days).await;
        restart_and_stop(&mut bot).await;
        assert_eq!(has_data(&bot).await, is_kept);
    }
    let line = until_logged(&bot, "erased a server's data").await;
    assert_says(&line, "for a week server=200");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_server_with_only_the_commands_is_kept_until_a_year_without_use() {
    let discord = rig::discord().await;
    let (mut bot, mut shopper) = unlisted_server(&discord).await;
    let_days_pass(&bot, 6).await;
    bot.restart().await;
    shopper.steps(1).await;
    shopper.finish("Aurora").await;
    assert!(bot.terminate().await.success());

    for (days, is_kept) in [(364, true), (1, false)] {
        let_days_pass(&bot, days).await;
        restart_and_stop(&mut bot).await;
        assert_eq!(has_data(&bot).await, is_kept);
    }
    until_logged(&bot, "for a year").await;
}

#[tokio::test(flavor = "multi_thread")]
async fn use_is_saved_once_and_not_with_each_turn() {
    let discord = rig::discord().await;
    let (mut bot, shopper) = unlisted_server(&discord).await;
    let commits =
        async |bot: &Bot| stored::open_directory(bot).await.snapshot().await.unwrap().revision;
    let before = commits(&bot).await;
    bot.restart().await;
    for _ in 0..20 {
        shopper.user.command("help", &[]).await;
    }
    assert!(bot.terminate().await.success());
    // Twice if the run crosses midnight.
    assert!((1..=2).contains(&(commits(&bot).await - before)));
}

#[tokio::test(flavor = "multi_thread")]
async fn a_server_that_is_listed_again_is_kept_however_long_the_bot_was_down() {
    let discord = rig::discord().await;
    let (mut bot, mut shopper) = unlisted_server(&discord).await;
    let_days_pass(&bot, 30).await;
    discord.add_guild(GUILD);
    bot.set_env("SUREPICK_ERASE_EVERY", "1s");
    bot.restart().await;
    until_logged(&bot, "cleared erased data").await;
    shopper.finish("Aurora").await;
}
