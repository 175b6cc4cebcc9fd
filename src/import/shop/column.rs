//! The columns of an export.

use itertools::Itertools;

use crate::import::Table;
use crate::import::field::Field;
use crate::language::text;

/// A column of an export, which reads as blank if the export lacks it.
#[derive(Clone, Copy)]
pub struct ExportColumn<'a>(pub Option<&'a Field>);

impl<'a> ExportColumn<'a> {
    /// The first of `names` that the table has, whatever its case, spaces and "g:" prefix.
    pub fn find(table: &'a Table, names: &[impl AsRef<str>]) -> Self {
        let key = |name: &str| {
            text::fold(name).trim_start_matches("g:").replace([' ', '_', '?', '¿'], "")
        };
        let keys = table.fields.iter().map(|field| key(&field.name)).collect_vec();
        let place = |name| keys.iter().position(|own| *own == name);
        Self(
            names.iter().map(|name| key(name.as_ref())).find_map(place).map(|at| &table.fields[at]),
        )
    }

    pub fn exists(self) -> bool {
        self.0.is_some()
    }

    pub fn is(self, field: &Field) -> bool {
        self.0.is_some_and(|own| own.name == field.name)
    }

    pub fn cell(self, row: usize) -> &'a str {
        self.0.map_or("", |field| field.cell(row))
    }

    /// A row's cell, or its parent's if that is blank.
    pub fn inherited(self, row: usize, parent: usize) -> &'a str {
        first_filled([self.cell(row), self.cell(parent)])
    }

    pub fn is_one_of(self, row: usize, words: &[&str]) -> bool {
        words.iter().any(|word| self.cell(row).eq_ignore_ascii_case(word))
    }
}

pub fn first_filled<const N: usize>(cells: [&str; N]) -> &str {
    cells.into_iter().find(|cell| !cell.is_empty()).unwrap_or_default()
}

/// The last step of a path such as "Clothing > Hoodies".
pub fn leaf(path: &str) -> &str {
    path.rsplit('>').next().unwrap_or(path).trim()
}
