//! XLSX workbooks, read cell by cell because the size that a sheet states may be wrong.

mod formats;
mod layout;
mod survey;

use std::borrow::Cow;
use std::io::Cursor;

use calamine::{DataRef, Reader, SheetType, SheetVisible, Xlsx};
use itertools::Itertools;

use self::layout::Layout;
use self::survey::{Survey, damaged};
use super::sheet::Sheet;
use crate::import::limits::Meter;
use crate::import::report::Format;
use crate::import::{ImportError, Table};
use crate::language::text::cited;
use crate::language::{Joint, Text};
use crate::msg;

/// How many sheets are searched for the table.
const MAX_SHEETS: usize = 20;

/// Excel writes no longer text. One is counted at once, before its row is complete.
const LONG_TEXT: usize = 1 << 15;

/// Reads the visible sheet with the largest table.
pub fn read(bytes: &[u8], meter: &Meter) -> Result<Table, ImportError> {
    let survey = Survey::of(bytes, meter.limits)?;
    meter.hold(survey.memory())?;
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    let sheets = workbook.sheets_metadata().iter();
    let shown =
        sheets.filter(|s| s.typ == SheetType::WorkSheet && s.visible == SheetVisible::Visible);
    let mut names = shown.map(|sheet| sheet.name.clone()).take(MAX_SHEETS).collect_vec();

    let size = |table: &Table| table.len() * table.fields.len();
    let mut best = Err(ImportError::Empty);
    let mut with_tables = Vec::new();
    // Sheets can share one part, which would then be unpacked for each of them.
    let searched = 2 * meter.limits.unpacked / survey.largest_part.max(1);
    let unsearched = names.split_off(searched.min(names.len()));
    for name in names {
        let layout = Layout::read(&mut workbook, &name, &survey);
        let table = read_sheet(&mut workbook, name.clone(), &layout, meter);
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
    with_tables.extend(unsearched);
    if !with_tables.is_empty() {
        let sheets = Text::list(Joint::Comma, with_tables.iter().map(|name| cited(name)));
        best.report.note(msg!("report-other-sheets", sheets = sheets));
    }
    Ok(best)
}

fn read_sheet(
    workbook: &mut Xlsx<Cursor<&[u8]>>,
    name: String,
    layout: &Layout,
    meter: &Meter,
) -> Result<Table, ImportError> {
    let mut reader = workbook.worksheet_cells_reader(&name).map_err(damaged)?;
    let mut sheet = Sheet::new(Format::Sheet(name), meter);
    let (mut number, mut row) = (0, Vec::<Cow<'_, str>>::new());
    // By column: the last row to which its cell belongs.
    let mut last_rows = vec![0; meter.limits.columns];
    let units = reader.styles().iter().map(formats::unit).collect_vec();
    while let Some((cell, style)) = reader.next_cell_with_style_id().map_err(damaged)? {
        let (at_row, at_column) = cell.get_position();
        let (at_number, at_column) = (at_row.saturating_add(1), at_column as usize);
        let text = to_text(cell.get_value(), units.get(style).copied().flatten());
        if text.trim().is_empty() {
            meter.unpack(text.len())?;
            continue;
        }
        if text.len() > LONG_TEXT {
            meter.unpack(text.len())?;
            meter.hold(text.len())?;
        }
        meter.limits.check_columns(at_column + 1)?;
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
    layout.add_links(&mut table);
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
