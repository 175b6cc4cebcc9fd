//! How records are laid out as sled's entries.
//!
//! sled moves an oversized page into a blob file, which it never syncs. So a record is cut into
//! pieces, and since keys hold no NUL, a scan meets them in order:
//!
//! ```text
//! space, key               ->  revision, length, first piece
//! space, key, NUL, index   ->  each further piece
//! ```

use std::iter;

use sled::IVec;
use xxhash_rust::xxh3::{xxh3_64, xxh3_64_with_seed};

use crate::store::{Record, Revision};

/// The most of a value that one entry holds.
const PIECE_BYTES: usize = 4000;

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
    length: usize,
}

impl Header {
    /// Splits a first entry into its header and its piece.
    pub fn read(entry: &[u8]) -> Result<(Self, &[u8]), Fault> {
        let ((revision, length), piece) =
            postcard::take_from_bytes(entry).map_err(|_| Fault::Incomplete)?;
        Ok((Self { revision, length }, piece))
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
pub fn split(key: &IVec, revision: Revision, value: &[u8]) -> impl Iterator<Item = Entry> {
    let mut pieces = value.chunks(PIECE_BYTES);
    let mut first = encode(&(revision, value.len()));
    first.extend_from_slice(pieces.next().unwrap_or_default());
    let further = pieces.zip(1..).map(|(piece, index)| (piece_key(key, index), piece.into()));
    iter::once((key.clone(), first.into())).chain(further)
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
