//! Everything in a store, in a form that belongs to neither kind.

use super::{Record, Revision, StoreError};

/// What a restore puts in a store.
pub struct Contents {
    /// Later commits must get higher revisions than this.
    pub revision: Revision,
    /// No key or name comes twice. An error means that the store must be left as it was.
    pub items: Box<dyn Iterator<Item = Result<Item, StoreError>> + Send>,
}

pub enum Item {
    Record(String, Record),
    File(String, Vec<u8>),
}

impl Item {
    pub fn bytes(&self) -> usize {
        match self {
            Self::Record(name, Record { value: bytes, .. }) | Self::File(name, bytes) => {
                name.len() + bytes.len()
            }
        }
    }
}
