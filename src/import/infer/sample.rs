//! The rows by which a table is judged.

/// The distinct cells of a sample that are not blank, each with how often it occurs.
pub struct CellCounts<'a> {
    pub cells: Vec<(&'a str, usize)>,
    pub total: usize,
}

/// Every row of a small table. Otherwise a row from each stretch, chosen at random so that a
/// pattern in the rows cannot hide, with a fixed seed so that a file always gets the same model.
pub fn rows(rows: usize, most: usize) -> Vec<usize> {
    let mut random = fastrand::Rng::with_seed(0);
    let count = rows.min(most);
    (0..count).map(|n| random.usize(n * rows / count..(n + 1) * rows / count)).collect()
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
