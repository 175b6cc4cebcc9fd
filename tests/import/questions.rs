//! How an inferred attribute is asked.

use itertools::Itertools;
use surepick::catalog::{AttributeModel, Prefer};

use crate::support::*;

#[track_caller]
fn asked(header: &str, [first, second]: [&str; 2]) -> AttributeModel {
    let file = format!("Name;Price;{header}\nAqua;5;{first}\nBrio;6;{second}\n");
    attribute(&inferred(file).catalog, header).clone()
}

#[test]
fn a_qualified_header_keeps_its_topic() {
    let cases = [
        ("Kerb weight", "weight", Prefer::Less),
        ("ram_capacity", "memory", Prefer::More),
        ("internal_memory", "storage", Prefer::More),
        ("Weight capacity", "load", Prefer::More),
        ("Potencia (CV)", "power", Prefer::More),
        ("Weight_in_lbs", "weight", Prefer::Less),
        ("highway-mpg", "fuel economy", Prefer::More),
        ("km_driven", "mileage", Prefer::Less),
    ];
    for (header, label, prefer) in cases {
        let found = asked(header, ["64", "128"]);
        assert_eq!((found.label().in_english(), found.prefer), (label.into(), prefer), "{header}");
    }
}

#[test]
fn the_unit_corrects_the_header() {
    let economy = asked("Mileage", ["18 kmpl", "23 kmpl"]);
    assert_eq!((economy.topic.as_deref(), economy.prefer), (Some("fuel-economy"), Prefer::More));
    assert_eq!(asked("Display", ["80%", "92%"]).topic(), None);
    assert_eq!(asked("Efficiency", ["150 Wh/km", "190 Wh/km"]).prefer, Prefer::Less);
}

#[test]
fn an_unknown_header_is_asked_by_its_grammar() {
    let cases = [
        ("has_nfc", ["true", "false"], "Should it have NFC?"),
        ("Dishwasher proof", ["yes", "no"], "Should it be dishwasher proof?"),
        ("Cable", ["yes", "no"], "Cable: yes or no?"),
        ("num_drawer", ["2", "3"], "How many drawers would you like?"),
        ("Choose Ring Size", ["6", "7"], "Which ring size do you need?"),
        ("panel_type", ["IPS", "VA"], "Which panel type would you like?"),
        ("Bauform", ["Front", "Top"], "Any preference on bauform?"),
    ];
    for (header, cells, question) in cases {
        assert_eq!(asked(header, cells).question().in_english(), question);
    }
}

#[test]
fn price_bands_are_ordered() {
    let catalog = inferred("Name,Price\nAqua,$$$\nBrio,$\nCosy,$$\n").catalog;
    let band = attribute(&catalog, "Price");
    assert_eq!((band.values.join(" "), band.prefer), ("$ $$ $$$".into(), Prefer::Less));
}

#[test]
fn a_long_list_of_brands_outranks_unknown_columns() {
    let header = format!(
        "Name,Price,{},Brand",
        (0..10).map(|c| format!("Trait {c}")).collect::<Vec<_>>().join(",")
    );
    let file = rows(&header, 200, |n| {
        let traits: Vec<_> = (0..10).map(|salt| pick(&["oak", "ash", "elm"], n, salt)).collect();
        format!("Pot {n},{n}.5,{},Maker {}", traits.join(","), n % 40)
    });
    assert!(inferred(file).catalog.attribute_id("Brand").is_some());
}

#[test]
fn a_resolution_is_named_by_its_sides_and_not_its_area() {
    let file = "Name,Price,Resolution\nAqua,5,1920x1080\nBrio,6,1920x1920\nCosy,7,2560x1440\n";
    let catalog = inferred(file).catalog;
    let named = attribute(&catalog, "Resolution").value_aliases.keys();
    assert!(named.eq(["1920x1080", "2560x1440"]));
}

#[test]
fn an_age_is_a_limit_only_where_the_table_says_so() {
    use surepick::catalog::Prefer::{Less, Near};
    for (header, plus, prefer) in [("Age", "+", Less), ("Min age", "", Less), ("Age", "", Near)] {
        let file =
            format!("Name,Price,{header}\nAqua,9,8{plus}\nBrio,7,10{plus}\nCosy,8,14{plus}\n");
        assert_eq!(attribute(&inferred(file).catalog, header).prefer, prefer, "{header}");
    }
}

#[test]
fn real_headers_find_their_topics() {
    let cases = [
        ("Kilometer", ["45000", "87000"], "mileage"),
        ("Mileage", ["18.5", "23"], "fuel-economy"),
        ("Memory", ["128", "256"], "storage"),
        ("no_of_ratings", ["12", "900"], "rating-count"),
        ("Product Ratings", ["4.5", "3.9"], "rating"),
        ("loves_count", ["12", "900"], "popularity"),
        ("numvoters", ["12", "900"], "rating-count"),
        ("Launch Date", ["2020", "2023"], "year"),
        ("car_fuel_type", ["Steam", "Coal"], "fuel"),
        ("Exterior Colour", ["Mauve", "Ochre"], "colour"),
        ("Status", ["New", "Refurbished"], "condition"),
        ("Seat height", ["45", "50"], "other"),
        ("GPU brand", ["Aster", "Corvid"], "graphics"),
    ];
    for (header, cells, topic) in cases {
        assert_eq!(asked(header, cells).topic.as_deref(), Some(topic), "{header}");
    }
}

#[test]
fn a_column_that_is_neither_understood_nor_a_choice_is_only_typed() {
    let file = rows("Name,Price,Finish,stnd,Peak,Seller rank,Sponsored,Glaze", 60, |n| {
        let cells = [
            ["matt", "gloss"],
            ["aa1", "bb2"],
            ["1.5", "2.5"],
            ["1", "2"],
            ["yes", "no"],
            ["salt", "raku"],
        ];
        let cells: Vec<_> = (0..).zip(cells).map(|(salt, cells)| pick(&cells, n, salt)).collect();
        format!("Pot {n},{n}.5,{}", cells.join(","))
    });
    let model = inference(&file).model;
    let (asked, typed): (Vec<_>, Vec<_>) = model.attributes.iter().partition(|a| a.asked);
    let columns =
        |all: Vec<&AttributeModel>| all.iter().map(|a| a.column.clone()).sorted().join(" ");
    assert_eq!([asked, typed].map(columns), ["Finish Glaze Price", "Peak stnd"]);
    assert!(model.merit.is_none());
}

#[test]
fn a_column_that_few_products_have_is_asked_only_if_they_are_of_a_kind() {
    let file = rows("Name,Price,Category,Scent,Shape", 200, |n| {
        let kind = ["Wax", "Wicks", "Oils", "Moulds"][n % 4];
        let scent = if kind == "Oils" && n % 20 != 2 { pick(&["Fig", "Oud"], n, 0) } else { "" };
        let shape = if n % 5 == 0 { pick(&["Cube", "Cone"], n, 1) } else { "" };
        format!("No{n},{n}.5,{kind},{scent},{shape}")
    });
    let catalog = inferred(file).catalog;
    assert_eq!(["Scent", "Shape"].map(|column| attribute(&catalog, column).asked), [true, false]);
}

#[test]
fn a_shops_own_name_in_several_spellings_is_no_choice_of_brands() {
    let file = "Name,Price,Brand\nAqua,5,Fox\nBrio,6,FOX Ltd.\nCosy,7,Fox Studio\n";
    assert!(!attribute(&inferred(file).catalog, "Brand").asked);
}

#[test]
fn what_no_product_has_is_not_asked() {
    let file = "Name,Price,Organic\nAqua,5,no\nBrio,6,\nCosy,7,no\n";
    assert!(!attribute(&inferred(file).catalog, "Organic").asked);
}

#[test]
fn names_without_an_order_are_no_price_bands() {
    assert!(!asked("Price name", ["Limited deal", "Primary"]).asked);
}

#[test]
fn a_resolution_with_a_comma_is_no_number() {
    let catalog = inferred("Name;Price;Resolution\nAqua;5;1920,1080\nBrio;6;1366, 768\n").catalog;
    assert_eq!(values(&catalog, "Resolution"), ["1920x1080", "1366x768"]);
}

#[test]
fn neither_tags_for_search_engines_nor_a_numbered_series_is_asked() {
    let tags = |n: usize| (0..12).map(|at| format!("idea {}", (n + at) % 20)).collect::<Vec<_>>();
    let file = rows("Name;Price;Tags;Size 1;Size 2", 40, |n| {
        let sizes = ["Single;Double", "Double;King", "Single;King"][n % 3];
        format!("Oslo {n};{n}.5;{};{sizes}", tags(n).join(", "))
    });
    let catalog = inferred(file).catalog;
    let asked = catalog.model().attributes.iter().filter(|own| own.asked);
    assert!(asked.map(|own| &*own.column).eq(["Price"]));
}

#[test]
fn an_age_group_is_asked_only_if_some_products_are_not_for_everyone() {
    for (groups, is_asked) in [(["adults", "all-ages"], false), (["adults", "kids"], true)] {
        let file =
            rows("Name,Price,Age group", 30, |n| format!("Aster {n},{},{}", 9 + n, groups[n % 2]));
        assert_eq!(asked_columns(&inferred(file).catalog).contains(&"Age group"), is_asked);
    }
}
