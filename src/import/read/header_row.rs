//! Finding the header among a file's first rows.

use itertools::Itertools;

use crate::import::cells::{is_money, quantity};
use crate::import::header::Header;
use crate::language::{Digits, Unit, words};

/// How many rows that are not blank are searched.
pub const SEARCHED_ROWS: usize = 40;

/// The first row that is nearly as full as the table's rows, and holds names rather than numbers.
pub fn find<R: AsRef<[String]>>(rows: &[R]) -> Option<usize> {
    let filled = |row: &R| filled(row.as_ref());
    let numbers = |row: &R| row.as_ref().iter().filter(|cell| is_number(cell.trim())).count();
    let usual = rows.iter().map(filled).sorted_unstable().nth(rows.len() * 3 / 4)?;
    let is_full = |row: &R| filled(row) >= usual.min(2) && 3 * filled(row) >= 2 * usual;
    let first = rows.iter().position(is_full)?;

    // Above a narrow table, a line such as "Updated, March" is nearly full too.
    let has_numbers = rows.iter().skip(first + 2).any(|row| numbers(row) > 0);
    let outdone = rows.get(first + 1).is_some_and(|next| {
        has_numbers && numbers(next) == 0 && filled(next) > filled(&rows[first])
    });
    let header = first + usize::from(outdone);

    // A few columns may be named by a year or a size, but not the only numeric one.
    let below = rows.get(header + 1).map_or(0, numbers);
    let is_name = |cell: &String| cell.len() < 30 && Header::new(cell).is(&words::headers().name);
    let is_data =
        numbers(&rows[header]) >= below.max(1) && !rows[header].as_ref().iter().any(is_name);
    (!is_data).then_some(header)
}

/// Whether most rows have an amount with its currency, beside a name.
pub fn has_prices(rows: &[Vec<String>]) -> bool {
    let is_price = |cell: &String| quantity(cell.trim()).is_some_and(|amount| is_money(&amount));
    let is_name = |cell: &String| !cell.trim().is_empty() && !is_number(cell.trim());
    let priced = rows.iter().filter(|row| row.iter().any(is_price) && row.iter().any(is_name));
    4 * priced.count() > 3 * rows.len()
}

/// Whether a row is the same header again.
pub fn repeats(row: &[impl AsRef<str>], header: &[String]) -> bool {
    row.iter().zip(header).all(|(cell, name)| cell.as_ref().trim() == name.trim())
}

/// Whether a row is the header again, but for a heading in place of its first cell.
pub fn heads_a_section(row: &[impl AsRef<str>], header: &[String]) -> bool {
    let Some(((first, rest), (name, names))) = row.split_first().zip(header.split_first()) else {
        return false;
    };
    let first = first.as_ref().trim();
    !first.is_empty()
        && first != name.trim()
        && rest.iter().any(|cell| !cell.as_ref().trim().is_empty())
        && repeats(rest, names)
}

/// Whether a row below a table heads another one. Right below it, it must be nearly the same.
pub fn is_another(row: &[impl AsRef<str>], header: &[String], follows_gap: bool) -> bool {
    let cells = row.iter().map(|cell| cell.as_ref().trim());
    let is_same =
        |&(cell, name): &(&str, &String)| !cell.is_empty() && cell.eq_ignore_ascii_case(name);
    let same = row.iter().map(AsRef::as_ref).zip(header).filter(is_same).count();
    if same < 2 && !follows_gap {
        return false;
    }
    let is_known = |cell: &&str| {
        let is_usual = |own: Header| own.is_price() || own.is(&words::headers().name);
        header.iter().any(|name| name.trim().eq_ignore_ascii_case(cell))
            || cell.len() < 30 && is_usual(Header::new(cell))
    };
    let filled = cells.filter(|cell| !cell.is_empty());
    let width = filled.clone().count();
    width > 1
        && !filled.clone().any(is_number)
        && (2 * same > width || follows_gap && filled.filter(is_known).count() >= 2.min(width / 2))
}

/// The header with the units of the row below it, if that row holds nothing else.
pub fn with_units(header: &[String], below: &[String]) -> Option<Vec<String>> {
    let units = below.iter().map(|cell| cell.trim().trim_matches(['(', ')', '[', ']']));
    let units =
        units.map(|unit| Some(unit).filter(|unit| !matches!(*unit, "" | "-"))).collect_vec();
    // A product has a name, so the first cell is blank or a caption.
    let is_captioned = units
        .first()?
        .is_none_or(|cell| cell.split([' ', ':']).any(|word| words::cells().units.has(word)));
    let known = units.iter().flatten().filter(|unit| Unit::named(unit).is_some()).count();
    let has_digits = below.iter().any(|cell| cell.starts_with(|c: char| c.is_ascii_digit()));
    let named = header.iter().enumerate().map(|(at, name)| match units.get(at) {
        Some(Some(unit)) if at > 0 && !name.contains('(') => format!("{} ({unit})", name.trim()),
        _ => name.clone(),
    });
    (is_captioned && known > 0 && !has_digits).then(|| named.collect())
}

/// How many of a row's cells are not blank.
pub fn filled(row: &[String]) -> usize {
    row.iter().filter(|cell| !cell.trim().is_empty()).count()
}

fn is_number(cell: &str) -> bool {
    Digits::read(cell).is_some() || quantity(cell).is_some_and(|amount| is_money(&amount))
}
