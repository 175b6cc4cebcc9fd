//! Tables that are arranged for people to read: under headings, or with a product in each column.

use super::header_row::filled;
use crate::import::cells::quantity;
use crate::import::header::Header;
use crate::language::{text, words};

/// A longer first cell is not looked up among the words for a total.
const LONGEST_TOTAL: usize = 16;

/// The longest heading, in characters.
const HEADING_WIDTH: usize = 200;

/// The most headings that stand above each other.
const MAX_LEVELS: usize = 3;

/// The headings that a product stands under, the outermost first.
#[derive(Default)]
pub struct Headings {
    levels: Vec<String>,
    /// Those since the last product.
    new: Vec<String>,
    path: String,
}

impl Headings {
    pub fn push(&mut self, cell: &str) {
        self.new.drain(..self.new.len().saturating_sub(MAX_LEVELS - 1));
        self.new.push(heading(cell));
    }

    /// For the next product, as "Drinks > Hot". New headings replace as many of the innermost.
    pub fn path(&mut self) -> &str {
        if !self.new.is_empty() {
            self.levels.truncate(self.levels.len().saturating_sub(self.new.len()));
            self.levels.append(&mut self.new);
            self.path = self.levels.join(" > ");
        }
        &self.path
    }
}

/// A heading without the marks that set it off, as in "-- Soups: --".
pub fn heading(cell: &str) -> String {
    text::excerpt(cell.trim_matches([' ', ':', '-', '–', '—', '=', '*']), HEADING_WIDTH)
}

/// Whether a row sums up those above it, in a table of `width` columns.
pub fn is_total(row: &[impl AsRef<str>], width: usize, follows_gap: bool) -> bool {
    let cells = row.iter().map(|cell| cell.as_ref().trim());
    let mut filled = cells.clone().filter(|cell| !cell.is_empty());
    let is_word = |word: &str| {
        word.len() <= LONGEST_TOTAL
            && !word.contains(|c: char| c.is_ascii_digit())
            && words::cells().totals.has(word.trim_end_matches(':'))
    };
    let first = filled.next().unwrap_or_default();
    // "AVG" may stand beside "Average of all", but the brand Total makes "Total Quartz".
    let says_so = |word: &str| is_word(word) && !word.eq_ignore_ascii_case(first);
    let adds_up = |cell: &str| quantity(cell).is_some() || cell.split(' ').take(1).any(says_so);
    is_word(first)
        && (follows_gap || width > 3 || row.len() < width || cells.clone().any(str::is_empty))
        && filled.all(adds_up)
}

/// Whether the rows below a header come in sections, each under rows with a single cell.
pub fn has_sections(rows: &[Vec<String>]) -> bool {
    let opening = rows.iter().take_while(|row| filled(row) == 1).count();
    let is_heading = |pair: &[Vec<String>]| filled(&pair[0]) == 1 && filled(&pair[1]) > 1;
    let is_marked = |cell: &String| cell.ends_with(':') || is_shouted(cell);
    // One such row alone may be a product that is yet to be filled in.
    (1..=MAX_LEVELS).contains(&opening)
        && rows.len() > opening
        && (rows[0].iter().any(is_marked) || rows[opening..].windows(2).any(is_heading))
}

/// The table with rows for columns, if its prices run along a row, as in a comparison of plans.
pub fn upright(rows: &[&[String]]) -> Option<Vec<Vec<String>>> {
    let is_price = |cell: &String| cell.len() < 30 && Header::new(cell).mentions_price();
    let has_prices = |row: &&[String]| {
        let amounts = row.iter().skip(1).filter(|cell| quantity(cell.trim()).is_some()).count();
        amounts >= 2.max(row.len() / 2) && row.first().is_some_and(is_price)
    };
    let at = rows.iter().position(has_prices)?;
    let width = rows[at].len();
    // Titles above the table have one cell.
    let is_title = |row: &&&[String]| row.iter().skip(1).all(|cell| cell.trim().is_empty());
    let table: Vec<_> = rows.iter().filter(|row| !is_title(row)).collect();
    let cell = |row: &[String], at| row.get(at).cloned().unwrap_or_default();
    let column = |at| table.iter().map(|row| cell(row, at)).collect();
    let is_upright =
        table.first()?.iter().any(|cell| cell.len() < 30 && Header::new(cell).names_money());
    (!is_upright).then(|| (0..width).map(column).collect())
}

fn is_shouted(cell: &str) -> bool {
    cell.len() > 3
        && cell.contains(char::is_uppercase)
        && cell.chars().all(|c| !c.is_lowercase() && !c.is_numeric())
}
