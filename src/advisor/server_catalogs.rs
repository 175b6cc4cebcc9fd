//! A server's own catalogs as they are stored: the files that were uploaded, and the adjustments.

use std::collections::BTreeMap;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::records::Stored;
use crate::catalog::{AttributeModel, Fingerprint, Kind, Prefer};
use crate::dialogue::{Shop, Time};
use crate::import::{self, ImportError, Limits, Table};
use crate::language::text;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ServerCatalogs {
    pub catalogs: BTreeMap<String, Listing>,
    pub default: Option<String>,
    /// Whether to offer the samples, if an admin has said.
    pub samples: Option<bool>,
    /// Since when Discord has not listed the bot as a member of the server.
    pub absent_since: Option<Time>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Listing {
    pub table: StoredFile,
    pub model: Option<StoredFile>,
    pub adjustments: Adjustments,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct StoredFile {
    /// Its name in the store.
    pub id: String,
    /// Its name as uploaded.
    pub name: String,
    pub bytes: usize,
}

/// What admins have changed. It goes by column and product, so it outlives a replaced file.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default)]
pub struct Adjustments {
    pub columns: BTreeMap<String, Tweak>,
    /// Titles, by the identity of their product.
    pub sold_out: Vec<(Fingerprint, String)>,
    pub shop: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default)]
pub struct Tweak {
    pub asked: Option<bool>,
    pub weight: Option<u32>,
    pub prefer: Option<Prefer>,
    pub must: Option<bool>,
    pub question: Option<String>,
    pub label: Option<String>,
    /// For a column whose file states none.
    pub unit: Option<String>,
}

/// A catalog in memory, with what its admin may want to know.
#[derive(Debug)]
pub struct Loaded {
    pub shop: Shop,
    /// The columns that could be asked about but are not.
    pub spare: Vec<AttributeModel>,
    /// Each column that inference left out, and why.
    pub skipped: Vec<(String, String)>,
    pub report: Vec<String>,
    pub has_model_file: bool,
}

impl Stored for ServerCatalogs {}

impl Listing {
    pub fn files(&self) -> impl Iterator<Item = &StoredFile> {
        [&self.table].into_iter().chain(&self.model)
    }

    /// Reads the catalog from the contents of its files.
    pub fn load(
        &self,
        name: &str,
        table: &[u8],
        model: Option<&[u8]>,
    ) -> Result<Loaded, ImportError> {
        let table = Table::read(table, &self.table.name, Limits::UPLOAD)?;
        let (mut model, skipped) = match model {
            Some(model) => (import::parse_model(model)?, Vec::new()),
            None => import::infer(&table, "").map(|inferred| (inferred.model, inferred.skipped))?,
        };
        if model.name.is_empty() {
            model.name = crate::advisor::wording::capitalized(&name.replace('-', " "));
        }
        model.data.clone_from(&self.table.name);
        model.shop = self.adjustments.shop.clone().or(model.shop);

        let proposed = model.attributes.drain(..).map(|attribute| (attribute, true));
        let optional =
            skipped.iter().filter_map(|skipped| Some((skipped.attribute.clone()?, false)));
        let columns = proposed
            .chain(optional)
            .map(|(attribute, asked)| self.adjustments.apply(attribute, asked));
        let (asked, spare): (Vec<_>, Vec<_>) = columns.partition_map(|(attribute, asked)| {
            if asked {
                itertools::Either::Left(attribute)
            } else {
                itertools::Either::Right(attribute)
            }
        });
        let skipped =
            skipped.iter().filter(|skipped| asked.iter().all(|a| a.column != skipped.column));
        let skipped =
            skipped.map(|skipped| (skipped.column.clone(), skipped.reason.to_string())).collect();
        model.attributes = asked;

        let sold_out =
            self.adjustments.sold_out.iter().map(|&(identity, _)| identity).collect_vec();
        let imported = import::build(&table, model, &sold_out)?;
        Ok(Loaded {
            shop: Shop::new(imported.catalog),
            spare,
            skipped,
            report: imported.report.lines(),
            has_model_file: self.model.is_some(),
        })
    }
}

impl Adjustments {
    /// The attribute as adjusted, and whether it is asked.
    fn apply(&self, mut attribute: AttributeModel, asked: bool) -> (AttributeModel, bool) {
        let Some(tweak) = self.columns.get(&attribute.column).cloned() else {
            return (attribute, asked);
        };
        let prefer =
            tweak.prefer.filter(|_| matches!(attribute.kind, Kind::Number | Kind::Ordered));
        // The question that came with a direction or a label would now mislead.
        if prefer.is_some_and(|prefer| prefer != attribute.prefer) || tweak.label.is_some() {
            attribute.question = None;
        }
        let adjusted = AttributeModel {
            weight: tweak.weight.unwrap_or(attribute.weight),
            prefer: prefer.unwrap_or(attribute.prefer),
            must: tweak.must.unwrap_or(attribute.must),
            question: tweak.question.or(attribute.question),
            label: tweak.label.or(attribute.label),
            unit: attribute.unit.or(tweak.unit),
            ..attribute
        };
        (adjusted, tweak.asked.unwrap_or(asked))
    }
}

impl From<Shop> for Loaded {
    fn from(shop: Shop) -> Self {
        Self {
            shop,
            spare: Vec::new(),
            skipped: Vec::new(),
            report: Vec::new(),
            has_model_file: false,
        }
    }
}

/// The form in which catalogs' names are stored and compared: "Board Games" is "board-games".
pub fn slug(name: &str) -> String {
    let name = text::clean(name).to_lowercase();
    name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).join("-")
}
