//! Shops' product exports, flattened to one row for each variant that the shop shows.
//!
//! No file here knows any shop system. `languages/shops.toml` says how each is described.

mod amount;
mod category;
mod columns;
mod export;
mod flat;
mod offer;
mod omissions;
mod parents;
mod prices;
mod properties;
mod rule;
mod sale;
mod stock;
mod system;

use time::Date;

pub(super) use self::category::is_promotion;
use self::columns::Columns;
use self::sale::Calendar;
use self::system::System;
use super::limits::Meter;
use super::{ImportError, Table};

/// Any other table keeps its rows, and only has its [prices] and [stock] settled.
pub(super) fn flatten(mut table: Table, meter: &Meter, day: Date) -> Result<Table, ImportError> {
    let calendar = Calendar::new(day);
    calendar.report_unclear_dates(&mut table);
    let recognised = Columns::recognise(&table, System::all(), &calendar, meter)?;
    let mut flat = match recognised {
        Some(columns) => export::flatten(&columns, meter)?,
        None => {
            stock::combine(&mut table);
            prices::settle(table, &calendar, meter)?
        }
    };
    flat.prices_change = calendar.next_change();
    Ok(flat)
}
