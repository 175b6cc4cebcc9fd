//! How records are laid out as sled's entries.
//!
//! A value is compressed. sled moves an oversized page into a blob file, which it never syncs, so
//! the result is cut into pieces. Keys hold no NUL, so a scan meets those in order:
//!
//! ```text
//! space, key               ->  revision, 0, the value's length, that of the pieces, first piece
//! space, key, NUL, index   ->  each further piece
//! ```
//!
//! Release 0.1 did not compress, and wrote `revision, length, first piece`.

use std::iter;

use lz4_flex::block::{compress_with_dict, decompress_with_dict};
use sled::IVec;
use xxhash_rust::xxh3::{xxh3_64, xxh3_64_with_seed};

use crate::store::{Record, Revision};

/// The most of a value that one entry holds.
const PIECE_BYTES: usize = 4000;

/// What most records repeat, which a short one cannot learn from itself. Stored values refer to
/// these bytes, so they must never change.
const PHRASES: &[u8] = include_bytes!("phrases.bin");

/// A key and value as sled has them.
pub type Entry = (IVec, IVec);

/// Why entries could not be read.
#[derive(Debug, thiserror::Error)]
pub enum Fault {
    #[error(transparent)]
    Sled(#[from] sled::Error),
    #[error("a record is incomplete")]
    Incomplete,
    #[error("its records do not match their checksum")]
    Mismatch,
    #[error("a write failed meanwhile")]
    Stopped,
}

/// A range of sled's keys, named by their first byte.
#[derive(Clone, Copy)]
#[repr(u8)]
pub enum Space {
    /// A record for each file, holding its checksum.
    Files = b'f',
    Records = b'r',
}

impl Space {
    pub fn key(self, key: &str) -> IVec {
        [&[self as u8], key.as_bytes()].concat().into()
    }

    pub fn holds(self, key: &[u8]) -> bool {
        key.first() == Some(&(self as u8))
    }
}

/// The start of a record's first entry.
pub struct Header {
    pub revision: Revision,
    /// Of all the pieces together.
    length: usize,
    /// Of the value, if the pieces hold it compressed.
    expanded: Option<usize>,
}

impl Header {
    /// Splits a first entry into its header and its piece.
    pub fn read(entry: &[u8]) -> Result<(Self, &[u8]), Fault> {
        let pair = |bytes| postcard::take_from_bytes(bytes).map_err(|_| Fault::Incomplete);
        let ((revision, length), rest): ((Revision, usize), &[u8]) = pair(entry)?;
        if length > 0 || rest.is_empty() {
            return Ok((Self { revision, length, expanded: None }, rest));
        }
        let ((expanded, length), piece) = pair(rest)?;
        Ok((Self { revision, length, expanded: Some(expanded as usize) }, piece))
    }

    /// The keys of the record's further pieces.
    pub fn further_keys<'a>(&self, key: &'a [u8]) -> impl Iterator<Item = IVec> + use<'a> {
        (1..self.length.div_ceil(PIECE_BYTES)).map(move |index| piece_key(key, index))
    }
}

fn piece_key(key: &[u8], index: usize) -> IVec {
    [key, &[0], &(index as u64).to_be_bytes()].concat().into()
}

/// Cuts a record into entries.
pub fn split(key: &IVec, revision: Revision, value: &[u8]) -> Vec<Entry> {
    let compressed = compress_with_dict(value, PHRASES);
    let mut pieces = compressed.chunks(PIECE_BYTES);
    let mut first = encode(&(revision, 0u8, value.len(), compressed.len()));
    first.extend_from_slice(pieces.next().unwrap_or_default());
    let further = pieces.zip(1..).map(|(piece, index)| (piece_key(key, index), piece.into()));
    iter::once((key.clone(), first.into())).chain(further).collect()
}

/// Puts a record together from its first entry, taking as many further pieces as it needs.
pub fn join(
    key: &[u8],
    first: &[u8],
    mut piece: impl FnMut(&IVec) -> Result<Option<IVec>, Fault>,
) -> Result<Record, Fault> {
    let (header, start) = Header::read(first)?;
    let mut value = start.to_vec();
    for key in header.further_keys(key) {
        value.extend_from_slice(&piece(&key)?.ok_or(Fault::Incomplete)?);
    }
    if value.len() != header.length {
        return Err(Fault::Incomplete);
    }
    if let Some(expanded) = header.expanded {
        value = decompress_with_dict(&value, expanded, PHRASES).map_err(|_| Fault::Mismatch)?;
    }
    Ok(Record { revision: header.revision, value })
}

/// The records in a scan of one space.
pub fn records(
    mut scan: impl Iterator<Item = Result<Entry, Fault>>,
) -> impl Iterator<Item = Result<(String, Record), Fault>> {
    iter::from_fn(move || {
        Some(scan.next()?.and_then(|(key, first)| {
            let name = key.get(1..).and_then(|name| str::from_utf8(name).ok());
            let record = join(&key, &first, |wanted| {
                let next = scan.next().transpose()?;
                Ok(next.and_then(|(key, piece)| (key == wanted).then_some(piece)))
            })?;
            Ok((name.ok_or(Fault::Incomplete)?.to_owned(), record))
        }))
    })
}

/// The entry, rewritten by every batch, that all the others are checked against.
#[derive(Clone, Copy, Default)]
pub struct Manifest {
    /// The revision of the latest commit.
    pub revision: Revision,
    pub digest: Digest,
}

impl Manifest {
    /// Sorts before every space.
    pub const KEY: &[u8] = b"!tally";

    pub fn read(entry: &[u8]) -> Result<Self, Fault> {
        let (revision, digest) = postcard::from_bytes(entry).map_err(|_| Fault::Mismatch)?;
        Ok(Self { revision, digest: Digest(digest) })
    }

    pub fn entry(self) -> Entry {
        (Self::KEY.into(), encode(&(self.revision, self.digest.0)).into())
    }
}

/// A checksum of a set of entries that is updated without reading the rest of the set.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Digest(u64);

impl Digest {
    /// Adds an entry to the set, or takes out one that is in it.
    pub fn toggle(&mut self, key: &[u8], value: &[u8]) {
        self.0 ^= xxh3_64_with_seed(value, xxh3_64(key));
    }
}

fn encode(numbers: &impl serde::Serialize) -> Vec<u8> {
    postcard::to_allocvec(numbers).expect("integers always serialize")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_phrases_are_those_that_stored_values_refer_to() {
        assert_eq!(xxh3_64(PHRASES), 9_199_217_450_607_911_872);
    }
}
