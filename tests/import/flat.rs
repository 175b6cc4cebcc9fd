//! The cells of a table as it was read, whatever inference would make of them.

use itertools::Itertools;
use surepick::import::{self, Imported, Table};

use crate::support::{assert_reports, table, values};

#[track_caller]
pub fn with_column(table: &Table, column: &str) -> Imported {
    let model = format!("[[attribute]]\ncolumn = '{column}'\nkind = 'category'\ntopic = 'other'");
    import::build(table, import::parse_model(model.as_bytes()).unwrap(), &[]).unwrap()
}

/// Those of the products that are for sale.
#[track_caller]
pub fn cells(file: impl AsRef<[u8]>, column: &str) -> Vec<String> {
    values(&with_column(&table(file).unwrap(), column).catalog, column)
}

/// Each of `expected` is a product's cells in `columns`, with bars between them.
#[track_caller]
pub fn assert_rows(file: impl AsRef<[u8]>, columns: &[&str], expected: &[&str]) {
    let columns = columns.iter().map(|column| cells(&file, column)).collect_vec();
    let row = |row| columns.iter().map(|column: &Vec<String>| &column[row]).join("|");
    assert_eq!((0..columns[0].len()).map(row).collect_vec(), expected);
}

#[track_caller]
pub fn assert_says(file: impl AsRef<[u8]>, wanted: &str) {
    assert_reports(&crate::support::inferred(file), wanted);
}
