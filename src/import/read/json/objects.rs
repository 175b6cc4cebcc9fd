//! Objects as rows, with a column for each key however deep it lies.

use std::mem;

use foldhash::{HashMap, HashSet};
use itertools::Itertools;
use serde_json::value::RawValue;

use super::raw::{MAX_DEPTH, is_list, items, list, member, members, scalar, shortened};
use crate::import::draft::Draft;
use crate::import::field::is_placeholder;
use crate::import::header::Header;
use crate::import::limits::Meter;
use crate::import::read::parts::SECTION;
use crate::import::report::{Format, Omission};
use crate::import::{ImportError, Report, Table};
use crate::language::Unit;
use crate::language::text::{self, cited};
use crate::language::words::headers;
use crate::msg;

/// A shop of unlike things can name more properties than a table has columns. The first are kept.
const MAX_PROPERTIES: usize = 50;

/// How many columns nested keys leave free, so that one odd object cannot use them all up.
const RESERVED_COLUMNS: usize = 50;

/// The keys of an object such as `{"name": "Power", "value": 2, "unit": "kW"}`.
const NAME: &[&str] = &["name", "key", "label", "attribute_name", "Name", "PARAM_NAME"];
const VALUE: &[&str] =
    &["value", "values", "amount", "option", "options", "terms", "attribute_value", "Value", "VAL"];
const UNIT: &[&str] = &["unit", "unitText", "currency", "currencyCode"];

/// Writes objects as rows, with a column for each key.
pub struct Objects {
    draft: Draft,
    fields: HashMap<String, usize>,
    /// The names of the properties and options that have a column.
    properties: HashSet<String>,
    /// The cells of the row under way, by column.
    row: Vec<String>,
    /// The columns of regular prices, and of reduced ones.
    prices: Vec<usize>,
    sales: Vec<usize>,
    is_full: bool,
}

/// Takes a product's list of variants out of it.
fn take_variants<'a>(product: &mut Vec<(String, &'a RawValue)>) -> Vec<&'a RawValue> {
    let found = product.iter().enumerate().find_map(|(at, (key, value))| {
        // WooCommerce's "variations" are often only ids.
        let is_priced = |first: &&RawValue| member(&members(first), &["price"]).is_some();
        let variants = matches!(key.as_str(), "variants" | "variations").then(|| items(value))?;
        (key == "variants" && (is_list(value) || !variants.is_empty())
            || variants.first().is_some_and(is_priced))
        .then_some((at, variants))
    });
    let Some((at, variants)) = found else { return Vec::new() };
    product.remove(at);
    variants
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

impl Objects {
    pub fn new(format: &'static str, meter: &Meter) -> Self {
        let draft = Draft::new(Report::new(Format::Plain(format)), meter.clone());
        let (fields, properties, row, prices, sales) = Default::default();
        Self { draft, fields, properties, row, prices, sales, is_full: false }
    }

    /// Each of a product's variants is a row, with the product's cells where it has none of its own.
    pub fn push(&mut self, number: u32, product: &RawValue) -> Result<(), ImportError> {
        let mut product = members(product);
        if product.is_empty() {
            self.draft.report.leave_out(number, Omission::Remark);
            return Ok(());
        }
        let variants = take_variants(&mut product);
        let option_names =
            if variants.is_empty() { Vec::new() } else { take_option_names(&mut product) };
        // Somebody's review is not the product's rating.
        product.retain(|(key, value)| key != "reviews" || items(value).is_empty());
        product.iter().try_for_each(|(key, value)| self.write(key, value, 0))?;
        let shared = mem::take(&mut self.row);
        for variant in variants.into_iter().map(Some).pad_using(1, |_| None) {
            variant.map_or(Ok(()), |variant| self.write_variant(variant, &option_names))?;
            self.end_row(number, &shared)?;
        }
        Ok(())
    }

    /// Files the next product under a heading.
    pub fn file_under(&mut self, heading: &str) -> Result<(), ImportError> {
        if heading.is_empty() { Ok(()) } else { self.set(SECTION, heading) }
    }

    pub fn finish(self) -> Result<Table, ImportError> {
        self.draft.finish()
    }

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
        let cell = match &items(value)[..] {
            [] if value.get().starts_with('{') => return self.write_object(key, value, depth),
            [] => scalar(value),
            items @ [first, ..] if first.get().starts_with('{') => {
                return self.write_objects(key, items, depth);
            }
            [code, amount] if is_money(&scalar(code), &scalar(amount)) => {
                format!("{} {}", scalar(code), scalar(amount)).into()
            }
            items => {
                let folded = text::fold(key);
                let is_extent = headers().sides.keys().any(|word| folded.contains(word));
                let separator = if is_extent { "x" } else { ", " };
                items.iter().map(|item| scalar(item)).join(separator).into()
            }
        };
        self.set(key, &cell)
    }

    fn write_object(
        &mut self,
        key: &str,
        object: &RawValue,
        depth: usize,
    ) -> Result<(), ImportError> {
        let members = if depth < MAX_DEPTH { members(object) } else { Vec::new() };
        if let Some(amount) = with_unit(&members) {
            return self.set(key, &amount);
        }
        let mut members = members.iter();
        members
            .try_for_each(|(inner, value)| self.write(&format!("{key}.{inner}"), value, depth + 1))
    }

    /// Each of a list of properties is a column. Of other objects, such as pictures or genres, the
    /// first counts, with the names of all.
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
                self.write_object(key, first, depth)?;
                let names = items.iter().filter_map(|item| member(&members(item), &["name"]));
                let names = names.map(scalar).filter(|name| !name.is_empty()).collect_vec();
                match names.len() {
                    0 | 1 => Ok(()),
                    _ => self.set(&format!("{key}.name"), &names.join(", ")),
                }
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
            None if key.contains('.') && self.draft.room() <= RESERVED_COLUMNS => {
                if !mem::replace(&mut self.is_full, true) {
                    self.draft.report.note(msg!("report-too-many-details", column = cited(key)));
                }
                return Ok(());
            }
            None => self.add_field(key)?,
        };
        self.row.resize(self.row.len().max(field + 1), String::new());
        if !is_placeholder(cell) {
            self.row[field] = cell.into();
        }
        Ok(())
    }
}

/// Whether two items of a list are one amount: `["USD", "9.50"]`.
fn is_money(code: &str, amount: &str) -> bool {
    amount.starts_with(|c: char| c.is_ascii_digit()) && Unit::currency(code).is_some()
}
