//! Who is asking, and where.

use serde::{Deserialize, Serialize};

use crate::dialogue::UserId;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct ServerId(pub u64);

#[derive(Clone, Copy, Debug)]
pub struct Caller {
    pub user: UserId,
    /// `None` in direct messages and in the terminal.
    pub server: Option<ServerId>,
    pub channel: u64,
    pub manages_server: bool,
    /// The id of the command, click or message, by which a repeat of it is known.
    pub event: Option<u64>,
}
