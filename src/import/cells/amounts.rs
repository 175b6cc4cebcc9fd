//! The amounts in a cell, which the [grammar of amounts](crate::language::amount) reads.

pub use crate::language::amount::{range, read as quantity};
use crate::language::{Quantity, Unit};

/// A cell's number, the upper end of its range, or the first part of its sum.
pub fn last_quantity(cell: &str) -> Option<Quantity<'_>> {
    quantity(cell).or_else(|| Some(range(cell)?.1)).or_else(|| Some(addends(cell)?.0))
}

/// The two amounts that add up to a cell such as "256GB SSD + 1TB HDD".
pub fn addends(cell: &str) -> Option<(Quantity<'_>, Quantity<'_>)> {
    let part = |text| quantity(text).filter(|part| part.unit.is_some());
    cell.split_once('+').and_then(|(left, right)| part(left).zip(part(right)))
}

pub fn is_money(quantity: &Quantity<'_>) -> bool {
    quantity.unit.and_then(Unit::named).is_some_and(Unit::is_money)
}
