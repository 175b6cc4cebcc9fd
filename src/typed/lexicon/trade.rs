//! What sort of shop a catalog is, as far as that decides how its words are read.

use std::ops::Range;

use itertools::Itertools;

use super::{Scale, first_about};
use crate::catalog::title::known_type;
use crate::catalog::{Catalog, ProductId, Products, Value, folded_words, word_spans};
use crate::language::goods::Goods;
use crate::language::{Topic, text, values};
use crate::typed::knowledge::{KNOWLEDGE, ProductKind};
use crate::typed::titles::has_together;
use crate::typed::vocabulary::{Class, Meaning, Speech};

/// How many products' titles are read.
const SAMPLE: usize = 30;

/// From this many well-known types on, a catalog is not of one sort of goods and what goes with it.
const MANY_TYPES: usize = 6;

/// Whether it sells many unlike things. A list of types without prices sells nothing.
pub fn is_mixed(catalog: &Catalog) -> bool {
    let types = first_about(catalog, &[Topic::TYPE]).map(|id| &catalog.attributes()[id]);
    let types =
        types.filter(|own| own.model().must || own.model().asked && catalog.price().is_some());
    let names = types.into_iter().flat_map(|own| own.names());
    let known = names.filter_map(|name| values::trailing_types(name).next_back());
    known.unique().nth(MANY_TYPES - 1).is_some()
}

/// What all the products are called. In a shop called "Cakes and gifts" only some are cakes, and
/// their titles say which.
pub fn nouns(catalog: &Catalog) -> impl Iterator<Item = &str> {
    let (model, products) = (catalog.model(), catalog.products());
    let is_titled = move |name: &&str| {
        let thing = Vec::from_iter(folded_words(name).last());
        sample(products).filter(|&id| has_together(products.get(id).name, &thing)).nth(1).is_some()
    };
    let names = model.noun.iter().chain([&model.name]).flat_map(move |name| {
        let things = listed_things(name);
        let are_several = things.len() > 1;
        things.into_iter().filter(move |thing| !(are_several && is_titled(thing)))
    });
    names.chain(only_type(catalog).map(String::as_str))
}

/// Evenly spaced.
fn sample(products: &Products) -> impl Iterator<Item = ProductId> + Clone {
    products.ids().step_by(products.len().div_ceil(SAMPLE))
}

/// The parts of a name between words such as "and".
fn listed_things(name: &str) -> Vec<&str> {
    let is_and = |word: &Range<usize>| {
        let meanings = Speech::english().meanings(&[text::fold(&name[word.clone()])]);
        meanings.iter().any(|own| matches!(own, Meaning::Class(Class::And)))
    };
    let cuts = word_spans(name).filter(is_and).flat_map(|word| [word.start, word.end]);
    let parts = [0].into_iter().chain(cuts).chain([name.len()]).tuples();
    parts.flat_map(|(start, end)| name[start..end].split(['&', ','])).collect()
}

/// What every product is, if the goods are of one type and nothing divides them into others.
fn only_type(catalog: &Catalog) -> Option<&'static String> {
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
    let is_possible =
        |kind: &&ProductKind| kind.unless.iter().all(|id| !model.goods.contains(&&**id));
    first
        .map(|&at| &KNOWLEDGE.kinds[at])
        .filter(is_possible)
        .or_else(|| KNOWLEDGE.kinds.iter().find(is_sold))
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
    let sample = sample(products);
    let has_types = type_id.is_some();
    let is_plain = |&id: &u32| {
        let own_type = match type_id.map(|attribute| catalog.value(id, attribute)) {
            Some(Value::Name(name)) => name,
            _ => "",
        };
        let words = folded_words(products.get(id).name).chain(folded_words(own_type));
        let mut meanings = words.flat_map(|word| Speech::english().meanings(&[word]));
        meanings.any(|meaning| matches!(meaning, Meaning::Thing))
            || has_types && known_type(products.get(id).name).is_some()
    };
    6 * sample.clone().filter(is_plain).count() >= sample.count()
}

/// In the name and the description of a product.
pub fn mean_words(catalog: &Catalog) -> usize {
    let products = catalog.products();
    let sample = sample(products).map(|id| products.get(id));
    let words =
        sample.clone().flat_map(|own| word_spans(own.name).chain(word_spans(own.description)));
    words.count() / sample.count()
}
