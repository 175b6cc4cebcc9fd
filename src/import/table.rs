//! Rows and columns of text.

use itertools::Itertools;

use super::field::Field;
use super::report::quoted;
use super::{ImportError, Limits, Report, cells, read, shop};
use crate::language::{DecimalMark, text};

/// A file's products as text, whatever its format was.
#[derive(Debug)]
pub struct Table {
    pub(super) file_name: String,
    pub(super) fields: Vec<Field>,
    /// Each row's number as a spreadsheet shows it, or its place in a JSON list.
    pub(super) row_numbers: Vec<u32>,
    /// The decimal mark that the table's unambiguous numbers use, if they agree.
    pub(super) mark: Option<DecimalMark>,
    pub(super) report: Report,
}

impl Table {
    /// Reads CSV, TSV, XLSX or JSON, which the content tells apart. A shop's export comes out with
    /// one row for each variant that is for sale.
    pub fn read(bytes: &[u8], file_name: &str, limits: Limits) -> Result<Self, ImportError> {
        limits.check_bytes(bytes.len())?;
        let mut table = shop::flatten(read::any_format(bytes, limits)?, limits)?;
        table.mark = cells::usual_mark(&table.fields);
        table.file_name = file_name.to_owned();
        Ok(table)
    }

    pub(super) fn len(&self) -> usize {
        self.row_numbers.len()
    }

    /// The field with this name, in any letter case and with or without a unit after it.
    pub(super) fn field(&self, name: &str) -> Option<&Field> {
        let name = text::clean(name);
        let folded = text::fold(&name);
        let with_unit = format!("{folded} (");
        let find = |test: &dyn Fn(&str) -> bool| self.fields.iter().find(|field| test(&field.name));
        find(&|own| own == name)
            .or_else(|| find(&|own| text::fold(own) == folded))
            .or_else(|| find(&|own| text::fold(own).starts_with(&with_unit)))
    }

    /// The field that a model's `key` names.
    pub(super) fn require(&self, key: &'static str, name: &str) -> Result<&Field, ImportError> {
        self.field(name).ok_or_else(|| {
            let names = self.fields.iter().map(|field| field.name.as_str());
            let distance = |other: &&str| strsim::osa_distance(other, name);
            let hint = match names.clone().min_by_key(distance).filter(|n| distance(n) <= 2) {
                Some(close) => format!("did you mean {}?", quoted(close)),
                None => format!("it has {}", text::clip(&names.map(quoted).join(", "), 300)),
            };
            ImportError::NoSuchColumn { key, column: name.to_owned(), hint }
        })
    }
}
