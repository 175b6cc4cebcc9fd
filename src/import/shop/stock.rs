//! Stock that is counted in several places, such as "Stock Leeds" and "Stock York".

use itertools::Itertools;

use super::flat::IN_STOCK;
use crate::import::field::{Field, FieldBuilder};
use crate::import::header::Header;
use crate::import::{Table, cells};
use crate::language::words;

/// Adds a column that says whether any place has the product, unless the table has its own.
pub fn combine(table: &mut Table) {
    let headers = table.fields.iter().map(|field| (Header::new(&field.name), field)).collect_vec();
    if headers.iter().any(|(header, _)| header.is(&words::headers().available))
        || headers.len() >= table.limits.columns
    {
        return;
    }
    let is_count = |field: &Field| field.texts().all(|cell| cell.parse::<i64>().is_ok());
    let places = headers
        .iter()
        .filter(|(header, field)| header.mentions(&words::headers().available) && is_count(field));
    let places = places.map(|(_, field)| field).collect_vec();
    if places.len() < 2 {
        return;
    }
    let mut anywhere = FieldBuilder::new(IN_STOCK.into());
    for row in 0..table.len() {
        let is_gone = places.iter().all(|place| cells::is_sold_out(place.cell(row)));
        anywhere.set(row, if is_gone { "no" } else { "yes" });
    }
    table.fields.push(anywhere.finish(table.len()));
}
