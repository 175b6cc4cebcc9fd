//! Clicks and events that must change nothing.

use serde_json::Value;
use surepick::store::Write;

use crate::scene::Scene;

#[tokio::test]
async fn a_stale_button_shows_where_the_dialogue_is() {
    let scene = Scene::start().await;
    let [ann] = scene.users();
    let first = ann.shop().await;
    ann.type_in(&first, "1000").await;
    ann.click(&first, "No preference")
        .await
        .says("nothing changed")
        .says("€1,000")
        .says("question 2");
}

#[tokio::test]
async fn a_double_click_counts_once() {
    let scene = Scene::start().await;
    let [ann] = scene.users();
    let card = ann.shop_for("under €2000, 7 gears").await;
    let card = ann.select(&card, 0, &["Road"]).await;
    let (one, other) = tokio::join!(ann.click(&card, "Back"), ann.click(&card, "Back"));
    assert_ne!(one.text().contains("nothing changed"), other.text().contains("nothing changed"));
    ann.shop().await.says("€2,000").says("What kind of bike?");
}

#[tokio::test]
async fn a_repeated_message_counts_once_even_after_a_restart() {
    let mut scene = Scene::start().await;
    let ann = scene.users::<1>()[0].in_dm();
    ann.say("under €2000").await;
    ann.say("road").await;
    ann.say("back").await;
    scene.discord.repeat_last_event();
    scene.bot.restart().await;
    scene.discord.repeat_last_event();
    ann.command("help", &[]).await;

    // A shutdown finishes every turn that has begun.
    scene.bot.terminate().await;
    assert_eq!(ann.messages().len(), 4);
    scene.bot.restart().await;
    ann.shop().await.says("€2,000").says("What kind of bike?");
}

#[tokio::test]
async fn another_users_click_is_turned_away_in_private() {
    let scene = Scene::start().await;
    let [ann, bob] = scene.users();
    let card = ann.mention("").await;
    assert!(bob.click(&card, "No preference").await.says("somebody else's").is_ephemeral());
    ann.click(&card, "No preference").await.says("Do any of these matter").omits("nothing changed");
}

#[tokio::test]
async fn a_button_that_means_nothing_gets_a_way_forward() {
    let scene = Scene::start().await;
    let [ann] = scene.users();
    let card = ann.shop().await;
    for custom_id in ["x", ":", "00:", "00:____", "00:AA", "🎲:🎲"] {
        ann.send_custom_id(&card, custom_id).seen().await.unwrap().says("/shop");
    }
    ann.click(&card, "No preference").await.says("Do any of these matter");
}

#[tokio::test]
async fn an_expired_dialogue_offers_a_new_one() {
    let mut scene = Scene::start().await;
    let [ann] = scene.users();
    let card = ann.shop_for("under €1000").await;

    let store = scene.open_store().await;
    let (key, record) = store.list("d/", None, 1).await.unwrap().remove(0);
    let mut stored: Value = serde_json::from_slice(&record.value).unwrap();
    stored["data"]["touched"] = 1.into();
    store
        .commit(vec![Write { key, expected: None, value: Some(stored.to_string().into()) }])
        .await
        .unwrap();
    drop(store);

    scene.bot.restart().await;
    let expired = ann.click(&card, "No preference").await;
    ann.click(expired.says("expired"), "Start again").await.says("question 1").omits("So far");
}
