//! A server's own catalogs as they are stored. Every turn reads this record, so all that is large
//! lies in files.

use std::collections::BTreeMap;

use itertools::Itertools;
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64;

use super::adjustments::Adjustments;
use crate::advisor::keys;
use crate::advisor::records::Stored;
use crate::catalog::Fingerprint;
use crate::dialogue::Time;
use crate::import::MEGABYTE;
use crate::language::Text;
use crate::msg;
use crate::source::{Fetched, Source, SourceError, Validators};

const MAX_CATALOGS: usize = 25;
const MAX_SERVER_BYTES: usize = 100 * MEGABYTE;

/// How many removals are remembered.
const MAX_REMOVALS: usize = 100;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ServerCatalogs {
    pub catalogs: BTreeMap<String, StoredCatalog>,
    pub default: Option<String>,
    /// Whether to offer the samples, if an admin has said.
    pub samples: Option<bool>,
    /// The code of the language of public cards, if an admin has said.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub language: Option<String>,
    /// When each name was last removed. What began before then is over, even if another catalog
    /// has that name now.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    removals: BTreeMap<String, Time>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StoredCatalog {
    #[serde(flatten)]
    pub current: Version,
    pub adjustments: Adjustments,
    /// What an undo brings back.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub previous: Option<Version>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub proposed: Option<Proposal>,
    /// It counts only while the current version comes from an address.
    #[serde(default)]
    pub refresh: Refresh,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Refresh {
    pub due: Time,
    /// Why the last one changed nothing, and when that was.
    pub problem: Option<(Problem, Time)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Problem {
    Source(SourceError),
    /// The file gave no catalog, or one past a limit.
    Unusable,
    /// It lacked much, and waits as the proposed version.
    Smaller,
}

/// A version that waits for an admin's "Replace".
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Proposal {
    pub version: Version,
    /// The shop's address, if a new one came with it.
    pub shop: Option<String>,
}

/// The files that a catalog is read from.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Version {
    pub table: StoredFile,
    /// The model file that an admin gave, if any.
    pub model: Option<StoredFile>,
    /// The model that the table was read with, to which the next one is fitted.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub saved_model: Option<StoredFile>,
    /// The prices and stock that were merged in since.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub update: Option<StoredFile>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub fetch: Option<Box<Fetch>>,
}

/// How a table came from an address.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fetch {
    pub source: Source,
    pub validators: Validators,
    pub digest: u64,
    /// When the address last gave this table.
    pub checked: Time,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StoredFile {
    /// Its name in the store.
    pub id: String,
    /// Its name as uploaded.
    pub name: String,
    pub bytes: usize,
}

impl Stored for ServerCatalogs {
    fn index_key(&self, key: &str) -> Option<String> {
        let due = self.catalogs.values().filter_map(StoredCatalog::refresh_due).min()?;
        Some(keys::refresh(due, keys::server_of_record(key)?))
    }
}

impl ServerCatalogs {
    /// Every file that the server still needs.
    pub fn files(&self) -> impl Iterator<Item = &StoredFile> {
        self.catalogs.values().flat_map(StoredCatalog::files)
    }

    /// Refuses a table of this size under this name, if it would pass the server's limits.
    pub fn check_room(&self, name: &str, bytes: usize) -> Result<(), Text> {
        let others = self.catalogs.iter().filter(|(other, _)| *other != name);
        let sizes = others.map(|(_, catalog)| catalog.current.table.bytes);
        if sizes.clone().count() >= MAX_CATALOGS {
            Err(msg!("refusal-too-many-catalogs", limit = MAX_CATALOGS))
        } else if sizes.sum::<usize>() + bytes > MAX_SERVER_BYTES {
            Err(msg!("refusal-server-full", megabytes = MAX_SERVER_BYTES / MEGABYTE))
        } else {
            Ok(())
        }
    }

    pub fn insert(&mut self, name: &str, catalog: StoredCatalog) {
        // Or a later upload that sorts before it would change what /shop opens.
        if self.catalogs.is_empty() {
            self.default = Some(name.into());
        }
        self.catalogs.insert(name.into(), catalog);
    }

    pub fn remove(&mut self, name: &str, now: Time) {
        self.catalogs.remove(name);
        self.default.take_if(|default| default == name);
        self.removals.insert(name.into(), now);
        let removals = std::mem::take(&mut self.removals).into_iter();
        self.removals = removals.k_largest_by_key(MAX_REMOVALS, |&(_, time)| time).collect();
    }

    pub fn was_removed_since(&self, name: &str, time: Time) -> bool {
        self.removals.get(name).is_some_and(|&removed| removed >= time)
    }
}

impl StoredCatalog {
    pub fn new(current: Version) -> Self {
        let (adjustments, refresh) = Default::default();
        Self { current, adjustments, previous: None, proposed: None, refresh }
    }

    pub fn files(&self) -> impl Iterator<Item = &StoredFile> {
        let proposed = self.proposed.iter().map(|proposal| &proposal.version);
        let versions = [&self.current].into_iter().chain(&self.previous).chain(proposed);
        versions.flat_map(Version::files)
    }

    /// With another version on offer, and this one kept for an undo.
    pub fn with_version(&self, current: Version) -> Self {
        let refresh = Refresh { problem: None, ..self.refresh };
        Self {
            current,
            previous: Some(self.current.clone()),
            proposed: None,
            refresh,
            ..self.clone()
        }
    }

    /// With the proposed or the previous version on offer, if one of them has this id.
    pub fn with_kept(&self, id: Fingerprint) -> Option<Self> {
        let previous = self.previous.clone().map(|version| Proposal { version, shop: None });
        let mut kept = self.proposed.clone().into_iter().chain(previous);
        let Proposal { version, shop } = kept.find(|kept| kept.version.id() == id)?;
        let mut catalog = self.with_version(version);
        catalog.adjustments.shop = shop.or(catalog.adjustments.shop);
        Some(catalog)
    }

    pub fn refresh_due(&self) -> Option<Time> {
        self.current.fetch.as_ref().map(|_| self.refresh.due)
    }

    pub fn note_refresh(&mut self, problem: Option<Problem>, now: Time, next: Time) {
        if let (None, Some(fetch)) = (problem, &mut self.current.fetch) {
            fetch.checked = now;
            // A smaller table from the same address has been overtaken.
            let is_same = |other: &Fetch| other.source == fetch.source;
            self.proposed
                .take_if(|proposal| proposal.version.fetch.as_deref().is_some_and(is_same));
        }
        self.refresh = Refresh { due: next, problem: problem.map(|problem| (problem, now)) };
    }

    /// Whether both give shoppers the same catalog.
    pub fn reads_as(&self, other: &Self) -> bool {
        self.current.id() == other.current.id() && self.adjustments == other.adjustments
    }
}

impl Version {
    pub fn new(table: StoredFile) -> Self {
        Self { table, model: None, saved_model: None, update: None, fetch: None }
    }

    /// The saved model does not count: it follows from the other files, and may be saved later.
    pub fn id(&self) -> Fingerprint {
        let files = [&self.table].into_iter().chain(&self.model).chain(&self.update);
        Fingerprint::of(&files.map(|file| &file.id).join(" "))
    }

    pub fn files(&self) -> impl Iterator<Item = &StoredFile> {
        [&self.table].into_iter().chain(&self.model).chain(&self.saved_model).chain(&self.update)
    }
}

impl Fetch {
    pub fn of(fetched: &Fetched, now: Time) -> Box<Self> {
        let (source, validators) = (fetched.source.clone(), fetched.validators.clone());
        Box::new(Self { source, validators, digest: Self::digest(fetched), checked: now })
    }

    pub fn digest(fetched: &Fetched) -> u64 {
        xxh3_64(&fetched.bytes)
    }
}

impl Problem {
    pub fn text(self) -> Text {
        match self {
            Self::Source(error) => error.text(),
            Self::Unusable => msg!("refresh-unusable"),
            Self::Smaller => msg!("refresh-smaller"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_server_has_room_up_to_its_total_and_a_replaced_file_makes_way() {
        let table = StoredFile { id: "1".into(), name: "a.csv".into(), bytes: 80 * MEGABYTE };
        let mut server = ServerCatalogs::default();
        server.insert("a", StoredCatalog::new(Version::new(table)));
        assert!(server.check_room("b", 20 * MEGABYTE).is_ok());
        let refusal = server.check_room("b", 20 * MEGABYTE + 1).unwrap_err();
        assert!(refusal.in_english().contains("100 MB in all"));
        assert!(server.check_room("a", 25 * MEGABYTE).is_ok());
    }
}
