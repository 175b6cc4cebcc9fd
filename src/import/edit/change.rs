//! What an owner can change. Servers store these as JSON.

use serde::{Deserialize, Serialize};

use crate::catalog::{Model, NeedModel, Prefer};
use crate::language::text;

/// A `column` is an attribute's name, or else a header.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Edit {
    Sheets(Vec<String>),
    /// By header. Only a title has several columns. With none, the role is unfilled.
    Role(Role, Vec<String>),
    Kind {
        column: String,
        kind: ColumnKind,
    },
    /// The name of another value merges the two, and "" hides it.
    Rename {
        column: String,
        old: String,
        new: String,
    },
    LeaveOut {
        column: String,
        value: String,
    },
    /// Drops every signal of merit so far.
    NoMerit,
    /// A weight of 0 drops the signal.
    Weigh {
        column: String,
        weight: u32,
    },
    Direct {
        column: String,
        prefer: Prefer,
    },
    /// By a product's name.
    Boost(String),
    Need(NeedModel),
}

/// What a column can be for. Buttons carry it by its position: add variants at the end only.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Role {
    Title,
    Price,
    Link,
    Picture,
    Stock,
}

/// What a column's cells are, as an owner would put it.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ColumnKind {
    Numbers,
    Ranges,
    Names,
    Lists,
    Paths,
    YesNo,
    /// From the lowest up.
    Steps(Vec<String>),
}

impl Edit {
    /// The attribute that it changes.
    pub fn column(&self) -> Option<&str> {
        match self {
            Self::Kind { column, .. }
            | Self::Rename { column, .. }
            | Self::LeaveOut { column, .. }
            | Self::Weigh { column, .. }
            | Self::Direct { column, .. } => Some(column),
            Self::Sheets(_) | Self::Role(..) | Self::NoMerit | Self::Boost(_) | Self::Need(_) => {
                None
            }
        }
    }

    pub fn is_about_signals(&self) -> bool {
        matches!(self, Self::NoMerit | Self::Weigh { .. } | Self::Direct { .. })
    }

    /// Whether it leaves nothing of an earlier one.
    pub fn replaces(&self, earlier: &Self) -> bool {
        let is_same_column = self.column() == earlier.column();
        match (self, earlier) {
            (Self::Sheets(_), Self::Sheets(_)) => true,
            (Self::Role(new, _), Self::Role(old, _)) => new == old,
            (Self::Need(new), Self::Need(old)) => text::fold(&new.name) == text::fold(&old.name),
            (Self::NoMerit, _) => earlier.is_about_signals(),
            (Self::Kind { .. }, Self::Kind { .. })
            | (Self::Weigh { .. }, Self::Weigh { .. })
            | (Self::Weigh { weight: 0, .. }, Self::Direct { .. })
            | (Self::Direct { .. }, Self::Direct { .. } | Self::Weigh { weight: 0, .. }) => {
                is_same_column
            }
            _ => self == earlier,
        }
    }

    /// Two entries of one menu, as one edit.
    pub fn join(mut self, other: Self) -> Self {
        if let (
            Self::Sheets(names) | Self::Role(_, names),
            Self::Sheets(more) | Self::Role(_, more),
        ) = (&mut self, other)
        {
            names.extend(more);
        }
        self
    }
}

impl Role {
    pub const ALL: [Self; 5] = [Self::Title, Self::Price, Self::Link, Self::Picture, Self::Stock];

    /// The columns that have it.
    pub fn columns(self, model: &Model) -> &[String] {
        match self {
            Self::Title => model.title.names(),
            Self::Price => model.price.as_slice(),
            Self::Link => model.url.as_slice(),
            Self::Picture => model.image.as_slice(),
            Self::Stock => model.available.as_slice(),
        }
    }
}
