//! What a control carries, so that it works after a restart with nothing held in memory.

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;
use serde::{Deserialize, Serialize};

use super::{AdminAction, ServerId};
use crate::catalog::Fingerprint;
use crate::dialogue::{Action, Turn, UserId};

/// Room enough for a button's ticket, of which every card encodes a dozen.
const USUAL_BYTES: usize = 48;

/// An action and its address. Catalogs go by the fingerprint of their name. The server and channel
/// come from the click, so a ticket is of no use anywhere else.
///
/// Encoded by position: add variants at the end only.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ticket {
    Alone {
        owner: UserId,
        venue: Venue,
        catalog: Fingerprint,
        turn: Turn,
        action: Action,
    },
    /// Turns a dialogue's message to another catalog.
    Switch {
        owner: UserId,
        venue: Venue,
        catalog: Fingerprint,
    },
    /// Starts a private dialogue for whoever presses it.
    Start {
        catalog: Option<Fingerprint>,
    },
    Group {
        id: u64,
        origin: Origin,
        action: Action,
    },
    Admin {
        catalog: Fingerprint,
        action: AdminAction,
    },
    /// One of a shopper's past picks, by the identity of its product.
    Pick {
        owner: UserId,
        catalog: Fingerprint,
        product: Fingerprint,
        action: PickAction,
    },
    /// Turns a dialogue's message to a new search of another catalog.
    Search {
        owner: UserId,
        venue: Venue,
        catalog: Fingerprint,
        words: String,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum PickAction {
    Reopen,
    Watch,
    /// With the server of the pick, since this alone is pressed in direct messages too.
    Stop(Option<ServerId>),
}

/// Who can see a lone shopper's dialogue.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Venue {
    Private,
    /// Everyone in the channel.
    Public,
}

/// Which of a group's messages a control is on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Origin {
    PublicCard,
    Post,
    Private(Turn),
}

impl Ticket {
    /// How many bytes of words keep a search within Discord's 100 characters.
    pub const MAX_WORDS: usize = 48;

    pub fn encode(&self) -> String {
        // Writing plain data into a vector cannot fail.
        let bytes = postcard::to_extend(self, Vec::with_capacity(USUAL_BYTES)).unwrap_or_default();
        BASE64_URL_SAFE_NO_PAD.encode(bytes)
    }

    pub fn decode(text: &str) -> Option<Self> {
        let bytes = BASE64_URL_SAFE_NO_PAD.decode(text).ok()?;
        let (ticket, rest) = postcard::take_from_bytes(&bytes).ok()?;
        rest.is_empty().then_some(ticket)
    }

    /// The lone shopper whose dialogue it belongs to.
    pub fn owner(&self) -> Option<UserId> {
        match self {
            Self::Alone { owner, .. }
            | Self::Switch { owner, .. }
            | Self::Pick { owner, .. }
            | Self::Search { owner, .. } => Some(*owner),
            Self::Start { .. } | Self::Group { .. } | Self::Admin { .. } => None,
        }
    }

    /// The ticket of a box, with what was typed into it.
    pub fn filled(mut self, typed: String) -> Self {
        if let Self::Alone { action: Action::Type(_, text), .. }
        | Self::Group { action: Action::Type(_, text), .. }
        | Self::Admin {
            action:
                AdminAction::Reword(_, _, text)
                | AdminAction::SetAddress(text)
                | AdminAction::SetLinkText(_, text)
                | AdminAction::Type(_, text),
            ..
        } = &mut self
        {
            *text = typed;
        }
        self
    }

    /// Two entries of one menu, as one answer.
    pub fn merged(mut self, other: Self) -> Self {
        match (&mut self, other) {
            (
                Self::Alone { action, .. } | Self::Group { action, .. },
                Self::Alone { action: more, .. } | Self::Group { action: more, .. },
            ) => action.merge(more),
            (
                Self::Admin { action: AdminAction::Choose(_, keys), .. },
                Self::Admin { action: AdminAction::Choose(_, more), .. },
            ) => keys.extend(more),
            _ => {}
        }
        self
    }
}
