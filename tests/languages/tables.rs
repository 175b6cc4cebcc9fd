//! The knowledge by which tables are understood has no clashes and no gaps.

use std::collections::BTreeMap;

use itertools::Itertools;
use surepick::language::goods::Goods;
use surepick::language::ladder::{self, Ladder};
use surepick::language::{Language, Text, Topic, Unit, WordList, files, text, values, words};

/// Lists by section and name.
type Tables = BTreeMap<String, BTreeMap<String, Vec<String>>>;

#[test]
fn every_topic_has_its_words_and_messages() {
    assert!(Topic::all().iter().map(|topic| &topic.id).all_unique());
    let ids = [Topic::PRICE, Topic::TYPE, Topic::BRAND, Topic::TAGS, Topic::STYLE];
    assert!(ids.iter().chain(&[Topic::SIZE, Topic::YEAR]).all(|id| Topic::named(id).is_some()));
    assert_eq!(Topic::named(Topic::OTHER), None);

    let mut wanted = 0;
    for topic in Topic::all() {
        let id = &topic.id;
        assert!(!topic.words("en").is_empty() && !topic.holds.is_empty(), "{id}");
        if let Some(unit) = &topic.unit {
            assert_eq!(Unit::named(unit).map(|known| known.symbol), Some(&**unit), "{id}");
        }
        let questions = [true, false].into_iter().flat_map(|is_yes_no| topic.question(is_yes_no));
        let messages: Vec<Text> = questions.chain([topic.label()]).collect();
        wanted += messages.len();
        for (language, message) in Language::all().iter().cartesian_product(&messages) {
            assert!(!language.render(message).starts_with("topic-"), "{language:?}: {message:?}");
        }
    }
    let source = files::messages("en").find(|source| source.contains("\ntopic-price =")).unwrap();
    let written =
        source.lines().filter(|line| line.starts_with("topic-") || line.starts_with("    ."));
    assert_eq!(written.count(), wanted, "a message belongs to no topic");
}

#[test]
fn topics_share_a_header_only_if_their_cells_tell_them_apart() {
    let has_sign = |topic: &Topic| !topic.is_count() || topic.minimum;
    for (at, first) in Topic::all().iter().enumerate() {
        for second in &Topic::all()[at + 1..] {
            let is_apart = !first.holds.iter().any(|holds| second.holds.contains(holds))
                || first.whole != second.whole
                || has_sign(second);
            let shared = shared(&first.headers, &second.headers);
            assert!(is_apart || shared.is_empty(), "{} and {}: {shared:?}", first.id, second.id);
        }
    }
}

#[test]
fn a_topics_headers_have_no_filler_that_would_hide_them() {
    for header in Topic::all().iter().flat_map(|topic| topic.headers.written()) {
        assert!(!header.split(' ').any(|word| words::headers().fillers.has(word)), "{header}");
    }
}

#[test]
fn goods_name_known_types_and_topics() {
    for goods in Goods::all() {
        for kind in goods.types.written() {
            assert!(values::named(kind).iter().any(|known| goods.types.has(&known.name)), "{kind}");
        }
        assert!(goods.questions().count() > 0, "{}", goods.id);
        let signs = goods.signs.iter().chain(&goods.columns).chain(&goods.unless);
        let is_known = |id| Topic::named(id).is_some();
        assert!(signs.flat_map(|sign| sign.split(' ')).all(is_known), "{}", goods.id);
        let is_asked = |lacked| goods.questions().contains(&lacked);
        assert!(!goods.lacked().any(is_asked), "{}", goods.id);
        assert_eq!(goods.value_lists(true).len(), 2);
    }
}

#[test]
fn no_word_means_opposite_things() {
    let (cells, headers) = (words::cells(), words::headers());
    let opposites = [
        (&cells.yes, &cells.no),
        (&cells.yes, &cells.placeholders),
        (&cells.no, &cells.placeholders),
        (&cells.yes, &cells.sold_out),
        (&headers.least, &headers.most),
        (&headers.sale_starts, &headers.sale_ends),
        (&headers.paid, &headers.unpaid),
        (&headers.paid, &headers.net),
        (&headers.name, &headers.id),
    ];
    for (one, other) in opposites {
        assert_eq!(shared(one, other), [""; 0]);
    }
}

#[test]
fn every_list_is_in_english_and_repeats_no_word() {
    let english: Tables = files::read("en/tables.toml").unwrap();
    for (code, tables) in files::read_each::<Tables>("tables.toml") {
        for (section, lists) in tables {
            for (name, list) in lists {
                assert!(!english[&section][&name].is_empty(), "{section}.{name}");
                let repeated = list.iter().duplicates_by(|word| text::key(word)).collect_vec();
                assert!(repeated.is_empty(), "{code}: {section}.{name} repeats {repeated:?}");
            }
        }
    }
}

#[test]
fn each_name_is_one_step_of_its_ladder_or_cycle() {
    for ladder in Ladder::all() {
        for (step, names) in ladder.steps().enumerate() {
            assert!(!names.written().is_empty(), "{}: step {step}", ladder.id);
            for name in names.written() {
                assert_eq!(ladder.step(name), Some(step), "{}: {name}", ladder.id);
            }
        }
    }
    assert!(ladder::months().iter().all(|months| months.len() == 12));
    assert!(ladder::cycles().all(|cycle| cycle.iter().map(|name| text::key(name)).all_unique()));
}

fn shared<'a>(one: &'a WordList, other: &WordList) -> Vec<&'a str> {
    one.keys().filter(|key| other.has_key(key)).collect()
}
