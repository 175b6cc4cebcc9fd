//! Proposes a model for a table that came without one.
//!
//! Each column gets a [`Profile`] from its header and a sample of its cells. The columns with a
//! [role](roles) are set aside, the others become [candidates](candidate), and the most useful of
//! those are [selected](select).

mod candidate;
mod profile;
mod roles;
mod select;
mod shape;
mod spans;
mod title;
mod wording;

use std::fmt;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use self::profile::Profile;
use self::roles::Roles;
pub(super) use self::select::MAX_ASKED;
use super::report::quoted;
use super::{ImportError, Table, cells};
use crate::catalog::{AttributeModel, Best, Columns, Model, TieBreak};
use crate::language::text;

/// A model for a table, and the columns that it does not use.
#[derive(Clone, Debug, Default)]
pub struct Inference {
    pub model: Model,
    /// In the table's order.
    pub skipped: Vec<Skipped>,
}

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

/// Works out which columns name, picture and price the products, and which to ask about.
pub fn infer(table: &Table, name: &str) -> Result<Inference, ImportError> {
    let sample = profile::sample_rows(table.len());

    let profiles =
        (0..table.fields.len()).map(|place| Profile::new(table, place, &sample)).collect_vec();
    let roles = Roles::find(&profiles);

    let free = profiles.iter().filter(|profile| !roles.claims(profile));
    let (candidates, mut skipped) = candidate::propose(table, free, &roles);
    let chosen = select::choose(table, candidates, &mut skipped);
    if chosen.is_empty() {
        return Err(why_nothing_to_ask(table, &skipped));
    }
    let title = title::columns(&roles, &chosen);
    let options = title::options(&roles, &title, &chosen);
    skipped.retain(|skipped| !title.iter().any(|part| part.name() == skipped.column));
    skipped.sort_by_cached_key(|s| table.fields.iter().position(|field| field.name == s.column));

    let column = |role: Option<&Profile<'_>>| role.map(|profile| profile.name().to_owned());
    let model = Model {
        name: text::clean(name).into_owned(),
        data: table.file_name.clone(),
        title: columns(&title),
        options: columns(&options),
        id: column(roles.id),
        url: column(roles.url),
        image: column(roles.image),
        available: column(roles.available),
        price: column(roles.price),
        tie_break: column(roles.price).map(|column| TieBreak { column, best: Best::Lowest }),
        attributes: chosen.into_iter().map(|candidate| candidate.model).collect(),
        ..Model::default()
    };
    Ok(Inference { model, skipped })
}

fn why_nothing_to_ask(table: &Table, skipped: &[Skipped]) -> ImportError {
    let price = skipped.iter().find(|skipped| skipped.reason == Reason::UnreadablePrice);
    match price.and_then(|price| table.field(&price.column)) {
        _ if table.fields.len() == 1 => ImportError::OneColumn,
        Some(field) => ImportError::UnreadablePrices {
            column: field.name.clone(),
            cell: field
                .texts()
                .find(|cell| cells::quantity(cell).is_none())
                .unwrap_or_default()
                .into(),
        },
        None => ImportError::NothingToAsk,
    }
}

fn columns(profiles: &[&Profile<'_>]) -> Columns {
    match profiles {
        [only] => Columns::One(only.name().to_owned()),
        _ => Columns::Several(profiles.iter().map(|profile| profile.name().to_owned()).collect()),
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Empty => "empty",
            Self::Constant => "the same for nearly every product",
            Self::Unnamed => "no header",
            Self::Code => "an id or a code",
            Self::Prose => "free text",
            Self::Links => "links",
            Self::Dates => "dates",
            Self::Bookkeeping => "the shop's own records",
            Self::AnotherPrice => "another price",
            Self::UnreadablePrice => "not readable as prices",
            Self::TooVaried => "too many different values",
            Self::Sparse => "mostly empty",
            Self::Repeats(other) => return write!(f, "repeats {}", quoted(other)),
            Self::LessUseful => "less useful than the chosen columns",
        })
    }
}
