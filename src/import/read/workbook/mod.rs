//! XLSX workbooks, read cell by cell because the size that a sheet states may be wrong.

mod formats;
mod layout;

use std::borrow::Cow;
use std::fmt::Display;
use std::io::{self, Cursor, Read};

use calamine::{DataRef, Reader, SheetType, SheetVisible, Xlsx};
use itertools::Itertools;
use zip::ZipArchive;

use self::layout::Layout;
use super::sheet::Sheet;
use crate::import::report::{Format, Note};
use crate::import::{ImportError, Limits, Table};
use crate::language::text;

/// How many sheets are searched for the table.
const MAX_SHEETS: usize = 20;

/// The unpacked size up to which a workbook's [`Layout`] is read, which takes two more passes.
/// Larger ones come from programs, which neither merge cells nor hide links.
const LAID_OUT: u64 = 32 << 20;

/// Reads the visible sheet with the largest table.
pub fn read(bytes: &[u8], limits: Limits) -> Result<Table, ImportError> {
    let unpacked = check_archive(bytes, limits)?;
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    let sheets = workbook.sheets_metadata().iter();
    let shown =
        sheets.filter(|s| s.typ == SheetType::WorkSheet && s.visible == SheetVisible::Visible);
    let names = shown.map(|sheet| sheet.name.clone()).take(MAX_SHEETS).collect_vec();

    let size = |table: &Table| table.len() * table.fields.len();
    let mut best = Err(ImportError::Empty);
    let mut with_tables = Vec::new();
    for name in names {
        let layout = (unpacked <= LAID_OUT).then(|| Layout::read(&mut workbook, &name));
        let table = read_sheet(&mut workbook, name.clone(), &layout.unwrap_or_default(), limits);
        if table.as_ref().is_ok_and(|table| table.fields.len() > 1) {
            with_tables.push(name);
        }
        match table {
            Ok(table) if best.as_ref().is_ok_and(|best| size(best) >= size(&table)) => {}
            Ok(table) => best = Ok(table),
            Err(ImportError::Empty) => {}
            Err(error @ (ImportError::NoHeader | ImportError::NoRows)) => {
                best = best.or(Err(error))
            }
            Err(error) => return Err(error),
        }
    }
    let mut best = best?;
    with_tables.retain(|name| !matches!(&best.report.format, Format::Sheet(own) if own == name));
    if !with_tables.is_empty() {
        best.report.note(Note::OtherSheets(with_tables));
    }
    Ok(best)
}

/// Unpacks every part and keeps none, because an archive can lie about their sizes. Returns their sum.
fn check_archive(bytes: &[u8], limits: Limits) -> Result<u64, ImportError> {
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
    Ok(limits.unpacked as u64 - room)
}

fn read_sheet(
    workbook: &mut Xlsx<Cursor<&[u8]>>,
    name: String,
    layout: &Layout,
    limits: Limits,
) -> Result<Table, ImportError> {
    let mut reader = workbook.worksheet_cells_reader(&name).map_err(damaged)?;
    let mut sheet = Sheet::new(Format::Sheet(name), limits);
    let (mut number, mut row) = (0, Vec::<Cow<'_, str>>::new());
    // By column: the last row to which its cell belongs.
    let mut last_rows = vec![0; limits.columns];
    let units = reader.styles().iter().map(formats::unit).collect_vec();
    while let Some((cell, style)) = reader.next_cell_with_style_id().map_err(damaged)? {
        let (at_row, at_column) = cell.get_position();
        let (at_number, at_column) = (at_row.saturating_add(1), at_column as usize);
        let text = to_text(cell.get_value(), units.get(style).copied().flatten());
        if text.trim().is_empty() {
            continue;
        }
        if at_column >= limits.columns {
            return Err(ImportError::TooManyColumns(limits.columns));
        }
        if at_number != number {
            sheet.push(number, &row)?;
            let ended = row.iter_mut().zip(&last_rows).filter(|&(_, &last)| last < at_number);
            ended.for_each(|(cell, _)| *cell = Cow::default());
            number = at_number;
        }
        row.resize(row.len().max(at_column + 1), Cow::default());
        row[at_column] = text;
        last_rows[at_column] = layout.last_row((number, at_column));
    }
    sheet.push(number, &row)?;
    let mut table = sheet.finish()?;
    layout.add_links(&mut table, limits);
    Ok(table)
}

fn to_text<'a>(value: &DataRef<'a>, unit: Option<&str>) -> Cow<'a, str> {
    match value {
        DataRef::Empty => "".into(),
        DataRef::SharedString(text) => (*text).into(),
        DataRef::String(text) | DataRef::DateTimeIso(text) | DataRef::DurationIso(text) => {
            text.clone().into()
        }
        DataRef::Int(number) => formats::show(*number as f64, unit).into(),
        DataRef::Float(number) => formats::show(*number, unit).into(),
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
