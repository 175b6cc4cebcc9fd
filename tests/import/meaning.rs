//! Which attribute is the price, and what each is about.

use surepick::catalog::Catalog;

use crate::support::*;

fn number(column: &str, keys: &str) -> String {
    format!("[[attribute]]\ncolumn = '{column}'\nkind = 'number'\n{keys}\n")
}

fn price(catalog: &Catalog) -> Option<&str> {
    catalog.price().map(|id| catalog.attributes()[id].name())
}

#[test]
fn cells_decide_between_the_topics_of_one_header() {
    let cases = [
        ("Battery", ["8 h", "12 h"], "battery-life"),
        ("Battry life", ["8", "12"], "battery-life"),
        ("Department", ["Men", "Women"], "gender"),
        ("Akku", ["4000", "5000"], "battery-capacity"),
        ("Capacity (mAh)", ["900", "500"], "battery-capacity"),
        ("Playtime", ["45", "90"], "play-time"),
        ("Playtime", ["30 h", "20 h"], "battery-life"),
        ("Stars", ["3", "5"], "stars"),
        ("Stars", ["3.9", "4.5"], "rating"),
        ("Area", ["40", "80"], "area"),
        ("Area", ["North", "Centre"], "location"),
        ("has_5g", ["true", "false"], "5g"),
        ("Storage type", ["SSD", "HDD"], "storage-type"),
        ("Battery type", ["AA", "Built in"], "other"),
        ("Body", ["Coupe", "Van"], "body-style"),
        ("Body", ["Alder", "Ash"], "other"),
        ("Total sales", ["0", "1"], "popularity"),
        ("CATEGORYTEXT", ["Soap", "Scent"], "type"),
        ("Body", ["3", "5"], "fullness"),
        ("Length", ["Midi", "Maxi"], "garment-length"),
        ("Feeling", ["Firm", "Soft"], "firmness"),
        ("Volume", ["3.4 oz", "1.7 oz"], "volume"),
        ("ext_clr", ["Mist", "Lava"], "colour"),
        ("Wt (kg)", ["2", "3"], "weight"),
    ];
    for (header, [first, second], topic) in cases {
        let file = format!("Name;Price;{header}\nAqua;5;{first}\nBrio;6;{second}\n");
        assert_eq!(attribute(&inferred(file).catalog, header).topic.as_deref(), Some(topic));
    }
}

#[test]
fn the_price_stays_the_price_under_another_label() {
    let file = "Name;Preis\nAqua;5\nBrio;6\n";
    let mut model = inference(file).model;
    model.attributes[0].label = Some("Obolus".into());
    let catalog = surepick::import::build(&table(file).unwrap(), model, &[]).unwrap().catalog;
    assert_eq!(price(&catalog), Some("Preis"));
}

#[test]
fn a_model_file_names_its_price_or_has_it_found() {
    let file = "Name,Shipping,Price,Points\nAqua,3,50,9\nBrio,4,60,7\n";
    let attributes =
        number("Shipping", "unit = '€'") + &number("Price", "") + &number("Points", "");
    assert_eq!(price(&modelled(&attributes, file).catalog), Some("Price"));
    let named = modelled(&format!("price = 'points'\n{attributes}"), file).catalog;
    assert_eq!(price(&named), Some("Points"));
    assert_eq!(price(&modelled(&number("Price", "topic = 'other'"), file).catalog), None);
}

#[test]
fn finding_a_topic_changes_nothing_that_the_owner_chose() {
    let file = "Name,RAM,Gewicht\nAqua,8,1\nBrio,16,2\n";
    let model = number("RAM", "") + &number("Gewicht", "topic = 'weight'\nprefer = 'less'");
    let catalog = modelled(&model, file).catalog;
    let said = |at: usize| {
        let attribute = &catalog.attributes()[at];
        let topic = attribute.topic().unwrap().id.clone();
        [topic, attribute.label().in_english(), attribute.question().in_english()]
    };
    assert_eq!(said(0), ["memory", "RAM", "What RAM would suit you?"]);
    assert_eq!(said(1), ["weight", "weight", "What is the most it should weigh?"]);
    assert_eq!(attribute(&catalog, "RAM").weight, 1);
}

#[test]
fn a_mistake_about_meaning_is_named() {
    let cases = [
        (number("A", "topic = 'memroy'"), "`topic` is neither"),
        (format!("price = 'C'\n{}", number("A", "")), "`price` names the column \"C\""),
        (number("A", "topic = 'price'") + &number("B", "topic = 'price'"), "the price already"),
        (format!("price = 'A'\n{}", number("A", "").replace("number", "tags")), "needs the kind"),
    ];
    for (model, expected) in cases {
        let error = try_modelled(&model, "A,B\n1,2\n").unwrap_err().to_string();
        assert!(error.contains(expected), "{error}");
    }
}

#[test]
fn the_votes_for_each_mark_are_no_rating() {
    let file = rows("Name,Price,Rating,Rating 1,Rating 2,Rating 5", 40, |n| {
        let votes = [1, 2, 3].map(|salt| pick(&[1, 3, 9, 40], n, salt).to_string());
        format!("Item {n},{},{},{}", 10 + n, pick(&[3.5, 4.1, 4.6], n, 0), votes.join(","))
    });
    let merit = inference(&file).model.merit.expect("a rating is merit");
    assert!(merit.signals.iter().map(|signal| &signal.column).eq(["Rating"]));
}

#[test]
fn a_size_with_a_slash_is_one_value() {
    let sizes = ["205/55 R16", "205/60 R16", "195/55 R16", "195/60 R15"];
    let file = rows("Name,Price", 40, |n| format!("Grip {n} {},{}", sizes[n % 4], 50 + n));
    assert_eq!(values(&inferred(file).catalog, "Tyre size")[..4], sizes);
}

#[test]
fn the_cells_of_a_type_may_show_another_topic_and_those_of_a_part_show_none() {
    let file = rows("Name,Type,Handbrake,Fuel,Mileage,Tension", 40, |n| {
        let [gearbox, brake] = [0, 1].map(|salt| pick(&["Manual", "Automatic"], n, salt));
        let fuel = pick(&["Petrol", "Diesel"], n, 2);
        format!("Car {n},{gearbox},{brake},{fuel},{} km/litre,{} pounds", 10 + n % 7, 50 + n % 3)
    });
    let catalog = inferred(file).catalog;
    let topic = |name| attribute(&catalog, name).topic().map(|topic| &*topic.id);
    let expected = [Some("transmission"), None, Some("fuel-economy")];
    assert_eq!(["Type", "Handbrake", "Mileage"].map(topic), expected);
    assert_eq!(attribute(&catalog, "Tension").unit.as_deref(), Some("lb"));
}

#[test]
fn a_count_of_parts_is_not_their_measure() {
    let file = rows("Name,Price,No of rear camera,Rear camera MP", 30, |n| {
        format!("Aster {n},{},{},{}", 200 + n, pick(&[1, 2, 3], n, 1), pick(&[12, 48, 64], n, 2))
    });
    assert!(!attribute(&inferred(file).catalog, "No of rear camera").is_about("camera"));
}

#[test]
fn the_cells_say_what_a_form_factor_is_about() {
    let file = rows("Name,Price,Form factor,Image status", 30, |n| {
        let (form, status) = (pick(&["In Ear", "On Ear"], n, 1), pick(&["Done", "Open"], n, 2));
        format!("Aster {n},{},{form},{status}", 20 + n)
    });
    let catalog = inferred(file).catalog;
    assert!(attribute(&catalog, "Form factor").is_about("wearing"));
    assert_eq!(asked_columns(&catalog), ["Form factor", "Price"]);
}
