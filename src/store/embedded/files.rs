//! The store's files: plain files on disk, each with a record of its checksum.
//!
//! A file exists once that record does. It is written before the record and removed after it, so
//! a crash can leave only a stray, which the next opening removes.

use std::path::PathBuf;
use std::{fs, io};

use xxhash_rust::xxh3::xxh3_64;

use super::database::Database;
use super::entries::Space;
use super::layout::{Head, Layout};
use crate::store::error::At;
use crate::store::{StoreError, disk};

pub struct Files {
    directory: PathBuf,
}

impl Files {
    pub fn open(layout: &Layout, head: Head) -> Result<Self, StoreError> {
        let directory = layout.files(head);
        disk::create_directory(&directory).at(&directory)?;
        Ok(Self { directory })
    }

    /// Removes the files that `database` does not list.
    pub fn remove_strays(&self, database: &Database) -> Result<(), StoreError> {
        let listed = database.list(Space::Files, "", "", usize::MAX)?;
        let stray = |name: &str| listed.binary_search_by_key(&name, |(name, _)| name).is_err();
        disk::remove_where(&self.directory, stray).at(&self.directory)
    }

    /// Writes a file durably, and gives its checksum.
    pub fn write(&self, name: &str, bytes: &[u8]) -> Result<Vec<u8>, StoreError> {
        let path = self.directory.join(name);
        disk::replace(&path, bytes).at(&path)?;
        Ok(checksum(bytes).to_vec())
    }

    pub fn read(&self, name: &str, expected: &[u8]) -> Result<Vec<u8>, StoreError> {
        let path = self.directory.join(name);
        match fs::read(&path) {
            Ok(bytes) if checksum(&bytes) == expected => Ok(bytes),
            Err(error) if error.kind() != io::ErrorKind::NotFound => Err(error).at(&path),
            _ => Err(StoreError::DamagedFile(name.into())),
        }
    }

    pub fn remove(&self, name: &str) -> Result<(), StoreError> {
        let path = self.directory.join(name);
        match fs::remove_file(&path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
            outcome => outcome.at(&path),
        }
    }
}

pub fn checksum(bytes: &[u8]) -> [u8; 8] {
    xxh3_64(bytes).to_le_bytes()
}
