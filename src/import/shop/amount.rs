//! Arithmetic on prices as they are written, which keeps their currency.

use itertools::Itertools;

use crate::import::cells;
use crate::language::{DecimalMark, Number, Unit};

const CENT: i128 = Number::SCALE as i128 / 100;

/// Good enough to compare two prices of one row. `None` for 0, which stands for no price.
pub fn size(cell: &str) -> Option<Number> {
    let digits = cells::quantity(Some(cell).filter(|cell| !cell.is_empty())?)?.digits;
    let grouped = digits.assuming(DecimalMark::Point).max(digits.assuming(DecimalMark::Comma));
    grouped.filter(|&amount| amount > Number::ZERO)
}

/// A price after a change such as "+5", "-10%" or "=36". `None` if it stays as it is.
pub fn changed(price: &str, change: &str) -> Option<String> {
    let (sign, by) = change.split_at_checked(1)?;
    let (old, unit) = read(price).unwrap_or_default();
    let difference = match by.strip_suffix('%') {
        Some(percent) => {
            let exact = old * read(percent)?.0 / (100 * i128::from(Number::SCALE));
            (exact + exact.signum() * CENT / 2) / CENT * CENT
        }
        None => read(by)?.0,
    };
    let new = match sign {
        "+" => old + difference,
        "-" => old - difference,
        _ => difference,
    };
    write(new, unit).filter(|_| new != old)
}

/// A price that counts the smallest coin, in whole units of its currency.
pub fn in_whole_units(price: &str, decimals: &str) -> Option<String> {
    let decimals = decimals.parse().ok().filter(|decimals| (1..=6).contains(decimals))?;
    let (coins, unit) = read(price)?;
    write(coins / 10i128.pow(decimals), unit)
}

/// A bare price with its currency.
pub fn with_currency(price: &str, currency: &str) -> Option<String> {
    Unit::currency(Some(currency).filter(|currency| !currency.is_empty())?)?;
    match read(price)? {
        (_, Some(_)) => None,
        // An exponent takes no unit.
        (amount, None) if price.contains(['e', 'E']) => write(amount, Some(currency)),
        (_, None) => Some(format!("{price} {currency}")),
    }
}

/// The sum of all payments, if `price` is so low that it can only be the first of them.
pub fn with_instalments(price: &str, months: &str, instalment: &str) -> Option<String> {
    let months: u16 = months.parse().ok()?;
    let (first, (each, unit)) = (read(price)?.0, read(instalment)?);
    let rest = each * i128::from(months);
    write(first + rest, unit).filter(|_| 2 * first < rest)
}

/// In millionths. Programs write a decimal point.
fn read(cell: &str) -> Option<(i128, Option<&str>)> {
    let amount = cells::quantity(cell)?;
    Some((amount.digits.assuming(DecimalMark::Point)?.millionths().into(), amount.unit))
}

fn write(millionths: i128, unit: Option<&str>) -> Option<String> {
    let digits = Number::from_millionths(millionths)?.to_string();
    Some([&*cells::unambiguous(&digits)].into_iter().chain(unit).join(" "))
}
