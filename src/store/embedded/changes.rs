//! What is written while a copy of the database runs.

use std::collections::{BTreeMap, BTreeSet};

use sled::IVec;

use super::batch::Change;

/// What the writer tells a running copy.
pub struct Changes {
    /// The last key that the scan has passed, or `None` once it is over.
    pub cursor: Option<IVec>,
    /// What the changed entries ahead of the cursor held when the copy began.
    pub originals: BTreeMap<IVec, Option<IVec>>,
    /// Every changed key, for a copy that goes on to catch up with the present.
    pub keys: BTreeSet<IVec>,
}

impl Changes {
    pub fn note(&mut self, changes: &[Change]) {
        for Change { key, before, .. } in changes {
            if self.cursor.as_ref().is_some_and(|cursor| key > cursor) {
                self.originals.entry(key.clone()).or_insert_with(|| before.clone());
            }
            self.keys.insert(key.clone());
        }
    }
}
