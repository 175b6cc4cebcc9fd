//! Changing one's mind, before the pick and after it.

use crate::scene::Scene;
use crate::support::standin::CHANNEL;

const ELM: &str = "road, under €1000, 22 gears";

#[tokio::test]
async fn an_answer_can_be_taken_back_changed_or_made_a_must() {
    let scene = Scene::start().await;
    let [ann] = scene.users();
    let card = ann.select(&ann.shop_for("under €1000").await, 0, &["Road"]).await;
    let card = ann.click(&card, "Back").await;
    card.says("What kind of bike?");
    let card = ann.type_in(&card, "folding").await;
    let card = ann.click(&card, "all I care about").await;
    card.picks("Alder");

    let answers = ann.click(&card, "Change an answer").await;
    let kind = ann.select(&answers, 0, &["Kind"]).await;
    let stuck = ann.click(&kind, "Make it a must").await;
    stuck.says("Nothing passes");
    let card = ann.click(&stuck, "€500 more").await;
    card.picks("Ginkgo");

    let answers = ann.click(&card, "Change an answer").await;
    let kind = ann.select(&answers, 0, &["Kind"]).await;
    ann.select(&kind, 0, &["Mountain"]).await.picks("Damson");
}

#[tokio::test]
async fn a_pick_can_be_questioned_compared_and_turned_down() {
    let scene = Scene::start().await;
    let [ann] = scene.users();
    let card = ann.shop_for(ELM).await;
    let card = ann.fill_in(&card, "Why not", "hazel").await;
    card.says("fails a must").picks("Elm");

    let card = ann.click(&card, "Cheaper").await;
    card.omits("pick: Elm");
    let card = ann.click(&card, "Back").await;
    let card = ann.click(card.picks("Elm"), "Not this one").await;
    card.omits("pick: Elm");
    let card = ann.click(&card, "Back").await;

    let comparison = ann.click(card.picks("Elm"), "Compare").await;
    comparison.says("A: Elm").says("B: Cedar");
    ann.click(&comparison, "Take B").await.says("Your choice: Cedar");
}

#[tokio::test]
async fn with_few_left_the_shopper_can_simply_choose() {
    let scene = Scene::start().await;
    let [ann] = scene.users();
    let card = ann.shop_for("under €700").await;
    ann.select(&card, "simply choose", &["Birch"]).await.says("Your choice: Birch");
}

#[tokio::test]
async fn sharing_posts_the_pick_once_and_none_of_the_wishes() {
    let scene = Scene::start().await;
    let [ann] = scene.users();
    let card = ann.shop_for(ELM).await;
    let shared = ann.click(&card, "Share").await;
    assert!(!shared.says("Elm").says(&ann.tag()).omits("1,000").is_ephemeral());
    assert!(ann.click(&card, "Share").await.is_ephemeral());
    assert_eq!(scene.discord.messages(CHANNEL).len(), 1);
    assert_eq!(scene.discord.pings(), []);
}
