//! What a sheet holds apart from its cells: merged cells, and the links behind them.

use std::io::Cursor;

use calamine::Xlsx;
use foldhash::HashMap;
use itertools::Itertools;

use super::survey::Survey;
use crate::import::field::FieldBuilder;
use crate::import::{MEGABYTE, Table};
use crate::msg;

/// The unpacked size up to which a layout is read, which takes two more passes. Larger workbooks
/// come from programs, which neither merge cells nor hide links.
const LAID_OUT: usize = 32 * MEGABYTE;

/// By row number and column.
type Place = (u32, usize);

#[derive(Default)]
pub struct Layout {
    /// The last row that a merged cell covers.
    merged: HashMap<Place, u32>,
    links: HashMap<Place, String>,
}

impl Layout {
    /// A sheet is still worth reading if these parts of it are damaged.
    pub fn read(workbook: &mut Xlsx<Cursor<&[u8]>>, sheet: &str, survey: &Survey) -> Self {
        let place = |(row, column): (u32, u32)| (row.saturating_add(1), column as usize);
        let is_small = survey.unpacked <= LAID_OUT;
        let merged = (is_small && survey.has_merged_cells)
            .then(|| workbook.merge_cells_by_sheet_name(sheet));
        let links =
            (is_small && survey.has_links).then(|| workbook.hyperlinks_by_sheet_name(sheet));
        let (merged, links) =
            (merged.into_iter().flatten().flatten(), links.into_iter().flatten().flatten());
        let links =
            links.filter(|link| link.target.as_ref().is_some_and(|t| t.starts_with("http")));
        Self {
            merged: merged.map(|range| (place(range.start), place(range.end).0)).collect(),
            links: links.filter_map(|link| Some((place(link.range.start), link.target?))).collect(),
        }
    }

    /// The last row to which the cell at `place` belongs.
    pub fn last_row(&self, place: Place) -> u32 {
        self.merged.get(&place).copied().unwrap_or(place.0)
    }

    /// Gives the links behind each column's cells a column of their own, while there is room.
    pub fn add_links(&self, table: &mut Table) {
        // The cells are no longer where their links are.
        if table.report.has_note(&msg!("report-sideways")) {
            return;
        }
        let width = table.fields.len();
        let columns = self.links.keys().map(|&(_, column)| column).filter(|&at| at < width);
        for column in columns.sorted_unstable().dedup().take(table.limits.columns - width) {
            let name = format!("{} link", table.fields[column].name);
            if table.field(&name).is_some() {
                continue;
            }
            let mut links = FieldBuilder::new(name);
            for (row, &number) in table.row_numbers.iter().enumerate() {
                links.set(row, self.links.get(&(number, column)).map_or("", String::as_str));
            }
            table.fields.push(links.finish(table.len()));
        }
    }
}
