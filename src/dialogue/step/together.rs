//! Joining and leaving a group, vetoes, and what its host can do.

use std::time::Duration;

use super::visit::{MAIN, Then, Visit};
use crate::catalog::{Answer, Fingerprint};
use crate::dialogue::group::{Ending, Group, Phase, Seating};
use crate::dialogue::member::{Member, Spent};
use crate::dialogue::{
    Action, Dialogue, GroupAction, HostAction, Input, PostKind, Reply, Shop, Time, Trouble,
};
use crate::engine::Seat;
use crate::language::Text;
use crate::msg;

/// The least time between two reminders.
const REMINDER_GAP: Duration = Duration::from_secs(3600);

impl Dialogue {
    /// The actor's seat, taken now if they are joining; or why they have none.
    pub(super) fn admit(&mut self, shop: &Shop, input: &Input, now: Time) -> Result<Seat, Text> {
        let Some(group) = &self.group else {
            return self.seat_of(input.user).ok_or_else(|| msg!("dialogue-not-yours"));
        };
        if group.phase == Phase::Cancelled {
            return Err(msg!("group-was-cancelled"));
        }
        if let Some(seat) = self.seat_of(input.user) {
            return Ok(seat);
        }
        if !group.is_open() {
            Err(msg!("group-finished-without-you"))
        } else if group.seating == Seating::Closed {
            Err(msg!("group-closed"))
        } else if self.members.len() >= group.seats(self.members.len()) {
            Err(msg!("group-full"))
        } else if input.action != Action::Group(GroupAction::Join) {
            Err(msg!("group-join-first"))
        } else {
            self.members.push(Member::new(input.user, shop, now));
            Ok(self.members.len() - 1)
        }
    }
}

impl Visit<'_> {
    pub(super) fn act_in_group(&mut self, action: GroupAction) -> Then {
        let Some(phase) = self.dialogue.group.as_ref().map(|group| group.phase) else {
            return MAIN;
        };
        match (action, phase) {
            (GroupAction::Join, _) => {}
            (GroupAction::Leave, _) => self.dialogue.remove_member(self.member().user),
            (GroupAction::Decline, _) => self.member_mut().spent = Some(Spent::Declined),
            (
                GroupAction::Veto(number),
                Phase::Ended { ending, pick: Some(pick), announcement },
            ) if number == announcement => {
                self.veto(pick, ending);
            }
            (GroupAction::Veto(_), _) => self.note(msg!("note-nothing-to-veto")),
            (GroupAction::Repost, _) => return self.repost(),
            (GroupAction::Host(action), _) if self.seat == 0 => return self.host(action, phase),
            (GroupAction::Host(_), _) => {
                return Then::Reply(Reply::notice(msg!("group-host-only")));
            }
        }
        MAIN
    }

    pub(super) fn set_for_all(&mut self, answers: impl IntoIterator<Item = Answer>) {
        for answer in answers {
            self.update_group(|group| {
                group.wishes.retain(|earlier| earlier.attribute != answer.attribute);
                group.wishes.push(answer);
            });
        }
    }

    fn veto(&mut self, pick: Fingerprint, ending: Ending) {
        let (products, now) = (self.shop.catalog.products(), self.now);
        let families =
            products.with_identity(pick).take(1).map(|product| products.get(product).family());
        self.update_group(|group| {
            group.vetoes.extend(families);
            group.reopen(None, now);
            // The announcement of the next best replaces this, if that is clear at once.
            group.post(PostKind::Vetoed);
        });
        // A group that did not wait for everyone the first time does not wait now.
        self.ending = Some(ending).filter(|&ending| ending != Ending::Settled);
        self.note(msg!("note-vetoed"));
    }

    /// A reply to a click can be posted where the bot itself may not post. The trouble stands until
    /// that reply is known to have arrived.
    fn repost(&self) -> Then {
        let card = match (self.dialogue.trouble(), self.dialogue.next_post()) {
            (None, _) => return MAIN,
            (Some(Trouble::CardDeleted), _) | (_, None) => self.dialogue.public_card(self.shop),
            (Some(_), Some(post)) => self.dialogue.post_card(self.shop, post),
        };
        Then::Reply(Reply::Public(card))
    }

    fn host(&mut self, action: HostAction, phase: Phase) -> Then {
        let now = self.now;
        match (action, phase) {
            (HostAction::Options, _) => {}
            (HostAction::Reopen, Phase::Ended { pick, .. }) => {
                self.update_group(|group| group.reopen(pick, now));
                self.note(msg!("note-reopened"));
            }
            (HostAction::Reopen, _) => self.note(msg!("note-open-already")),
            (_, Phase::Ended { .. } | Phase::Cancelled) => self.note(msg!("note-group-finished")),
            (HostAction::OpenJoining, _) => {
                self.update_group(|group| group.seating = Seating::Open)
            }
            (HostAction::CloseJoining, _) => {
                self.update_group(|group| group.seating = Seating::Closed)
            }
            (HostAction::ClearWishes, _) => self.update_group(|group| group.wishes.clear()),
            (HostAction::Remind, _) => self.remind(),
            (HostAction::Finish, _) => self.ending = Some(Ending::Early),
            (HostAction::Cancel, _) => self.update_group(Group::cancel),
        }
        Then::HostOptions
    }

    fn remind(&mut self) {
        let (situation, now) = (self.situation(), self.now);
        let others =
            (1..self.dialogue.members.len()).filter(|&seat| situation.awaits(self.dialogue, seat));
        let users: Vec<_> = others.map(|seat| self.dialogue.members[seat].user).collect();
        let last = self.dialogue.group.as_ref().and_then(|group| group.reminded);
        if users.is_empty() {
            self.note(msg!("note-nobody-to-remind"));
        } else if last.is_some_and(|last| now < last.after(REMINDER_GAP)) {
            self.note(msg!("note-reminded-lately"));
        } else {
            self.update_group(|group| {
                group.reminded = Some(now);
                group.post(PostKind::Reminder(users));
            });
            self.note(msg!("note-reminding"));
        }
    }

    fn update_group(&mut self, update: impl FnOnce(&mut Group)) {
        if let Some(group) = &mut self.dialogue.group {
            update(group);
        }
    }
}
