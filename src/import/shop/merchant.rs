//! Google Merchant feeds, which have a row for each variant already and so keep their columns.

use itertools::Itertools;

use super::column::{ExportColumn, leaf};
use super::sale::Calendar;
use crate::import::draft::Draft;
use crate::import::field::Field;
use crate::import::{ImportError, Table};

pub struct Feed<'a> {
    table: &'a Table,
    calendar: &'a Calendar,
    price: ExportColumn<'a>,
    sale_price: ExportColumn<'a>,
    sale_dates: ExportColumn<'a>,
    availability: ExportColumn<'a>,
    /// The columns that hold paths such as "Home > Lamps".
    paths: [ExportColumn<'a>; 2],
}

impl<'a> Feed<'a> {
    pub fn recognise(table: &'a Table, calendar: &'a Calendar) -> Option<Self> {
        let find = |name: &str| ExportColumn::find(table, &[name]);
        let required = ["id", "title", "link", "price", "availability"];
        required.into_iter().map(find).all(ExportColumn::exists).then(|| Self {
            table,
            calendar,
            price: find("price"),
            sale_price: find("sale_price"),
            sale_dates: find("sale_price_effective_date"),
            availability: find("availability"),
            paths: ["product_type", "google_product_category"].map(find),
        })
    }

    /// The column that says whether a variant is in stock.
    pub fn stock(&self) -> &str {
        self.availability.0.map_or("", |field| &field.name)
    }

    pub fn flatten(&self, mut draft: Draft) -> Result<Draft, ImportError> {
        // The sale price is applied here, and must not be taken for the price later.
        let is_spent = |field| self.sale_price.is(field) || self.sale_dates.is(field);
        let fields = self.table.fields.iter().filter(|field| !is_spent(field)).collect_vec();
        for field in &fields {
            draft.add_field(&field.name)?;
        }
        for (row, &number) in self.table.row_numbers.iter().enumerate() {
            draft.start_row(number)?;
            for (at, field) in fields.iter().enumerate() {
                draft.set(at, self.cell(field, row))?;
            }
        }
        Ok(draft)
    }

    fn cell(&self, field: &'a Field, row: usize) -> &'a str {
        if self.price.is(field) && self.is_on_sale(row) {
            self.sale_price.cell(row)
        } else if self.paths.iter().any(|path| path.is(field)) {
            leaf(field.cell(row))
        } else {
            field.cell(row)
        }
    }

    fn is_on_sale(&self, row: usize) -> bool {
        let (starts, ends) = self.sale_dates.cell(row).split_once('/').unwrap_or_default();
        self.calendar.is_on(self.sale_price.cell(row), starts.trim(), ends.trim())
    }
}
