//! Past picks, and news of the watched ones.

use serde_json::Value;
use surepick::store::Write;

use crate::fetching::{ALLOW_LOOPBACK, REFRESH_OFTEN};
use crate::mock_shop::{MockShop, System};
use crate::scene::{BIKES, Scene, until};
use crate::support::bot::Bot;
use crate::support::postgres::TestDatabase;
use crate::support::standin::{Fault, Route, Seen, User};

impl User {
    async fn pick_for(&self, wishes: &str) -> Seen {
        self.shrug(self.shop_for(wishes).await).await
    }

    async fn watch(&self, wishes: &str) -> Seen {
        self.click(&self.pick_for(wishes).await, "Watch").await
    }

    async fn picks(&self) -> Seen {
        self.command("picks", &[]).await
    }

    async fn hears(&self, phrase: &str) -> Seen {
        self.in_dm().wait_for(|seen| seen.text().contains(phrase)).await
    }

    fn messages_heard(&self) -> usize {
        self.in_dm().messages().len()
    }
}

#[tokio::test]
async fn picks_are_listed_with_todays_price_and_reopened_with_their_answers() {
    let scene = Scene::start().await;
    let (admin, [ann, bob]) = (scene.admin(), scene.users());
    admin.upload("cycles", BIKES).await;
    ann.picks().await.says("none yet");
    ann.pick_for("under 320").await.picks("Alder");
    ann.pick_for("folding, under 1777").await.picks("Ginkgo");
    admin.upload("cycles", &BIKES.replace("Ginkgo,1500", "Ginkgo,1400")).await;
    admin.mark("sold-out", "cycles", "Alder").await;

    let list = ann.picks().await;
    assert!(list.says("Ginkgo · now 1,400, was 1,500").says("Alder · sold out").is_ephemeral());
    bob.picks().await.says("none yet");
    ann.in_dm().picks().await.says("none yet");
    ann.pick_for("road, under 650").await.picks("Cedar");
    let reopened = ann.select(&list, "Reopen", &["Ginkgo"]).await;
    ann.click(reopened.picks("Ginkgo").says("1,777"), "Start over").await.omits("1,777");
}

#[tokio::test]
async fn a_watcher_hears_of_a_lower_price_a_return_and_a_better_match_until_they_stop() {
    let scene = Scene::start().await;
    let (admin, [ann, bob, cat, dan]) = (scene.admin(), scene.users());
    admin.upload("cycles", BIKES).await;
    dan.watch("under 320").await;
    for watcher in [&ann, &cat] {
        watcher.watch("road, under 700, 22 gears").await.says("Watching Cedar");
    }
    bob.pick_for("road, under 700, 22 gears").await;
    let cedar_at = |price: &str| BIKES.replace("Cedar,600", &format!("Cedar,{price}"));

    admin.upload("cycles", &cedar_at("650")).await;
    admin.upload("cycles", &cedar_at("550")).await;
    ann.hears("Cedar is down to 550, from 600").await;
    // Dan's news comes last, so it shows that Cedar's absence has been seen.
    let without_cedar = BIKES.replace("Cedar,", "Cypress,").replace("Alder,300", "Alder,290");
    admin.upload("cycles", &without_cedar).await;
    dan.hears("down to 290").await;
    ann.picks().await.says("Cedar · sold out or gone · watching");
    admin.upload("cycles", &cedar_at("550")).await;
    ann.hears("Cedar is back").await;
    admin.upload("cycles", &cedar_at("550").replace("Elm,900", "Elm,690")).await;
    let news = ann.hears("Elm now suits your wishes better than Cedar").await;

    ann.in_dm().click(&news, "Stop watching").await.says("no longer watch Cedar");
    admin.upload("cycles", &cedar_at("500")).await;
    cat.hears("down to 500").await;
    // Ann's fourth is the answer to her click.
    assert_eq!([&ann, &bob, &cat].map(User::messages_heard), [4, 0, 4]);
    ann.in_dm().messages()[3].says("no longer watch");
}

#[tokio::test]
async fn closed_direct_messages_are_not_tried_again_and_the_list_says_so() {
    let scene = Scene::start().await;
    let (admin, [ann, bob]) = (scene.admin(), scene.users());
    admin.upload("cycles", BIKES).await;
    scene.discord.close_dms(ann.id());
    ann.watch("under 320").await;
    bob.watch("under 320").await;
    admin.upload("cycles", &BIKES.replace("Alder,300", "Alder,250")).await;
    bob.hears("down to 250").await;
    ann.picks().await.says("direct messages were closed").says("now 250");
}

#[tokio::test]
async fn a_user_watches_only_so_many_picks_in_all_places() {
    let scene = Scene::start().await;
    let [ann] = scene.users();
    for server in 1..=10 {
        ann.in_channel(server, 1000 + server).watch("under €320").await.says("Watching Alder");
    }
    ann.watch("under €320").await.says("I can watch 10 picks");
    let elsewhere = ann.in_channel(1, 1001);
    elsewhere.select(&elsewhere.picks().await, "Stop watching", &["Alder"]).await;
    ann.select(&ann.picks().await, "Watch one", &["Alder"]).await.says("Watching Alder");
}

#[tokio::test]
async fn picks_and_watches_go_with_forget_with_their_server_and_with_time() {
    let mut scene = Scene::start().await;
    let [ann, bob, cat, dan] = scene.users();
    let bob = bob.in_channel(201, 401);
    for watcher in [&ann, &bob, &cat, &dan] {
        watcher.watch("under €320").await;
    }
    ann.command("forget", &[]).await;
    scene.discord.remove_guild(201);
    until(|| scene.bot.logs().contains("erased a server's data")).await;

    let store = scene.open_store().await;
    let key = format!("k/{}/200", cat.id());
    let mut picks: Value =
        serde_json::from_slice(&store.get(&key).await.unwrap().unwrap().value).unwrap();
    picks["data"][0]["touched"] = 1.into();
    let writes = [(key, Some(picks.to_string().into())), ("m/sweep".into(), None)];
    store
        .commit(writes.map(|(key, value)| Write { key, expected: None, value }).into())
        .await
        .unwrap();
    drop(store);
    scene.bot.restart().await;
    until(|| scene.bot.logs().contains("erased records that had expired")).await;

    let store = scene.open_store().await;
    for (prefix, kept) in [("k/", "k/304/200"), ("w/", "w/200/304")] {
        let keys = store.list(prefix, None, 9).await.unwrap().into_iter().map(|(key, _)| key);
        assert_eq!(keys.collect::<Vec<_>>(), [kept]);
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_new_price_in_a_large_shop_is_told_once_across_kills() {
    tell_once_across_kills(Scene::with(&[ALLOW_LOOPBACK, REFRESH_OFTEN]).await).await;
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs PostgreSQL"]
async fn two_processes_on_postgres_tell_a_new_price_once_across_kills() {
    let database = TestDatabase::create().await;
    let both = [
        ALLOW_LOOPBACK,
        REFRESH_OFTEN,
        ("SUREPICK_STORE", &database.url),
        ("SUREPICK_SHARD_COUNT", "2"),
    ];
    let scene = Scene::with(&[&both[..], &[("SUREPICK_SHARDS", "0")]].concat()).await;
    let other =
        Bot::new(env!("CARGO_BIN_EXE_surepick"), &scene.discord).env("SUREPICK_SHARDS", "1");
    let _other = both.iter().fold(other, |bot, (key, value)| bot.env(key, value)).start().await;
    tell_once_across_kills(scene).await;
}

async fn tell_once_across_kills(mut scene: Scene) {
    let (admin, [ann]) = (scene.admin(), scene.users());
    let shop = MockShop::start(System::Shopify, 5000).await;
    admin.add_address("lamps", &shop.url).await.says("10,000 products");
    ann.watch("under £101").await.says("Watching Bolt Lamp 1 (Small)");

    // Killed with the news found and not sent, and then with it sent and perhaps not struck off.
    for (price, fault, times) in [(90, Fault::Status(500), 4), (80, Fault::LostResponse, 1)] {
        scene.discord.fail(Route::CreateMessage, times, fault);
        shop.edit().lamps[0].price = price;
        until(|| scene.discord.faults_left() == 0).await;
        scene.bot.restart().await;
        ann.hears(&format!("down to £{price}")).await;
    }
    // And with a price that changed while it was away.
    scene.bot.kill().await;
    shop.edit().lamps[0].price = 70;
    scene.bot.restart().await;
    ann.hears("down to £70, from £80").await;
    assert_eq!(ann.messages_heard(), 3);
}
