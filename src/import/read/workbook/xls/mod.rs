//! The workbooks of Excel 5 to 2003, as Microsoft's MS-XLS describes them.
//!
//! They are read here because calamine copies a shared text into every cell, with no limit, and
//! drops units, links and which rows are hidden.

mod book;
mod records;

use std::borrow::Cow;
use std::io::{Cursor, Read};

use cfb::CompoundFile;
use itertools::Itertools;

use self::book::{BEGIN, Book, END};
use self::records::{Record, Records};
use super::damage::damaged;
use super::grid::{ENTRY_BYTES, Grid, Layout, Place, RowStates};
use super::sheets::Sheets;
use crate::import::limits::Meter;
use crate::import::{ImportError, Table};
use crate::msg;

/// The kinds of a sheet's records.
const FORMULA: u16 = 0x0006;
const PACKED_NUMBERS: u16 = 0x00BD;
const RICH_TEXT: u16 = 0x00D6;
const MERGED_CELLS: u16 = 0x00E5;
const SHARED_TEXT: u16 = 0x00FD;
const LINK: u16 = 0x01B8;
const NUMBER: u16 = 0x0203;
const TEXT: u16 = 0x0204;
const TRUTH: u16 = 0x0205;
const FORMULA_TEXT: u16 = 0x0207;
const ROW: u16 = 0x0208;
const PACKED_NUMBER: u16 = 0x027E;

/// The class id that stands before a link's web address.
const ADDRESS: &[u8] = b"\xe0\xc9\xea\x79\xf9\xba\xce\x11\x8c\x82\x00\xaa\x00\x4b\xa9\x0b";

/// One sheet. Its cells may come in any order.
struct Content<'a> {
    book: &'a Book,
    cells: Vec<(Place, Cow<'a, str>)>,
    layout: Layout,
    rows: RowStates,
    /// The last formula, whose text follows in a record of its own.
    formula: Place,
}

pub fn read(bytes: &[u8], sheets: &mut Sheets<'_>) -> Result<(), ImportError> {
    let meter = sheets.meter;
    // The stream, and the directory of the file around it.
    meter.hold(2 * bytes.len())?;
    let mut file = CompoundFile::open(Cursor::new(bytes)).map_err(damaged)?;
    let Ok(stream) = file.open_stream("Workbook").or_else(|_| file.open_stream("Book")) else {
        return Err(msg!("import-unsupported", kind = "locked").into());
    };
    let mut records = Vec::with_capacity(bytes.len());
    stream.take(bytes.len() as u64).read_to_end(&mut records).map_err(damaged)?;
    let book = Book::read(Records(&records), meter)?;
    for (name, start) in &book.sheets {
        let records = Records(records.get(*start..).unwrap_or_default());
        sheets.offer(name, || sheet(&book, records, meter))?;
    }
    Ok(())
}

fn sheet(book: &Book, records: Records<'_>, meter: &Meter) -> Result<Table, ImportError> {
    let (cells, layout, rows, formula) = Default::default();
    let mut content = Content { book, cells, layout, rows, formula };
    // A chart on the sheet has its own beginning and end.
    let mut depth = 0;
    for mut record in records {
        let size = record.rest().len();
        meter.unpack(size + size_of::<u32>())?;
        match record.kind {
            BEGIN => depth += 1,
            END if depth == 1 => return content.finish(meter),
            END => depth -= 1,
            _ if depth == 1 => {
                let entries = content.entries();
                content.add(&mut record).ok_or_else(|| damaged("a record is cut off"))?;
                if let added @ 1.. = content.entries() - entries {
                    meter.hold(added * ENTRY_BYTES + 2 * size)?;
                }
            }
            _ => {}
        }
    }
    Err(damaged("a sheet has no end"))
}

impl<'a> Content<'a> {
    /// `None` if the record is too short.
    fn add(&mut self, record: &mut Record<'_>) -> Option<()> {
        match record.kind {
            ROW => {
                let (number, [.., flags]) = (row_number(record)?, record.bytes::<11>()?);
                self.rows.add(number, flags & 0x20 != 0, flags & 0x07 != 0);
            }
            MERGED_CELLS => {
                for _ in 0..record.u16()? {
                    let (place, last_row) = range(record)?;
                    self.layout.merged.insert(place, last_row);
                }
            }
            LINK => {
                let (place, _) = range(record)?;
                self.layout.links.extend(address(record.rest()).map(|address| (place, address)));
            }
            FORMULA_TEXT => self.cells.push((self.formula, self.book.text(record)?.into())),
            PACKED_NUMBERS => {
                let (number, first) = (row_number(record)?, record.u16()?.into());
                for column in first..first + record.rest().len() / 6 {
                    let text = self.book.show(record.u16()?, record.packed_number()?);
                    self.cells.push(((number, column), text.into()));
                }
            }
            FORMULA | NUMBER | PACKED_NUMBER | RICH_TEXT | SHARED_TEXT | TEXT | TRUTH => {
                self.formula = (row_number(record)?, record.u16()?.into());
                self.cells.push((self.formula, self.cell(record)?));
            }
            _ => {}
        }
        Some(())
    }

    fn cell(&self, record: &mut Record<'_>) -> Option<Cow<'a, str>> {
        let (book, style) = (self.book, record.u16()?);
        Some(match record.kind {
            SHARED_TEXT => book.texts.get(record.u32()? as usize)?.into(),
            TEXT | RICH_TEXT => book.text(record)?.into(),
            PACKED_NUMBER => book.show(style, record.packed_number()?).into(),
            TRUTH => match record.bytes()? {
                [truth, 0] => (truth != 0).to_string().into(),
                _ => "#N/A".into(),
            },
            // A formula's result that is no number ends in two full bytes, and starts with its kind.
            _ => match record.bytes::<8>()? {
                [1, _, truth, .., 0xff, 0xff] => (truth != 0).to_string().into(),
                [.., 0xff, 0xff] => "".into(),
                number => book.show(style, f64::from_le_bytes(number)).into(),
            },
        })
    }

    fn entries(&self) -> usize {
        self.cells.len() + self.layout.merged.len() + self.layout.links.len()
    }

    fn finish(mut self, meter: &'a Meter) -> Result<Table, ImportError> {
        self.cells.sort_by_key(|&(place, _)| place);
        let mut grid = Grid::new(Layout { hidden: self.rows.hidden(), ..self.layout }, meter);
        self.cells.into_iter().try_for_each(|(place, text)| grid.set(place, text))?;
        grid.finish()
    }
}

fn row_number(record: &mut Record<'_>) -> Option<u32> {
    Some(u32::from(record.u16()?) + 1)
}

/// Its first cell and its last row.
fn range(record: &mut Record<'_>) -> Option<(Place, u32)> {
    let (first, last, column, _) =
        (row_number(record)?, row_number(record)?, record.u16()?, record.u16()?);
    Some(((first, column.into()), last))
}

fn address(link: &[u8]) -> Option<String> {
    let start = memchr::memmem::find(link, ADDRESS)? + ADDRESS.len() + size_of::<u32>();
    let units =
        link.get(start..)?.iter().tuples().map(|(&low, &high)| u16::from_le_bytes([low, high]));
    Some(String::from_utf16_lossy(&units.take_while(|&unit| unit != 0).collect_vec()))
}
