//! Why a file gives no catalog, in words for its owner.

use thiserror::Error;

use crate::catalog::ModelError;
use crate::language::Text;
use crate::msg;

/// Each message is one line, and text from the file is [cited](crate::language::text::cited) in it.
#[derive(Debug, Error)]
#[error("{}", self.text().in_english())]
pub enum ImportError {
    Empty,
    NoHeader,
    NoRows,
    /// Every row is sold out, hidden or unreadable.
    NothingLeft,
    /// Every row is sold out.
    SoldOut,
    /// A fault that only the owner can act on.
    Refused(Text),
}

impl ImportError {
    pub fn text(&self) -> Text {
        match self {
            Self::Empty => msg!("import-empty"),
            Self::NoHeader => msg!("import-no-header"),
            Self::NoRows => msg!("import-no-rows"),
            Self::NothingLeft => msg!("import-nothing-left"),
            Self::SoldOut => msg!("import-all-sold-out"),
            Self::Refused(reason) => reason.clone(),
        }
    }
}

impl From<Text> for ImportError {
    fn from(reason: Text) -> Self {
        Self::Refused(reason)
    }
}

impl From<ModelError> for ImportError {
    fn from(error: ModelError) -> Self {
        error.text().into()
    }
}
