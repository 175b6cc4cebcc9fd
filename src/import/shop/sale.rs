//! Sale prices, and the days on which they apply.

use std::cell::Cell;

use itertools::Itertools;
use time::Date;

use crate::import::field::Field;
use crate::import::header::Header;
use crate::import::{Table, cells};
use crate::language::text::cited;
use crate::language::words::headers;
use crate::language::{Number, WordList, date};
use crate::msg;

/// Judges sales by one day, and remembers the first later day on which a verdict would change.
pub struct Calendar {
    today: Date,
    next_change: Cell<Option<Date>>,
}

/// A column of reduced prices.
pub struct Sale<'a> {
    prices: &'a Field,
    starts: Option<&'a Field>,
    ends: Option<&'a Field>,
    calendar: &'a Calendar,
}

impl Calendar {
    pub fn new(today: Date) -> Self {
        Self { today, next_change: Cell::new(None) }
    }

    pub fn next_change(&self) -> Option<Date> {
        self.next_change.get()
    }

    /// Whether a sale surely runs today. In doubt the regular price applies, which cannot put a pick
    /// over its budget.
    pub fn is_on(&self, price: &str, starts: &str, ends: &str) -> bool {
        if !is_stated(price) {
            return false;
        }
        let (has_begun, is_over) = (self.has_come(starts, 0), self.has_come(ends, 1));
        (is_open(starts) || has_begun == Some(true)) && (is_open(ends) || is_over == Some(false))
    }

    /// Whether a day is surely over.
    pub fn is_past(&self, date: &str) -> bool {
        self.has_come(date, 1) == Some(true)
    }

    /// Reports the first date in each of a sale's columns that leaves open whether it has come.
    pub fn report_unclear_dates(&self, table: &mut Table) {
        for (end, delay) in [(&headers().sale_starts, 0), (&headers().sale_ends, 1)] {
            let Some(field) = dates(table, end) else { continue };
            // A date beside no price changes nothing.
            let aside = Self::new(self.today);
            let is_unclear = |date: &&str| !is_open(date) && aside.has_come(date, delay).is_none();
            let unclear = field.texts().find(is_unclear).map(cited);
            if let Some(cell) = unclear {
                table.report.note(msg!(
                    "report-unclear-date",
                    column = cited(&field.name),
                    cell = cell
                ));
            }
        }
    }

    /// Whether it is `delay` days after a date or later, if all its readings agree.
    fn has_come(&self, date: &str, delay: i64) -> Option<bool> {
        let days = date::readings(date).map(|day| day.saturating_add(time::Duration::days(delay)));
        let days = days.collect_vec();
        let coming = days.iter().copied().filter(|&day| day > self.today);
        self.next_change.set(coming.chain(self.next_change()).min());
        days.iter().map(|&day| day <= self.today).all_equal_value().ok()
    }
}

impl<'a> Sale<'a> {
    /// With the table's columns of dates, such as "Date sale price ends", if it has any.
    pub fn beside(table: &'a Table, prices: &'a Field, calendar: &'a Calendar) -> Self {
        let (starts, ends) = (&headers().sale_starts, &headers().sale_ends);
        Self { prices, starts: dates(table, starts), ends: dates(table, ends), calendar }
    }

    /// A row's reduced price, if it has one today.
    pub fn price(&self, row: usize) -> Option<&'a str> {
        let cell = self.prices.cell(row);
        let [starts, ends] = [self.starts, self.ends].map(|f| f.map_or("", |f| f.cell(row)));
        self.calendar.is_on(cell, starts, ends).then_some(cell)
    }
}

/// Whether a cell holds a sale price. Many shops write 0 for none.
pub fn is_stated(cell: &str) -> bool {
    !cell.is_empty()
        && cells::quantity(cell).is_none_or(|q| q.digits.certain() != Some(Number::ZERO))
}

/// Whether a cell sets no date. MySQL writes zeros for none, and "Price from" holds amounts.
fn is_open(cell: &str) -> bool {
    cell.is_empty()
        || cell.starts_with("0000")
        || !date::is_date(cell) && cells::quantity(cell).is_some()
}

/// The column with one `end` of each sale.
pub fn dates<'a>(table: &'a Table, end: &WordList) -> Option<&'a Field> {
    table.fields.iter().find(|field| {
        let header = Header::new(&field.name);
        header.mentions(end) && (header.mentions(&headers().sale) || header.mentions_price())
    })
}
