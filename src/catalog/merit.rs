//! How good a product is, whatever the shopper wishes.

use serde::{Deserialize, Serialize};

/// The `[merit]` of a model file.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MeritModel {}

/// What a shopper wants of the products that fit their wishes equally well.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Leaning {
    Best,
    /// Merit, weighed against price.
    Value,
    Cheapest,
}
