//! No upload loses a catalog.

use serde_json::json;
use surepick::store::Write;

use crate::scene::{BIKES, Scene, until};

const TWO_BIKES: &str = "Bike,Price,Kind,Gears,Weight\nAlder,310,City,3,16\nYew,700,Road,18,9\n";

#[tokio::test]
async fn an_upload_that_removes_many_products_waits_for_replace() {
    let mut scene = Scene::start().await;
    let admin = scene.admin();
    admin.upload("cycles", BIKES).await;
    let question = admin.upload("cycles", TWO_BIKES).await;
    question
        .says("remove 7 of 8 products, such as Birch")
        .says("1 new, 7 gone, 1 with a new price");
    admin.manage("adjust", "cycles").await.says("8 products");

    scene.bot.restart().await;
    admin.click(&question, "Replace").await.says("Replaced").says("2 products");
    admin.click(&question, "Replace").await.says("on offer already");
}

#[tokio::test]
async fn an_upload_that_loses_an_attribute_waits_and_can_be_turned_down() {
    let scene = Scene::start().await;
    let admin = scene.admin();
    admin.upload("cycles", BIKES).await;
    let without_gears = BIKES.lines().map(|line| {
        let cells: Vec<_> = line.split(',').collect();
        [&cells[..3], &cells[4..]].concat().join(",") + "\n"
    });
    let question = admin.upload("cycles", &without_gears.collect::<String>()).await;
    question.says("No longer asked: number of gears");
    admin.click(&question, "Keep it").await.says("gears");
    admin.click(&question, "Replace").await.says("no longer have");
}

#[tokio::test]
async fn a_replace_button_is_for_its_own_upload_only() {
    let scene = Scene::start().await;
    let admin = scene.admin();
    admin.upload("cycles", BIKES).await;
    let first = admin.upload("cycles", TWO_BIKES).await;
    admin.upload("cycles", &TWO_BIKES.replace("Yew", "Zelkova")).await;
    admin.click(&first, "Replace").await.says("no longer have");
}

#[tokio::test]
async fn the_previous_and_the_proposed_version_outlast_the_sweep_of_files() {
    let mut scene = Scene::start().await;
    let (admin, [ann]) = (scene.admin(), scene.users());
    admin.upload("cycles", BIKES).await;
    admin.manage("undo", "cycles").await.says("no previous version");
    let replaced = admin.upload("cycles", &BIKES.replace("Alder", "Aspen")).await;
    admin.upload("tourers", BIKES).await;
    let question = admin.upload("tourers", TWO_BIKES).await;

    // As if every file had been found unnamed an hour ago.
    let store = scene.open_store().await;
    store.put_file("orphan", Vec::new()).await.unwrap();
    let suspects = store.list_files().await.unwrap();
    let chore = json!({"format": 1, "data": {"done": 0, "files": suspects}}).to_string();
    let write = Write { key: "m/orphans".into(), expected: None, value: Some(chore.into()) };
    store.commit(vec![write]).await.unwrap();
    drop(store);
    let folders = std::fs::read_dir(scene.bot.store().join("store")).unwrap();
    let mut places = folders.map(|folder| folder.unwrap().path().join("orphan"));
    let orphan = places.find(|place| place.exists()).unwrap();
    scene.bot.restart().await;
    until(|| !orphan.exists()).await;

    admin.click(&question, "Replace").await.says("2 products");
    admin.click(&replaced, "Undo").await.says("1 new, 1 gone");
    ann.shrug(ann.shop_for("under 320").await).await.picks("Alder");
    admin.manage("undo", "tourers").await.says("8 products");
}

#[tokio::test]
async fn a_wish_keeps_its_unit_and_its_column_when_the_table_changes() {
    let scene = Scene::start().await;
    let (admin, [ann]) = (scene.admin(), scene.users());
    let tents = "Name,Price,Weight\nAnt,€90,800 g\nBee,€440,700 g\nCat,€80,950 g\n";
    admin.upload("tents", tents).await;
    ann.shrug(ann.shop_for("under €100, must be under 900 g").await).await.picks("Ant");

    let heavy = "Dog,€10,4 kg\nEel,€20,5 kg\nFox,€30,6 kg\nGnu,€40,7 kg\n";
    admin.upload("tents", &(tents.replace("Price", "price") + heavy)).await.says("Replaced");
    ann.shrug(ann.shop().await)
        .await
        .picks("Ant")
        .says("€100")
        .says("✓ weight: 800 g")
        .says("only one that passes");
}

#[tokio::test]
async fn a_catalog_whose_files_are_lost_says_so_and_can_be_uploaded_again() {
    let mut scene = Scene::start().await;
    let (admin, [ann]) = (scene.admin(), scene.users());
    admin.upload("cycles", BIKES).await;
    let store = scene.open_store().await;
    for file in store.list_files().await.unwrap() {
        store.delete_file(&file).await.unwrap();
    }
    drop(store);
    scene.bot.restart().await;
    ann.shop().await.says("damaged");
    admin.upload("cycles", BIKES).await.says("8 products");
    ann.shop().await.says("Cycles");
}
