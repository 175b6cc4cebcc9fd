//! Shops' product exports, flattened to one row for each variant that the shop shows.

mod column;
mod merchant;
mod prices;
mod sale;
mod shopify;
mod stock;
mod variant;
mod woocommerce;

use time::Date;

use self::sale::Calendar;
use super::draft::Draft;
use super::limits::Meter;
use super::report::Format;
use super::{ImportError, Table};

/// Any other table keeps its rows, and only has its [prices] and [stock] settled.
pub(super) fn flatten(mut table: Table, meter: &Meter, day: Date) -> Result<Table, ImportError> {
    let calendar = Calendar::new(day);
    calendar.report_unclear_dates(&mut table);
    let draft = |format| {
        let mut report = table.report.clone();
        report.format = format;
        Draft::new(report, meter.clone())
    };
    let finish = |flat: Draft, stock: &str| {
        let flat = flat.finish().map_err(|_| ImportError::NothingLeft)?;
        Ok::<_, ImportError>(Table { stock: Some(stock.into()), ..flat })
    };
    let mut flat = if let Some(export) = shopify::Export::recognise(&table) {
        finish(export.flatten(draft(Format::Export("Shopify")))?, variant::IN_STOCK)?
    } else if let Some(export) = woocommerce::Export::recognise(&table, &calendar) {
        finish(export.flatten(draft(Format::Export("WooCommerce")))?, variant::IN_STOCK)?
    } else if let Some(feed) = merchant::Feed::recognise(&table, &calendar) {
        let flat = finish(feed.flatten(draft(Format::Feed))?, feed.stock())?;
        prices::settle(flat, &calendar, meter)?
    } else {
        stock::combine(&mut table);
        prices::settle(table, &calendar, meter)?
    };
    flat.prices_change = calendar.next_change();
    Ok(flat)
}
