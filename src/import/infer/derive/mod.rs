//! Finds the attributes that are not columns, and makes columns of them.
//!
//! A sample shows what recurs, and only that is then taken from every row. A derived column is
//! named after its topic or its key, and from then on is a column like any other.

mod brand;
mod column;
mod facts;
mod flags;
mod goods;
mod kind;
mod mentions;
mod merged;
mod pairs;
mod parts;
mod paths;
mod portions;

use itertools::Itertools;

use self::column::Derived;
use super::context;
use super::profile::Profile;
use super::roles;
use crate::import::limits::Meter;
use crate::import::{ImportError, Table};
use crate::language::goods::Goods;
use crate::language::words::headers;

/// How many rows show what recurs.
const SAMPLE: usize = 400;

/// The most columns that one stage adds.
const MAX_ADDED: usize = 30;

/// The mean length, in bytes, up to which a description opens with what the product is.
const LONGEST_SUMMARY: f64 = 250.0;

/// What follows the name of a derived column if the table has one of that name.
const SUFFIX: &str = "Derived";

/// Appends the derived columns to a table's own, and notes which goods it holds.
pub fn derive_columns(table: &mut Table, meter: &Meter) -> Result<(), ImportError> {
    // What a list of facts states is a column by the time that titles are searched for it.
    let own = context::profiles(table, SAMPLE);
    let stated = pairs::derive(&own);
    let (goods, found) = if stated.is_empty() {
        find(table, &own)
    } else {
        append(table, stated, meter)?;
        find(table, &context::profiles(table, SAMPLE))
    };
    table.goods = goods.iter().map(|goods| &*goods.id).collect();
    append(table, found, meter)
}

fn find(table: &Table, profiles: &[Profile<'_>]) -> (Vec<&'static Goods>, Vec<Derived>) {
    let title = roles::name(profiles);
    let goods = goods::find(profiles, title);
    let mut found = parts::derive(profiles);
    found.extend(merged::derive(profiles));
    found.extend(portions::derive(profiles));
    found.extend(paths::derive(table, profiles, title));
    let mut titles = profiles
        .iter()
        .filter(|profile| profile.is_subtitle())
        .chain(title)
        .chain(profiles.iter().filter(|own| goes_on_from(title, own)));
    let shown = goods::by_columns(profiles).collect_vec();
    found.extend(titles.find_map(|title| kind::derive(title, profiles, &shown)));
    found.extend(title.and_then(|title| brand::derive(table, title, profiles, &goods)));
    found.extend(flags::derive(profiles));
    found.extend(facts::derive(profiles, title, &goods));
    (goods, found.into_iter().unique_by(|derived| derived.name().to_owned()).collect())
}

/// Whether a short description says what a name such as "Oslo" is.
fn goes_on_from(title: Option<&Profile<'_>>, text: &Profile<'_>) -> bool {
    title.is_some_and(|title| title.counts.mean(|cell| cell.split(' ').count()) < 2.5)
        && text.header.is(&headers().prose)
        && text.counts.mean(str::len) < LONGEST_SUMMARY
}

fn append(table: &mut Table, columns: Vec<Derived>, meter: &Meter) -> Result<(), ImportError> {
    let room = table.limits.columns.saturating_sub(table.fields.len()).min(MAX_ADDED);
    for derived in columns.into_iter().take(room) {
        let mut field = derived.finish(table.len());
        if table.field(&field.name).is_some() {
            field.name = format!("{} ({SUFFIX})", field.name);
        }
        if table.field(&field.name).is_none() {
            meter.hold(field.bytes())?;
            table.fields.push(field);
        }
    }
    Ok(())
}
