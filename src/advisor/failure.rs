//! Why a request came to nothing.

use thiserror::Error;

use super::Response;
use crate::dialogue::Reply;
use crate::import::ImportError;
use crate::language::Text;
use crate::store::StoreError;

#[derive(Debug, Error)]
pub enum Failure {
    /// The caller's own mistake, in words for them.
    #[error("{}", .0.in_english())]
    Refused(Text),
    #[error(transparent)]
    Store(#[from] StoreError),
    #[error("a stored record cannot be read by this version: {0}")]
    Unreadable(String),
    #[error("{0}")]
    Internal(String),
}

impl Failure {
    pub fn refused(reason: impl Into<Text>) -> Self {
        Self::Refused(reason.into())
    }

    /// What to tell the caller. The causes of our own faults belong in the log.
    pub fn explanation(&self) -> Response {
        let text = match self {
            Self::Refused(reason) => return Reply::notice(reason.clone()).into(),
            Self::Store(StoreError::Uncertain(_)) => {
                "I lost touch with my storage, so that may not have been saved. Please try again in a moment."
            }
            Self::Store(_) => {
                "That was not saved, because my storage is not working. Your earlier answers are safe. Please try again in a moment."
            }
            Self::Unreadable(_) | Self::Internal(_) => {
                "Something went wrong on my side, and nothing was changed. Please try again."
            }
        };
        Reply::notice(text).into()
    }
}

impl From<ImportError> for Failure {
    fn from(error: ImportError) -> Self {
        Self::refused(format!("I could not use that: {error}. Nothing was changed."))
    }
}

impl From<tokio::task::JoinError> for Failure {
    fn from(error: tokio::task::JoinError) -> Self {
        // A panic's own message may quote what a user typed.
        Self::Internal(format!("task {} panicked or was cancelled", error.id()))
    }
}
