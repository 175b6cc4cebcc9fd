//! Calling a vote, and casting one.

use std::time::Duration;

use super::visit::Visit;
use crate::catalog::Fingerprint;
use crate::dialogue::PostKind;
use crate::dialogue::group::Phase;
use crate::msg;

impl Visit<'_> {
    pub(super) fn call_vote(&mut self, pick: Fingerprint, minutes: u16) {
        let (situation, now) = (self.situation(), self.now);
        let candidates = situation.find(pick).map_or(Vec::new(), |pick| situation.candidates(pick));
        if candidates.len() < 2 {
            return self.note(msg!("note-nothing-to-vote-on"));
        }
        self.dialogue.members.iter_mut().for_each(|member| member.ballot = None);
        self.update_group(|group| {
            let products = situation.catalog.products();
            group.candidates = candidates.iter().map(|&id| products.get(id).identity()).collect();
            group.deadline = now.after(Duration::from_secs(60) * minutes.into());
            group.phase = Phase::Voting { call: group.post(PostKind::Vote) };
        });
    }

    /// A member can change their vote until the last is in.
    pub(super) fn vote(&mut self, number: u32, index: usize) {
        let group = self.dialogue.group.as_ref();
        if group.is_some_and(|g| {
            g.phase == Phase::Voting { call: number } && index < g.candidates.len()
        }) {
            self.member_mut().ballot = Some(index);
            self.note(msg!("note-voted"));
        } else {
            self.note(msg!("note-vote-over"));
        }
    }
}
