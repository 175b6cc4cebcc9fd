//! XLSX workbooks, read cell by cell because the size that a sheet states may be wrong.

use std::borrow::Cow;
use std::io::Cursor;

use calamine::{DataRef, Reader, SheetType, SheetVisible, Xlsx};
use itertools::Itertools;

use super::damage::damaged;
use super::formats;
use super::grid::{Grid, Layout, Place};
use super::sheets::Sheets;
use super::survey::Survey;
use crate::import::limits::Meter;
use crate::import::{ImportError, MEGABYTE, Table};

/// The unpacked size up to which merged cells and links are read, which takes two more passes.
/// Larger workbooks come from programs, which neither merge cells nor hide links.
const LAID_OUT: usize = 32 * MEGABYTE;

type Workbook<'a> = Xlsx<Cursor<&'a [u8]>>;

pub fn read(bytes: &[u8], sheets: &mut Sheets<'_>) -> Result<(), ImportError> {
    let meter = sheets.meter;
    let survey = Survey::of(bytes, meter.limits)?;
    meter.hold(survey.memory())?;
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    let all = workbook.sheets_metadata().iter();
    let shown = all.filter(|s| s.typ == SheetType::WorkSheet && s.visible == SheetVisible::Visible);
    let names = shown.map(|sheet| sheet.name.clone()).collect_vec();
    let mut room = 2 * meter.limits.unpacked;
    for name in names {
        // Sheets can share one part, which is then unpacked for each of them.
        let size = survey.largest_part;
        if size > room {
            sheets.pass_over(&name);
        } else if sheets.offer(&name, || sheet(&mut workbook, &name, &survey, meter))? {
            room -= size;
        }
    }
    Ok(())
}

fn sheet(
    workbook: &mut Workbook<'_>,
    name: &str,
    survey: &Survey,
    meter: &Meter,
) -> Result<Table, ImportError> {
    let layout = layout(workbook, name, survey);
    let mut reader = workbook.worksheet_cells_reader(name).map_err(damaged)?;
    let mut grid = Grid::new(layout, meter);
    let formats = reader.styles().iter().map(|style| style.number_format.as_ref());
    let units = formats.map(|f| f.and_then(|f| formats::unit(f.format_id, &f.format_code)));
    let units = units.collect_vec();
    while let Some((cell, style)) = reader.next_cell_with_style_id().map_err(damaged)? {
        let text = to_text(cell.get_value(), units.get(style).copied().flatten());
        grid.set(place(cell.get_position()), text)?;
    }
    grid.finish()
}

/// A sheet is still worth reading if these parts of it are damaged.
fn layout(workbook: &mut Workbook<'_>, sheet: &str, survey: &Survey) -> Layout {
    let is_small = survey.unpacked <= LAID_OUT;
    let merged =
        (is_small && survey.has_merged_cells).then(|| workbook.merge_cells_by_sheet_name(sheet));
    let links = (is_small && survey.has_links).then(|| workbook.hyperlinks_by_sheet_name(sheet));
    let (merged, links) =
        (merged.into_iter().flatten().flatten(), links.into_iter().flatten().flatten());
    Layout {
        merged: merged.map(|range| (place(range.start), place(range.end).0)).collect(),
        links: links.filter_map(|link| Some((place(link.range.start), link.target?))).collect(),
        hidden: survey.hidden_rows.of(sheet),
    }
}

fn place((row, column): (u32, u32)) -> Place {
    (row.saturating_add(1), column as usize)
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
        DataRef::DateTime(time) => formats::show_time(time).into(),
        DataRef::Error(error) => error.to_string().into(),
    }
}
