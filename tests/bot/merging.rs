//! Files of SKUs with prices or stock.

use crate::scene::Scene;

const SHIRTS: &str = "\
Handle,Title,Vendor,Option1 Name,Option1 Value,Variant SKU,Variant Inventory Tracker,Variant Inventory Qty,Variant Price
camp,Camp Shirt,Fern,Size,S,C1,shopify,2,40.00
camp,,,,M,C2,shopify,3,42.00
camp,,,,XL,C3,shopify,3,48.00
wool,Wool Shirt,Oak,Size,M,W1,shopify,2,70.00
wool,,,,L,W2,shopify,0,70.00
silk,Silk Shirt,Oak,Size,L,S1,shopify,1,90.00
";

const LAMPS: &str = "\
SKU,Name,Price,Brand
LA-1,Aurora,€15,Acme
LA-2,Beacon,€25,Bolt
LA-3,Candle,€35,Acme
LA-4,Dawn,€45,Bolt
";

#[tokio::test]
async fn prices_and_stock_merge_into_a_shops_export_by_sku() {
    let mut scene = Scene::start().await;
    let (admin, [ann]) = (scene.admin(), scene.users());
    admin.upload("shirts", SHIRTS).await;
    let card = admin.upload("shirts", "SKU,Price,Stock\nc1,44,2\nW1,,0\nW2,,5\nZ9,1,1\n").await;
    card.says("Merged by SKU").says("1 new, 1 gone, 1 with a new price").says("has no Z9");
    admin
        .upload("shirts", "sku;price\nC2;\"30,50\"\n")
        .await
        .says("0 new, 0 gone, 1 with a new price");
    scene.bot.restart().await;

    ann.shrug(ann.shop_for("under 35").await).await.picks("Fern Camp Shirt (M) · 30.50");
    admin.mark("sold-out", "shirts", "C2").await.says("Camp Shirt (M) is marked");
    ann.shrug(ann.shop_for("under 45").await).await.picks("Fern Camp Shirt (S) · 44");
    admin.mark("in-stock", "shirts", "C2").await.says("on sale again");
    assert_eq!(admin.suggested("sold-out", "shirts", "wool").await, ["Oak Wool Shirt (L)"]);
    admin.manage("undo", "shirts").await.says("0 new, 0 gone, 1 with a new price");
    admin.upload("shirts", SHIRTS).await.says("Replaced").says("1 new, 1 gone, 1 with a new price");
}

#[tokio::test]
async fn a_table_without_stock_takes_some_but_no_price_that_is_not_one() {
    let scene = Scene::start().await;
    let admin = scene.admin();
    admin.upload("lamps", LAMPS).await;
    admin.upload("lamps", "SKU,In stock\nLA-1,no\n").await.says("lamps: 3 products");
    let card = admin.upload("lamps", "SKU,Price\nLA-2,$20\nLA-3,0\nLA-4,40\n").await;
    card.says("1 with a new price").says("for LA-2 and LA-3, so the old one stays");
    admin.upload("lamps", "SKU,Price\nX-1,20\nX-2,30\n").await.says("none of its SKUs");
    let question = admin.upload("lamps", "SKU,Stock\nLA-2,0\nLA-3,0\n").await;
    admin.click(question.says("remove 2 of 3"), "Replace").await.says("lamps: 1 product");
}

#[tokio::test]
async fn a_price_list_with_names_asks_whether_it_is_the_whole_catalog() {
    let scene = Scene::start().await;
    let admin = scene.admin();
    admin.upload("lamps", LAMPS).await;
    let question =
        admin.upload("lamps", "SKU,Name,Price\nLA-1,Aurora,€12\nLA-2,Beacon,€22\n").await;
    let card = admin.click(question.says("No longer asked: brand"), "only its prices").await;
    card.says("lamps: 4 products").says("2 with a new price");
}
