//! When the musts leave nothing: the smallest changes that bring products back.

use itertools::Itertools;

use super::Viewer;
use crate::catalog::{Bounds, Wish};
use crate::dialogue::{Action, Card, Control, GroupAction, Style, situation, wording};
use crate::engine::{Concession, Relaxation};

/// How many ways out a lone shopper is offered.
const WAYS_OUT: usize = 3;

impl Viewer<'_> {
    pub(super) fn dead_end(&self) -> Card {
        let mut card = self.blank("Nothing passes all your musts");
        card.lines(self.so_far());
        card.gap();
        let ways_out = self.situation.relaxations().iter().take(WAYS_OUT).map(|way_out| {
            let gain = wording::products(self.catalog(), way_out.products);
            (format!("{} gives {gain}", self.own_part(way_out)), way_out.product)
        });
        let ways_out = ways_out.collect_vec();
        card.line(match ways_out.first() {
            Some((smallest, _)) => format!("The smallest change: {smallest}."),
            None => "You have turned down every product.".into(),
        });
        card.buttons(ways_out.into_iter().map(|(label, product)| {
            Control::new(wording::capitalized(&label), Action::Admit(product)).styled(Style::Main)
        }));
        card.buttons(self.revisions());
        card
    }

    /// In a group, only the member who could give way most easily is asked to.
    pub(super) fn conflict(&self) -> Card {
        let mut card = self.blank("Nothing passes everyone's musts");
        card.lines(self.so_far());
        card.gap();
        match self.situation.request(self.dialogue) {
            Some(request) if self.situation.awaits(self.dialogue, self.seat) => {
                let change = self.own_part(request);
                card.line(format!(
                    "The smallest change that would help is yours: {change}. Would that do?"
                ));
                card.buttons([
                    Control::new(wording::capitalized(&change), Action::Admit(request.product))
                        .styled(Style::Main),
                    Control::new("I can't", GroupAction::Decline),
                ]);
            }
            Some(_) => card.line(
                "I am asking the member who could give way most easily. Check back in a while.",
            ),
            None => card
                .line("Nobody has been able to give way. Any of you can still change an answer."),
        }
        self.waiting_controls(&mut card);
        card
    }

    /// The concessions of a way out that are the viewer's to make.
    fn own_part(&self, way_out: &Relaxation) -> String {
        let own =
            way_out.concessions.iter().filter(|c| situation::owner(self.dialogue, c) == self.seat);
        wording::list(own.map(|concession| self.concession(concession)).unique(), "and")
    }

    /// "€60 more", "allowing brand Dell or HP".
    fn concession(&self, concession: &Concession) -> String {
        let attribute = self.attribute(concession.attribute);
        let before =
            self.situation.query.answer_of(concession.seat, concession.attribute).map(|a| &a.wish);
        match (before, &concession.answer.wish) {
            (
                Some(Wish::Between(Bounds { hi: Some(before), .. })),
                Wish::Between(Bounds { hi: Some(after), .. }),
            ) if attribute.is_price() && after > before => {
                let spending = if attribute.unit().is_some() { "" } else { "spending " };
                format!("{spending}{} more", attribute.show(after.distance(*before)))
            }
            (_, Wish::Any) => format!("dropping your must on {}", wording::label(attribute)),
            (_, wish) => format!(
                "allowing {} {}",
                wording::label(attribute),
                wording::wish(attribute, wish, true)
            ),
        }
    }
}
