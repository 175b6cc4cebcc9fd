//! JSON: a list of objects, an object a line, or such a list under some key.

use std::borrow::Cow;
use std::fmt;

use foldhash::HashMap;
use itertools::Itertools;
use serde::de::{Deserialize, Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;

use super::sheet::Sheet;
use crate::catalog::text;
use crate::import::draft::Draft;
use crate::import::report::{Format, Omission};
use crate::import::{ImportError, Limits, Report, Table, cells};

/// How deep lists are looked for, and objects flattened.
const MAX_DEPTH: usize = 3;

/// An object's members in their order, each still unparsed.
struct Members<'a>(Vec<(String, &'a RawValue)>);

/// Writes objects as rows, with a column for each key.
struct Flattener {
    draft: Draft,
    fields: HashMap<String, usize>,
}

/// Whether `text` opens as JSON does, rather than with a header such as "[SKU]".
pub fn is_json(text: &str) -> bool {
    let mut marks = text.chars().filter(|c| !c.is_whitespace());
    matches!((marks.next(), marks.next()), (Some('[' | '{'), Some('{' | '[' | '"' | ']' | '}')))
}

pub fn read(text: &str, limits: Limits) -> Result<Table, ImportError> {
    let values = serde_json::Deserializer::from_str(text).into_iter::<&RawValue>();
    let values: Vec<_> = values.take(limits.rows + 1).try_collect().map_err(malformed)?;
    let items = match values[..] {
        [document] => longest_list(document, 0),
        _ => values,
    };
    if items.len() > limits.rows {
        return Err(ImportError::TooManyRows(limits.rows));
    }
    match items.first() {
        None => Err(ImportError::NoList),
        Some(first) if first.get().starts_with('[') => read_rows(&items, limits),
        Some(_) => read_objects(&items, limits),
    }
}

fn read_objects(items: &[&RawValue], limits: Limits) -> Result<Table, ImportError> {
    let draft = Draft::new(Report::new(Format::Json), limits);
    let mut flattener = Flattener { draft, fields: HashMap::default() };
    for (number, item) in (1..).zip(items) {
        let mut product = members(item);
        if product.is_empty() {
            flattener.draft.report.leave_out(number, Omission::Remark);
            continue;
        }
        // Each variant is a row, with the cells of its product.
        let at = product.iter().position(|(key, value)| key == "variants" && is_list(value));
        let variants = at.map(|at| list(product.remove(at).1)).unwrap_or_default();
        for variant in variants.into_iter().map(Some).pad_using(1, |_| None) {
            flattener.draft.start_row(number)?;
            for (key, value) in product.iter().map(|(key, value)| (key.as_str(), *value)) {
                flattener.write(key, value, 0)?;
            }
            variant.map_or(Ok(()), |variant| flattener.write("variant", variant, 0))?;
        }
    }
    flattener.draft.finish()
}

/// Lists of cells, the header among them.
fn read_rows(items: &[&RawValue], limits: Limits) -> Result<Table, ImportError> {
    let mut sheet = Sheet::new(Format::Json, limits);
    for (number, item) in (1..).zip(items) {
        let cells = list(item).into_iter().map(scalar).collect_vec();
        sheet.push(number, &cells)?;
    }
    sheet.finish()
}

impl Flattener {
    fn write(&mut self, key: &str, value: &RawValue, depth: usize) -> Result<(), ImportError> {
        if value.get().starts_with('{') {
            let members = if depth < MAX_DEPTH { members(value) } else { Vec::new() };
            return members.iter().try_for_each(|(inner, value)| {
                self.write(&format!("{key}.{inner}"), value, depth + 1)
            });
        }
        let cell = match &list(value)[..] {
            [] => scalar(value),
            [first, ..] if first.get().starts_with('{') => return self.write(key, first, depth),
            items => {
                let key = text::fold(key);
                let is_extent = key.contains("resolution") || key.contains("dimension");
                items
                    .iter()
                    .map(|item| scalar(item))
                    .join(if is_extent { "x" } else { ", " })
                    .into()
            }
        };
        let field = match self.fields.get(key) {
            Some(&field) => field,
            None => *self.fields.entry(key.to_owned()).or_insert(self.draft.field_named(key)?),
        };
        self.draft.set(field, &cell);
        Ok(())
    }
}

/// The items of the longest list of objects or lists within `value`.
fn longest_list(value: &RawValue, depth: usize) -> Vec<&RawValue> {
    if is_list(value) {
        let items = list(value);
        let has_records = items.first().is_some_and(|item| item.get().starts_with(['{', '[']));
        return if has_records { items } else { Vec::new() };
    }
    let inner = if depth < MAX_DEPTH { members(value) } else { Vec::new() };
    let lists = inner.into_iter().map(|(_, value)| longest_list(value, depth + 1));
    lists.max_by_key(Vec::len).unwrap_or_default()
}

fn is_list(value: &RawValue) -> bool {
    value.get().starts_with('[')
}

/// Empty unless `value` is a list.
fn list(value: &RawValue) -> Vec<&RawValue> {
    is_list(value).then(|| serde_json::from_str(value.get()).ok()).flatten().unwrap_or_default()
}

/// Empty unless `value` is an object.
fn members(value: &RawValue) -> Vec<(String, &RawValue)> {
    serde_json::from_str(value.get()).map(|Members(members)| members).unwrap_or_default()
}

fn scalar(value: &RawValue) -> Cow<'_, str> {
    match value.get() {
        raw if raw.starts_with('"') => {
            serde_json::from_str::<String>(raw).unwrap_or_default().into()
        }
        raw if raw.starts_with(['[', '{']) => "".into(),
        raw => cells::unambiguous(raw),
    }
}

fn malformed(error: serde_json::Error) -> ImportError {
    ImportError::Json(error.to_string())
}

impl<'de> Deserialize<'de> for Members<'de> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self(Vec::new()))
    }
}

impl<'de> Visitor<'de> for Members<'de> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some(member) = map.next_entry()? {
            self.0.push(member);
        }
        Ok(self)
    }
}
