//! The list of a member's answers, from which any can be changed.

use itertools::Itertools;

use super::{Viewer, go_on};
use crate::catalog::Wish;
use crate::dialogue::{Action, Card, Control, Field, Menu, wording};

/// Menus that fit above the buttons. Attributes beyond them can be answered by typing.
const MENUS: usize = 4;

impl Viewer<'_> {
    pub(super) fn answers(&self) -> Card {
        let mut card = self.blank("Which answer would you like to change?");
        card.lines(self.so_far());
        card.line("You can also remove it, or make it a must.");
        let answered = self.situation.answers(self.seat).map(|(id, answer)| (id, Some(answer)));
        let all = answered
            .sorted_by_key(|(_, answer)| answer.is_some_and(|answer| answer.wish == Wish::Any));
        let all = all.chain(self.situation.unanswered(self.seat).map(|id| (id, None)));
        let options = all.map(|(id, answer)| {
            let attribute = self.attribute(id);
            let said = answer
                .map(|a| wording::wish(attribute, &a.wish, attribute.is_must(&a.wish, a.must)));
            let control =
                Control::new(wording::capitalized(&wording::label(attribute)), Action::Edit(id));
            control.detailed(said.unwrap_or("not asked".into()))
        });
        for options in options.chunks(Menu::CAPACITY).into_iter().take(MENUS) {
            card.menu("Choose an answer", false, options);
        }
        card.buttons([Control::new("Type it…", Action::Open(Field::Wishes)), go_on()]);
        card
    }
}
