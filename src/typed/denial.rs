//! Text that names a thing only to say that a product is without it: "sugar free", "no parabens".

use itertools::Itertools;

use super::vocabulary::Vocabulary;
use crate::catalog::{Catalog, Hit, ProductId, Term, folded_words};
use crate::language::words;

/// How many products' text is read. The rest count as having the thing, so an exclusion holds.
const READ: usize = 500;

/// The products that deny a word wherever they have it. `hits` are the word's.
pub fn products(catalog: &Catalog, word: &str, hits: Term<'_>) -> Vec<ProductId> {
    let (products, lists) = (catalog.products(), words::cells());
    let index = products.by_word();
    let denials = lists.without.keys().chain(lists.free_of.keys());
    let terms = [hits, index.term(denials.filter_map(|denial| index.dictionary.get(denial)))];
    let only_denies = |&id: &ProductId| {
        let product = products.get(id);
        let texts = [product.name, product.options, product.description];
        // The "free" of "milk, free range eggs" is not about the milk.
        let clauses =
            texts.into_iter().flat_map(|text| text.split([',', '.', ';', ':', '(', ')', '|', '!']));
        clauses.flat_map(|clause| denials_in(clause, word)).all_equal_value() == Ok(true)
    };
    Term::in_all(&terms, usize::MAX).map(Hit::document).take(READ).filter(only_denies).collect()
}

/// For each form of a word in a clause, whether it is denied there.
fn denials_in(clause: &str, word: &str) -> Vec<bool> {
    let (lists, stemmer) = (words::cells(), &Vocabulary::all()[0].stemmer);
    let (all, stem) = (folded_words(clause).collect_vec(), stemmer.stem(word));
    let at = |at: usize| all.get(at).map_or("", String::as_str);
    let is_form = |own: &String| own.get(..2) == word.get(..2) && stemmer.stem(own) == stem;
    let is_denied = |own: usize| {
        lists.without.has_key(at(own.wrapping_sub(1)))
            || (lists.free_of.has_key(at(own + 1)) && !lists.free_things.has_key(at(own + 2)))
    };
    all.iter().positions(is_form).map(is_denied).collect()
}
