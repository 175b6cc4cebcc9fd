//! Sale prices, and the days on which they apply.

use std::time::SystemTime;

use super::Source;
use crate::catalog::Number;
use crate::import::field::Field;
use crate::import::header::Header;
use crate::import::vocabulary::{PRICE, SALE, Words};
use crate::import::{Table, cells};

const STARTS: Words = "start starts from beginnt debut empieza partenza comeca startdatum начала";
const ENDS: Words = "end ends to until endet fin termina termine einddatum окончания";

/// A column of reduced prices.
pub struct Sale<'a> {
    prices: &'a Field,
    starts: Source<'a>,
    ends: Source<'a>,
}

impl<'a> Sale<'a> {
    /// With the table's columns of dates, such as "Date sale price ends", if it has any.
    pub fn beside(table: &'a Table, prices: Option<&'a Field>) -> Option<Self> {
        let dates = |end| {
            Source(table.fields.iter().find(|field| {
                let header = Header::new(&field.name);
                header.mentions(end) && (header.mentions(SALE) || header.mentions(PRICE))
            }))
        };
        Some(Self { prices: prices?, starts: dates(STARTS), ends: dates(ENDS) })
    }

    /// A row's reduced price, if it has one today. Many shops write 0 for none.
    pub fn price(&self, row: usize) -> Option<&'a str> {
        let is_zero =
            |cell| cells::quantity(cell).is_some_and(|q| q.digits.certain() == Some(Number::ZERO));
        let cell = self.prices.cell(row);
        let applies = !cell.is_empty()
            && !is_zero(cell)
            && is_current(self.starts.cell(row), self.ends.cell(row));
        applies.then_some(cell)
    }
}

/// Whether today lies between two ISO dates. A missing one sets no bound.
pub fn is_current(starts: &str, ends: &str) -> bool {
    fn day(date: &str) -> Option<&str> {
        date.get(..10).filter(|day| day.as_bytes()[4] == b'-')
    }
    if starts.is_empty() && ends.is_empty() {
        return true;
    }
    let now = humantime::format_rfc3339(SystemTime::now()).to_string();
    day(starts) <= day(&now) && day(ends).is_none_or(|last| Some(last) >= day(&now))
}
