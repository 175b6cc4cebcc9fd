//! One reader for each format of file.

mod arrangement;
mod delimited;
mod header_row;
mod json;
mod markup;
mod packed;
mod parts;
mod sheet;
mod sides;
mod workbook;
mod wrapping;
mod xml;

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;
use time::{Date, OffsetDateTime};

use super::limits::Meter;
use super::{ImportError, Limits, Table, cells, infer, shop};
use crate::msg;

/// How files that people mistake for tables begin, and what the refusal calls them.
const UNSUPPORTED: [(&[u8], &str); 4] = [
    (b"%PDF", "pdf"),
    (b"\x89PNG", "picture"),
    (b"\xff\xd8\xff", "picture"),
    (b"<!DOCTYPE html", "web-page"),
];

/// How much the detector is shown from the first non-ASCII byte on. It reads a few MB a second.
const ENCODING_SAMPLE: usize = 1 << 16;

impl Table {
    /// Reads CSV, TSV, JSON, XML or a workbook, which the content tells apart. A shop's export comes out with
    /// one row for each variant that the shop shows. Prices are those of today, in UTC.
    pub fn read(bytes: &[u8], file_name: &str, limits: Limits) -> Result<Self, ImportError> {
        Self::read_on(bytes, file_name, limits, OffsetDateTime::now_utc().date())
    }

    /// Like [`read`](Self::read), with the prices of `day`.
    pub fn read_on(
        bytes: &[u8],
        file_name: &str,
        limits: Limits,
        day: Date,
    ) -> Result<Self, ImportError> {
        Self::read_sheets(bytes, file_name, limits, day, &[])
    }

    /// Like [`read_on`](Self::read_on). If any `sheets` are named, a workbook gives just those.
    pub fn read_sheets(
        bytes: &[u8],
        file_name: &str,
        limits: Limits,
        day: Date,
        sheets: &[String],
    ) -> Result<Self, ImportError> {
        limits.check_bytes(bytes.len())?;
        let meter = Meter::new(limits);
        let unpacked = packed::unpack(bytes, &meter)?;
        let mut table = any_format(unpacked.as_deref().unwrap_or(bytes), sheets, &meter)?;
        drop(unpacked);
        markup::strip(&mut table, &meter)?;
        wrapping::strip_quotes(&mut table, &meter)?;
        wrapping::strip_indents(&mut table, &meter)?;
        sides::join(&mut table);
        let sheets = std::mem::take(&mut table.sheets);
        let mut table = Self { sheets, ..shop::flatten(table, &meter, day)? };
        wrapping::strip_labels(&mut table, &meter)?;
        table.mark = cells::usual_mark(&table.fields);
        infer::derive_columns(&mut table, &meter)?;
        table.file_name = file_name.to_owned();
        Ok(table)
    }

    /// For CSV that is known to be tidy and to need no derived column. Looking for markup, shop
    /// systems and facts would take longer than reading a small table.
    pub(super) fn read_plain(csv: &[u8], file_name: &str) -> Result<Self, ImportError> {
        let table = delimited::read(&decode(csv), &Meter::new(Limits::DISK))?;
        Ok(Self { mark: cells::usual_mark(&table.fields), file_name: file_name.into(), ..table })
    }
}

fn any_format(bytes: &[u8], sheets: &[String], meter: &Meter) -> Result<Table, ImportError> {
    if workbook::is_workbook(bytes) {
        return workbook::read(bytes, sheets, meter);
    }
    let begins =
        |mark: &[u8]| bytes.get(..mark.len()).is_some_and(|b| b.eq_ignore_ascii_case(mark));
    if let Some((_, kind)) = UNSUPPORTED.iter().find(|(mark, _)| begins(mark)) {
        return Err(msg!("import-unsupported", kind = *kind).into());
    }
    let text = decode(bytes);
    if text.bytes().take(1000).filter(|&byte| byte == 0).count() > 2 {
        return Err(msg!("import-unsupported", kind = "binary").into());
    }
    if let Cow::Owned(decoded) = &text {
        meter.hold(decoded.len())?;
    }
    if json::is_json(&text) {
        json::read(&text, meter)
    } else if xml::is_xml(&text) {
        xml::read(&text, meter)
    } else {
        delimited::read(&text, meter)
    }
}

pub(super) fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let sample = bytes.len().min(Encoding::ascii_valid_up_to(bytes) + ENCODING_SAMPLE);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..sample], sample == bytes.len());
    detector.guess(None, Utf8Detection::Allow).decode(bytes).0
}
