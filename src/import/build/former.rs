//! What products cost before they were reduced.

use std::fmt::Write;

use crate::catalog::{AttributeModel, Cell, Model};
use crate::import::cells::CellReader;
use crate::import::field::{BLANK, Field};
use crate::import::{ImportError, Table};
use crate::language::Number;

/// Reads a column of former prices in the currency of the price that is paid.
pub struct FormerPrices<'a> {
    former: Prices<'a>,
    paid: Prices<'a>,
    text: String,
}

/// Parses each distinct cell when it is first needed.
struct Prices<'a> {
    field: &'a Field,
    reader: CellReader<'a>,
    parsed: Vec<Option<Option<Number>>>,
}

impl<'a> FormerPrices<'a> {
    /// `None` unless the model has both prices.
    pub fn new(table: &'a Table, model: &'a Model) -> Result<Option<Self>, ImportError> {
        let Some(name) = &model.former_price else { return Ok(None) };
        let former = table.require("former_price", name)?;
        let Some(price) = model.attributes.iter().find(|a| a.is_price()) else { return Ok(None) };
        Ok(Some(Self {
            former: Prices::new(table, former, price),
            paid: Prices::new(table, table.require("price", price.source())?, price),
            text: String::new(),
        }))
    }

    /// In plain digits, or "" unless it exceeds the price.
    pub fn get(&mut self, row: usize) -> &str {
        self.text.clear();
        if let Some(former) = self.former.get(row)
            && self.paid.get(row).is_some_and(|paid| former > paid)
        {
            let _ = write!(self.text, "{former}");
        }
        &self.text
    }
}

impl<'a> Prices<'a> {
    fn new(table: &Table, field: &'a Field, price: &'a AttributeModel) -> Self {
        let reader = CellReader::new(table, field, price);
        Self { field, reader, parsed: vec![None; field.id_count()] }
    }

    fn get(&mut self, row: usize) -> Option<Number> {
        let id = Some(self.field.ids[row]).filter(|&id| id != BLANK)?;
        *self.parsed[id as usize].get_or_insert_with(|| {
            match self.reader.read(&self.field.clean_cell(row)) {
                Some(Cell::Number(price)) => Some(price),
                _ => None,
            }
        })
    }
}
