//! What a server offers, and how its shoppers fare.

use crate::scene::{BIKES, Scene};
use crate::support::standin::Arg;

#[tokio::test]
async fn the_first_upload_is_the_default_until_an_admin_chooses() {
    let scene = Scene::bare().await;
    let (admin, [ann]) = (scene.admin(), scene.users());
    admin.upload("tourers", BIKES).await;
    admin.upload("racers", BIKES).await;
    admin.command("catalog list", &[]).await.says("racers").omits("laptops");
    ann.shop().await.says("Tourers");

    admin.manage("default", "racers").await;
    ann.shop().await.says("Racers");
    admin.command("catalog samples", &[("offer", true.into())]).await.says("laptops");
    assert_eq!(ann.autocomplete("shop", "catalog", "lap").await.choices().len(), 1);
    admin.command("catalog samples", &[("offer", false.into())]).await.omits("laptops");
}

#[tokio::test]
async fn a_download_can_be_uploaded_again_with_its_adjustments() {
    let scene = Scene::start().await;
    let admin = scene.admin();
    let kind = admin.select(&admin.upload("cycles", BIKES).await, 0, &["Kind"]).await;
    admin.fill_in(&kind, "Reword", "Where do you ride?").await;

    let download = admin.manage("download", "cycles").await;
    let [table, model] = download.files() else { panic!("{download:?}") };
    assert_eq!(table.bytes, BIKES);
    let options = [
        ("name", "copy".into()),
        ("file", Arg::File(table.clone())),
        ("model", Arg::File(model.clone())),
    ];
    admin.command("catalog add", &options).await.says("Where do you ride?");
}

#[tokio::test]
async fn a_file_that_is_too_large_to_send_is_downloaded_compressed() {
    let scene = Scene::start().await;
    let admin = scene.admin();
    let rows = (0..11).map(|n| format!("Bike {n},{n}99,{}\n", " ".repeat(1 << 20)));
    let table = format!("Bike,Price,Notes\n{}", rows.collect::<String>());
    admin.upload("cycles", &table).await.says("11 products");

    let download = admin.manage("download", "cycles").await;
    let unpacked =
        std::io::read_to_string(flate2::read::GzDecoder::new(&*download.files()[0].bytes));
    assert!(unpacked.unwrap() == table);
}

#[tokio::test]
async fn removing_asks_first_and_ends_dialogues() {
    let scene = Scene::start().await;
    let (admin, [ann]) = (scene.admin(), scene.users());
    admin.upload("cycles", BIKES).await;
    let question = admin.manage("remove", "cycles").await;
    let card = ann.shop_for("road").await;
    card.says("Cycles");

    admin.click(&question, "Remove it").await.says("Removed");
    ann.click(&card, "No preference").await.says("removed");
    ann.shop().await.says("Bikes");
}

#[tokio::test]
async fn a_panel_starts_a_private_dialogue_for_anyone_at_any_time() {
    let mut scene = Scene::start().await;
    let (admin, shoppers) = (scene.admin(), scene.users::<2>());
    admin.manage("panel", "dinners").await;
    let panel = admin.wait_for(|seen| seen.has_button("Help me choose")).await;
    assert!(!panel.is_ephemeral());
    scene.bot.restart().await;

    for shopper in shoppers {
        let card = shopper.click(&panel, "Help me choose").await;
        assert!(card.says("Dinners").is_ephemeral());
        shopper.shrug(card).await.picks("Aglio");
    }
    assert_eq!(scene.discord.messages(admin.channel())[0].text(), panel.text());
}

#[tokio::test]
async fn statistics_come_with_a_chart_and_name_no_shopper() {
    let mut scene = Scene::start().await;
    let (admin, [ann, bob, cat]) = (scene.admin(), scene.users());
    admin.manage("stats", "bikes").await.says("Nobody");
    ann.shop_for("road, under €1000, 22 gears").await;
    bob.shrug(bob.shop_for("folding, under €500").await).await;
    cat.shop_for("under €2000").await;
    scene.bot.terminate().await;
    scene.bot.restart().await;

    let stats = admin.manage("stats", "bikes").await;
    stats
        .says("3 dialogues started, 2 settled")
        .says("Kind (1)")
        .says("Elm (1)")
        .says("Folding (1)");
    stats.omits("<@").omits(&ann.id().to_string());
    let chart =
        png::Decoder::new(std::io::Cursor::new(&stats.files()[0].bytes)).read_info().unwrap();
    assert!(chart.info().width > chart.info().height);
}
