//! Prices in any table that cannot be read without their header or another column.

use std::borrow::Cow;
use std::cmp::Ordering;

use itertools::Itertools;

use super::amount::size;
use super::sale::{Calendar, Sale, is_stated};
use crate::import::field::{Field, FieldBuilder};
use crate::import::header::Header;
use crate::import::limits::Meter;
use crate::import::{ImportError, Table, cells};
use crate::language::text::{self, cited};
use crate::language::{Digits, Number, Unit, words};
use crate::msg;

/// How many rows show whether one column's prices are reductions of another's.
const SAMPLE: usize = 200;

/// How many rows it takes to show that they are savings instead.
const WITNESSES: usize = 10;

/// Hardly any shop sells most things for under this share of their regular price.
const DEEPEST_SALE: f64 = 0.2;

/// Each stands for several currencies.
const SHARED_SIGNS: [&str; 3] = ["$", "¥", "kr"];

/// Rewrites prices so that each cell says what a shopper pays.
pub fn settle(mut table: Table, calendar: &Calendar, meter: &Meter) -> Result<Table, ImportError> {
    let headers = table.fields.iter().map(|field| Header::new(&field.name)).collect_vec();
    let is_price =
        |header: &Header| header.mentions_price() && !header.mentions(&words::headers().date);
    let mut prices = headers.iter().positions(is_price).collect_vec();
    for &at in &prices {
        keep_reduced(&mut table.fields[at]);
        join_cents(&mut table.fields[at]);
    }
    prices.retain(|&at| holds_amounts(&table.fields[at]));
    for &at in &prices {
        convert_cents(&mut table, &headers, at);
    }
    let sale = find_sale(&table, &headers, &prices);
    table.saving =
        sale.filter(|&(sale, regular)| is_saving(&table, sale, regular)).map(|own| own.0);
    if let Some((sale, regular)) = sale.filter(|_| table.saving.is_none()) {
        complete_sale(&mut table, sale, regular, calendar);
        table.sale = Some((sale, regular));
    }
    for &at in &prices {
        let before = table.fields[at].bytes();
        name_currencies(&mut table, &headers, at);
        meter.hold(2 * table.fields[at].bytes().saturating_sub(before))?;
    }
    Ok(table)
}

/// A former price and a reduced one may lose their currency: "350 149". Where the second is always
/// the lower, and not always as long as cents are, it is neither those nor the rest of a thousand.
fn keep_reduced(field: &mut Field) {
    fn pair(cell: &str) -> Option<(u32, &str)> {
        let (former, reduced) = cell.split_whitespace().collect_tuple()?;
        Some((former.parse().ok()?, reduced)).filter(|_| reduced.parse::<u32>().is_ok())
    }
    let pairs = field.texts().take(SAMPLE).filter_map(pair).collect_vec();
    let falls = |&(former, reduced): &(u32, &str)| {
        !reduced.starts_with('0') && reduced.parse().is_ok_and(|own: u32| own < former)
    };
    if pairs.len() >= WITNESSES
        && pairs.iter().all(falls)
        && pairs.iter().any(|own| own.1.len() != 2)
    {
        *field = field.map(|cell| pair(cell).map_or(cell, |(_, reduced)| reduced).into());
    }
}

/// Pages that raise the cents leave a gap before them: "949 00".
fn join_cents(field: &mut Field) {
    let joined = |cell: &str| {
        let cell = cells::before_former_price(cell).unwrap_or(cell);
        let (whole, cents) = cell.rsplit_once(['\n', ' '])?;
        let (whole, cents) = (whole.trim_end().trim_end_matches(['.', ',']), cents.trim());
        let is_split = whole.ends_with(|c: char| c.is_ascii_digit())
            && cents.len() == 2
            && cents.bytes().all(|byte| byte.is_ascii_digit());
        is_split.then(|| format!("{whole}{}{cents}", if whole.contains('.') { ',' } else { '.' }))
    };
    let sample = || field.texts().take(SAMPLE);
    if 4 * sample().filter_map(joined).count() > sample().count() {
        *field = field.map(|cell| joined(cell).map_or(cell.into(), Cow::Owned));
    }
}

/// Shop systems count in a currency's smallest coin, and say so in a header or in a column.
fn convert_cents(table: &mut Table, headers: &[Header], at: usize) {
    let field = &table.fields[at];
    let stated = headers.iter().position(|header| header.is(&words::headers().decimals));
    let decimals = match stated.map(|stated| table.fields[stated].texts().exactly_one()) {
        Some(Ok(decimals)) => decimals.parse().unwrap_or(0),
        _ if headers[at].mentions(&words::headers().cents) => 2,
        _ => 0,
    };
    if !(1..=3).contains(&decimals) || stated == Some(at) {
        return;
    }
    let (column, parts) = (cited(&field.name), 10i64.pow(decimals));
    table.fields[at] = rewritten(field, |row| {
        let cell = field.cell(row);
        let whole = Digits::read(cell).and_then(|digits| digits.certain()?.scaled(1, parts));
        whole.map_or(cell.into(), |n| cells::unambiguous(&n.to_string()).into_owned().into())
    });
    table.report.note(msg!("report-cents", column = column, parts = parts.to_string()));
}

/// A column of reduced prices, and the column of those that they undercut.
fn find_sale(table: &Table, headers: &[Header], prices: &[usize]) -> Option<(usize, usize)> {
    let paid = prices.iter().copied().filter(|&at| !headers[at].mentions(&words::headers().unpaid));
    let (sales, regulars): (Vec<_>, Vec<_>) =
        paid.partition(|&at| headers[at].mentions(&words::headers().sale));
    let pairs = sales.into_iter().cartesian_product(regulars);
    let pairs = pairs.filter(|&(a, b)| {
        headers[a].mentions(&words::headers().net) == headers[b].mentions(&words::headers().net)
    });
    // The barest header is the likeliest: "Price" rather than "Old price".
    pairs.sorted_by_key(|&(_, regular)| !headers[regular].is_price()).find(|&(sale, regular)| {
        let orders = both(table, sale, regular).map(|(sale, regular)| sale.cmp(&regular)).counts();
        let count = |order| orders.get(&order).copied().unwrap_or(0);
        count(Ordering::Less) > 4 * count(Ordering::Greater)
            || !table.fields[sale].texts().any(is_stated)
    })
}

/// Whether a "Discount price" is what is taken off the regular one, and not what is left of it.
fn is_saving(table: &Table, sale: usize, regular: usize) -> bool {
    let shares = both(table, sale, regular).map(|(sale, regular)| sale.to_f64() / regular.to_f64());
    let shares = shares.sorted_by(f64::total_cmp).collect_vec();
    shares.len() >= WITNESSES && shares[shares.len() / 2] < DEEPEST_SALE
}

/// The prices of the first rows that have one in each of two columns.
fn both(table: &Table, one: usize, other: usize) -> impl Iterator<Item = (Number, Number)> {
    let price = |at: usize, row| size(table.fields[at].cell(row));
    (0..table.len()).filter_map(move |row| price(one, row).zip(price(other, row))).take(SAMPLE)
}

/// Gives products that are not on sale their regular price, so that one column prices them all.
fn complete_sale(table: &mut Table, at: usize, regular: usize, calendar: &Calendar) {
    let (field, regular) = (&table.fields[at], &table.fields[regular]);
    let sale = Sale::beside(table, field, calendar);
    if (0..table.len()).all(|row| sale.price(row).is_some()) {
        return;
    }
    let note = msg!("report-sale", sale = cited(&field.name), regular = cited(&regular.name));
    table.fields[at] = rewritten(field, |row| sale.price(row).unwrap_or(regular.cell(row)).into());
    table.report.note(note);
}

/// Where rows differ in their currency, each price gets its own, lest 90 yen beat 10 euros.
fn name_currencies(table: &mut Table, headers: &[Header], at: usize) {
    let is_currency = |cell| Unit::named(cell).is_some_and(Unit::is_money);
    if headers[at].unit.as_deref().is_some_and(is_currency) {
        return;
    }
    let columns = headers
        .iter()
        .zip(&table.fields)
        .filter(|(header, _)| header.is(&words::headers().currency));
    let mut mixed = columns.map(|(_, field)| field).filter(|field| field.texts().len() > 1);
    let Some(currencies) = mixed.find(|field| field.texts().take(SAMPLE).any(is_currency)) else {
        return;
    };
    let field = &table.fields[at];
    table.fields[at] = rewritten(field, |row| {
        let cell = field.cell(row);
        let bare = SHARED_SIGNS
            .iter()
            .find_map(|sign| cell.strip_prefix(sign).or_else(|| cell.strip_suffix(sign)));
        let bare = Some(bare.unwrap_or(cell).trim()).filter(|bare| Digits::read(bare).is_some());
        bare.map_or(cell.into(), |bare| {
            format!("{bare} {}", text::clip(currencies.cell(row), 20)).into()
        })
    });
}

fn holds_amounts(field: &Field) -> bool {
    field.texts().take(SAMPLE).any(|cell| cells::quantity(cell).is_some())
}

fn rewritten<'a>(field: &Field, cell: impl Fn(usize) -> Cow<'a, str>) -> Field {
    let mut builder = FieldBuilder::new(field.name.clone());
    (0..field.ids.len()).for_each(|row| builder.set(row, &cell(row)));
    builder.finish(field.ids.len())
}
