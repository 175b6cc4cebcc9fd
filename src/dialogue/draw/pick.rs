//! The pick, and how it meets each wish.

use itertools::Itertools;

use super::product::{features, present};
use super::viewer::{Viewer, go_on};
use crate::catalog::{Kind, ProductId};
use crate::dialogue::fit::Fit;
use crate::dialogue::{Action, Card, Control, Field, Style, View, describe};
use crate::language::{Joint, Text};
use crate::msg;
use crate::typed::{Soft, WordWish};

impl Viewer<'_> {
    pub(super) fn pick(&self, pick: ProductId) -> Card {
        let is_chosen = self.situation.choice(self.member()).is_some();
        let is_asked_for = self.situation.absent.is_empty();
        let mut card = self.blank(Text::default());
        let product = present(&mut card, self.situation.shop, pick);
        card.title = match (is_chosen, is_asked_for) {
            (true, _) => msg!("title-choice", product = product),
            (false, true) => msg!("title-pick", product = product),
            (false, false) => msg!("title-nearest", product = product),
        };
        self.fit(&mut card, pick);
        let mut offers = self.ways_to_words(&mut card);
        let alternatives = self.situation.alternatives(pick, 4);
        card.gap();
        if is_chosen {
            card.lines((!self.situation.is_settled()).then(|| msg!("pick-unsettled")));
        } else if is_asked_for {
            card.lines(self.reason(pick));
            card.line(self.guarantee());
            offers.extend(self.others(&mut card, pick, &alternatives));
            let is_the_only_one = self.situation.query.ranking().nth(1).is_none();
            card.lines(
                is_the_only_one.then(|| msg!("pick-only-one", rejected = self.has_rejected())),
            );
        }

        let has_others = !alternatives.is_empty();
        card.buttons([
            Control::new(msg!("button-cheaper"), Action::Cheaper)
                .only_if(self.situation.lower_budget(pick).is_some()),
            Control::new(msg!("button-better-on"), View::Improvements).only_if(has_others),
            Control::new(msg!("button-not-this-one"), Action::NotThisOne).only_if(has_others),
            Control::new(msg!("button-compare"), View::Comparison).only_if(has_others),
        ]);
        card.buttons(
            offers.into_iter().map(Some).chain([
                Control::new(msg!("button-why-this"), View::Why).only_if(!is_chosen),
                Control::new(msg!("button-why-not"), Action::Open(Field::ProductName)).into(),
                Control::new(msg!("button-share"), Action::Share)
                    .styled(Style::Main)
                    .only_if(self.dialogue.can_share),
            ]),
        );
        card.buttons(self.revisions());
        card
    }

    pub(super) fn improvements(&self, pick: ProductId) -> Card {
        let catalog = self.catalog();
        let mut card = self.blank(msg!("title-improve"));
        card.line(msg!("improve-compared", product = describe::product(catalog, pick)));
        let signals = catalog.merit().map_or(&[][..], |merit| &merit.signals);
        let ids = (0..catalog.attributes().len()).filter(|&id| {
            self.attribute(id).model().asked
                || self.situation.query.answer_of(0, id).is_some()
                || self.attribute(id).kind() == Kind::Number
                    && signals.iter().any(|s| s.attribute == id)
        });
        let options = ids.filter_map(|id| {
            let (attribute, answer) = (self.attribute(id), self.situation.improvement(id, pick)?);
            let now = describe::value(attribute, catalog.code(pick, id));
            let detail = msg!(
                "improve-step",
                wish = describe::wish(attribute, &answer.wish, true),
                now = now
            );
            Some(
                Control::new(attribute.label().capitalized(), Action::Improve(id)).detailed(detail),
            )
        });
        card.menu(msg!("menu-improve"), false, options);
        card.lines(card.rows.is_empty().then(|| msg!("improve-nothing")));
        let dearer = self.situation.higher_budget(pick).is_some();
        card.buttons([
            Control::new(msg!("button-spend-more"), Action::SpendMore).only_if(dearer),
            go_on().into(),
        ]);
        card
    }

    /// What is known of a product that the viewer named.
    pub(super) fn about(&self, product: ProductId) -> Card {
        let (catalog, mut card) = (self.catalog(), self.blank(Text::default()));
        card.title = present(&mut card, self.situation.shop, product);
        card.lines(features(catalog, product, |_| true));
        card.lines(
            Text::list(Joint::Dot, self.credentials(product)).filled().map(Text::capitalized),
        );
        let leader =
            self.situation.leader().filter(|_| self.is_alone() && !self.member().is_blank());
        card.lines(leader.map(|leader| self.judgement(leader, product)));
        let take = Control::new(msg!("button-take-it"), Action::Choose(self.chosen(product)));
        card.buttons([
            take.only_if(self.is_alone() && self.situation.query.allows(product)),
            go_on().into(),
        ]);
        card
    }

    /// A line for each of the viewer's wishes, and one for the rest of the product.
    pub(super) fn fit(&self, card: &mut Card, pick: ProductId) {
        let (catalog, query) = (self.catalog(), &self.situation.query);
        card.lines(self.shortcomings());
        let wishes = self.situation.wishes(self.seat).collect_vec();
        let missed_first = wishes
            .iter()
            .sorted_by_key(|(id, _)| wishes.len() > 10 && query.meets(self.seat, *id, pick));
        card.lines(Text::capped(missed_first.map(|&(id, answer)| {
            let attribute = self.attribute(id);
            let (has, wanted) = (
                describe::feature(catalog, pick, id),
                describe::wish(attribute, &answer.wish, true),
            );
            match self.situation.fit(self.seat, id, pick) {
                Fit::Met if attribute.is_price() => msg!("fit-budget", has = has, wanted = wanted),
                Fit::Met => msg!("fit-met", has = has),
                Fit::Nearly | Fit::Off => msg!("fit-near", has = has, wanted = wanted),
                Fit::Far => msg!("fit-far", has = has, wanted = wanted),
            }
        })));
        let words = self.member().words().into_iter();
        let words =
            words.filter(|&word| self.situation.absent.iter().all(|(_, absent)| absent != word));
        card.lines(words.filter_map(|word| self.word_fit(word, pick)));
        let rest = features(catalog, pick, |id| wishes.iter().all(|&(wished, _)| wished != id));
        card.lines(
            rest.map(
                |rest| if wishes.is_empty() { rest } else { msg!("fit-rest", features = rest) },
            ),
        );
        if self.is_alone() && self.situation.is_poor_match(self.seat, pick) {
            card.line(msg!("fit-poor"));
        }
    }

    /// A word of mere talk is not missed.
    fn word_fit(&self, word: &WordWish, pick: ProductId) -> Option<Text> {
        let words = Text::quoted(&word.phrase);
        let met = msg!("fit-word", words = words.clone(), wanted = word.wanted);
        Some(match word.soft.as_ref().map(|_| self.situation.shop.mention(word, pick)) {
            None if self.situation.suits(pick, word) => met,
            None => msg!("fit-word-missed", words = words),
            Some(Some(said)) if said.eq_ignore_ascii_case(&word.phrase) => met,
            Some(Some(said)) => msg!("fit-soft", words = words, said = Text::quoted(&said)),
            Some(None) if word.soft == Some(Soft::Nothing) => return None,
            Some(None) => msg!("fit-soft-missed", words = words),
        })
    }

    /// Names the product that comes nearest the musts among those with a word that is absent, and
    /// returns the button that lets it in.
    pub(super) fn ways_to_words(&self, card: &mut Card) -> Vec<Control> {
        let nearest =
            self.situation.absent.iter().filter(|_| self.is_alone()).find_map(|(_, word)| {
                let mut query = self.situation.query.clone();
                query.confine(
                    self.situation.shop.matches(word).iter().map(|&(product, _)| (product, 0.0)),
                );
                query.relaxations().into_iter().next()
            });
        let Some(way_out) = nearest else { return Vec::new() };
        let (product, change) =
            (describe::product(self.catalog(), way_out.product), self.concessions(&way_out));
        card.line(msg!("word-nearest", product = product, change = change.clone()));
        vec![
            Control::new(change.capitalized(), Action::Admit(self.chosen(way_out.product)))
                .styled(Style::Main),
        ]
    }

    pub(super) fn has_rejected(&self) -> bool {
        self.member().rejected().next().is_some()
    }

    fn guarantee(&self) -> Text {
        let unasked = self.situation.unanswered(self.seat).map(|id| self.attribute(id).label());
        let answers = self
            .situation
            .answers(self.seat)
            .filter(|&(id, _)| self.attribute(id).model().asked)
            .count();
        match Text::list(Joint::Or, unasked).filled() {
            Some(unasked) => msg!("pick-settled-early", answers = answers, unasked = unasked),
            None => msg!("pick-settled"),
        }
    }
}
