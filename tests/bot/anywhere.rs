//! The ways in beside `/shop` in a server: a user's own install, a message's menu, a greeting.

use serde_json::{Value, json};

use crate::scene::{BIKES, Scene};
use crate::support::standin::{Answer, CHANNEL, GUILD};

const FIND: &str = "Find this for me";

async fn with_user_installs() -> Scene {
    let mut scene = Scene::prepare(&[]).await;
    scene.discord.allow_user_installs();
    scene.bot.restart().await;
    scene
}

#[tokio::test]
async fn a_shoppers_commands_are_registered_for_user_installs_where_those_are_allowed() {
    let for_users = async |scene: Scene| -> Vec<Value> {
        let commands = scene.discord.commands().await.into_iter();
        let anywhere = commands.filter(|command| command["integration_types"] == json!([0, 1]));
        let anywhere =
            anywhere.inspect(|command| assert_eq!(command["contexts"], json!([0, 1, 2])));
        anywhere.map(|command| command["name"].clone()).collect()
    };
    assert_eq!(for_users(Scene::start().await).await, [""; 0]);
    let names = for_users(with_user_installs().await).await;
    assert_eq!(names, ["shop", "picks", "language", "forget", "help", FIND]);
}

#[tokio::test]
async fn a_user_install_shops_in_private_anywhere_and_leaves_no_trace_of_the_server() {
    let mut scene = with_user_installs().await;
    let admin = scene.admin();
    admin.upload("secret", BIKES).await;
    for (guild, channel) in [(Some(777), 778), (None, 779), (Some(GUILD), CHANNEL)] {
        let user = admin.elsewhere(guild, channel);
        assert_eq!(user.autocomplete("shop", "catalog", "sec").await.choices(), []);
        let first = user.shop().await;
        assert!(first.says("Bikes").omits("Secret").is_ephemeral());
        let pick = user.shrug(user.type_in(&first, "under 320").await).await;
        assert_eq!(pick.picks("Alder").omits("Share").answer(), Answer::Update);
        assert!(user.click(&pick, "Watch").await.is_ephemeral());
        assert!(user.command("picks", &[]).await.says("Alder").is_ephemeral());
        assert!(user.command("help", &[]).await.is_ephemeral());
        user.click(&pick, "Start over").await;
    }
    assert!(scene.bot.terminate().await.success());
    let records = scene.open_store().await.list("", None, 99).await.unwrap();
    let keys: Vec<_> = records.iter().map(|(key, _)| key).collect();
    assert!(keys.iter().all(|key| !key.split('/').any(|part| part == "777")), "{keys:?}");
}

#[tokio::test]
async fn a_friends_message_starts_a_new_private_dialogue_on_the_catalog_that_it_names() {
    let scene = Scene::bare().await;
    let [ann] = scene.users();
    ann.shop_for("at least 32 GB of memory").await;
    let card = ann.command_on(FIND, "<@1> need a light laptop under 900").await;
    assert!(card.says("Laptops").says("€900").says("weight").omits("32 GB or more").is_ephemeral());
    ann.shop().await.says("€900");

    ann.command_on(FIND, "a board game for 5 players").await.says("Board games").says("5 players");
    let german = ann.speaking("de").command_on(FIND, "suche ein Brettspiel für 5 Spieler").await;
    german.says("Brettspiele").says("5 Spieler").omits("⚠");
    ann.command_on(FIND, "https://a.example/cat.png").await.says("no words");
}

#[tokio::test]
async fn a_greeting_gets_the_catalogs_in_the_language_of_a_newcomers_greeting() {
    let scene = Scene::bare().await;
    let [ann, bob, cat] = scene.users().map(|user| user.in_dm());
    let welcome = ann.say("Hi there!").await;
    welcome.says("Hello").omits("budget");
    assert_eq!(welcome.labels(), ["Laptops", "Diamonds", "Board games", "Holidays"]);
    ann.click(&welcome, "Holidays").await.says("budget per person");
    ann.say("hi, under 900").await.says("Holidays").says("€900");

    bob.say("hola").await.says("Te ayudo");
    bob.say("vacaciones").await.says("presupuesto por persona");
    cat.say("Hallo").await.says("Ich helfe dir");
}

#[tokio::test]
async fn an_admin_with_only_samples_is_told_how_to_add_a_shop() {
    let scene = Scene::bare().await;
    let (admin, [ann]) = (scene.admin(), scene.users());
    admin.shop().await.says("/catalog add");
    ann.shop().await.omits("/catalog add");
    admin.upload("cycles", BIKES).await;
    admin.shop().await.says("Cycles").omits("/catalog add");
}

#[tokio::test]
async fn what_one_catalog_lacks_is_offered_from_another() {
    let scene = Scene::bare().await;
    let [ann, bob, cat] = scene.users();
    let card = ann.shop_for("I want to buy Catan").await;
    card.says("try another catalog: Board games");
    ann.click(&card, "Look in Board games").await.says("Board games").says("Catan");
    cat.shop_for("a diamond under 900").await.says("another catalog: Diamonds");
    bob.shop_for("I want to buy a xylophone").await.says("xylophone").omits("another catalog");
}
