//! XLSX workbooks, read cell by cell because the size that a sheet states may be wrong.

use std::borrow::Cow;
use std::fmt::Display;
use std::io::{self, Cursor, Read};

use calamine::{DataRef, Reader, SheetType, SheetVisible, Xlsx};
use itertools::Itertools;
use zip::ZipArchive;

use super::sheet::Sheet;
use crate::catalog::text;
use crate::import::report::Format;
use crate::import::{ImportError, Limits, Table, cells};

/// How many sheets are searched for the table.
const MAX_SHEETS: usize = 20;

/// Reads the visible sheet with the largest table.
pub fn read(bytes: &[u8], limits: Limits) -> Result<Table, ImportError> {
    check_archive(bytes, limits)?;
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    let sheets = workbook.sheets_metadata().iter();
    let shown =
        sheets.filter(|s| s.typ == SheetType::WorkSheet && s.visible == SheetVisible::Visible);
    let names = shown.map(|sheet| sheet.name.clone()).take(MAX_SHEETS).collect_vec();

    let size = |table: &Table| table.len() * table.fields.len();
    let mut best = Err(ImportError::Empty);
    for name in names {
        match read_sheet(&mut workbook, name, limits) {
            Ok(table) if best.as_ref().is_ok_and(|best| size(best) >= size(&table)) => {}
            Ok(table) => best = Ok(table),
            Err(ImportError::Empty) => {}
            Err(error @ (ImportError::NoHeader | ImportError::NoRows)) => {
                best = best.or(Err(error))
            }
            Err(error) => return Err(error),
        }
    }
    best
}

/// Unpacks every part and keeps none, because an archive can lie about their sizes.
fn check_archive(bytes: &[u8], limits: Limits) -> Result<(), ImportError> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    if archive.index_for_name("[Content_Types].xml").is_none() {
        return Err(ImportError::Unsupported("an archive, but no Excel workbook"));
    }
    let mut room = limits.unpacked as u64;
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(damaged)?;
        let size = match part.size() {
            stated if stated > room => stated,
            _ => io::copy(&mut part.take(room + 1), &mut io::sink()).map_err(damaged)?,
        };
        room = room.checked_sub(size).ok_or(ImportError::UnpacksTooLarge(limits.unpacked))?;
    }
    Ok(())
}

fn read_sheet(
    workbook: &mut Xlsx<Cursor<&[u8]>>,
    name: String,
    limits: Limits,
) -> Result<Table, ImportError> {
    let mut reader = workbook.worksheet_cells_reader(&name).map_err(damaged)?;
    let mut sheet = Sheet::new(Format::Sheet(name), limits);
    let (mut number, mut row) = (0, Vec::<Cow<'_, str>>::new());
    while let Some(cell) = reader.next_cell().map_err(damaged)? {
        let (at_row, at_column) = cell.get_position();
        let (at_number, at_column) = (at_row.saturating_add(1), at_column as usize);
        let text = to_text(cell.get_value());
        if text.trim().is_empty() {
            continue;
        }
        if at_column >= limits.columns {
            return Err(ImportError::TooManyColumns(limits.columns));
        }
        if at_number != number {
            sheet.push(number, &row)?;
            row.fill(Cow::default());
            number = at_number;
        }
        row.resize(row.len().max(at_column + 1), Cow::default());
        row[at_column] = text;
    }
    sheet.push(number, &row)?;
    sheet.finish()
}

fn to_text<'a>(value: &DataRef<'a>) -> Cow<'a, str> {
    match value {
        DataRef::Empty => "".into(),
        DataRef::SharedString(text) => (*text).into(),
        DataRef::String(text) | DataRef::DateTimeIso(text) | DataRef::DurationIso(text) => {
            text.clone().into()
        }
        DataRef::Int(number) => number.to_string().into(),
        DataRef::Float(number) => cells::unambiguous(&number.to_string()).into_owned().into(),
        DataRef::Bool(truth) => truth.to_string().into(),
        DataRef::DateTime(time) if time.is_duration() => {
            format!("{:.2} min", time.as_f64() * 24.0 * 60.0).into()
        }
        DataRef::DateTime(time) => {
            let (year, month, day, ..) = time.to_ymd_hms_milli();
            format!("{year:04}-{month:02}-{day:02}").into()
        }
        DataRef::Error(error) => error.to_string().into(),
    }
}

fn damaged(error: impl Display) -> ImportError {
    ImportError::Workbook(text::clip(&text::clean(&error.to_string()), 200).into_owned())
}
