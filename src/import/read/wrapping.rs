//! What stands around every cell of a column, and so says nothing of any product.

use std::borrow::Cow;

use crate::import::field::Field;
use crate::import::limits::Meter;
use crate::import::{ImportError, Table};
use crate::language::text;

/// In bytes.
const LONGEST_LABEL: usize = 24;

/// More spaces than anybody types.
const INDENT: &str = "        ";

/// A scraper that joins the parts of a page's path takes the sign between them for one.
const SIGN_AS_STEP: &str = "> › >";

/// The most words of a cell that is a value, and not a text whose lines matter.
const MOST_WORDS: usize = 8;

/// How many of a column's cells show what stands in them all.
const EXAMINED: usize = 50;

pub fn strip_quotes(table: &mut Table, meter: &Meter) -> Result<(), ImportError> {
    let mut fields = table.fields.iter_mut();
    fields.try_for_each(|field| strip_all(field, meter, |c| c.strip_prefix('"')?.strip_suffix('"')))
}

/// Drops the indentation of the page that short cells were copied from.
pub fn strip_indents(table: &mut Table, meter: &Meter) -> Result<(), ImportError> {
    let is_short = |cell: &str| cell.split_whitespace().nth(MOST_WORDS).is_none();
    for field in &mut table.fields {
        if field.texts().take(EXAMINED).any(|cell| cell.contains(INDENT) && is_short(cell)) {
            rewrite(
                field,
                meter,
                |cell| if is_short(cell) { text::clean(cell) } else { cell.into() },
            )?;
        }
    }
    Ok(())
}

/// Drops brackets, and a label such as that of "Make: Honda" or "Make_Honda". A shop system's have a meaning.
pub fn strip_labels(table: &mut Table, meter: &Meter) -> Result<(), ImportError> {
    if table.is_export() {
        return Ok(());
    }
    for field in &mut table.fields {
        let label = field.texts().next().and_then(label).map(str::to_owned);
        strip_all(field, meter, unbracketed)?;
        strip_all(field, meter, only_item)?;
        if field.texts().take(EXAMINED).any(|cell| cell.contains(SIGN_AS_STEP)) {
            rewrite(field, meter, |cell| cell.replace(SIGN_AS_STEP, ">").into())?;
        }
        strip_all(field, meter, |cell| unlabelled(cell, label.as_deref()?))?;
        let header = format!("{}_", field.name);
        strip_all(field, meter, |cell| cell.strip_prefix(&header))?;
    }
    Ok(())
}

/// Changes each cell, unless the copy would take too much memory.
pub fn rewrite(
    field: &mut Field,
    meter: &Meter,
    change: impl Fn(&str) -> Cow<'_, str>,
) -> Result<(), ImportError> {
    meter.hold(field.bytes())?;
    *field = field.map(change);
    Ok(())
}

fn strip_all(
    field: &mut Field,
    meter: &Meter,
    inner: impl Fn(&str) -> Option<&str>,
) -> Result<(), ImportError> {
    if field.id_count() > 1 && field.texts().all(|cell| inner(cell).is_some()) {
        rewrite(field, meter, |cell| inner(cell).unwrap_or(cell).into())?;
    }
    Ok(())
}

/// A list as a program prints it keeps its brackets, by which it is known.
fn unbracketed(cell: &str) -> Option<&str> {
    let inner = cell.strip_prefix('[')?.strip_suffix(']')?;
    Some(inner).filter(|inner| inner.starts_with(|c: char| c == ' ' || c.is_alphabetic()))
}

/// That of a printed list of one: "['Aster']".
fn only_item(cell: &str) -> Option<&str> {
    let inner = cell.strip_prefix('[')?.strip_suffix(']')?;
    let unquoted = |quote: char| {
        inner.strip_prefix(quote)?.strip_suffix(quote).filter(|item| !item.contains(quote))
    };
    unquoted('\'').or_else(|| unquoted('"'))
}

fn label(cell: &str) -> Option<&str> {
    let (label, _) = cell.split_once(": ").filter(|(label, _)| label.len() <= LONGEST_LABEL)?;
    Some(label).filter(|label| label.chars().all(|c| c.is_alphabetic() || c == ' '))
}

/// In a list of facts, the first has a label like the others.
fn unlabelled<'a>(cell: &'a str, label: &str) -> Option<&'a str> {
    cell.strip_prefix(label)?.strip_prefix(':').filter(|rest| !rest.contains(':'))
}
