//! What a card suggests typing is understood, in every language.

use itertools::Itertools;
use regex::Regex;
use surepick::dialogue::describe;
use surepick::import::samples;
use surepick::language::Language;
use surepick::msg;
use surepick::typed::{Reading, Utterance};

use crate::shopper::sample;

#[test]
fn the_example_on_a_samples_first_card_sets_its_three_wishes_and_nothing_else() {
    for shop in samples::NAMES.map(sample) {
        for language in Language::all() {
            let example = language.render(&describe::examples(&shop.catalog));
            let Utterance::Wishes(reading) = shop.read(&example, Some(0), language.code()) else {
                panic!("{example:?} is a command")
            };
            assert_eq!(reading.answers.len(), 3, "{example:?}: {reading:?}");
            assert_eq!(
                Reading { answers: Vec::new(), ..reading },
                Reading::default(),
                "{example:?}"
            );
        }
    }
}

#[test]
fn the_commands_that_help_names_are_commands() {
    let (shop, quoted) = (sample("laptops"), Regex::new("[“„«]([^”“»]+)[”“»]").unwrap());
    for language in Language::all() {
        let help = language.render(&msg!("note-typing-help", examples = "900"));
        // The first two are the example, and the word for a must.
        let phrases = quoted.captures_iter(&help).skip(2).map(|c| c[1].to_owned()).collect_vec();
        assert!(phrases.len() >= 5, "{help}");
        for phrase in phrases {
            let read = shop.read(&phrase, None, language.code());
            assert!(matches!(read, Utterance::Command(_)), "{phrase:?}: {read:?}");
        }
    }
}
