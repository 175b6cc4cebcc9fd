//! The rows that a shop's export is flattened to.

use crate::import::ImportError;
use crate::import::draft::Draft;

/// The column that says whether a variant is in stock.
pub const IN_STOCK: &str = "In stock";

/// The columns that a flattened Shopify or WooCommerce export starts with.
const COLUMNS: [&str; 11] =
    ["ID", "Title", "Variant", "Link", "Image", "Price", "Type", "Brand", "Tags", IN_STOCK, "SKU"];

pub struct Variant<'a> {
    /// As in [`COLUMNS`].
    pub cells: [&'a str; COLUMNS.len()],
    /// Names and values that become columns of their own.
    pub properties: &'a [(&'a str, &'a str)],
}

impl Variant<'_> {
    pub fn add_columns(draft: &mut Draft) -> Result<(), ImportError> {
        COLUMNS.iter().try_for_each(|name| draft.add_field(name).map(drop))
    }

    pub fn write(&self, draft: &mut Draft, row_number: u32) -> Result<(), ImportError> {
        draft.start_row(row_number)?;
        self.cells.iter().enumerate().try_for_each(|(field, cell)| draft.set(field, cell))?;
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
            draft.set(field, value)?;
        }
        Ok(())
    }
}
