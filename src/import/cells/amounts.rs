//! The ways in which a cell spells an amount or a range.

use crate::catalog::{Digits, Number, Quantity, Unit};

const HEDGES: [&str; 9] = ["~", "≈", "ca. ", "approx. ", "about ", "from ", "ab ", "up to ", "'"];
const RANGE_MARKS: [&str; 11] =
    ["..", "–", "—", " to ", " bis ", " à ", " a ", " tot ", "-", "~", ", "];

/// The number in a cell and its unit, without the words and signs that people put around them.
pub fn quantity(cell: &str) -> Option<Quantity<'_>> {
    if let Some(digits) = Digits::read(cell).or_else(|| scientific(cell)) {
        return Some(Quantity { digits, unit: None });
    }
    let cell = cell.trim();
    let cell = HEDGES.iter().find_map(|hedge| cell.strip_prefix(hedge)).unwrap_or(cell);
    let cell = cell.trim_end_matches(['+', '*']);
    let cell =
        [",-", ".-", ",–", ":-"].iter().find_map(|end| cell.strip_suffix(end)).unwrap_or(cell);
    // "$12/month" and "$12 USD" have words on both sides.
    let quantity = Quantity::read(cell)
        .or_else(|| {
            Quantity::read(cell.split_once('/').or(cell.split_once(" per "))?.0).filter(is_money)
        })
        .or_else(|| Quantity::read(cell.strip_prefix(['$', '€', '£'])?))?;
    let Some(written) = quantity.unit else { return Some(quantity) };
    // "GB SSD" is in GB, "€/month" in €, and ",- €" too.
    let written = written.trim_start_matches([',', '.', '-', '–', ' ']);
    let word = written.split([' ', '/']).next().unwrap_or(written).trim_end_matches('.');
    let is_known = word.len() < written.len() && Unit::named(word).is_some();
    let unit = if is_known { word } else { written };
    let has_number =
        written.contains(|c: char| c.is_ascii_digit()) && Unit::named(written).is_none();
    (!has_number && !unit.is_empty()).then_some(Quantity { unit: Some(unit), ..quantity })
}

/// The two ends of a cell such as "2-6 players".
pub fn range(cell: &str) -> Option<(Quantity<'_>, Quantity<'_>)> {
    // Most cells that are asked about have no two numbers.
    let mut runs = cell.split(|c: char| !c.is_ascii_digit()).filter(|digits| !digits.is_empty());
    runs.nth(1)?;
    RANGE_MARKS.iter().find_map(|mark| {
        let mut cuts = cell.match_indices(mark).map(|(at, _)| at).take(3);
        cuts.find_map(|at| Some((quantity(&cell[..at])?, quantity(&cell[at + mark.len()..])?)))
    })
}

/// A cell's number, or the upper end of its range.
pub fn last_quantity(cell: &str) -> Option<Quantity<'_>> {
    quantity(cell).or_else(|| Some(range(cell)?.1))
}

pub fn is_money(quantity: &Quantity<'_>) -> bool {
    quantity.unit.and_then(Unit::named).is_some_and(Unit::is_money)
}

/// "1.2E+3", as spreadsheets write large and small numbers.
fn scientific(cell: &str) -> Option<Digits> {
    let (_, exponent) = cell.split_once(['e', 'E'])?;
    exponent.strip_prefix(['+', '-'])?;
    let number = Number::from_f64(cell.replace(',', ".").parse().ok()?);
    number.map(|_| Digits { with_point: number, with_comma: number })
}
