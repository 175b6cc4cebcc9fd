//! A database that is being filled, and is not in use yet.

use sled::IVec;

use super::database::Database;
use super::entries::{Digest, Fault, Manifest};
use super::layout::{Head, Layout};
use crate::store::{Revision, StoreError};

pub struct Draft {
    pub database: Database,
    /// Of the entries set so far.
    pub digest: Digest,
}

impl Draft {
    pub fn create(layout: &Layout, head: Head) -> Result<Self, StoreError> {
        let database = Database::create(layout.records(head), &layout.root)?;
        Ok(Self { database, digest: Digest::default() })
    }

    /// Sets or removes an entry. No batch is used, since a batch in any of sled's databases stops
    /// the readers of all.
    pub fn set(&mut self, key: &IVec, value: Option<IVec>) -> Result<(), StoreError> {
        let previous = match &value {
            Some(value) => self.database.tree.insert(key, value),
            None => self.database.tree.remove(key),
        };
        let previous = previous.map_err(|error| self.explain(error))?;
        previous.iter().chain(&value).for_each(|value| self.digest.toggle(key, value));
        Ok(())
    }

    /// Makes the entries so far a sound and durable database, whose latest commit is `revision`.
    pub fn make_durable(&self, revision: Revision) -> Result<(), StoreError> {
        let (key, value) = Manifest { revision, digest: self.digest }.entry();
        self.database.tree.insert(key, value).map_err(|error| self.explain(error))?;
        self.database.make_durable(revision)
    }

    pub fn explain(&self, fault: impl Into<Fault>) -> StoreError {
        self.database.explain(fault.into())
    }
}
