//! Who is asking, and where.

use serde::{Deserialize, Serialize};

use crate::dialogue::UserId;
use crate::language::Language;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct ServerId(pub u64);

#[derive(Clone, Copy, Debug)]
pub struct Caller {
    pub user: UserId,
    /// `None` in direct messages, in the terminal, and where only the user has installed the app.
    pub server: Option<ServerId>,
    pub channel: u64,
    pub manages_server: bool,
    /// The id of the command, click or message, by which a repeat of it is known.
    pub event: Option<u64>,
    /// What they read and type.
    pub language: &'static Language,
    /// What a whole channel reads.
    pub server_language: &'static Language,
}

impl Caller {
    /// Somebody outside any server.
    pub fn new(user: UserId, language: &'static Language) -> Self {
        Self {
            user,
            server: None,
            channel: 0,
            manages_server: false,
            event: None,
            language,
            server_language: Language::english(),
        }
    }
}
