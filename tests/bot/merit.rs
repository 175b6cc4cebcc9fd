//! Seeing and changing what merit is made of.

use crate::scene::Scene;

const LAMPS: &str = "\
Name,Price,Brand,Rating,Knobs
Aurora,€15,Acme,3.2,2
Beacon,€25,Bolt,4.9,3
Candle,€35,Acme,4.1,9
Dawn,€45,Bolt,3.9,1
";

#[tokio::test]
async fn signals_are_added_weighed_turned_dropped_and_brought_back() {
    let scene = Scene::start().await;
    let (admin, [ann]) = (scene.admin(), scene.users());
    let pick = async || ann.fresh_pick("under €50").await;
    let merit = admin.open(&admin.upload("lamps", LAMPS).await, "Merit").await;
    merit.says("Rating (weight 6, 100% of merit, more is better)");
    let signal = async |column| admin.select(&merit, 0, &[column]).await;
    pick().await.picks("Bolt Beacon");

    admin.select(signal("Knobs").await.says("does not count"), 0, &["Weight 12"]).await;
    admin.select(&signal("Rating").await, 0, &["Weight 4"]).await.says("75% of merit");
    pick().await.picks("Acme Candle");
    admin.click(&signal("Knobs").await, "Less is better").await;
    admin.click(&signal("Rating").await, "Do not count").await;
    admin.upload("lamps", LAMPS).await.says("comes from knobs (100%)");
    pick().await.picks("Bolt Dawn");
    let model = admin.downloaded_model("lamps").await;
    assert!(model.contains("column = \"Knobs\"\nweight = 12\nprefer = \"less\""), "{model}");

    let none = admin.click(&merit, "Use no signals").await;
    pick().await.picks("Acme Aurora").says("does not say which is better");
    assert!(!admin.downloaded_model("lamps").await.contains("merit"));
    admin.select(none.says("No merit"), "Undo", &["no signals"]).await.says("Rating (weight 6");
    pick().await.picks("Bolt Beacon");
}

#[tokio::test]
async fn a_signal_that_is_switched_off_still_counts() {
    let scene = Scene::start().await;
    let admin = scene.admin();
    let rating = admin.select(&admin.upload("lamps", LAMPS).await, 0, &["Rating"]).await;
    let rating = admin.click(&admin.click(&rating, "Switch on").await, "Switch off").await;
    admin.click(rating.says("Not asked"), "All columns").await.says("comes from rating");
}

#[tokio::test]
async fn a_boosted_product_wins_among_equals_but_not_against_a_wish() {
    let scene = Scene::start().await;
    let (admin, [ann]) = (scene.admin(), scene.users());
    let brand = |n: usize| ["Acme", "Bolt"][n % 2];
    let rows = (10..70).map(|n| format!("L-{n},{0} lamp no. {n},€{n},{0}\n", brand(n)));
    let lamps = format!("SKU,Name,Price,Brand\n{}", rows.collect::<String>());
    let boosts = admin.open(&admin.upload("lamps", &lamps).await, "Boosts").await;
    assert_eq!(admin.click(&boosts, "More").await.menus()[0].options[0], "Bolt lamp no. 35");
    admin.fill_in(&boosts, "Find", "torch").await.says("Nothing in that list has “torch”");
    let found = admin.fill_in(&boosts, "Find", "l-61").await;
    let boosts = admin.select(&found, 0, &["Bolt lamp no. 61"]).await;

    admin.upload("lamps", &lamps).await.says("your boost of 1 product");
    ann.fresh_pick("under €65").await.picks("Bolt lamp no. 61");
    ann.fresh_pick("acme, under €65").await.picks("Acme lamp no. 40");
    assert!(admin.downloaded_model("lamps").await.contains("boost = [\"Bolt lamp no. 61\"]"));
    admin
        .upload("lamps", &lamps.replace("no. 61", "Sixty-One"))
        .await
        .says("No product on sale has that name");
    admin.select(&boosts, "Undo", &["61"]).await;
    ann.fresh_pick("under €65").await.picks("Bolt lamp no. 39");
}
