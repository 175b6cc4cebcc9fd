//! One shopper's picks in one place, as they are stored.

use serde::{Deserialize, Serialize};

use crate::advisor::keys;
use crate::advisor::records::Stored;
use crate::catalog::{Catalog, Fingerprint, ProductId, Value};
use crate::dialogue::{Dialogue, Shop, Time};
use crate::language::{Number, text};

/// How many picks are kept beside the watched ones.
const MAX_UNWATCHED: usize = 10;

/// How many better matches a watch remembers, so as to tell of none twice.
const MAX_MATCHES: usize = 8;

/// The newest last.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Picks(pub Vec<Pick>);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pick {
    pub catalog: String,
    pub product: Fingerprint,
    /// For when the catalog no longer has it.
    pub title: String,
    pub price: Option<Number>,
    /// When its dialogue began. A later pick of that dialogue takes its place.
    pub started: Time,
    /// When it was picked, or its watch began.
    pub touched: Time,
    pub dialogue: Dialogue,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub watch: Option<Watch>,
}

/// What the shopper knows, so that only news is sent.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Watch {
    lowest: Option<Number>,
    is_on_sale: bool,
    /// The families of the best matches so far.
    matches: Vec<Fingerprint>,
    /// Stored before it is sent, and struck off after.
    pub news: Option<(Time, News)>,
    /// Whether the last message met closed direct messages.
    pub was_refused: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum News {
    Cheaper { was: Number },
    Back,
    Better(Fingerprint),
}

impl Stored for Picks {
    fn index_key(&self, key: &str) -> Option<String> {
        let (user, server) = keys::parse_picks(key)?;
        (self.watched() > 0).then(|| keys::watcher(server, user))
    }
}

impl Picks {
    pub fn watched(&self) -> usize {
        self.0.iter().filter(|pick| pick.watch.is_some()).count()
    }

    pub fn find(&mut self, catalog: Fingerprint, product: Fingerprint) -> Option<&mut Pick> {
        self.0.iter_mut().find(|p| p.product == product && Fingerprint::of(&p.catalog) == catalog)
    }

    /// A watched pick stays as it is, with the wishes that it is watched for.
    pub fn add(&mut self, new: &Pick) {
        let is_same = |pick: &Pick| pick.catalog == new.catalog && pick.product == new.product;
        let is_known = |pick: &Pick| pick.watch.is_some() || pick.dialogue == new.dialogue;
        if self.0.iter().any(|pick| is_same(pick) && is_known(pick)) {
            return;
        }
        let is_superseded = |pick: &Pick| {
            is_same(pick) || (pick.catalog == new.catalog && pick.started == new.started)
        };
        self.0.retain(|pick| pick.watch.is_some() || !is_superseded(pick));
        self.0.push(new.clone());
        let mut surplus = (self.0.len() - self.watched()).saturating_sub(MAX_UNWATCHED);
        self.0.retain(|pick| {
            let goes = surplus > 0 && pick.watch.is_none();
            surplus -= usize::from(goes);
            !goes
        });
    }
}

impl Pick {
    pub fn new(
        name: &str,
        shop: &Shop,
        product: ProductId,
        dialogue: Dialogue,
        started: Time,
        touched: Time,
    ) -> Self {
        let text = shop.catalog.products().get(product);
        Self {
            catalog: name.into(),
            product: text.identity(),
            title: text::clip(&text.title(), 100).into(),
            price: price(&shop.catalog, product),
            started,
            touched,
            dialogue,
            watch: None,
        }
    }

    /// Its row today, if it is on sale. Of several that share its identity, the cheapest.
    pub fn row(&self, catalog: &Catalog) -> Option<ProductId> {
        let rows = catalog.products().with_identity(self.product);
        rows.min_by_key(|&row| price(catalog, row).unwrap_or(Number::MAX))
    }

    pub fn start_watching(&mut self, shop: &Shop, now: Time) {
        let row = self.row(&shop.catalog);
        let known = row.into_iter().chain(self.dialogue.best_match(shop));
        self.touched = now;
        self.watch.get_or_insert_with(|| Watch {
            lowest: row.and_then(|row| price(&shop.catalog, row)).or(self.price),
            is_on_sale: row.is_some(),
            matches: known.map(|row| shop.catalog.products().get(row).family()).collect(),
            news: None,
            was_refused: false,
        });
    }

    /// Compares a watched pick with today's catalog, and keeps any news for the shopper.
    pub fn review(&mut self, shop: &Shop, now: Time) {
        let (catalog, row) = (&shop.catalog, self.row(&shop.catalog));
        let Some(watch) = &mut self.watch else { return };
        let was_on_sale = std::mem::replace(&mut watch.is_on_sale, row.is_some());
        // Whatever leads while the pick is away is no better for that.
        let Some(row) = row else { return };
        let today = price(catalog, row);
        let was = watch.lowest.filter(|&lowest| today.is_some_and(|today| today < lowest));
        watch.lowest = watch.lowest.into_iter().chain(today).min();

        let own = catalog.products().get(row).family();
        let best = self.dialogue.best_match(shop).map(|best| catalog.products().get(best));
        let better =
            best.filter(|best| best.family() != own && !watch.matches.contains(&best.family()));
        let news = match (was, better) {
            _ if !was_on_sale => News::Back,
            (Some(was), _) => News::Cheaper { was },
            (None, Some(better)) => News::Better(better.identity()),
            (None, None) => return,
        };
        // One change of the catalog brings one message, so the match is known either way.
        watch.matches.extend(better.map(|better| better.family()));
        watch.matches.drain(..watch.matches.len().saturating_sub(MAX_MATCHES));
        watch.news = Some((now, news));
    }
}

pub fn price(catalog: &Catalog, product: ProductId) -> Option<Number> {
    match catalog.value(product, catalog.price()?) {
        Value::Number(price) => Some(price),
        _ => None,
    }
}
