//! One dialogue for every front end: actions change it, and each viewer gets a card. Does no I/O.

mod action;
mod card;
mod critique;
mod draw;
mod fit;
mod group;
mod lookup;
mod member;
mod script;
mod shop;
mod situation;
mod step;
mod storefront;
pub mod wording;

use std::time::Duration;

use serde::{Deserialize, Serialize};

pub use action::{Action, Choice, Field, GroupAction, HostAction, Input, View};
pub use card::{Card, Control, Line, Menu, Prompt, Reply, Row, Style};
pub use group::{Post, PostKind, Trouble};
pub use member::Turn;
pub use script::Script;
pub use shop::Shop;
pub use step::{Fact, Outcome};
pub use storefront::Storefront;

use crate::catalog::Fingerprint;
use group::Group;
use member::Member;

/// Who acts. In Discord, their snowflake.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct UserId(pub u64);

/// Milliseconds since the Unix epoch.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Time(pub u64);

/// The answers given, and the little that cannot be derived from them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Dialogue {
    /// In order of joining, which is also their seat. A lone shopper is the only one.
    members: Vec<Member>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    leader: Option<Fingerprint>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    group: Option<Group>,
    /// Whether there are others nearby who cannot see it, so that sharing the pick makes sense.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    can_share: bool,
    /// Whether it has been counted as settled.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    counted: bool,
}

impl Dialogue {
    /// A lone shopper's dialogue.
    pub fn alone(shop: &Shop, user: UserId, can_share: bool, now: Time) -> Self {
        let members = vec![Member::new(user, shop, now)];
        Self { members, leader: None, group: None, can_share, counted: false }
    }

    /// A group in which the host has taken the first seat. Without a number of `people`, joining
    /// stays open until the host closes it.
    pub fn together(
        shop: &Shop,
        host: UserId,
        people: Option<usize>,
        deadline: Time,
        now: Time,
    ) -> Self {
        Self { group: Some(Group::new(people, deadline)), ..Self::alone(shop, host, false, now) }
    }

    pub fn has_member(&self, user: UserId) -> bool {
        self.seat_of(user).is_some()
    }

    /// Whether a lone shopper has their pick, or a group has ended.
    pub fn is_finished(&self) -> bool {
        match &self.group {
            Some(group) => !group.is_open(),
            None => self.members.iter().all(Member::is_done),
        }
    }

    /// Whether nobody has answered anything.
    pub fn is_blank(&self) -> bool {
        self.members.iter().all(Member::is_blank)
    }

    fn seat_of(&self, user: UserId) -> Option<usize> {
        self.members.iter().position(|member| member.user == user)
    }
}

impl Time {
    pub fn after(self, wait: Duration) -> Self {
        Self(self.0.saturating_add(wait.as_millis().try_into().unwrap_or(u64::MAX)))
    }

    pub fn seconds(self) -> u64 {
        self.0 / 1000
    }
}
