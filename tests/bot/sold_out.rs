//! Taking products off sale by hand.

use crate::scene::{BIKES, Scene};
use crate::support::standin::{Seen, User};

const SHIRTS: &str = "\
SKU,Name,Size,Price
CS-1,Camp Shirt,S,40
CS-11,Camp Shirt,M,42
CS-12,Camp Shirt,XL,48
WS-1,Wool Shirt,M,70
SS-1,Silk Shirt,L,90
";

impl User {
    pub async fn mark(&self, subcommand: &str, catalog: &str, product: &str) -> Seen {
        let options = [("name", catalog.into()), ("product", product.into())];
        self.command(&format!("catalog {subcommand}"), &options).await
    }

    /// The labels that `sold-out` or `in-stock` suggests.
    pub async fn suggested(&self, subcommand: &str, catalog: &str, typed: &str) -> Vec<String> {
        let command = format!("catalog {subcommand}");
        let seen = self.autocomplete_after(&command, ("name", catalog), "product", typed).await;
        seen.choices().into_iter().map(|(label, _)| label).collect()
    }
}

#[tokio::test]
async fn a_product_marked_sold_out_stays_so_through_an_upload() {
    let scene = Scene::start().await;
    let (admin, [ann, bob]) = (scene.admin(), scene.users());
    let name = ("name", "cycles");
    admin.upload("cycles", BIKES).await;

    let found =
        admin.autocomplete_after("catalog sold-out", name, "product", "ald").await.choices();
    assert_eq!(found[0].0, "Alder");
    admin.mark("sold-out", "cycles", &found[0].1).await.says("Alder is marked sold out");
    admin.mark("sold-out", "cycles", "Oak").await.says("No product");
    admin.upload("cycles", BIKES).await.says("0 new, 0 gone");
    ann.shrug(ann.shop_for("under 320").await).await.omits("Alder");

    assert_eq!(
        admin.autocomplete_after("catalog in-stock", name, "product", "").await.choices(),
        found
    );
    admin.mark("in-stock", "cycles", "alder").await.says("on sale again");
    bob.shrug(bob.shop_for("under 320").await).await.picks("Alder");
}

#[tokio::test]
async fn only_so_many_products_can_be_marked_sold_out() {
    let scene = Scene::start().await;
    let admin = scene.admin();
    let rows: String = (100..303).map(|n| format!("Bike {n},{n}\n")).collect();
    admin.upload("cycles", &format!("Bike,Price\n{rows}")).await;
    for n in 100..=300 {
        let options = [("name", "cycles".into()), ("product", format!("Bike {n}").as_str().into())];
        let reply = admin.command("catalog sold-out", &options).await;
        reply.says(if n < 300 { "is marked sold out" } else { "At most 200" });
    }
}

#[tokio::test]
async fn a_sku_marks_one_variant_and_a_name_marks_them_all() {
    let scene = Scene::start().await;
    let admin = scene.admin();
    admin.upload("shirts", SHIRTS).await;
    admin.mark("sold-out", "shirts", "cs-1").await.says("Camp Shirt (S) is marked");
    admin.mark("sold-out", "shirts", "shirt").await.says("Several products");
    let camp = ["Camp Shirt", "Camp Shirt (M)", "Camp Shirt (XL)"];
    assert_eq!(admin.suggested("sold-out", "shirts", "camp").await, camp);

    admin.mark("sold-out", "shirts", "Camp Shirt").await.says("all 2 variants");
    assert_eq!(admin.suggested("sold-out", "shirts", "camp").await, [""; 0]);
    admin.mark("in-stock", "shirts", "CS-12").await.says("Camp Shirt (XL) is on sale");
    admin.mark("in-stock", "shirts", "camp shirt").await.says("in 2 variants");
    assert_eq!(admin.suggested("in-stock", "shirts", "").await, [""; 0]);
}

#[tokio::test]
async fn a_mark_keeps_to_its_product_when_ids_or_titles_change() {
    let scene = Scene::start().await;
    let admin = scene.admin();
    let table = |first_rows: &str| {
        let others = (3..9).map(|n| format!("SK-{n}0,Lamp {n},{n}5\n"));
        format!("SKU,Name,Price\n{first_rows}\n{}", others.collect::<String>())
    };
    admin.upload("lamps", &table("SK-10,Aurora,15\nSK-20,Beacon,25")).await;
    admin.mark("sold-out", "lamps", "SK-10").await.says("Aurora is marked");

    for rows in [
        "SK-10,Aurora,15\n,Beacon,25",
        ",Aurora,15\nSK-20,Beacon,25",
        "SK-11,Aurora,15\nSK-20,Beacon,25",
        "SK-20,Aurora,15\nSK-11,Beacon,25",
        "SK-20,Aurora Mini,15\nSK-11,Beacon,25",
    ] {
        admin.upload("lamps", &table(rows)).await.says("Replaced");
        assert_eq!(admin.suggested("sold-out", "lamps", "aurora").await, [""; 0], "{rows}");
        assert_eq!(admin.suggested("sold-out", "lamps", "beacon").await, ["Beacon"], "{rows}");
    }
}

#[tokio::test]
async fn a_suggestions_clipped_label_is_recognised() {
    let scene = Scene::start().await;
    let admin = scene.admin();
    let long = "Very long lamp with a name that goes on and on ".repeat(3);
    let table = format!("Name,Price\n{long}in oak,10\n{long}in ash,20\nShort,30\nTiny {long},40");
    admin.upload("lamps", &table).await;
    let label = admin.suggested("sold-out", "lamps", "ash").await.remove(0);
    assert!(label.contains('…'));
    admin.mark("sold-out", "lamps", &label).await.says("is marked sold out");
    assert_eq!(admin.suggested("in-stock", "lamps", "").await, [&*label]);
    admin.mark("in-stock", "lamps", &label).await.says("on sale again");
    admin.mark("sold-out", "lamps", "Tiny Very long la…").await.says("is marked sold out");
}
