//! What a group's channel sees. Nothing here shows a member's answers or the interim leader.

use super::product::{features, present};
use super::viewer::Viewer;
use crate::catalog::ProductId;
use crate::dialogue::group::{Ending, Group, Phase, Seating};
use crate::dialogue::member::Member;
use crate::dialogue::situation::Situation;
use crate::dialogue::{
    Card, Control, Dialogue, GroupAction, HostAction, Line, Post, PostKind, Shop, Style, UserId,
    describe,
};
use crate::language::{Joint, Text};
use crate::msg;

impl Dialogue {
    /// The card that everyone in the channel sees.
    pub fn public_card(&self, shop: &Shop) -> Card {
        let situation = Situation::of(self, shop);
        let mut card = blank(&situation, msg!("title-group"));
        let Some(group) = &self.group else { return card };
        match group.phase {
            Phase::Open { .. } => progress(&mut card, self, group, &situation),
            Phase::Cancelled => card.title = msg!("title-group-cancelled"),
            Phase::Ended { .. } => {
                card.title = msg!("title-group-finished");
                let pick =
                    announced(self, &situation).map(|pick| describe::product(&shop.catalog, pick));
                card.lines(pick.map(|product| msg!("group-its-pick", product = product)));
                card.body.push(Line::People(msg!("group-members"), self.users().collect()));
                card.buttons([Control::new(msg!("button-suits-me"), GroupAction::Join), reopen()]);
            }
        }
        card
    }

    pub fn post_card(&self, shop: &Shop, post: &Post) -> Card {
        let situation = Situation::of(self, shop);
        let (title, people) = match &post.kind {
            PostKind::Announcement => return announcement(self, &situation),
            PostKind::Vetoed => (
                msg!("title-vetoed", stuck = situation.standing.is_none()),
                outstanding(self, &situation),
            ),
            PostKind::Reminder(users) => (msg!("title-reminder"), users.clone()),
        };
        let mut card = blank(&situation, title);
        card.body
            .extend((!people.is_empty()).then(|| Line::People(msg!("group-outstanding"), people)));
        card.body.extend(
            self.deadline().map(|deadline| Line::When(msg!("group-deadline-short"), deadline)),
        );
        card.buttons(
            [Control::new(msg!("button-continue"), GroupAction::Join).styled(Style::Main)],
        );
        card
    }
}

pub fn left(situation: &Situation<'_>) -> Card {
    blank(situation, msg!("title-left"))
}

/// The members that the group is waiting for.
pub(super) fn outstanding(dialogue: &Dialogue, situation: &Situation<'_>) -> Vec<UserId> {
    let seats = (0..dialogue.members.len()).filter(|&seat| situation.awaits(dialogue, seat));
    seats.map(|seat| dialogue.members[seat].user).collect()
}

/// What the host has set for everyone, if anything.
pub(super) fn for_everyone(group: &Group, situation: &Situation<'_>) -> Option<Text> {
    let wishes = group.wishes.iter().map(|answer| describe::answer(situation.catalog, answer));
    Some(msg!("group-for-everyone", wishes = Text::list(Joint::Dot, wishes).filled()?))
}

pub(super) fn reopen() -> Control {
    Control::new(msg!("button-reopen"), HostAction::Reopen)
}

pub(super) fn veto(announcement: u32) -> Control {
    Control::new(msg!("button-veto"), GroupAction::Veto(announcement)).styled(Style::Danger)
}

/// A card that opens with the group's result, and the pick if there is one to show.
pub(super) fn result(dialogue: &Dialogue, situation: &Situation<'_>) -> (Card, Option<ProductId>) {
    let (mut card, shown) =
        (blank(situation, msg!("title-no-pick")), announced(dialogue, situation));
    match (dialogue.phase(), shown) {
        (phase, Some(pick)) => {
            let settled = matches!(phase, Some(Phase::Ended { ending: Ending::Settled, .. }));
            let product = present(&mut card, situation.shop, pick);
            card.title = msg!("title-group-pick", settled = settled, product = product);
        }
        (Some(Phase::Ended { pick: Some(_), .. }), None) => {
            card.title = msg!("title-pick-gone");
            card.line(msg!("group-pick-gone"));
        }
        _ if dialogue.is_blank() => card.line(msg!("group-nobody-answered")),
        _ => card.line(msg!("group-nothing-passes")),
    }
    (card, shown)
}

/// The pick that was announced, if the catalog still has it.
fn announced(dialogue: &Dialogue, situation: &Situation<'_>) -> Option<ProductId> {
    match dialogue.phase()? {
        Phase::Ended { pick, .. } => situation.find(pick?),
        _ => None,
    }
}

fn blank(situation: &Situation<'_>, title: Text) -> Card {
    Card::new(msg!("group-context", catalog = describe::catalog_name(situation.catalog)), title)
}

fn progress(card: &mut Card, dialogue: &Dialogue, group: &Group, situation: &Situation<'_>) {
    card.line(Text::list(Joint::Space, [msg!("group-invitation"), msg!("group-rule")]));
    card.lines(for_everyone(group, situation));
    card.gap();

    let waiting = outstanding(dialogue, situation);
    let done = dialogue.users().filter(|user| !waiting.contains(user)).collect();
    let rosters = [
        (msg!("group-host"), dialogue.users().take(1).collect()),
        (msg!("group-done"), done),
        (msg!("group-outstanding"), waiting),
    ];
    let rosters = rosters.into_iter().filter(|(_, people): &(_, Vec<_>)| !people.is_empty());
    card.body.extend(rosters.map(|(label, people)| Line::People(label, people)));
    let joined = dialogue.members.len();
    card.line(match group.seating {
        Seating::Fixed(seats) => msg!("group-joined-of", joined = joined, seats = seats),
        Seating::Open => msg!("group-joined-so-far", joined = joined),
        Seating::Closed => msg!("group-joining-closed"),
    });
    card.lines(situation.standing.is_none().then(|| msg!("group-in-conflict")));
    card.body.push(Line::When(msg!("group-deadline"), group.deadline));
    card.buttons([
        Control::new(msg!("button-join"), GroupAction::Join)
            .styled(Style::Main)
            .only_if(joined < group.seats(joined)),
        Control::new(msg!("button-continue"), GroupAction::Join).into(),
        Control::new(msg!("host-options"), HostAction::Options).into(),
    ]);
}

fn announcement(dialogue: &Dialogue, situation: &Situation<'_>) -> Card {
    let (mut card, pick) = result(dialogue, situation);
    let (Some(Phase::Ended { ending, announcement, .. }), Some(pick)) = (dialogue.phase(), pick)
    else {
        card.buttons([reopen()]);
        return card;
    };
    card.lines(features(situation.catalog, pick, |_| true));
    card.gap();
    card.line(suitability(dialogue, situation, pick));
    let unasked: usize =
        (0..dialogue.members.len()).map(|seat| situation.unanswered(seat).count()).sum();
    card.line(match (ending, unasked) {
        (Ending::Settled, 0) => msg!("group-rule"),
        (Ending::Settled, _) => msg!("group-unasked", count = unasked),
        (Ending::Early, _) => msg!("group-finished-early"),
        (Ending::Deadline, _) => msg!("group-time-ran-out"),
    });
    Viewer { dialogue, situation, seat: 0 }.others(
        &mut card,
        pick,
        &situation.alternatives(pick, 4),
    );
    card.buttons([
        Control::new(msg!("button-suits-me"), GroupAction::Join).styled(Style::Main),
        veto(announcement),
        reopen(),
    ]);
    card
}

fn suitability(dialogue: &Dialogue, situation: &Situation<'_>, pick: ProductId) -> Text {
    let seats = 0..dialogue.members.len();
    let wishes = seats.clone().flat_map(|seat| {
        situation.wishes(seat).map(move |(id, _)| situation.query.meets(seat, id, pick))
    });
    let (met, all) =
        wishes.fold((0, 0usize), |(met, all), is_met| (met + usize::from(is_met), all + 1));
    let for_all = dialogue.group.iter().flat_map(|group| &group.wishes);
    let lost =
        situation.lost(for_all.chain(dialogue.members.iter().flat_map(Member::answers))).len();
    let verdict = match lost + situation.absent.len() {
        0 => msg!("group-meets", every = met == all, met = met, all = all),
        unchecked => {
            msg!("group-meets-unchecked", met = met, all = all + unchecked, unchecked = unchecked)
        }
    };
    let poorly = seats.clone().filter(|&seat| situation.is_poor_match(seat, pick)).count();
    let warning = (2 * poorly > seats.len()).then(|| msg!("group-poor-match"));
    Text::list(Joint::Space, [verdict].into_iter().chain(warning))
}
