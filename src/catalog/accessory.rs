//! Things that only go with what a catalog sells, such as a remote control among televisions.

use foldhash::HashSet;
use itertools::Itertools;

use super::{Code, ProductId, Products, folded_words};
use crate::language::{text, words};

/// Accessories are looked for below this percentile of their type's prices.
const CHEAP: f32 = 0.25;

/// Products at these percentiles of price are the real thing, and this many of a type are read.
const USUAL: std::ops::Range<f32> = 0.5..0.8;
const READ: usize = 30;

/// The words of a title that name an accessory, up to one such as "for" or "with".
pub fn accessory_words(title: &str) -> impl Iterator<Item = String> {
    let lists = words::cells();
    let opening = title.split([',', '(', '|']).next().unwrap_or(title);
    let own = folded_words(opening).take_while(|word| !lists.asides.has_key(word));
    own.filter(|word| lists.accessories.has_key(text::singular(word)))
        .map(|word| text::singular(&word).to_owned())
}

/// The cheap products that are called an accessory where the usual ones of their type are not, so a
/// shop of phone cases has none. `prices` are percentiles within the `types`.
pub(super) fn find(
    products: &Products,
    prices: &[Option<f32>],
    types: Option<&[Code]>,
) -> Vec<ProductId> {
    let kind = |id: ProductId| types.map_or(0, |types| types[id as usize]);
    let words = |id| accessory_words(products.get(id).name).map(move |word| (kind(id), word));
    let priced = |range: std::ops::Range<f32>| {
        products
            .ids()
            .filter(move |&id| prices[id as usize].is_some_and(|own| range.contains(&own)))
    };
    let by_type = priced(USUAL).into_group_map_by(|&id| kind(id));
    let read = by_type.values().flat_map(|ids| ids.iter().step_by(ids.len().div_ceil(READ)));
    let usual: HashSet<_> = read.flat_map(|&id| words(id)).collect();
    priced(0.0..CHEAP).filter(|&id| words(id).any(|word| !usual.contains(&word))).collect()
}
