//! A purpose that stands for several wishes, such as "gaming".

use serde::{Deserialize, Serialize};

/// One `[[need]]` of a model file.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NeedModel {
    pub name: String,
}
