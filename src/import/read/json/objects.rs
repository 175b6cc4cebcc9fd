//! Objects as rows, with a column for each key however deep it lies.

use foldhash::{HashMap, HashSet};
use html_escape::decode_html_entities;
use itertools::Itertools;
use serde_json::value::RawValue;

use super::MAX_DEPTH;
use super::raw::{is_list, list, member, members, scalar};
use crate::catalog::text;
use crate::import::draft::Draft;
use crate::import::report::{Format, Omission};
use crate::import::{ImportError, Limits, Report, Table, cells, vocabulary};

/// A shop of unlike things can name more properties than a table has columns. The first are kept.
const MAX_PROPERTIES: usize = 50;

/// The keys of an object such as `{"name": "Power", "value": 2, "unit": "kW"}`.
const NAME: &[&str] = &["name", "key", "label"];
const VALUE: &[&str] = &["value", "values", "amount", "option", "options", "terms"];
const UNIT: &[&str] = &["unit", "unitText", "currency", "currencyCode"];

/// Writes objects as rows, with a column for each key.
struct Flattener {
    draft: Draft,
    fields: HashMap<String, usize>,
    /// The names of the properties and options that have a column.
    properties: HashSet<String>,
    /// The cells of the row under way, by column.
    row: Vec<String>,
}

pub fn read(items: &[&RawValue], limits: Limits) -> Result<Table, ImportError> {
    let draft = Draft::new(Report::new(Format::Json), limits);
    let mut flattener = Flattener {
        draft,
        fields: HashMap::default(),
        properties: HashSet::default(),
        row: Vec::new(),
    };
    for (number, item) in (1..).zip(items) {
        let mut product = members(item);
        if product.is_empty() {
            flattener.draft.report.leave_out(number, Omission::Remark);
            continue;
        }
        // Each variant is a row, with the cells of its product where it has none of its own.
        let at = product.iter().position(|(key, value)| key == "variants" && is_list(value));
        let variants = at.map(|at| list(product.remove(at).1)).unwrap_or_default();
        let option_names =
            if variants.is_empty() { Vec::new() } else { take_option_names(&mut product) };
        // Somebody's review is not the product's rating.
        product.retain(|(key, value)| key != "reviews" || !is_list(value));
        flattener.row.clear();
        product.iter().try_for_each(|(key, value)| flattener.write(key, value, 0))?;
        if variants.is_empty() {
            flattener.end_row(number)?;
            continue;
        }
        let shared = flattener.row.clone();
        for variant in variants {
            flattener.row.clone_from(&shared);
            flattener.write_variant(variant, &option_names)?;
            flattener.end_row(number)?;
        }
    }
    flattener.draft.finish()
}

/// What a product's variants mean by "option1", "option2" and so on.
fn take_option_names(product: &mut Vec<(String, &RawValue)>) -> Vec<String> {
    let at = product.iter().position(|(key, value)| key == "options" && is_list(value));
    let options = at.map(|at| list(product.remove(at).1)).unwrap_or_default();
    let name = |option| member(&members(option), &["name"]).unwrap_or(option);
    options.into_iter().map(|option| scalar(name(option)).into_owned()).collect()
}

/// The cell for an object that holds an amount, its unit, and nothing else of note.
fn with_unit(members: &[(String, &RawValue)]) -> Option<String> {
    let (amount, unit) = (member(members, VALUE)?, member(members, UNIT)?);
    let is_known =
        |key| [NAME, VALUE, UNIT, &["id", "@type"]].iter().any(|keys| keys.contains(&key));
    let parts = [amount, unit].into_iter().take_while(|part| part.get() != "null");
    members.iter().all(|(key, _)| is_known(key.as_str())).then(|| parts.map(scalar).join(" "))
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
            let name = place.and_then(|n| names.get(n.checked_sub(1)?));
            let is_name = key == "id" || vocabulary::lists(vocabulary::NAME, &text::fold(&key));
            match name.filter(|name| self.admits(name)).or(is_name.then_some(&key)) {
                Some(name) => self.write(&format!("variant.{name}"), value, 1),
                None => self.write(&key, value, 1),
            }
        })
    }

    fn end_row(&mut self, number: u32) -> Result<(), ImportError> {
        self.draft.start_row(number)?;
        self.row.iter().enumerate().for_each(|(field, cell)| self.draft.set(field, cell));
        Ok(())
    }

    fn write(&mut self, key: &str, value: &RawValue, depth: usize) -> Result<(), ImportError> {
        if value.get().starts_with('{') {
            let members = if depth < MAX_DEPTH { members(value) } else { Vec::new() };
            if let Some(amount) = with_unit(&members) {
                return self.set(key, &amount);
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
                let name = scalar(name);
                match self.admits(&name) {
                    true => self.write(&format!("{key}.{name}"), value, depth + 1),
                    false => Ok(()),
                }
            }),
        }
    }

    fn admits(&mut self, property: &str) -> bool {
        self.properties.contains(property)
            || self.properties.len() < MAX_PROPERTIES && self.properties.insert(property.to_owned())
    }

    fn set(&mut self, key: &str, cell: &str) -> Result<(), ImportError> {
        let field = match self.fields.get(key) {
            Some(&field) => field,
            None => *self.fields.entry(key.to_owned()).or_insert(self.draft.field_named(key)?),
        };
        self.row.resize(self.row.len().max(field + 1), String::new());
        if !cell.is_empty() && !cells::is_placeholder(cell) {
            self.row[field] = decode_html_entities(cell).into_owned();
        }
        Ok(())
    }
}
