//! Values that a model renames, merges, hides or leaves out.

use surepick::import::Imported;

use crate::support::*;

fn read(keys: &str, cells: &[&str]) -> Imported {
    let file = rows("Name,Sort", cells.len(), |n| format!("P{n},\"{}\"", cells[n]));
    modelled(&format!("title = 'Name'\n[[attribute]]\ncolumn = 'Sort'\n{keys}"), &file)
}

#[test]
fn names_and_tags_are_renamed_merged_and_hidden() {
    let rename = "rename = { navy = 'Blue', Misc = '' }";
    let names = read(&format!("kind = 'category'\n{rename}"), &["Navy", "Blue", "Misc", "Red"]);
    assert_eq!(values(&names.catalog, "Sort"), ["Blue", "Blue", "", "Red"]);
    let tags = read(&format!("kind = 'tags'\n{rename}"), &["Navy, Blue", "Misc", "Red, Misc"]);
    assert_eq!(values(&tags.catalog, "Sort"), ["Blue", "", "Red"]);
}

#[test]
fn steps_keep_their_order_under_new_names() {
    let keys = "kind = 'ordered'\nvalues = ['S', 'M', 'L', 'XL']\n\
        rename = { S = 'Petite', XL = 'L', M = '' }";
    let catalog = read(keys, &["XL", "s", "M", "L"]).catalog;
    assert_eq!(values(&catalog, "Sort"), ["L", "Petite", "", "L"]);
    assert_eq!(catalog.attributes()[0].names(), ["Petite", "L"]);
}

#[test]
fn a_new_name_holds_for_every_spelling_whichever_is_commonest() {
    let keys = "kind = 'category'\nmerge_spellings = true\nrename = { Mouse = 'Mice' }";
    let catalog = read(keys, &["Mouse.", "Mouse.", "Mouse", "Pad"]).catalog;
    assert_eq!(values(&catalog, "Sort"), ["Mice", "Mice", "Mice", "Pad"]);
}

#[test]
fn one_step_of_a_path_is_renamed_and_a_branch_is_left_out_whole() {
    let keys = "kind = 'category'\nseparator = '>'\nleave_out = ['Extras']\n\
        rename = { All = '', 'Men > Shoes' = 'Boots', Other = 'Extras' }";
    let cells = ["All > Men > Shoes", "All > Women > Shoes", "All > Other > Wrap", "Extras"];
    let imported = read(keys, &cells);
    assert_eq!(imported.catalog.attributes()[0].names(), ["Men", "Boots", "Women", "Shoes"]);
    assert_reports(&imported, "Left out 2 rows: a value that the owner leaves out (rows 4, 5)");
}

#[test]
fn one_tag_is_enough_to_leave_a_product_out() {
    let catalog = read("kind = 'tags'\nleave_out = ['b2b']", &["New, B2B", "New", ""]).catalog;
    assert_eq!(titles(&catalog), ["P1", "P2"]);
}

#[test]
fn numbers_have_no_names_to_change() {
    let model = "[[attribute]]\ncolumn = 'Size'\nkind = 'number'\nrename = { 1 = '2' }";
    let refusal = try_modelled(model, "Name,Size\nA,1\nB,2\n").unwrap_err().to_string();
    assert!(refusal.contains("`rename` needs the kind"), "{refusal}");
}

#[test]
fn a_hidden_value_cannot_be_excluded_since_no_product_shows_it() {
    let model = r#"title = "Name"
        attribute = [{ column = "Tags", kind = "tags", rename = { Nuts = "" } }]"#;
    let catalog =
        surepick::import::from_text(model, "Name,Tags\nBar,\"Nuts, Oats\"\nBun,Oats").unwrap();
    let without = |name: &str| surepick::catalog::Wish::NoneOf(vec![name.into()]);
    let tags = &catalog.attributes()[0];
    assert!(tags.demand(&without("Oats"), false).is_some());
    assert!(tags.demand(&without("Nuts"), false).is_none());
}

#[test]
fn a_short_name_that_recurs_beside_a_title_is_the_brand() {
    let row = |n: usize| {
        format!(
            "{},Men Solid Casual Cotton Shirt {n},{}",
            ["Zorvo", "Quill", "Brax"][n % 3],
            10 + n
        )
    };
    assert!(
        attribute(&inferred(rows("name,title,price", 30, row)).catalog, "name").is_about("brand")
    );
}

#[test]
fn a_text_too_long_for_a_title_gives_way_to_a_short_one() {
    let details = "It is made to last. ".repeat(20);
    let row = |n: usize| format!("Aster Cream {},{details}{n},{}", n % 28, 10 + n);
    assert_eq!(
        titles(&inferred(rows("Product,Details,Price", 30, row)).catalog)[3],
        "Aster Cream 3"
    );
}
