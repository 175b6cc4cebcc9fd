//! The table that an export is flattened to.

use foldhash::HashMap;

use super::columns::Columns;
use super::properties::{Properties, Property};
use crate::import::draft::Draft;
use crate::import::report::Report;
use crate::import::{ImportError, Table};
use crate::language::text::cited;
use crate::msg;

/// The column that says whether a variant is in stock.
pub const IN_STOCK: &str = "In stock";

/// The columns that it starts with, each with the export's column whose header a feed keeps for it.
const STANDARD: [(&str, &str); 15] = [
    ("ID", "id"),
    ("Title", "title"),
    ("Variant", ""),
    ("Link", "link"),
    ("Image", "image"),
    ("Price", "price"),
    ("Type", "type"),
    ("Brand", "brand"),
    ("Tags", ""),
    (IN_STOCK, ""),
    ("SKU", ""),
    ("Description", "description"),
    ("Former price", ""),
    ("Cart link", ""),
    ("Categories", ""),
];

/// The places of two standard columns.
pub const PRICE: usize = 5;
pub const STOCK: usize = 9;

pub struct Flat<'a> {
    draft: Draft,
    properties: &'a Properties<'a>,
    /// By the name of a property. `None` if it is not kept.
    fields: HashMap<&'a str, Option<usize>>,
    is_full: bool,
}

impl<'a> Flat<'a> {
    pub fn new(
        mut draft: Draft,
        columns: &Columns<'_>,
        properties: &'a Properties<'a>,
    ) -> Result<Self, ImportError> {
        for (name, column) in STANDARD {
            let own = columns.fields(column).first().filter(|_| columns.system.is_feed);
            draft.add_field(own.filter(|own| !own.name.contains('.')).map_or(name, |f| &f.name))?;
        }
        Ok(Self { draft, properties, fields: HashMap::default(), is_full: false })
    }

    pub fn report(&mut self) -> &mut Report {
        &mut self.draft.report
    }

    /// Adds a row, whose `standard` cells are in the order of [`STANDARD`].
    pub fn push(
        &mut self,
        number: u32,
        standard: [&str; STANDARD.len()],
        properties: &[Property<'a>],
    ) -> Result<(), ImportError> {
        let mut cells = standard.to_vec();
        for (name, value) in properties {
            self.draft.meter.unpack(name.len())?;
            let field = match self.field(name)? {
                // A property may stand in for a standard column, but not overwrite it.
                Some(at) if standard.get(at).is_some_and(|cell| !cell.is_empty()) => {
                    self.add_field(&format!("{name} option"))?
                }
                field => field,
            };
            if let Some(at) = field {
                cells.resize(cells.len().max(at + 1), "");
                cells[at] = value;
            }
        }
        self.draft.start_row(number)?;
        let mut filled = cells.iter().enumerate().filter(|(_, cell)| !cell.is_empty());
        filled.try_for_each(|(at, cell)| self.draft.set(at, cell))
    }

    pub fn finish(self) -> Result<Table, ImportError> {
        let table = self.draft.finish().map_err(|_| ImportError::NothingLeft)?;
        Ok(Table { stock: Some(IN_STOCK.into()), ..table })
    }

    fn field(&mut self, name: &'a str) -> Result<Option<usize>, ImportError> {
        if let Some(&field) = self.fields.get(name) {
            return Ok(field);
        }
        self.draft.meter.hold(size_of::<(&str, Option<usize>)>() * 4)?;
        let field = if self.properties.ignores(name) { None } else { self.add_field(name)? };
        self.fields.insert(name, field);
        Ok(field)
    }

    /// A shop of unlike things can name more properties than a table has columns.
    fn add_field(&mut self, name: &str) -> Result<Option<usize>, ImportError> {
        if self.draft.room() > 0 || self.draft.find_field(name).is_some() {
            return self.draft.field_named(name).map(Some);
        }
        if !std::mem::replace(&mut self.is_full, true) {
            self.report().note(msg!("report-too-many-details", column = cited(name)));
        }
        Ok(None)
    }
}
