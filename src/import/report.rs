//! What a file's owner should know about how it was read.

use itertools::Itertools;

use crate::language::text::{self, cited};
use crate::language::{Joint, Text};
use crate::msg;

/// How many notes a report spells out.
const MAX_NOTES: usize = 8;

/// How many row numbers a line cites.
const MAX_CITED: usize = 3;

/// The rows of each further sheet are numbered from another multiple of this.
const SHEET_ROWS: u32 = 1 << 24;

/// The kind of file, the rows left out, and the cells that were doubtful or unreadable.
#[derive(Clone, Debug)]
pub struct Report {
    pub(super) format: Format,
    pub(super) products: usize,
    /// The sheets that were read.
    sheets: Vec<String>,
    left_out: Vec<(Omission, Rows)>,
    notes: Vec<Text>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Format {
    /// "CSV", "TSV", "JSON" or "XML".
    Plain(&'static str),
    Workbook,
    /// By the name of the shop system.
    Export(&'static str),
    Feed,
}

/// Why a row is not a product.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Omission {
    Remark,
    Overlong,
    ImageOnly,
    Repeat,
    OtherTable,
    Group,
    PriceRule,
    GiftCard,
    Insurance,
    Hidden,
    SoldOut,
    MarkedSoldOut,
    Unwanted,
    Unpriced,
}

/// A count of rows, and the numbers of the first few.
#[derive(Clone, Debug, Default)]
pub(super) struct Rows {
    count: usize,
    first: Vec<u32>,
}

impl Report {
    /// A few short sentences.
    pub fn texts(&self) -> Vec<Text> {
        let count = self.products;
        let mut texts = vec![match &self.format {
            Format::Plain(format) => msg!("report-file", count = count, format = *format),
            Format::Workbook => {
                let sheets = Text::list(Joint::Comma, self.sheets.iter().map(|name| cited(name)));
                msg!("report-sheets", count = count, number = self.sheets.len(), sheets = sheets)
            }
            Format::Export(system) => msg!("report-export", count = count, system = *system),
            Format::Feed => msg!("report-feed", count = count),
        }];
        let left_out = self.left_out.iter().sorted_by_key(|(_, rows)| &rows.first);
        texts.extend(left_out.map(|(why, rows)| {
            msg!("report-left-out", count = rows.count, why = why.text(), rows = self.cite(rows))
        }));
        texts.extend(self.notes.iter().take(MAX_NOTES).cloned());
        if let more @ 1.. = self.notes.len().saturating_sub(MAX_NOTES) {
            texts.push(msg!("report-more", count = more));
        }
        texts
    }

    /// The same in English.
    pub fn lines(&self) -> Vec<String> {
        self.texts().iter().map(Text::in_english).collect()
    }

    pub(super) fn new(format: Format) -> Self {
        Self { format, products: 0, sheets: Vec::new(), left_out: Vec::new(), notes: Vec::new() }
    }

    /// Takes in a sheet's own report, and renumbers its rows so that they can be told from others'.
    pub(super) fn add_sheet(&mut self, name: &str, own: &Self, numbers: &mut [u32]) {
        let start = self.sheets.len() as u32 * SHEET_ROWS;
        let renumbered = |row: u32| start + row.min(SHEET_ROWS - 1);
        self.sheets.push(name.into());
        numbers.iter_mut().for_each(|row| *row = renumbered(*row));
        for (why, rows) in &own.left_out {
            rows.first.iter().for_each(|&row| self.leave_out(renumbered(row), *why));
            self.rows_left_out(*why).count += rows.count - rows.first.len();
        }
        own.notes.iter().for_each(|note| self.note(note.clone()));
    }

    /// A row's number, after its sheet's name if several were read: "Lamps!5".
    pub(super) fn row(&self, number: u32) -> String {
        match self.sheets.get((number / SHEET_ROWS) as usize).filter(|_| self.sheets.len() > 1) {
            Some(sheet) => format!("{}!{}", text::clip(sheet, 31), number % SHEET_ROWS),
            None => number.to_string(),
        }
    }

    pub(super) fn leave_out(&mut self, row: u32, why: Omission) {
        self.rows_left_out(why).add(row);
    }

    pub(super) fn first_left_out(&self, why: Omission) -> Option<u32> {
        self.left_out.iter().find(|(own, _)| *own == why)?.1.first.first().copied()
    }

    /// A column that is read twice, as an attribute and as the tie-break, is noted once.
    pub(super) fn note(&mut self, note: Text) {
        if !self.notes.contains(&note) {
            self.notes.push(note);
        }
    }

    /// Notes cells that are not what was `expected`, and quotes the first.
    pub(super) fn note_bad_cells(
        &mut self,
        column: &str,
        rows: &Rows,
        first: &str,
        expected: Text,
    ) {
        let (column, cell, count) = (cited(column), cited(first), rows.count);
        self.note(msg!(
            "report-bad-cells",
            column = column,
            rows = self.cite(rows),
            cell = cell,
            expected = expected,
            count = count
        ));
    }

    fn rows_left_out(&mut self, why: Omission) -> &mut Rows {
        let known = self.left_out.iter().position(|&(own, _)| own == why);
        let at = known.unwrap_or(self.left_out.len());
        self.left_out.extend(known.is_none().then(|| (why, Rows::default())));
        &mut self.left_out[at].1
    }

    fn cite(&self, rows: &Rows) -> Text {
        let numbers = rows.first.iter().map(|&row| self.row(row));
        let numbers = numbers
            .chain((rows.count > MAX_CITED && rows.first.len() == MAX_CITED).then(|| "…".into()))
            .join(", ");
        msg!("report-rows", count = rows.first.len(), numbers = numbers)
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

impl Omission {
    fn text(self) -> Text {
        match self {
            Self::Remark => msg!("left-out-remark"),
            Self::Overlong => msg!("left-out-overlong"),
            Self::ImageOnly => msg!("left-out-picture"),
            Self::Repeat => msg!("left-out-repeat"),
            Self::OtherTable => msg!("left-out-other-table"),
            Self::PriceRule => msg!("left-out-price-rule"),
            Self::Insurance => msg!("left-out-insurance"),
            Self::GiftCard => msg!("left-out-gift-card"),
            Self::Group => msg!("left-out-group"),
            Self::Hidden => msg!("left-out-hidden"),
            Self::SoldOut => msg!("left-out-sold-out"),
            Self::MarkedSoldOut => msg!("left-out-marked"),
            Self::Unwanted => msg!("left-out-unwanted"),
            Self::Unpriced => msg!("left-out-unpriced"),
        }
    }
}
