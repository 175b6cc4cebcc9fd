//! Several commits, checked one after another and applied as one.

use std::collections::hash_map::Entry;

use foldhash::HashMap;
use sled::IVec;

use super::entries::{self, Fault, Header, Manifest, Space};
use crate::store::Write;

pub struct Batch<'a> {
    tree: &'a sled::Tree,
    manifest: Manifest,
    /// Every entry that was looked at, so that each is read once.
    slots: HashMap<IVec, Slot>,
}

struct Slot {
    before: Option<IVec>,
    after: Option<IVec>,
}

/// An entry that a batch alters.
pub struct Change {
    pub key: IVec,
    pub before: Option<IVec>,
    pub after: Option<IVec>,
}

impl<'a> Batch<'a> {
    pub fn new(tree: &'a sled::Tree, manifest: Manifest) -> Self {
        Self { tree, manifest, slots: HashMap::default() }
    }

    /// Adds a commit, unless it conflicts with the store or with an earlier commit of this batch.
    /// Says whether it was added.
    pub fn add(&mut self, space: Space, writes: &[Write]) -> Result<bool, Fault> {
        for write in writes {
            if let Some(expected) = write.expected {
                let header = self.header(&space.key(&write.key))?;
                if expected != header.map_or(0, |header| header.revision) {
                    return Ok(false);
                }
            }
        }
        self.manifest.revision += 1;
        for write in writes {
            self.write(&space.key(&write.key), write.value.as_deref())?;
        }
        Ok(true)
    }

    /// The new manifest, and the other entries that change.
    pub fn finish(self) -> (Manifest, Vec<Change>) {
        let mut manifest = self.manifest;
        let mut changes = Vec::with_capacity(self.slots.len());
        for (key, Slot { before, after }) in self.slots {
            if before != after {
                before.iter().chain(&after).for_each(|value| manifest.digest.toggle(&key, value));
                changes.push(Change { key, before, after });
            }
        }
        (manifest, changes)
    }

    fn write(&mut self, key: &IVec, value: Option<&[u8]>) -> Result<(), Fault> {
        if let Some(old) = self.header(key)? {
            for key in old.further_keys(key).chain([key.clone()]) {
                self.slot(&key)?.after = None;
            }
        }
        let revision = self.manifest.revision;
        for (key, piece) in value.into_iter().flat_map(|value| entries::split(key, revision, value))
        {
            self.slot(&key)?.after = Some(piece);
        }
        Ok(())
    }

    fn header(&mut self, key: &IVec) -> Result<Option<Header>, Fault> {
        self.slot(key)?.after.as_ref().map(|first| Ok(Header::read(first)?.0)).transpose()
    }

    fn slot(&mut self, key: &IVec) -> Result<&mut Slot, Fault> {
        Ok(match self.slots.entry(key.clone()) {
            Entry::Occupied(slot) => slot.into_mut(),
            Entry::Vacant(slot) => {
                let before = self.tree.get(key)?;
                slot.insert(Slot { after: before.clone(), before })
            }
        })
    }
}
