//! What stands around every cell of a column, and so says nothing of any product.

use crate::import::field::Field;
use crate::import::limits::Meter;
use crate::import::{ImportError, Table};

/// In bytes.
const LONGEST_LABEL: usize = 24;

pub fn strip_quotes(table: &mut Table, meter: &Meter) -> Result<(), ImportError> {
    let mut fields = table.fields.iter_mut();
    fields.try_for_each(|field| strip_all(field, meter, |c| c.strip_prefix('"')?.strip_suffix('"')))
}

/// Drops brackets, and a label such as the "Make:" of "Make: Honda". A shop system's have a meaning.
pub fn strip_labels(table: &mut Table, meter: &Meter) -> Result<(), ImportError> {
    if table.is_export() {
        return Ok(());
    }
    for field in &mut table.fields {
        let label = field.texts().next().and_then(label).map(str::to_owned);
        strip_all(field, meter, unbracketed)?;
        strip_all(field, meter, |cell| unlabelled(cell, label.as_deref()?))?;
    }
    Ok(())
}

fn strip_all(
    field: &mut Field,
    meter: &Meter,
    inner: impl Fn(&str) -> Option<&str>,
) -> Result<(), ImportError> {
    if field.id_count() > 1 && field.texts().all(|cell| inner(cell).is_some()) {
        meter.hold(field.bytes())?;
        *field = field.map(|cell| inner(cell).unwrap_or(cell).into());
    }
    Ok(())
}

/// A list as a program prints it keeps its brackets, by which it is known.
fn unbracketed(cell: &str) -> Option<&str> {
    let inner = cell.strip_prefix('[')?.strip_suffix(']')?;
    Some(inner).filter(|inner| inner.starts_with(|c: char| c == ' ' || c.is_alphabetic()))
}

fn label(cell: &str) -> Option<&str> {
    let (label, _) = cell.split_once(": ").filter(|(label, _)| label.len() <= LONGEST_LABEL)?;
    Some(label).filter(|label| label.chars().all(|c| c.is_alphabetic() || c == ' '))
}

/// In a list of facts, the first has a label like the others.
fn unlabelled<'a>(cell: &'a str, label: &str) -> Option<&'a str> {
    cell.strip_prefix(label)?.strip_prefix(':').filter(|rest| !rest.contains(':'))
}
