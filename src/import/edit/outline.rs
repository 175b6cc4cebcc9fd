//! What an owner needs to know of a table to edit its model, once the table itself is gone.

use itertools::Itertools;

use crate::catalog::Model;
use crate::import::field::{BLANK, Field};
use crate::import::table::Original;
use crate::import::{SheetName, Table};
use crate::language::{Text, text};

#[derive(Debug, Default)]
pub struct Outline {
    /// Those that have any cell.
    pub columns: Vec<ColumnOutline>,
    pub sheets: Vec<SheetName>,
    /// Whether over a third of the rows have nothing in the model's `title`.
    pub lacks_names: bool,
}

#[derive(Debug)]
pub struct ColumnOutline {
    pub name: String,
    /// The start of its first cell.
    pub example: String,
    /// Whether it is an export's column from before the variants were joined. Prices and stock
    /// cannot be merged into those.
    pub is_raw: bool,
}

impl Outline {
    pub fn of(table: &Table, model: &Model) -> Self {
        let raw = table.originals.iter().filter_map(|original| match original {
            Original::Kept(field) => Some((field, true)),
            Original::Replaced(..) => None,
        });
        let fields = table.fields.iter().map(|field| (field, false)).chain(raw);
        let outline = |(field, is_raw): (&Field, bool)| {
            let example = text::excerpt(field.texts().next()?, Text::NAME_WIDTH);
            Some(ColumnOutline { name: field.name.clone(), example, is_raw })
        };
        let title = model.title.names().iter().filter_map(|name| table.field(name)).collect_vec();
        let nameless = (0..table.len()).filter(|&row| title.iter().all(|f| f.ids[row] == BLANK));
        Self {
            columns: fields.unique_by(|(field, _)| &field.name).filter_map(outline).collect(),
            sheets: table.sheets().to_vec(),
            lacks_names: 3 * nameless.count() > table.len(),
        }
    }
}
