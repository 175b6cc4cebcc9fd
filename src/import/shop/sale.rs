//! Sale prices, and the days on which they apply.

use std::cmp::Ordering;

use itertools::Itertools;
use time::{Date, OffsetDateTime};

use super::Source;
use crate::import::field::Field;
use crate::import::header::Header;
use crate::import::report::Note;
use crate::import::{Table, cells};
use crate::language::words::headers;
use crate::language::{Number, WordList};

/// A column of reduced prices.
pub struct Sale<'a> {
    prices: &'a Field,
    starts: Source<'a>,
    ends: Source<'a>,
}

impl<'a> Sale<'a> {
    /// With the table's columns of dates, such as "Date sale price ends", if it has any.
    pub fn beside(table: &'a Table, prices: Option<&'a Field>) -> Option<Self> {
        Some(Self {
            prices: prices?,
            starts: dates(table, &headers().sale_starts),
            ends: dates(table, &headers().sale_ends),
        })
    }

    /// A row's reduced price, if it has one today.
    pub fn price(&self, row: usize) -> Option<&'a str> {
        let cell = self.prices.cell(row);
        let applies = is_stated(cell) && is_current(self.starts.cell(row), self.ends.cell(row));
        applies.then_some(cell)
    }
}

/// Whether a cell holds a sale price. Many shops write 0 for none.
pub fn is_stated(cell: &str) -> bool {
    !cell.is_empty()
        && cells::quantity(cell).is_none_or(|q| q.digits.certain() != Some(Number::ZERO))
}

/// Whether today surely lies between two dates. In doubt the regular price applies, which cannot
/// put a pick over its budget.
pub fn is_current(starts: &str, ends: &str) -> bool {
    is_within(starts, Ordering::Greater) == Some(true)
        && is_within(ends, Ordering::Less) == Some(true)
}

/// Reports the first date in each of a sale's columns that leaves open whether it has come.
pub fn report_unclear_dates(table: &mut Table) {
    let is_unclear = |date| is_within(date, Ordering::Less).is_none();
    let notes = [&headers().sale_starts, &headers().sale_ends].map(|end| {
        let field = dates(table, end).0?;
        let date = field.texts().find(|date| is_unclear(date))?;
        Some(Note::UnclearDate { column: field.name.clone(), cell: date.into() })
    });
    notes.into_iter().flatten().for_each(|note| table.report.note(note));
}

fn dates<'a>(table: &'a Table, end: &WordList) -> Source<'a> {
    Source(table.fields.iter().find(|field| {
        let header = Header::new(&field.name);
        header.mentions(end) && (header.mentions(&headers().sale) || header.mentions_price())
    }))
}

/// Whether a bound admits today, if all its readings agree. It does not where it compares with
/// today as `outside`.
fn is_within(date: &str, outside: Ordering) -> Option<bool> {
    // MySQL writes zeros for no date, and "Price from" holds amounts.
    if date.is_empty() || date.starts_with("0000") || cells::quantity(date).is_some() {
        return Some(true);
    }
    let today = OffsetDateTime::now_utc().date();
    readings(date).map(|day| day.cmp(&today) != outside).all_equal_value().ok()
}

/// The days that a date in digits can mean. A spreadsheet saves ISO dates in its user's order.
fn readings(date: &str) -> impl Iterator<Item = Date> + use<> {
    let numbers = date.split(['-', '/', '.', 'T', ' ']).filter(|part| !part.is_empty());
    let orders = match numbers.map_while(|part| part.parse::<u16>().ok()).next_tuple() {
        Some((year @ 1000.., month, day)) => vec![(year, month, day)],
        Some((first, second, year)) => {
            let year = if year < 100 { 2000 + year } else { year };
            vec![(year, second, first), (year, first, second)]
        }
        None => Vec::new(),
    };
    orders.into_iter().filter_map(|(year, month, day)| {
        let month = u8::try_from(month).ok()?.try_into().ok()?;
        Date::from_calendar_date(year.into(), month, day.try_into().ok()?).ok()
    })
}
