//! Which catalogs are on offer in a place, and keeping them in memory within a bound.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, ensure};
use itertools::Itertools;
use moka::future::Cache;
use moka::policy::EvictionPolicy;
use tokio::sync::{OnceCell, Semaphore};

use super::server_catalogs::{Listing, Loaded, ServerCatalogs, StoredFile, slug};
use super::{Advisor, Failure, ServerId, keys};
use crate::advisor::wording;
use crate::catalog::{Catalog, Fingerprint};
use crate::dialogue::Shop;
use crate::import::{self, samples};

/// How many stored catalogs are read back at once. Reading takes several times a file's size.
const LOADS: usize = 2;
/// How many uploads are downloaded, or held in memory for their import, at once.
const DOWNLOADS: usize = 4;

/// The catalogs that every server shares, and a cache of the servers' own.
pub struct CatalogCache {
    /// The operator's, by name.
    shared: BTreeMap<String, Arc<Loaded>>,
    /// Loaded on first use.
    samples: [OnceCell<Arc<Loaded>>; samples::NAMES.len()],
    offers_samples: Option<bool>,
    /// A changed listing is a new key, so every process sees a change at its next turn.
    uploads: Cache<(String, Listing), Arc<Loaded>>,
    loads: Semaphore,
    /// Admins' imports queue here, apart from the loads that shoppers wait for.
    pub(super) imports: Semaphore,
    /// Apart again, so that one slow download holds up no other admin.
    pub(super) downloads: Semaphore,
}

/// The catalogs of one place.
pub(super) struct Offer<'a> {
    cache: &'a CatalogCache,
    pub own: ServerCatalogs,
}

impl CatalogCache {
    pub fn new(offers_samples: Option<bool>, memory_mb: u32) -> Self {
        let kilobytes = |_: &_, loaded: &Arc<Loaded>| {
            (loaded.shop.catalog.bytes() / 1024 + 64).try_into().unwrap_or(u32::MAX)
        };
        let uploads = Cache::builder().eviction_policy(EvictionPolicy::lru()).weigher(kilobytes);
        Self {
            shared: BTreeMap::new(),
            samples: Default::default(),
            offers_samples,
            uploads: uploads.max_capacity(u64::from(memory_mb) * 1024).build(),
            loads: Semaphore::new(LOADS),
            imports: Semaphore::new(1),
            downloads: Semaphore::new(DOWNLOADS),
        }
    }

    /// Offers a catalog everywhere.
    pub fn add(&mut self, name: &str, catalog: Catalog) {
        self.shared.insert(slug(name), Arc::new(Shop::new(catalog).into()));
    }

    /// Offers each model file in a directory under its stem.
    pub fn add_directory(&mut self, directory: &Path) -> anyhow::Result<()> {
        let entries = std::fs::read_dir(directory)
            .with_context(|| format!("cannot read `catalogs` ({})", directory.display()))?;
        let paths: Vec<_> = entries.map_ok(|entry| entry.path()).try_collect()?;
        for path in paths
            .iter()
            .filter(|path| path.extension().is_some_and(|extension| extension == "toml"))
        {
            let imported = import::open(&path.to_string_lossy())
                .with_context(|| path.display().to_string())?;
            let name = slug(&path.file_stem().unwrap_or_default().to_string_lossy());
            ensure!(
                !name.is_empty() && !self.shared.contains_key(&name),
                "{} needs a name of its own",
                path.display()
            );
            self.add(&name, imported.catalog);
        }
        Ok(())
    }

    pub(super) async fn keep(&self, name: &str, listing: &Listing, loaded: Arc<Loaded>) {
        self.uploads.insert((name.into(), listing.clone()), loaded).await;
    }

    pub(super) async fn unload(&self, name: &str, listing: &Listing) {
        self.uploads.invalidate(&(name.into(), listing.clone())).await;
    }
}

impl Offer<'_> {
    /// The names on offer, the default first.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        let samples = samples::NAMES.into_iter().filter(|_| self.has_samples());
        let offered = self
            .own
            .catalogs
            .keys()
            .chain(self.cache.shared.keys())
            .map(String::as_str)
            .chain(samples);
        offered.unique().sorted_by_key(|&name| Some(name) != self.own.default.as_deref())
    }

    pub fn has_samples(&self) -> bool {
        let has_nothing_else = self.own.catalogs.is_empty() && self.cache.shared.is_empty();
        self.own.samples.or(self.cache.offers_samples).unwrap_or(has_nothing_else)
    }

    /// The catalog that a user asked for, or else the default.
    pub fn choose(&self, typed: Option<&str>) -> Result<String, Failure> {
        let wanted = typed.map(slug);
        let exact = self.names().find(|name| wanted.as_ref().is_none_or(|wanted| name == wanted));
        let partial = || {
            self.names()
                .filter(|name| wanted.as_ref().is_some_and(|w| name.contains(w)))
                .exactly_one()
                .ok()
        };
        exact.or_else(partial).map(String::from).ok_or_else(|| match (typed, self.names().next()) {
            (Some(typed), Some(_)) => {
                let names = wording::list(self.names().map(String::from));
                Failure::refused(format!(
                    "I have no catalog called {}. There is {names}.",
                    wording::quoted(typed)
                ))
            }
            _ => Failure::refused(
                "There is no catalog here yet. A server's admin can add one with /catalog add.",
            ),
        })
    }

    /// The catalog that a ticket names. A dialogue on a sample goes on after samples are hidden.
    pub fn find(&self, catalog: Fingerprint) -> Result<String, Failure> {
        let name = self.names().chain(samples::NAMES).find(|name| Fingerprint::of(name) == catalog);
        name.map(String::from).ok_or_else(gone)
    }
}

impl Advisor {
    pub(super) async fn offer(&self, server: Option<ServerId>) -> Result<Offer<'_>, Failure> {
        let own = match server {
            Some(server) => self.records.get(&keys::server_catalogs(server)).await?,
            None => None,
        };
        Ok(Offer { cache: &self.cache, own: own.unwrap_or_default() })
    }

    /// A catalog by name. A server's own hides a shared one, which hides a sample.
    pub(super) async fn load(&self, offer: &Offer<'_>, name: &str) -> Result<Arc<Loaded>, Failure> {
        if let Some(listing) = offer.own.catalogs.get(name) {
            let load = async {
                let _permit = self.cache.loads.acquire().await;
                self.read_listing(name, listing).await
            };
            let loaded = self
                .cache
                .uploads
                .try_get_with((name.into(), listing.clone()), Box::pin(load))
                .await;
            return loaded.map_err(|error| {
                Failure::Internal(format!("cannot load a stored catalog: {error}"))
            });
        }
        if let Some(loaded) = self.cache.shared.get(name) {
            return Ok(Arc::clone(loaded));
        }
        let (name, cell) = samples::NAMES
            .into_iter()
            .zip(&self.cache.samples)
            .find(|sample| sample.0 == name)
            .ok_or_else(gone)?;
        let load = || async {
            let imported =
                tokio::task::spawn_blocking(|| samples::load(name)).await?.ok_or_else(gone)??;
            Ok(Arc::new(Shop::new(imported.catalog).into()))
        };
        cell.get_or_try_init(load).await.cloned()
    }

    pub(super) async fn read_listing(
        &self,
        name: &str,
        listing: &Listing,
    ) -> Result<Arc<Loaded>, Failure> {
        let table = self.read_file(&listing.table).await?;
        let model = match &listing.model {
            Some(file) => Some(self.read_file(file).await?),
            None => None,
        };
        let (name, listing) = (name.to_owned(), listing.clone());
        Ok(Arc::new(
            tokio::task::spawn_blocking(move || listing.load(&name, &table, model.as_deref()))
                .await??,
        ))
    }

    pub(super) async fn read_file(&self, file: &StoredFile) -> Result<Vec<u8>, Failure> {
        let bytes = self.store().get_file(&file.id).await?;
        bytes.ok_or_else(|| Failure::Internal(format!("the store has lost the file {}", file.id)))
    }
}

fn gone() -> Failure {
    Failure::refused("That catalog has been removed. /shop shows what there is now.")
}
