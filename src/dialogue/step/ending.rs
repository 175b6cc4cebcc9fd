//! Ending a group once it has settled, or has to make do with the best so far.

use super::Fact;
use crate::dialogue::group::{Ending, Phase};
use crate::dialogue::situation::Situation;
use crate::dialogue::{Dialogue, PostKind, Shop, Time};

impl Dialogue {
    /// Ends an open group that has settled or run out of time.
    pub fn review(&mut self, shop: &Shop, now: Time) -> Vec<Fact> {
        self.conclude(&Situation::of(self, shop), None, now)
    }

    /// Announces the result if it is due, or at once for the reason given.
    pub(super) fn conclude(
        &mut self,
        situation: &Situation<'_>,
        forced: Option<Ending>,
        now: Time,
    ) -> Vec<Fact> {
        let is_blank = self.is_blank();
        let in_doubt = self.members.iter().any(|member| !member.doubts.is_empty());
        let Some(group) = &mut self.group else { return Vec::new() };
        let Phase::Open { known } = &mut group.phase else { return Vec::new() };
        let settled = situation.is_settled() && !in_doubt;
        *known = known.filter(|_| settled);
        let overdue = (now >= group.deadline).then_some(Ending::Deadline);
        let ending = match forced.or(overdue) {
            Some(_) if settled => Ending::Settled,
            Some(ending) => ending,
            None if settled && *known != situation.leader_identity() => Ending::Settled,
            None => return Vec::new(),
        };
        let has_wishes = !is_blank || !group.wishes.is_empty();
        let announcement = group.post(PostKind::Announcement);
        group.phase = Phase::Ended { ending, pick: None, announcement };

        // Empty seats count no longer, and the score depends on how many members there are.
        let last = Situation::of(self, situation.shop);
        let situation = if settled { situation } else { &last };
        let Some(product) = situation.leader().filter(|_| settled || has_wishes) else {
            return Vec::new();
        };
        if let Some(group) = &mut self.group {
            group.phase = Phase::Ended { ending, pick: situation.leader_identity(), announcement };
        }
        self.count_pick(situation, product)
    }
}
