//! How large a file may be, and how much of that an import has used.
//!
//! A small file can stand for a huge table, since cells can share a text. So whatever is about to be
//! scanned or copied is counted first.

use std::cell::Cell;
use std::rc::Rc;

use super::ImportError;
use crate::language::Text;
use crate::msg;

pub const MEGABYTE: usize = 1 << 20;

/// The most that is read from one file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    pub bytes: usize,
    /// Not counting the header and blank rows.
    pub rows: usize,
    pub columns: usize,
    /// The bytes that a workbook, or any table's cells, may stand for, however often a text repeats.
    pub unpacked: usize,
    /// The bytes that reading the table may hold, and then the table and its catalog.
    pub memory: usize,
    /// The different words in the products' text, each of which takes some 100 bytes to index.
    pub words: usize,
}

/// What one import has used of its limits. Its clones count together.
#[derive(Clone)]
pub struct Meter {
    pub limits: Limits,
    unpacked: Rc<Cell<usize>>,
    held: Rc<Cell<usize>>,
}

impl Limits {
    /// For a file that a server's admin sends.
    pub const UPLOAD: Self = Self {
        bytes: 25 * MEGABYTE,
        rows: 200_000,
        columns: 300,
        unpacked: 250 * MEGABYTE,
        memory: 300 * MEGABYTE,
        words: 1_000_000,
    };
    /// For a file that the bot's operator names.
    pub const DISK: Self = Self {
        bytes: 1000 * MEGABYTE,
        rows: 1_000_000,
        columns: 300,
        unpacked: 2000 * MEGABYTE,
        memory: 8000 * MEGABYTE,
        words: 50_000_000,
    };

    pub(super) fn check_bytes(self, bytes: usize) -> Result<(), ImportError> {
        check(bytes, self.bytes, |limit| msg!("import-too-large", limit = limit / MEGABYTE))
    }

    pub(super) fn check_rows(self, rows: usize) -> Result<(), ImportError> {
        check(rows, self.rows, |limit| msg!("import-too-many-rows", limit = limit))
    }

    pub(super) fn check_columns(self, columns: usize) -> Result<(), ImportError> {
        check(columns, self.columns, |limit| msg!("import-too-many-columns", limit = limit))
    }

    pub(super) fn check_words(self, words: usize) -> Result<(), ImportError> {
        check(words, self.words, |limit| msg!("import-too-many-words", limit = limit))
    }

    pub(super) fn check_unpacked(self, bytes: usize) -> Result<(), ImportError> {
        check(bytes, self.unpacked, |limit| msg!("import-unpacked", limit = limit / MEGABYTE))
    }

    pub(super) fn check_memory(self, bytes: usize) -> Result<(), ImportError> {
        check(bytes, self.memory, |limit| msg!("import-memory", limit = limit / MEGABYTE))
    }
}

impl Meter {
    pub fn new(limits: Limits) -> Self {
        Self { limits, unpacked: Rc::default(), held: Rc::default() }
    }

    /// Counts text that is about to be scanned.
    #[inline]
    pub fn unpack(&self, bytes: usize) -> Result<(), ImportError> {
        self.unpacked.update(|sum| sum.saturating_add(bytes));
        self.limits.check_unpacked(self.unpacked.get())
    }

    /// Counts memory that is about to be taken.
    #[inline]
    pub fn hold(&self, bytes: usize) -> Result<(), ImportError> {
        self.held.update(|sum| sum.saturating_add(bytes));
        self.limits.check_memory(self.held.get())
    }
}

#[inline]
fn check(amount: usize, limit: usize, refusal: fn(usize) -> Text) -> Result<(), ImportError> {
    if amount > limit { Err(refusal(limit).into()) } else { Ok(()) }
}
