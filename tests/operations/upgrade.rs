//! What release 0.1.0 stored opens whole, and its users carry on.
//!
//! That release wrote `release-0.1/`: a sled store, its backup, and the ids of some buttons. Its
//! clock was a century ahead, so nothing in them is idle or past its deadline. If a test here fails,
//! add a migration or undo the change: never record them again.

use std::collections::BTreeMap;
use std::fs::File;

use crate::rig::{self, assert_says, run, stored};
use crate::support::bot::Bot;
use crate::support::postgres::TestDatabase;
use crate::support::standin::{Discord, Seen, User};

const RELEASE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/operations/release-0.1");

/// The messages that were the public cards of the ended group, and of the open one.
const GROUP_CARDS: [u64; 2] = [1_588_812_377_690_734_592, 1_588_812_377_921_421_312];

#[tokio::test(flavor = "multi_thread")]
async fn a_released_store_is_opened_and_continued() {
    let discord = rig::discord().await;
    let bot = Bot::new(rig::BINARY, &discord);
    let archive = File::open(format!("{RELEASE}/store.zip")).unwrap();
    zip::ZipArchive::new(archive).unwrap().extract(bot.store()).unwrap();

    let store = stored::open_directory(&bot).await;
    assert_eq!(stored::records(&*store, "").await.len(), 13);
    assert_eq!(store.list_files().await.unwrap().len(), 3);
    drop(store);
    carry_on(&discord, bot).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_released_backup_is_restored_into_sled_and_continued() {
    restore_and_carry_on(None).await;
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs PostgreSQL"]
async fn a_released_backup_is_restored_into_postgres_and_continued() {
    restore_and_carry_on(Some(&TestDatabase::create().await.url)).await;
}

async fn restore_and_carry_on(url: Option<&str>) {
    let discord = rig::discord().await;
    let mut bot = Bot::new(rig::BINARY, &discord);
    url.inspect(|url| bot.set_env("SUREPICK_STORE", url));
    let said = run(&bot, &["restore", &format!("{RELEASE}/backup")]).await.unwrap();
    assert_says(&said, "13 records and 3 files");
    carry_on(&discord, bot).await;
}

async fn carry_on(discord: &Discord, bot: Bot) {
    let bot = bot.start().await;
    let admin = discord.user(900).with_manage_server();
    let users = [301, 302, 303, 304, 305, 306].map(|id| discord.user(id));
    statistics_are_kept(&admin).await;
    lone_dialogues_go_on(&users).await;
    groups_go_on(&users).await;
    catalogs_are_as_adjusted(&admin).await;
    assert!(!bot.logs().contains("ERROR"), "{}", bot.logs());
}

async fn statistics_are_kept(admin: &User) {
    shows(&manage(admin, "stats", "cycles").await, &["3", "Damson"]);
    shows(&manage(admin, "stats", "dinners").await, &["3", "Aglio", "Japanese"]);
}

async fn lone_dialogues_go_on([ann, bob, _, dan, eve, _]: &[User; 6]) {
    shows(&ann.command("shop", &[]).await, &["£1,234"]);
    shows(&press(ann, "ann: no preference").await, &["£1,234"]);
    shows(&press(&dan.in_dm(), "dan: no preference").await, &["987"]);
    shows(&eve.mention("").await, &["£1,111", "Road"]);
    // Bob had finished, and only this bike passes his musts.
    shows(&press(bob, "bob: share").await, &["Damson"]);
}

async fn groups_go_on([ann, bob, cat, _, eve, fay]: &[User; 6]) {
    let [_, open] = GROUP_CARDS.map(|id| ann.old_message(id));
    shows(&press(eve, "ended group: how it suits me").await, &["€26"]);
    shows(&press(fay, "ended group: how it suits me").await, &["€27"]);
    shows(&press(ann, "open group: continue").await, &["€41", "Thai"]);
    shows(&press(bob, "open group: bob has no preference").await, &["€52"]);
    press(cat, "open group: join").await;
    let members = [ann, bob, cat].map(|member| format!("<@{}>", member.id()));
    let names_all = |card: &Seen| members.iter().all(|member| card.text().contains(member));
    cat.wait_for(|card| card.id() == open.id() && names_all(card)).await;
}

async fn catalogs_are_as_adjusted(admin: &User) {
    shows(&press(admin, "admin: make Gears a must").await, &["How many cogs?", "speeds"]);
    let products = async |command, catalog| {
        let found = admin.autocomplete_after(command, ("name", catalog), "product", "").await;
        found.choices().into_iter().map(|(label, _)| label).collect::<Vec<_>>()
    };
    assert_eq!(products("catalog in-stock", "cycles").await, ["Alder"]);
    assert_eq!(products("catalog sold-out", "cycles").await.len(), 7);
    assert_eq!(products("catalog sold-out", "dinners").await.len(), 5);

    let download = manage(admin, "download", "dinners").await;
    let files = download.files().iter().map(|file| String::from_utf8_lossy(&file.bytes));
    let files: String = files.collect();
    assert_says(&files, "Dashi,45,Japanese,5");
    assert_says(&files, "How far would you go?");
    shows(&press(admin, "panel: dinners").await, &["Dinners"]);
}

/// Presses a button that the release sent. Any message stands in for the one that it was on.
async fn press(user: &User, button: &str) -> Seen {
    let buttons: BTreeMap<&str, &str> =
        serde_json::from_str(include_str!("release-0.1/buttons.json")).unwrap();
    let message = user.old_message(1);
    user.send_custom_id(&message, buttons[button]).seen().await.unwrap()
}

async fn manage(admin: &User, subcommand: &str, catalog: &str) -> Seen {
    admin.command(&format!("catalog {subcommand}"), &[("name", catalog.into())]).await
}

#[track_caller]
fn shows(card: &Seen, values: &[&str]) {
    values.iter().for_each(|value| assert_says(&card.text(), value));
}
