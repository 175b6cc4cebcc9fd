//! What a front end gets back.

use super::{GroupKey, Ticket};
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

/// A reply that stands in for a post, to be handed back once it has arrived.
#[derive(Clone, Copy, Debug)]
pub enum Receipt {
    /// It is the group's public card.
    Card(GroupKey),
    /// It was posted where the bot may not post, in place of the post with this serial.
    Post(GroupKey, Option<u32>),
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
