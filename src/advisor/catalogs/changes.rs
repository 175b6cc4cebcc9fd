//! How a new version of a catalog differs from the one on offer.

use foldhash::HashMap;
use itertools::Itertools;

use crate::catalog::{Attribute, Catalog, Fingerprint, ProductId, Value};
use crate::language::Text;

/// How many of the products that are gone are named.
const EXAMPLES: usize = 3;

#[derive(Debug)]
pub struct Changes {
    /// How many products there were.
    pub before: usize,
    pub new: usize,
    pub gone: usize,
    pub repriced: usize,
    /// The names of a few that are gone.
    pub examples: Vec<Text>,
    /// The labels of attributes.
    pub gained: Vec<Text>,
    pub lost: Vec<Text>,
    pub loses_prices: bool,
}

impl Changes {
    pub fn between(before: &Catalog, after: &Catalog) -> Self {
        let (old, new) = (prices(before), prices(after));
        let kept = new.iter().filter_map(|(identity, price)| Some(old.get(identity)? == price));
        let kept = kept.collect_vec();
        let products = before.products().ids().map(|id| before.products().get(id));
        let gone = products.filter(|product| !new.contains_key(&product.identity()));
        let only = |these: &Catalog, those: &Catalog| {
            let attributes = these.attributes().iter();
            let only =
                attributes.filter(|attribute| those.attribute_id(attribute.name()).is_none());
            only.map(Attribute::label).collect()
        };
        Self {
            before: old.len(),
            new: new.len() - kept.len(),
            gone: old.len() - kept.len(),
            repriced: kept.iter().filter(|&&is_same| !is_same).count(),
            examples: gone.map(|p| p.name).unique().take(EXAMPLES).map(Text::short).collect(),
            gained: only(after, before),
            lost: only(before, after),
            loses_prices: before.price().is_some() && after.price().is_none(),
        }
    }

    /// Whether over a quarter of the products are gone. One among others is never many.
    pub fn remove_many(&self) -> bool {
        self.gone > (self.before / 4).max(1) || self.gone == self.before
    }
}

fn prices(catalog: &Catalog) -> HashMap<Fingerprint, Option<Value<'_>>> {
    let entry = |product: ProductId| {
        let price = catalog.price().map(|price| catalog.value(product, price));
        (catalog.products().get(product).identity(), price)
    };
    catalog.products().ids().map(entry).collect()
}
