//! Finds the products that have some words in their name, their values or their description.

use std::cmp::Reverse;

use itertools::Itertools;

use super::knowledge;
use super::lexicon::{Lexicon, Target};
use super::line::{Line, Span};
use super::vocabulary::{Meaning, Speech, Vocabulary};
use super::wishes::{Soft, WordWish};
use crate::catalog::{
    Attribute, AttributeId, Catalog, Hit, ProductId, Term, Value, Wish, WordIndex, accessory_words,
    folded_words,
};
use crate::language::{Holds, Topic, text};

/// How many products' names are compared with a phrase, word by word.
const COMPARED: usize = 500;

/// Where a product has a wish's words. Each place counts only if it holds all that the next lacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Strength {
    Description,
    /// Also for a name that has the words apart or is an accessory's, where others are not so.
    Values,
    Name,
}

/// By product.
type Strengths = Vec<Option<Strength>>;

pub fn matches(
    catalog: &Catalog,
    lexicon: &Lexicon,
    wish: &WordWish,
) -> Vec<(ProductId, Strength)> {
    let mut best = vec![None; catalog.products().len()];
    for (phrase, is_typed) in phrases(wish) {
        let strengths = strengths(catalog, lexicon, &phrase, is_typed);
        best.iter_mut().zip(strengths).for_each(|(best, strength)| *best = strength.max(*best));
    }
    (0..).zip(best).filter_map(|(product, strength)| Some((product, strength?))).collect()
}

/// The first of a wish's phrases that a product has most strongly.
pub fn mention(
    catalog: &Catalog,
    lexicon: &Lexicon,
    wish: &WordWish,
    product: ProductId,
) -> Option<String> {
    let had = phrases(wish).into_iter().filter_map(|(phrase, is_typed)| {
        let strength = (*strengths(catalog, lexicon, &phrase, is_typed).get(product as usize)?)?;
        Some((Reverse(strength), phrase))
    });
    had.min_by_key(|had| had.0).map(|(_, phrase)| phrase.join(" "))
}

/// The values whose names have both the words for a thing, and a phrase of one of some wishes.
pub fn sorts(attribute: &Attribute, thing: &str, wishes: &[&WordWish]) -> Vec<u32> {
    let thing = folded_words(thing).collect_vec();
    let wished = wishes.iter().flat_map(|wish| phrases(wish)).collect_vec();
    let is_sort = |name: &String| {
        has_together(name, &thing)
            && wished.iter().any(|(phrase, _)| *phrase != thing && has_together(name, phrase))
    };
    attribute.names().iter().positions(is_sort).map(|value| value as u32).collect()
}

/// The phrases that meet a wish, each as its words and with whether it is as typed.
fn phrases(wish: &WordWish) -> Vec<(Vec<String>, bool)> {
    let mut phrases = Vec::new();
    for typed in wish.phrase.split(" / ") {
        let words = folded_words(typed).collect_vec();
        let keys = |speech: Speech| {
            speech.meanings(&words).into_iter().filter_map(move |meaning| match meaning {
                Meaning::Synonym(key) => Some(related(speech, key)),
                _ => None,
            })
        };
        let others = match &wish.soft {
            Some(Soft::Suited(key)) => {
                knowledge::suited(key).map(|(_, own)| with_sorts(own).collect_vec())
            }
            // A wish does not keep its language, so the first that knows the words counts.
            _ => Speech::all()
                .map(|speech| keys(speech).flatten().collect_vec())
                .find(|related| !related.is_empty()),
        };
        // "My wife" is no mistyped word, and is in no product's name.
        let joined = (words.len() == 2).then(|| (vec![words.concat()], false));
        phrases.push((words, !matches!(wish.soft, Some(Soft::Suited(_)))));
        phrases.extend(joined);
        phrases.extend(others.into_iter().flatten().map(|other| (other.clone(), false)));
    }
    phrases.into_iter().unique_by(|phrase| phrase.0.clone()).collect()
}

/// The key of the phrases that say a product suits a need or has a quality, if some product has any.
/// Those for the catalog's kind of product come first: "car-family" before "family".
pub fn suited(line: &Line<'_>, id: &str) -> Option<&'static str> {
    let keys =
        line.lexicon.kind.map(|kind| format!("{}-{id}", kind.id)).into_iter().chain([id.into()]);
    let (key, phrases) = keys.filter_map(|key| knowledge::suited(&key)).next()?;
    (line.lexicon.describes_its_things && with_sorts(phrases).any(|phrase| is_said(line, phrase)))
        .then_some(key)
}

/// Some phrases, and the sorts of those that name a class of things.
fn with_sorts(phrases: &'static [Vec<String>]) -> impl Iterator<Item = &'static Vec<String>> {
    let words = phrases.iter().filter_map(|phrase| phrase.iter().exactly_one().ok());
    phrases.iter().chain(words.flat_map(|word| Speech::english().narrower(word)))
}

/// Whether a value or a product's text has all of some words.
fn is_said(line: &Line<'_>, words: &[String]) -> bool {
    let terms = |index| words.iter().map(|word| line.term(index, word)).collect_vec();
    let is_value =
        |hit: Hit| matches!(line.lexicon.names[hit.document() as usize].target, Target::Value(..));
    Term::in_all(&terms(line.catalog.products().by_word()), COMPARED).next().is_some()
        || Term::in_all(&terms(&line.lexicon.index), COMPARED).any(is_value)
}

/// The synonyms under a key and the sorts of it, unless they are words for an attribute. Those for a
/// feature, such as "wireless", say that a product has it.
pub fn related(speech: Speech, key: &str) -> impl Iterator<Item = &'static Vec<String>> {
    let is_thing = Topic::named(key).is_none_or(|topic| topic.holds.contains(&Holds::YesNo));
    speech.synonyms(key).chain(speech.narrower(key)).filter(move |_| is_thing)
}

/// The hits of the words that a typo surely stands for.
pub fn corrected<'a>(index: &'a WordIndex, typed: &str) -> Term<'a> {
    let near = index.dictionary.corrections(typed).into_iter().filter(|near| near.is_sure);
    index.term(
        near.flat_map(|near| index.dictionary.forms(&near.word, &Vocabulary::all()[0].stemmer)),
    )
}

/// Whether some product's name or description has all the words of a span.
pub fn is_in_text(line: &Line<'_>, span: &Span) -> bool {
    Term::in_all(&terms_of(line, span), usize::MAX).next().is_some()
}

/// Whether some product with one of these values has all the words of a span in its name.
pub fn is_in_names(line: &Line<'_>, span: &Span, id: AttributeId, wish: &Wish) -> bool {
    let attribute = line.attribute(id);
    let Some(demand) = attribute.demand(wish, false) else { return false };
    Term::in_all(&terms_of(line, span), COMPARED).any(|hit| {
        hit.is_marked() && attribute.meets(&demand, line.catalog.code(hit.document(), id))
    })
}

/// Whether some product with no value of an attribute has all the words of a span in its name.
pub fn is_in_names_of_blanks(line: &Line<'_>, span: &Span, id: AttributeId) -> bool {
    let is_blank =
        |hit: Hit| hit.is_marked() && line.catalog.value(hit.document(), id) == Value::Empty;
    line.lexicon.describes_its_things && Term::in_all(&terms_of(line, span), COMPARED).any(is_blank)
}

fn terms_of<'a>(line: &Line<'a>, span: &Span) -> Vec<Term<'a>> {
    let index = line.catalog.products().by_word();
    folded_words(line.typed(span)).map(|word| line.term(index, &word)).collect()
}

/// The product whose name is closest to the words of a span, and whether they name it alone,
/// variants aside: "Pixel 7" does, and "Pixel" does not.
pub fn product(line: &Line<'_>, span: &Span) -> Option<(ProductId, bool)> {
    let (products, words) = (line.catalog.products(), folded_words(line.typed(span)).collect_vec());
    let terms = words.iter().flat_map(|word| terms([products.by_word()], word, true)).collect_vec();
    let named = Term::in_all(&terms, usize::MAX)
        .filter(|hit| hit.is_marked())
        .take(COMPARED)
        .map(|hit| hit.document())
        .collect_vec();
    let rank = |&id: &ProductId| {
        (
            words.len() > 1 && !has_together(products.get(id).name, &words),
            folded_words(products.get(id).name).count(),
            id,
        )
    };
    let is_one = words.len() > 1 || named.iter().map(|&id| products.get(id).name).all_equal();
    Some((named.iter().copied().min_by_key(rank)?, is_one))
}

/// Whether some product's name has the words of a span in a row.
pub fn is_a_name(line: &Line<'_>, span: &Span) -> bool {
    let words = folded_words(line.typed(span)).collect_vec();
    product(line, span)
        .is_some_and(|(id, _)| has_together(line.catalog.products().get(id).name, &words))
}

/// How well each product has all of some words.
fn strengths(
    catalog: &Catalog,
    lexicon: &Lexicon,
    words: &[String],
    may_be_typo: bool,
) -> Strengths {
    let products = catalog.products();
    let mut all = vec![(!words.is_empty()).then_some(Strength::Name); products.len()];
    for word in words {
        let [in_values, in_text] = terms([&lexicon.index, products.by_word()], word, may_be_typo);
        if in_values.is_empty() && in_text.is_empty() {
            return Vec::new();
        }
        let mut own = with_values(catalog, lexicon, &in_values);
        for hit in in_text.hits() {
            let own = &mut own[hit.document() as usize];
            *own = Some(if hit.is_marked() { Strength::Name } else { Strength::Description })
                .max(*own);
        }
        all.iter_mut().zip(own).for_each(|(all, own)| *all = own.min(*all));
    }
    let named = all.iter().positions(|&strength| strength == Some(Strength::Name));
    let named = named.take(COMPARED + 1).collect_vec();
    if named.len() <= COMPARED {
        let titles = named.iter().map(|&id| (id, products.get(id as ProductId).title()));
        let mut titles = titles.collect_vec();
        // "Vitamin C" is not in "Vitamin E, store at 20 °C", and a "Sofa cover" is no sofa.
        let is_together =
            |title: &str, words: &[String]| words.len() < 2 || has_together(title, words);
        for test in [is_together, is_no_accessory] {
            let (passed, failed): (Vec<_>, Vec<_>) =
                titles.into_iter().partition(|(_, title)| test(title, words));
            if passed.is_empty() {
                titles = failed;
            } else {
                failed.iter().for_each(|&(id, _)| all[id] = Some(Strength::Values));
                titles = passed;
            }
        }
    }
    all
}

/// Whether a title, up to a word such as "for", names no accessory other than by these words.
fn is_no_accessory(title: &str, words: &[String]) -> bool {
    accessory_words(title).all(|word| words.iter().any(|wished| text::singular(wished) == word))
}

/// The products with a value that has a term.
fn with_values(catalog: &Catalog, lexicon: &Lexicon, term: &Term<'_>) -> Strengths {
    let values =
        term.hits().filter_map(|hit| match lexicon.names[hit.document() as usize].target {
            Target::Value(id, value) => Some((usize::from(id), value)),
            _ => None,
        });
    let mut strengths = vec![None; catalog.products().len()];
    for (id, values) in values.into_group_map() {
        let attribute = &catalog.attributes()[id];
        let names = values.into_iter().map(|value| attribute.names()[value as usize].clone());
        let Some(demand) = attribute.demand(&Wish::OneOf(names.collect()), false) else { continue };
        let by_code =
            (0..attribute.code_count()).map(|code| attribute.meets(&demand, code)).collect_vec();
        for product in
            catalog.products().ids().filter(|&product| by_code[catalog.code(product, id) as usize])
        {
            strengths[product as usize] = Some(Strength::Values);
        }
    }
    strengths
}

/// A word's hits in each index: of its English forms, or else of the words that it is a typo of, or
/// else of its forms in the first language in which it has any.
fn terms<'a, const N: usize>(
    indexes: [&'a WordIndex; N],
    word: &str,
    may_be_typo: bool,
) -> [Term<'a>; N] {
    let forms = |words: &[String], language: &Vocabulary| {
        indexes.map(|index| {
            index
                .term(words.iter().flat_map(|word| index.dictionary.forms(word, &language.stemmer)))
        })
    };
    let (english, others) = Vocabulary::all().split_at(1);
    let corrected = std::iter::once_with(|| {
        let near = indexes
            .iter()
            .filter(|_| may_be_typo)
            .flat_map(|index| index.dictionary.corrections(word));
        forms(&near.filter(|near| near.is_sure).map(|near| near.word).collect_vec(), &english[0])
    });
    let typed = [word.to_owned()];
    let foreign = others.iter().filter(|_| word.len() > 4).map(|language| forms(&typed, language));
    let mut tried = [forms(&typed, &english[0])].into_iter().chain(corrected).chain(foreign);
    tried
        .find(|terms| terms.iter().any(|term| !term.is_empty()))
        .unwrap_or_else(|| indexes.map(|_| Term::default()))
}

/// Whether a name has these words in a row, but for their endings.
fn has_together(name: &str, words: &[String]) -> bool {
    let stem = |word: &str| Vocabulary::all()[0].stemmer.stem(word).into_owned();
    let stems = words.iter().map(|word| stem(word)).collect_vec();
    folded_words(name)
        .map(|word| stem(&word))
        .collect_vec()
        .windows(stems.len().max(1))
        .contains(&&*stems)
}
