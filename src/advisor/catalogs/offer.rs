//! Which catalogs are on offer in a place.

use itertools::Itertools;

use super::cache::CatalogCache;
use super::name::slug;
use super::stored::ServerCatalogs;
use crate::advisor::{Failure, ServerId};
use crate::catalog::Fingerprint;
use crate::dialogue::Time;
use crate::import::samples;
use crate::language::{Joint, Text};
use crate::msg;

/// A server's own catalog hides the operator's of the same name, which hides a sample.
pub struct Offer<'a> {
    pub(super) cache: &'a CatalogCache,
    pub server: Option<ServerId>,
    /// Empty outside a server.
    pub stored: ServerCatalogs,
}

impl Offer<'_> {
    /// The names on offer, the default first.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        let samples = samples::NAMES.into_iter().filter(|_| self.has_samples());
        let others = self.stored.catalogs.keys().chain(self.cache.operators.keys());
        let offered = others.map(String::as_str).chain(samples);
        offered.unique().sorted_by_key(|&name| Some(name) != self.stored.default.as_deref())
    }

    pub fn has_samples(&self) -> bool {
        let has_nothing_else = self.stored.catalogs.is_empty() && self.cache.operators.is_empty();
        self.stored.samples.or(self.cache.offers_samples).unwrap_or(has_nothing_else)
    }

    /// The catalog that a user asked for, or else the default.
    pub fn choose(&self, typed: Option<&str>) -> Result<String, Failure> {
        let first = self.names().next().ok_or_else(|| msg!("refusal-no-catalogs"))?;
        let Some(typed) = typed else { return Ok(first.into()) };
        let wanted = slug(typed);
        let partial = || self.names().filter(|name| name.contains(&wanted)).exactly_one().ok();
        let found = self.names().find(|name| *name == wanted).or_else(partial);
        found.map(String::from).ok_or_else(|| {
            let names = Text::list(Joint::And, self.names());
            msg!("refusal-no-such-catalog", name = Text::quoted(typed), names = names).into()
        })
    }

    /// The catalog that a ticket names. A dialogue on a sample goes on after samples are hidden,
    /// but a hidden sample never stands in for a catalog that was removed.
    pub fn find(&self, catalog: Fingerprint) -> Result<String, Failure> {
        let hidden = samples::NAMES.into_iter();
        let hidden = hidden.filter(|name| !self.stored.was_removed_since(name, Time(0)));
        let name = self.names().chain(hidden).find(|name| Fingerprint::of(name) == catalog);
        name.map(String::from).ok_or_else(removed)
    }
}

pub fn removed() -> Failure {
    msg!("refusal-catalog-removed").into()
}
