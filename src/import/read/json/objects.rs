//! Objects as rows, with a column for each key however deep it lies.

use std::mem;

use foldhash::{HashMap, HashSet};
use html_escape::decode_html_entities;
use itertools::Itertools;
use serde_json::value::RawValue;

use super::raw::{MAX_DEPTH, is_list, list, member, members, scalar, shortened};
use crate::import::draft::Draft;
use crate::import::field::is_placeholder;
use crate::import::header::Header;
use crate::import::limits::Meter;
use crate::import::report::{Format, Omission};
use crate::import::{ImportError, Report, Table};
use crate::language::text;
use crate::language::words::headers;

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
    /// The columns of regular prices, and of reduced ones.
    prices: Vec<usize>,
    sales: Vec<usize>,
}

pub fn read(items: &[&RawValue], meter: &Meter) -> Result<Table, ImportError> {
    let draft = Draft::new(Report::new(Format::Plain("JSON")), meter.clone());
    let mut flattener = Flattener {
        draft,
        fields: HashMap::default(),
        properties: HashSet::default(),
        row: Vec::new(),
        prices: Vec::new(),
        sales: Vec::new(),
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
        product.iter().try_for_each(|(key, value)| flattener.write(key, value, 0))?;
        let shared = mem::take(&mut flattener.row);
        for variant in variants.into_iter().map(Some).pad_using(1, |_| None) {
            variant.map_or(Ok(()), |variant| flattener.write_variant(variant, &option_names))?;
            flattener.end_row(number, &shared)?;
        }
    }
    flattener.draft.finish()
}

/// What a product's variants mean by "option1", "option2" and so on.
fn take_option_names(product: &mut Vec<(String, &RawValue)>) -> Vec<String> {
    let at = product.iter().position(|(key, value)| key == "options" && is_list(value));
    let options = at.map(|at| list(product.remove(at).1)).unwrap_or_default();
    let name = |option| member(&members(option), &["name"]).unwrap_or(option);
    options.into_iter().map(|option| shortened(scalar(name(option)).into_owned())).collect()
}

/// The cell for an object that holds an amount, its unit, and nothing else of note.
fn with_unit(members: &[(String, &RawValue)]) -> Option<String> {
    let (amount, unit) = (member(members, VALUE)?, member(members, UNIT)?);
    let is_known =
        |key| [NAME, VALUE, UNIT, &["id", "@type"]].iter().any(|keys| keys.contains(&key));
    let parts = [amount, unit].into_iter().take_while(|part| part.get() != "null");
    members.iter().all(|(key, _)| is_known(key.as_str())).then(|| parts.map(scalar).join(" "))
}

fn filled(row: &[String], field: usize) -> Option<&str> {
    row.get(field).map(String::as_str).filter(|cell| !cell.is_empty())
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
            let is_name = key == "id" || headers().name.has(&key);
            match name.filter(|name| self.admits(name)).or(is_name.then_some(&key)) {
                Some(name) => self.write(&format!("variant.{name}"), value, 1),
                None => self.write(&key, value, 1),
            }
        })
    }

    /// Adds the row under way, and fills its gaps from the `shared` cells of its product.
    fn end_row(&mut self, number: u32, shared: &[String]) -> Result<(), ImportError> {
        self.draft.start_row(number)?;
        let own = mem::take(&mut self.row);
        // The product's sale does not cover a variant that costs something else.
        let is_repriced = self.prices.iter().any(|&field| {
            filled(&own, field)
                .zip(filled(shared, field))
                .is_some_and(|(own, shared)| own != shared)
        });
        for field in 0..own.len().max(shared.len()) {
            let inherited =
                filled(shared, field).filter(|_| !is_repriced || !self.sales.contains(&field));
            self.draft.set(field, filled(&own, field).or(inherited).unwrap_or_default())?;
        }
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
                let folded = text::fold(key);
                let is_extent = headers().sides.keys().any(|word| folded.contains(word));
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
                let name = shortened(scalar(name).into_owned());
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

    fn add_field(&mut self, key: &str) -> Result<usize, ImportError> {
        // Keys that differ only in letter case share a column, so there can be any number of them.
        self.draft.meter.hold(key.len() + 128)?;
        let (field, header) = (self.draft.field_named(key)?, Header::new(key));
        if header.mentions_price() {
            let kind =
                if header.mentions(&headers().sale) { &mut self.sales } else { &mut self.prices };
            if !kind.contains(&field) {
                kind.push(field);
            }
        }
        self.fields.insert(key.to_owned(), field);
        Ok(field)
    }

    fn set(&mut self, key: &str, cell: &str) -> Result<(), ImportError> {
        let field = match self.fields.get(key) {
            Some(&field) => field,
            None => self.add_field(key)?,
        };
        self.row.resize(self.row.len().max(field + 1), String::new());
        if !is_placeholder(cell) {
            self.row[field] = decode_html_entities(cell).into_owned();
        }
        Ok(())
    }
}
