//! What a column's header and a sample of its cells show.

use itertools::Itertools;

use super::sample::CellCounts;
use super::shape::Shape;
use crate::import::Table;
use crate::import::cells::NumberReader;
use crate::import::field::{BLANK, Field, TextId};
use crate::import::header::Header;

pub struct Profile<'a> {
    pub field: &'a Field,
    /// Among the table's columns.
    pub place: usize,
    pub header: Header,
    pub shape: Shape,
    /// The cells of the sampled rows. Every profile of a table samples the same rows.
    pub sample: Vec<TextId>,
    pub counts: CellCounts<'a>,
}

impl<'a> Profile<'a> {
    pub fn new(table: &'a Table, place: usize, rows: &[usize]) -> Self {
        let field = &table.fields[place];
        let sample = rows.iter().map(|&row| field.ids[row]).collect_vec();
        let filled = sample.iter().copied().filter(|&id| id != BLANK).sorted_unstable();
        let total = filled.len();
        let cells = filled.dedup_with_count().map(|(count, id)| (field.text(id), count)).collect();
        let counts = CellCounts { cells, total };
        let header = Header::new(&field.name);
        let shape =
            Shape::of(&counts, &header, &NumberReader::new(table, field, header.unit.as_deref()));
        Self { field, place, shape, header, sample, counts }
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
        self.counts.total as f64 / self.sample.len() as f64
    }
}
