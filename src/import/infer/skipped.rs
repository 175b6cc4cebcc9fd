//! The columns that shoppers are not asked about.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::catalog::AttributeModel;
use crate::language::Text;
use crate::language::text::cited;
use crate::msg;

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Skipped {
    pub column: String,
    pub reason: Reason,
    /// What the column becomes if an admin switches it on.
    pub attribute: Option<AttributeModel>,
}

/// Why shoppers are not asked about a column.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reason {
    Empty,
    Constant,
    Unnamed,
    Code,
    Prose,
    Links,
    Dates,
    Bookkeeping,
    AnotherPrice,
    UnreadablePrice,
    TooVaried,
    Sparse,
    Repeats(String),
    LessUseful,
}

impl Reason {
    pub fn text(&self) -> Text {
        match self {
            Self::Empty => msg!("skipped-empty"),
            Self::Constant => msg!("skipped-constant"),
            Self::Unnamed => msg!("skipped-unnamed"),
            Self::Code => msg!("skipped-code"),
            Self::Prose => msg!("skipped-prose"),
            Self::Links => msg!("skipped-links"),
            Self::Dates => msg!("skipped-dates"),
            Self::Bookkeeping => msg!("skipped-bookkeeping"),
            Self::AnotherPrice => msg!("skipped-another-price"),
            Self::UnreadablePrice => msg!("skipped-unreadable-price"),
            Self::TooVaried => msg!("skipped-too-varied"),
            Self::Sparse => msg!("skipped-sparse"),
            Self::LessUseful => msg!("skipped-less-useful"),
            Self::Repeats(other) => msg!("skipped-repeats", column = cited(other)),
        }
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text().in_english())
    }
}
