//! One member's action in progress.

use crate::catalog::Answer;
use crate::dialogue::group::{Ending, Group};
use crate::dialogue::member::{Change, Member};
use crate::dialogue::situation::Situation;
use crate::dialogue::{Dialogue, Reply, Shop, Time, View, describe};
use crate::engine::Seat;
use crate::language::Text;
use crate::msg;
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
    VoteOptions,
    Reply(Box<Reply>),
}

impl From<Reply> for Then {
    fn from(reply: Reply) -> Self {
        Self::Reply(Box::new(reply))
    }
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
        let changes = self.without_clashes(changes.into_iter().collect());
        if !changes.is_empty() {
            let leader = self.dialogue.leader.filter(|_| self.dialogue.is_leader_kept);
            self.member_mut().push(changes, leader);
        }
    }

    /// Leaves out the answers that clash with what holds for everyone, and says so.
    pub(super) fn without_clashes(&mut self, mut changes: Vec<Change>) -> Vec<Change> {
        let (catalog, dialogue) = (&self.shop.catalog, &*self.dialogue);
        let is_hosts_to_say = |answer: &Answer| {
            let id = catalog.attribute_id(&answer.attribute).filter(|_| self.seat == 0);
            let mut set = dialogue.group.iter().flat_map(|group| &group.wishes);
            id.is_some_and(|id| dialogue.is_shared(&catalog.attributes()[id]))
                && set.all(|own| own.attribute != answer.attribute)
        };
        changes.retain(|change| {
            let answer = change.answer().filter(|answer| !is_hosts_to_say(answer));
            let Some((answer, common)) =
                answer.and_then(|a| Some((a, dialogue.clash(catalog, a)?)))
            else {
                return true;
            };
            let [wish, common] = [answer, &common].map(|answer| describe::answer(catalog, answer));
            self.notes.push(msg!("note-clash", wish = wish, common = common));
            false
        });
        changes
    }

    pub(super) fn update_group(&mut self, update: impl FnOnce(&mut Group)) {
        if let Some(group) = &mut self.dialogue.group {
            update(group);
        }
    }

    pub(super) fn is_alone(&self) -> bool {
        self.dialogue.group.is_none()
    }
}
