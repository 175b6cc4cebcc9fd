//! Runs the phrase tables. `phrases.txt` describes their format.

use itertools::Itertools;
use surepick::catalog::{Answer, Catalog};
use surepick::typed::{Example, Utterance, WordWish};

use super::SHOPS;

#[test]
fn phrases_mean_what_the_table_says() {
    check(include_str!("phrases.txt"));
}

#[test]
fn requests_are_read_as_they_were_meant() {
    check(include_str!("meant.txt"));
}

fn check(table: &str) {
    let (mut shop, mut language) = (None, "en");
    let mut wrong = Vec::new();
    for row in table.lines().filter(|row| !row.is_empty() && !row.starts_with('#')) {
        let Some((typed, expected)) = row.rsplit_once(" => ") else {
            let heading = row.trim_matches(['[', ']']);
            let (name, code) = heading.split_once(' ').unwrap_or((heading, "en"));
            (shop, language) = (SHOPS.iter().find(|shop| shop.name == name), code);
            continue;
        };
        let shop = shop.expect("a known catalog's heading above each phrase");
        let (asking, line) = match typed.strip_prefix('@').and_then(|rest| rest.split_once(": ")) {
            Some((name, line)) => (Some(shop.catalog.attribute_id(name).expect(name)), line),
            None => (None, typed),
        };
        let read =
            describe(&shop.catalog, shop.lexicon.read(&shop.catalog, line, asking, language));
        if !read.iter().sorted().eq(expected.split("; ").sorted()) {
            wrong.push(format!("{row}\n    read as {}", read.join("; ")));
        }
    }
    assert!(wrong.is_empty(), "{} phrases differ:\n{}", wrong.len(), wrong.join("\n"));
}

fn describe(catalog: &Catalog, utterance: Utterance) -> Vec<String> {
    let reading = match utterance {
        Utterance::Command(command) => return vec![format!("{command:?}")],
        Utterance::Question(question) => {
            let names =
                question.attributes.iter().map(|&id| catalog.attributes()[id].name().to_owned());
            return vec![format!("asks {}", names.chain(question.phrases).join(", "))];
        }
        Utterance::Wishes(reading) => reading,
    };
    let show = |answer: &Answer| {
        let id = catalog.attribute_id(&answer.attribute).expect("an attribute of the catalog");
        let must = if answer.must { "must " } else { "" };
        format!("{must}{} {}", answer.attribute, catalog.attributes()[id].notation(&answer.wish))
    };
    let doubts = reading.doubts.iter().map(|doubt| doubt.readings.iter().map(show).join(" OR "));
    let unclear = reading.unclear.iter().map(|phrase| format!("unclear {phrase}"));
    let name = |id: &usize| catalog.attributes()[*id].name();
    let product = |id: &u32| catalog.products().get(*id).name;
    let example = reading.example.iter().map(|example| match example {
        Example::Like(id, directions) => {
            let directions = directions.iter().map(|(id, way)| format!(", {} {way:?}", name(id)));
            format!("like {}{}", product(id), { directions }.join(""))
        }
        Example::Either(ids) => format!("either {}", ids.iter().map(product).join(" or ")),
        Example::About(id) => format!("about {}", product(id)),
    });
    let word = |wish: &WordWish| {
        let sort = match (&wish.soft, wish.wanted) {
            (Some(_), _) => "soft",
            (None, true) => "word",
            (None, false) => "no word",
        };
        format!("{sort} {}", wish.phrase)
    };
    let parts = (reading.answers.iter().map(show).chain(doubts).chain(unclear).chain(example))
        .chain(
            reading
                .vague
                .iter()
                .map(|vague| format!("{} {:?}", name(&vague.attribute), vague.degree)),
        )
        .chain(reading.needs.iter().map(|need| format!("need {need}")))
        .chain(reading.words.iter().map(word))
        .chain(reading.missing.iter().map(|thing| format!("missing {thing}")))
        .chain(reading.leaning.iter().map(|leaning| format!("{leaning:?}")))
        .chain(reading.then.iter().map(|command| format!("then {command:?}")));
    parts.pad_using(1, |_| "nothing".into()).collect()
}
