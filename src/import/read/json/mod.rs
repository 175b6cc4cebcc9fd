//! JSON: a list of objects, an object a line, or such a list under some key.

mod raw;

use foldhash::HashMap;
use itertools::Itertools;
use serde_json::value::RawValue;

use self::raw::{is_list, list, member, members, scalar};
use super::sheet::Sheet;
use crate::catalog::text;
use crate::import::draft::Draft;
use crate::import::report::{Format, Omission};
use crate::import::{ImportError, Limits, Report, Table, cells};

/// How deep lists are looked for, and objects flattened.
const MAX_DEPTH: usize = 3;

/// The keys of an object such as `{"name": "Power", "value": 2, "unit": "kW"}`.
const NAME: &[&str] = &["name", "key", "label"];
const VALUE: &[&str] = &["value", "values", "amount", "option", "options", "terms"];
const UNIT: &[&str] = &["unit", "unitText", "currency", "currencyCode"];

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
        let option_names =
            if variants.is_empty() { Vec::new() } else { take_option_names(&mut product) };
        // Somebody's review is not the product's rating.
        product.retain(|(key, value)| key != "reviews" || !is_list(value));
        for variant in variants.into_iter().map(Some).pad_using(1, |_| None) {
            flattener.draft.start_row(number)?;
            for (key, value) in product.iter().map(|(key, value)| (key.as_str(), *value)) {
                flattener.write(key, value, 0)?;
            }
            variant.map_or(Ok(()), |variant| flattener.write_variant(variant, &option_names))?;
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

/// What a product's variants mean by "option1", "option2" and so on.
fn take_option_names(product: &mut Vec<(String, &RawValue)>) -> Vec<String> {
    let at = product.iter().position(|(key, value)| key == "options" && is_list(value));
    let options = at.map(|at| list(product.remove(at).1)).unwrap_or_default();
    let name = |option| member(&members(option), &["name"]).unwrap_or(option);
    options.into_iter().map(|option| scalar(name(option)).into_owned()).collect()
}

impl Flattener {
    fn write_variant(&mut self, variant: &RawValue, names: &[String]) -> Result<(), ImportError> {
        if !variant.get().starts_with('{') {
            return self.write("variant", variant, 0);
        }
        // Shopify gives a product without options one variant of this name.
        let mut cells =
            members(variant).into_iter().filter(|(_, v)| v.get() != "\"Default Title\"");
        cells.try_for_each(|(key, value)| {
            let place = key.strip_prefix("option").and_then(|n| n.parse::<usize>().ok());
            let name = place.and_then(|n| names.get(n.checked_sub(1)?)).unwrap_or(&key);
            self.write(&format!("variant.{name}"), value, 1)
        })
    }

    fn write(&mut self, key: &str, value: &RawValue, depth: usize) -> Result<(), ImportError> {
        if value.get().starts_with('{') {
            let members = if depth < MAX_DEPTH { members(value) } else { Vec::new() };
            if let [Some(amount), Some(unit)] = [VALUE, UNIT].map(|keys| member(&members, keys)) {
                return self.set(key, &format!("{} {}", scalar(amount), scalar(unit)));
            }
            return members.iter().try_for_each(|(inner, value)| {
                self.write(&format!("{key}.{inner}"), value, depth + 1)
            });
        }
        let cell = match &list(value)[..] {
            [] => scalar(value),
            items @ [first, ..] if first.get().starts_with('{') => {
                return self.write_objects(key, items, depth);
            }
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
        self.set(key, &cell)
    }

    /// Each of a list of properties is a column. Of other objects, such as pictures, the first counts.
    fn write_objects(
        &mut self,
        key: &str,
        items: &[&RawValue],
        depth: usize,
    ) -> Result<(), ImportError> {
        let property = |item| {
            let members = members(item);
            // With a unit, the whole object is the value.
            let value = member(&members, VALUE).map(|v| member(&members, UNIT).map_or(v, |_| item));
            member(&members, NAME).zip(value)
        };
        match items.first() {
            Some(first) if depth >= MAX_DEPTH || property(first).is_none() => {
                self.write(key, first, depth)
            }
            _ => items.iter().copied().filter_map(property).try_for_each(|(name, value)| {
                self.write(&format!("{key}.{}", scalar(name)), value, depth + 1)
            }),
        }
    }

    fn set(&mut self, key: &str, cell: &str) -> Result<(), ImportError> {
        let field = match self.fields.get(key) {
            Some(&field) => field,
            None => *self.fields.entry(key.to_owned()).or_insert(self.draft.field_named(key)?),
        };
        self.draft.set(field, &cells::unescaped(cell));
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
    ImportError::Json(error.to_string())
}
