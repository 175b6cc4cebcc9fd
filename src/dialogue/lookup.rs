//! Finding the product that a shopper names.

use std::cmp::Reverse;

use itertools::Itertools;

use super::situation::Situation;
use crate::catalog::{Fingerprint, ProductId};
use crate::language::text;

/// How many products with a matching name are weighed up.
const MATCHES: usize = 300;

/// The most items in a list of products, and the most words in one of them.
const MAX_LISTED: usize = 40;

/// How alike a mistyped word and a title's must be, in hundredths.
const LIKENESS: u32 = 80;

impl Situation<'_> {
    /// The product whose name is closest to `name`, and among several the best.
    pub fn look_up(&self, name: &str) -> Option<ProductId> {
        let (products, typed) = (self.catalog.products(), text::fold(name));
        let rank = |&id: &ProductId| {
            let product = products.get(id);
            let title = text::fold(&product.title());
            let is_whole = title == typed
                || text::fold(product.name) == typed
                || text::fold(product.id) == typed;
            let has_words = words(&typed).all(|word| words(&title).contains(&word));
            (!is_whole, !has_words, !title.contains(&typed), self.rank(id))
        };
        let matches = products
            .in_family(Fingerprint::of(name))
            .take(MATCHES)
            .chain(products.search(name).take(MATCHES));
        matches.min_by_key(rank).or_else(|| self.look_up_mistyped(&typed))
    }

    /// The products that a list such as "We own Catan, Wingspan and Azul" names, and the items of it
    /// that name none.
    pub fn named_in<'t>(&self, list: &'t str) -> (Vec<ProductId>, Vec<&'t str>) {
        let items = list.split([',', ';', '\n']).map(str::trim).filter(|item| !item.is_empty());
        let (mut found, mut unknown) = (Vec::new(), Vec::new());
        for item in items.take(MAX_LISTED) {
            let within = self.whole_names_in(item);
            let named = if within.is_empty() { Vec::from_iter(self.look_up(item)) } else { within };
            unknown.extend(named.is_empty().then_some(item));
            found.extend(named);
        }
        (found, unknown)
    }

    /// The products whose whole name stands in some words, the longest at each place.
    pub fn whole_names_in(&self, typed: &str) -> Vec<ProductId> {
        let typed = text::fold(typed);
        let (products, typed) =
            (self.catalog.products(), words(&typed).take(MAX_LISTED).collect_vec());
        let (mut found, mut rest) = (Vec::new(), &typed[..]);
        while let [first, ..] = rest {
            let names = products.search(first).take(MATCHES).filter_map(|id| {
                let name = text::fold(products.get(id).name);
                let name = words(&name).collect_vec();
                rest.starts_with(&name).then_some((name.len(), id))
            });
            let longest = names.max();
            found.extend(longest.map(|(_, id)| id));
            rest = &rest[longest.map_or(1, |(length, _)| length.max(1))..];
        }
        found
    }

    /// Tries the products that share the start of each word.
    fn look_up_mistyped(&self, typed: &str) -> Option<ProductId> {
        let products = self.catalog.products();
        let starts = words(typed).map(|word| word.chars().take(2).collect::<String>()).join(" ");
        let likeness = |id| {
            let title = text::fold(&products.get(id).title());
            let nearest = |word| {
                words(&title).map(|other| (100.0 * strsim::jaro_winkler(word, other)) as u32).max()
            };
            words(typed).map(nearest).min().flatten().filter(|&likeness| likeness >= LIKENESS)
        };
        let alike = products
            .search(&starts)
            .take(MATCHES)
            .filter_map(|id| Some((Reverse(likeness(id)?), self.rank(id), id)));
        alike.min().map(|(.., id)| id)
    }
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty())
}
