//! What cells are read as, under an explicit model.

use surepick::import::Imported;

use crate::support::*;

/// Imports one column, whose attribute has these `keys`.
fn column(keys: &str, cells: &[&str]) -> Imported {
    let model = format!("title = 'Name'\n[[attribute]]\ncolumn = 'X'\n{keys}");
    modelled(&model, &rows("Name\tX", cells.len(), |n| format!("Item\t{}", cells[n])))
}

#[track_caller]
fn assert_read(keys: &str, cases: &[(&str, &str)]) {
    let (cells, expected): (Vec<_>, Vec<_>) = cases.iter().copied().unzip();
    assert_eq!(values(&column(keys, &cells).catalog, "X"), expected);
}

#[test]
fn prices_as_people_write_them() {
    assert_read(
        "kind = 'number'\nunit = '$'",
        &[
            ("1008.9999999999999", "1009"),
            ("$1,299.50", "1299.5"),
            ("1 299,50 USD", "1299.5"),
            ("$12 USD", "12"),
            ("$9/month", "9"),
            ("$12 for 3 months", ""),
            ("from $5", "5"),
            ("15,-", "15"),
            ("1.2E+3", "1200"),
            ("37e3", "37000"),
            ("12E3", ""),
            ("１２", "12"),
            ("N/A", ""),
            ("€5", ""),
        ],
    );
}

#[test]
fn cells_are_converted_to_the_unit_of_the_model() {
    let cases = [("1TB", "1000"), ("512", "512"), ("256GB SSD + 1TB HDD", "1256"), ("2 kg", "")];
    assert_read("kind = 'number'\nunit = 'GB'", &cases);
    assert_read("kind = 'number'", &[("1.5 kg", "1.5"), ("800 g", "0.8"), ("2 kg", "2")]);
    assert_read("kind = 'number'", &[("3 seats", "3"), ("2 seats", "2"), ("1 seat", "1")]);
}

#[test]
fn a_column_shows_which_decimal_mark_it_uses() {
    for (evidence, expected) in [("2,5", "1234"), ("2.5", "1.234")] {
        let imported = column("kind = 'number'", &["1.234", evidence]);
        assert_eq!(values(&imported.catalog, "X")[0], expected);
        assert_eq!(imported.report.lines().len(), 1);
    }
}

#[test]
fn a_guessed_decimal_mark_is_reported() {
    let cases = [
        ("", ["1.234", "2"], "1.234"),
        ("", ["1,234", "2"], "1234"),
        ("", ["1.234", "950"], "1234"),
        ("unit = '€'", ["1.234", "2"], "1234"),
        ("", ["€ 1.234,-", "€ 950,-"], "1234"),
    ];
    for (unit, cells, expected) in cases {
        let imported = column(&format!("kind = 'number'\n{unit}"), &cells);
        assert_eq!(values(&imported.catalog, "X")[0], expected);
        assert_reports(
            &imported,
            &format!("row 2: \"{}\" is ambiguous and was read as {expected}.", cells[0]),
        );
    }
}

#[test]
fn a_bad_cell_costs_only_itself() {
    let imported = column("kind = 'number'", &["5", "ask\u{1b}[2J", "7", "#DIV/0!"]);
    assert_eq!(values(&imported.catalog, "X"), ["5", "", "7", ""]);
    assert_reports(&imported, "\"X\", rows 3, 5: \"ask[2J\" is not a number");
}

#[test]
fn spans() {
    let cases = [("2-6", "2..6"), ("3", "3..3"), ("1 to 2 h", "60..120"), ("-5 – -1", "-5..-1")];
    assert_read("kind = 'span'\nunit = 'min'", &cases);
    let model = "[[attribute]]\ncolumn = 'Players'\nkind = 'span'\nfrom = 'Min'\nto = 'Max'";
    let catalog = modelled(model, "Name,Min,Max\nA,2,6\nB,3,\nC,,\n").catalog;
    assert_eq!(values(&catalog, "Players"), ["2..6", "3..3", ""]);
}

#[test]
fn names() {
    let steps = [("very_good", "Very Good"), ("FAIR", "Fair"), ("Superb", "")];
    assert_read("kind = 'ordered'\nvalues = ['Fair', 'Very Good']", &steps);
    assert_read("kind = 'tags'\nseparator = ';'", &[("a; b;", "a|b"), ("-", "")]);
    assert_read("kind = 'category'", &[("true", "true"), ("None", "None"), ("NA", "")]);
    assert_read("kind = 'category'", &[("NA", "NA"), ("EU", "EU")]);
    assert_read(
        "kind = 'category'\nyes_no = true",
        &[("TRUE", "Yes"), ("nein", "No"), ("1", "Yes")],
    );
}

#[test]
fn prices_with_words_around_them() {
    let euros = [
        ("€229,99 Incl. btw", "229.99"),
        ("12,50 € inkl. 19% MwSt.", "12.5"),
        ("11€50", "11.5"),
        ("Vanaf € 20,-", "20"),
        ("1,2 Mio. €", "1200000"),
        ("€10 - €15", "10"),
        ("Gratis", "0"),
        ("€5 off", ""),
        ("€5/€7", "5"),
        ("€749,99 –", "749.99"),
        ("€1400 (body only)", "1400"),
        ("€599 body only, €699 with lens", "599"),
        ("€800/£700/$900", "800"),
        ("€ 574€ 1149(50% OFF)", "574"),
    ];
    assert_read("kind = 'number'\nunit = '€'", &euros);
    let dollars = [("99¢", "0.99"), ("50¢", "0.5"), ("$1.295M", "1295000"), ("$4 each", "4")];
    assert_read("kind = 'number'", &dollars);
    assert_read("kind = 'number'", &[("Rs. 1.29 Lakh", "129000"), ("Rs. 85,500", "85500")]);
}

#[test]
fn amounts_in_two_units_fractions_and_scores() {
    assert_read("kind = 'number'", &[("2 lb 8 oz", "2.5"), ("3 lb", "3"), ("2 kg 3 oz", "")]);
    let inches = [("5' 6\"", "66"), ("3/8\"", "0.375"), ("2-1/4 in", "2.25"), ("13/14\"", "")];
    assert_read("kind = 'number'\nunit = 'in'", &inches);
    assert_read("kind = 'number'", &[("4.5/5", "4.5"), ("3 out of 5 stars", "3"), ("8/10", "")]);
    assert_read("kind = 'number'", &[("2 years", "24"), ("1 Jahr", "12"), ("6 months", "6")]);
    assert_read("kind = 'number'\nunit = 'GB'", &[("512 Go", "512"), ("1 To SSD", "1000")]);
}

#[test]
fn a_rate_keeps_its_whole_unit() {
    let file = "Name,Top speed,Thirst\nAqua,160 km/h,5.5 l/100km\nBrio,210 km/h,7 l/100 km\n";
    let catalog = inferred(file).catalog;
    assert_eq!(attribute(&catalog, "Top speed").unit.as_deref(), Some("km/h"));
    assert_eq!(values(&catalog, "Thirst"), ["5.5", "7"]);
}

#[test]
fn three_digits_in_a_price_are_thousands_whatever_other_columns_do() {
    let imported = inferred("Name;Price;Rating\nAqua;31,150;4,5\nBrio;8,990;3,9\n");
    assert_eq!(values(&imported.catalog, "Price"), ["31150", "8990"]);
    assert_reports(&imported, "\"31,150\" is ambiguous and was read as 31150");
}

#[test]
fn a_blank_among_ticks_is_a_no() {
    let keys = "kind = 'category'\nyes_no = true";
    assert_read(keys, &[("x", "Yes"), ("", "No")]);
    assert_read(keys, &[("yes", "Yes"), ("no", "No"), ("", "")]);
}

#[test]
fn lists_as_programs_print_them() {
    let cases = [("['oak', 'ash']", "oak|ash"), ("[\"elm\"]", "elm"), ("[]", "")];
    assert_read("kind = 'tags'", &cases);
}

#[test]
fn a_known_unit_never_passes_for_one_that_it_cannot_become() {
    assert_read("kind = 'number'\nunit = 'months'", &[("24", "24"), ("30 days", "")]);
    assert_read("kind = 'number'\nunit = 'hp'", &[("150", "150"), ("110 kW", "")]);
}

#[test]
fn an_open_span_reaches_as_far_as_its_column() {
    assert_read("kind = 'span'", &[("1-12", "1..12"), ("8+", "8..12"), ("up to 4", "1..4")]);
}

#[test]
fn a_cell_loses_the_label_and_the_brackets_that_a_page_put_around_it() {
    let file = "Name;Price;Finish;Number of ratings;Rating
Aqua;5;Finish: matt.;(1,204);Rated 5 out of 5
Brio;6;finish-gloss;(37);Rated 4.5 out of 5
Cosy;7;Finish: matt.;(2,98,130);Rated 3 out of 5\n";
    let catalog = inferred(file).catalog;
    assert_eq!(values(&catalog, "Finish"), ["matt", "gloss", "matt"]);
    assert_eq!(values(&catalog, "Number of ratings"), ["1204", "37", "298130"]);
    assert_eq!(values(&catalog, "Rating"), ["5", "4.5", "3"]);
}

#[test]
fn thousands_beside_hundreds_are_not_in_doubt() {
    let imported = inferred("Name;Price\nA;$2,499\nB;$599\nC;$850\nD;$299\n");
    assert_eq!(values(&imported.catalog, "Price")[0], "2499");
    assert!(imported.report.lines().iter().all(|line| !line.contains("ambiguous")));
}

#[test]
fn remarks_and_the_ends_of_lists_are_no_values() {
    let answers = [("Yes (optical)", "Yes"), ("No", "No"), ("Yes, 5-axis", "Yes")];
    assert_read("kind = 'category'\nyes_no = true", &answers);
    let lists = [("PLA, and TPU etc.", "PLA|TPU"), ("TPU, etc", "TPU")];
    assert_read("kind = 'tags'\nmerge_spellings = true", &lists);
}

#[test]
fn what_stands_around_every_cell_is_dropped() {
    let file = "Name;Price;Make;Author;Miles\nAster;5;Make: Honda;[ Ann Lee];Miles: 2,500\nBirch;6;Make: BMW;[ Bo Ek];Miles: 900\n";
    let catalog = inferred(file).catalog;
    assert_eq!(values(&catalog, "Make"), ["Honda", "BMW"]);
    assert_eq!(values(&catalog, "Author"), ["Ann Lee", "Bo Ek"]);
    assert_eq!(values(&catalog, "Miles"), ["2500", "900"]);
}

#[test]
fn none_is_unknown_only_of_what_every_product_has() {
    let file =
        "Name,Price,Fuel,Backlight\nAster,5,Petrol,Red\nBirch,6,NONE,None\nCedar,7,Diesel,Blue\n";
    let catalog = inferred(file).catalog;
    assert_eq!(values(&catalog, "Fuel"), ["Petrol", "", "Diesel"]);
    assert_eq!(values(&catalog, "Backlight"), ["Red", "None", "Blue"]);
}

#[test]
fn a_programs_keys_are_shown_as_words() {
    let file = "Name,Price,Finish\nAster,5,matt_black\nBirch,6,brushed-steel\nCedar,7,gloss-2\nDill,8,gloss\nElm,9,v-groove\n";
    let finishes = values(&inferred(file).catalog, "Finish");
    assert_eq!(finishes, ["matt black", "brushed steel", "gloss", "gloss", "v-groove"]);
}
