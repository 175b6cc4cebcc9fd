//! What a group's channel sees. Nothing here shows a member's answers or the interim leader.

use super::Viewer;
use super::pick::{features, present};
use crate::catalog::{ProductId, Wish};
use crate::dialogue::group::{Ending, Group, Phase, Seating};
use crate::dialogue::situation::Situation;
use crate::dialogue::{
    Card, Control, Dialogue, GroupAction, HostAction, Line, PostKind, Style, UserId, wording,
};

const RULE: &str =
    "The best overall fit wins. Everyone counts equally, and anyone's must is a veto.";

pub fn public(dialogue: &Dialogue, situation: &Situation<'_>) -> Card {
    let mut card = blank(situation, "Let's choose together");
    let Some(group) = &dialogue.group else { return card };
    match group.phase {
        Phase::Open { .. } => progress(&mut card, dialogue, group, situation),
        Phase::Cancelled => card.title = "This group was cancelled".into(),
        Phase::Ended { .. } => {
            card.title = "This group has finished".into();
            let pick = announced(dialogue, situation);
            card.lines(
                pick.map(|pick| format!("Its pick: {}", wording::product(situation.catalog, pick))),
            );
            card.body.push(Line::People(
                "Members:".into(),
                dialogue.members.iter().map(|m| m.user).collect(),
            ));
            card.buttons([
                Control::new("How it suits me", GroupAction::Join),
                Control::new("Reopen", HostAction::Reopen),
            ]);
        }
    }
    card
}

pub fn post(dialogue: &Dialogue, situation: &Situation<'_>, kind: &PostKind) -> Card {
    let (title, people) = match kind {
        PostKind::Announcement => return announcement(dialogue, situation),
        PostKind::Vetoed if situation.standing.is_none() => (
            "The pick was vetoed, and nothing else passes everyone's musts",
            outstanding(dialogue, situation),
        ),
        PostKind::Vetoed => (
            "The pick was vetoed, and the next best depends on a few more answers",
            outstanding(dialogue, situation),
        ),
        PostKind::Reminder(users) => ("The group is waiting for your answers", users.clone()),
    };
    let mut card = blank(situation, title);
    card.body.extend((!people.is_empty()).then(|| Line::People("Outstanding:".into(), people)));
    card.body.extend(
        dialogue.deadline().map(|deadline| Line::When("The best so far wins".into(), deadline)),
    );
    card.buttons([Control::new("Continue", GroupAction::Join).styled(Style::Main)]);
    card
}

pub fn left(situation: &Situation<'_>) -> Card {
    blank(situation, "You have left the group, and your answers are erased")
}

/// The members that the group is waiting for.
pub(super) fn outstanding(dialogue: &Dialogue, situation: &Situation<'_>) -> Vec<UserId> {
    let seats = (0..dialogue.members.len()).filter(|&seat| situation.awaits(dialogue, seat));
    seats.map(|seat| dialogue.members[seat].user).collect()
}

/// The pick that was announced, if the catalog still has it.
fn announced(dialogue: &Dialogue, situation: &Situation<'_>) -> Option<ProductId> {
    match dialogue.group.as_ref()?.phase {
        Phase::Ended { pick, .. } => situation.find(pick?),
        _ => None,
    }
}

fn blank(situation: &Situation<'_>, title: &str) -> Card {
    Card::new(wording::catalog_name(situation.catalog) + " together", title)
}

fn progress(card: &mut Card, dialogue: &Dialogue, group: &Group, situation: &Situation<'_>) {
    card.line(format!("Join, and answer a few questions in private, in your own time. {RULE}"));
    let wishes = wording::dotted(
        group.wishes.iter().map(|answer| wording::answer(situation.catalog, answer)),
    );
    card.lines((!wishes.is_empty()).then(|| format!("For everyone: {wishes}")));
    card.gap();

    let (everyone, waiting) =
        (dialogue.members.iter().map(|member| member.user), outstanding(dialogue, situation));
    let done = everyone.clone().filter(|user| !waiting.contains(user)).collect();
    let rosters =
        [("Host:", everyone.take(1).collect()), ("Done:", done), ("Outstanding:", waiting)];
    let rosters = rosters.into_iter().filter(|(_, people): &(_, Vec<_>)| !people.is_empty());
    card.body.extend(rosters.map(|(label, people)| Line::People(label.into(), people)));

    let joined = dialogue.members.len();
    card.line(match group.seating {
        Seating::Fixed(seats) => format!("{joined} of {seats} have joined."),
        Seating::Open => {
            format!("{joined} joined so far. The host closes joining once everyone is in.")
        }
        Seating::Closed => "Joining is closed.".into(),
    });
    if situation.standing.is_none() {
        card.line(
            "At present nothing passes everyone's musts. I am looking for a way out, in private.",
        );
    }
    card.body
        .push(Line::When("Unless it settles sooner, the best so far wins".into(), group.deadline));
    card.buttons([
        Control::new("Join", GroupAction::Join)
            .styled(Style::Main)
            .only_if(joined < group.seats(joined)),
        Control::new("Continue", GroupAction::Join).into(),
        Control::new("Host options", HostAction::Options).into(),
    ]);
}

/// A card that opens with the group's result, and the pick if there is one to show.
pub(super) fn result(dialogue: &Dialogue, situation: &Situation<'_>) -> (Card, Option<ProductId>) {
    let (mut card, shown) =
        (blank(situation, "The group has finished without a pick"), announced(dialogue, situation));
    match (dialogue.group.as_ref().map(|group| group.phase), shown) {
        (Some(Phase::Ended { ending: Ending::Settled, .. }), Some(pick)) => {
            present(&mut card, situation.catalog, "The group's pick", pick)
        }
        (_, Some(pick)) => present(&mut card, situation.catalog, "The best pick so far", pick),
        (Some(Phase::Ended { pick: Some(_), .. }), None) => {
            card.title = "The group's pick is no longer to be had".into();
            card.line(
                "The catalog has changed since. The host can reopen the group to get another.",
            );
        }
        _ if dialogue.is_blank() => card.line("Nobody answered."),
        _ => card.line("Nothing passes everyone's musts and vetoes."),
    }
    (card, shown)
}

fn announcement(dialogue: &Dialogue, situation: &Situation<'_>) -> Card {
    let (mut card, pick) = result(dialogue, situation);
    let (phase, reopen) = (
        dialogue.group.as_ref().map(|group| group.phase),
        Control::new("Reopen", HostAction::Reopen),
    );
    let (Some(Phase::Ended { ending, announcement, .. }), Some(pick)) = (phase, pick) else {
        card.buttons([reopen]);
        return card;
    };
    card.line(features(situation.catalog, pick, |_| true));
    card.gap();
    card.line(suitability(dialogue, situation, pick));
    let unasked: usize =
        (0..dialogue.members.len()).map(|seat| situation.unanswered(seat).count()).sum();
    card.line(match (ending, unasked) {
        (Ending::Settled, 0) => RULE.into(),
        (Ending::Settled, _) => {
            format!(
                "I left {} unasked: no further preference could have changed it.",
                wording::counted(unasked, "question")
            )
        }
        (Ending::Early, _) => {
            "The host finished early, so further answers might have changed it.".into()
        }
        (Ending::Deadline, _) => "Time ran out, so further answers might have changed it.".into(),
    });
    Viewer { dialogue, situation, seat: 0 }.others(&mut card, pick);
    card.buttons([
        Control::new("How it suits me", GroupAction::Join).styled(Style::Main),
        Control::new("Veto", GroupAction::Veto(announcement)).styled(Style::Danger),
        reopen,
    ]);
    card
}

fn suitability(dialogue: &Dialogue, situation: &Situation<'_>, pick: ProductId) -> String {
    let seats = 0..dialogue.members.len();
    let wishes = seats.clone().flat_map(|seat| {
        let stated = situation.answers(seat).filter(|(_, answer)| answer.wish != Wish::Any);
        stated.map(move |(id, _)| situation.query.meets(seat, id, pick))
    });
    let (met, all) = wishes.fold((0, 0), |(met, all), is_met| (met + usize::from(is_met), all + 1));
    let poorly = seats.clone().filter(|&seat| situation.is_poor_match(seat, pick)).count();
    let verdict = if 2 * poorly > seats.len() {
        " That is a poor match, but nothing fits better."
    } else {
        ""
    };
    let wishes = match all - met {
        0 => "meets every wish".into(),
        _ => format!(
            "meets {met} of the group's {}",
            if all == 1 { "1 wish".into() } else { format!("{all} wishes") }
        ),
    };
    format!("It passes everyone's musts and {wishes}.{verdict}")
}
