//! The error for a workbook that is not as its format says.

use crate::import::ImportError;
use crate::language::text;
use crate::msg;

pub fn damaged(error: impl ToString) -> ImportError {
    msg!("import-workbook", cause = text::excerpt(&error.to_string(), 200)).into()
}
