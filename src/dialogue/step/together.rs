//! Joining and leaving a group, vetoes, and what its host can do.

use itertools::Itertools;

use super::visit::{MAIN, Then, Visit};
use crate::catalog::Answer;
use crate::dialogue::group::{Ending, Group, Phase, Seating};
use crate::dialogue::member::{Member, Spent};
use crate::dialogue::{
    Action, Dialogue, GroupAction, HostAction, Input, PostKind, Reply, Shop, Time, Trouble,
};
use crate::engine::Seat;
use crate::language::{Joint, Text};
use crate::msg;

/// The most products that a group's choice can be limited to.
const MAX_NAMED: usize = 100;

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
            (GroupAction::Veto(number), _) => self.veto(number, |_| None),
            (GroupAction::VetoFor(number, id, objection), _) => {
                self.veto(number, |_| Some((id, objection)))
            }
            (GroupAction::Vote(call, index), _) => self.vote(call, index),
            (GroupAction::Repost, _) => return self.repost(),
            (GroupAction::Host(action), _) if self.seat == 0 => return self.host(action, phase),
            (GroupAction::Host(_), _) => {
                return Then::from(Reply::notice(msg!("group-host-only")));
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

    /// Limits the group's choice to the products that the host names.
    pub(super) fn limit_to(&mut self, names: &str) -> Then {
        if self.seat != 0 || self.is_alone() {
            return MAIN;
        }
        let (products, (named, unknown)) =
            (self.shop.catalog.products(), self.situation().named_in(names));
        if let Some(unknown) = Text::list(Joint::Or, unknown.into_iter().map(Text::quoted)).filled()
        {
            self.note(msg!("why-not-unknown", name = unknown));
        }
        let families = named.into_iter().map(|product| products.get(product).family());
        self.update_group(|group| {
            group.among =
                group.among.iter().copied().chain(families).unique().take(MAX_NAMED).collect()
        });
        Then::HostOptions
    }

    /// A reply to a click can be posted where the bot itself may not post. The trouble stands until
    /// that reply is known to have arrived.
    fn repost(&self) -> Then {
        let card = match (self.dialogue.trouble(), self.dialogue.next_post()) {
            (None, _) => return MAIN,
            (Some(Trouble::CardDeleted), _) | (_, None) => self.dialogue.public_card(self.shop),
            (Some(_), Some(post)) => self.dialogue.post_card(self.shop, post),
        };
        Then::from(Reply::Public(card))
    }

    fn host(&mut self, action: HostAction, phase: Phase) -> Then {
        let now = self.now;
        match (action, phase) {
            (HostAction::Options, _) => {}
            (HostAction::Reopen, Phase::Ended { pick, .. }) => {
                self.update_group(|group| group.reopen(pick, now));
                self.note(msg!("note-reopened"));
            }
            (HostAction::OfferVote, Phase::Ended { pick: Some(_), .. }) => {
                return Then::VoteOptions;
            }
            (HostAction::CallVote(minutes), Phase::Ended { pick: Some(pick), .. }) => {
                self.call_vote(pick, minutes)
            }
            (HostAction::Finish, Phase::Voting { .. }) => self.ending = Some(Ending::Vote),
            (HostAction::Cancel, Phase::Voting { .. }) => self.update_group(Group::cancel),
            (_, Phase::Voting { .. }) => self.note(msg!("note-voting")),
            (HostAction::OfferVote | HostAction::CallVote(_), Phase::Open { .. }) => {
                self.note(msg!("note-nothing-to-vote-on"))
            }
            (HostAction::Reopen, _) => self.note(msg!("note-open-already")),
            (_, Phase::Ended { .. } | Phase::Cancelled) => self.note(msg!("note-group-finished")),
            (HostAction::OpenJoining, _) => {
                self.update_group(|group| group.seating = Seating::Open)
            }
            (HostAction::CloseJoining, _) => {
                self.update_group(|group| group.seating = Seating::Closed)
            }
            (HostAction::ClearWishes, _) => self.update_group(|group| {
                group.wishes.clear();
                group.among.clear();
            }),
            (HostAction::ToggleGift, _) => self.toggle_gift(),
            (HostAction::Remind, _) => self.remind(),
            (HostAction::Finish, _) => self.ending = Some(Ending::Early),
            (HostAction::Cancel, _) => self.update_group(Group::cancel),
        }
        Then::HostOptions
    }

    /// A budget must not turn into an offer to pay, nor the other way, so each member is asked again.
    fn toggle_gift(&mut self) {
        let Some(price) = self.shop.catalog.price() else {
            return self.note(msg!("note-no-prices"));
        };
        let name = self.shop.catalog.attributes()[price].name();
        self.dialogue.members.iter_mut().for_each(|member| member.forget(name));
        self.update_group(|group| group.is_gift = !group.is_gift);
    }

    fn remind(&mut self) {
        let (situation, now) = (self.situation(), self.now);
        let others =
            (1..self.dialogue.members.len()).filter(|&seat| situation.awaits(self.dialogue, seat));
        let users: Vec<_> = others.map(|seat| self.dialogue.members[seat].user).collect();
        let next = self
            .dialogue
            .group
            .as_ref()
            .and_then(|group| Some(group.reminded?.after(group.grace())));
        if users.is_empty() {
            self.note(msg!("note-nobody-to-remind"));
        } else if next.is_some_and(|next| now < next) {
            self.note(msg!("note-reminded-lately"));
        } else {
            self.update_group(|group| {
                group.reminded = Some(now);
                group.post(PostKind::Reminder(users));
            });
            self.note(msg!("note-reminding"));
        }
    }
}
