//! The one path that says what a product is, among the categories that it is filed under.

use foldhash::HashSet;
use itertools::Itertools;

use super::columns::Row;
use super::system::words;

/// What stands between the steps of a path.
const STEP: &str = " > ";

/// No more of a product's categories, or of a category's steps, are read.
const MAX_PARTS: usize = 30;

/// Stands in for an escaped separator while a cell is split.
const ESCAPED: &str = "\0";

#[derive(Default)]
pub struct Filing {
    /// As in "Clothing > Shirts".
    pub path: String,
    /// The last steps of its other categories.
    pub others: String,
}

/// Files the rows of one export.
pub struct Filer<'a> {
    /// The shop's own types and a standard taxonomy, with the one that says more first.
    columns: [&'static str; 2],
    /// The cells of the last row, which the next often shares, and what came of them.
    last: ([&'a str; 2], Filing),
}

impl<'a> Filer<'a> {
    pub fn new(rows: impl Iterator<Item = Row<'a>> + Clone) -> Self {
        let count = |column| {
            let cells = rows.clone().map(|row| row.shared(column));
            let cells = cells.filter(|cell| !cell.is_empty() && !is_promotion(cell));
            (cells.clone().count(), cells.collect::<HashSet<_>>().len())
        };
        let ((standard, standard_kinds), (own, own_kinds)) = (count("category"), count("type"));
        let says_more = standard_kinds > own_kinds && 10 * standard >= 9 * own;
        let columns = if says_more { ["category", "type"] } else { ["type", "category"] };
        Self { columns, last: Default::default() }
    }

    pub fn file(&mut self, row: Row<'a>) -> &Filing {
        // Some shops fill every field with the brand, which then says nothing of the type.
        let cells = self.columns.map(|column| row.shared(column));
        let brand = row.shared("brand");
        let cells = cells.map(|cell| if cell == brand { "" } else { cell });
        if cells != self.last.0 {
            self.last = (cells, filing(cells, row.columns.system.separator));
        }
        &self.last.1
    }
}

pub fn leaf(path: &str) -> &str {
    path.rsplit('>').next().unwrap_or(path).trim()
}

/// The first of the deepest paths says most.
fn filing(cells: [&str; 2], separator: Option<char>) -> Filing {
    let [first, second] = cells.map(|cell| paths(cell, separator));
    let preferred = if first.is_empty() { &second } else { &first };
    let Some(main) = preferred.iter().rev().max_by_key(|steps| steps.len()) else {
        return Filing::default();
    };
    let others = first.iter().chain(&second).filter_map(|steps| steps.last());
    let others = others.filter(|&name| !main.contains(name)).unique().join(", ");
    Filing { path: main.join(STEP), others }
}

/// The steps of each path in a cell, but for those such as "Sale".
fn paths(cell: &str, separator: Option<char>) -> Vec<Vec<String>> {
    let written = separator.map(String::from).unwrap_or_default();
    let cell = match separator {
        Some(separator) => cell.replace(&format!("\\{separator}"), ESCAPED),
        None => cell.into(),
    };
    let paths = cell.split(|c| Some(c) == separator).take(MAX_PARTS).map(|path| {
        let steps = path.split('>').take(MAX_PARTS).map(str::trim).dedup();
        let steps = steps.filter(|step| !step.is_empty() && !is_promotion(step));
        steps.map(|step| step.replace(ESCAPED, &written).replace('\\', "")).collect_vec()
    });
    paths.filter(|steps| !steps.is_empty()).collect()
}

/// "Sale" is one, and so is "Deals 2 for 150".
pub fn is_promotion(name: &str) -> bool {
    let before_figures = name.split(char::is_numeric).next().unwrap_or(name);
    words().promotions.has(before_figures)
}
