//! How edits are put to an owner.

use super::change::{ColumnKind, Edit, Role};
use crate::catalog::{Model, Prefer};
use crate::language::{Joint, Text};
use crate::msg;

impl Edit {
    /// A short line without a full stop.
    pub fn text(&self) -> Text {
        let (column, quoted) = (Text::short(self.column().unwrap_or_default()), Text::quoted);
        match self {
            Self::Sheets(names) => {
                msg!("edit-setting", name = msg!("page-sheets"), setting = listed(names))
            }
            Self::Role(role, names) => {
                msg!("edit-setting", name = role.text(), setting = listed(names))
            }
            Self::Kind { kind, .. } => msg!("edit-setting", name = column, setting = kind.text()),
            Self::Rename { old, new, .. } if new.is_empty() => {
                msg!("edit-hide", column = column, value = quoted(old))
            }
            Self::Rename { old, new, .. } => {
                msg!("edit-rename", column = column, old = quoted(old), new = quoted(new))
            }
            Self::LeaveOut { value, .. } => {
                msg!("edit-leave-out", column = column, value = quoted(value))
            }
            Self::NoMerit => msg!("edit-no-merit"),
            Self::Weigh { weight, .. } => msg!("edit-weigh", column = column, weight = *weight),
            Self::Direct { prefer, .. } => {
                let direction = msg!("signal-direction", less = *prefer == Prefer::Less);
                msg!("edit-setting", name = column, setting = direction)
            }
            Self::Boost(product) => msg!("edit-boost", product = Text::short(product)),
            Self::Need(need) => msg!("edit-need", name = quoted(&need.name)),
        }
    }
}

impl Role {
    pub fn text(self) -> Text {
        msg!("role-name", role = self.keyword())
    }

    /// The columns that have it, or that none has.
    pub fn columns_text(self, model: &Model) -> Text {
        listed(self.columns(model))
    }

    /// What messages select on.
    pub fn keyword(self) -> &'static str {
        match self {
            Self::Title => "title",
            Self::Price => "price",
            Self::Link => "link",
            Self::Picture => "picture",
            Self::Stock => "stock",
        }
    }
}

impl ColumnKind {
    pub fn text(&self) -> Text {
        match self {
            Self::Steps(steps) => msg!("kind-steps", steps = listed(steps)),
            kind => msg!("kind-name", kind = kind.keyword()),
        }
    }

    /// What messages select on.
    pub fn keyword(&self) -> &'static str {
        match self {
            Self::Numbers => "numbers",
            Self::Ranges => "ranges",
            Self::Names | Self::Steps(_) => "names",
            Self::Lists => "lists",
            Self::Paths => "paths",
            Self::YesNo => "yes-no",
        }
    }
}

fn listed(names: &[String]) -> Text {
    let names = Text::list(Joint::Comma, names.iter().map(|name| Text::short(name)));
    names.filled().unwrap_or_else(|| msg!("role-none"))
}
