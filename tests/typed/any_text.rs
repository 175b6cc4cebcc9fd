//! What must hold whatever is typed.

use itertools::Itertools;
use proptest::prelude::*;
use proptest::sample::Index;
use surepick::catalog::{Catalog, Wish};
use surepick::import::from_text;
use surepick::typed::{Lexicon, Utterance};

use super::{SHOPS, Shop};

proptest! {
    #![proptest_config(ProptestConfig::with_cases(500))]

    #[test]
    fn any_characters_are_safe(shop: Index, asking: Option<Index>, line in "(?s).{0,60}") {
        check(shop.get(&SHOPS), &line, asking);
    }

    #[test]
    fn any_figures_are_safe(shop: Index, asking: Option<Index>, line in "[-0-9.,'\"k€$<>=+/ ½]{0,24}") {
        check(shop.get(&SHOPS), &line, asking);
    }

    /// Random characters rarely spell a wish, so this shuffles the words of real ones.
    #[test]
    fn any_order_of_words_is_safe(
        shop: Index,
        asking: Option<Index>,
        picks in prop::collection::vec(any::<Index>(), 0..14),
    ) {
        let shop = shop.get(&SHOPS);
        let table = concat!(include_str!("phrases.txt"), include_str!("meant.txt"));
        let rows = table.split("\n[").filter(|rows| rows.starts_with(shop.name)).flat_map(str::lines);
        let words = rows.filter_map(|row| row.split_once(" => ")).flat_map(|row| row.0.split(' '));
        let words = words.collect_vec();
        check(shop, &picks.iter().map(|pick| pick.get(&words)).join(" "), asking);
    }
}

#[test]
fn every_value_answers_its_own_question_in_a_sentence() {
    for Shop { catalog, lexicon, .. } in SHOPS.iter() {
        for (id, attribute) in catalog.attributes().iter().enumerate() {
            for name in attribute.names().iter().filter(|name| !name.is_empty()) {
                let line = format!("ideally {} please", name.to_lowercase());
                assert_eq!(
                    only_wish(catalog, lexicon, &line, Some(id)),
                    attribute.parse_wish(name).ok(),
                    "{line}"
                );
            }
        }
    }
}

#[test]
fn a_typo_is_found_among_thousands_of_values() {
    let syllables = ["ba", "ko", "mi", "ru", "te", "zo", "la", "vu"];
    let names =
        std::iter::repeat_n(syllables, 4).multi_cartesian_product().map(|name| name.concat());
    let rows = names.chain(["Marimekko".into()]).map(|name| format!("{name},{name}\n")).join("");
    let model = "title = 'Name'\nattribute = [{ column = 'Brand', kind = 'category' }]";
    let catalog = from_text(model, &format!("Name,Brand\n{rows}")).unwrap();
    let wish = only_wish(&catalog, &Lexicon::new(&catalog), "not marimeko", None);
    assert_eq!(wish, Some(Wish::NoneOf(vec!["Marimekko".into()])));
}

fn only_wish(
    catalog: &Catalog,
    lexicon: &Lexicon,
    line: &str,
    asking: Option<usize>,
) -> Option<Wish> {
    let Utterance::Wishes(reading) = lexicon.read(catalog, line, asking, "en") else { return None };
    Some(reading.answers.into_iter().exactly_one().ok()?.wish)
}

fn check(Shop { catalog, lexicon, .. }: &Shop, line: &str, asking: Option<Index>) {
    let asking = asking.map(|index| index.index(catalog.attributes().len()));
    let Utterance::Wishes(reading) = lexicon.read(catalog, line, asking, "en") else { return };
    assert!(reading.answers.iter().map(|answer| &answer.attribute).all_unique());
    for doubt in &reading.doubts {
        assert!((2..=5).contains(&doubt.readings.len()) && doubt.readings.iter().all_unique());
    }
    let phrases = reading.doubts.iter().map(|doubt| &doubt.phrase).chain(&reading.unclear);
    for phrase in phrases {
        assert!(!phrase.is_empty() && line.contains(phrase));
    }
    for answer in reading.doubts.iter().flat_map(|doubt| &doubt.readings).chain(&reading.answers) {
        let id = catalog.attribute_id(&answer.attribute).expect("an attribute of the catalog");
        let attribute = &catalog.attributes()[id];
        assert!(attribute.demand(&answer.wish, answer.must).is_some());
        if let Wish::OneOf(names) | Wish::NoneOf(names) = &answer.wish {
            assert!(!names.is_empty() && names.iter().all(|name| attribute.names().contains(name)));
        }
    }
}

#[test]
fn a_line_break_ends_a_name() {
    let Shop { catalog, lexicon, .. } = SHOPS.iter().find(|shop| shop.name == "computers").unwrap();
    let wish = only_wish(catalog, lexicon, "not acer\nplease and thank you", None);
    assert_eq!(wish, Some(Wish::NoneOf(vec!["Acer".into()])));
}

#[test]
fn a_sum_in_any_currency_is_a_budget_or_is_asked_about() {
    let Shop { catalog, lexicon, .. } = super::shop("laptops");
    let price = catalog.attributes()[catalog.price().unwrap()].name();
    let frames = ["_", "under _", "around _", "_ max", "up to _ please", "a light one below _"];
    let sums = ["€900", "900 euros", "$900", "900 dollars", "900 USD", "900 quid", "900 rupees"];
    for line in frames.iter().cartesian_product(sums).map(|(own, sum)| own.replace('_', sum)) {
        let Utterance::Wishes(reading) = lexicon.read(catalog, &line, None, "en") else {
            panic!("{line}");
        };
        let doubted = reading.doubts.iter().flat_map(|doubt| &doubt.readings);
        assert!(reading.answers.iter().chain(doubted).any(|own| own.attribute == price), "{line}");
    }
}
