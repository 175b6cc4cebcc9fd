//! What can go wrong in a store, and the way to recover from each.

use std::io;
use std::path::{Path, PathBuf};

/// Why a store could not do something. No message holds a password or a stored value.
#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    /// A key was not at its expected revision. Nothing was written.
    #[error("a record changed after it was read; read it again and retry")]
    Conflict,

    /// A key, file name or location that no store accepts.
    #[error("{0}")]
    Invalid(String),

    /// Another process has the directory open.
    #[error(
        "another process is using the store in {}; stop it, or choose another directory",
        .0.display()
    )]
    Locked(PathBuf),

    /// The directory no longer holds everything that was committed to it.
    #[error(
        "the store in {} is damaged: {cause}. Recover it from a backup with `surepick restore`, \
         or move the directory away to start empty",
        path.display()
    )]
    Damaged { path: PathBuf, cause: String },

    /// One file is not as it was saved. The rest of the store works.
    #[error("the stored file {0} is missing or altered")]
    DamagedFile(String),

    /// The operating system refused an operation on a file.
    #[error("cannot use {}: {cause}; check the path, its owner and the free space", path.display())]
    Io { path: PathBuf, cause: io::Error },

    /// The store takes no more writes in this process. Nothing was written.
    #[error("the store has stopped: {0}; free some disk space or mend the disk, then restart")]
    Failed(String),

    /// The database is away, or refused the request. Nothing was written.
    #[error("PostgreSQL is unavailable: {0}; check that it is running and that the URL is right")]
    Unavailable(String),

    /// The database's tables could not be replaced by a scrub.
    #[error(
        "erased data is still in PostgreSQL's files, because other sessions (pid {0}) hold locks on \
         its tables; end their transactions"
    )]
    ScrubBlocked(String),

    /// A server on another host did not prove who it is.
    #[error(
        "PostgreSQL is on another host, and gave no TLS certificate that can be verified: {0}. Add \
         sslrootcert=FILE to the URL for a private authority, or sslmode=disable on a network that \
         you trust"
    )]
    Unverified(String),

    /// The only error after which a write may have happened, though never in part.
    #[error("a write was not confirmed: {0}; read it back to learn whether it was saved")]
    Uncertain(String),

    /// A restore would have replaced data without leave to.
    #[error("the store already holds data; restore into an empty one, or ask to overwrite it")]
    NotEmpty,

    /// A file is not a whole backup in a format that this version reads.
    #[error("{} is not a usable backup: {cause}; try another one", path.display())]
    BadBackup { path: PathBuf, cause: String },
}

impl StoreError {
    pub(super) fn damaged(path: &Path, cause: impl ToString) -> Self {
        Self::Damaged { path: path.to_owned(), cause: cause.to_string() }
    }
}

/// Adds the path that an [`io::Error`] lacks.
pub(super) trait At<T> {
    fn at(self, path: &Path) -> Result<T, StoreError>;
}

impl<T> At<T> for io::Result<T> {
    fn at(self, path: &Path) -> Result<T, StoreError> {
        self.map_err(|cause| StoreError::Io { path: path.to_owned(), cause })
    }
}
