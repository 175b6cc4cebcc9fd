//! One sled database, with the durability and the damage checks that sled lacks.

use std::fs::File;
use std::io::{self, Seek, Write};
use std::ops::Bound;
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{panic, thread};

use sled::IVec;

use super::entries::{self, Digest, Entry, Fault, Manifest, Space};
use super::number_file;
use crate::store::error::At;
use crate::store::{Record, Revision, StoreError, disk};

/// sled counts a page by its size on disk and evicts late, so it uses several times this.
const CACHE_BYTES: u64 = 8 << 20;

/// A scan of up to this many entries is too short to swell the cache.
const SHORT_SCAN: usize = 16;

/// The file that sled keeps its log in.
const LOG: &str = "db";

/// The latest acknowledged revision, kept outside sled. sled takes a damaged log for one that a
/// crash cut short and quietly opens an earlier state, which only this file can reveal.
const COUNTER: &str = "witness";

pub struct Database {
    pub tree: sled::Db,
    path: PathBuf,
    root: PathBuf,
    log: File,
    counter: File,
}

impl Database {
    /// Makes an empty database, which is not durable until [`Self::make_durable`]. `root` is the directory
    /// that errors name.
    pub fn create(path: PathBuf, root: &Path) -> Result<Self, StoreError> {
        disk::create_directory(&path).at(&path)?;
        Self::start(path, root)
    }

    /// Opens a database, provided that it holds all that was ever acknowledged.
    pub fn open(path: PathBuf, root: &Path) -> Result<Self, StoreError> {
        let acknowledged = Self::acknowledged(&path, root)?;
        // A kill during an earlier opening leaves these, and sled would call them corruption.
        disk::remove_where(&path, |name| name.ends_with(".generating")).at(&path)?;

        let verified = panic::catch_unwind(|| {
            let database = Self::start(path, root)?;
            let found = database.verify().map_err(|fault| database.explain(fault))?;
            Ok((database, found))
        });
        let (database, found) =
            verified.unwrap_or_else(|_| Err(StoreError::damaged(root, "sled cannot read it")))?;
        if found < acknowledged {
            let cause = format!("it holds only {found} of {acknowledged} commits");
            return Err(StoreError::damaged(root, cause));
        }
        database.make_durable(found)?;
        Ok(database)
    }

    /// The latest revision that the database at `path` is known to have acknowledged.
    pub fn acknowledged(path: &Path, root: &Path) -> Result<Revision, StoreError> {
        match number_file::read(&path.join(COUNTER))? {
            Some([revision]) => Ok(revision),
            None => Err(StoreError::damaged(root, "its commit counter is missing or altered")),
        }
    }

    fn start(path: PathBuf, root: &Path) -> Result<Self, StoreError> {
        let tree = start_sled(&path).map_err(|error| explain(error.into(), root))?;
        let log = disk::open_private(&path.join(LOG)).at(&path)?;
        let counter = disk::open_private(&path.join(COUNTER)).at(&path)?;
        Ok(Self { tree, path, root: root.to_owned(), log, counter })
    }

    /// Checks every entry against the manifest, and gives the latest revision.
    fn verify(&self) -> Result<Revision, Fault> {
        let manifest = self.manifest()?;
        let mut digest = Digest::default();
        for entry in self.scan(Bound::Unbounded) {
            let (key, value) = entry?;
            if key != Manifest::KEY {
                digest.toggle(&key, &value);
            }
        }
        if digest == manifest.digest { Ok(manifest.revision) } else { Err(Fault::Mismatch) }
    }

    pub fn manifest(&self) -> Result<Manifest, Fault> {
        Manifest::read(&self.tree.get(Manifest::KEY)?.ok_or(Fault::Mismatch)?)
    }

    pub fn get(&self, space: Space, key: &str) -> Result<Option<Record>, StoreError> {
        let key = space.key(key);
        let read = || {
            let first = self.tree.get(&key)?;
            first
                .map(|first| entries::join(&key, &first, |key| Ok(self.tree.get(key)?)))
                .transpose()
        };
        read().map_err(|fault| self.explain(fault))
    }

    /// The entries from `start` on.
    ///
    /// sled's cache learns of pages only in blocks of accesses, some 16,000 in all, and a scan
    /// makes one access per page, so it would hold that many pages beyond the cache's size. Looking
    /// up each entry as well fills the blocks ten times sooner.
    pub fn scan(&self, start: Bound<IVec>) -> impl Iterator<Item = Result<Entry, Fault>> {
        self.tree.range((start, Bound::Unbounded)).enumerate().map(|(index, entry)| {
            let (key, value) = entry?;
            if index >= SHORT_SCAN {
                self.tree.contains_key(&key)?;
            }
            Ok((key, value))
        })
    }

    /// Up to `limit` records that start with `prefix`, from the key `first` on.
    pub fn list(
        &self,
        space: Space,
        prefix: &str,
        first: &str,
        limit: usize,
    ) -> Result<Vec<(String, Record)>, StoreError> {
        let prefix = space.key(prefix);
        let scan = self.scan(Bound::Included(space.key(first)));
        let scan =
            scan.take_while(|entry| !matches!(entry, Ok((key, _)) if !key.starts_with(&prefix)));
        let records: Result<_, _> = entries::records(scan).take(limit).collect();
        records.map_err(|fault| self.explain(fault))
    }

    /// Makes everything up to `revision`, the latest, survive a power cut.
    pub fn sync(&self, revision: Revision) -> io::Result<()> {
        self.tree.flush()?;
        // `flush` stops at `sync_file_range`, which leaves the disk's cache and the file's length.
        self.log.sync_data()?;
        // The counter may lag after a power cut, which is harmless, so it needs no sync of its own.
        let mut counter = &self.counter;
        counter.rewind()?;
        counter.write_all(&number_file::encode([revision]))
    }

    /// Like [`Self::sync`], but also makes the rest of the directory durable and private.
    pub fn make_durable(&self, revision: Revision) -> Result<(), StoreError> {
        self.sync(revision).and_then(|()| disk::secure_tree(&self.path)).at(&self.path)
    }

    pub fn explain(&self, fault: Fault) -> StoreError {
        explain(fault, &self.root)
    }
}

/// Tells a disk that refuses from data that is wrong, because only the second calls for a restore.
pub fn explain(fault: Fault, root: &Path) -> StoreError {
    match fault {
        Fault::Sled(sled::Error::Io(cause)) if !is_bad_data(&cause) => {
            StoreError::Io { path: root.to_owned(), cause }
        }
        Fault::Stopped => StoreError::Failed(fault.to_string()),
        fault => StoreError::damaged(root, fault),
    }
}

fn is_bad_data(error: &io::Error) -> bool {
    matches!(error.kind(), io::ErrorKind::UnexpectedEof | io::ErrorKind::InvalidData)
}

/// sled's background threads keep its own lock for a moment after a database is dropped.
fn start_sled(path: &Path) -> sled::Result<sled::Db> {
    let open = || sled::Config::new().path(path).cache_capacity(CACHE_BYTES).open();
    for _ in 0..1000 {
        match open() {
            Err(sled::Error::Io(error)) if error.to_string().contains("could not acquire lock") => {
                thread::sleep(Duration::from_millis(10));
            }
            result => return result,
        }
    }
    open()
}
