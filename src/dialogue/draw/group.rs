//! What a group's channel sees. Nothing here shows a member's answers or the interim leader.

use super::result::{announced, announcement, blank, reopen};
use super::vote;
use crate::catalog::Wish;
use crate::dialogue::group::{Group, Phase, Seating};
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
            Phase::Voting { .. } => {
                card.title = msg!("title-voting");
                card.body
                    .push(Line::People(msg!("group-outstanding"), outstanding(self, &situation)));
                card.body.push(Line::When(msg!("vote-deadline"), group.deadline));
                card.buttons([
                    Control::new(msg!("button-vote"), GroupAction::Join).styled(Style::Main)
                ]);
            }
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
            PostKind::Vote => return vote::call(self, &situation, post.serial),
            PostKind::Request(_) => {
                let mut card = blank(&situation, msg!("title-request"));
                card.line(msg!("group-request"));
                return card;
            }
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

/// What holds for everyone, a line for each sort.
pub(super) fn for_everyone(dialogue: &Dialogue, situation: &Situation<'_>) -> Vec<Text> {
    let (catalog, products) = (situation.catalog, situation.catalog.products());
    let wishes = dialogue.for_all(catalog).into_iter().filter(|answer| answer.wish != Wish::Any);
    let wishes =
        Text::list(Joint::Dot, wishes.map(|answer| describe::answer(catalog, &answer))).filled();
    let named = dialogue
        .group
        .iter()
        .flat_map(|group| &group.among)
        .filter_map(|&family| products.in_family(family).next());
    let named = Text::list(Joint::Or, named.map(|product| Text::short(products.get(product).name)))
        .filled();
    let lines = [
        wishes.map(|wishes| msg!("group-for-everyone", wishes = wishes)),
        named.map(|products| msg!("group-among", products = products)),
        dialogue.gift_price(catalog).map(|_| msg!("group-gift")),
    ];
    lines.into_iter().flatten().collect()
}

fn progress(card: &mut Card, dialogue: &Dialogue, group: &Group, situation: &Situation<'_>) {
    card.line(Text::list(Joint::Space, [msg!("group-invitation"), msg!("group-rule")]));
    card.lines(for_everyone(dialogue, situation));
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
