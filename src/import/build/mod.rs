//! Reads a table as its model says.

mod columns;
mod former;
mod links;
mod listing;
mod names;

use std::thread;

use foldhash::HashSet;
use itertools::Itertools;
use time::Date;

use self::columns::ColumnReader;
use self::listing::Listing;
use self::names::Names;
use super::cells::CellReader;
use super::complete::complete;
use super::field::{BLANK, Field};
use super::limits::Meter;
use super::report::Omission;
use super::{ImportError, Report, Table, cells};
use crate::catalog::{Catalog, Fingerprint, Model, NeedError, Products};
use crate::language::goods::Goods;
use crate::language::text::{self, cited, excerpt};
use crate::language::{Joint, Text};
use crate::msg;

/// A catalog, and what its owner should know about how it was read.
#[derive(Debug)]
pub struct Imported {
    pub catalog: Catalog,
    pub report: Report,
    /// The next day on which a sale starts or is over. From then on the file must be read again.
    pub prices_change: Option<Date>,
}

/// Makes a product of each row, in order, unless the model's `available` or `leave_out` rules it out
/// or its [identity](crate::catalog::Product::identity) is among `sold_out`.
pub fn build(
    table: &Table,
    model: Model,
    sold_out: &[Fingerprint],
) -> Result<Imported, ImportError> {
    rebuild(table, model, sold_out, None)
}

/// The same, with the indexes of an `earlier` version if it differs in none of the products' text.
pub fn rebuild(
    table: &Table,
    mut model: Model,
    sold_out: &[Fingerprint],
    earlier: Option<&Catalog>,
) -> Result<Imported, ImportError> {
    model.check()?;
    complete(table, &mut model)?;
    let called = Goods::called(model.noun.as_ref().unwrap_or(&model.name)).map(|goods| &*goods.id);
    model.goods = table.goods.iter().copied().chain(called).unique().collect();
    let mut report = table.report.clone();
    let meter = Meter::new(table.limits);
    meter.hold(table.fields.iter().map(Field::bytes).sum())?;
    let (mut products, rows) = list_products(table, &model, sold_out, &meter, &mut report)?;
    if let Some(earlier) = earlier {
        products.reuse_indexes(earlier.products());
    }

    note_derived(table, &model, &mut report);
    let mut reader = ColumnReader { table, rows: &rows, meter: &meter, report: &mut report };
    let indexed = products.clone();
    let catalog = thread::scope(|scope| -> Result<_, ImportError> {
        scope.spawn(|| indexed.prepare());
        let columns: Vec<_> = model.attributes.iter().map(|a| reader.attribute(a)).try_collect()?;
        let tie_break = model.tie_break.as_ref();
        let tie_break =
            tie_break.map(|rule| reader.tie_break(rule, &model, &columns)).transpose()?;
        Ok(Catalog::new(model, products, columns, tie_break.as_ref())?)
    })?;
    table.limits.check_words(indexed.by_word().word_count())?;

    report.products = rows.len();
    let needs = catalog.model().needs.iter().map(|need| need.resolve(catalog.attributes()));
    for NeedError { need, problem } in needs.flat_map(|(_, errors)| errors) {
        report.note(msg!("report-need", need = cited(&need), problem = excerpt(&problem, 200)));
    }
    if let unpriced @ 1.. = count_unpriced(&catalog) {
        report.note(msg!("report-unpriced", count = unpriced));
    }
    Ok(Imported { catalog, report, prices_change: table.prices_change })
}

/// The products for sale, and the row of each.
fn list_products(
    table: &Table,
    model: &Model,
    sold_out: &[Fingerprint],
    meter: &Meter,
    report: &mut Report,
) -> Result<(Products, Vec<usize>), ImportError> {
    let exclusions = exclusions(table, model)?;
    let essentials = essentials(table, model);
    let marked: HashSet<_> = sold_out.iter().collect();
    let mut listing = Listing::new(table, model)?;
    let mut products = Products::with_most_words(table.limits.words);
    let mut rows = Vec::with_capacity(table.len());
    for (row, &number) in table.row_numbers.iter().enumerate() {
        if let Some(rule) = exclusions.iter().find(|r| r.applies[r.field.ids[row] as usize]) {
            report.leave_out(number, rule.why);
            continue;
        }
        if !essentials.is_empty() && essentials.iter().all(|field| field.ids[row] == BLANK) {
            report.leave_out(number, Omission::Unpriced);
            continue;
        }
        let product = listing.product(row, meter)?;
        if !marked.is_empty() && marked.contains(&product.identity()) {
            report.leave_out(number, Omission::MarkedSoldOut);
            continue;
        }
        products.push(product);
        rows.push(row);
    }
    listing.finish(report);
    let is_sold_out = |rule: &Exclusion<'_>| {
        rule.why == Omission::SoldOut && rule.field.ids.iter().all(|&id| rule.applies[id as usize])
    };
    match rows.len() {
        0 if exclusions.iter().any(is_sold_out) => Err(ImportError::SoldOut),
        0 => Err(ImportError::NothingLeft),
        _ => Ok((products, rows)),
    }
}

/// The columns of the title and the price. A row with none of them cannot be named or bought.
fn essentials<'a>(table: &'a Table, model: &Model) -> Vec<&'a Field> {
    let (names @ [_, ..], Some(price)) = (model.title.names(), &model.price) else {
        return Vec::new();
    };
    names.iter().chain([price]).filter_map(|name| table.field(name)).collect()
}

/// A column that keeps rows from being products.
struct Exclusion<'a> {
    field: &'a Field,
    /// For each distinct cell.
    applies: Vec<bool>,
    why: Omission,
}

fn exclusions<'a>(table: &'a Table, model: &Model) -> Result<Vec<Exclusion<'a>>, ImportError> {
    let rule = |field: &'a Field, why, test: &dyn Fn(&str) -> bool| {
        let applies = std::iter::once(false).chain(field.texts().map(test)).collect();
        Exclusion { field, applies, why }
    };
    let stocks = model.available.iter().chain(&table.stock).dedup().map(|name| {
        let field = table.require("available", name)?;
        Ok(rule(field, Omission::SoldOut, &cells::sold_out_under(&field.name)))
    });
    let unwanted = model.attributes.iter().filter(|a| !a.leave_out.is_empty()).map(|attribute| {
        let field = table.require("column", attribute.source())?;
        let reader = CellReader::new(table, field, attribute);
        let names = Names::new(attribute, &reader);
        let test =
            |cell: &str| reader.read(&text::clean(cell)).is_some_and(|c| names.leaves_out(&c));
        Ok(rule(field, Omission::Unwanted, &test))
    });
    // Shops' pages say so in place of the price.
    let prices = model.price.iter().filter_map(|name| table.field(name));
    let says_so =
        |cell: &str| !cell.contains(|c: char| c.is_ascii_digit()) && cells::says_sold_out(cell);
    let unpriced = prices.map(|field| Ok(rule(field, Omission::SoldOut, &says_so)));
    stocks.chain(unpriced).chain(unwanted).collect()
}

/// Tells which attributes are not the file's own columns.
fn note_derived(table: &Table, model: &Model, report: &mut Report) {
    let fields = model.attributes.iter().filter_map(|attribute| table.field(attribute.source()));
    let derived = fields.filter(|field| !field.sources.is_empty()).collect_vec();
    let list =
        |names: Vec<&String>| Text::list(Joint::And, names.into_iter().map(|name| cited(name)));
    if !derived.is_empty() {
        let columns = list(derived.iter().map(|field| &field.name).collect());
        let sources = list(derived.iter().flat_map(|field| &field.sources).unique().collect());
        report.note(msg!("report-derived", columns = columns, sources = sources));
    }
}

/// How many products lack the price that a budget limits.
fn count_unpriced(catalog: &Catalog) -> usize {
    let price = catalog.price().filter(|&id| catalog.attributes()[id].model().must);
    price.map_or(0, |price| catalog.count_empty(price))
}
