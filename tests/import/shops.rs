//! Shops' own exports.

use surepick::catalog::Model;
use surepick::import::{self, Imported};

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
    let imported = with_shop(
        "ID,Type,SKU,Name,Published,Visibility in catalog,In stock?,Date sale price ends,Sale price,\
Regular price,Categories,Images,Parent,Attribute 1 name,Attribute 1 value(s)
1,variable,tee,Tee,1,visible,1,,,,\"Sale, Clothing > Shirts\",\"https://a.example/1.jpg, https://a.example/2.jpg\",,Color,\"Red, Blue\"
2,variation,,Tee - Red,1,visible,1,,15,20,,,tee,Color,Red
3,variation,,Tee - Blue,1,visible,1,2001-01-01 23:59:59,15,20,,,id:1,Color,Blue
4,simple,mug,Mug,1,visible,1,,,9,Kitchen,,,,
5,simple,jug,Jug,1,hidden,1,,,9,Kitchen,,,,
6,simple,pan,Pan,1,visible,0,,,9,Kitchen,,,,
",
    );
    let catalog = &imported.catalog;
    assert_eq!(titles(catalog), ["Tee (Red)", "Tee (Blue)", "Mug"]);
    assert_eq!(values(catalog, "Price"), ["15", "20", "9"]);
    assert_eq!(values(catalog, "Type"), ["Shirts", "Shirts", "Kitchen"]);
    assert_eq!(catalog.products().get(1).image, "https://a.example/1.jpg");
    assert_eq!(catalog.products().get(1).url, "https://shop.example/?p=1");
    for line in ["a WooCommerce export", "hidden or unpublished (row 6)", "sold out (row 7)"] {
        assert_reports(&imported, line);
    }
}

#[test]
fn google_merchant() {
    let imported = inferred(
        "id|title|link|availability|price|sale_price|sale_price_effective_date|product_type
a|Bed|https://a.example/a|in_stock|59500 ARS|50000 ARS||Pets > Beds
b|Ball|https://a.example/b|preorder|900 ARS|1 ARS|2001-01-01T00:00Z/2001-02-01T00:00Z|Pets > Toys
c|Bowl|https://a.example/c|out of stock|700 ARS|||Pets > Bowls
"
        .replace('|', "\t"),
    );
    assert_eq!(values(&imported.catalog, "price"), ["50000", "900"]);
    assert_eq!(values(&imported.catalog, "product_type"), ["Beds", "Toys"]);
    assert_eq!(attribute(&imported.catalog, "price").unit.as_deref(), Some("ARS"));
    assert_reports(&imported, "Read 2 products from a Google Merchant feed.");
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
