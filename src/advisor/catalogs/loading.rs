//! Finding a catalog in memory, or reading it.

use std::sync::Arc;

use tokio::task::JoinHandle;

use super::cache::{CacheKey, CatalogCache};
use super::changed::Changed;
use super::draft::Draft;
use super::fair_queue::FairQueue;
use super::files;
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
    pub changed: Arc<Changed>,
}

impl Catalogs {
    pub fn new(records: Arc<Records>, cache: CatalogCache) -> Self {
        let [loads, imports, downloads] =
            [READS, READS, DOWNLOADS].map(|permits| Arc::new(FairQueue::new(permits)));
        Self { records, cache: Arc::new(cache), loads, imports, downloads, changed: Arc::default() }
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
        let loaded = match self.cache.get(CacheKey::of(server, catalog), today()).await {
            Some(loaded) => loaded,
            None => self.spawn_read(Draft::of_stored(server, name, catalog.clone())).await??,
        };
        if let Some(fetch) = &catalog.current.fetch {
            loaded.shop.storefront.note_prices_checked(fetch.checked);
        }
        Ok(loaded)
    }

    /// `None` if it cannot be read any more, which must not keep it from being replaced.
    pub async fn load_if_readable(
        &self,
        server: ServerId,
        name: &str,
        catalog: &StoredCatalog,
    ) -> Result<Option<Arc<LoadedCatalog>>, Failure> {
        match self.load_stored(server, name, catalog).await {
            Err(Failure::Refused(_)) => Ok(None),
            outcome => outcome.map(Some),
        }
    }

    pub async fn unload(&self, server: ServerId, catalog: &StoredCatalog) {
        self.cache.remove(CacheKey::of(server, catalog)).await;
    }

    pub async fn read_file(&self, file: &StoredFile) -> Result<Vec<u8>, Failure> {
        files::read(self.records.store(), file).await
    }

    /// In a task of its own, so that a caller who gives up neither wastes the work nor frees the
    /// permit while the work goes on.
    fn spawn_read(&self, draft: Draft) -> JoinHandle<Result<Arc<LoadedCatalog>, Failure>> {
        let (this, server) = (self.clone(), draft.files.server);
        let bytes = draft.catalog.current.table.bytes;
        tokio::spawn(async move { this.loads.run(server, bytes, this.read(draft)).await })
    }

    async fn read(&self, draft: Draft) -> Result<Arc<LoadedCatalog>, Failure> {
        let key = CacheKey::of(draft.files.server, &draft.catalog);
        // The server's job before this one may have been for the same catalog.
        if let Some(loaded) = self.cache.get(key, today()).await {
            return Ok(loaded);
        }
        let has_saved_model = draft.catalog.current.saved_model.is_some();
        let (draft, loaded) = draft.read(self.records.store(), None).await?;
        if !has_saved_model {
            self.save_model(draft).await?;
        }
        let loaded = Arc::new(loaded);
        self.cache.insert(key, Arc::clone(&loaded)).await;
        Ok(loaded)
    }

    /// Release 0.1 saved no model, so its catalogs get theirs when they are first read.
    async fn save_model(&self, Draft { name, catalog, files, .. }: Draft) -> Result<(), Failure> {
        let (key, read) = (keys::server_catalogs(files.server), catalog.current);
        files.save(self.records.store()).await?;
        let add = |record: &mut Option<ServerCatalogs>| {
            let stored = record.as_mut().and_then(|stored| stored.catalogs.get_mut(&name));
            if let Some(version) = stored.map(|c| &mut c.current).filter(|v| v.id() == read.id()) {
                version.saved_model = version.saved_model.take().or(read.saved_model.clone());
            }
        };
        self.records.change(&key, add).await
    }
}
