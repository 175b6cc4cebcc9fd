//! The cards of a vote.

use super::compare::LETTERS;
use super::product::{features, thumbnail};
use super::result::{announced, blank};
use super::viewer::{Viewer, go_on};
use crate::catalog::ProductId;
use crate::dialogue::situation::Situation;
use crate::dialogue::{
    Card, Control, Dialogue, GroupAction, HostAction, Line, Style, View, describe,
};
use crate::msg;

/// How long a vote can last, in minutes.
const LENGTHS: [u16; 3] = [10, 60, 24 * 60];

/// The post that calls a vote. Its buttons answer in private.
pub(super) fn call(dialogue: &Dialogue, situation: &Situation<'_>, number: u32) -> Card {
    let (catalog, mut card) = (situation.catalog, blank(situation, msg!("title-vote")));
    let candidates = situation.on_the_ballot(dialogue);
    for &(index, product) in &candidates {
        card.line(msg!(
            "compare-product",
            letter = LETTERS[index],
            product = describe::product(catalog, product)
        ));
        card.lines(features(catalog, product, |_| true));
        card.thumbnails.extend(thumbnail(situation.shop, product));
        card.gap();
    }
    card.line(msg!("vote-private"));
    card.body
        .extend(dialogue.deadline().map(|deadline| Line::When(msg!("vote-deadline"), deadline)));
    card.buttons(
        choices(&candidates, number)
            .chain([Control::new(msg!("button-compare"), View::Comparison)]),
    );
    card
}

impl Viewer<'_> {
    /// For the host: the three, and how long the vote could last.
    pub fn vote_options(&self) -> Card {
        let mut card = self.blank(msg!("title-call-vote"));
        let pick = announced(self.dialogue, self.situation);
        let candidates = pick.into_iter().flat_map(|pick| self.situation.candidates(pick));
        card.lines(LETTERS.into_iter().zip(candidates).map(|(letter, product)| {
            msg!(
                "compare-product",
                letter = letter,
                product = describe::product(self.catalog(), product)
            )
        }));
        let lengths = LENGTHS.into_iter().map(|minutes| {
            let label = match u32::from(minutes) {
                minutes @ ..60 => msg!("button-vote-minutes", count = minutes),
                minutes => msg!("button-vote-hours", count = minutes / 60),
            };
            Control::new(label, HostAction::CallVote(minutes)).styled(Style::Main)
        });
        card.buttons(lengths.chain([go_on()]));
        card
    }

    /// A member's own card during a vote.
    pub(super) fn ballot(&self, number: u32, is_compared: bool) -> Card {
        let candidates = self.situation.on_the_ballot(self.dialogue);
        let mut card = call(self.dialogue, self.situation, number);
        if is_compared {
            card = self.side_by_side(&candidates);
            card.buttons(choices(&candidates, number));
        }
        card.lines(
            self.member()
                .ballot
                .and_then(|index| LETTERS.get(index))
                .map(|&letter| msg!("vote-yours", letter = letter)),
        );
        card.buttons([
            Control::new(msg!("button-end-vote"), HostAction::Finish).only_if(self.seat == 0)
        ]);
        card
    }
}

fn choices(candidates: &[(usize, ProductId)], number: u32) -> impl Iterator<Item = Control> {
    candidates.iter().map(move |&(index, _)| {
        Control::new(
            msg!("button-vote-for", letter = LETTERS[index]),
            GroupAction::Vote(number, index),
        )
        .styled(Style::Main)
    })
}
