//! What a variant costs today, and what it did before a sale.

use std::borrow::Cow;

use super::amount::{self, size};
use super::columns::{Row, first_filled};
use super::sale::is_stated;

pub struct Offer<'a> {
    pub price: Cow<'a, str>,
    /// Blank unless it is higher.
    pub former: Cow<'a, str>,
    pub is_by_instalments: bool,
}

pub fn has_price(row: Row<'_>) -> bool {
    !first_filled([priced(row).cell("price"), row.cell("sale"), row.cell("surcharge")]).is_empty()
}

/// A row's change to its product's price, as [`amount::changed`] takes it.
pub fn surcharge(row: Row<'_>) -> Option<String> {
    let written = row.fill(&row.columns.system.cells.surcharge, "");
    written.or_else(|| Some(row.cell("surcharge").to_owned()).filter(|cell| !cell.is_empty()))
}

impl<'a> Offer<'a> {
    /// `rules` are the rows that change its price.
    pub fn of(row: Row<'a>, rules: &[Row<'a>]) -> Self {
        let (system, priced) = (row.columns.system, priced(row));
        let runs = |row: Row<'_>, reduction: &str| {
            row.columns.calendar.is_on(reduction, row.cell("sale-starts"), row.cell("sale-ends"))
        };
        let is_on_sale =
            |row: &Row<'_>| runs(*row, row.cell("sale")) && !row.meets(&system.rows.no_sale);
        let mut regular = Cow::from(priced.cell("price"));
        let sale = [row, priced].into_iter().find(is_on_sale).map(|row| row.cell("sale"));
        let mut price = match sale {
            Some(sale) if !is_below(&regular, sale) => sale.into(),
            _ => regular.clone(),
        };
        for change in [row].iter().chain(rules).copied().filter_map(surcharge) {
            replace(&mut regular, |old| amount::changed(old, &change));
            replace(&mut price, |old| amount::changed(old, &change));
        }
        if let Some(discount) = row.fill(&system.cells.discount, "").filter(|by| runs(row, by)) {
            replace(&mut price, |old| amount::changed(old, &discount));
        }
        let mut formers = [regular, priced.cell("former").into()].into_iter();
        let mut former = formers.find(|former| is_below(&price, former)).unwrap_or_default();

        let (months, instalment) = (row.cell("months"), row.cell("instalment"));
        let is_by_instalments =
            replace(&mut price, |old| amount::with_instalments(old, months, instalment));
        if is_by_instalments {
            former = Cow::default();
        }
        let stated = row.columns.currency.as_deref().unwrap_or_default();
        let currency = first_filled([row.inherited("currency"), stated]);
        for cell in [&mut price, &mut former] {
            replace(cell, |old| amount::in_whole_units(old, row.cell("decimals")));
            replace(cell, |old| amount::with_currency(old, currency));
        }
        Self { price, former, is_by_instalments }
    }
}

/// The row that has a variant's price.
fn priced(row: Row<'_>) -> Row<'_> {
    let inherits = row.columns.system.inherits_price && !is_stated(row.cell("price"));
    if inherits { row.parent() } else { row }
}

fn is_below(price: &str, other: &str) -> bool {
    price != other && size(other).zip(size(price)).is_some_and(|(other, price)| price < other)
}

/// Says whether there was a new cell.
fn replace(cell: &mut Cow<'_, str>, new: impl FnOnce(&str) -> Option<String>) -> bool {
    new(cell).map(|new| *cell = new.into()).is_some()
}
