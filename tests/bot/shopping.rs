//! From the first question to a pick, by each way of reaching the bot.

use crate::scene::Scene;
use crate::support::standin::CHANNEL;

#[tokio::test]
async fn by_slash_command_in_one_private_message() {
    let scene = Scene::start().await;
    let [ann] = scene.users();
    let first = ann.shop().await;
    assert!(first.says("What is your budget?").is_ephemeral());

    let card = ann.type_in(&first, "1000").await;
    card.says("What kind of bike?").says("Alder");
    let card = ann.select(&card, 0, &["Mountain"]).await;
    let pick = ann.shrug(card).await;
    pick.picks("Damson").says("Mountain").says("no further preference");

    let embed = &pick.json()["embeds"][0];
    assert_eq!(embed["url"], "https://bikes.example/damson");
    assert_eq!(embed["image"]["url"], "https://bikes.example/damson.png");
    assert_eq!(pick.id(), first.id());
    assert!(scene.discord.messages(CHANNEL).is_empty());
}

#[tokio::test]
async fn by_direct_message() {
    let scene = Scene::start().await;
    let ann = scene.users::<1>()[0].in_dm();
    ann.click(&ann.say("hello").await, "Bikes").await.says("What is your budget?");
    ann.say("1000").await.says("What kind of bike?");
    let card = ann.say("road").await;
    let pick = ann.shrug(card).await;
    assert!(!pick.picks("Cedar").omits("Share").is_ephemeral());

    ann.say("dinners").await.says("Dinners").says("What is your budget?");
    ann.say("under €40").await.says("Which cuisine?");
    ann.say("now a bike under €700").await.says("Bikes").says("€700");
    ann.say("dinners").await.says("€40");
}

#[tokio::test]
async fn by_mention_and_by_replying() {
    let scene = Scene::start().await;
    let [ann] = scene.users();
    let card = ann.mention("").await;
    card.says("What is your budget?").says(&ann.tag());
    let card = ann.reply(&card, "1000").await;
    let card = ann.select(&card, 0, &["Road"]).await;
    card.says(&ann.tag());
    ann.reply(&card, "22 gears").await.picks("Elm");
    assert_eq!(scene.discord.pings(), []);
}

#[tokio::test]
async fn talk_that_is_not_for_the_bot_gets_no_answer() {
    let mut scene = Scene::start().await;
    let [ann, bob] = scene.users();
    let (card, group) = (ann.mention("under 1000").await, ann.host(None).await);
    bob.send_message("under 500");
    bob.send_reply(&card, "nice bike!");
    ann.send_reply(&group, "join us, everyone");
    bob.mention("").await;

    // A shutdown finishes every turn that has begun.
    scene.bot.terminate().await;
    assert_eq!(scene.discord.messages(CHANNEL).len(), 3);
}

#[tokio::test]
async fn a_kill_after_every_answer_loses_nothing() {
    let mut scene = Scene::start().await;
    let [ann] = scene.users();
    let card = ann.shop().await;
    scene.bot.restart().await;
    let modal = ann.open_box(&card, "Type it").await;
    scene.bot.restart().await;
    let card = ann.submit(&modal, "1000").await;
    scene.bot.restart().await;
    let card = ann.select(&card, 0, &["Road"]).await;
    scene.bot.restart().await;
    let card = ann.type_in(&card, "22 gears").await;
    card.picks("Elm");
    scene.bot.restart().await;
    ann.click(&card, "Cheaper").await.picks("Cedar");
}

#[tokio::test]
async fn a_dialogue_is_resumed_and_so_is_its_pick() {
    let scene = Scene::start().await;
    let [ann] = scene.users();
    ann.command("shop", &[("catalog", "dinners".into()), ("wishes", "under €40".into())]).await;

    let card = ann.shop().await;
    card.says("Dinners").says("€40");
    let card = ann.click(&card, "Start over").await;
    card.says("question 1").omits("So far");
    ann.shrug(card).await.picks("Aglio");

    let card = ann.command("shop", &[("catalog", "dinners".into())]).await;
    card.picks("Aglio");
    ann.click(&card, "Start over").await.says("question 1");
}

#[tokio::test]
async fn a_user_whom_serenity_cannot_read_is_served_all_the_same() {
    let scene = Scene::start().await;
    let ann = scene.users::<1>()[0].decorated();
    ann.click(&ann.shop().await, "No preference").await.says("Do any of these matter");
    ann.in_dm().say("under 1000").await.says("question 2");
}
