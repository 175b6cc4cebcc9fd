//! The list of a member's answers, from which any can be changed.

use itertools::Itertools;

use super::viewer::{Viewer, go_on, type_it};
use crate::catalog::{Answer, AttributeId, Wish};
use crate::dialogue::{Action, Card, Control, Menu, describe};
use crate::language::Text;
use crate::msg;

/// Menus that fit above the buttons. Attributes beyond them can be answered by typing.
const MENUS: usize = 4;

impl Viewer<'_> {
    pub(super) fn answers(&self) -> Card {
        let mut card = self.blank(msg!("title-answers"));
        card.lines(self.so_far());
        card.line(msg!("answers-hint"));

        let words = self.member().words().into_iter().enumerate().map(|(at, word)| {
            Control::new(describe::word(word).capitalized(), Action::DropWord(at))
                .detailed(msg!("answer-drop"))
        });
        let named =
            Control::new(msg!("answer-named"), Action::ConsiderAll).detailed(msg!("answer-drop"));
        let ids = (0..self.catalog().attributes().len())
            .map(|id| (id, self.situation.query.answer_of(self.seat, id)));
        let wishes_first = ids.sorted_by_key(|&(id, answer)| {
            (
                answer.is_none(),
                answer.is_some_and(|a| a.wish == Wish::Any),
                !self.attribute(id).model().asked,
            )
        });
        let attributes = wishes_first.map(|(id, answer)| {
            let said = answer.map_or(msg!("answer-unasked"), |answer| self.said(id, answer));
            Control::new(self.attribute(id).label().capitalized(), Action::Edit(id)).detailed(said)
        });
        let options =
            words.chain(named.only_if(!self.member().among().is_empty())).chain(attributes);
        for options in options.chunks(Menu::CAPACITY).into_iter().take(MENUS) {
            card.menu(msg!("menu-answers"), false, options);
        }
        card.buttons([type_it(), go_on()]);
        card
    }

    fn said(&self, id: AttributeId, answer: &Answer) -> Text {
        let attribute = self.attribute(id);
        let wish =
            describe::wish(attribute, &answer.wish, attribute.is_must(&answer.wish, answer.must));
        let behind = self.member().need_behind(&answer.attribute);
        match self.situation.shop.needs().iter().find(|need| Some(&*need.id) == behind) {
            Some(need) => msg!("answer-from-need", wish = wish, need = need.label.clone()),
            None => wish,
        }
    }
}
