//! Tiny files that hold a few numbers and their checksum.

use std::path::Path;
use std::{fs, io};

use xxhash_rust::xxh3::xxh3_64;

use crate::store::StoreError;
use crate::store::error::At;

/// The contents of such a file. Their length is fixed, so one can be overwritten in place.
pub fn encode<const N: usize>(numbers: [u64; N]) -> Vec<u8> {
    let mut bytes = numbers.map(u64::to_le_bytes).concat();
    bytes.extend(xxh3_64(&bytes).to_le_bytes());
    bytes
}

/// The numbers in such a file, or `None` if it is missing or damaged.
pub fn read<const N: usize>(path: &Path) -> Result<Option<[u64; N]>, StoreError> {
    let bytes = match fs::read(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
        bytes => bytes.at(path)?,
    };
    let numbers = bytes.as_chunks().0.first_chunk().map(|words| words.map(u64::from_le_bytes));
    Ok(numbers.filter(|&numbers| encode(numbers) == bytes))
}
