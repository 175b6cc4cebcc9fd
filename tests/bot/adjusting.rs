//! Changing a catalog without touching its file.

use crate::scene::{BIKES, Scene};

#[tokio::test]
async fn each_setting_of_a_column_reaches_shoppers() {
    let scene = Scene::start().await;
    let (admin, [ann]) = (scene.admin(), scene.users());
    let pick_for = async |wishes| ann.shrug(ann.shop_for(wishes).await).await;
    let kind = admin.select(&admin.upload("cycles", BIKES).await, 0, &["Kind"]).await;
    let kind = admin.select(&kind, "importance", &["Importance 3"]).await;
    let kind = admin.click(&kind, "Make it a wish").await;
    let gears = admin.select(&admin.click(&kind, "All columns").await, 0, &["Gears"]).await;

    let gears = admin.select(&gears, "direction", &["More"]).await;
    pick_for("gears 20").await.picks("Damson");
    let gears = admin.select(&gears, "direction", &["Less"]).await;
    pick_for("gears 20").await.picks("Alder");
    let gears = admin.select(&gears, "direction", &["Nearer"]).await;

    let gears = admin.select(&gears, "importance", &["Importance 1"]).await;
    pick_for("city, gears 24").await.picks("Birch");
    let gears = admin.select(&gears, "importance", &["Importance 10"]).await;
    pick_for("city, gears 24").await.picks("Fir");

    let gears = admin.click(&gears, "Make it a must").await;
    let gears = admin.fill_in(&gears, "Rename", "speeds").await;
    let gears = admin.fill_in(&gears, "Reword", "How many cogs?").await;
    let card = ann.click(&ann.shop().await, "Start over").await;
    ann.shrug(ann.type_in(card.says("How many cogs?"), "7 speeds").await).await.picks("Birch");

    let gears = admin.click(&gears, "Switch off").await;
    ann.click(&ann.shop().await, "Start over").await.says("budget").omits("cogs");
    let gears = admin.click(&gears, "Switch on").await;
    admin.click(gears.says("cogs"), "Reset").await.omits("cogs").omits("speeds");
}

#[tokio::test]
async fn an_export_gets_the_currency_and_the_address_that_it_lacks() {
    let scene = Scene::start().await;
    let (admin, [ann]) = (scene.admin(), scene.users());
    let export = "Handle,Title,Vendor,Variant Price\nalder,Alder,Acme,300\nbirch,Birch,Bolt,450";
    let overview = admin.upload("cycles", export).await;
    admin.fill_in(&overview, "address", "our shop").await.says("not a shop's web address");
    let overview = admin.fill_in(&overview, "address", "bikes.example").await;
    admin.fill_in(&admin.select(&overview, 0, &["Price"]).await, "unit", "£").await;

    let pick = ann.shrug(ann.shop_for("under £400").await).await;
    pick.says("Alder · £300");
    assert_eq!(pick.json()["embeds"][0]["url"], "https://bikes.example/products/alder");
}

#[tokio::test]
async fn permission_is_checked_on_every_action() {
    let scene = Scene::start().await;
    let admin = scene.admin();
    let overview = admin.upload("cycles", BIKES).await;
    let column = admin.select(&overview, 0, &["Gears"]).await;
    let modal = admin.open_box(&column, "Reword").await;
    let removal = admin.manage("remove", "cycles").await;

    let demoted = scene.discord.user(admin.id());
    let commands = scene.discord.commands().await;
    let catalog = commands.iter().find(|command| command["name"] == "catalog").unwrap();
    for subcommand in catalog["options"].as_array().unwrap() {
        demoted.manage(subcommand["name"].as_str().unwrap(), "cycles").await.says("Manage Server");
    }
    for button in column.labels() {
        demoted.click(&column, &button).await.says("Manage Server");
    }
    demoted.select(&column, 0, &["Importance 1"]).await.says("Manage Server");
    demoted.submit(&modal, "Hacked?").await.says("Manage Server");
    demoted.click(&removal, "Remove it").await.says("Manage Server");
    assert_eq!(demoted.autocomplete("catalog remove", "name", "").await.choices(), []);

    assert_eq!(admin.select(&overview, 0, &["Gears"]).await.text(), column.text());
}

#[tokio::test]
async fn an_owners_code_and_tags_reach_shoppers() {
    let scene = Scene::start().await;
    let (admin, [ann]) = (scene.admin(), scene.users());
    let overview = admin.upload("cycles", BIKES).await;
    admin.fill_in(&overview, "Link tags", "discord").await.says("as in a link");
    let overview = admin.fill_in(&overview, "Link tags", "?utm_source=discord&utm_term=a b").await;
    let overview = admin.fill_in(&overview, "Discount code", "RIDE10").await;
    overview.says("RIDE10").says("utm_source=discord");

    let pick = ann.shrug(ann.shop_for("under 320").await).await;
    let link = "https://bikes.example/alder?utm_source=discord&utm_term=a+b";
    assert!(pick.says("RIDE10").json().to_string().contains(link), "{}", pick.json());
    admin.fill_in(&overview, "Discount code", "-").await.omits("RIDE10");
}
