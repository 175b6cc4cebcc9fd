//! What an upload's card shows, and what it asks for.

use crate::scene::{BIKES, Scene};

#[tokio::test]
async fn the_card_shows_a_product_the_questions_and_merit() {
    let scene = Scene::start().await;
    let lamps = "Name,Price,Brand,Colour,Rating,Link,Picture\n\
        Aurora,€15,Acme,Red,3.2,https://l.example/aurora,https://l.example/aurora.png\n\
        Beacon,€16,Bolt,Blue,4.9,https://l.example/beacon,https://l.example/beacon.png\n\
        Candle,€35,Acme,Blue,4.1,https://l.example/candle,https://l.example/candle.png\n";
    let card = scene.admin().upload("lamps", lamps).await;
    card.says("Added.").says("for example: Beacon · €16").says("brand: Bolt").omits("⚠");
    card.says(":\n• What is your budget?").says("comes from rating (100%)");
    assert_eq!(card.json()["embeds"][0]["url"], "https://l.example/beacon");
    assert_eq!(card.json()["embeds"][0]["image"]["url"], "https://l.example/beacon.png");
}

#[tokio::test]
async fn it_asks_for_a_missing_currency_and_address_until_it_has_them() {
    let scene = Scene::start().await;
    let admin = scene.admin();
    let card = admin.upload("cycles", &BIKES.replace("https://bikes.example", "")).await;
    card.says("Added.").says("Which currency").says("shop's web address?").says("No merit");
    admin.fill_in(&card, "currency", "apples").await.says("do not know the currency “apples”");
    let card = admin.fill_in(&card, "currency", "gbp").await;
    card.says("Alder · £300").omits("currency");
    let card = admin.fill_in(&card, "address", "bikes.example").await;
    assert_eq!(card.omits("⚠").json()["embeds"][0]["url"], "https://bikes.example/alder");

    // A wrong one can be mended after any number of uploads.
    let card = admin.upload("cycles", BIKES).await;
    let price = admin.select(card.says("£300"), 0, &["Price"]).await;
    admin.fill_in(&price, "unit", "€").await.says("Alder · €300");
    admin.click(&admin.click(&price, "Reset").await, "All columns").await.says("Which currency");
}

#[tokio::test]
async fn it_says_when_a_file_was_not_understood_or_has_little_to_ask() {
    let scene = Scene::start().await;
    let admin = scene.admin();
    let nameless =
        "Name,Price,Size,Colour\nTee,€9,S,Red\n,,M,Red\n,,L,Blue\nCap,€5,M,Blue\nHat,€7,S,Blue\n";
    let card = admin.upload("nameless", nameless).await;
    card.says("did not understand").says("Many products have no name").omits("Added");
    let card = admin.upload("contacts", "Name,City\nSam,Leeds\nKim,York\nJo,Leeds\n").await;
    card.says("did not understand").says("I found no prices").omits("Added");

    let card = admin.upload("bare", "Name,Price\nAurora,€15\nBeacon,€25\nCandle,€35\n").await;
    card.says("Added").says("almost nothing to ask: nothing but the price");
    let unpriced = "Name,Price,Size,Colour\nTee,€9,S,Red\nTop,,M,Red\nHat,,L,Blue\nCap,,M,Blue\n";
    admin.upload("unpriced", unpriced).await.says("Added").says("Most products have no price (3)");
    let games = "Name,Players,Genre\nGo,2,Abstract\nUno,6,Cards\nSkat,3,Cards\n";
    admin.upload("games", games).await.says("Added").says("I found no prices");
}
