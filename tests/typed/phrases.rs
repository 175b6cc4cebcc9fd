//! Runs the phrase tables. `phrases.txt` describes their format.

use itertools::Itertools;
use surepick::catalog::{Answer, Catalog};
use surepick::typed::Utterance;

use super::SHOPS;

#[test]
fn phrases_mean_what_the_table_says() {
    check(include_str!("phrases.txt"));
}

#[test]
fn held_out_phrases_mean_what_the_table_says() {
    check(include_str!("held_out.txt"));
}

fn check(table: &str) {
    let mut shop = None;
    let mut wrong = Vec::new();
    for row in table.lines().filter(|row| !row.is_empty() && !row.starts_with('#')) {
        let Some((typed, expected)) = row.rsplit_once(" => ") else {
            shop = SHOPS.iter().find(|shop| row == format!("[{}]", shop.name));
            continue;
        };
        let shop = shop.expect("a known catalog's heading above each phrase");
        let (asking, line) = match typed.strip_prefix('@').and_then(|rest| rest.split_once(": ")) {
            Some((name, line)) => (Some(shop.catalog.attribute_id(name).expect(name)), line),
            None => (None, typed),
        };
        let read = describe(&shop.catalog, shop.lexicon.read(&shop.catalog, line, asking));
        if !read.iter().sorted().eq(expected.split("; ").sorted()) {
            wrong.push(format!("{row}\n    read as {}", read.join("; ")));
        }
    }
    assert!(wrong.is_empty(), "{} phrases differ:\n{}", wrong.len(), wrong.join("\n"));
}

fn describe(catalog: &Catalog, utterance: Utterance) -> Vec<String> {
    let reading = match utterance {
        Utterance::Command(command) => return vec![format!("{command:?}")],
        Utterance::Wishes(reading) => reading,
    };
    let show = |answer: &Answer| {
        let id = catalog.attribute_id(&answer.attribute).expect("an attribute of the catalog");
        let must = if answer.must { "must " } else { "" };
        format!("{must}{} {}", answer.attribute, catalog.attributes()[id].notation(&answer.wish))
    };
    let doubts = reading.doubts.iter().map(|doubt| doubt.readings.iter().map(show).join(" OR "));
    let unclear = reading.unclear.iter().map(|phrase| format!("unclear {phrase}"));
    let parts = reading.answers.iter().map(show).chain(doubts).chain(unclear);
    parts.pad_using(1, |_| "nothing".into()).collect()
}
