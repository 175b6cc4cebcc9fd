//! The catalogs that are built into the program.

use super::{ImportError, Imported, Limits, Table, build, parse_model};
use crate::catalog::Model;

pub const NAMES: [&str; 4] = ["laptops", "diamonds", "board-games", "holidays"];

/// The model and the table of each of [`NAMES`].
const FILES: [(&[u8], &[u8]); 4] = [
    (include_bytes!("../../cases/laptops.toml"), include_bytes!("../../cases/laptops.csv")),
    (include_bytes!("../../cases/diamonds.toml"), include_bytes!("../../cases/diamonds.csv")),
    (include_bytes!("../../cases/board-games.toml"), include_bytes!("../../cases/board-games.csv")),
    (include_bytes!("../../cases/holidays.toml"), include_bytes!("../../cases/holidays.csv")),
];

/// `None` if no built-in catalog has this name.
pub fn load(name: &str) -> Option<Result<Imported, ImportError>> {
    let (model, csv) = files(name)?;
    let table = Table::read_plain(csv, name);
    Some(table.and_then(|table| build(&table, translated(name, parse_model(model)?), &[])))
}

/// The id of a sample's message. An attribute's adds its column: `sample-holidays-group-size`.
pub fn message(name: &str) -> String {
    format!("sample-{}", name.to_lowercase().replace(' ', "-"))
}

fn translated(name: &str, mut model: Model) -> Model {
    for attribute in &mut model.attributes {
        attribute.message = Some(message(&format!("{name} {}", attribute.column)));
    }
    Model { message: Some(message(name)), ..model }
}

pub(super) fn table(name: &str) -> Option<Result<Table, ImportError>> {
    files(name).map(|(_, table)| Table::read(table, name, Limits::DISK))
}

fn files(name: &str) -> Option<(&'static [u8], &'static [u8])> {
    NAMES.iter().position(|&known| known == name).map(|at| FILES[at])
}
