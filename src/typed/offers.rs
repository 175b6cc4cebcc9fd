//! The answers to "What is it for?".

use std::ops::Range;

use itertools::Itertools;

use super::lexicon::Lexicon;
use super::line::Line;
use super::occurrence;
use super::vocabulary::Speech;
use super::wishes::{Soft, WordWish};
use crate::catalog::Catalog;
use crate::language::{Language, Text};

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
    pub soft: Option<Soft>,
}

impl Offer {
    /// The wish for the words of products that suit it, called what its label is in a language.
    pub fn words(&self, language: &Language) -> Option<WordWish> {
        Some(WordWish::soft(language.render(&self.label), self.soft.clone()?))
    }
}

/// The needs of the model and of its kind of product. Where those are no choice, the needs of its
/// goods that some products suit better than others join them.
pub fn all(catalog: &Catalog, lexicon: &Lexicon) -> Vec<Offer> {
    let own = lexicon.needs.iter().filter(|need| need.is_offered);
    let own = own.map(|own| Offer { need: own.id.clone(), label: own.label.clone(), soft: None });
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
    let tells = |soft: &Soft| {
        let wish = WordWish::soft(label.in_english(), soft.clone());
        let share = lexicon.matches(catalog, &wish).len() as f32 / catalog.products().len() as f32;
        SUITED.contains(&share)
    };
    let soft = occurrence::suited(line, id).map(|key| Soft::Suited(key.into())).filter(tells);
    let has_wishes = lexicon.needs.iter().any(|need| need.id == id);
    (soft.is_some() || has_wishes).then(|| Offer { need: id.into(), label, soft })
}
