//! How good a product is, whatever the shopper wishes.

use serde::{Deserialize, Serialize};

/// The `[merit]` of a model file.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MeritModel {}
