//! What both kinds of store do.

use async_trait::async_trait;
use futures::stream::BoxStream;

use super::StoreError;

/// Identifies the commit that last wrote a record; 0 stands for an absent one.
///
/// A key's revisions only grow, even when it is deleted and written again.
pub type Revision = u64;

/// What a key holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub revision: Revision,
    pub value: Vec<u8>,
}

/// One part of a commit.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Write {
    /// At most [`MAX_KEY_BYTES`](super::MAX_KEY_BYTES) long, and without NUL.
    pub key: String,
    /// The revision that the key must have before the commit. `None` accepts any.
    pub expected: Option<Revision>,
    /// `None` deletes the key.
    pub value: Option<Vec<u8>>,
}

/// Every record as it was at one moment, whatever is committed while they are read.
pub struct Snapshot {
    /// No revision given out before that moment is higher.
    pub revision: Revision,
    /// The records in key order, a megabyte or so at a time.
    pub pages: BoxStream<'static, Result<Vec<(String, Record)>, StoreError>>,
}

/// Durable storage that many tasks share.
#[async_trait]
pub trait Store: Send + Sync {
    /// The record under `key`.
    async fn get(&self, key: &str) -> Result<Option<Record>, StoreError>;

    /// The first `limit` records whose keys start with `prefix` and come after `after`, in byte
    /// order. One call never sees half of a commit.
    async fn list(
        &self,
        prefix: &str,
        after: Option<&str>,
        limit: usize,
    ) -> Result<Vec<(String, Record)>, StoreError>;

    /// Applies every write durably, or none.
    ///
    /// Fails with [`StoreError::Conflict`] if any key is not at its expected revision. Of several
    /// writes to one key, each is checked and the last is kept.
    async fn commit(&self, writes: Vec<Write>) -> Result<(), StoreError>;

    /// Saves a file durably under a name of `a-z`, `0-9` and `-`. Files are immutable: a name that
    /// is taken keeps its contents, and saving those again mends a damaged file.
    async fn put_file(&self, name: &str, bytes: Vec<u8>) -> Result<(), StoreError>;

    /// The contents of a file, or [`StoreError::DamagedFile`].
    async fn get_file(&self, name: &str) -> Result<Option<Vec<u8>>, StoreError>;

    /// Removes a file, if there is one.
    async fn delete_file(&self, name: &str) -> Result<(), StoreError>;

    /// The names of all files, in byte order.
    async fn list_files(&self) -> Result<Vec<String>, StoreError>;

    /// The names of the files whose contents are lost or altered. It may read every file.
    async fn damaged_files(&self) -> Result<Vec<String>, StoreError>;

    /// Starts reading all records without holding up commits. Another snapshot, or a scrub, may
    /// wait until this one is dropped.
    async fn snapshot(&self) -> Result<Snapshot, StoreError>;

    /// Whether the store can serve right now. Cheap enough for a readiness probe.
    async fn check(&self) -> Result<(), StoreError>;

    /// Resolves only once the store can never write again in this process, which should then exit.
    async fn failed(&self) -> StoreError;

    /// Clears what was deleted or overwritten before this call out of the store's files, while
    /// it keeps serving.
    async fn scrub(&self) -> Result<(), StoreError>;
}
