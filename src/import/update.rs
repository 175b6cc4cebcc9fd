//! New prices and stock for some of a table's rows, from a file that lists them by SKU.

use std::collections::BTreeMap;

use foldhash::HashMap;
use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::cells::{self, NumberReader};
use super::field::{Field, FieldBuilder};
use super::header::Header;
use super::{Table, infer};
use crate::catalog::{AttributeModel, Model};
use crate::language::words::headers;
use crate::language::{Number, Unit, text};

/// It is stored as JSON, beside the table that it applies to.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Update {
    /// The header that the keys stand under.
    key: String,
    changes: Vec<(String, Change)>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Change {
    /// In the unit of the model's price.
    price: Option<Number>,
    in_stock: Option<bool>,
}

/// A file with SKUs, and prices or stock.
#[derive(Debug)]
pub struct PartialFile {
    pub update: Update,
    /// Whether it also has names or other attributes, and so may be meant as a whole catalog.
    pub has_more: bool,
    /// The SKUs whose price is no amount in the catalog's currency.
    pub unpriced: Vec<String>,
}

/// What came of [`Update::merge`].
#[derive(Debug)]
pub struct Merged {
    pub update: Update,
    /// The later update's SKUs that the table lacks.
    pub unknown: Vec<String>,
    pub known: usize,
}

impl PartialFile {
    /// Reads `file` as changes to a catalog with this model, if it can be that.
    pub fn read(file: &Table, model: &Model) -> Option<Self> {
        let roles = infer(file, "").map(|inferred| inferred.model).unwrap_or_default();
        let named = |name: &Option<String>| file.field(name.as_ref()?);
        let find = |test: &dyn Fn(&Header) -> bool| {
            file.fields.iter().find(|field| test(&Header::new(&field.name)))
        };
        let key = find(&|header| header.mentions(&headers().code))
            .or_else(|| named(&model.id))
            .or_else(|| find(&|header| header.is(&headers().id)))?;
        let prices = named(&roles.price).or_else(|| find(&Header::mentions_price));
        let stock = named(&roles.available).or_else(|| find(&|h| h.mentions(&headers().available)));
        prices.or(stock)?;

        let unit = price_of(model).and_then(|price| price.unit.as_deref());
        let is_own_currency = |field: &&Field| {
            let stated = Header::new(&field.name).unit;
            stated
                .zip(unit)
                .is_none_or(|(stated, own)| Unit::currency(&stated) == Unit::currency(own))
        };
        let reader =
            prices.filter(is_own_currency).map(|field| NumberReader::new(file, field, unit));
        let (mut changes, mut unpriced) = (Vec::new(), Vec::new());
        for row in (0..file.len()).filter(|&row| !key.cell(row).is_empty()) {
            let filled = |field: &&Field| !field.cell(row).is_empty();
            let written = prices.filter(filled).map(|field| field.cell(row));
            let price = written.and_then(|cell| reader.as_ref()?.number(cell));
            let price = price.filter(|&price| price > Number::ZERO);
            let in_stock =
                stock.filter(filled).map(|f| !cells::sold_out_under(&f.name)(f.cell(row)));
            unpriced.extend(written.filter(|_| price.is_none()).map(|_| key.cell(row).to_owned()));
            changes.push((key.cell(row).to_owned(), Change { price, in_stock }));
        }

        let others = model.attributes.iter().filter(|attribute| !attribute.is_price());
        let columns =
            others.map(AttributeModel::source).chain(model.title.names().iter().map(|n| &**n));
        let mut more = columns
            .filter_map(|name| file.field(name))
            .chain(find(&|h| h.has_word(&headers().name)));
        let is_used = |field: &Field| {
            [Some(key), prices, stock].iter().flatten().any(|f| f.name == field.name)
        };
        let has_more = more.any(|field| !is_used(field)) || model.title.names().contains(&key.name);
        Some(Self { update: Update { key: key.name.clone(), changes }, has_more, unpriced })
    }
}

impl Update {
    /// One update that does what this one and then `later` do to `table`.
    pub fn merge(&self, later: &Self, table: &Table, model: &Model) -> Merged {
        let (mut rows, _) = self.rows(table, model);
        let (newer, unknown) = later.rows(table, model);
        for (row, change) in newer {
            rows.entry(row).or_default().absorb(change);
        }
        // The model's id tells rows apart best, if all of these have one.
        let id = model.id.as_ref().and_then(|name| table.field(name));
        let id = id.filter(|field| rows.keys().all(|&row| !field.cell(row).is_empty()));
        let update = id.or_else(|| later.key_field(table, model)).map(|key| Self {
            key: key.name.clone(),
            changes: rows.into_iter().map(|(row, change)| (key.cell(row).into(), change)).collect(),
        });
        Merged {
            update: update.unwrap_or_default(),
            known: later.changes.len() - unknown.len(),
            unknown,
        }
    }

    /// Rewrites the cells that `model` takes prices and stock from.
    pub fn apply(&self, table: &mut Table, model: &Model) {
        let (rows, _) = self.rows(table, model);
        if let Some(price) = price_of(model) {
            let cell = |amount: Number| {
                let amount = cells::unambiguous(&amount.to_string()).into_owned();
                [amount].into_iter().chain(price.unit.clone()).join(" ")
            };
            rewrite(table, price.source(), |row| rows.get(&row)?.price.map(cell));
        }
        if model.available.is_none() && table.stock.is_none() {
            let name = "Stock, as updated";
            table.fields.push(FieldBuilder::new(name.into()).finish(table.len()));
            table.stock = Some(name.into());
        }
        for name in model.available.iter().cloned().chain(table.stock.clone()) {
            // Under a header such as "Sold out", yes means the opposite.
            let yes_is_in_stock = !cells::sold_out_under(&name)("yes");
            let cell = |in_stock| if in_stock == yes_is_in_stock { "yes" } else { "no" }.into();
            rewrite(table, &name, |row| rows.get(&row)?.in_stock.map(cell));
        }
    }

    /// The change to each row, and the keys that no row has.
    fn rows(&self, table: &Table, model: &Model) -> (BTreeMap<usize, Change>, Vec<String>) {
        let by_key = self.key_field(table, model).map(rows_by_key).unwrap_or_default();
        let (mut rows, mut unknown) = (BTreeMap::<_, Change>::new(), Vec::new());
        let mut changes = HashMap::<_, Change>::default();
        for (key, change) in &self.changes {
            match by_key.get_key_value(&text::fold(key)) {
                Some((key, _)) => changes.entry(key).or_default().absorb(*change),
                None => unknown.push(key.clone()),
            }
        }
        for (key, change) in changes {
            rows.extend(by_key[key].iter().map(|&row| (row, change)));
        }
        (rows, unknown)
    }

    /// The table's column with the keys' header, or else the column of codes with most of them.
    fn key_field<'a>(&self, table: &'a Table, model: &Model) -> Option<&'a Field> {
        let keys: foldhash::HashSet<_> =
            self.changes.iter().map(|(key, _)| text::fold(key)).collect();
        let found =
            |field: &Field| field.texts().filter(|cell| keys.contains(&text::fold(cell))).count();
        let is_code = |field: &&Field| {
            model.id.as_ref() == Some(&field.name)
                || Header::new(&field.name).mentions(&headers().id)
        };
        let namesake = table.field(&self.key);
        namesake
            .or_else(|| table.fields.iter().filter(is_code).rev().max_by_key(|field| found(field)))
    }
}

impl Change {
    fn absorb(&mut self, later: Self) {
        *self =
            Self { price: later.price.or(self.price), in_stock: later.in_stock.or(self.in_stock) };
    }
}

fn price_of(model: &Model) -> Option<&AttributeModel> {
    model.attributes.iter().find(|attribute| attribute.is_price())
}

fn rows_by_key(field: &Field) -> std::collections::HashMap<String, Vec<usize>> {
    let rows = (0..field.ids.len()).filter(|&row| !field.cell(row).is_empty());
    rows.into_group_map_by(|&row| text::fold(field.cell(row)))
}

fn rewrite(table: &mut Table, name: &str, cell: impl Fn(usize) -> Option<String>) {
    let Some(name) = table.field(name).map(|field| field.name.clone()) else { return };
    for field in table.fields.iter_mut().filter(|field| field.name == name) {
        let mut builder = FieldBuilder::new(name.clone());
        for row in 0..field.ids.len() {
            builder.set(row, cell(row).as_deref().unwrap_or(field.cell(row)));
        }
        *field = builder.finish(field.ids.len());
    }
}
