//! The catalogs that are in memory: those that every place shares, and the servers' within a bound.

use std::collections::BTreeMap;
use std::hash::{Hash, Hasher};
use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, ensure};
use itertools::Itertools;
use moka::future::Cache;
use moka::policy::EvictionPolicy;
use time::Date;
use tokio::sync::RwLock;
use xxhash_rust::xxh3::Xxh3;

use super::loaded::{self, LoadedCatalog};
use super::name::slug;
use super::stored::StoredCatalog;
use crate::advisor::{Failure, ServerId};
use crate::catalog::Catalog;
use crate::dialogue::Shop;
use crate::import::{self, MEGABYTE, samples};
use crate::msg;

/// What a catalog takes beyond what it reports: its models, its report and the cache's entry.
const OVERHEAD_KILOBYTES: usize = 64;

pub struct CatalogCache {
    /// The operator's, by name.
    pub(super) operators: BTreeMap<String, SharedCatalog>,
    pub(super) samples: BTreeMap<&'static str, SharedCatalog>,
    pub(super) offers_samples: Option<bool>,
    servers: Cache<CacheKey, Arc<LoadedCatalog>>,
    memory_mb: u32,
}

/// A catalog that is read on first use, and again when a sale begins or ends.
pub struct SharedCatalog {
    /// As `import::open` takes it.
    path: String,
    loaded: RwLock<Option<Arc<LoadedCatalog>>>,
}

/// A changed catalog has a new key, so every process sees a change at its next turn.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct CacheKey(ServerId, u64);

impl CatalogCache {
    pub fn new(offers_samples: Option<bool>, memory_mb: u32) -> Self {
        let capacity = memory_mb.saturating_mul(1024);
        // One that was stored under a higher limit takes all the room, and is not read at each turn.
        let weigh = move |_: &_, catalog: &Arc<LoadedCatalog>| {
            kilobytes(catalog).try_into().map_or(capacity, |weight: u32| weight.min(capacity))
        };
        let servers = Cache::builder().eviction_policy(EvictionPolicy::lru()).weigher(weigh);
        Self {
            operators: BTreeMap::new(),
            samples: samples::NAMES.map(|name| (name, SharedCatalog::new(name, None))).into(),
            offers_samples,
            servers: servers.max_capacity(capacity.into()).build(),
            memory_mb,
        }
    }

    /// Offers a catalog everywhere, as it is.
    pub fn add(&mut self, name: &str, catalog: Catalog) {
        self.operators.insert(slug(name), SharedCatalog::new("", Some(Shop::new(catalog).into())));
    }

    /// Offers each model file in a directory under its stem.
    pub fn add_directory(&mut self, directory: &Path) -> anyhow::Result<()> {
        let entries = std::fs::read_dir(directory)
            .with_context(|| format!("cannot read `catalogs` ({})", directory.display()))?;
        let paths: Vec<_> = entries.map_ok(|entry| entry.path()).try_collect()?;
        for path in paths.iter().filter(|path| path.extension().is_some_and(|end| end == "toml")) {
            let name = slug(&path.file_stem().unwrap_or_default().to_string_lossy());
            let path = path.to_string_lossy();
            let is_free = !name.is_empty() && !self.operators.contains_key(&name);
            ensure!(is_free, "{path} needs a name of its own");
            self.operators.insert(name, SharedCatalog::new(&path, Some(open(&path)?)));
        }
        Ok(())
    }

    /// Refuses a catalog that would leave no room for any other.
    pub(super) fn check_fits(&self, catalog: &LoadedCatalog) -> Result<(), Failure> {
        let (needed, limit) = ((kilobytes(catalog) * 1024).div_ceil(MEGABYTE), self.memory_mb);
        if needed > limit as usize {
            return Err(msg!("refusal-memory", needed = needed, limit = limit).into());
        }
        Ok(())
    }

    pub(super) async fn get(&self, key: CacheKey, day: Date) -> Option<Arc<LoadedCatalog>> {
        self.servers.get(&key).await.filter(|catalog| catalog.holds_on(day))
    }

    pub(super) async fn insert(&self, key: CacheKey, catalog: Arc<LoadedCatalog>) {
        self.servers.insert(key, catalog).await;
        // The cache would otherwise make room only in the course of later turns.
        self.servers.run_pending_tasks().await;
    }

    pub(super) async fn remove(&self, key: CacheKey) {
        self.servers.invalidate(&key).await;
        self.servers.run_pending_tasks().await;
    }
}

impl SharedCatalog {
    fn new(path: &str, loaded: Option<LoadedCatalog>) -> Self {
        Self { path: path.into(), loaded: RwLock::new(loaded.map(Arc::new)) }
    }

    pub async fn get(&self, day: Date) -> Result<Arc<LoadedCatalog>, Failure> {
        let current = |slot: &Option<Arc<LoadedCatalog>>| slot.clone().filter(|c| c.holds_on(day));
        if let Some(catalog) = current(&*self.loaded.read().await) {
            return Ok(catalog);
        }
        let mut slot = self.loaded.write().await;
        if let Some(catalog) = current(&slot) {
            return Ok(catalog);
        }
        let path = self.path.clone();
        let catalog = loaded::read(move || open(&path)).await?;
        let catalog = catalog.map_err(|error| Failure::Internal(format!("{error:#}")))?;
        Ok(Arc::clone(slot.insert(Arc::new(catalog))))
    }
}

impl CacheKey {
    pub fn of(server: ServerId, catalog: &StoredCatalog) -> Self {
        let mut hasher = Xxh3::new();
        (catalog.current.id(), &catalog.adjustments).hash(&mut hasher);
        Self(server, hasher.finish())
    }
}

fn open(path: &str) -> anyhow::Result<LoadedCatalog> {
    Ok(LoadedCatalog::new(import::open(path).with_context(|| path.to_owned())?))
}

fn kilobytes(catalog: &LoadedCatalog) -> usize {
    catalog.shop.bytes() / 1024 + OVERHEAD_KILOBYTES
}
