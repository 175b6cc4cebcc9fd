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
mod edit;
mod error;
mod field;
mod fit;
mod header;
mod infer;
mod limits;
mod model_file;
mod open;
mod read;
mod report;
pub mod samples;
mod shop;
mod steps;
mod table;
mod topics;
mod update;

pub use build::{Imported, build, rebuild};
pub use edit::{ColumnKind, ColumnOutline, Edit, Outline, Role, apply_edits, keep_names};
pub use error::ImportError;
pub use fit::{SavedModel, fit};
pub use infer::{Inference, Reason, Skipped, infer};
pub use limits::{Limits, MEGABYTE};
pub use model_file::parse_model;
pub use open::{Examined, examine, from_text, open};
pub use report::Report;
pub use table::{SheetName, Table};
pub use update::{PartialFile, Update};
