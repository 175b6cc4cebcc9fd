//! Which catalogs are on offer in a place.

use itertools::Itertools;

use super::cache::CatalogCache;
use super::name::{slug, title};
use super::stored::ServerCatalogs;
use crate::advisor::{Failure, ServerId};
use crate::catalog::Fingerprint;
use crate::dialogue::Time;
use crate::import::samples;
use crate::language::{Joint, Language, Text};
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

    pub fn is_sample(&self, name: &str) -> bool {
        samples::NAMES.contains(&name)
            && !self.stored.catalogs.contains_key(name)
            && !self.cache.operators.contains_key(name)
    }

    /// What shoppers see a catalog called.
    pub fn title(&self, name: &str) -> Text {
        if self.is_sample(name) { Text::named(samples::message(name)) } else { title(name).into() }
    }

    /// Each name on offer with every slug that stands for it: itself, and a sample's words.
    pub fn spellings(&self, language: &Language) -> impl Iterator<Item = (&str, String)> {
        self.names().flat_map(move |name| {
            let words = Text::named(format!("{}.words", samples::message(name)));
            let words = self.is_sample(name).then(|| language.render(&words));
            let words = words.iter().flat_map(|words| words.split(',')).map(slug);
            words.chain([name.into()]).map(|word| (name, word)).collect_vec()
        })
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
