//! What a pick gives a shopper to buy it with.

use serde_json::{Value, json};

use crate::scene::Scene;
use crate::support::standin::Arg;

/// As a Shopify shop lists it. The large variant is on sale.
fn lamp(id: u64, name: &str, price: u64) -> Value {
    let variant = |id: u64, size: &str, price: u64, former: Option<String>| {
        json!({
            "id": id, "title": size, "option1": size, "available": true,
            "price": format!("{price}.00"), "compare_at_price": former,
        })
    };
    json!({
        "id": id, "title": name, "handle": name.to_lowercase(), "vendor": "Acme",
        "body_html": format!("<p>{name} throws a warm and even light over a desk, a sofa or a reading corner.</p>"),
        "options": [{"name": "Size", "position": 1, "values": ["Small", "Large"]}],
        "images": [{"src": format!("https://cdn.example/{id}.png")}],
        "variants": [
            variant(10 * id + 1, "Small", price, None),
            variant(10 * id + 2, "Large", 2 * price, Some(format!("{}.00", 3 * price))),
        ],
    })
}

#[tokio::test]
async fn a_pick_has_its_picture_text_sale_link_and_cart_and_runners_up_have_thumbnails() {
    let scene = Scene::start().await;
    let (admin, [ann]) = (scene.admin(), scene.users());
    let lamps =
        json!({"products": [lamp(1, "Aurora", 20), lamp(2, "Beacon", 25), lamp(3, "Candle", 30)]});
    let file = Arg::file("products.json", lamps.to_string());
    let options = [("name", "lamps".into()), ("file", file), ("shop", "lamps.example".into())];
    let overview = admin.command("catalog add", &options).await;
    admin.fill_in(&overview, "Discount code", "GLOW").await;

    let pick = ann.shrug(ann.shop_for("large, under 70").await).await;
    pick.picks("Aurora (Large) · 40").says("Aurora throws a warm").says("down from 60");
    let embeds = &pick.json()["embeds"];
    assert_eq!(embeds[0]["url"], "https://lamps.example/products/aurora?variant=12");
    assert_eq!(embeds[0]["image"]["url"], "https://cdn.example/1.png");
    assert_eq!(embeds[1]["thumbnail"]["url"], "https://cdn.example/2.png");
    let cart = pick.buttons().into_iter().find(|button| button.label == "Add to cart").unwrap();
    assert_eq!(cart.url.unwrap(), "https://lamps.example/cart/12:1?discount=GLOW");
}
