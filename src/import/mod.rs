//! Turns files into catalogs.
//!
//! [`Table::read`] takes any supported file to rows and columns of text, [`infer`] proposes a model
//! for them, and [`build`] reads the table as a model says. Inference speaks only through its
//! model, so printing that model and reading it again gives the same catalog. [`fit`] carries a
//! model over to a later version of its table.

mod build;
mod cells;
mod complete;
mod draft;
mod error;
mod field;
mod fit;
mod header;
mod infer;
mod limits;
mod open;
mod read;
mod report;
pub mod samples;
mod shop;
mod steps;
mod table;
mod topics;
mod vocabulary;

pub use build::build;
pub use error::ImportError;
pub use fit::{Fitted, SavedModel, fit};
pub use infer::{Inference, Reason, Skipped, infer};
pub use limits::Limits;
pub use open::{Examined, examine, open};
pub use report::Report;
pub use table::Table;

use crate::catalog::{Catalog, Model};

/// A catalog, and what its owner should know about how it was read.
#[derive(Debug)]
pub struct Imported {
    pub catalog: Catalog,
    pub report: Report,
    /// The next day on which a sale starts or is over. From then on the file must be read again.
    pub prices_change: Option<time::Date>,
}

/// Builds a catalog from the text of a model file and of its table.
pub fn from_text(model_toml: &str, table: &str) -> Result<Catalog, ImportError> {
    let model = parse_model(model_toml.as_bytes())?;
    let table = Table::read(table.as_bytes(), &model.data, Limits::DISK)?;
    Ok(build(&table, model, &[])?.catalog)
}

/// Reads a model file, and finds the mistakes that show without its table.
pub fn parse_model(bytes: &[u8]) -> Result<Model, ImportError> {
    let text = read::decode(bytes);
    let model: Model =
        toml::from_str(&text).map_err(|error| ImportError::in_model(&text, &error))?;
    model.check()?;
    Ok(model)
}
