//! The products that admins have marked sold out.

use foldhash::HashSet;
use itertools::Itertools;
use serde::{Deserialize, Serialize};

use crate::catalog::{Fingerprint, Product, Products};
use crate::language::text;

/// How much of a product's text a mark keeps, in characters.
const WIDTH: usize = 300;

/// One variant. Release 0.1 stored the first two fields, as a list.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Mark {
    pub identity: Fingerprint,
    pub title: String,
    /// The name that it shares with the product's other variants.
    #[serde(default)]
    pub name: String,
    #[serde(default)]
    pub sku: String,
}

impl Mark {
    pub fn of(product: Product<'_>) -> Self {
        let keep = |text: &str| text::clip(text, WIDTH).into_owned();
        Self {
            identity: product.identity(),
            title: keep(&product.title()),
            name: keep(product.name),
            sku: keep(if product.sku.is_empty() { product.id } else { product.sku }),
        }
    }
}

/// Keeps marks to their products in a new table, which may have changed an id or a title.
/// `on_sale` is what the old one offered, and `all` is the new one without any marks.
///
/// A mark stays where id and title both hold. Otherwise it goes to the one row with its title
/// that was not on sale before, as when a product got its first SKU. Failing that, it keeps its id.
pub fn follow(marks: &[Mark], on_sale: &Products, all: &Products) -> Vec<Mark> {
    let titles: HashSet<_> = marks.iter().map(|mark| &*mark.title).collect();
    let namesakes = |products: &Products| {
        let rows = products.ids().map(|id| Mark::of(products.get(id)));
        rows.filter(|row| titles.contains(&*row.title)).into_group_map_by(|row| row.title.clone())
    };
    let (before, after) = (namesakes(on_sale), namesakes(all));
    let follow = |mark: &Mark| {
        let [before, after] =
            [&before, &after].map(|rows| rows.get(&mark.title).map_or(&[][..], Vec::as_slice));
        let is_new = |row: &&Mark| before.iter().all(|old| old.identity != row.identity);
        let same = after.iter().find(|row| row.identity == mark.identity);
        let by_id = all.with_identity(mark.identity).next().map(|id| Mark::of(all.get(id)));
        let found = same.or_else(|| after.iter().filter(is_new).exactly_one().ok());
        found.cloned().or(by_id).unwrap_or_else(|| mark.clone())
    };
    marks.iter().map(follow).unique_by(|mark| mark.identity).collect()
}

/// Moves marks from the rows of `old` to the same rows of `new`, which only names them otherwise.
pub fn retitle(marks: &[Mark], old: &Products, new: &Products) -> Vec<Mark> {
    let moved = |mark: &Mark| {
        let row = old.with_identity(mark.identity).next();
        row.map_or_else(|| mark.clone(), |row| Mark::of(new.get(row)))
    };
    marks.iter().map(moved).unique_by(|mark| mark.identity).collect()
}
