//! What all the sheets of an XLS workbook share: texts, number formats and the calendar.

use calamine::{ExcelDateTime, ExcelDateTimeType};
use encoding_rs::{Encoding, WINDOWS_1252};
use foldhash::HashMap;

use super::records::{Record, Records};
use crate::import::ImportError;
use crate::import::limits::Meter;
use crate::import::read::workbook::damage::damaged;
use crate::import::read::workbook::formats;
use crate::msg;

/// The records that open and close the shared part, a sheet or a chart.
pub const BEGIN: u16 = 0x0809;
pub const END: u16 = 0x000A;

/// The kinds of the shared records.
const CALENDAR: u16 = 0x0022;
const PASSWORD: u16 = 0x002F;
const CODE_PAGE: u16 = 0x0042;
const SHEET: u16 = 0x0085;
const STYLE: u16 = 0x00E0;
const TEXTS: u16 = 0x00FC;
const FORMAT: u16 = 0x041E;

/// The version that Excel 5 and 95 write.
const BEFORE_UNICODE: u16 = 0x0500;

/// The memory that a text or another definition takes, apart from its characters.
const DEFINITION_BYTES: usize = 64;

#[derive(Default)]
pub struct Book {
    /// The name of each visible sheet, and where it starts.
    pub sheets: Vec<(String, usize)>,
    pub texts: Vec<String>,
    /// By style: the id of its number format.
    styles: Vec<u16>,
    formats: HashMap<u16, Shown>,
    counts_from_1904: bool,
    legacy: Option<&'static Encoding>,
}

#[derive(Clone, Copy)]
enum Shown {
    Date,
    Number(Option<&'static str>),
}

impl Book {
    pub fn read(records: Records<'_>, meter: &Meter) -> Result<Self, ImportError> {
        let mut book = Self::default();
        for mut record in records.take_while(|record| record.kind != END) {
            meter.hold(DEFINITION_BYTES + record.rest().len())?;
            match record.kind {
                PASSWORD => return Err(msg!("import-unsupported", kind = "locked").into()),
                TEXTS => {
                    let _counts = record.bytes::<8>();
                    while let Some(text) = book.text(&mut record) {
                        meter.hold(DEFINITION_BYTES + text.len())?;
                        book.texts.push(text);
                    }
                }
                _ => book.add(&mut record).ok_or_else(|| damaged("a record is cut off"))?,
            }
        }
        Ok(book)
    }

    /// A text after its length.
    pub fn text(&self, record: &mut Record<'_>) -> Option<String> {
        let length = record.u16()?.into();
        if length == 0 && record.rest().is_empty() {
            return Some(String::new());
        }
        record.text(length, self.legacy)
    }

    pub fn show(&self, style: u16, number: f64) -> String {
        let id = self.styles.get(usize::from(style)).copied().unwrap_or(0);
        match self.formats.get(&id).copied().unwrap_or_else(|| shown(id, "")) {
            Shown::Number(unit) => formats::show(number, unit),
            Shown::Date => {
                let kind = ExcelDateTimeType::DateTime;
                formats::show_time(&ExcelDateTime::new(number, kind, self.counts_from_1904))
            }
        }
    }

    fn add(&mut self, record: &mut Record<'_>) -> Option<()> {
        match record.kind {
            BEGIN => self.legacy = (record.u16()? == BEFORE_UNICODE).then_some(WINDOWS_1252),
            CODE_PAGE => {
                let stated = codepage::to_encoding(record.u16()?);
                self.legacy = self.legacy.map(|usual| stated.unwrap_or(usual));
            }
            CALENDAR => self.counts_from_1904 = record.u16()? == 1,
            STYLE => self.styles.push(record.u16().and(record.u16())?),
            FORMAT => {
                let id = record.u16()?;
                let length =
                    if self.legacy.is_some() { record.u8()?.into() } else { record.u16()? };
                let code = record.text(length.into(), self.legacy).unwrap_or_default();
                self.formats.insert(id, shown(id, &code));
            }
            SHEET => {
                let (start, [state, kind, length]) = (record.u32()?, record.bytes()?);
                let name = record.text(length.into(), self.legacy)?;
                self.sheets.extend((state & 3 == 0 && kind == 0).then_some((name, start as usize)));
            }
            _ => {}
        }
        Some(())
    }
}

/// Built-in formats have no code.
fn shown(id: u16, code: &str) -> Shown {
    match id {
        9 | 10 => Shown::Number(Some("%")),
        14..=17 | 22 => Shown::Date,
        _ if formats::is_date(code) => Shown::Date,
        _ => Shown::Number(formats::unit(Some(id.into()), code)),
    }
}
