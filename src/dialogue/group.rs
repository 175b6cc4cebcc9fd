//! What a group has beyond its members: seats, a deadline, a result, and posts yet to be sent.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::situation::Situation;
use super::step::Fact;
use super::{Card, Dialogue, Shop, Time, UserId, draw};
use crate::catalog::{Answer, Fingerprint, MAX_MEMBERS};

/// The least time that a reopened group gets.
const GRACE: Duration = Duration::from_secs(3600);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Group {
    pub seating: Seating,
    pub deadline: Time,
    pub phase: Phase,
    /// What the host says holds for everyone. It counts as each member's answer.
    pub wishes: Vec<Answer>,
    /// Families of products.
    pub vetoes: Vec<Fingerprint>,
    pub reminded: Option<Time>,
    pub trouble: Option<Trouble>,
    /// Saved with the change that caused them, so that a crash loses none.
    outbox: Vec<Post>,
    /// The number of the latest post.
    serial: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Seating {
    /// This many seats, taken or not.
    Fixed(usize),
    Open,
    Closed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Phase {
    /// After reopening, the pick that was announced: while it stays settled, there is no news.
    Open {
        known: Option<Fingerprint>,
    },
    Ended {
        ending: Ending,
        pick: Option<Fingerprint>,
        announcement: u32,
    },
    Cancelled,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Ending {
    Settled,
    /// The host finished without waiting for everyone.
    Early,
    Deadline,
}

/// A new message that the group's channel is owed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Post {
    pub serial: u32,
    pub kind: PostKind,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PostKind {
    Announcement,
    /// A veto has left the next best depending on further answers.
    Vetoed,
    Reminder(Vec<UserId>),
}

/// Why the channel does not show what it should.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Trouble {
    CardDeleted,
    ThreadClosed,
    NoPermission,
    /// Discord refused the message itself.
    Refused,
}

impl Group {
    pub fn new(people: Option<usize>, deadline: Time) -> Self {
        Self {
            seating: people
                .map_or(Seating::Open, |people| Seating::Fixed(people.clamp(2, MAX_MEMBERS))),
            deadline,
            phase: Phase::Open { known: None },
            wishes: Vec::new(),
            vetoes: Vec::new(),
            reminded: None,
            trouble: None,
            outbox: Vec::new(),
            serial: 0,
        }
    }

    pub fn is_open(&self) -> bool {
        matches!(self.phase, Phase::Open { .. })
    }

    /// How many seats count. While joining is open, any of the 25 may yet be taken.
    pub fn seats(&self, members: usize) -> usize {
        match self.seating {
            Seating::Fixed(seats) => seats,
            Seating::Open => MAX_MEMBERS,
            Seating::Closed => members.max(1),
        }
    }

    /// Queues a post. Those still waiting describe a state that has passed.
    pub fn post(&mut self, kind: PostKind) -> u32 {
        self.serial += 1;
        self.outbox = vec![Post { serial: self.serial, kind }];
        self.serial
    }

    pub fn reopen(&mut self, known: Option<Fingerprint>, now: Time) {
        self.phase = Phase::Open { known };
        self.deadline = self.deadline.max(now.after(GRACE));
        self.outbox.clear();
    }

    pub fn cancel(&mut self) {
        self.phase = Phase::Cancelled;
        self.outbox.clear();
    }
}

impl Dialogue {
    /// The card that everyone in the channel sees.
    pub fn public_card(&self, shop: &Shop) -> Card {
        draw::group::public(self, &Situation::of(self, shop))
    }

    /// The post that is waiting to be sent.
    pub fn next_post(&self) -> Option<&Post> {
        self.group.as_ref()?.outbox.first()
    }

    pub fn post_card(&self, shop: &Shop, post: &Post) -> Card {
        draw::group::post(self, &Situation::of(self, shop), &post.kind)
    }

    pub fn mark_sent(&mut self, serial: u32) {
        if let Some(group) = &mut self.group {
            group.outbox.retain(|post| post.serial != serial);
        }
    }

    pub fn trouble(&self) -> Option<Trouble> {
        self.group.as_ref()?.trouble
    }

    pub fn set_trouble(&mut self, trouble: Option<Trouble>) {
        if let Some(group) = &mut self.group {
            group.trouble = trouble;
        }
    }

    /// When an open group ends by itself.
    pub fn deadline(&self) -> Option<Time> {
        self.group.as_ref().filter(|group| group.is_open()).map(|group| group.deadline)
    }

    /// Ends an open group that has settled or run out of time.
    pub fn review(&mut self, shop: &Shop, now: Time) -> Vec<Fact> {
        self.conclude(&Situation::of(self, shop), None, now)
    }

    /// Ends a group for good, without a pick.
    pub fn cancel(&mut self) {
        self.group.iter_mut().for_each(Group::cancel);
    }

    pub fn is_cancelled(&self) -> bool {
        self.group.as_ref().is_some_and(|group| group.phase == Phase::Cancelled)
    }

    /// Takes a member out, with all their answers. The first of the others is then the host.
    pub fn remove_member(&mut self, user: UserId) {
        self.members.retain(|member| member.user != user);
        let Some(group) = &mut self.group else { return };
        for post in &mut group.outbox {
            if let PostKind::Reminder(users) = &mut post.kind {
                users.retain(|&reminded| reminded != user);
            }
        }
        if self.members.is_empty() {
            group.wishes.clear();
            group.cancel();
        }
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
        let (settled, pick) = (situation.is_settled() && !in_doubt, situation.leader_identity());
        *known = known.filter(|_| settled);

        let overdue = (now >= group.deadline).then_some(Ending::Deadline);
        let ending = match forced.or(overdue) {
            Some(_) if settled => Ending::Settled,
            Some(ending) => ending,
            None if settled && *known != pick => Ending::Settled,
            None => return Vec::new(),
        };
        // With no answers at all, the leader is only the cheapest product.
        let pick = pick.filter(|_| settled || !is_blank || !group.wishes.is_empty());
        let announcement = group.post(PostKind::Announcement);
        group.phase = Phase::Ended { ending, pick, announcement };
        situation
            .leader()
            .filter(|_| pick.is_some())
            .map_or(Vec::new(), |product| self.count_pick(situation, product))
    }
}
