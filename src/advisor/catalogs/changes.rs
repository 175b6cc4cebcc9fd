//! How a new version of a catalog differs from the one on offer.

use itertools::{EitherOrBoth, Itertools};

use crate::catalog::{Attribute, Catalog, ProductId, Value};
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
        let (old, mut gone) = (before.products(), Vec::new());
        let (mut new, mut kept, mut repriced) = (0, 0, 0);
        for pair in
            old.identities().merge_join_by(after.products().identities(), |a, b| a.0.cmp(&b.0))
        {
            match pair {
                EitherOrBoth::Left((identity, _)) => gone.push(identity),
                EitherOrBoth::Right(_) => new += 1,
                EitherOrBoth::Both((_, was), (_, is)) => {
                    kept += 1;
                    repriced += usize::from(price(before, was) != price(after, is));
                }
            }
        }
        let rows = gone.iter().flat_map(|&identity| old.with_identity(identity)).sorted_unstable();
        let names = rows.map(|product| old.get(product).name).unique();
        let only = |these: &Catalog, those: &Catalog| {
            let attributes = these.attributes().iter();
            let only =
                attributes.filter(|attribute| those.attribute_id(attribute.name()).is_none());
            only.map(Attribute::label).collect()
        };
        Self {
            before: kept + gone.len(),
            new,
            gone: gone.len(),
            repriced,
            examples: names.take(EXAMPLES).map(Text::short).collect(),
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

fn price(catalog: &Catalog, product: ProductId) -> Option<Value<'_>> {
    catalog.price().map(|price| catalog.value(product, price))
}
