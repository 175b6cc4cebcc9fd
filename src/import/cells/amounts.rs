//! The amounts in a cell, which the [grammar of amounts](crate::language::amount) reads.

use super::embedded::{Embedded, embedded};
pub use crate::language::amount::{range, read as quantity};
use crate::language::{Family, Quantity, Unit};

/// A cell's number, the upper end of its range, or else the first amount among its words.
pub fn last_quantity(cell: &str) -> Option<Quantity<'_>> {
    let whole = quantity(cell).or_else(|| Some(range(cell)?.1));
    let is_known = |quantity: &Quantity<'_>| quantity.unit.is_none_or(|u| Unit::named(u).is_some());
    // As a whole, "2 kgHeavy" is in the unit "kgHeavy".
    whole
        .filter(is_known)
        .or_else(|| first_amount(cell).filter(is_known))
        .or(whole)
        .or_else(|| first_amount(cell))
}

/// The first number of a cell such as "87 bhp @ 6000 rpm", with the word after it.
pub fn first_amount(cell: &str) -> Option<Quantity<'_>> {
    let mut amounts = embedded(cell);
    let first = amounts.next()?;
    // "2 kg 3 oz" is more than 2 kg.
    let goes_on = |next: Embedded<'_>| {
        let is_alike = first.unit.zip(next.unit).is_some_and(|(a, b)| a.family == b.family);
        is_alike && cell[first.end..next.start].trim().is_empty()
    };
    first.quantity().filter(|_| !amounts.next().is_some_and(goes_on))
}

/// The two amounts that add up to a cell such as "256GB SSD + 1TB HDD". Cameras do not add up.
pub fn addends(cell: &str) -> Option<(Quantity<'_>, Quantity<'_>)> {
    let part = |text| {
        quantity(text).filter(|part| {
            part.unit.and_then(Unit::named).is_some_and(|unit| unit.family == Family::Data)
        })
    };
    cell.split_once('+').and_then(|(left, right)| part(left).zip(part(right)))
}

pub fn is_money(quantity: &Quantity<'_>) -> bool {
    quantity.unit.and_then(Unit::named).is_some_and(Unit::is_money)
}
