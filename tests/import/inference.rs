//! Models for tables of several trades and languages.

use itertools::Itertools;
use surepick::catalog::{Kind, Prefer, Scale};
use surepick::import::Reason;

use crate::support::*;

fn laptops() -> String {
    let header = "SKU,Maker,Model,Category,RAM,Disk,Screen size,Weight (kg),Weight (lb),Touch,\
                  Ports,Shop,Added,Description,Cost price,Price (EUR)";
    rows(header, 120, |n| {
        let maker = pick(&["Aster", "Corvid", "Nimbus"], n, 1);
        let category = pick(&["Gaming", "Office"], n, 2);
        let ram = pick(&["8GB", "16 GB"], n, 3);
        let disk = pick(&["512GB SSD", "1TB HDD", "2TB HDD"], n, 4);
        let screen = pick(&[13.3, 15.6], n, 5);
        let kilos = pick(&[1.0, 1.5, 2.0, 2.5], n, 6);
        let touch = pick(&["true", "false"], n, 7);
        let ports = pick(&["USB|HDMI", "USB", "HDMI|LAN"], n, 8);
        format!(
            "A-{n:03},{maker},Go {n},{category},{ram},{disk},{screen},{kilos},{:.1},{touch},{ports},\
             Leeds,2024-01-{:02},Number {n} is a fine machine,{},{}",
            kilos * 2.2,
            n % 28 + 1,
            100 + n,
            200 + n * n,
        )
    })
}

#[test]
fn the_price_becomes_the_budget_and_the_tie_break() {
    let model = inference(&laptops()).model;
    let price = &model.attributes[0];
    assert_eq!((price.column.as_str(), price.must), ("Price (EUR)", true));
    assert_eq!((price.prefer, price.scale), (Prefer::Less, Scale::Rank));
    assert_eq!((price.topic.as_deref(), price.unit.as_deref()), (Some("price"), Some("€")));
    assert_eq!((&price.label, &price.question), (&None, &None));
    assert_eq!(model.price.unwrap(), "Price (EUR)");
    assert_eq!(model.tie_break.unwrap().column, "Price (EUR)");
}

#[test]
fn columns_get_a_kind_a_direction_and_a_unit() {
    let catalog = inferred(laptops()).catalog;
    let expected = [
        ("RAM", Kind::Number, Prefer::More, Some("GB")),
        ("Disk", Kind::Number, Prefer::More, Some("GB")),
        ("Screen size", Kind::Number, Prefer::Near, Some("″")),
        ("Weight (kg)", Kind::Number, Prefer::Less, Some("kg")),
        ("Ports", Kind::Tags, Prefer::Near, None),
        ("Category", Kind::Category, Prefer::Near, None),
    ];
    for (column, kind, prefer, unit) in expected {
        let found = attribute(&catalog, column);
        assert_eq!((found.kind, found.prefer, found.unit.as_deref()), (kind, prefer, unit));
        assert!(!found.must, "{column}");
    }
    assert_eq!(values(&catalog, "Touch").into_iter().sorted().dedup().collect_vec(), ["No", "Yes"]);
    assert_eq!(catalog.model().title.names(), ["Maker", "Model"]);
    assert_eq!(catalog.model().id.as_deref(), Some("SKU"));
}

#[test]
fn what_is_skipped_has_a_reason_and_can_be_switched_on() {
    let mut inference = inference(&laptops());
    let reasons = inference.skipped.iter().map(|s| (s.column.as_str(), s.reason.clone()));
    assert_eq!(
        reasons.collect_vec(),
        [
            ("Weight (lb)", Reason::Repeats("Weight (kg)".into())),
            ("Shop", Reason::Constant),
            ("Added", Reason::Dates),
            ("Cost price", Reason::AnotherPrice),
        ]
    );
    inference.model.attributes.extend(inference.skipped.into_iter().filter_map(|s| s.attribute));
    surepick::import::build(&table(laptops()).unwrap(), inference.model, &[]).unwrap();
}

#[test]
fn a_mixed_shop_is_asked_the_type_first() {
    let header = "Réf;Désignation;Catégorie;Taille;Prix HT;Prix TTC;Disponibilité;Photo";
    let catalog = inferred(rows(header, 40, |n| {
        let (kind, size) = (["Robes", "Pulls"][n / 4 % 2], ["XL", "S", "L", "M"][n % 4]);
        let stock = if n == 0 { "Épuisé" } else { "En stock" };
        format!(
            "R{n};Modèle {};{kind};{size};{n},50;{},90 €;{stock};https://a.example/{n}",
            n / 4,
            n + 9
        )
    }))
    .catalog;
    let [kind, price, size] = &catalog.model().attributes[..] else { panic!("{catalog:?}") };
    assert!(kind.column == "Catégorie" && kind.must && kind.weight > price.weight);
    assert_eq!(price.column, "Prix TTC");
    assert_eq!(size.values, ["S", "M", "L", "XL"]);
    assert_eq!(titles(&catalog)[0], "Modèle 0 (S)");
    assert_eq!(catalog.products().get(0).image, "https://a.example/1");
}

#[test]
fn german_prices_show_how_other_thousands_are_written() {
    let catalog = inferred(
        "Artikelname;Kilometerstand;Anhängerkupplung;Verkaufspreis\n\
         Polo;97.327 km;ja;8.990 €\nGolf;12.000 km;nein;21.490 €\n",
    )
    .catalog;
    assert_eq!(titles(&catalog), ["Polo", "Golf"]);
    assert_eq!(values(&catalog, "Verkaufspreis"), ["8990", "21490"]);
    assert_eq!(values(&catalog, "Kilometerstand"), ["97327", "12000"]);
    assert_eq!(values(&catalog, "Anhängerkupplung"), ["Yes", "No"]);
    assert_eq!(attribute(&catalog, "Kilometerstand").topic.as_deref(), Some("mileage"));
}

#[test]
fn spans_months_and_names_with_digits() {
    let catalog = inferred(
        "Trip,Min people,Max people,Ages,Month,Network,Chip\n\
         Alps,1,4,6-10,May,4G,RTX 3050\nBay,2,8,12,March,5G,RTX 4060\nCity,2,2,3-5,May,4G,RTX 4060\n",
    )
    .catalog;
    assert_eq!(values(&catalog, "People"), ["1..4", "2..8", "2..2"]);
    assert_eq!(values(&catalog, "Ages"), ["6..10", "12..12", "3..5"]);
    let kinds = ["Month", "Network", "Chip"].map(|column| attribute(&catalog, column).kind);
    assert_eq!(kinds, [Kind::Cycle, Kind::Category, Kind::Category]);
}

#[test]
fn products_without_a_name_are_named_by_their_attributes() {
    let file = rows("carat,cut,price", 60, |n| {
        format!("0.{}5,{},{}", n % 9, ["Ideal", "Fair"][n % 2], 300 + n)
    });
    assert_eq!(titles(&inferred(file).catalog)[0], "0.05 ct Ideal");
}

#[test]
fn only_the_most_useful_columns_are_asked() {
    let header = format!("Name,{},Brand,Price", (0..20).map(|c| format!("Trait {c}")).join(","));
    let inference = inference(&rows(&header, 80, |n| {
        let traits = (0..21).map(|salt| pick(&["oak", "ash", "elm"], n, salt)).join(",");
        format!("Item {n},{traits},{}", 10 + n)
    }));
    let asked = inference.model.attributes.iter().filter(|a| a.asked);
    let columns = asked.map(|a| a.column.as_str()).collect_vec();
    assert_eq!((columns.len(), &columns[..2]), (2, &["Price", "Brand"][..]));
    assert_eq!((inference.model.attributes.len(), inference.skipped.len()), (22, 0));
}

#[test]
fn what_others_think_makes_merit_and_is_not_asked() {
    let file = "Name,Price,Rating,Reviews,Year\n\
        Few,90,5.0,2,2020\nMany,95,4.7,3000,2020\nPoor,20,2.1,900,2012\nFair,50,4.0,700,2016\n";
    let catalog = inferred(file).catalog;
    let asked = catalog.attributes().iter().filter(|a| a.model().asked).map(|a| a.name());
    assert_eq!(asked.collect_vec(), ["Price"]);
    let mut query = surepick::engine::Query::new(&catalog, 1);
    query.lean(0, surepick::catalog::Leaning::Best);
    let names = query.ranking().map(|(product, _)| catalog.products().get(product).name);
    assert_eq!(names.collect_vec(), ["Many", "Fair", "Few", "Poor"]);
}

#[test]
fn a_later_year_is_no_merit_where_the_old_ones_cost_more() {
    let file = |sign: isize| {
        rows("Name,Price,Year", 80, |n| {
            format!("Item {n},{},{}", 500 + sign * n as isize, 1940 + n)
        })
    };
    assert!(inference(&file(1)).model.merit.is_some());
    assert!(inference(&file(-1)).model.merit.is_none());
}

#[test]
fn resolutions_are_ordered_and_known_by_their_everyday_names() {
    let sizes = ["3840x2160", "1920x1080", "1366x768"];
    let file =
        rows("Name,Resolution,Price", 30, |n| format!("View {n},{},{}", sizes[n % 3], 90 + n));
    let catalog = inferred(file).catalog;
    let resolution = attribute(&catalog, "Resolution");
    assert_eq!(resolution.values, ["1366x768", "1920x1080", "3840x2160"]);
    assert!(resolution.value_aliases["3840x2160"].contains(&"4K".into()));
}

#[test]
fn a_missing_feature_does_not_sell_a_product_out() {
    let file = "Name,Price,Radio\nAqua,5,Not available\nBrio,6,FM\n";
    assert_eq!(titles(&inferred(file).catalog), ["Aqua", "Brio"]);
    assert_eq!(titles(&inferred(file.replace("Radio", "Status")).catalog), ["Brio"]);
}

#[test]
fn stock_is_told_by_the_column_that_rules_out_the_most() {
    let file = "Name,Price,In stock,Quantity\nAqua,5,yes,0\nBrio,6,yes,3\nCosy,7,yes,1\n";
    assert_eq!(titles(&inferred(file).catalog), ["Brio", "Cosy"]);
}

#[test]
fn the_shops_own_columns_are_not_asked_about() {
    let header = "Item #,Name,Price,,Custom label 0,Sales,Old price,Extras,Weight";
    let model = inference(&rows(header, 40, |n| {
        let label = pick(&["margin", "dead"], n, 1);
        let was = if n % 5 == 0 { "none".into() } else { format!("was {n} or so") };
        let weight = pick(&["2", ""], n, 2);
        format!(
            "{},Pot {n},{n}.50,{},{label},{},{was},[{{{}}}],{weight}",
            n + 100,
            n % 3,
            n % 7,
            n % 2
        )
    }))
    .model;
    assert_eq!(
        model.attributes.iter().filter(|a| a.asked).map(|a| &a.column).collect_vec(),
        ["Price"]
    );
    assert_eq!(model.id.as_deref(), Some("Item #"));
}

#[test]
fn the_picture_is_the_column_that_is_called_one() {
    let file = rows("name\tprice\tqr\timages", 2, |n| {
        format!(
            "Pot\t{n}.5\thttps://a.example/qr.png\t[\"https://a.example/{n}\",\"https://a.example/b\"]"
        )
    });
    assert_eq!(inferred(file).catalog.products().get(1).image, "https://a.example/1");
}

#[test]
fn unlimited_is_more_than_any_amount() {
    let file = "Plan,Price,Data\nA,5,5GB\nB,9,Unlimited\nC,3,500MB\nD,7,20GB\n";
    let catalog = inferred(file).catalog;
    let data = attribute(&catalog, "Data");
    assert_eq!(data.values, ["500MB", "5GB", "20GB", "Unlimited"]);
    assert_eq!(data.prefer, Prefer::More);
}

#[test]
fn measurements_do_not_name_a_product() {
    let file =
        rows("Misure,Descrizione,Prezzo", 30, |n| format!("{n}x60x75 cm,Tavolo Roma {n},{n}.5"));
    assert_eq!(titles(&inferred(file).catalog)[1], "Tavolo Roma 1");
}

#[test]
fn a_short_word_names_a_product() {
    let catalog = inferred("Bike,Kind,Price\nElm,Mountain,5\nOak,Touring,6\n").catalog;
    assert_eq!(titles(&catalog), ["Elm", "Oak"]);
}

#[test]
fn a_car_is_named_by_its_year_and_make_and_not_its_city() {
    let file = rows("City,make,model,year,odometer,price", 200, |n| {
        let (make, model) = [("Aster", "Go"), ("Corvid", "Up"), ("Corvid", "Van")][n % 3];
        format!("Town{n},{make},{model},{}.0,{},{}", 2000 + n % 20, 9000 + 77 * n, 500 + n)
    });
    assert_eq!(titles(&inferred(file).catalog)[0], "2000 Aster Go");
}

#[test]
fn a_game_goes_by_its_rank_and_0_is_no_rank() {
    let file = "name,minplayers,maxplayers,weight,age,rank\n\
                Unranked,2,4,1.5,8,0\nTop,1,5,3.9,14,1\nMid,2,6,2.2,10,70\nLow,3,4,1.1,6,900\n";
    let catalog = inferred(file).catalog;
    let topics =
        ["Players", "weight", "age"].map(|c| attribute(&catalog, c).topic.clone().unwrap());
    assert_eq!(topics, ["players", "complexity", "least-age"]);
    let mut query = surepick::engine::Query::new(&catalog, 1);
    query.lean(0, surepick::catalog::Leaning::Best);
    let names = query.ranking().map(|(product, _)| catalog.products().get(product).name);
    assert_eq!(names.collect_vec(), ["Top", "Mid", "Unranked", "Low"]);
}

#[test]
fn the_description_is_the_sellers_own_prose() {
    let file = rows("Name\tPrice\tTop review\tData\tStory\tDescription", 3, |n| {
        let prose =
            format!("Number {n} of a row of pots that are thrown by hand and fired twice over");
        format!("Pot {n}\t{n}.5\t{prose}\t{{\"a\": {n}}}\t{prose}\t{prose}")
    });
    assert_eq!(inference(&file).model.description.names(), ["Description", "Story"]);
}
