//! Rows and columns of text.

use itertools::Itertools;
use time::{Date, OffsetDateTime};

use super::field::Field;
use super::report::quoted;
use super::{ImportError, Limits, Report, cells, read, shop};
use crate::language::{DecimalMark, text};

/// A file's products as text, whatever its format was.
#[derive(Debug, Default)]
pub struct Table {
    pub(super) file_name: String,
    pub(super) fields: Vec<Field>,
    /// Each row's number as a spreadsheet shows it, or its place in a JSON list.
    pub(super) row_numbers: Vec<u32>,
    /// The decimal mark that the table's unambiguous numbers use, if they agree.
    pub(super) mark: Option<DecimalMark>,
    /// An export's own column of availability, which applies whatever the model says.
    pub(super) stock: Option<String>,
    /// The places of a column of sale prices, and of the regular prices that fill its gaps.
    pub(super) sale: Option<(usize, usize)>,
    /// The next day on which a sale starts or is over.
    pub(super) prices_change: Option<Date>,
    pub(super) report: Report,
}

impl Table {
    /// Reads CSV, TSV, XLSX or JSON, which the content tells apart. A shop's export comes out with
    /// one row for each variant that the shop shows. Prices are those of today, in UTC.
    pub fn read(bytes: &[u8], file_name: &str, limits: Limits) -> Result<Self, ImportError> {
        Self::read_on(bytes, file_name, limits, OffsetDateTime::now_utc().date())
    }

    /// Like [`read`](Self::read), with the prices of `day`.
    pub fn read_on(
        bytes: &[u8],
        file_name: &str,
        limits: Limits,
        day: Date,
    ) -> Result<Self, ImportError> {
        limits.check_bytes(bytes.len())?;
        let mut table = shop::flatten(read::any_format(bytes, limits)?, limits, day)?;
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
