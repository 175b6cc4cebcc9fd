//! Finds the products that have some words in their name, their values or their description.

use itertools::Itertools;

use super::lexicon::{Lexicon, Target};
use super::line::{Line, Span};
use super::vocabulary::{Meaning, Speech, Vocabulary};
use super::wishes::WordWish;
use crate::catalog::{AttributeId, Catalog, ProductId, Term, Wish, WordIndex, folded_words};
use crate::language::{self, Topic, text};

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
    for typed in wish.phrase.split(" / ") {
        let words = folded_words(typed).collect_vec();
        let keys = |speech: Speech| {
            speech.meanings(&words).into_iter().filter_map(move |meaning| match meaning {
                Meaning::Synonym(key) => Some(related(speech, key)),
                _ => None,
            })
        };
        // A wish does not keep its language, so the first that knows the words counts.
        let related = Speech::all()
            .map(|speech| keys(speech).flatten().collect_vec())
            .find(|related| !related.is_empty());
        for phrase in [&words].into_iter().chain(related.into_iter().flatten()).unique() {
            let strengths = strengths(catalog, lexicon, phrase, phrase == &words);
            best.iter_mut().zip(strengths).for_each(|(best, strength)| *best = strength.max(*best));
        }
    }
    (0..).zip(best).filter_map(|(product, strength)| Some((product, strength?))).collect()
}

/// The synonyms under a key and the sorts of it, unless they are words for an attribute.
pub fn related(speech: Speech, key: &str) -> impl Iterator<Item = &'static Vec<String>> {
    speech.synonyms(key).chain(speech.narrower(key)).filter(move |_| Topic::named(key).is_none())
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
    let terms = folded_words(line.typed(span))
        .map(|word| line.term(line.catalog.products().by_word(), &word));
    Term::in_all(&terms.collect_vec(), usize::MAX).next().is_some()
}

/// Whether some product with one of these values has all the words of a span in its name.
pub fn is_in_names(line: &Line<'_>, span: &Span, id: AttributeId, wish: &Wish) -> bool {
    let attribute = line.attribute(id);
    let Some(demand) = attribute.demand(wish, false) else { return false };
    let terms = folded_words(line.typed(span))
        .map(|word| line.term(line.catalog.products().by_word(), &word));
    Term::in_all(&terms.collect_vec(), COMPARED).any(|hit| {
        hit.is_marked() && attribute.meets(&demand, line.catalog.code(hit.document(), id))
    })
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
            !has_together(products.get(id).name, &words),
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
        for test in [has_together, is_no_accessory] {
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
    let lists = language::words::cells();
    let opening = title.split([',', '(', '|']).next().unwrap_or(title);
    let mut own = folded_words(opening).take_while(|word| !lists.asides.has_key(word));
    let is_wished = |word: &str| words.iter().any(|wished| text::singular(wished) == word);
    !own.any(|word| {
        let word = text::singular(&word);
        lists.accessories.has_key(word) && !is_wished(word)
    })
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
    if words.len() < 2 {
        return true;
    }
    let stem = |word: &str| Vocabulary::all()[0].stemmer.stem(word).into_owned();
    let stems = words.iter().map(|word| stem(word)).collect_vec();
    folded_words(name)
        .map(|word| stem(&word))
        .collect_vec()
        .windows(stems.len().max(1))
        .contains(&&*stems)
}
