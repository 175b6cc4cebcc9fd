//! The `inspect` command, on files that it finds by path.

use std::fs;
use std::path::Path;

use serde_json::json;
use surepick::cli::inspect::{Format, run};
use surepick::import::open;

use crate::support::*;

const KETTLES: &str = "Name,Price,Cordless,Colour\u{1b}[31m,Shop\n\
                       Aqua\u{1b}[2J,£25,1,Red\u{7},Leeds\nBrio,£39.99,0,Blue,Leeds\nCosy,ask,1,,Leeds\n";

fn inspect(catalog: &Path, format: Format) -> String {
    let mut out = Vec::new();
    run(&catalog.to_string_lossy(), format, &mut out).expect("the catalog should load");
    String::from_utf8_lossy(&out).into_owned()
}

#[test]
fn each_format_describes_a_bare_table() {
    let (here, elsewhere) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let (table, model) = (here.path().join("kettles.csv"), elsewhere.path().join("copy.toml"));
    fs::write(&table, KETTLES).unwrap();

    let summary = inspect(&table, Format::Table);
    assert!(summary.contains("the same for nearly every product: Shop"), "{summary}");
    assert!(summary.chars().all(|c| c == '\n' || !c.is_control()));

    let json = inspect(&table, Format::Json);
    let parsed: serde_json::Value = serde_json::from_str(&json).unwrap();
    assert_eq!(parsed["products"], 3);
    let keys = ["column", "kind", "prefer", "must", "missing", "min", "max"];
    let price = keys.map(|key| &parsed["attributes"][0][key]);
    assert_eq!(json!(price), json!(["Price", "number", "less", true, 1, 25, 39.99]));

    fs::write(&model, inspect(&table, Format::Model)).unwrap();
    let reread: serde_json::Value = serde_json::from_str(&inspect(&model, Format::Json)).unwrap();
    assert_eq!(reread["attributes"], parsed["attributes"]);
    let catalog = open(model.to_str().unwrap()).unwrap().catalog;
    assert_eq!(values(&catalog, "Cordless"), ["Yes", "No", "Yes"]);
}

#[test]
fn the_model_of_a_built_in_catalog_can_be_saved_and_used() {
    let folder = tempfile::tempdir().unwrap();
    let (sample, copy) = (Path::new("board-games"), folder.path().join("games.toml"));
    fs::write(&copy, inspect(sample, Format::Model)).unwrap();
    assert_eq!(inspect(&copy, Format::Json), inspect(sample, Format::Json));
}

#[test]
fn a_missing_catalog_is_named() {
    assert!(open("yachts").unwrap_err().to_string().contains("built-in catalog (laptops, "));
    assert!(open("yachts.csv").unwrap_err().to_string().starts_with("cannot read yachts.csv"));
}
