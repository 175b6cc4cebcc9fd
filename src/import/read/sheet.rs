//! Gathers a table from rows as people lay them out: under a title, with gaps and remarks.

use itertools::Itertools;

use super::{arrangement, header_row};
use crate::import::cells::quantity;
use crate::import::draft::Draft;
use crate::import::limits::Meter;
use crate::import::report::{Format, Omission};
use crate::import::{ImportError, Report, Table};
use crate::language::words;
use crate::msg;

/// A longer first cell is not looked up among the words for a total.
const LONGEST_TOTAL: usize = 16;

/// Takes a file's rows one by one, and keeps those of its table.
pub struct Sheet {
    draft: Draft,
    /// The first rows with their numbers, until the header is found among them.
    opening: Vec<(u32, Vec<String>)>,
    header: Option<Vec<String>>,
    /// How many cells most rows have, blank ones included.
    usual_width: usize,
    /// The number of the last row that was neither blank nor a remark.
    last_row: u32,
    /// In a table with headings: the column that they become, and the last one seen.
    section: Option<(usize, String)>,
}

impl Sheet {
    pub fn new(format: Format, meter: &Meter) -> Self {
        let draft = Draft::new(Report::new(format), meter.clone());
        Self {
            draft,
            opening: Vec::new(),
            header: None,
            usual_width: 0,
            last_row: 0,
            section: None,
        }
    }

    pub fn push(&mut self, number: u32, row: &[impl AsRef<str>]) -> Result<(), ImportError> {
        let bytes: usize = row.iter().map(|cell| cell.as_ref().len()).sum();
        self.draft.meter.unpack(bytes)?;
        if self.header.is_none() {
            // The opening rows are kept, and perhaps turned upright.
            self.draft.meter.hold(2 * bytes)?;
        }
        self.add(number, row)
    }

    pub fn finish(mut self) -> Result<Table, ImportError> {
        if self.header.is_none() {
            let rows = self.opening.iter().map(|(_, row)| &row[..]).collect_vec();
            if let Some(upright) = arrangement::upright(&rows) {
                self.opening = (1..).zip(upright).collect();
                self.draft.report.note(msg!("report-sideways"));
            }
            self.find_header()?;
        }
        self.draft.finish()
    }

    fn add(&mut self, number: u32, row: &[impl AsRef<str>]) -> Result<(), ImportError> {
        let cells = row.iter().map(AsRef::as_ref);
        let mut filled = cells.clone().map(str::trim).filter(|cell| !cell.is_empty());
        let Some(first) = filled.next() else { return Ok(()) };
        let columns = self.draft.meter.limits.columns;
        if let Some(beyond) = cells.clone().skip(columns).position(|c| !c.trim().is_empty()) {
            self.draft.meter.limits.check_columns(columns + beyond + 1)?;
        }
        let Some(header) = &self.header else {
            self.opening.push((number, cells.take(columns).map(str::to_owned).collect()));
            let is_enough = self.opening.len() == header_row::SEARCHED_ROWS;
            return if is_enough { self.find_header() } else { Ok(()) };
        };

        let follows_gap = number > self.last_row + 1;
        let is_alone = header.len() > 2 && filled.clone().next().is_none();
        let is_total = || {
            let is_incomplete = cells.clone().any(str::is_empty) || cells.len() < header.len();
            first.len() <= LONGEST_TOTAL
                && !first.contains(|c: char| c.is_ascii_digit())
                && words::cells().totals.has(first.trim_end_matches(':'))
                && (follows_gap || is_incomplete || header.len() > 3)
                && filled.clone().all(|cell| quantity(cell).is_some())
        };
        let is_rule = cells.clone().all(|cell| cell.chars().all(|c| "-–— ".contains(c)));
        if is_rule || cells.clone().zip(header).all(|(cell, name)| cell.trim() == name.trim()) {
            // Printed lists and joined files repeat their header, and underline it.
        } else if is_alone && let Some((_, heading)) = &mut self.section {
            first.trim_end_matches(':').clone_into(heading);
            self.draft.report.leave_out(number, Omission::Remark);
        } else if is_alone && (follows_gap || cells.len() == 1) || is_total() {
            self.draft.report.leave_out(number, Omission::Remark);
            return Ok(());
        } else if cells.len() > header.len() && self.is_shifted(row, header.len()) {
            self.draft.report.leave_out(number, Omission::Overlong);
        } else {
            self.draft.start_row(number)?;
            for (at, cell) in cells.take(header.len()).enumerate() {
                self.draft.set_counted(at, cell)?;
            }
            if let Some((at, heading)) = &self.section {
                self.draft.set(*at, heading)?;
            }
        }
        self.last_row = number;
        Ok(())
    }

    /// Whether cells beyond the header mean that the others are in the wrong columns.
    fn is_shifted(&self, row: &[impl AsRef<str>], width: usize) -> bool {
        let cells = row.iter().map(AsRef::as_ref);
        // An unquoted "1,299" can push out a cell that is blank.
        let is_cut = |(left, right): (&str, &str)| {
            let digits = right.bytes().take_while(u8::is_ascii_digit).count();
            quantity(left).is_some() && (2..=3).contains(&digits)
        };
        !matches!(self.draft.report.format, Format::Sheet(_))
            && (cells.clone().skip(width).any(|cell| !cell.trim().is_empty())
                || row.len() > self.usual_width && cells.tuple_windows().any(is_cut))
    }

    fn find_header(&mut self) -> Result<(), ImportError> {
        let (numbers, mut rows): (Vec<_>, Vec<_>) = self.opening.drain(..).unzip();
        if rows.is_empty() {
            return Err(ImportError::Empty);
        }
        let mut at = header_row::find(&rows).ok_or(ImportError::NoHeader)?;
        let header = std::mem::take(&mut rows[at]);
        let with_units = rows.get(at + 1).and_then(|below| header_row::with_units(&header, below));
        at += usize::from(with_units.is_some());
        for name in with_units.as_ref().unwrap_or(&header) {
            self.draft.add_field(name)?;
        }
        let has_room = header.len() < self.draft.meter.limits.columns;
        if header.len() > 2 && has_room && arrangement::has_sections(&rows[at + 1..]) {
            self.section = Some((self.draft.add_field("Section")?, String::new()));
        }
        let widths = rows[at + 1..].iter().map(Vec::len).sorted_unstable().collect_vec();
        self.usual_width = widths.get(widths.len().saturating_sub(1) / 2).copied().unwrap_or(0);
        (self.header, self.last_row) = (Some(header), numbers[at]);
        let mut below = numbers.into_iter().zip(&rows).skip(at + 1);
        below.try_for_each(|(number, row)| self.add(number, row))
    }
}
