//! The store's part of its directory. Everything else there belongs to others.
//!
//! ```text
//! store/lock         held by the process that has the store open
//! store/head         names the two directories in use
//! store/records-N/   a sled database
//! store/files-N/     the files
//! ```
//!
//! A scrub or a restore fills new directories and then replaces `head`, so a crash leaves either
//! the old store or the new.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};

use super::number_file;
use crate::store::error::At;
use crate::store::{StoreError, disk};

const LOCK: &str = "lock";
const HEAD: &str = "head";

/// The numbers of the directories in use.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Head {
    pub records: u64,
    pub files: u64,
}

impl Head {
    /// Written before anything else, so that data without a head always means damage.
    pub const BLANK: Self = Self { records: 0, files: 0 };

    fn records_name(self) -> String {
        format!("records-{}", self.records)
    }

    fn files_name(self) -> String {
        format!("files-{}", self.files)
    }
}

/// A store's directory, locked against other processes.
pub struct Layout {
    /// The directory as the operator knows it.
    pub root: PathBuf,
    own: PathBuf,
    lock: File,
}

impl Layout {
    pub fn lock(root: &Path) -> Result<Self, StoreError> {
        let own = root.join("store");
        disk::create_directory(&own).at(root)?;
        let lock = disk::open_private(&own.join(LOCK)).at(root)?;
        match lock.try_lock() {
            Ok(()) => Ok(Self { root: root.to_owned(), own, lock }),
            Err(TryLockError::WouldBlock) => Err(StoreError::Locked(root.to_owned())),
            Err(TryLockError::Error(error)) => Err(error).at(root),
        }
    }

    /// The directories in use, or [`Head::BLANK`] for a store that is yet to be made.
    pub fn head(&self) -> Result<Head, StoreError> {
        if let Some([records, files]) = number_file::read(&self.own.join(HEAD))? {
            return Ok(Head { records, files });
        }
        if self.highest_number()? > 0 {
            return Err(StoreError::damaged(&self.root, "its head file is missing or altered"));
        }
        self.publish(Head::BLANK)?;
        Ok(Head::BLANK)
    }

    /// A number that no directory has.
    pub fn unused_number(&self) -> Result<u64, StoreError> {
        Ok(self.highest_number()? + 1)
    }

    pub fn records(&self, head: Head) -> PathBuf {
        self.own.join(head.records_name())
    }

    pub fn files(&self, head: Head) -> PathBuf {
        self.own.join(head.files_name())
    }

    /// Switches to other directories, atomically and durably.
    pub fn publish(&self, head: Head) -> Result<(), StoreError> {
        let path = self.own.join(HEAD);
        disk::replace(&path, &number_file::encode([head.records, head.files])).at(&path)
    }

    /// Removes all that `head` does not name: what it replaced, and what a crash left unfinished.
    pub fn remove_unused(&self, head: Head) -> Result<(), StoreError> {
        let kept = [LOCK, HEAD, &head.records_name(), &head.files_name()];
        disk::remove_where(&self.own, |name| !kept.contains(&name)).at(&self.own)
    }

    /// Removes, if it can, directories that were never published. The next opening gets what is left.
    pub fn discard(&self, head: Head) {
        let _ = fs::remove_dir_all(self.records(head));
        let _ = fs::remove_dir_all(self.files(head));
    }

    fn highest_number(&self) -> Result<u64, StoreError> {
        let mut highest = 0;
        for entry in fs::read_dir(&self.own).at(&self.own)? {
            let name = entry.at(&self.own)?.file_name();
            let number = name.to_str().and_then(|name| name.split_once('-')?.1.parse().ok());
            highest = highest.max(number.unwrap_or(0));
        }
        Ok(highest)
    }
}

impl Drop for Layout {
    fn drop(&mut self) {
        // Closing is not enough while a child process that is being spawned shares the handle.
        let _ = self.lock.unlock();
    }
}
