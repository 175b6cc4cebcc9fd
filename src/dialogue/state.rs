//! A dialogue as it is stored.

use serde::{Deserialize, Serialize};

use super::group::{Group, Phase};
use super::member::Member;
use super::{Post, PostKind, Shop, Time, Trouble, UserId};
use crate::catalog::Fingerprint;

/// The answers given, and the little that cannot be derived from them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Dialogue {
    /// In order of joining, which is also their seat. A lone shopper is the only one.
    pub(super) members: Vec<Member>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) leader: Option<Fingerprint>,
    /// Whether the answers alone would lead to another of the tied picks.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(super) is_leader_kept: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) group: Option<Group>,
    /// Whether there are others nearby who cannot see it, so that sharing the pick makes sense.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(super) can_share: bool,
    /// Whether it has been counted as settled.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(super) counted: bool,
}

impl Dialogue {
    /// A lone shopper's dialogue.
    pub fn alone(shop: &Shop, user: UserId, can_share: bool, now: Time) -> Self {
        let members = vec![Member::new(user, shop, now)];
        Self {
            members,
            leader: None,
            is_leader_kept: false,
            group: None,
            can_share,
            counted: false,
        }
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
        Self {
            group: Some(Group::new(people, deadline, now)),
            ..Self::alone(shop, host, false, now)
        }
    }

    /// Lets a group's members pay together: the budget is the sum of what they chip in.
    pub fn make_gift(&mut self) {
        self.group.iter_mut().for_each(|group| group.is_gift = true);
    }

    /// The same wishes in a dialogue that no earlier button applies to.
    pub fn reopened(&self, can_share: bool, now: Time) -> Self {
        let members = self.members.iter().map(|member| member.renewed(now)).collect();
        Self { members, can_share, ..self.clone() }
    }

    pub fn users(&self) -> impl Iterator<Item = UserId> {
        self.members.iter().map(|member| member.user)
    }

    pub fn has_member(&self, user: UserId) -> bool {
        self.seat_of(user).is_some()
    }

    /// Whether a lone shopper has their pick, or a group has ended.
    pub fn is_finished(&self) -> bool {
        match &self.group {
            Some(group) => !group.is_under_way(),
            None => self.members.iter().all(Member::is_done),
        }
    }

    /// Whether nobody has answered anything.
    pub fn is_blank(&self) -> bool {
        self.members.iter().all(Member::is_blank)
    }

    /// The post that is waiting to be sent.
    pub fn next_post(&self) -> Option<&Post> {
        self.group.as_ref()?.outbox.first()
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

    /// When an open group or a vote ends by itself.
    pub fn deadline(&self) -> Option<Time> {
        self.group.as_ref().filter(|group| group.is_under_way()).map(|group| group.deadline)
    }

    /// Ends a group for good, without a pick.
    pub fn cancel(&mut self) {
        self.group.iter_mut().for_each(Group::cancel);
    }

    pub fn is_cancelled(&self) -> bool {
        self.phase() == Some(Phase::Cancelled)
    }

    /// Takes a member out, with all their answers. The first of the others is then the host.
    pub fn remove_member(&mut self, user: UserId) {
        let was_host = self.seat_of(user) == Some(0);
        self.members.retain(|member| member.user != user);
        let Some(group) = &mut self.group else { return };
        group.has_new_host |= was_host;
        for post in &mut group.outbox {
            if let PostKind::Reminder(users) | PostKind::Request(users) = &mut post.kind {
                users.retain(|&reminded| reminded != user);
            }
        }
        group.requested.retain(|&requested| requested != user);
        if self.members.is_empty() {
            group.objections.clear();
            group.wishes.clear();
            group.cancel();
        }
    }

    pub(super) fn seat_of(&self, user: UserId) -> Option<usize> {
        self.members.iter().position(|member| member.user == user)
    }

    pub(super) fn phase(&self) -> Option<Phase> {
        self.group.as_ref().map(|group| group.phase)
    }
}
