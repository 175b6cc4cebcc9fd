//! One member's action in progress.

use crate::dialogue::group::Ending;
use crate::dialogue::member::{Change, Member};
use crate::dialogue::situation::Situation;
use crate::dialogue::{Dialogue, Reply, Shop, Time, View};
use crate::engine::Seat;
use crate::language::Text;
use crate::typed::Reading;

pub(in crate::dialogue) struct Visit<'a> {
    pub(super) dialogue: &'a mut Dialogue,
    pub(super) shop: &'a Shop,
    pub(super) seat: Seat,
    /// The code of the language that they type in, beside English.
    pub(super) language: &'a str,
    pub(super) now: Time,
    pub(super) notes: Vec<Text>,
    /// Whether a lone shopper has begun anew.
    pub(super) started: bool,
    /// What a typed line was read as.
    pub heard: Reading,
    /// Set when the host wants the result now.
    pub(super) ending: Option<Ending>,
}

/// How to reply once the action is applied.
pub(in crate::dialogue) enum Then {
    Show(View),
    /// Compare the product of this name with the best.
    WhyNot(String),
    HostOptions,
    Reply(Reply),
}

pub(super) const MAIN: Then = Then::Show(View::Main);

impl<'a> Visit<'a> {
    pub fn new(
        dialogue: &'a mut Dialogue,
        shop: &'a Shop,
        seat: Seat,
        language: &'a str,
        now: Time,
    ) -> Self {
        let (notes, heard) = Default::default();
        Self { dialogue, shop, seat, language, now, notes, started: false, heard, ending: None }
    }

    pub(super) fn situation(&self) -> Situation<'a> {
        Situation::of(self.dialogue, self.shop)
    }

    pub(super) fn member(&self) -> &Member {
        &self.dialogue.members[self.seat]
    }

    pub(super) fn member_mut(&mut self) -> &mut Member {
        &mut self.dialogue.members[self.seat]
    }

    pub(super) fn note(&mut self, note: Text) {
        self.notes.push(note);
    }

    /// Makes changes that one Back undoes together.
    pub(super) fn change(&mut self, changes: impl IntoIterator<Item = Change>) {
        let changes: Vec<_> = changes.into_iter().collect();
        if !changes.is_empty() {
            let leader = self.dialogue.leader;
            self.member_mut().push(changes, leader);
        }
    }

    pub(super) fn is_alone(&self) -> bool {
        self.dialogue.group.is_none()
    }
}
