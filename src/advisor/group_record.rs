//! A group's dialogue as it is stored, with the state of its messages.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::records::Stored;
use super::{GroupKey, Origin, Ticket};
use crate::catalog::Fingerprint;
use crate::dialogue::{Card, Dialogue, Time, Trouble};
use crate::language::Language;

/// Changes to the public card within this time are sent as one edit.
const COALESCING: Duration = Duration::from_millis(1500);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GroupRecord {
    pub catalog: String,
    #[serde(default)]
    pub started: Time,
    pub touched: Time,
    pub dialogue: Dialogue,
    /// The newest message that is known to have been the public card.
    pub card: Option<u64>,
    /// What that message shows, to save edits that would change nothing.
    pub shown: Option<Fingerprint>,
    /// Counts changes, so that one made during an edit is not taken as shown.
    pub changes: u64,
    /// When to bring the channel up to date, if it is behind.
    pub refresh: Option<Time>,
    /// Nothing is due before this, not even the deadline.
    #[serde(default)]
    pub hold: Time,
    /// The code of its server's language when it began.
    #[serde(default)]
    pub language: String,
}

/// A group's card, with controls that lead back to the group.
pub fn addressed(card: Card, key: GroupKey, origin: Origin) -> Card<Ticket> {
    card.map(|action| Ticket::Group { id: key.id, origin, action })
}

impl Stored for GroupRecord {
    fn index_key(&self, key: &str) -> Option<String> {
        let due = self.refresh.into_iter().chain(self.dialogue.deadline()).min()?;
        Some(GroupKey::from_record(key)?.queued(due.max(self.hold)))
    }
}

impl GroupRecord {
    pub fn new(catalog: String, dialogue: Dialogue, language: &Language, now: Time) -> Self {
        Self {
            catalog,
            started: now,
            touched: now,
            dialogue,
            card: None,
            shown: None,
            changes: 0,
            refresh: None,
            hold: Time(0),
            language: language.code().into(),
        }
    }

    /// Notes a change that the channel may have to be told of.
    pub fn touch(&mut self, now: Time) {
        let due = if self.dialogue.next_post().is_some() { now } else { now.after(COALESCING) };
        self.refresh = Some(self.refresh.map_or(due, |earlier| earlier.min(due)));
        self.changes += 1;
        self.touched = now;
    }

    /// Takes a message as the public card, unless a newer one is. Ids rise with time.
    pub fn adopt_card(&mut self, message: u64, now: Time) {
        if self.card >= Some(message) {
            return;
        }
        (self.card, self.shown, self.hold) = (Some(message), None, Time(0));
        self.dialogue.set_trouble(
            self.dialogue.trouble().filter(|&trouble| trouble != Trouble::CardDeleted),
        );
        if self.changes > 0 {
            self.touch(now);
        }
    }

    pub fn has_lost_card(&self) -> bool {
        self.dialogue.trouble() == Some(Trouble::CardDeleted)
    }

    /// Whether the reply to `/together` never arrived, so that nobody can reach the group.
    pub fn is_unseen(&self) -> bool {
        self.card.is_none() && self.changes == 0
    }
}
