//! What a front end gets back.

use super::{Receipt, Ticket};
use crate::dialogue::{Card, Reply};

/// A reply, and what goes with it.
#[derive(Debug)]
pub struct Response {
    pub reply: Reply<Ticket>,
    pub files: Vec<Attachment>,
    /// Goes to [`Advisor::delivered`](super::Advisor::delivered) once the reply has arrived.
    pub receipt: Option<Receipt>,
}

#[derive(Clone, Debug)]
pub struct Attachment {
    pub name: String,
    pub bytes: Vec<u8>,
}

impl From<Reply<Ticket>> for Response {
    fn from(reply: Reply<Ticket>) -> Self {
        Self { reply, files: Vec::new(), receipt: None }
    }
}

impl From<Card<Ticket>> for Response {
    fn from(card: Card<Ticket>) -> Self {
        Reply::Card(card).into()
    }
}
