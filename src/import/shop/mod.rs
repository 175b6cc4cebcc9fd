//! Shops' product exports, flattened to one row for each variant that the shop shows.

mod merchant;
mod prices;
mod sale;
mod shopify;
mod source;
mod stock;
mod variant;
mod woocommerce;

use time::Date;

use self::sale::Calendar;
use super::draft::Draft;
use super::{ImportError, Limits, Report, Table};

/// Any other table keeps its rows, and only has its [prices] and [stock] settled.
pub(super) fn flatten(mut table: Table, limits: Limits, day: Date) -> Result<Table, ImportError> {
    let calendar = Calendar::new(day);
    calendar.report_unclear_dates(&mut table);
    let draft = |export| {
        let mut report: Report = table.report.clone();
        report.export = Some(export);
        Draft::new(report, limits)
    };
    let finish = |flat: Draft, stock: &str| {
        let flat = flat.finish().map_err(|_| ImportError::NothingLeft)?;
        Ok::<_, ImportError>(Table { stock: Some(stock.into()), ..flat })
    };
    let mut flat = if let Some(export) = shopify::Export::recognise(&table) {
        finish(export.flatten(draft("a Shopify export"))?, variant::IN_STOCK)?
    } else if let Some(export) = woocommerce::Export::recognise(&table, &calendar) {
        finish(export.flatten(draft("a WooCommerce export"))?, variant::IN_STOCK)?
    } else if let Some(feed) = merchant::Feed::recognise(&table, &calendar) {
        let flat = finish(feed.flatten(draft("a Google Merchant feed"))?, feed.stock())?;
        prices::settle(flat, &calendar)
    } else {
        stock::combine(&mut table, limits);
        prices::settle(table, &calendar)
    };
    flat.prices_change = calendar.next_change();
    Ok(flat)
}
