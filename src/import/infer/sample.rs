//! The rows by which a table is judged.

use itertools::Itertools;

use crate::import::Table;
use crate::import::field::BLANK;
use crate::import::header::Header;
use crate::language::words::headers;

/// The distinct cells of a sample that are not blank, each with how often it occurs.
pub struct CellCounts<'a> {
    pub cells: Vec<(&'a str, usize)>,
    pub total: usize,
}

/// Every product's row of a small table. Otherwise one from each stretch, chosen at random so that a
/// pattern in the rows cannot hide, with a fixed seed so that a file always gets the same model.
pub fn rows(table: &Table, most: usize) -> Vec<usize> {
    let (rows, mut random) = (product_rows(table), fastrand::Rng::with_seed(0));
    let (all, count) = (rows.len(), rows.len().min(most));
    (0..count).map(|n| rows[random.usize(n * all / count..(n + 1) * all / count)]).collect()
}

/// Scrapers and cut-down exports add rows that have neither a name nor a price.
fn product_rows(table: &Table) -> Vec<usize> {
    let under = |test: fn(&Header) -> bool| {
        table.fields.iter().filter(|field| test(&Header::new(&field.name))).collect_vec()
    };
    let (names, prices) = (under(|own| own.is(&headers().name)), under(Header::names_money));
    let is_filled = |&row: &usize| names.iter().chain(&prices).any(|own| own.ids[row] != BLANK);
    let rows = (0..table.len()).filter(is_filled).collect_vec();
    let are_known = !names.is_empty() && !prices.is_empty() && !rows.is_empty();
    if are_known { rows } else { (0..table.len()).collect() }
}

impl CellCounts<'_> {
    /// The share of cells that pass `test`.
    pub fn share(&self, test: impl Fn(&str) -> bool) -> f64 {
        self.mean(|cell| test(cell).into())
    }

    pub fn mean(&self, measure: impl Fn(&str) -> usize) -> f64 {
        let sum: usize = self.cells.iter().map(|&(cell, count)| count * measure(cell)).sum();
        sum as f64 / self.total.max(1) as f64
    }

    /// The share of the commonest cell.
    pub fn top_share(&self) -> f64 {
        let top = self.cells.iter().map(|&(_, count)| count).max();
        top.unwrap_or(0) as f64 / self.total.max(1) as f64
    }

    /// Near 1 if hardly a cell repeats, and near 0 if they all do.
    pub fn variety(&self) -> f64 {
        self.cells.len() as f64 / self.total.max(1) as f64
    }
}
