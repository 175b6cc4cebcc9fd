//! The built-in catalogs.

use surepick::import::{open, samples};

#[test]
fn every_sample_loads_without_a_remark() {
    for name in samples::NAMES {
        let lines = open(name).unwrap().report.lines();
        assert_eq!(lines.len(), 1, "{name}: {lines:?}");
    }
    assert!(samples::load("yachts").is_none());
}

#[test]
fn a_joined_title_shows_a_number_with_its_unit() {
    let diamonds = open("diamonds").unwrap().catalog;
    assert_eq!(diamonds.products().get(0).name, "0.23 ct Ideal E SI2");
}
