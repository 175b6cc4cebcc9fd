//! The card that asks.

use itertools::Itertools;

use super::Viewer;
use crate::catalog::{AttributeId, ProductId, Wish};
use crate::dialogue::member::Stage;
use crate::dialogue::{Action, Card, Choice, Control, Field, GroupAction, Style, View, wording};
use crate::engine::Standing;
use crate::language::text;

/// With this few products left, the shopper may simply choose one.
const SHORTLIST: usize = 5;

impl Viewer<'_> {
    pub(super) fn question(&self, id: AttributeId, page: usize) -> Card {
        let mut card = self.blank(wording::question(self.attribute(id)));
        let paging = self.choices(&mut card, id, page);
        let type_it = Control::new("Type it…", Action::Open(Field::Wishes));
        card.buttons(
            paging
                .into_iter()
                .chain([type_it, Control::new("No preference", Action::Answer(id, Choice::Any))]),
        );
        if matches!(self.member().stage, Stage::Editing(_)) {
            self.editing(&mut card, id);
            return card;
        }

        card.context = format!(
            "{} · question {}",
            card.context.in_english(),
            self.member().answers().len() + 1
        )
        .into();
        card.lines(self.so_far());
        match &self.situation.standing {
            _ if !self.is_alone() => card.line("Only you see your answers."),
            _ if self.member().is_blank() => self.welcome(&mut card),
            Some(standing) if standing.rivals < SHORTLIST => self.shortlist(&mut card, standing),
            Some(standing) => self.ahead(&mut card, standing),
            None => {}
        }
        let enough = Control::new("That's all I care about", Action::Enough);
        let leave = Control::new("Leave the group", GroupAction::Leave).only_if(!self.is_alone());
        let asking = [
            Control::new("Why ask?", View::Why).into(),
            enough.only_if(!self.member().is_blank() || !self.is_alone()),
        ];
        card.buttons(asking.into_iter().chain(self.revisions()).chain([leave]));
        card
    }

    pub(super) fn doubt(&self) -> Card {
        let mut card = self.blank("Which did you mean?");
        card.lines(self.so_far());
        let readings = self.member().doubts.iter().take(1).flatten().enumerate();
        card.buttons(readings.map(|(at, answer)| {
            let label = wording::capitalized(&wording::answer(self.catalog(), answer));
            Control::new(label, Action::Resolve(Some(at))).styled(Style::Main)
        }));
        card.buttons([Control::new("None of these", Action::Resolve(None))]);
        card
    }

    fn editing(&self, card: &mut Card, id: AttributeId) {
        let attribute = self.attribute(id);
        let own =
            self.member().answers().into_iter().find(|answer| answer.attribute == attribute.name());
        card.lines(
            own.map(|answer| format!("You said: {}", wording::answer(self.catalog(), answer))),
        );
        let toggle = own
            .filter(|answer| answer.wish != Wish::Any && !attribute.is_must(&answer.wish, false));
        let toggle = toggle.map(|answer| {
            let label = if answer.must { "Make it a wish" } else { "Make it a must" };
            Control::new(label, Action::SetMust(id, !answer.must))
        });
        let remove = Control::new("Remove this answer", Action::Remove(id)).only_if(own.is_some());
        card.buttons([toggle, remove, Control::new("Back", Action::Back).into()]);
    }

    fn welcome(&self, card: &mut Card) {
        let catalog = self.catalog();
        let all = wording::products(catalog, catalog.products().len());
        card.line(format!("I have {all} to choose from, and will stop asking as soon as the best for you is clear."));
        card.line(format!(
            "You can also type several wishes at once, such as “{}”.",
            wording::examples(catalog)
        ));
        card.lines(catalog.model().origin.as_deref().map(|origin| text::clip(origin, 200)));
    }

    fn ahead(&self, card: &mut Card, standing: &Standing) {
        let catalog = self.catalog();
        card.gap();
        card.line("Ahead so far:");
        let best =
            [standing.leader].into_iter().chain(self.situation.alternatives(standing.leader, 2));
        card.lines(
            best.zip(1..)
                .map(|(product, place)| format!("{place}. {}", wording::family(catalog, product))),
        );
        // A must could still remove the leader, and bring back products that it dominates.
        if !self.has_open_must() {
            let (left, all) = (standing.rivals + 1, catalog.products().len());
            card.line(format!(
                "At most {} of {} can still win.",
                wording::count(left),
                wording::count(all)
            ));
        }
    }

    fn shortlist(&self, card: &mut Card, standing: &Standing) {
        if self.has_open_must() {
            return self.ahead(card, standing);
        }
        let (catalog, query) = (self.catalog(), &self.situation.query);
        let place = |&product: &ProductId| {
            (product != standing.leader, self.situation.merit(product), product)
        };
        let left = standing.contenders(query).into_iter().sorted_by_key(place).collect_vec();
        card.gap();
        card.line(format!("Only these {} can still win:", left.len()));
        card.lines(
            left.iter().zip(1..).map(|(&product, place)| {
                format!("{place}. {}", wording::product(catalog, product))
            }),
        );
        let options = left.iter().zip(1..).map(|(&product, place)| {
            let apart = self.differences(standing.leader, product).take(3);
            let label = format!("{place}. {}", wording::product(catalog, product));
            Control::new(label, Action::Choose(product)).detailed(wording::dotted(apart))
        });
        card.menu("Or simply choose one", false, options);
    }

    fn has_open_must(&self) -> bool {
        self.situation.unanswered(self.seat).any(|id| self.attribute(id).model().must)
    }
}
