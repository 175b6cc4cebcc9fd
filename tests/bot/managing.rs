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
async fn a_panel_says_what_its_admin_wants() {
    let scene = Scene::start().await;
    let (admin, [ann]) = (scene.admin(), scene.users());
    let words = [("title", "Hungry?"), ("text", "Ask the [chef](x)."), ("button", "Feed me")];
    admin.command("catalog panel", &words.map(|(part, text)| (part, text.into()))).await;
    let panel = admin.wait_for(|seen| seen.has_button("Feed me")).await;
    ann.click(panel.says("Hungry?").says("Ask the [chef](x)."), "Feed me").await.says("Bikes");
}

#[tokio::test]
async fn a_group_can_last_minutes_and_be_a_gift() {
    let scene = Scene::start().await;
    let [ann] = scene.users();
    let both = [("hours", 1.into()), ("minutes", 30.into())];
    ann.command("together", &both).await.says("not both");
    ann.command("together", &[("minutes", 4.into())]).await.says("5 to 600 minutes");

    let start = surepick::advisor::now().seconds();
    let group = ann.command("together", &[("minutes", 30.into()), ("gift", true.into())]).await;
    let deadline = start + 30 * 60..=surepick::advisor::now().seconds() + 30 * 60;
    assert!(deadline.into_iter().any(|time| group.text().contains(&format!("<t:{time}:"))));
    ann.click(&group, "Continue").await.says("chip in");
}

#[tokio::test]
async fn nothing_goes_on_with_another_catalog_of_a_removed_ones_name() {
    let scene = Scene::bare().await;
    let (admin, [ann, bob]) = (scene.admin(), scene.users());
    admin.upload("laptops", BIKES).await;
    let (private, public) = (ann.shop_for("under 1234").await, bob.mention("under 1234").await);
    let group = ann.command("together", &[]).await;
    admin.click(&admin.manage("remove", "laptops").await, "Remove it").await;

    ann.click(&private, "Start over").await.says("removed");
    bob.click(&public, "Start over").await.says("removed");
    bob.click(&group, "Continue").await.says("removed");
    ann.sees_edited(&group, "catalog has been removed").await;
    ann.shop().await.says("Laptops").omits("1,234");

    admin.upload("laptops", BIKES).await.says("Added");
    bob.mention("").await.omits("1,234");
}
