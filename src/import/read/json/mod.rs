//! JSON: a list of objects, an object a line, or such a list under some key.

mod objects;
mod raw;

use itertools::Itertools;
use serde_json::value::RawValue;

pub use self::objects::Objects;
use self::raw::{MAX_DEPTH, is_list, list, members, nodes, scalar};
use super::sheet::Sheet;
use crate::import::limits::Meter;
use crate::import::report::Format;
use crate::import::{ImportError, Table};
use crate::msg;

/// Whether `text` opens as JSON does, rather than with a header such as "[SKU]".
pub fn is_json(text: &str) -> bool {
    let mut marks = text.chars().filter(|c| !c.is_whitespace());
    matches!((marks.next(), marks.next()), (Some('[' | '{'), Some('{' | '[' | '"' | ']' | '}')))
}

pub fn read(text: &str, meter: &Meter) -> Result<Table, ImportError> {
    let values = serde_json::Deserializer::from_str(text).into_iter::<&RawValue>();
    let values: Vec<_> = values.take(meter.limits.rows + 1).try_collect().map_err(malformed)?;
    let items = match values[..] {
        [document] => longest_list(document, 0),
        _ => values,
    };
    meter.limits.check_rows(items.len())?;
    match items.first() {
        None => Err(msg!("import-no-list").into()),
        Some(first) if first.get().starts_with('[') => read_rows(&items, meter),
        Some(_) => {
            let mut objects = Objects::new("JSON", meter);
            (1..).zip(items).try_for_each(|(number, item)| objects.push(number, item))?;
            objects.finish()
        }
    }
}

/// Lists of cells, the header among them.
fn read_rows(items: &[&RawValue], meter: &Meter) -> Result<Table, ImportError> {
    let mut sheet = Sheet::new(Format::Plain("JSON"), meter);
    for (number, item) in (1..).zip(items) {
        let cells = list(item).into_iter().map(scalar).collect_vec();
        sheet.push(number, &cells)?;
    }
    sheet.finish()
}

/// The items of the longest list of objects or lists within `value`.
fn longest_list(value: &RawValue, depth: usize) -> Vec<&RawValue> {
    let items = nodes(value);
    if items.first().is_some_and(|item| item.get().starts_with(['{', '['])) {
        return items;
    }
    let inner = if depth < MAX_DEPTH { members(value) } else { Vec::new() };
    let values = inner.into_iter().map(|(_, value)| value).collect_vec();
    if is_keyed_list(&values) {
        return values;
    }
    let lists = values.into_iter().map(|value| longest_list(value, depth + 1));
    lists.max_by_key(Vec::len).unwrap_or_default()
}

/// Whether an object's values are products under their ids, rather than a response's sections.
fn is_keyed_list(values: &[&RawValue]) -> bool {
    let first_key =
        |value| members(value).into_iter().find(|(_, v)| !is_list(v)).map(|(key, _)| key);
    let mut keys = values.iter().take(3).map(|value| first_key(value));
    values.len() > 2
        && values.iter().all(|value| value.get().starts_with('{'))
        && keys.all_equal_value().is_ok_and(|key| key.is_some())
}

fn malformed(error: serde_json::Error) -> ImportError {
    msg!("import-json", cause = error.to_string()).into()
}
