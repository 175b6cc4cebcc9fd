//! Reads the whole database as it was at one moment, while commits go on.
//!
//! sled has no snapshots. So for as long as a copy runs, the writer sets aside the old value of
//! each entry that it changes ahead of the scan, and the scan takes those in place of what it finds.

use std::collections::{BTreeMap, BTreeSet, btree_map};
use std::mem;
use std::ops::Bound;
use std::sync::Arc;

use sled::IVec;
use tokio::sync::OwnedMutexGuard;

use super::batch::Change;
use super::entries::{Digest, Entry, Fault, Tally};
use super::shared::{Shared, lock};
use crate::store::StoreError;

/// How many entries are read at a time. The writer waits meanwhile.
const STRIDE: usize = 128;

/// What the writer tells a running copy.
pub struct Changes {
    /// The last key that the scan has passed, or `None` once it is over.
    cursor: Option<IVec>,
    /// What the changed entries ahead of the cursor held when the copy began.
    originals: BTreeMap<IVec, Option<IVec>>,
    /// Every changed key, for a copy that goes on to catch up with the present.
    keys: BTreeSet<IVec>,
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

/// Every entry but the tally, in key order. It ends in an error unless they match the tally, so
/// damage never spreads to a backup.
pub struct LiveCopy {
    shared: Arc<Shared>,
    /// The tally of the moment being copied.
    pub tally: Tally,
    digest: Digest,
    stride: btree_map::IntoIter<IVec, Option<IVec>>,
    finished: bool,
    _only_copy: OwnedMutexGuard<()>,
}

impl LiveCopy {
    pub fn start(shared: Arc<Shared>, only_copy: OwnedMutexGuard<()>) -> Result<Self, StoreError> {
        let tally = {
            let _paused = lock(&shared.head);
            let database = shared.read()?;
            let tally = database.tally().map_err(|fault| database.explain(fault))?;
            *lock(&shared.changes) = Some(Changes {
                cursor: Some(Tally::KEY.into()),
                originals: BTreeMap::new(),
                keys: BTreeSet::new(),
            });
            tally
        };
        let (digest, stride) = Default::default();
        Ok(Self { shared, tally, digest, stride, finished: false, _only_copy: only_copy })
    }

    /// The keys changed since the copy began, or since this was last called.
    pub fn take_changed_keys(&self) -> BTreeSet<IVec> {
        let mut changes = lock(&self.shared.changes);
        changes.as_mut().map(|changes| mem::take(&mut changes.keys)).unwrap_or_default()
    }

    /// The next entries as they were, with `None` for those that did not exist yet.
    fn next_stride(&self) -> Result<Option<BTreeMap<IVec, Option<IVec>>>, Fault> {
        let database = self.shared.read().map_err(|_| Fault::Stopped)?;
        let mut changes = lock(&self.shared.changes);
        let Some(changes) = changes.as_mut() else { return Ok(None) };
        let Some(cursor) = &changes.cursor else { return Ok(None) };

        let scan = database.scan(Bound::Excluded(cursor.clone()));
        let found = scan.take(STRIDE).map(|entry| entry.map(|(key, value)| (key, Some(value))));
        let mut stride: BTreeMap<_, _> = found.collect::<Result<_, _>>()?;

        let end = stride.last_key_value().map(|(key, _)| key.clone());
        while let Some(original) = changes.originals.first_entry()
            && end.as_ref().is_none_or(|end| original.key() <= end)
        {
            stride.extend([original.remove_entry()]);
        }
        changes.cursor = end;
        Ok(Some(stride))
    }

    fn next_entry(&mut self) -> Result<Option<Entry>, Fault> {
        loop {
            if let Some((key, value)) = self.stride.find_map(|(key, value)| Some((key, value?))) {
                self.digest.toggle(&key, &value);
                return Ok(Some((key, value)));
            }
            match self.next_stride()? {
                Some(stride) => self.stride = stride.into_iter(),
                None if self.digest == self.tally.digest => return Ok(None),
                None => return Err(Fault::Mismatch),
            }
        }
    }
}

impl Iterator for LiveCopy {
    type Item = Result<Entry, Fault>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.finished {
            return None;
        }
        let next = self.next_entry().transpose();
        self.finished = !matches!(next, Some(Ok(_)));
        next
    }
}

impl Drop for LiveCopy {
    fn drop(&mut self) {
        *lock(&self.shared.changes) = None;
    }
}
