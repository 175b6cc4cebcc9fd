//! The built-in catalogs.

use surepick::import::{open, samples};
use surepick::language::Text;

#[test]
fn every_sample_loads_without_a_remark() {
    for name in samples::NAMES {
        let lines = open(name).unwrap().report.lines();
        assert_eq!(lines.len(), 1, "{name}: {lines:?}");
    }
    assert!(samples::load("yachts").is_none());
}

/// `tests/languages` holds the other languages to the same messages.
#[test]
fn a_sample_is_worded_in_english_as_its_model_file_is() {
    let wording = |catalog: &str| {
        let catalog = open(catalog).unwrap().catalog;
        let model = catalog.model();
        let own = [Some(model.worded_name()), model.worded_noun(), model.worded_origin()];
        let asked = catalog.attributes().iter().flat_map(|a| [a.label(), a.question()]);
        own.into_iter()
            .flatten()
            .chain(asked)
            .map(|text: Text| text.in_english())
            .collect::<Vec<_>>()
    };
    for name in samples::NAMES {
        assert_eq!(
            wording(name),
            wording(&format!("{}/cases/{name}.toml", env!("CARGO_MANIFEST_DIR")))
        );
    }
}

#[test]
fn a_joined_title_shows_a_number_with_its_unit() {
    let diamonds = open("diamonds").unwrap().catalog;
    assert_eq!(diamonds.products().get(0).name, "0.23 ct Ideal E SI2");
}

#[test]
fn a_sample_has_the_products_and_values_that_its_files_give() {
    for name in samples::NAMES {
        let file = format!("{}/cases/{name}.toml", env!("CARGO_MANIFEST_DIR"));
        let [built_in, read] = [name, &file].map(|catalog| open(catalog).unwrap().catalog);
        assert_eq!(built_in.products().len(), read.products().len(), "{name}");
        for product in read.products().ids() {
            assert_eq!(built_in.products().get(product), read.products().get(product));
            for attribute in 0..read.attributes().len() {
                assert_eq!(built_in.value(product, attribute), read.value(product, attribute));
            }
        }
    }
}
