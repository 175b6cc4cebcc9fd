//! What a column's header and a sample of its cells show.

use itertools::Itertools;

use super::shape::Shape;
use crate::import::Table;
use crate::import::cells::NumberReader;
use crate::import::field::{BLANK, Field, TextId};
use crate::import::header::Header;

/// How many rows are examined. What must hold for every row is checked on all of them.
const SAMPLE: usize = 2000;

pub struct Profile<'a> {
    pub field: &'a Field,
    /// Among the table's columns.
    pub place: usize,
    pub header: Header,
    pub shape: Shape,
    /// The cells of the sampled rows. Every profile of a table samples the same rows.
    pub sample: Vec<TextId>,
    pub tally: Tally<'a>,
}

/// The distinct cells of a sample that are not blank, each with how often it occurs.
pub struct Tally<'a> {
    pub cells: Vec<(&'a str, usize)>,
    pub total: usize,
}

/// Every row of a small table. Otherwise a row from each stretch, chosen at random so that a
/// pattern in the rows cannot hide, with a fixed seed so that a file always gets the same model.
pub fn sample_rows(rows: usize) -> Vec<usize> {
    let mut random = fastrand::Rng::with_seed(0);
    let count = rows.min(SAMPLE);
    (0..count).map(|n| random.usize(n * rows / count..(n + 1) * rows / count)).collect()
}

impl<'a> Profile<'a> {
    pub fn new(table: &'a Table, place: usize, rows: &[usize]) -> Self {
        let field = &table.fields[place];
        let sample = rows.iter().map(|&row| field.ids[row]).collect_vec();
        let filled = sample.iter().copied().filter(|&id| id != BLANK).sorted_unstable();
        let total = filled.len();
        let cells = filled.dedup_with_count().map(|(count, id)| (field.text(id), count)).collect();
        let tally = Tally { cells, total };
        let header = Header::new(&field.name);
        let shape =
            Shape::of(&tally, &header, &NumberReader::new(table, field, header.unit.as_deref()));
        Self { field, place, shape, header, sample, tally }
    }

    pub fn name(&self) -> &'a str {
        &self.field.name
    }

    pub fn is(&self, other: Option<&Self>) -> bool {
        other.is_some_and(|other| other.name() == self.name())
    }

    pub fn is_unnamed(&self) -> bool {
        self.name() == format!("Column {}", self.place + 1)
    }

    /// How many different cells the whole column has, apart from blank ones.
    pub fn distinct(&self) -> usize {
        self.field.texts().len()
    }

    /// Whether every row has a cell of its own.
    pub fn is_unique(&self) -> bool {
        self.distinct() == self.field.ids.len()
    }

    /// The share of rows that have a cell.
    pub fn fill(&self) -> f64 {
        self.tally.total as f64 / self.sample.len() as f64
    }
}

impl Tally<'_> {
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
