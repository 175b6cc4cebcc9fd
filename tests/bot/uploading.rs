//! Adding a catalog, and replacing it.

use crate::scene::{BIKES, Scene, upload};
use crate::support::standin::{Arg, Fault, Route};

#[tokio::test]
async fn upload_adjust_shop_replace_restart_and_shop_again() {
    let mut scene = Scene::bare().await;
    let (admin, [ann, bob]) = (scene.admin(), scene.users());
    let overview = admin.upload("Our Bikes", BIKES).await;
    assert!(overview.says("8 products").says("can expect about").is_ephemeral());
    let kind = admin.select(&overview, 0, &["Kind"]).await;
    admin.fill_in(&kind, "Reword", "Where do you ride?").await;

    let old_menu = ann.shop_for("price under 1000").await;
    old_menu.says("Where do you ride?");

    // "Cargo" sorts first, so every value of the old menu now has another index.
    let newer =
        BIKES.replace("Alder,300,City", "Aspen,350,Cargo").replace("Cedar,600", "Cedar,950");
    let overview = admin.upload("our bikes", &newer).await;
    overview.says("1 new, 1 gone, 1 with a new price").says("Where do you ride?");
    scene.bot.restart().await;

    let card = ann.select(&old_menu, 0, &["Road"]).await;
    ann.shrug(card).await.picks("Elm");
    bob.shrug(bob.shop_for("cargo").await).await.picks("Aspen");
}

#[tokio::test]
async fn a_failed_upload_leaves_the_old_catalog_whole() {
    let scene = Scene::start().await;
    let (admin, [ann]) = (scene.admin(), scene.users());
    admin.upload("cycles", BIKES).await;
    let card = ann.shop().await;

    for broken in ["", "Bike,Price\n", "\0\u{1}\u{2}\0"] {
        admin.upload("cycles", broken).await.says("Nothing was changed");
    }
    let bad_model = vec![("model", Arg::file("bikes.toml", "titel = 'Bike'"))];
    admin
        .command("catalog add", &[upload("cycles", BIKES), bad_model].concat())
        .await
        .says("titel");
    scene.discord.fail(Route::Download, 1, Fault::Status(404));
    admin.upload("cycles", BIKES).await.says("could not download");

    ann.click(&card, "No preference").await.says("question 2").omits("changed");
}

#[tokio::test]
async fn a_model_file_overrides_inference_until_it_is_dropped() {
    let scene = Scene::start().await;
    let admin = scene.admin();
    let model = vec![("model", Arg::file("bikes.toml", include_str!("catalogs/bikes.toml")))];
    admin
        .command("catalog add", &[upload("cycles", BIKES), model].concat())
        .await
        .says("How heavy may it be?");
    let overview = admin.upload("cycles", BIKES).await;
    overview.says("model file").says("How heavy may it be?");

    let renamed = BIKES.replace("Gears", "Speeds");
    admin.upload("cycles", &renamed).await.says("Replaced").says("How many gears?");
    let unlike = "Name,Colour\nAurora,Red\nBeacon,Blue\n";
    admin
        .upload("cycles", unlike)
        .await
        .says("Nothing was changed")
        .says("/catalog adjust can drop");
    let overview = admin.click(&overview, "Drop the model file").await;
    assert!(!overview.omits("How heavy may it be?").has_button("Drop the model file"));
    admin.click(&admin.upload("cycles", unlike).await, "Replace").await.says("2 products");
}

#[tokio::test]
async fn uploads_beyond_the_limits_are_refused() {
    let scene = Scene::start().await;
    let admin = scene.admin();
    // Nothing that is too large is even downloaded.
    let hold = scene.discord.hold_downloads().await;
    admin.upload("large", &" ".repeat((25 << 20) + 1)).await.says("25.1 MB").says("limit is 25 MB");
    admin.upload("?!", BIKES).await.says("name needs");
    drop(hold);

    let wide: Vec<_> = (0..301).map(|n| format!("c{n}")).collect();
    admin.upload("wide", &format!("{0}\n{0}\n", wide.join(","))).await.says("300 columns");
    admin
        .upload("long", &format!("Name,Size\n{}", "a,1\n".repeat(200_001)))
        .await
        .says("200,000 rows");

    for n in 1..=25 {
        admin.upload(&format!("cycles {n}"), BIKES).await.says("Added");
    }
    admin.upload("one more", BIKES).await.says("25 catalogs");
    admin.upload("cycles 25", BIKES).await.says("Replaced");
    admin.command("catalog list", &[]).await.says("cycles-25").says("dinners");
}
