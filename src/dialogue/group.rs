//! What a group has beyond its members: seats, a deadline, a result, and posts yet to be sent.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Time, UserId};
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
    pub outbox: Vec<Post>,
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
