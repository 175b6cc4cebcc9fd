//! Answers from buttons, and changing them.

use itertools::Itertools;

use super::visit::Visit;
use crate::catalog::{Answer, AttributeId, Bounds, Fingerprint, Kind, Wish};
use crate::dialogue::member::{Change, Stage};
use crate::dialogue::{Choice, Menu, conflict};
use crate::msg;

impl Visit<'_> {
    pub(super) fn answer(&mut self, id: AttributeId, choice: Choice) {
        let Some(attribute) = self.shop.catalog.attributes().get(id) else { return };
        let name = |print: Fingerprint| {
            attribute.names().iter().find(|name| Fingerprint::of(name) == print).cloned()
        };
        let wish = match (choice, attribute.kind()) {
            (Choice::Any, _) => Some(Wish::Any),
            (Choice::Amount(amount), _) => {
                Some(Wish::Between(Bounds::bare(amount, attribute.prefer())))
            }
            (Choice::Names(steps), Kind::Ordered) => steps
                .into_iter()
                .find_map(name)
                .map(|step| Wish::Grades(Bounds::bare(step, attribute.prefer()))),
            (Choice::Names(prints), _) => {
                let names = prints.into_iter().unique().filter_map(name).collect_vec();
                (!names.is_empty()).then_some(Wish::OneOf(names))
            }
        };
        let Some(wish) = wish.filter(|wish| attribute.demand(wish, false).is_some()) else {
            return self.note(msg!("note-gone"));
        };
        let must = wish != Wish::Any && self.own_answer(id).is_some_and(|earlier| earlier.must);
        let answer = Answer { attribute: attribute.name().into(), wish, must };
        let descent = self.descent(&answer);
        self.change([Change::Answer(answer)].into_iter().chain(descent));
    }

    pub(super) fn back(&mut self) {
        let member = self.member_mut();
        if !member.doubts.is_empty() || matches!(member.stage, Stage::Editing(_)) {
            member.doubts.clear();
            return member.end_turn();
        }
        match member.pop() {
            Some(step) if self.dialogue.group.is_none() => self.dialogue.leader = step.leader,
            Some(_) => {}
            None => self.note(msg!("note-nothing-to-undo")),
        }
    }

    pub(super) fn start_over(&mut self) {
        self.member_mut().clear();
        if self.dialogue.group.is_none() {
            self.dialogue.leader = None;
            self.started = std::mem::take(&mut self.dialogue.counted);
            self.member_mut().stage = Stage::New;
        }
    }

    pub(super) fn enough(&mut self) {
        let situation = self.situation();
        self.member_mut().doubts.clear();
        self.pass_over(situation.unanswered(self.seat));
    }

    pub(super) fn edit(&mut self, id: AttributeId) {
        let Some(attribute) = self.shop.catalog.attributes().get(id) else { return };
        let member = self.member_mut();
        member.doubts.clear();
        member.end_turn();
        member.stage = Stage::Editing(attribute.name().into());
    }

    pub(super) fn remove(&mut self, id: AttributeId) {
        self.change(self.own_answer(id).map(|answer| Change::Remove(answer.attribute)));
    }

    pub(super) fn set_must(&mut self, id: AttributeId, must: bool) {
        self.change(self.own_answer(id).map(|answer| Change::Answer(Answer { must, ..answer })));
    }

    /// Answers the checklist: whatever it lists and was not ticked is of no preference.
    pub(super) fn care(&mut self, ticked: &[AttributeId]) {
        let listed = self.situation().questions(self.seat).into_iter().take(<Menu>::CAPACITY);
        self.pass_over(listed.filter(|id| !ticked.contains(id)));
    }

    pub(super) fn drop_word(&mut self, at: usize) {
        self.change(self.member().words().get(at).map(|&word| Change::DropWord(word.clone())));
    }

    /// In a conflict: loosens the must that the member was asked about.
    pub(super) fn give_way(&mut self, id: AttributeId, percent: Option<u8>) {
        let situation = self.situation();
        let asked = situation.asked_of(self.dialogue, self.seat).filter(|asked| asked.0 == id);
        let Some((_, must, is_own)) = asked.filter(|_| situation.standing.is_none()) else {
            return;
        };
        let loosened = conflict::loosened(&situation.catalog.attributes()[id], must, percent);
        match is_own {
            true => self.change(loosened.map(Change::Answer)),
            false => self.set_for_all(loosened),
        }
    }

    /// After a new wish for a branch of a tree: the change that asks for its next level.
    pub(super) fn descent(&self, answer: &Answer) -> Option<Change> {
        let id = self.shop.catalog.attribute_id(&answer.attribute)?;
        let attribute = &self.shop.catalog.attributes()[id];
        let is_new = self.own_answer(id).is_none_or(|earlier| earlier.wish != answer.wish);
        if !attribute.is_tree() || !attribute.model().asked || !is_new {
            return None;
        }
        let census = self.dialogue.own_query(self.shop, self.seat).without(0, id).census(id);
        let below = attribute.next_level(Some(&answer.wish), &attribute.count_names(&census));
        (matches!(answer.wish, Wish::OneOf(_)) && below.len() > 1)
            .then(|| Change::Descend(answer.attribute.clone()))
    }

    fn pass_over(&mut self, ids: impl Iterator<Item = AttributeId>) {
        let attributes = self.shop.catalog.attributes();
        let any = |id: AttributeId| Answer::any(attributes[id].name());
        self.change(ids.map(any).map(Change::Answer).chain([Change::Screen]));
    }

    fn own_answer(&self, id: AttributeId) -> Option<Answer> {
        let name = self.shop.catalog.attributes().get(id)?.name();
        self.member().answers().into_iter().find(|answer| answer.attribute == name).cloned()
    }
}
