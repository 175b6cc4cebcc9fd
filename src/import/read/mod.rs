//! One reader for each format of file.

mod arrangement;
mod delimited;
mod header;
mod json;
mod sheet;
mod workbook;

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

use super::{ImportError, Limits, Table};

/// How files that people mistake for tables begin.
const UNSUPPORTED: [(&[u8], &str); 7] = [
    (b"\xd0\xcf\x11\xe0", "an old or password-protected Excel workbook"),
    (b"%PDF", "a PDF document"),
    (b"\x89PNG", "a picture"),
    (b"\xff\xd8\xff", "a picture"),
    (b"\x1f\x8b", "a compressed archive"),
    (b"<?xml", "XML"),
    (b"<!DOCTYPE", "a web page"),
];

/// How much the detector is shown from the first non-ASCII byte on. It reads a few MB a second.
const ENCODING_SAMPLE: usize = 1 << 16;

pub(super) fn any_format(bytes: &[u8], limits: Limits) -> Result<Table, ImportError> {
    if bytes.starts_with(b"PK\x03\x04") {
        return workbook::read(bytes, limits);
    }
    let begins =
        |mark: &[u8]| bytes.get(..mark.len()).is_some_and(|b| b.eq_ignore_ascii_case(mark));
    if let Some((_, kind)) = UNSUPPORTED.iter().find(|(mark, _)| begins(mark)) {
        return Err(ImportError::Unsupported(kind));
    }
    let text = decode(bytes);
    if text.bytes().take(1000).filter(|&byte| byte == 0).count() > 2 {
        return Err(ImportError::Unsupported("binary data"));
    }
    if json::is_json(&text) { json::read(&text, limits) } else { delimited::read(&text, limits) }
}

pub(super) fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let sample = bytes.len().min(Encoding::ascii_valid_up_to(bytes) + ENCODING_SAMPLE);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..sample], sample == bytes.len());
    detector.guess(None, Utf8Detection::Allow).decode(bytes).0
}
