//! One file in a gzip or zip archive, as feeds often come.

use std::io::{Cursor, Read};

use flate2::read::MultiGzDecoder;
use itertools::Itertools;
use zip::ZipArchive;

use crate::import::ImportError;
use crate::import::limits::Meter;
use crate::language::text;
use crate::msg;

/// The file inside, or `None` if `bytes` are no such archive.
pub fn unpack(bytes: &[u8], meter: &Meter) -> Result<Option<Vec<u8>>, ImportError> {
    if bytes.starts_with(b"\x1f\x8b") {
        return read(MultiGzDecoder::new(bytes), meter).map(Some);
    }
    let archive = bytes.starts_with(b"PK").then(|| ZipArchive::new(Cursor::new(bytes)).ok());
    let Some(mut archive) = archive.flatten() else { return Ok(None) };
    // A Mac adds a folder of its own.
    let is_file = |name: &str| !name.ends_with('/') && !name.starts_with("__MACOSX/");
    let files = archive.file_names().positions(|name| name.is_ok_and(|name| is_file(&name)));
    let Ok(only) = files.exactly_one().map_err(drop) else { return Ok(None) };
    read(archive.by_index(only).map_err(damaged)?, meter).map(Some)
}

/// All of a file that is being unpacked, within the limits.
pub fn read(file: impl Read, meter: &Meter) -> Result<Vec<u8>, ImportError> {
    let mut bytes = Vec::new();
    // A growing buffer is there twice while it moves.
    let most = meter.limits.unpacked.min(meter.limits.memory / 2);
    file.take(most as u64 + 1).read_to_end(&mut bytes).map_err(damaged)?;
    meter.limits.check_unpacked(bytes.len())?;
    meter.limits.check_memory(2 * bytes.len())?;
    meter.hold(bytes.len())?;
    Ok(bytes)
}

fn damaged(error: impl ToString) -> ImportError {
    msg!("import-archive", cause = text::excerpt(&error.to_string(), 200)).into()
}
