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
        if let Some(Phase::Voting { .. }) = self.phase() {
            self.close_vote(situation, forced.is_some(), now);
            return Vec::new();
        }
        self.request_concessions(situation);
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
        // A gift's budget may be known only now.
        let is_gift = self.gift_price(situation.catalog).is_some();
        let situation = if settled && !is_gift { situation } else { &last };
        let Some(product) = situation.leader().filter(|_| settled || has_wishes) else {
            return Vec::new();
        };
        if let Some(group) = &mut self.group {
            group.phase = Phase::Ended { ending, pick: situation.leader_identity(), announcement };
        }
        self.count_pick(situation, product)
    }

    /// Announces the winner once everyone has voted, time is up, or the host says so.
    fn close_vote(&mut self, situation: &Situation<'_>, is_forced: bool, now: Time) {
        let is_complete = self.members.iter().all(|member| member.ballot.is_some());
        let pick = situation
            .elected(self)
            .map(|(product, _)| situation.catalog.products().get(product).identity());
        if let Some(group) =
            self.group.as_mut().filter(|group| is_forced || is_complete || now >= group.deadline)
        {
            group.phase = Phase::Ended {
                ending: Ending::Vote,
                pick,
                announcement: group.post(PostKind::Announcement),
            };
        }
    }

    /// Tells each member once, in each conflict, that they are asked to give way.
    fn request_concessions(&mut self, situation: &Situation<'_>) {
        if !matches!(self.phase(), Some(Phase::Open { .. })) {
            return;
        }
        let seats = (0..self.members.len()).filter(|_| situation.standing.is_none());
        let asked: Vec<_> = seats
            .filter(|&seat| situation.asked_of(self, seat).is_some())
            .map(|seat| self.members[seat].user)
            .collect();
        let Some(group) = &mut self.group else { return };
        let untold: Vec<_> =
            asked.into_iter().filter(|user| !group.requested.contains(user)).collect();
        if situation.standing.is_some() {
            group.requested.clear();
            group.outbox.retain(|post| !matches!(post.kind, PostKind::Request(_)));
        } else if !untold.is_empty() {
            group.requested.extend(&untold);
            group.request(untold);
        }
    }
}
