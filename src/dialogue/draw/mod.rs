//! Cards: what each viewer sees of a situation.

mod amounts;
mod answers;
mod choices;
mod compare;
mod dead_end;
mod explain;
pub(super) mod group;
mod member;
mod pick;
mod question;

pub(super) use pick::shared;

use super::member::Member;
use super::situation::{Next, Situation};
use super::{Action, Card, Control, Dialogue, View, wording};
use crate::catalog::{Attribute, AttributeId, Catalog, Wish};
use crate::engine::Seat;

/// One member, looking at the dialogue.
pub(super) struct Viewer<'a> {
    pub dialogue: &'a Dialogue,
    pub situation: &'a Situation<'a>,
    pub seat: Seat,
}

impl Viewer<'_> {
    pub fn card(&self, view: View) -> Card {
        if !self.is_alone() && self.dialogue.is_finished() {
            return self.group_result();
        }
        match (view, self.situation.next(self.dialogue, self.seat)) {
            (View::Answers, _) => self.answers(),
            (View::Why, Next::Question(id)) => self.why_ask(id),
            (View::Why, Next::Pick(pick)) => self.why_pick(pick),
            (View::Improvements, Next::Pick(pick)) => self.improvements(pick),
            (View::Comparison, Next::Pick(pick)) => self.comparison(pick),
            (View::Comparison, Next::Question(_)) if self.is_alone() => self
                .situation
                .leader()
                .map_or_else(|| self.card(View::Main), |leader| self.comparison(leader)),
            (View::Page(page), Next::Question(id)) => self.question(id, page),
            (_, Next::Question(id)) => self.question(id, 0),
            (_, Next::Doubt) => self.doubt(),
            (_, Next::Pick(pick)) => self.pick(pick),
            (_, Next::DeadEnd) if self.is_alone() => self.dead_end(),
            (_, Next::DeadEnd) => self.conflict(),
            (_, Next::Wait) => self.waiting(),
        }
    }

    /// In a group, no card may show the leader or anything that comes of others' answers.
    fn is_alone(&self) -> bool {
        self.dialogue.group.is_none()
    }

    fn catalog(&self) -> &Catalog {
        self.situation.catalog
    }

    fn attribute(&self, id: AttributeId) -> &Attribute {
        &self.catalog().attributes()[id]
    }

    fn member(&self) -> &Member {
        &self.dialogue.members[self.seat]
    }

    /// An empty card under the catalog's name.
    fn blank(&self, title: impl Into<String>) -> Card {
        let together = if self.is_alone() { "" } else { " together" };
        Card::new(wording::catalog_name(self.catalog()) + together, title.into())
    }

    /// The viewer's wishes in one line, if they have any.
    fn so_far(&self) -> Option<String> {
        let wishes =
            self.situation.answers(self.seat).filter(|(_, answer)| answer.wish != Wish::Any);
        let wishes =
            wording::dotted(wishes.map(|(_, answer)| wording::answer(self.catalog(), answer)));
        (!wishes.is_empty()).then(|| format!("So far: {wishes}"))
    }

    /// The controls for second thoughts, once there are first ones.
    fn revisions(&self) -> impl Iterator<Item = Option<Control>> + use<> {
        let has_answers = !self.member().is_blank();
        let controls = [
            Control::new("Back", Action::Back),
            Control::new("Change an answer", View::Answers),
            Control::new("Start over", Action::StartOver),
        ];
        controls.into_iter().map(move |control| control.only_if(has_answers))
    }
}

/// Leaves a side view.
fn go_on() -> Control {
    Control::new("Go on", View::Main)
}
