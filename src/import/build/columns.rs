//! Parses a field into a column, each distinct cell once.

use foldhash::HashMap;
use itertools::Itertools;

use crate::catalog::{AttributeModel, Cell, Column, Kind, Model, TieBreak};
use crate::import::cells::CellReader;
use crate::import::field::{BLANK, Field};
use crate::import::report::{Note, Rows};
use crate::import::{ImportError, Report, Table};
use crate::language::{Topic, text};

const UNSEEN: u32 = u32::MAX;

/// Reads the rows that became products, and reports the cells that it cannot.
pub struct ColumnReader<'a> {
    pub table: &'a Table,
    pub rows: &'a [usize],
    pub report: &'a mut Report,
}

impl ColumnReader<'_> {
    pub fn attribute(&mut self, model: &AttributeModel) -> Result<Column, ImportError> {
        let (Some(from), Some(to)) = (&model.from, &model.to) else {
            return self.parse(self.table.require("column", model.source())?, model);
        };
        let end = AttributeModel { kind: Kind::Number, ..model.clone() };
        let from = self.parse(self.table.require("from", from)?, &end)?;
        let to = self.parse(self.table.require("to", to)?, &end)?;
        Ok(join_ends(&from, &to))
    }

    /// The numbers to break ties by. An `ordered` attribute gives the places of its steps.
    pub fn tie_break(
        &mut self,
        rule: &TieBreak,
        model: &Model,
        columns: &[Column],
    ) -> Result<Column, ImportError> {
        match model.attributes.iter().zip(columns).find(|(a, _)| a.source() == rule.column) {
            Some((attribute, column)) if attribute.kind == Kind::Number => Ok(column.clone()),
            Some((attribute, column)) if attribute.kind == Kind::Ordered => {
                let steps =
                    attribute.values.iter().map(|step| Cell::Name(text::clean(step).into()));
                let steps = steps.collect_vec();
                let place = |cell| steps.iter().position(|step| step == cell);
                let places = column.cells.iter().map(place);
                let cells =
                    places.map(|at| at.map_or(Cell::Empty, |n| Cell::Number((n as i32).into())));
                Ok(Column { cells: cells.collect(), rows: column.rows.clone() })
            }
            _ => {
                let field = self.table.require("tie_break", &rule.column)?;
                let is_price = model.price.as_ref() == Some(&rule.column);
                let topic = is_price.then(|| Topic::PRICE.into());
                self.parse(
                    field,
                    &AttributeModel { topic, ..AttributeModel::new("", Kind::Number) },
                )
            }
        }
    }

    fn parse(&mut self, field: &Field, model: &AttributeModel) -> Result<Column, ImportError> {
        let reader = CellReader::new(self.table, field, model);
        // Only the texts of rows that became products are parsed, and given a place.
        let mut places = vec![UNSEEN; field.id_count()];
        let mut parsed = Vec::with_capacity(field.id_count());
        let mut guess = None;
        let rows = self.rows.iter().map(|&row| {
            let place = &mut places[field.ids[row] as usize];
            if *place == UNSEEN {
                let text = field.clean_cell(row);
                let cell = reader.read(&text);
                if let (None, Some(numbers), Some(_)) = (guess, &reader.numbers, &cell) {
                    guess = numbers.guess(&text).map(|number| (row, number));
                }
                *place = parsed.len() as u32;
                parsed.push(cell);
            }
            *place
        });
        let rows = rows.collect_vec();

        if let Some((row, read_as)) = guess {
            let (column, cell) = (field.name.clone(), field.cell(row).to_owned());
            let row = self.table.row_numbers[row];
            self.report.note(Note::Ambiguous { column, row, cell, read_as });
        }
        if model.is_price() {
            let is_zero = |&(&row, &place): &(&usize, &u32)| {
                parsed[place as usize] == Some(Cell::Empty) && field.ids[row] != BLANK
            };
            if let count @ 1.. = self.rows.iter().zip(&rows).filter(is_zero).count() {
                self.report.note(Note::Zero(count));
            }
        }
        if parsed.contains(&None) {
            let pairs = self.rows.iter().zip(&rows);
            let bad = pairs.filter(|&(_, &place)| parsed[place as usize].is_none());
            self.report_bad(field, &reader, bad.map(|(&row, _)| row))?;
        }
        let cells = parsed.into_iter().map(|cell| cell.unwrap_or(Cell::Empty)).collect();
        Ok(Column { cells, rows })
    }

    /// Bad cells are noted, but a field with no good one is a mistake in the model.
    fn report_bad(
        &mut self,
        field: &Field,
        reader: &CellReader<'_>,
        bad: impl Iterator<Item = usize>,
    ) -> Result<(), ImportError> {
        let mut bad = bad.peekable();
        let first = bad.peek().map_or("", |&row| field.cell(row)).to_owned();
        let (column, expected) = (field.name.clone(), reader.expected());
        if field.texts().all(|cell| reader.read(&text::clean(cell)).is_none()) {
            return Err(ImportError::WrongKind { column, expected, cell: first });
        }
        let mut rows = Rows::default();
        bad.for_each(|row| rows.add(self.table.row_numbers[row]));
        self.report.note(Note::BadCells { column, rows, first, expected });
        Ok(())
    }
}

/// Spans from two columns of numbers. One end alone is a span of a single value.
fn join_ends(from: &Column, to: &Column) -> Column {
    let mut places = HashMap::default();
    let mut cells = Vec::new();
    let rows = from.rows.iter().zip(&to.rows).map(|(&lo, &hi)| {
        *places.entry((lo, hi)).or_insert_with(|| {
            cells.push(match (&from.cells[lo as usize], &to.cells[hi as usize]) {
                (&Cell::Number(lo), &Cell::Number(hi)) => Cell::Span(lo, hi),
                (&Cell::Number(end), _) | (_, &Cell::Number(end)) => Cell::Span(end, end),
                _ => Cell::Empty,
            });
            cells.len() as u32 - 1
        })
    });
    let rows = rows.collect();
    Column { cells, rows }
}
