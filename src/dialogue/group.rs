//! What a group has beyond its members: seats, a deadline, a result, and posts yet to be sent.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Time, UserId};
use crate::catalog::{Answer, Fingerprint, MAX_MEMBERS};

/// A reopened group gets as long as it had at first, within these limits. So does a reminder.
const GRACE: [Duration; 2] = [Duration::from_secs(300), Duration::from_secs(3600)];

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
    pub outbox: Vec<Post>,
    /// The number of the latest post.
    serial: u32,
    /// How many seconds it was given at first. Groups of release 0.1.0 have none. They asked every
    /// member what holds for all, and go on doing so.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub seconds: Option<u64>,
    /// The only families of products to consider, if the host has named any.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub among: Vec<Fingerprint>,
    /// The reasons given for vetoes, as musts that the pick failed.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub objections: Vec<Answer>,
    /// Whether the members pay together, so that each one's budget is what they chip in.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_gift: bool,
    /// Whether the first host has left. What the next one answered was said in private.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub has_new_host: bool,
    /// Those who have been told that they are asked to give way.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub requested: Vec<UserId>,
    /// The identities of the products in the latest vote, the group's own pick first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub candidates: Vec<Fingerprint>,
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
    /// With the number of the post that called the vote.
    Voting {
        call: u32,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Ending {
    Settled,
    /// The host finished without waiting for everyone.
    Early,
    Deadline,
    Vote,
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
    Vote,
    /// For these members alone, by direct message: they are asked to give way.
    Request(Vec<UserId>),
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
    pub fn new(people: Option<usize>, deadline: Time, now: Time) -> Self {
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
            seconds: Some(deadline.seconds().saturating_sub(now.seconds())),
            among: Vec::new(),
            objections: Vec::new(),
            is_gift: false,
            has_new_host: false,
            requested: Vec::new(),
            candidates: Vec::new(),
        }
    }

    pub fn is_open(&self) -> bool {
        matches!(self.phase, Phase::Open { .. })
    }

    /// Whether it has yet to end, by its answers or by a vote.
    pub fn is_under_way(&self) -> bool {
        matches!(self.phase, Phase::Open { .. } | Phase::Voting { .. })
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

    /// Queues a direct message after whatever the channel is owed.
    pub fn request(&mut self, users: Vec<UserId>) {
        self.serial += 1;
        self.outbox.retain(|post| !matches!(post.kind, PostKind::Request(_)));
        self.outbox.push(Post { serial: self.serial, kind: PostKind::Request(users) });
    }

    pub fn grace(&self) -> Duration {
        self.seconds
            .map_or(GRACE[1], |seconds| Duration::from_secs(seconds).clamp(GRACE[0], GRACE[1]))
    }

    pub fn reopen(&mut self, known: Option<Fingerprint>, now: Time) {
        self.phase = Phase::Open { known };
        self.deadline = self.deadline.max(now.after(self.grace()));
        self.outbox.clear();
    }

    pub fn cancel(&mut self) {
        self.phase = Phase::Cancelled;
        self.outbox.clear();
    }
}
