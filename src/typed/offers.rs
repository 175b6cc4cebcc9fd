//! The answers to "What is it for?".

use std::ops::Range;

use itertools::Itertools;

use super::lexicon::Lexicon;
use super::line::Line;
use super::occurrence;
use super::vocabulary::Speech;
use super::wishes::{Soft, WordWish};
use crate::catalog::Catalog;
use crate::language::Text;

/// The most that come from advice, where a catalog has several sorts of goods.
const MOST_ADVISED: usize = 10;

/// The share of the products that must suit a need. Fewer have its words by chance, and more are
/// not told apart by them.
const SUITED: Range<f32> = 0.02..0.85;

#[derive(Debug)]
pub struct Offer {
    /// The id of a need, which may ask nothing of the catalog's attributes.
    pub need: String,
    pub label: Text,
    /// What products that suit it say.
    pub words: Option<WordWish>,
}

/// The needs of the model and of its kind of product. Where those are no choice, the needs of its
/// goods that some products suit better than others join them.
pub fn all(catalog: &Catalog, lexicon: &Lexicon) -> Vec<Offer> {
    let own = lexicon.needs.iter().filter(|need| need.is_offered);
    let own = own.map(|own| Offer { need: own.id.clone(), label: own.label.clone(), words: None });
    let own = own.collect_vec();
    // Among unlike things, what it is for depends on which is wanted.
    if own.len() > 1 || lexicon.is_mixed {
        return own;
    }
    let line = Line::new(catalog, lexicon, "", None, Speech::english());
    let ids = lexicon.advice.iter().flat_map(|advice| &advice.offers).unique();
    let advised = ids.filter_map(|id| advised(&line, id)).take(MOST_ADVISED).collect_vec();
    match advised.len() {
        0 | 1 => own,
        _ => own.into_iter().chain(advised).unique_by(|offer| offer.need.clone()).collect(),
    }
}

fn advised(line: &Line<'_>, id: &str) -> Option<Offer> {
    let (catalog, lexicon) = (line.catalog, line.lexicon);
    let label = Text::named(format!("need-{id}"));
    let tells = |wish: &WordWish| {
        let share = lexicon.matches(catalog, wish).len() as f32 / catalog.products().len() as f32;
        SUITED.contains(&share)
    };
    let words = occurrence::suited(line, id)
        .map(|key| WordWish::soft(label.in_english().to_lowercase(), Soft::Suited(key.into())))
        .filter(tells);
    let has_wishes = lexicon.needs.iter().any(|need| need.id == id);
    (words.is_some() || has_wishes).then(|| Offer { need: id.into(), label, words })
}
