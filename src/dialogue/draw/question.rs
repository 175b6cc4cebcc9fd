//! The cards that ask.

use itertools::Itertools;

use super::viewer::{Viewer, type_it};
use crate::catalog::{AttributeId, Fingerprint, ProductId, Wish};
use crate::dialogue::member::Stage;
use crate::dialogue::{Action, Card, Choice, Control, GroupAction, Style, View, describe};
use crate::engine::Standing;
use crate::language::{Joint, Text};
use crate::msg;

/// With this few products left, the shopper may simply choose one.
const SHORTLIST: usize = 5;

/// How many products can still win is news only once it is below one in this many.
const WORTH_COUNTING: usize = 4;

impl Viewer<'_> {
    pub(super) fn question(&self, id: AttributeId, page: usize) -> Card {
        let is_offer = self.is_offer(id);
        let mut card = self.blank(if is_offer {
            msg!("title-gift-offer")
        } else {
            self.attribute(id).question()
        });
        card.lines(self.dialogue.is_shared(self.attribute(id)).then(|| msg!("group-asked-once")));
        let paging = self.choices(&mut card, id, page);
        let pass = match self.situation.query.answer_of(self.seat, id).map(|answer| &answer.wish) {
            Some(Wish::OneOf(branches)) if self.member().descending().is_some() => {
                let branches =
                    Choice::Names(branches.iter().map(|name| Fingerprint::of(name)).collect());
                Control::new(msg!("button-any-of-these"), Action::Answer(id, branches))
            }
            _ if is_offer => Control::new(msg!("button-no-offer"), Action::Answer(id, Choice::Any)),
            _ => Control::new(msg!("button-no-preference"), Action::Answer(id, Choice::Any)),
        };
        let controls = paging.into_iter().chain([type_it(), pass]).collect();
        if matches!(self.member().stage, Stage::Editing(_)) {
            card.buttons(controls);
            self.editing(&mut card, id);
            return card;
        }

        let number = self.member().answers().len() + 1;
        card.context = msg!("question-context", catalog = card.context, number = number);
        self.progress(&mut card, controls);
        let enough = Control::new(msg!("button-enough"), Action::Enough);
        let asking = [
            Control::new(msg!("button-why-ask"), View::Why).into(),
            enough.only_if(!self.member().is_blank() || !self.is_alone()),
        ];
        card.buttons(asking.into_iter().chain(self.revisions()).chain([self.leave()]));
        card
    }

    /// Everything that can still matter, in the order in which it would be asked.
    pub(super) fn checklist(&self) -> Card {
        let mut card = self.blank(msg!("title-checklist"));
        let options = self.situation.questions(self.seat).into_iter().map(|id| {
            let attribute = self.attribute(id);
            Control::new(attribute.label().capitalized(), Action::Care(vec![id]))
                .detailed(attribute.question())
        });
        card.menu(msg!("menu-checklist"), true, options);
        let none = Control::new(msg!("button-none-of-these"), Action::Care(Vec::new()))
            .styled(Style::Main);
        self.progress(&mut card, vec![none, type_it()]);
        card.buttons(self.revisions().chain([self.leave()]));
        card
    }

    pub(super) fn doubt(&self) -> Card {
        let mut card = self.blank(msg!("title-doubt"));
        card.lines(self.so_far());
        let readings = self.member().doubts.iter().take(1).flatten().enumerate();
        card.buttons(readings.map(|(at, answer)| {
            let label = describe::answer(self.catalog(), answer).capitalized();
            Control::new(label, Action::Resolve(Some(at))).styled(Style::Main)
        }));
        card.buttons([Control::new(msg!("button-none-of-these"), Action::Resolve(None))]);
        card
    }

    fn editing(&self, card: &mut Card, id: AttributeId) {
        let attribute = self.attribute(id);
        let own =
            self.member().answers().into_iter().find(|answer| answer.attribute == attribute.name());
        card.lines(
            own.map(|answer| msg!("you-said", wish = describe::answer(self.catalog(), answer))),
        );
        let toggle = own
            .filter(|answer| answer.wish != Wish::Any && !attribute.is_must(&answer.wish, false));
        let toggle = toggle.map(|answer| {
            let label =
                if answer.must { msg!("button-make-wish") } else { msg!("button-make-must") };
            Control::new(label, Action::SetMust(id, !answer.must))
        });
        let remove = Control::new(msg!("button-remove"), Action::Remove(id)).only_if(own.is_some());
        card.buttons([toggle, remove, Control::new(msg!("button-back"), Action::Back).into()]);
    }

    /// Says where things stand, and adds a row of `controls` and at most one menu.
    fn progress(&self, card: &mut Card, mut controls: Vec<Control>) {
        card.lines(self.so_far());
        let standing = self.situation.standing.as_ref().filter(|_| self.is_alone());
        controls.extend(self.ways_to_words(card));
        controls.extend(standing.map(|standing| {
            Control::new(msg!("button-take-leader"), Action::Choose(self.chosen(standing.leader)))
        }));
        card.buttons(controls.into_iter().take(<Card>::ROW_WIDTH));
        match standing {
            None => card.lines((!self.is_alone()).then(|| msg!("group-private"))),
            Some(_) if self.member().is_blank() => self.welcome(card),
            // A must could still remove the leader, and bring back products that it dominates.
            Some(standing) if self.has_open_must() => self.ahead(card, standing),
            Some(standing) => match standing.rivals(&self.situation.query) + 1 {
                ..=SHORTLIST => return self.shortlist(card, standing),
                left => {
                    self.ahead(card, standing);
                    let all = self.catalog().products().len();
                    card.lines(
                        (WORTH_COUNTING * left < all)
                            .then(|| msg!("can-still-win", left = left, all = all)),
                    );
                }
            },
        }
        self.needs(card);
    }

    /// Offers the catalog's needs to whoever has yet to wish for more than the musts.
    fn needs(&self, card: &mut Card) {
        let (offers, words) = (self.situation.shop.offers(), self.member().words());
        let mut taken = offers.iter().filter_map(|offer| offer.soft.as_ref());
        if self.situation.wishes(self.seat).all(|(id, _)| self.attribute(id).model().must)
            && !taken.any(|offered| words.iter().any(|own| own.soft.as_ref() == Some(offered)))
        {
            let needs = offers.iter().map(|offer| {
                let action = Action::Need(Fingerprint::of(&offer.need));
                Control::new(offer.label.clone().capitalized(), action)
            });
            card.menu(msg!("menu-needs"), false, needs);
        }
    }

    fn welcome(&self, card: &mut Card) {
        let catalog = self.catalog();
        card.line(msg!(
            "welcome",
            products = describe::products(catalog, catalog.products().len())
        ));
        card.line(msg!("welcome-typing", examples = describe::examples(catalog)));
        card.lines(catalog.model().worded_origin());
    }

    fn ahead(&self, card: &mut Card, standing: &Standing) {
        card.gap();
        card.line(msg!("ahead"));
        let best =
            [standing.leader].into_iter().chain(self.situation.alternatives(standing.leader, 2));
        card.lines(
            best.zip(1..)
                .map(|(product, place)| numbered(place, describe::family(self.catalog(), product))),
        );
    }

    fn shortlist(&self, card: &mut Card, standing: &Standing) {
        let (catalog, query) = (self.catalog(), &self.situation.query);
        let rank = |&product: &ProductId| {
            (product != standing.leader, self.situation.rank(product), product)
        };
        let left =
            standing.contenders(query).into_iter().sorted_by_key(rank).zip(1..).collect_vec();
        let entry = |product, place| {
            numbered(
                place,
                describe::priced(
                    catalog,
                    product,
                    describe::title_beside(catalog, standing.leader, product),
                ),
            )
        };
        card.gap();
        card.line(msg!("shortlist", count = left.len()));
        card.lines(left.iter().map(|&(product, place)| entry(product, place)));
        let options = left.iter().map(|&(product, place)| {
            let apart = Text::list(Joint::Dot, self.differences(standing.leader, product));
            Control::new(entry(product, place), Action::Choose(self.chosen(product)))
                .detailed(apart)
        });
        card.menu(msg!("menu-shortlist"), false, options);
    }

    fn leave(&self) -> Option<Control> {
        Control::new(msg!("button-leave"), GroupAction::Leave).only_if(!self.is_alone())
    }

    fn has_open_must(&self) -> bool {
        self.situation.unanswered(self.seat).any(|id| self.attribute(id).model().must)
    }
}

fn numbered(place: usize, item: Text) -> Text {
    msg!("numbered", place = place, item = item)
}
