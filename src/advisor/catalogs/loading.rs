//! Finding a catalog in memory, or reading it.

use std::sync::Arc;

use super::cache::{CacheKey, CatalogCache};
use super::draft::{self, Draft};
use super::fair_queue::FairQueue;
use super::loaded::LoadedCatalog;
use super::offer::{Offer, removed};
use super::stored::{ServerCatalogs, StoredCatalog, StoredFile};
use crate::advisor::clock::today;
use crate::advisor::records::Records;
use crate::advisor::{Failure, ServerId, keys};

/// Reading a catalog takes several times its file's size, so few are read at once.
const READS: usize = 2;
const DOWNLOADS: usize = 4;

/// Every catalog, wherever it is kept.
#[derive(Clone)]
pub struct Catalogs {
    pub(super) records: Arc<Records>,
    pub(super) cache: Arc<CatalogCache>,
    /// For the catalogs that shoppers wait for.
    loads: Arc<FairQueue>,
    /// For admins' changes.
    pub imports: Arc<FairQueue>,
    /// For uploads, from their download until they are imported.
    pub downloads: Arc<FairQueue>,
}

impl Catalogs {
    pub fn new(records: Arc<Records>, cache: CatalogCache) -> Self {
        let [loads, imports, downloads] =
            [READS, READS, DOWNLOADS].map(|permits| Arc::new(FairQueue::new(permits)));
        Self { records, cache: Arc::new(cache), loads, imports, downloads }
    }

    pub async fn offer(&self, server: Option<ServerId>) -> Result<Offer<'_>, Failure> {
        let stored = match server {
            Some(server) => self.stored(server).await?,
            None => ServerCatalogs::default(),
        };
        Ok(Offer { cache: &self.cache, server, stored })
    }

    pub async fn stored(&self, server: ServerId) -> Result<ServerCatalogs, Failure> {
        Ok(self.records.get(&keys::server_catalogs(server)).await?.unwrap_or_default())
    }

    pub async fn update<R>(
        &self,
        server: ServerId,
        change: impl Fn(&mut ServerCatalogs) -> Result<R, Failure>,
    ) -> Result<R, Failure> {
        let change = |record: &mut Option<ServerCatalogs>| change(record.get_or_insert_default());
        self.records.update(&keys::server_catalogs(server), change).await
    }

    pub async fn load(&self, offer: &Offer<'_>, name: &str) -> Result<Arc<LoadedCatalog>, Failure> {
        if let Some((server, catalog)) = offer.server.zip(offer.stored.catalogs.get(name)) {
            return self.load_stored(server, name, catalog).await;
        }
        let shared = self.cache.operators.get(name).or(self.cache.samples.get(name));
        shared.ok_or_else(removed)?.get(today()).await
    }

    pub async fn load_stored(
        &self,
        server: ServerId,
        name: &str,
        catalog: &StoredCatalog,
    ) -> Result<Arc<LoadedCatalog>, Failure> {
        if let Some(loaded) = self.cache.get(CacheKey::of(server, catalog), today()).await {
            return Ok(loaded);
        }
        let (this, bytes) = (self.clone(), catalog.current.table.bytes);
        let draft = Draft::of_stored(server, name, catalog.clone());
        // In a task of its own, so that a caller who gives up neither wastes the work nor frees the
        // permit while the work goes on.
        let load = async move { this.loads.run(server, bytes, this.read(server, draft)).await };
        tokio::spawn(load).await?
    }

    pub async fn unload(&self, server: ServerId, catalog: &StoredCatalog) {
        self.cache.remove(CacheKey::of(server, catalog)).await;
    }

    pub async fn read_file(&self, file: &StoredFile) -> Result<Vec<u8>, Failure> {
        draft::read_file(self.records.store(), file).await
    }

    async fn read(&self, server: ServerId, draft: Draft) -> Result<Arc<LoadedCatalog>, Failure> {
        let key = CacheKey::of(server, &draft.catalog);
        // The server's job before this one may have been for the same catalog.
        if let Some(loaded) = self.cache.get(key, today()).await {
            return Ok(loaded);
        }
        let (_, loaded) = draft.read(self.records.store(), None).await?;
        let loaded = Arc::new(loaded);
        self.cache.insert(key, Arc::clone(&loaded)).await;
        Ok(loaded)
    }
}
