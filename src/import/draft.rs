//! A table that grows cell by cell, within its limits.

use foldhash::HashSet;

use super::field::{FieldBuilder, TextId};
use super::{ImportError, Limits, Report, Table};
use crate::language::text;

/// What every reader fills.
pub struct Draft {
    fields: Vec<FieldBuilder>,
    taken_names: HashSet<String>,
    row_numbers: Vec<u32>,
    /// The bytes that the cells stand for, however often a text repeats.
    unpacked: usize,
    pub limits: Limits,
    pub report: Report,
}

impl Draft {
    pub fn new(report: Report, limits: Limits) -> Self {
        let taken_names = HashSet::default();
        Self {
            fields: Vec::new(),
            taken_names,
            row_numbers: Vec::new(),
            unpacked: 0,
            limits,
            report,
        }
    }

    /// Adds a column and returns its index. A missing or repeated name is made unique.
    pub fn add_field(&mut self, name: &str) -> Result<usize, ImportError> {
        let index = self.fields.len();
        if index == self.limits.columns {
            return Err(ImportError::TooManyColumns(self.limits.columns));
        }
        let base = match text::clip(&text::clean(name), 200).into_owned() {
            name if name.is_empty() => format!("Column {}", index + 1),
            name => name,
        };
        let (mut name, mut copy) = (base.clone(), 1);
        while !self.taken_names.insert(name.clone()) {
            copy += 1;
            name = format!("{base} ({copy})");
        }
        self.fields.push(FieldBuilder::new(name));
        Ok(index)
    }

    /// The index of the column with this name in any letter case, which is added if it is new.
    pub fn field_named(&mut self, name: &str) -> Result<usize, ImportError> {
        let name = text::clean(name);
        let known = self.fields.iter().position(|field| field.name().eq_ignore_ascii_case(&name));
        known.map_or_else(|| self.add_field(&name), Ok)
    }

    pub fn start_row(&mut self, number: u32) -> Result<(), ImportError> {
        if self.row_numbers.len() == self.limits.rows {
            return Err(ImportError::TooManyRows(self.limits.rows));
        }
        self.row_numbers.push(number);
        // Blank and shared cells take next to no room in a file, but they cost time and room here.
        self.unpacked += self.fields.len() * size_of::<TextId>();
        if self.unpacked > self.limits.unpacked {
            return Err(ImportError::UnpacksTooLarge(self.limits.unpacked));
        }
        Ok(())
    }

    /// Sets a cell of the row last started.
    #[inline]
    pub fn set(&mut self, field: usize, cell: &str) {
        self.unpacked += cell.len();
        self.fields[field].set(self.row_numbers.len() - 1, cell);
    }

    pub fn finish(self) -> Result<Table, ImportError> {
        let Self { fields, row_numbers, report, .. } = self;
        if row_numbers.is_empty() {
            return Err(ImportError::NoRows);
        }
        let fields = fields.into_iter().map(|field| field.finish(row_numbers.len())).collect();
        Ok(Table { fields, row_numbers, report, ..Table::default() })
    }
}
