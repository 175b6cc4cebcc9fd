//! What a file's owner should know about how it was read.

use std::fmt;

use itertools::Itertools;

use crate::language::Number;
use crate::language::text::{self, counted};

/// How many notes a report spells out.
const MAX_NOTES: usize = 8;

/// How many row numbers a line cites.
const MAX_CITED: usize = 3;

/// The kind of file, the rows left out, and the cells that were doubtful or unreadable.
#[derive(Clone, Debug, Default)]
pub struct Report {
    pub(super) format: Format,
    /// The program that wrote the file, if it is a known one.
    pub(super) export: Option<&'static str>,
    pub(super) products: usize,
    left_out: Vec<(Omission, Rows)>,
    notes: Vec<Note>,
}

#[derive(Clone, Debug, Default)]
pub(super) enum Format {
    #[default]
    Csv,
    Tsv,
    Json,
    Sheet(String),
}

/// Why a row is not a product.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Omission {
    Remark,
    Overlong,
    ImageOnly,
    Group,
    Hidden,
    SoldOut,
    MarkedSoldOut,
    Unpriced,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Note {
    BadCells { column: String, rows: Rows, first: String, expected: String },
    Ambiguous { column: String, row: u32, cell: String, read_as: Number },
    RelativeLinks { column: String },
    Unpriced(usize),
    Zero(usize),
    OtherSheets(Vec<String>),
    Sideways,
    Sale { sale: String, regular: String },
    UnclearDate { column: String, cell: String },
    Cents { column: String, parts: i64 },
}

/// A count of rows, and the numbers of the first few.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Rows {
    pub count: usize,
    first: Vec<u32>,
}

impl Report {
    /// A few short sentences.
    pub fn lines(&self) -> Vec<String> {
        let source = self.export.map_or_else(|| self.format.to_string(), str::to_owned);
        let mut lines = vec![format!("Read {} from {source}.", counted(self.products, "product"))];
        lines.extend(self.left_out.iter().sorted_by_key(|(_, rows)| rows.first[0]).map(
            |(why, rows)| format!("Left out {}: {why} ({rows}).", counted(rows.count, "row")),
        ));
        lines.extend(self.notes.iter().take(MAX_NOTES).map(Note::to_string));
        if self.notes.len() > MAX_NOTES {
            lines
                .push(format!("And {} like these.", counted(self.notes.len() - MAX_NOTES, "note")));
        }
        lines
    }

    pub(super) fn new(format: Format) -> Self {
        Self { format, ..Self::default() }
    }

    pub(super) fn leave_out(&mut self, row: u32, why: Omission) {
        match self.left_out.iter_mut().find(|(known, _)| *known == why) {
            Some((_, rows)) => rows.add(row),
            None => self.left_out.push((why, Rows { count: 1, first: vec![row] })),
        }
    }

    /// A column that is read twice, as an attribute and as the tie-break, is noted once.
    pub(super) fn note(&mut self, note: Note) {
        if !self.notes.contains(&note) {
            self.notes.push(note);
        }
    }

    pub(super) fn is_sideways(&self) -> bool {
        self.notes.contains(&Note::Sideways)
    }
}

impl Rows {
    pub fn add(&mut self, row: u32) {
        self.count += 1;
        // The variants of a JSON product share its number.
        if self.first.len() < MAX_CITED && self.first.last() != Some(&row) {
            self.first.push(row);
        }
    }
}

impl fmt::Display for Rows {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let noun = if self.first.len() == 1 { "row" } else { "rows" };
        let more = if self.count > MAX_CITED { ", …" } else { "" };
        write!(f, "{noun} {}{more}", self.first.iter().join(", "))
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Csv => f.write_str("a CSV file"),
            Self::Tsv => f.write_str("a TSV file"),
            Self::Json => f.write_str("a JSON file"),
            Self::Sheet(name) => write!(f, "the sheet {} of a workbook", quoted(name)),
        }
    }
}

impl fmt::Display for Omission {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Remark => "a heading, remark or total",
            Self::Overlong => "more cells than the header, as when a separator lacks quotes",
            Self::ImageOnly => "only a picture",
            Self::Group => "a parent or group of other products",
            Self::Hidden => "hidden or unpublished",
            Self::SoldOut => "sold out",
            Self::MarkedSoldOut => "marked sold out by an admin",
            Self::Unpriced => "no price",
        })
    }
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::BadCells { column, rows, first, expected } => {
                write!(f, "{}, {rows}: {} is not {expected}, ", quoted(column), quoted(first))?;
                match rows.count {
                    1 => write!(f, "so it counts as empty."),
                    count => write!(f, "so these {} cells count as empty.", text::count(count)),
                }
            }
            Self::Ambiguous { column, row, cell, read_as } => write!(
                f,
                "{}, row {row}: {} is ambiguous and was read as {read_as}. If that is wrong, \
                 write such numbers without a thousands separator, or with two or four decimals.",
                quoted(column),
                quoted(cell),
            ),
            Self::RelativeLinks { column } => {
                write!(f, "The links in {} need the shop's address to work.", quoted(column))
            }
            Self::OtherSheets(names) => {
                let names = names.iter().map(|name| quoted(name)).join(", ");
                let names = text::clip(&names, 150);
                write!(f, "Not read: {names}. Put all products on one sheet.")
            }
            Self::Sideways => {
                f.write_str("Each column was read as a product, and counts as a row.")
            }
            Self::Zero(count) => write!(
                f,
                "The price is 0 or less for {}, which counts as unknown. If it is meant, write \"Free\".",
                counted(*count, "product"),
            ),
            Self::Sale { sale, regular } => {
                write!(f, "Where {} has no price today, {} applies.", quoted(sale), quoted(regular))
            }
            Self::UnclearDate { column, cell } => write!(
                f,
                "{}: it is unclear whether {} has passed, so the regular price applies. Write \
                 such dates as 2027-12-31.",
                quoted(column),
                quoted(cell),
            ),
            Self::Cents { column, parts } => {
                write!(
                    f,
                    "{} counts the smallest coin, and was divided by {parts}.",
                    quoted(column)
                )
            }
            Self::Unpriced(count) => {
                write!(f, "No price for {}, which no budget admits.", counted(*count, "product"))
            }
        }
    }
}

/// Text from a file, made safe and short enough for a message.
pub(super) fn quoted(cell: &str) -> String {
    format!("\"{}\"", text::clip(&text::clean(cell), 48))
}
