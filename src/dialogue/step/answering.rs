//! Answers from buttons, and second thoughts.

use itertools::Itertools;

use super::{MAIN, Then, Visit};
use crate::catalog::{Answer, AttributeId, Bounds, Kind, Prefer, ProductId, Wish};
use crate::dialogue::member::{Change, Chosen, Spent, Stage};
use crate::dialogue::situation::{self, Next, Situation};
use crate::dialogue::{Choice, Reply, draw, wording};

/// How often "Not this one" can be said in one dialogue, which bounds the record's size.
const MAX_REJECTIONS: usize = 100;

impl Visit<'_> {
    pub(super) fn answer(&mut self, id: AttributeId, choice: Choice) {
        let Some(attribute) = self.shop.catalog.attributes().get(id) else { return };
        let name = |index: u32| attribute.names().get(index as usize).cloned();
        let wish = match (choice, attribute.kind()) {
            (Choice::Any, _) => Some(Wish::Any),
            (Choice::Amount(amount), _) => {
                Some(Wish::Between(Bounds::bare(amount, attribute.prefer())))
            }
            (Choice::Names(steps), Kind::Ordered) => steps
                .into_iter()
                .find_map(name)
                .map(|step| Wish::Grades(Bounds::bare(step, attribute.prefer()))),
            (Choice::Names(indexes), _) => {
                indexes.into_iter().unique().map(name).collect::<Option<_>>().map(Wish::OneOf)
            }
        };
        let Some(wish) = wish.filter(|wish| attribute.demand(wish, false).is_some()) else {
            return;
        };
        let must = wish != Wish::Any && self.own_answer(id).is_some_and(|earlier| earlier.must);
        self.change([Change::Answer(Answer { attribute: attribute.name().into(), wish, must })]);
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
            None => self.note("There is nothing to go back to."),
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
        let rest =
            situation.unanswered(self.seat).map(|id| situation.catalog.attributes()[id].name());
        self.member_mut().doubts.clear();
        self.member_mut().end_turn();
        self.change(rest.map(|name| {
            Change::Answer(Answer { attribute: name.into(), wish: Wish::Any, must: false })
        }));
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

    /// Widens whichever of the musts that `product` fails are this member's to widen.
    pub(super) fn concede(&mut self, product: ProductId) {
        if !self.shop.catalog.products().ids().contains(&product) {
            return;
        }
        let mut concessions = self.situation().query.concessions(product);
        concessions.retain(|concession| situation::owner(self.dialogue, concession) == self.seat);
        let (own, for_all): (Vec<_>, _) =
            concessions.into_iter().partition(|c| situation::is_own(self.dialogue, c));
        self.set_for_all(for_all.into_iter().map(|concession| concession.answer));
        self.change(own.into_iter().map(|concession| Change::Answer(concession.answer)));
    }

    pub(super) fn cheaper(&mut self) {
        match self.shop.catalog.price() {
            Some(price) => self.critique("is cheaper", |situation, best| {
                situation.step_beyond(price, best, Prefer::Less)
            }),
            None => self.note("This catalog has no prices."),
        }
    }

    pub(super) fn improve(&mut self, id: AttributeId) {
        self.critique("does better on that", |situation, best| situation.improvement(id, best));
    }

    pub(super) fn reject(&mut self) {
        let Some(best) = self.best(&self.situation()) else { return };
        if self.member().rejected().count() >= MAX_REJECTIONS {
            return self
                .note("That is a lot of products turned down. Try changing an answer instead.");
        }
        let product = self.shop.catalog.products().get(best);
        self.note(format!("Leaving out {}.", wording::short(product.name)));
        self.change([Change::Reject(product.family())]);
    }

    pub(super) fn choose(&mut self, product: ProductId) {
        let catalog = &self.shop.catalog;
        let exists = catalog.products().ids().contains(&product);
        self.change(exists.then(|| Change::Choose(Chosen::of(catalog, product))));
    }

    pub(super) fn share(&mut self) -> Then {
        let situation = self.situation();
        let Next::Pick(pick) = situation.next(self.dialogue, self.seat) else { return MAIN };
        Then::Reply(match self.member_mut().spent.replace(Spent::Shared) {
            Some(_) => Reply::notice("You have shared this pick already."),
            None => Reply::Public(draw::shared(&situation, self.member().user, pick)),
        })
    }

    /// Sets the must that `limit` derives from the best product, if there is one to set.
    fn critique(
        &mut self,
        otherwise: &str,
        limit: impl Fn(&Situation<'_>, ProductId) -> Option<Answer>,
    ) {
        let situation = self.situation();
        match self.best(&situation).and_then(|best| limit(&situation, best)) {
            Some(answer) => {
                self.note(format!(
                    "Now looking for: {}.",
                    wording::answer(situation.catalog, &answer)
                ));
                self.change([Change::Answer(answer)]);
            }
            None => self.note(format!("Nothing that passes your musts {otherwise}.")),
        }
    }

    /// The pick, or until there is one, the leader.
    fn best(&self, situation: &Situation<'_>) -> Option<ProductId> {
        match situation.next(self.dialogue, self.seat) {
            Next::Pick(pick) => Some(pick),
            _ => situation.leader(),
        }
    }

    fn own_answer(&self, id: AttributeId) -> Option<Answer> {
        let name = self.shop.catalog.attributes().get(id)?.name();
        self.member().answers().into_iter().find(|answer| answer.attribute == name).cloned()
    }
}
