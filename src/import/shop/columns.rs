//! An export's columns under the names that its system gives them, and a view of one row.

use std::borrow::Cow;

use foldhash::HashMap;
use itertools::Itertools;

use super::rule::{Reference, Rule, State, Template, Test};
use super::sale::{self, Calendar};
use super::system::System;
use crate::import::field::Field;
use crate::import::header::Header;
use crate::import::limits::Meter;
use crate::import::{ImportError, Table, cells};
use crate::language::{Digits, text, words};

/// How many rows show whether a table is a system's.
const SAMPLE: usize = 200;

pub struct Columns<'a> {
    pub system: &'static System,
    pub table: &'a Table,
    pub calendar: &'a Calendar,
    /// The one that the header of its prices names.
    pub currency: Option<String>,
    /// Only those that the table has. One may stand for several fields.
    fields: HashMap<&'static str, Vec<Cow<'a, Field>>>,
}

#[derive(Clone, Copy)]
pub struct Row<'a> {
    pub columns: &'a Columns<'a>,
    pub own: usize,
    /// Its own, if it has none.
    pub parent: usize,
}

impl<'a> Columns<'a> {
    /// The table's columns as the first of `systems` that it comes from names them.
    pub fn recognise(
        table: &'a Table,
        systems: &'static [System],
        calendar: &'a Calendar,
        meter: &Meter,
    ) -> Result<Option<Self>, ImportError> {
        let keyed = table.fields.iter().flat_map(|field| {
            // An owner may have added a unit: "Price (EUR)".
            let bare = field.name.split_once(" (").filter(|_| unit(field).is_some());
            bare.map(|(bare, _)| bare)
                .into_iter()
                .chain([&*field.name])
                .map(move |n| (key(n), field))
        });
        let keyed = keyed.collect_vec();
        for system in systems {
            let find = |header: &String| {
                let header = HeaderPattern::new(header);
                keyed.iter().filter(move |(key, _)| header.matches(key)).map(|&(_, field)| field)
            };
            let has = |name: &String| system.headers[name].iter().flat_map(find).next().is_some();
            if !system.needs.iter().any(|names| names.iter().all(has)) {
                continue;
            }
            let currency = system.headers["price"].iter().flat_map(find).find_map(unit);
            let mut columns =
                Self { system, table, calendar, currency, fields: HashMap::default() };
            for (name, headers) in &system.headers {
                let fields = headers.iter().flat_map(find).unique_by(|field| &field.name);
                columns.add(name, fields, meter)?;
            }
            // Translations of these headers are many, and their words are known anyway.
            let h = words::headers();
            for (name, end) in [("sale-starts", &h.sale_starts), ("sale-ends", &h.sale_ends)] {
                if !columns.has(name) {
                    columns.add(name, sale::dates(table, end), meter)?;
                }
            }
            if system.mostly.as_ref().is_none_or(|rule| columns.mostly_meet(rule)) {
                return Ok(Some(columns));
            }
        }
        Ok(None)
    }

    pub fn has(&self, column: &str) -> bool {
        self.fields.contains_key(column)
    }

    pub fn fields(&self, column: &str) -> &[Cow<'a, Field>] {
        self.fields.get(column).map_or(&[], Vec::as_slice)
    }

    /// Whether the system has a name for a field.
    pub fn claims(&self, field: &Field) -> bool {
        self.fields.values().flatten().any(|own| own.name == field.name)
    }

    /// Each row, as if it had no parent.
    pub fn rows(&self) -> impl Iterator<Item = Row<'_>> + Clone {
        (0..self.table.len()).map(|own| Row { columns: self, own, parent: own })
    }

    /// A field, with the system's rewrites for `column` applied.
    pub fn rewritten(
        &self,
        column: &str,
        field: &'a Field,
        meter: &Meter,
    ) -> Result<Cow<'a, Field>, ImportError> {
        let rewrite = self.system.rewrites.get(column).filter(|_| field.texts().len() > 0);
        let Some(rewrite) = rewrite else { return Ok(Cow::Borrowed(field)) };
        // A replacement can be three times as long as what it replaces.
        meter.limits.check_memory(6 * field.bytes())?;
        let field = field.map(|cell| rewrite.apply(cell));
        meter.hold(field.bytes())?;
        Ok(Cow::Owned(field))
    }

    fn add(
        &mut self,
        column: &'static str,
        fields: impl IntoIterator<Item = &'a Field>,
        meter: &Meter,
    ) -> Result<(), ImportError> {
        for field in fields {
            let field = self.rewritten(column, field, meter)?;
            self.fields.entry(column).or_default().push(field);
        }
        Ok(())
    }

    fn mostly_meet(&self, rule: &Rule) -> bool {
        let sample = self.rows().take(SAMPLE);
        2 * sample.clone().filter(|row| row.meets(rule)).count() > sample.count()
    }
}

impl<'a> Row<'a> {
    pub fn parent(self) -> Self {
        Self { own: self.parent, ..self }
    }

    pub fn has_parent(self) -> bool {
        self.own != self.parent
    }

    /// Blank if the export lacks the column.
    pub fn cell(self, column: &str) -> &'a str {
        self.filled(column).next().unwrap_or_default()
    }

    /// Its parent's cell, or else its own.
    pub fn shared(self, column: &str) -> &'a str {
        first_filled([self.parent().cell(column), self.cell(column)])
    }

    /// Its own cell, or else its parent's.
    pub fn inherited(self, column: &str) -> &'a str {
        first_filled([self.cell(column), self.parent().cell(column)])
    }

    pub fn meets(self, rule: &Rule) -> bool {
        rule.iter().any(|tests| {
            tests.iter().all(|(reference, test)| self.of(reference).passes(&reference.column, test))
        })
    }

    /// The first of `templates` that it has all the cells for.
    pub fn fill(self, templates: &[Template], variant: &str) -> Option<String> {
        let cell = |reference: &Reference| match reference.column.as_str() {
            "variant" => variant,
            column => self.of(reference).cell(column),
        };
        templates.iter().find_map(|template| template.fill(cell))
    }

    fn of(self, reference: &Reference) -> Self {
        if reference.of_parent { self.parent() } else { self }
    }

    fn filled(self, column: &str) -> impl Iterator<Item = &'a str> + use<'a> {
        let cells = self.columns.fields(column).iter().map(move |field| field.cell(self.own));
        cells.filter(|cell| !cell.is_empty())
    }

    fn passes(self, column: &str, test: &Test) -> bool {
        let cell = self.cell(column);
        match test {
            Test::Not { not } => !self.passes(column, not),
            Test::Is(State::Blank) => cell.is_empty() && self.columns.has(column),
            _ if cell.is_empty() => false,
            Test::OneOf(words) => words.iter().any(|word| is_same(word, cell)),
            Test::Is(State::Filled) => true,
            Test::Is(State::Yes) => words::yes_or_no(cell) == Some(true),
            Test::Is(State::No) => words::yes_or_no(cell) == Some(false) || is_same("0", cell),
            // Stock may be counted in several places.
            Test::Is(State::NoneLeft) => self.filled(column).all(cells::is_sold_out),
            Test::Is(State::Past) => self.columns.calendar.is_past(cell),
        }
    }
}

/// A header as a system's file writes it, where a closing `*` stands for any ending.
pub struct HeaderPattern {
    start: String,
    is_open: bool,
}

impl HeaderPattern {
    pub fn new(written: &str) -> Self {
        Self { start: key(written), is_open: written.ends_with('*') }
    }

    pub fn matches(&self, key: &str) -> bool {
        key.strip_prefix(&self.start).is_some_and(|rest| self.is_open || rest.is_empty())
    }
}

/// The form in which "g:image_link" and "Image link?" are the same.
pub fn key(header: &str) -> String {
    text::fold(header).trim_start_matches("g:").replace([' ', '_', '?', '¿', '*'], "")
}

fn unit(field: &Field) -> Option<String> {
    Header::new(&field.name).unit
}

/// A file that went through another program may have "2.0" for the code 2.
fn is_same(word: &str, cell: &str) -> bool {
    let number = |text| Digits::read(text).and_then(Digits::certain);
    word.eq_ignore_ascii_case(cell)
        || cell.contains(['.', ',']) && number(word).is_some_and(|n| number(cell) == Some(n))
}

pub fn first_filled<const N: usize>(cells: [&str; N]) -> &str {
    cells.into_iter().find(|cell| !cell.is_empty()).unwrap_or_default()
}
