//! Workbooks. Each format's file reads a sheet into a [`Grid`](grid::Grid).

mod damage;
mod formats;
mod grid;
mod hidden_rows;
mod ods;
mod sheets;
mod survey;
mod xls;
mod xlsx;

use std::io::Cursor;

use zip::ZipArchive;

use self::damage::damaged;
use self::sheets::Sheets;
use crate::import::limits::Meter;
use crate::import::{ImportError, Table};
use crate::msg;

const ZIP: &[u8] = b"PK\x03\x04";
const COMPOUND_FILE: &[u8] = b"\xd0\xcf\x11\xe0";

pub fn is_workbook(bytes: &[u8]) -> bool {
    bytes.starts_with(ZIP) || bytes.starts_with(COMPOUND_FILE)
}

/// Reads the `chosen` sheets, or else the visible sheet with the largest table and those like it.
pub fn read(bytes: &[u8], chosen: &[String], meter: &Meter) -> Result<Table, ImportError> {
    let mut sheets = Sheets::new(chosen, meter);
    if bytes.starts_with(COMPOUND_FILE) {
        xls::read(bytes, &mut sheets)?;
        return sheets.finish();
    }
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    if archive.index_for_name("[Content_Types].xml").is_some() {
        xlsx::read(bytes, &mut sheets)?;
    } else if let Ok(content) = archive.by_name("content.xml") {
        ods::read(content, &mut sheets)?;
    } else {
        return Err(msg!("import-unsupported", kind = "archive").into());
    }
    sheets.finish()
}
