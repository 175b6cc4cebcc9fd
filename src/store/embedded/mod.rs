//! The store in a directory, built on sled.

mod batch;
mod changes;
mod copy;
mod database;
mod draft;
mod entries;
mod files;
mod layout;
mod number_file;
mod scrub;
mod setup;
mod shared;
mod writer;

use std::path::PathBuf;
use std::sync::Arc;

use async_trait::async_trait;
use tokio::sync::{Mutex, OwnedMutexGuard};
use tokio_util::sync::CancellationToken;

use self::copy::LiveCopy;
use self::entries::Space;
use self::files::Files;
pub use self::layout::Layout;
pub use self::setup::restore;
use self::shared::Shared;
use self::writer::Writer;
use super::error::At;
use super::{Record, Snapshot, Store, StoreError, Write, blocking, names};

/// A listing up to this long is quicker to read on the calling task than to hand to a thread.
const SHORT_LIST: usize = 128;

pub struct SledStore {
    writer: Writer,
    shared: Arc<Shared>,
    /// Locked for each operation, which takes two steps: the file and its record.
    files: Arc<Mutex<Files>>,
    /// Held by the one snapshot or scrub that may run at a time.
    only_copy: Arc<Mutex<()>>,
}

impl SledStore {
    pub async fn open(root: PathBuf) -> Result<Self, StoreError> {
        blocking::run(move || {
            let layout = Layout::lock(&root)?;
            let (head, database, files) = setup::open(&layout)?;
            let shared = Arc::new(Shared::new(layout, head, database));
            let writer = Writer::start(shared.clone()).at(&root)?;
            Ok(Self { writer, shared, files: Arc::new(files.into()), only_copy: Arc::default() })
        })
        .await
    }

    async fn start_copy(&self) -> Result<LiveCopy, StoreError> {
        let only_copy = self.only_copy.clone().lock_owned().await;
        let shared = self.shared.clone();
        blocking::run(move || LiveCopy::start(shared, only_copy)).await
    }

    /// Locks the files, and gives the checksum of the one called `name`, if there is one.
    async fn find_file(
        &self,
        name: &str,
    ) -> Result<(OwnedMutexGuard<Files>, Option<Vec<u8>>), StoreError> {
        names::check_file_name(name)?;
        let files = self.files.clone().lock_owned().await;
        let record = self.shared.read()?.get(Space::Files, name)?;
        Ok((files, record.map(|record| record.value)))
    }

    async fn record_file(&self, name: &str, checksum: Option<Vec<u8>>) -> Result<(), StoreError> {
        let write = Write { key: name.to_owned(), expected: None, value: checksum };
        self.writer.commit(Space::Files, vec![write]).await
    }
}

#[async_trait]
impl Store for SledStore {
    async fn get(&self, key: &str) -> Result<Option<Record>, StoreError> {
        names::check_key(key)?;
        self.shared.read()?.get(Space::Records, key)
    }

    async fn list(
        &self,
        prefix: &str,
        after: Option<&str>,
        limit: usize,
    ) -> Result<Vec<(String, Record)>, StoreError> {
        let first = names::first_key(prefix, after)?;
        // Most listings are short whatever their limit, so each is tried here first.
        let attempt = limit.min(SHORT_LIST + 1);
        let records = self.shared.read()?.list(Space::Records, prefix, &first, attempt)?;
        if records.len() < attempt || attempt == limit {
            return Ok(records);
        }
        let (shared, prefix) = (self.shared.clone(), prefix.to_owned());
        blocking::run(move || shared.read()?.list(Space::Records, &prefix, &first, limit)).await
    }

    async fn commit(&self, writes: Vec<Write>) -> Result<(), StoreError> {
        writes.iter().try_for_each(|write| names::check_key(&write.key))?;
        self.writer.commit(Space::Records, writes).await
    }

    async fn put_file(&self, name: &str, bytes: Vec<u8>) -> Result<(), StoreError> {
        let (files, recorded) = self.find_file(name).await?;
        if recorded.is_some_and(|recorded| recorded != files::checksum(&bytes)) {
            return Ok(());
        }
        let owned = name.to_owned();
        let (checksum, _files) =
            blocking::run(move || Ok((files.write(&owned, &bytes)?, files))).await?;
        self.record_file(name, Some(checksum)).await
    }

    async fn get_file(&self, name: &str) -> Result<Option<Vec<u8>>, StoreError> {
        let (files, Some(checksum)) = self.find_file(name).await? else { return Ok(None) };
        let name = name.to_owned();
        blocking::run(move || files.read(&name, &checksum).map(Some)).await
    }

    async fn delete_file(&self, name: &str) -> Result<(), StoreError> {
        let (files, _) = self.find_file(name).await?;
        self.record_file(name, None).await?;
        let name = name.to_owned();
        blocking::run(move || files.remove(&name)).await
    }

    async fn list_files(&self) -> Result<Vec<String>, StoreError> {
        let shared = self.shared.clone();
        let files = blocking::run(move || shared.read()?.list(Space::Files, "", "", usize::MAX));
        Ok(files.await?.into_iter().map(|(name, _)| name).collect())
    }

    async fn damaged_files(&self) -> Result<Vec<String>, StoreError> {
        let mut damaged = Vec::new();
        for name in self.list_files().await? {
            match self.get_file(&name).await {
                Err(StoreError::DamagedFile(name)) => damaged.push(name),
                outcome => drop(outcome?),
            }
        }
        Ok(damaged)
    }

    async fn snapshot(&self) -> Result<Snapshot, StoreError> {
        let copy = self.start_copy().await?;
        let (revision, root) = (copy.manifest.revision, self.shared.layout.root.clone());
        let scan =
            copy.filter(|entry| !matches!(entry, Ok((key, _)) if !Space::Records.holds(key)));
        let records = entries::records(scan)
            .map(move |record| record.map_err(|fault| database::explain(fault, &root)));
        let pages = blocking::pages(records, |(key, record)| key.len() + record.value.len());
        Ok(Snapshot { revision, pages })
    }

    async fn check(&self) -> Result<(), StoreError> {
        self.shared.check()
    }

    async fn failed(&self) -> StoreError {
        self.shared.failed().await
    }

    async fn scrub(&self) -> Result<(), StoreError> {
        let (copy, shared) = (self.start_copy().await?, self.shared.clone());
        let abandoned = CancellationToken::new();
        let _on_drop = abandoned.clone().drop_guard();
        blocking::run(move || scrub::scrub(&shared, copy, &abandoned)).await
    }
}
