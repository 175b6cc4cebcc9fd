//! A catalog, ready to be talked about.

use std::sync::OnceLock;

use super::Storefront;
use super::searches::{Matches, Searches};
use crate::catalog::{Answer, AttributeId, Catalog, Need, ProductId, Value};
use crate::language::Number;
use crate::typed::{Lexicon, Offer, Strength, Utterance, WordWish};

/// The percentile of a dear price, and among how many products it is taken.
const DEAR_PERCENTILE: usize = 85;
const PRICED: usize = 400;

#[derive(Debug)]
pub struct Shop {
    pub catalog: Catalog,
    pub storefront: Storefront,
    lexicon: OnceLock<Lexicon>,
    searches: Searches,
    dear_price: OnceLock<Option<f32>>,
}

impl Shop {
    pub fn new(catalog: Catalog) -> Self {
        let searches = Searches::new(catalog.products().len());
        let (lexicon, dear_price) = (OnceLock::new(), OnceLock::new());
        Self { catalog, storefront: Storefront::default(), lexicon, searches, dear_price }
    }

    /// Builds now every index that would otherwise be built on first use.
    pub fn prepared(self) -> Self {
        self.catalog.products().prepare();
        self.lexicon();
        self
    }

    /// How much memory it holds. Only once it is [prepared](Self::prepared) will that not grow.
    pub fn bytes(&self) -> usize {
        self.catalog.bytes() + self.lexicon.get().map_or(0, Lexicon::bytes) + self.searches.bytes()
    }

    /// See [`Lexicon::read`].
    pub fn read(&self, line: &str, asking: Option<AttributeId>, language: &str) -> Utterance {
        self.lexicon().read(&self.catalog, line, asking, language)
    }

    /// See [`Lexicon::lone_number`].
    pub fn lone_number(
        &self,
        line: &str,
        asking: Option<AttributeId>,
        language: &str,
    ) -> Option<Number> {
        self.lexicon().lone_number(&self.catalog, line, asking, language)
    }

    /// See [`Lexicon::needs`].
    pub fn needs(&self) -> &[Need] {
        self.lexicon().needs()
    }

    /// See [`Lexicon::offers`].
    pub fn offers(&self) -> &[Offer] {
        self.lexicon().offers()
    }

    /// See [`Lexicon::matches`].
    pub fn matches(&self, wish: &WordWish) -> Matches {
        self.searches.of(wish, || self.lexicon().matches(&self.catalog, wish).into())
    }

    /// Where a product has a wish's words, if it does.
    pub fn strength(&self, wish: &WordWish, product: ProductId) -> Option<Strength> {
        let matches = self.matches(wish);
        Some(matches[matches.binary_search_by_key(&product, |own| own.0).ok()?].1)
    }

    /// The words by which a product best meets a wish, if it does.
    pub fn mention(&self, wish: &WordWish, product: ProductId) -> Option<String> {
        self.lexicon().mention(&self.catalog, wish, (product, self.strength(wish, product)?))
    }

    /// See [`Lexicon::choose`].
    pub fn choose(&self, line: &str, readings: &[Answer], language: &str) -> Option<Option<usize>> {
        self.lexicon().choose(&self.catalog, line, readings, language)
    }

    pub(super) fn price(&self, product: ProductId) -> Option<f32> {
        match self.catalog.value(product, self.catalog.price()?) {
            Value::Number(price) => Some(price.to_f64() as f32),
            _ => None,
        }
    }

    /// A price that few products exceed.
    pub(super) fn dear_price(&self) -> Option<f32> {
        *self.dear_price.get_or_init(|| {
            let products = self.catalog.products();
            let sample = products.ids().step_by(products.len().div_ceil(PRICED).max(1));
            let mut prices: Vec<_> = sample.filter_map(|id| self.price(id)).collect();
            prices.sort_by(f32::total_cmp);
            prices.get(prices.len() * DEAR_PERCENTILE / 100).copied()
        })
    }

    fn lexicon(&self) -> &Lexicon {
        self.lexicon.get_or_init(|| Lexicon::new(&self.catalog))
    }
}
