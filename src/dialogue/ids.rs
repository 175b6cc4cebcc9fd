//! Who acts, when, and at which point of a dialogue.

use std::time::Duration;

use serde::{Deserialize, Serialize};

/// Who acts. In Discord, their snowflake.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct UserId(pub u64);

/// Milliseconds since the Unix epoch.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(transparent)]
pub struct Time(pub u64);

/// Counts a member's changes, so that a button from before the last one is known to be stale. It
/// starts from the time of joining, so that it is not repeated in a later dialogue either.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Turn(pub u64);

impl Time {
    pub fn after(self, wait: Duration) -> Self {
        Self(self.0.saturating_add(wait.as_millis().try_into().unwrap_or(u64::MAX)))
    }

    pub fn seconds(self) -> u64 {
        self.0 / 1000
    }
}
