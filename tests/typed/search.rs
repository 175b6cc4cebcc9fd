//! Finding products by their words.

use surepick::dialogue::Shop;
use surepick::import::from_text;
use surepick::typed::Strength::{Description, Name, Values};
use surepick::typed::{Strength, WordWish};

use super::shop;

fn found(phrase: &str) -> Vec<(&'static str, Strength)> {
    let (pantry, wish) = (shop("pantry"), WordWish::firm(phrase, true));
    let matches = pantry.lexicon.matches(&pantry.catalog, &wish).into_iter();
    matches.map(|(id, strength)| (pantry.catalog.products().get(id).name, strength)).collect()
}

#[test]
fn a_name_counts_for_more_than_a_value_and_a_value_than_a_description() {
    let expected = [("Baklava", Values), ("Walnut cake", Name), ("Lemon sorbet", Description)];
    assert_eq!(found("walnuts"), expected);
    assert_eq!(found("wlanut"), expected);
    assert_eq!(found("cream cake"), [("Walnut cake", Values), ("Honey cake", Values)]);
}

#[test]
fn words_that_stand_together_in_a_name_come_first() {
    let expected =
        [("Vitamin C Shot", Name), ("Vitamin E Shot (4 °C)", Values), ("Ginger tea", Description)];
    assert_eq!(found("vitamin c"), expected);
}

#[test]
fn a_word_finds_its_sorts_and_alternatives_add_up() {
    assert!(found("nuts").contains(&("Honey cake", Description)));
    assert_eq!(found("kofta / sorbet"), [("Kofta", Name), ("Lemon sorbet", Name)]);
    assert_eq!(found("kofta sorbet"), []);
}

#[test]
fn a_lexicon_of_many_tags_is_counted_and_no_larger_than_a_few_times_their_text() {
    let tags = |row: usize| {
        (0..43).map(|tag| format!("look {} cut {row}", tag * 31 + row % 7)).collect::<Vec<_>>()
    };
    let table: String =
        (0..300).map(|row| format!("Item {row},{}\n", tags(row).join(";"))).collect();
    let model = "title = 'Name'\nattribute = [{ column = 'Tags', kind = 'tags', separator = ';' }]";
    let shop = Shop::new(from_text(model, &format!("Name,Tags\n{table}")).unwrap());
    let before = shop.bytes();
    let added = shop.prepared().bytes() - before;
    assert!((table.len()..3 * table.len()).contains(&added), "{added} for {}", table.len());
}
