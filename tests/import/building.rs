//! Products from a table and an explicit model.

use surepick::import;

use crate::support::*;

const PRICE: &str = "[[attribute]]\ncolumn = 'Price'\nkind = 'number'\n";

#[test]
fn every_row_is_a_product_in_file_order() {
    let catalog =
        import::from_text(&format!("title = 'Name'\n{PRICE}"), "Name,Price\nB,2\nA,1\nA,1\n,3\n");
    assert_eq!(titles(&catalog.unwrap()), ["B", "A", "A", "Product 4"]);
}

#[test]
fn a_column_is_found_in_any_case_and_without_its_unit() {
    let catalog = modelled(&format!("title = 'name'\n{PRICE}"), "NAME,Price (€)\nAqua,5\n").catalog;
    assert_eq!(titles(&catalog), ["Aqua"]);
    assert_eq!(values(&catalog, "Price"), ["5"]);
}

#[test]
fn a_title_does_not_repeat_its_brand() {
    let model = format!("title = ['Brand', 'Name']\noptions = ['Size', 'Colour']\n{PRICE}");
    let file = "Brand,Name,Size,Colour,Price\nAster,Air,S,Red,1\nAster,Aster Go,,Blue,2\n";
    assert_eq!(titles(&modelled(&model, file).catalog), ["Aster Air (S / Red)", "Aster Go (Blue)"]);
}

#[test]
fn sold_out_products_are_left_out_and_counted() {
    let table = table("Name,Stock,Price\nA,3,1\nB,0,2\nC,Sold out,3\nD,,4\nE,yes,5\n").unwrap();
    let model = format!("title = 'Name'\navailable = 'Stock'\n{PRICE}");
    let model = import::parse_model(model.as_bytes()).unwrap();
    let all = import::build(&table, model.clone(), &[]).unwrap().catalog;

    let imported = import::build(&table, model, &[all.products().get(1).identity()]).unwrap();
    assert_eq!(titles(&imported.catalog), ["A", "E"]);
    assert_eq!(values(&imported.catalog, "Price"), ["1", "5"]);
    assert_reports(&imported, "Left out 2 rows: sold out (rows 3, 4).");
    assert_reports(&imported, "Left out 1 row: marked sold out by an admin (row 5).");
}

#[test]
fn links_are_completed_and_only_web_addresses_kept() {
    let cases = [
        ("https://a.example/1", "https://a.example/1"),
        ("https://a.example/a b>", "https://a.example/a%20b%3E"),
        ("/p/3", "https://shop.example/p/3"),
        ("p/4", "https://shop.example/en/p/4"),
        ("//cdn.example/5.jpg, //cdn.example/6.jpg", "https://cdn.example/5.jpg"),
        ("javascript:alert(1)", ""),
    ];
    let file = rows("Link\tPrice", cases.len(), |n| format!("{}\t{n}", cases[n].0));
    let imported = modelled(&format!("url = 'Link'\nshop = 'shop.example/en'\n{PRICE}"), &file);
    for (id, (_, expected)) in (0..).zip(cases) {
        assert_eq!(imported.catalog.products().get(id).url, expected);
    }
    assert_reports(&imported, "row 7: \"javascript:alert(1)\" is not a web address");
    assert_reports(&modelled(&format!("url = 'Link'\n{PRICE}"), &file), "need the shop's address");
}

#[test]
fn ties_can_be_broken_by_a_column_that_is_no_attribute() {
    let model = format!("tie_break = {{ column = 'Year', best = 'highest' }}\n{PRICE}");
    let catalog = modelled(&model, "Price,Year\n1,\n1,1999\n1,2020\n").catalog;
    assert_eq!([0, 1, 2].map(|turn| catalog.grid().product_at(turn)), [2, 1, 0]);
}

#[test]
fn a_mistake_in_a_model_is_named() {
    let cases = [
        (format!("{PRICE}wieght = 3"), "line 4 of the model file, \"wieght = 3\": unknown field"),
        (format!("{PRICE}prefer = 'low'"), "line 4 of the model file, \"prefer = 'low'\""),
        (format!("{PRICE}weight = 0"), "attribute \"Price\": `weight` must be"),
        (format!("title = 'Nmae'\n{PRICE}"), "did you mean \"Name\"?"),
        (
            format!("id = 'Barcode'\n{PRICE}"),
            "`id` names the column \"Barcode\", which the table lacks",
        ),
        (format!("shop = 'ftp://example.com'\n{PRICE}"), "the model's `shop` is"),
        (PRICE.replace("Price", "Name"), "no cell of the column \"Name\" is a number"),
    ];
    for (model, expected) in cases {
        let error = try_modelled(&model, "Name,Price\nAqua,5\n").unwrap_err().to_string();
        assert!(error.contains(expected), "{error}");
    }
}

#[test]
fn a_former_price_is_kept_only_where_it_exceeds_the_price() {
    for header in ["Price;Former price", "Price;Compare at price", "Sale price;Price", "Price;RRP"]
    {
        let file = format!("Name;{header}\nAqua;€5;€1.299,50\nBrio;€6;€6\nCosy;€7;\n");
        let catalog = inferred(file).catalog;
        let former = [0, 1, 2].map(|id| catalog.products().get(id).former_price);
        assert_eq!(former, ["1299.5", "", ""], "{header}");
    }
    let catalog = inferred("Name;Price;Price per case\nAqua;5;60\nBrio;6;72\n").catalog;
    assert_eq!(catalog.model().former_price, None);
}

#[test]
fn a_cart_link_is_not_the_products_page() {
    let file = rows("Name,Price,Cart link,Address", 2, |n| {
        format!("Pot {n},{n}.5,https://a.example/cart/{n}:1,https://a.example/{n}")
    });
    let catalog = inferred(file).catalog;
    let product = catalog.products().get(1);
    assert_eq!((product.cart, product.url), ("https://a.example/cart/1:1", "https://a.example/1"));
}

#[test]
fn a_mistake_in_a_need_is_reported() {
    let model = format!("{PRICE}[[need]]\nname = 'Gift'\nwishes = {{ Prize = '<=5' }}");
    assert_reports(&modelled(&model, "Name,Price\nAqua,5\n"), "no attribute is called \"Prize\"");
}
