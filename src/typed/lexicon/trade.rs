//! What sort of shop a catalog is, as far as that decides how its words are read.

use itertools::Itertools;

use super::{Scale, first_about};
use crate::catalog::{Catalog, Value, folded_words, word_spans};
use crate::language::goods::Goods;
use crate::language::{Topic, values};
use crate::typed::knowledge::{KNOWLEDGE, ProductKind};
use crate::typed::vocabulary::{Meaning, Speech};

/// How many products' titles are read.
const SAMPLE: usize = 30;

/// From this many well-known types on, a catalog is not of one sort of goods and what goes with it.
const MANY_TYPES: usize = 6;

/// Whether shoppers must first choose among many unlike things.
pub fn is_mixed(catalog: &Catalog) -> bool {
    let types = first_about(catalog, &[Topic::TYPE]).map(|id| &catalog.attributes()[id]);
    let names = types.filter(|own| own.model().must).into_iter().flat_map(|own| own.names());
    let known = names.filter_map(|name| values::trailing_types(name).next_back());
    known.unique().nth(MANY_TYPES - 1).is_some()
}

/// What every product is, if the goods are of one type and nothing divides them into others.
pub fn only_type(catalog: &Catalog) -> Option<&'static String> {
    let types = Goods::with_ids(&catalog.model().goods).flat_map(|goods| goods.types.written());
    types.exactly_one().ok().filter(|_| first_about(catalog, &[Topic::TYPE]).is_none())
}

/// What the model calls its products, or else what its attributes show, or else what its goods are.
pub fn kind(
    catalog: &Catalog,
    scales: &[Option<Scale>],
    is_mixed: bool,
) -> Option<&'static ProductKind> {
    let shows = |sign: &String| {
        let (topic, range) = sign.split_once(' ').unwrap_or((sign, ""));
        let ends = range.split_once("..").and_then(|(lo, hi)| lo.parse().ok().zip(hi.parse().ok()));
        first_about(catalog, &[topic]).is_some_and(|id| {
            let median = scales[id]
                .as_ref()
                .and_then(|scale| Topic::named(topic)?.in_own_unit(scale.median()?, scale.unit));
            ends.is_none_or(|(lo, hi): (f64, f64)| {
                median.is_some_and(|n| (lo..hi).contains(&n.to_f64()))
            })
        })
    };
    let model = catalog.model();
    // Only the last words say what a thing is: "laptop bags" are no laptops.
    let heads = model.noun.iter().chain([&model.name]).flat_map(|name| {
        let words =
            folded_words(name).filter(|word| word.starts_with(char::is_alphabetic)).collect_vec();
        [2, 1].map(|length| kinds_called(&words[words.len().saturating_sub(length)..]))
    });
    // A shop called "Home appliances" sells more than fridges.
    let called = heads.filter(|_| !is_mixed).collect_vec();
    let titles = catalog.products().ids().step_by(catalog.products().len().div_ceil(SAMPLE));
    let titled = titles.clone().flat_map(|id| {
        let kinds = folded_words(catalog.products().get(id).name).map(|word| kinds_called(&[word]));
        kinds.filter_map(|kinds| kinds.into_iter().exactly_one().ok()).unique()
    });
    let titled =
        titled.counts().into_iter().filter(|&(_, count)| 2 * count > titles.clone().count());
    let only = called.iter().filter_map(|kinds| kinds.iter().copied().exactly_one().ok());
    let is_shown = |kind: &ProductKind| kind.signs.iter().any(|signs| signs.iter().all(shows));
    let shown = KNOWLEDGE.kinds.iter().positions(is_shown).collect_vec();
    let named = only.chain(titled.map(|(kind, _)| kind).sorted()).collect_vec();
    let agreed = named.iter().find(|kind| shown.contains(kind));
    let first = agreed.or(named.first()).or(shown.first()).or(called.iter().flatten().next());
    let is_sold = |kind: &&ProductKind| {
        let has = |id: &&str| kind.goods.iter().any(|own| own == id);
        !is_mixed && !model.goods.is_empty() && model.goods.iter().all(has)
    };
    first.map(|&at| &KNOWLEDGE.kinds[at]).or_else(|| KNOWLEDGE.kinds.iter().find(is_sold))
}

/// The places of the kinds whose products are called by some English words.
fn kinds_called(words: &[String]) -> Vec<usize> {
    let meanings = Speech::english().kinds(words);
    let is_called = |kind: &ProductKind| {
        meanings.iter().any(|meaning| matches!(meaning, Meaning::Kind(id) if *id == kind.id))
    };
    KNOWLEDGE.kinds.iter().positions(is_called).collect()
}

/// Whether a good share of the products have the name of a thing in their title or their type.
pub fn has_plain_titles(catalog: &Catalog) -> bool {
    let (products, type_id) = (catalog.products(), first_about(catalog, &[Topic::TYPE]));
    let sample = products.ids().step_by(products.len().div_ceil(SAMPLE));
    let is_plain = |&id: &u32| {
        let own_type = match type_id.map(|attribute| catalog.value(id, attribute)) {
            Some(Value::Name(name)) => name,
            _ => "",
        };
        let words = folded_words(products.get(id).name).chain(folded_words(own_type));
        words
            .flat_map(|word| Speech::english().meanings(&[word]))
            .any(|meaning| matches!(meaning, Meaning::Thing))
    };
    6 * sample.clone().filter(is_plain).count() >= sample.count()
}

/// In the name and the description of a product.
pub fn mean_words(catalog: &Catalog) -> usize {
    let products = catalog.products();
    let sample = products.ids().step_by(products.len().div_ceil(SAMPLE)).map(|id| products.get(id));
    let words =
        sample.clone().flat_map(|own| word_spans(own.name).chain(word_spans(own.description)));
    words.count() / sample.count()
}
