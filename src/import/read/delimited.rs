//! CSV and TSV.

use std::io::Read;

use csv::{ByteRecord, Reader, ReaderBuilder};
use itertools::Itertools;

use super::header_row;
use super::sheet::Sheet;
use crate::import::limits::Meter;
use crate::import::report::Format;
use crate::import::{ImportError, Table};
use crate::msg;

/// Later ones win a tie, being less likely to stand in a cell.
const SEPARATORS: [u8; 4] = *b",|;\t";

/// How many bytes each separator is tried on.
const SAMPLE: usize = 1 << 18;

/// The memory that a row takes for each of its bytes, if they are all separators.
const MEMORY_PER_BYTE: usize = 40;

pub fn read(text: &str, meter: &Meter) -> Result<Table, ImportError> {
    let sample = &text[..text.floor_char_boundary(SAMPLE)];
    let separator = SEPARATORS.into_iter().max_by_key(|&s| fit(sample, s)).unwrap_or(b',');
    let mut sheet =
        Sheet::new(Format::Plain(if separator == b'\t' { "TSV" } else { "CSV" }), meter);

    let longest_row = meter.limits.memory / MEMORY_PER_BYTE;
    let mut reader = reader(text.as_bytes().take(longest_row as u64), separator);
    let mut record = ByteRecord::new();
    let (mut number, mut start) = (0, 0);
    while let Ok(true) = reader.read_byte_record(&mut record) {
        // Quicker than checking each cell. It fails only for a row that is cut inside a character.
        let joined = str::from_utf8(record.as_slice()).unwrap_or_default();
        let cell = |at| record.range(at).and_then(|range| joined.get(range)).unwrap_or_default();
        let cells = (0..record.len()).map(cell).collect_vec();
        let end = reader.position().byte() as usize;
        number += 1 + empty_lines(text, start);
        let source = &text[start..text.floor_char_boundary(end)];
        let is_cut = end < text.len() && end - start >= longest_row;
        if (is_cut || end == text.len()) && is_unclosed(source, &cells)
            || joined.contains('\n') && is_closed_by_inches(source, &cells, separator)
        {
            return Err(msg!("import-unclosed-quote", row = number.to_string()).into());
        }
        meter.limits.check_memory((end - start + 1) * MEMORY_PER_BYTE)?;
        reader.get_mut().set_limit(longest_row as u64);
        sheet.push(number, &cells)?;
        start = end;
    }
    // So many empty lines in a row end the reading too.
    meter.limits.check_memory((text.len() - start) * MEMORY_PER_BYTE)?;
    sheet.finish()
}

fn reader<R: Read>(text: R, separator: u8) -> Reader<R> {
    let mut builder = ReaderBuilder::new();
    builder.has_headers(false).flexible(true).delimiter(separator).from_reader(text)
}

/// How many of the first rows `separator` splits into no more cells than their header, and how
/// many that is.
fn fit(text: &str, separator: u8) -> (usize, usize) {
    let records = reader(text.as_bytes(), separator).into_records().map_while(Result::ok);
    let rows = records.map(|record| record.iter().map(str::to_owned).collect_vec());
    let rows = rows.filter(|row| row.iter().any(|cell| !cell.trim().is_empty()));
    let rows = rows.take(header_row::SEARCHED_ROWS).collect_vec();
    let table = &rows[header_row::find(&rows).unwrap_or(0)..];
    let width = table.first().map_or(0, Vec::len);
    let used = |row: &[String]| row.iter().rposition(|cell| !cell.is_empty()).map_or(0, |n| n + 1);
    match table.iter().filter(|row| row.len() > 1 && used(row) <= width).count() {
        0 => (0, usize::from(separator == b',')),
        fitting => (fitting, width),
    }
}

/// The empty lines at `start`, which the reader passes over but a spreadsheet numbers.
fn empty_lines(text: &str, start: usize) -> u32 {
    let breaks = text.as_bytes()[start..].iter().take_while(|byte| b"\r\n".contains(byte));
    let feeds = breaks.filter(|&&byte| byte == b'\n').count() as u32;
    // The reader stops between the two bytes of a Windows line ending.
    feeds.saturating_sub(text[..start].ends_with('\r').into())
}

/// Whether the file's last record swallowed the rows after it.
fn is_unclosed(source: &str, record: &[&str]) -> bool {
    let spans_lines = record.last().is_some_and(|cell| cell.trim().contains('\n'));
    spans_lines && source.matches('"').count() % 2 == 1
}

/// Whether a record is really several whole rows, from a stray quote to the mark of `TV 32"`.
fn is_closed_by_inches(source: &str, record: &[&str], separator: u8) -> bool {
    let is_merged =
        |cell: &str| cell.ends_with(|c: char| c.is_ascii_digit()) && cell.contains('\n');
    let is_whole_row = |line: &str| line.split(char::from(separator)).count() == record.len();
    record.iter().copied().any(is_merged)
        && source.trim_matches(['\r', '\n']).lines().all(is_whole_row)
}
