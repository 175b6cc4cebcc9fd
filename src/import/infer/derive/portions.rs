//! The price of a product that has one for each size, in columns such as "Small" and "Large".

use itertools::Itertools;

use super::column::Derived;
use crate::import::cells;
use crate::import::infer::prices;
use crate::import::infer::profile::Profile;
use crate::import::infer::shape::Shape;
use crate::language::words::headers;
use crate::language::{DecimalMark, Topic, Unit};

/// The lowest in each row. `None` if a column is called a price, or fewer than two are called a size.
pub fn derive(profiles: &[Profile<'_>]) -> Option<Derived> {
    let sizes = profiles.iter().filter(|own| own.shape == Shape::Numbers && is_a_size(own));
    let sizes = sizes.collect_vec();
    let is_a_price = |own: &Profile<'_>| prices::is_money(own) && !is_a_size(own);
    if sizes.len() < 2 || profiles.iter().any(is_a_price) {
        return None;
    }
    let mut derived = Derived::about(Topic::known(Topic::PRICE), sizes.iter().map(|own| own.field));
    for row in 0..sizes[0].field.ids.len() {
        let amounts = sizes.iter().filter_map(|size| {
            let cell = size.field.cell(row);
            let digits = cells::quantity(cell)?.digits;
            let number = digits.certain().or_else(|| digits.assuming(DecimalMark::Point))?;
            (number > 0.into()).then_some((number, cell))
        });
        derived.set(row, amounts.min().map_or("", |(_, cell)| cell));
    }
    Some(derived)
}

/// Whether a header is a portion or an amount, and the cells are bare numbers or money.
fn is_a_size(column: &Profile<'_>) -> bool {
    let measure = cells::quantity(column.name()).and_then(|amount| Unit::named(amount.unit?));
    let has_another_unit = |cell: &str| {
        cells::quantity(cell).is_some_and(|own| own.unit.is_some() && !cells::is_money(&own))
    };
    (headers().portions.has(column.name()) || measure.is_some_and(|unit| !unit.is_money()))
        && column.counts.share(has_another_unit) < 0.5
}
