//! Shops' own exports.

use surepick::catalog::Model;
use surepick::import::{self, Imported};

use crate::flat::*;
use crate::support::*;

const SHOPIFY: &str = "\
Handle,Title,Vendor,Type,Published,Option1 Name,Option1 Value,Option2 Name,Option2 Value,\
Variant Inventory Tracker,Variant Inventory Qty,Variant Inventory Policy,Variant Price,Image Src,Variant Image
tee,Tee,Aster,Shirts,true,Size,S,Color,Red,shopify,3,deny,20.00,https://cdn.example/tee.jpg,
tee,,,,,,M,,Red,shopify,0,deny,20.00,,
tee,,,,,,L,,Blue,shopify,0,continue,22.00,,https://cdn.example/blue.jpg
tee,,,,,,,,,,,,,https://cdn.example/back.jpg,
mug,Mug,Aster,Mugs,true,Title,Default Title,,,,0,deny,9.50,,
cap,Cap,Aster,Hats,false,Color,Red,,,shopify,5,deny,15.00,,
";

fn with_shop(file: &str) -> Imported {
    let model = Model { shop: Some("https://shop.example".into()), ..inference(file).model };
    table(file).and_then(|table| import::build(&table, model, &[])).expect("it should import")
}

#[test]
fn shopify_under_its_older_and_newer_headers() {
    let renamed = [
        ("Handle", "URL handle"),
        ("Published", "Published on online store"),
        ("Variant Inventory Tracker", "Inventory tracker"),
        ("Variant Inventory Qty", "Inventory quantity"),
        ("Variant Inventory Policy", "Continue selling when out of stock"),
        ("Variant Price", "Price"),
        ("Image Src", "Product image URL"),
        ("Variant Image", "Variant image URL"),
    ];
    let newer = renamed.iter().fold(SHOPIFY.to_owned(), |file, (old, new)| file.replace(old, new));
    for file in [SHOPIFY, &newer] {
        let imported = with_shop(file);
        let (catalog, products) = (&imported.catalog, imported.catalog.products());
        assert_eq!(titles(catalog), ["Tee (S / Red)", "Tee (L / Blue)", "Mug"]);
        assert_eq!(values(catalog, "Price"), ["20", "22", "9.5"]);
        assert_eq!(values(catalog, "Color"), ["Red", "Blue", ""]);
        assert_eq!(products.get(1).url, "https://shop.example/products/tee");
        assert_eq!(products.get(0).image, "https://cdn.example/tee.jpg");
        assert_eq!(products.get(1).image, "https://cdn.example/blue.jpg");
        assert!(attribute(catalog, "Type").must);
        assert_eq!(
            imported.report.lines(),
            [
                "Read 3 products from a Shopify export.",
                "Left out 1 row: sold out (row 3).",
                "Left out 1 row: only a picture (row 5).",
                "Left out 1 row: hidden or unpublished (row 7).",
            ]
        );
    }
}

#[test]
fn woocommerce() {
    let file = "ID,Type,SKU,Name,Published,Visibility in catalog,In stock?,Date sale price ends,Sale price,\
Regular price,Categories,Images,Parent,Attribute 1 name,Attribute 1 value(s)
1,variable,tee,Tee,1,visible,1,,,,\"Sale, Clothing > Shirts\",\"https://a.example/1.jpg, https://a.example/2.jpg\",,Color,\"Red, Blue\"
2,variation,,Tee - Red,1,visible,1,,15,20,,,tee,Color,Red
3,variation,,Tee - Blue,1,visible,1,2001-01-01 23:59:59,15,20,,,id:1,Color,Blue
4,simple,mug,Mug,1,visible,1,,,9,Kitchen,,,,
5,simple,jug,Jug,1,hidden,1,,,9,Kitchen,,,,
6,simple,pan,Pan,1,visible,0,,,9,Kitchen,,,,
7,simple,pot,Pot,2,visible,1,,,9,Kitchen,,,,
";
    let imported = with_shop(file);
    let catalog = &imported.catalog;
    assert_eq!(titles(catalog), ["Tee (Red)", "Tee (Blue)", "Mug"]);
    assert_eq!(values(catalog, "Price"), ["15", "20", "9"]);
    assert_eq!(cells(file, "Type"), ["Clothing > Shirts", "Clothing > Shirts", "Kitchen"]);
    assert_eq!(catalog.products().get(1).image, "https://a.example/1.jpg");
    assert_eq!(catalog.products().get(1).url, "https://shop.example/?p=1&attribute_pa_color=blue");
    assert_eq!(cells(file, "Former price"), ["20", "", ""]);
    assert_eq!(cells(file, "Cart link")[1], "./checkout-link/?products=3:1");
    for line in ["a WooCommerce export", "unpublished (rows 6, 8)", "sold out (row 7)"] {
        assert_reports(&imported, line);
    }
}

#[test]
fn an_export_with_nothing_for_sale_says_so() {
    assert!(refusal(SHOPIFY.replace("true", "false")).contains("no product is left"));
}

#[test]
fn woocommerce_in_the_language_of_its_dashboard() {
    let headers = [
        "ID,Typ,Artikelnummer,Name,Veröffentlicht,Vorrätig?,\"Datum, an dem Angebotspreis endet\",\
         Angebotspreis,Regulärer Preis,Kategorien,Übergeordnetes Produkt,Attribut 1 Name,Attribut 1 Wert(e)",
        "ID,Type,UGS,Nom,Publié,En stock\u{a0}?,Date de fin de promo,Tarif promo,Tarif régulier,\
         Catégories,Parent,Nom de l’attribut 1,Valeur(s) de l’attribut 1 ",
        "ID,Tipo,SKU,Nombre,Publicado,¿En inventario?,Día en que termina el precio rebajado,\
         Precio rebajado,Precio normal,Categorías,Superior,Nombre del atributo 1,Valor(es) del atributo 1",
        "ID,Tipo,COD,Nome,Pubblicato,In stock?,Termine data del prezzo di vendita,Prezzo in offerta,\
         Prezzo di listino,Categorie,Genitore,Attributo 1 nome,Attributo 1 valuta(e)",
        "ID,Type,Artikelnummer,Naam,Gepubliceerd,Op voorraad?,Einddatum actieprijs,Actieprijs,\
         Reguliere prijs,Categorieën,Hoofd,Naam eigenschap 1,Waarde eigenschap 1",
    ];
    let products = "1,variable,t,Tee,1,1,,,,Tops,,Fit,\"Slim, Wide\"
2,variation,,Tee - Slim,1,1,,\"15,50\",20,,t,Fit,Slim
3,variation,,Tee - Wide,1,1,2001-01-01,15,20,,t,Fit,Wide
4,simple,m,Mug &amp; Lid,1,1,,,9,Cups &amp; Mugs,,,
5,simple,j,Jug,'-1,1,,,9,Jugs,,,
6,simple,p,Pan,1,0,,,9,Pans,,,";
    for header in headers {
        let catalog = inferred(format!("{header}\n{products}\n")).catalog;
        assert_eq!(titles(&catalog), ["Tee (Slim)", "Tee (Wide)", "Mug & Lid"], "{header}");
        assert_eq!(values(&catalog, "Price"), ["15.5", "20", "9"], "{header}");
        assert_eq!(values(&catalog, "Type"), ["Tops", "Tops", "Cups & Mugs"], "{header}");
    }
}

#[test]
fn a_variant_named_like_its_product_is_no_option() {
    let catalog = inferred(SHOPIFY.replace("Default Title", "Mug")).catalog;
    assert_eq!(titles(&catalog)[2], "Mug");
}

#[test]
fn a_parents_list_of_sizes_does_not_hide_their_order() {
    let header = "ID,Type,Name,Regular price,Parent,Attribute 1 name,Attribute 1 value(s)";
    let variation =
        |n: usize| format!("{},variation,,{},id:1,Size,{}", n + 2, n + 5, ["L", "S", "M"][n]);
    let file = rows(&format!("{header}\n1,variable,Tee,,,Size,\"S, M, L\""), 3, variation);
    assert_eq!(attribute(&inferred(file).catalog, "Size").values, ["S", "M", "L"]);
}

#[test]
fn a_table_that_shares_a_few_words_with_an_export_is_none() {
    let imported = inferred("ID,Nombre,Tipo,Precio normal\n1,Luna,Simple,90\n2,Sol,Doble,150\n");
    assert_reports(&imported, "from a CSV file");
}

#[test]
fn a_gift_card_is_left_out_unless_the_shop_sells_little_else() {
    let header = "Handle,Title,Type,Variant Price,Gift Card\n";
    let cards = "a,Treat,,10,true\nb,Fern eGift Card €25,,25,\nc,Spa day,Gift cards,90,\n";
    let others = "d,Gift card holder,,4,\ne,Mug,,9,\nf,Cap,,12,\n";
    assert_eq!(
        cells(format!("{header}{cards}{others}"), "Title"),
        ["Gift card holder", "Mug", "Cap"]
    );
    assert_eq!(cells(format!("{header}{cards}e,Mug,,9,\n"), "Title").len(), 4);
}

#[test]
fn the_owner_learns_that_stock_is_unknown() {
    let file = "Handle,Title,Variant Inventory Tracker,Variant Price\na,Bell,shopify,5\nb,Lock,shopify,9\n";
    assert_says(file, "does not say what is in stock");
    assert_eq!(inference(file).model.available, None);
}

#[test]
fn the_filing_that_tells_more_products_apart_is_the_type() {
    let file = |types: [&str; 3]| {
        let categories = ["Cycling > Bells", "Cycling > Bells", "\"Cycling > Bags, Racks\""];
        rows("Handle,Title,Type,Product Category,Variant Price", 3, |n| {
            format!("h{n},Thing {n},{},{},5", types[n], categories[n])
        })
    };
    assert_eq!(cells(file(["ACC"; 3]), "Type")[1..], ["Cycling > Bells", "Cycling > Bags, Racks"]);
    assert_eq!(
        cells(file(["Bell", "Horn", ""]), "Type"),
        ["Bell", "Horn", "Cycling > Bags, Racks"]
    );
}

#[test]
fn a_description_is_plain_and_short() {
    let file = format!(
        "Handle,Title,Body (HTML),Variant Price,Variant Compare At Price\n\
         a,<b>Tee</b>,<style>p {{}}</style><p>Soft &amp; <i>light</i>.</p><ul><li>Linen<li>Blue</ul>,40,60\n\
         b,Size <M>,{},50,50\n",
        "word ".repeat(400)
    );
    assert_eq!(cells(&file, "Title"), ["Tee", "Size <M>"]);
    let descriptions = cells(&file, "Description");
    assert_eq!(descriptions[0], "Soft & light. Linen Blue");
    assert!((990..=1000).contains(&descriptions[1].chars().count()));
    assert_eq!(cells(&file, "Former price"), ["60", ""]);
}

#[test]
fn a_model_file_may_name_the_exports_own_columns() {
    let file = "Handle,Title,Option1 Value,Variant Price,Search product boosts (product.metafields.a.b)\n\
                a,Tee,S,5,gift\na,,M,6,\n";
    assert!(!inference(file).skipped.iter().any(|skipped| skipped.column.contains("boosts")));
    assert_eq!(cells(file, "Search product boosts"), ["gift", "gift"]);
    assert_eq!(cells(STORE_API, "prices.price"), cells(STORE_API, "Price"));
}

#[test]
fn woocommerce_undoes_its_escapes_and_knows_other_types() {
    let file = r#"ID,Type,Name,Regular price,Categories,Parent,Attribute 1 name,Attribute 1 value(s),Attribute 1 global
1,variable,Oil,,"Sale, Pots\, Pans, Gifts",,Size,"0\,5 l, 1 l",0
2,variation,,"9,50",,id:1,Size,"0\,5 l",0
3,bundle,Set,20,Sets,,Flavour,Salt &amp; Pepper,1
"#;
    assert_eq!(cells(file, "Variant"), ["0,5 l", ""]);
    assert_eq!(cells(file, "Flavour"), ["", "Salt & Pepper"]);
    assert_eq!(cells(file, "Type"), ["Pots, Pans", "Sets"]);
    assert_eq!(cells(file, "Categories"), ["Gifts", ""]);
    assert_eq!(cells(file, "Link"), ["?p=1&attribute_size=0%2C5+l", "?p=3"]);
    assert_eq!(cells(file, "Cart link")[1], "");
}

#[test]
fn shopify_as_json() {
    let file = r#"{"products": [
      {"id": 1, "title": "Pack", "handle": "pack", "product_type": "Bags", "published_at": "2020-01-01",
       "options": [{"name": "Size"}], "images": [{"src": "https://cdn.example/a.jpg", "width": 90}],
       "variants": [
         {"id": 11, "title": "S", "option1": "S", "price": "60.00", "compare_at_price": "70.00", "available": true},
         {"id": 12, "title": "L", "option1": "L", "price": "80.00", "available": false}]},
      {"id": 2, "title": "Mug", "handle": "mug", "published_at": "2020-01-01", "variants": [
         {"id": 21, "title": "Default Title", "price": "9.00 EUR", "url": "https://a.example/products/mug?variant=21",
          "inventory_quantity": 0, "inventory_management": null}]},
      {"id": 3, "title": "Cap", "handle": "cap", "published_at": null, "variants": [{"id": 31, "price": "5"}]}]}"#;
    assert_rows(
        file,
        &["Title", "Variant", "Size", "Price", "Former price", "Link", "Cart link"],
        &[
            "Pack|S|S|60.00|70.00|/products/pack?variant=11|/cart/11:1",
            "Mug|||9.00 EUR||https://a.example/products/mug?variant=21|https://a.example/cart/21:1",
        ],
    );
    let graph = r#"{"data": {"products": {"edges": [{"node": {"title": "Pack", "handle": "pack", "variants": {"nodes": [
      {"id": "gid://shopify/ProductVariant/11", "title": "S", "price": {"amount": "60.0", "currencyCode": "USD"},
       "selectedOptions": [{"name": "Size", "value": "S"}]}]}}}]}}}"#;
    assert_rows(graph, &["Size", "Price", "Cart link"], &["S|60.0 USD|/cart/11:1"]);
}

#[test]
fn woocommerce_from_its_rest_api() {
    let file = r#"[
      {"id": 1, "name": "Tee", "type": "variable", "status": "publish", "price": "19", "regular_price": "",
       "permalink": "https://a.example/store/product/tee/", "stock_status": "instock", "variations": [7, 8],
       "categories": [{"id": 1, "name": "Sale"}, {"id": 2, "name": "Tops"}],
       "attributes": [{"name": "Size", "options": ["S", "M"]}]},
      {"id": 2, "name": "Mug", "type": "simple", "status": "publish", "price": "8", "regular_price": "9",
       "sale_price": "8", "permalink": "https://a.example/store/product/mug/"},
      {"id": 3, "name": "Jug", "type": "simple", "status": "pending", "regular_price": "9"},
      {"id": 4, "name": "Pan", "type": "simple", "regular_price": "9", "stock_status": "outofstock"}]"#;
    assert_rows(
        file,
        &["Title", "Type", "Size", "Price", "Former price", "Cart link"],
        &["Tee|Tops|S, M|19||", "Mug|||8|9|https://a.example/store/checkout-link/?products=2:1"],
    );
    assert_says(file, "one price for all variants of 1 product");
}

const STORE_API: &str = r#"[
  {"id": 1, "name": "Tee &#8211; Fern", "type": "variable", "parent": 0, "permalink": "https://a.example/p/tee/",
   "prices": {"price": "1000", "currency_code": "GBP", "currency_minor_unit": 2},
   "attributes": [{"name": "Size", "terms": [{"name": "S"}, {"name": "L"}]},
                  {"name": "Fabric", "terms": [{"name": "Linen"}, {"name": "Hemp"}]}]},
  {"id": 2, "name": "Tee", "type": "variation", "parent": 1, "variation": "Size: L", "is_in_stock": true,
   "permalink": "https://a.example/p/tee/?attribute_pa_size=l",
   "prices": {"price": "1250", "regular_price": "1500", "currency_code": "GBP", "currency_minor_unit": 2}}]"#;

#[test]
fn woocommerce_from_its_store_api() {
    assert_rows(
        STORE_API,
        &["Title", "Variant", "Size", "Fabric", "Price", "Former price", "Link"],
        &[
            "Tee – Fern|L|L|Linen, Hemp|12.5 GBP|15 GBP|https://a.example/p/tee/?attribute_pa_size=l",
        ],
    );
}

#[test]
fn more_attributes_than_columns_do_not_sink_an_export() {
    let header = "ID,Type,Name,Regular price,Attribute 1 name,Attribute 1 value(s)";
    let file = rows(header, 400, |n| format!("{n},simple,Pot,5,Trait {n},yes"));
    assert_says(&file, "The first that was not read is \"Trait 285\"");
}

#[test]
fn insurance_for_an_order_is_no_product() {
    let file = "Handle,Title,Option1 Name,Option1 Value,Variant Price
a,Fern Top,Title,Default Title,30\nb,Acme Package Protection,Title,Default Title,1\nc,Sun Protection Hat,Title,Default Title,20\n";
    let imported = inferred(file);
    assert_eq!(titles(&imported.catalog), ["Fern Top", "Sun Protection Hat"]);
    assert_reports(&imported, "insurance for an order");
}

#[test]
fn a_type_that_only_repeats_the_brand_is_none() {
    let file = "Handle,Title,Vendor,Type,Variant Price\na,Aqua,Lumo,Lumo,5\nb,Brio,Lumo,Boots,6\n";
    assert_eq!(cells(file, "Type"), ["", "Boots"]);
}
