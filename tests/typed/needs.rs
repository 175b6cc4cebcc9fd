//! What needs stand for in a catalog, and replies to a doubt.

use itertools::Itertools;
use surepick::catalog::{Answer, NeedModel};

use super::shop;

fn parts(name: &str, id: &str) -> Option<String> {
    let (lexicon, catalog) = (&shop(name).lexicon, &shop(name).catalog);
    let need = lexicon.needs().iter().find(|need| need.id == id)?;
    let attribute = |name| &catalog.attributes()[catalog.attribute_id(name).unwrap()];
    let answers = need
        .answers
        .iter()
        .map(|a| format!("{} {}", a.attribute, attribute(&a.attribute).notation(&a.wish)));
    let vague = need
        .vague
        .iter()
        .map(|v| format!("{} {:?}", catalog.attributes()[v.attribute].name(), v.degree));
    Some(answers.chain(vague).join("; "))
}

#[test]
fn gaming_asks_for_dedicated_graphics_however_the_column_names_them() {
    assert_eq!(
        parts("laptops", "gaming").unwrap(),
        "Graphics >=Mid-range; RAM >=16; Storage >=512"
    );
    let by_name = "GPU RTX 3050|RTX 3060|RTX 4070|GTX 1650; RAM >=16; Storage >=512";
    assert_eq!(parts("computers", "gaming").unwrap(), by_name);
}

#[test]
fn a_need_applies_only_to_its_kind_of_product() {
    assert_eq!(parts("used-cars", "family").unwrap(), "Seats >=5; Year NotLow");
    assert_eq!([parts("used-cars", "gaming"), parts("phones", "programming")], [None, None]);
    assert_eq!(shop("pantry").lexicon.needs(), []);
}

#[test]
fn a_model_defines_its_own_needs_and_hears_of_its_mistakes() {
    assert_eq!(parts("phones", "Hiking").unwrap(), "Battery >=5000; Weight NotHigh");
    let model: NeedModel =
        toml::from_str("name = 'X'\nwishes = { Brand = 'low', Colour = 'red', RAM = '8' }")
            .unwrap();
    let (need, errors) = model.resolve(shop("phones").catalog.attributes());
    assert_eq!((need.answers.len(), errors.len()), (1, 2));
    assert_eq!(errors[1].to_string(), "need \"X\": no attribute is called \"Colour\"");
}

#[test]
fn a_reply_chooses_among_the_readings_of_a_doubt() {
    let (lexicon, catalog) = (&shop("computers").lexicon, &shop("computers").catalog);
    let answer = |name: &str, notation| {
        let wish =
            catalog.attributes()[catalog.attribute_id(name).unwrap()].parse_wish(notation).unwrap();
        Answer { attribute: name.into(), wish, must: false }
    };
    let (sizes, brands) = (
        [answer("RAM", "64"), answer("Storage", "64")],
        [answer("Brand", "HP"), answer("Brand", "Dell")],
    );
    let cases = [
        ("the second one", &sizes[..], "en", Some(Some(1))),
        ("memory", &sizes, "en", Some(Some(0))),
        ("Festplatte", &sizes, "de", Some(Some(1))),
        ("dell please", &brands, "en", Some(Some(1))),
        ("neither", &brands, "en", Some(None)),
        ("none of these", &[], "en", Some(None)),
        ("no Dell", &brands, "en", None),
        ("under 900", &sizes, "en", None),
    ];
    for (line, readings, language, expected) in cases {
        assert_eq!(lexicon.choose(catalog, line, readings, language), expected, "{line}");
    }
}
