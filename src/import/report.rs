//! What a file's owner should know about how it was read.

use itertools::Itertools;

use crate::language::Text;
use crate::language::text::cited;
use crate::msg;

/// How many notes a report spells out.
const MAX_NOTES: usize = 8;

/// How many row numbers a line cites.
const MAX_CITED: usize = 3;

/// The kind of file, the rows left out, and the cells that were doubtful or unreadable.
#[derive(Clone, Debug)]
pub struct Report {
    pub(super) format: Format,
    pub(super) products: usize,
    left_out: Vec<(Omission, Rows)>,
    notes: Vec<Text>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Format {
    /// "CSV", "TSV" or "JSON".
    Plain(&'static str),
    Sheet(String),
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
    Group,
    Hidden,
    SoldOut,
    MarkedSoldOut,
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
            Format::Sheet(name) => msg!("report-sheet", count = count, sheet = cited(name)),
            Format::Export(system) => msg!("report-export", count = count, system = *system),
            Format::Feed => msg!("report-feed", count = count),
        }];
        let left_out = self.left_out.iter().sorted_by_key(|(_, rows)| &rows.first);
        texts.extend(left_out.map(|(why, rows)| {
            msg!("report-left-out", count = rows.count, why = why.text(), rows = rows.text())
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
        Self { format, products: 0, left_out: Vec::new(), notes: Vec::new() }
    }

    pub(super) fn leave_out(&mut self, row: u32, why: Omission) {
        match self.left_out.iter_mut().find(|(known, _)| *known == why) {
            Some((_, rows)) => rows.add(row),
            None => self.left_out.push((why, Rows { count: 1, first: vec![row] })),
        }
    }

    /// A column that is read twice, as an attribute and as the tie-break, is noted once.
    pub(super) fn note(&mut self, note: Text) {
        if !self.has_note(&note) {
            self.notes.push(note);
        }
    }

    pub(super) fn has_note(&self, note: &Text) -> bool {
        self.notes.contains(note)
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
            rows = rows.text(),
            cell = cell,
            expected = expected,
            count = count
        ));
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

    fn text(&self) -> Text {
        let numbers = self.first.iter().map(u32::to_string);
        let numbers = numbers.chain((self.count > MAX_CITED).then(|| "…".into())).join(", ");
        msg!("report-rows", count = self.first.len(), numbers = numbers)
    }
}

impl Omission {
    fn text(self) -> Text {
        match self {
            Self::Remark => msg!("left-out-remark"),
            Self::Overlong => msg!("left-out-overlong"),
            Self::ImageOnly => msg!("left-out-picture"),
            Self::Group => msg!("left-out-group"),
            Self::Hidden => msg!("left-out-hidden"),
            Self::SoldOut => msg!("left-out-sold-out"),
            Self::MarkedSoldOut => msg!("left-out-marked"),
            Self::Unpriced => msg!("left-out-unpriced"),
        }
    }
}
