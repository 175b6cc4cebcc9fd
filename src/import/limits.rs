//! How large a file may be.

use super::ImportError;

pub(super) const MB: usize = 1 << 20;

/// The most that is read from one file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    pub bytes: usize,
    /// Not counting the header and blank rows.
    pub rows: usize,
    pub columns: usize,
    /// The bytes that a workbook, or any table's cells, may take up once unpacked.
    pub unpacked: usize,
}

impl Limits {
    /// For a file that a server's admin sends.
    pub const UPLOAD: Self =
        Self { bytes: 25 * MB, rows: 200_000, columns: 300, unpacked: 250 * MB };
    /// For a file that the bot's operator names.
    pub const DISK: Self =
        Self { bytes: 1000 * MB, rows: 1_000_000, columns: 300, unpacked: 2000 * MB };

    pub(super) fn check_bytes(self, bytes: usize) -> Result<(), ImportError> {
        if bytes > self.bytes { Err(ImportError::TooLarge(self.bytes)) } else { Ok(()) }
    }
}
