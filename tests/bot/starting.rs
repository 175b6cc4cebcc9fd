//! What an operator sees of starting and stopping.

use crate::scene::{BIKES, Scene, upload};
use crate::support::standin::{Answer, BOT, INTERACTION_TOKEN, Seen, TOKEN};

#[tokio::test]
async fn a_first_start_registers_the_commands_and_offers_the_samples() {
    let mut scene = Scene::bare().await;
    let commands = scene.discord.commands().await;
    let names: Vec<_> = commands.iter().map(|command| command["name"].as_str().unwrap()).collect();
    assert_eq!(
        names,
        ["shop", "picks", "together", "catalog", "language", "forget", "help", "Find this for me"]
    );

    let [ann] = scene.users();
    ann.command("help", &[]).await.says("/shop").says("/together");
    let card = ann.shop().await;
    card.says("Laptops").says("budget");
    ann.select(&card, "something else", &["Board games"]).await.says("How many of you");

    assert!(scene.bot.terminate().await.success());
    let view_send_embed_and_threads: u64 = 1 << 10 | 1 << 11 | 1 << 14 | 1 << 38;
    let invite = format!(
        "client_id={BOT}&scope=bot+applications.commands&permissions={view_send_embed_and_threads}"
    );
    assert!(scene.bot.logs().contains(&invite));
}

#[tokio::test]
async fn a_wrong_token_is_explained_in_one_line() {
    let mut scene =
        Scene::prepare(&[("DISCORD_TOKEN", "mistyped"), ("SUREPICK_LOG_LEVEL", "warn")]).await;
    assert!(!scene.bot.try_start().await.unwrap_err().success());
    let logs = scene.bot.logs();
    assert!(logs.lines().count() == 1 && logs.contains("DISCORD_TOKEN"), "{logs}");
    assert!(!logs.contains("mistyped"));
}

#[tokio::test]
async fn the_operators_catalogs_take_the_place_of_the_samples() {
    let scene = Scene::start().await;
    let [ann] = scene.users();
    let suggested = async |typed| -> Vec<String> {
        let choices = ann.autocomplete("shop", "catalog", typed).await.choices();
        choices.into_iter().map(|(_, value)| value).collect()
    };
    assert_eq!(suggested("").await, ["bikes", "dinners"]);
    assert_eq!(suggested("DIN").await, ["dinners"]);
    assert!(suggested("laptops").await.is_empty());

    ann.command("shop", &[("catalog", "dinner".into())]).await.says("Dinners");
    ann.command("shop", &[("catalog", "boats".into())]).await.says("bikes and dinners");
}

#[tokio::test]
async fn slow_work_is_deferred_and_finished_before_a_shutdown() {
    let mut scene = Scene::start().await;
    let (admin, [ann]) = (scene.admin(), scene.users());
    let column = admin.select(&admin.upload("tourers", BIKES).await, 0, &["Gears"]).await;
    let hold = scene.discord.hold_downloads().await;
    let adding = admin.send_command("catalog add", &upload("cycles", BIKES));
    assert!(admin.wait_for(Seen::is_loading).await.is_ephemeral());
    // It holds up neither shoppers nor other admins' work.
    ann.shop().await.says("Tourers");
    admin.click(&column, "Switch off").await.says("Switched off");

    let release = async {
        scene.discord.wait_for_no_shards().await;
        drop(hold);
    };
    let (status, ()) = tokio::join!(scene.bot.terminate(), release);
    assert!(status.success());
    let card = adding.seen().await.unwrap();
    assert_eq!(card.says("8 products").answer(), Answer::DeferredMessage);

    scene.bot.restart().await;
    admin.click(&card, "Try it").await.says("Cycles");
}

#[tokio::test]
async fn debug_logs_hold_no_token_and_nothing_that_was_typed() {
    let mut scene = Scene::with(&[("SUREPICK_LOG_LEVEL", "debug")]).await;
    let [ann] = scene.users();
    let card = ann.shop_for("xylophone").await;
    ann.type_in(&card, "xylophone").await;
    ann.in_dm().say("xylophone").await;
    ann.decorated().mention("xylophone").await;
    ann.autocomplete("shop", "catalog", "xylophone").await;
    scene.bot.terminate().await;

    let logs = scene.bot.logs();
    assert!(logs.contains("interaction{") && logs.contains("message{"), "{logs}");
    for secret in ["xylophone", TOKEN, INTERACTION_TOKEN] {
        assert!(!logs.contains(secret), "{logs}");
    }
}
