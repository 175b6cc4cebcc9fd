//! Shops' product exports, flattened to one row for each variant that is for sale.

mod merchant;
mod prices;
mod sale;
mod shopify;
mod stock;
mod woocommerce;

use itertools::Itertools;

use super::draft::Draft;
use super::field::Field;
use super::{ImportError, Limits, Report, Table};
use crate::language::text;

/// The columns that a flattened Shopify or WooCommerce export starts with.
const COLUMNS: [&str; 9] =
    ["ID", "Title", "Variant", "Link", "Image", "Price", "Type", "Brand", "Tags"];

/// A column of an export, which reads as blank if the export lacks it.
#[derive(Clone, Copy)]
struct Source<'a>(Option<&'a Field>);

/// One row of a flattened export.
struct Variant<'a> {
    /// As in [`COLUMNS`].
    cells: [&'a str; COLUMNS.len()],
    /// Names and values that become columns of their own.
    properties: &'a [(&'a str, &'a str)],
}

/// Any other table keeps its rows, and only has its [prices] and [stock] settled.
pub(super) fn flatten(mut table: Table, limits: Limits) -> Result<Table, ImportError> {
    sale::report_unclear_dates(&mut table);
    let draft = |export| {
        let mut report: Report = table.report.clone();
        report.export = Some(export);
        Draft::new(report, limits)
    };
    let finish = |flat: Draft| flat.finish().map_err(|_| ImportError::NothingLeft);
    let flat = if let Some(export) = shopify::Export::recognise(&table) {
        export.flatten(draft("a Shopify export"))?
    } else if let Some(export) = woocommerce::Export::recognise(&table) {
        export.flatten(draft("a WooCommerce export"))?
    } else if let Some(feed) = merchant::Feed::recognise(&table) {
        let flat = feed.flatten(draft("a Google Merchant feed"))?;
        return finish(flat).map(prices::settle);
    } else {
        stock::combine(&mut table, limits);
        return Ok(prices::settle(table));
    };
    finish(flat)
}

impl<'a> Source<'a> {
    /// The first of `names` that the table has, whatever its case, spaces and "g:" prefix.
    fn find(table: &'a Table, names: &[impl AsRef<str>]) -> Self {
        let key = |name: &str| {
            text::fold(name).trim_start_matches("g:").replace([' ', '_', '?', '¿'], "")
        };
        let keys = table.fields.iter().map(|field| key(&field.name)).collect_vec();
        let place = |name| keys.iter().position(|own| *own == name);
        Self(
            names.iter().map(|name| key(name.as_ref())).find_map(place).map(|at| &table.fields[at]),
        )
    }

    fn exists(self) -> bool {
        self.0.is_some()
    }

    fn is(self, field: &Field) -> bool {
        self.0.is_some_and(|own| own.name == field.name)
    }

    fn cell(self, row: usize) -> &'a str {
        self.0.map_or("", |field| field.cell(row))
    }

    /// A row's cell, or its parent's if that is blank.
    fn inherited(self, row: usize, parent: usize) -> &'a str {
        first_filled([self.cell(row), self.cell(parent)])
    }

    fn is_one_of(self, row: usize, words: &[&str]) -> bool {
        words.iter().any(|word| self.cell(row).eq_ignore_ascii_case(word))
    }
}

impl Variant<'_> {
    fn add_columns(draft: &mut Draft) -> Result<(), ImportError> {
        COLUMNS.iter().try_for_each(|name| draft.add_field(name).map(drop))
    }

    fn write(&self, draft: &mut Draft, row_number: u32) -> Result<(), ImportError> {
        draft.start_row(row_number)?;
        self.cells.iter().enumerate().for_each(|(field, cell)| draft.set(field, cell));
        let filled = |from| self.properties[from..].iter().filter(|(_, value)| !value.is_empty());
        for (at, &(name, value)) in self.properties.iter().enumerate() {
            // An overridden list such as "S, M, L" would stay among the column's values.
            if value.is_empty() || filled(at + 1).any(|(later, _)| *later == name) {
                continue;
            }
            let field = match draft.field_named(name)? {
                // A property may stand in for a standard column, but not overwrite it.
                field if self.cells.get(field).is_some_and(|cell| !cell.is_empty()) => {
                    draft.field_named(&format!("{name} option"))?
                }
                field => field,
            };
            draft.set(field, value);
        }
        Ok(())
    }
}

fn first_filled<const N: usize>(cells: [&str; N]) -> &str {
    cells.into_iter().find(|cell| !cell.is_empty()).unwrap_or_default()
}

/// The last step of a path such as "Clothing > Hoodies".
fn leaf(path: &str) -> &str {
    path.rsplit('>').next().unwrap_or(path).trim()
}
