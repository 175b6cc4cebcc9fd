//! Whether "1.234" is a little over one or over a thousand.

use super::amounts::{is_money, last_quantity, quantity};
use crate::import::field::Field;
use crate::language::{DecimalMark, Digits, Number, Quantity, Unit};

/// How many of a field's distinct cells show its habits.
pub const SAMPLE: usize = 400;

/// The decimal mark that a table's numbers agree on, or else the one that its prices imply.
pub fn usual_mark(fields: &[Field]) -> Option<DecimalMark> {
    let cells = fields.iter().flat_map(|field| field.texts().take(SAMPLE));
    let mut marked = cells.filter(|cell| cell.len() < 24 && cell.contains(['.', ',']));
    let is_amount = |q: &Quantity<'_>| q.unit.is_none_or(|unit| Unit::named(unit).is_some());
    let amounts = marked.clone().filter_map(quantity).filter(is_amount);
    agreed(amounts.map(|quantity| quantity.digits)).or_else(|| {
        let is_price =
            |cell: &&str| is_doubtful(cell) && quantity(cell).is_some_and(|q| is_money(&q));
        marked.find(is_price).map(if_grouped)
    })
}

/// The mark of at least nine in ten of the numbers that can be read with only one.
pub fn agreed(numbers: impl Iterator<Item = Digits>) -> Option<DecimalMark> {
    let (points, commas) = numbers.fold((0, 0), |(points, commas), digits| {
        let lacks = |reading: Option<Number>| usize::from(reading.is_none());
        (points + lacks(digits.with_comma), commas + lacks(digits.with_point))
    });
    let point = (points > 9 * commas).then_some(DecimalMark::Point);
    point.or((commas > 9 * points).then_some(DecimalMark::Comma))
}

/// The mark under which a field's doubtful numbers are thousands, if they seem to be: nothing costs
/// 1.299, and beside 850 and 990, neither is 1.100 a fraction.
pub fn implied(field: &Field, is_money: bool) -> Option<DecimalMark> {
    // In a list sorted by price, the first thousand comes late.
    let cells = field.texts().take(if is_money { usize::MAX } else { SAMPLE });
    let doubtful = cells.clone().find(|cell| is_doubtful(cell))?;
    (is_money || lead_of_hundreds(field) > 0).then(|| if_grouped(doubtful))
}

/// How many more of the numbers that have one reading are 100 or more than are less.
pub fn lead_of_hundreds(field: &Field) -> i32 {
    let sample = field.texts().step_by(field.texts().len().div_ceil(SAMPLE).max(1));
    let certain = sample.filter_map(|cell| quantity(cell)?.digits.certain());
    certain.map(|number| if number >= 100.into() { 1 } else { -1 }).sum()
}

/// Whether a cell's number depends on the decimal mark.
pub fn is_doubtful(cell: &str) -> bool {
    cell.split(['.', ',']).skip(1).any(starts_with_three_digits)
        && last_quantity(cell).is_some_and(|quantity| quantity.digits.certain().is_none())
}

/// The decimal mark of a doubtful cell, given that its own mark groups thousands.
fn if_grouped(cell: &str) -> DecimalMark {
    // The comma of "3.156,-" is not that mark.
    let has_comma = cell.split(',').skip(1).any(starts_with_three_digits);
    if has_comma { DecimalMark::Point } else { DecimalMark::Comma }
}

fn starts_with_three_digits(text: &str) -> bool {
    text.bytes().take_while(u8::is_ascii_digit).count() == 3
}
