//! The words of the typed reader and of the grammar of amounts.

use std::collections::BTreeSet;

use surepick::catalog::Degree;
use surepick::import::samples;
use surepick::language::goods::Goods;
use surepick::language::{Text, Topic, Unit, files};
use surepick::typed::{Lexicon, Reading, Utterance};
use toml::{Table, Value};

fn keys(table: &Value) -> BTreeSet<String> {
    table.as_table().unwrap().keys().cloned().collect()
}

fn list(value: Option<&Value>) -> impl Iterator<Item = &Value> {
    value.and_then(Value::as_array).into_iter().flatten()
}

#[test]
fn needs_and_qualities_name_known_topics_and_have_english_words_and_labels() {
    let knowledge: Table = files::read("needs.toml").unwrap();
    let (words, grammar): (Table, Table) =
        (files::read("en/words.toml").unwrap(), files::read("en/grammar.toml").unwrap());
    let kinds = || list(knowledge.get("kinds"));
    let needs =
        || kinds().flat_map(|kind| list(kind.get("needs"))).chain(list(knowledge.get("needs")));
    let of_qualities =
        knowledge["qualities"].as_table().unwrap().values().flat_map(|q| list(q.get("topics")));
    let signs =
        kinds().flat_map(|kind| list(kind.get("signs"))).flat_map(|signs| list(Some(signs)));
    let named = of_qualities
        .chain(signs)
        .map(|topic| topic.as_str().unwrap().split(' ').next().unwrap().to_owned());
    for topic in named.chain(needs().flat_map(|need| keys(&need[1]))) {
        assert!(Topic::named(&topic).is_some(), "no topic is called {topic}");
    }
    for part in needs().flat_map(|need| need[1].as_table().unwrap().values()) {
        let mut earlier =
            list(Some(part)).map(|phrase| phrase.as_str().unwrap()).collect::<Vec<_>>();
        earlier.pop().unwrap();
        assert!(
            earlier.into_iter().all(|phrase| Degree::named(phrase).is_none()),
            "a degree comes last: {part}"
        );
    }
    let ids: BTreeSet<String> = needs().map(|need| need[0].as_str().unwrap().into()).collect();
    let suited = keys(&files::read("en/suited.toml").unwrap());
    let suited_needs = &suited - &keys(&knowledge["qualities"]);
    assert_eq!(keys(&words["needs"]), &ids | &suited_needs);
    let steps = ["head-counts", "ages"]
        .into_iter()
        .flat_map(|key| list(knowledge.get(key)))
        .map(|step| &step[1]);
    for id in steps
        .chain(list(knowledge.get("troubles")))
        .chain(list(knowledge.get("remarks")))
        .map(|id| id.as_str().unwrap())
    {
        assert!(id.is_empty() || words["needs"].get(id).is_some(), "no need is called {id}");
    }
    for (code, own) in files::read_each::<Value>("suited.toml") {
        assert!(keys(&own).is_subset(&suited), "suited.toml of {code}");
    }
    assert_eq!(
        keys(&words["kinds"]),
        kinds().map(|kind| kind["id"].as_str().unwrap().into()).collect()
    );
    assert_eq!(keys(&grammar["qualities"]), keys(&knowledge["qualities"]));
    for label in ids.iter().map(|id| format!("need-{id}")) {
        assert_ne!(Text::named(label.clone()).in_english(), label);
    }
}

#[test]
fn advice_is_for_known_goods_and_each_need_can_be_said_and_met() {
    let [advice, knowledge, words, suited]: [Value; 4] =
        ["en/advice.toml", "needs.toml", "en/words.toml", "en/suited.toml"]
            .map(|path| files::read(path).unwrap());
    let goods = Goods::all().map(|goods| goods.id.clone()).chain(["anything".into()]);
    let goods = &keys(&words["kinds"]) | &goods.collect();
    let by_height = list(knowledge.get("heights")).map(|step| step[1].as_str().unwrap().into());
    let usual = &(&keys(&words["needs"]) | &keys(&knowledge["qualities"])) | &by_height.collect();
    for (name, table) in advice.as_table().unwrap() {
        for id in list(table.get("among")) {
            assert!(goods.contains(id.as_str().unwrap()), "{name} is among {id}");
        }
        for id in list(table.get("offers")).map(|id| id.as_str().unwrap()) {
            assert!(table.get(id).is_some() || usual.contains(id), "{name} offers {id}");
            assert_ne!(Text::named(format!("need-{id}")).in_english(), format!("need-{id}"));
        }
        for (id, need) in table.as_table().unwrap().iter().filter(|own| own.1.is_table()) {
            let has = |key| need.get(key).is_some();
            assert!(
                has("said") || has("trouble") || usual.contains(id),
                "{name}.{id} has no words"
            );
            let is_met = has("suits") || has("wishes") || usual.contains(id);
            assert!(is_met && (has("suits") || !has("shuns")), "nothing suits {name}.{id}");
            assert!(suited.get(format!("{name}-{id}")).is_none(), "{name}-{id} is taken");
            for topic in need.get("wishes").into_iter().flat_map(keys) {
                assert!(Topic::named(&topic).is_some(), "no topic is called {topic}");
                assert_ne!(Text::named(format!("need-{id}")).in_english(), format!("need-{id}"));
            }
        }
    }
}

#[test]
fn every_language_has_every_command_and_only_keys_that_english_has() {
    let (english, english_words): (Table, Table) =
        (files::read("en/grammar.toml").unwrap(), files::read("en/words.toml").unwrap());
    for (code, grammar) in files::read_each::<Table>("grammar.toml") {
        for table in ["commands", "replies", "classes"] {
            assert_eq!(keys(&grammar[table]), keys(&english[table]), "{table} of {code}");
        }
        let words: Table = files::read(&format!("{code}/words.toml")).unwrap();
        for table in ["kinds", "needs", "synonyms", "narrower"] {
            let own = keys(&words[table]);
            assert_eq!(
                own.difference(&keys(&english_words[table])).next(),
                None,
                "{table} of {code}"
            );
        }
        assert!(keys(&words["narrower"]).is_subset(&keys(&english_words["synonyms"])));
    }
}

/// This also loads every list of every language.
#[test]
fn each_language_negates_for_shoppers_of_every_other() {
    let catalog = samples::load("laptops").unwrap().unwrap().catalog;
    let lexicon = Lexicon::new(&catalog);
    let grammars: Vec<(_, Table)> = files::read_each("grammar.toml").collect();
    let negations =
        grammars.iter().flat_map(|(_, grammar)| grammar["negations"].as_str().unwrap().split(','));
    for negation in negations.filter(|negation| !negation.contains('~')) {
        for (code, _) in &grammars {
            let line = format!("{} Aster", negation.trim());
            let Utterance::Wishes(Reading { answers, .. }) =
                lexicon.read(&catalog, &line, None, code)
            else {
                panic!("{line}")
            };
            let brand = &catalog.attributes()[catalog.attribute_id("Brand").unwrap()];
            let read: Vec<_> = answers.iter().map(|answer| brand.notation(&answer.wish)).collect();
            assert_eq!(read, ["!Aster"], "{line} in {code}");
        }
    }
}

#[test]
fn the_names_of_units_belong_to_known_ones() {
    for (code, amounts) in files::read_each::<Table>("amounts.toml") {
        for symbol in
            ["units", "perhaps-units"].iter().filter_map(|table| amounts.get(*table)).flat_map(keys)
        {
            assert!(Unit::named(&symbol).is_some(), "{symbol} in {code}");
        }
    }
}
