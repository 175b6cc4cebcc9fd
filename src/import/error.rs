//! Why a file gives no catalog, in words for its owner.

use std::io;
use std::path::PathBuf;

use thiserror::Error;

use super::limits::MB;
use super::report::quoted;
use super::samples::NAMES;
use crate::catalog::ModelError;
use crate::language::text;
use crate::language::text::count;

/// Each message is one line, and text from the file is [`clean`](text::clean) in it.
#[derive(Debug, Error)]
pub enum ImportError {
    #[error("{} is neither a file nor a built-in catalog ({})", quoted(.0), NAMES.join(", "))]
    NoSuchCatalog(String),
    #[error("cannot read {}: {cause}", path.display())]
    Unreadable { path: PathBuf, cause: io::Error },
    #[error("the file is larger than the limit of {} MB", .0 / MB)]
    TooLarge(usize),
    #[error("the file unpacks to more than the limit of {} MB", .0 / MB)]
    UnpacksTooLarge(usize),
    #[error("the table has more than the limit of {} rows", count(*.0))]
    TooManyRows(usize),
    #[error("the table has more than the limit of {0} columns")]
    TooManyColumns(usize),
    #[error("the file is {0}: save the table as CSV, XLSX or JSON")]
    Unsupported(&'static str),
    #[error("the file is empty")]
    Empty,
    #[error("the table has no header: add a first row that names the columns")]
    NoHeader,
    #[error("the table has a header but no products")]
    NoRows,
    #[error("row {0} opens a quotation mark that is never closed")]
    UnclosedQuote(u32),
    #[error("the JSON cannot be read: {0}")]
    Json(String),
    #[error("the JSON holds no list of products: each should be an object")]
    NoList,
    #[error("the workbook cannot be read: {0}")]
    Workbook(String),
    #[error("line {line} of the model file, {}: {message}", quoted(text))]
    ModelSyntax { line: usize, text: String, message: String },
    #[error("the model file does not name its table: add a line such as data = \"products.csv\"")]
    NoData,
    #[error(
        "the model's `{key}` names the column {}, which the table lacks; {hint}",
        quoted(column)
    )]
    NoSuchColumn { key: &'static str, column: String, hint: String },
    #[error(
        "no cell of the column {} is {expected}; the first is {}",
        quoted(column),
        quoted(cell)
    )]
    WrongKind { column: String, expected: String, cell: String },
    #[error("the model's `shop` is {}, not an address such as https://example.com", quoted(.0))]
    ShopAddress(String),
    #[error("no product is left: every row is sold out, hidden or unreadable")]
    NothingLeft,
    #[error(
        "the file has only one column: separate cells with commas, semicolons or tabs, or give plain JSON"
    )]
    OneColumn,
    #[error("no column tells the products apart: add some, such as a price, a brand or a size")]
    NothingToAsk,
    #[error("the table has none of the columns that its model asks about")]
    NothingFits,
    #[error(
        "the column {} has cells such as {}: write prices as 12.50 or €12,50",
        quoted(column),
        quoted(cell)
    )]
    UnreadablePrices { column: String, cell: String },
    #[error("{}", text::clean(&.0.to_string()))]
    Model(ModelError),
}

impl ImportError {
    /// Quotes the faulty line, because TOML's message for a bad value does not name its key.
    pub(super) fn in_model(source: &str, error: &toml::de::Error) -> Self {
        let start = error.span().map_or(0, |span| span.start);
        let line = source.bytes().take(start).filter(|&byte| byte == b'\n').count();
        Self::ModelSyntax {
            line: line + 1,
            text: source.lines().nth(line).unwrap_or_default().to_owned(),
            message: text::clip(&text::clean(error.message()), 300).into_owned(),
        }
    }
}

impl From<ModelError> for ImportError {
    fn from(error: ModelError) -> Self {
        Self::Model(error)
    }
}
