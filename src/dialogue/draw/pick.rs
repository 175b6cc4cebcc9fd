//! The pick, and how it meets each wish.

use itertools::Itertools;

use super::{Viewer, go_on};
use crate::catalog::{AttributeId, Catalog, Prefer, ProductId, Value, Wish};
use crate::dialogue::fit::Fit;
use crate::dialogue::situation::Situation;
use crate::dialogue::{Action, Card, Control, Field, Line, Style, UserId, View, wording};
use crate::engine::Verdict;
use crate::language::text;

/// How many tied picks, or runners-up, are named.
const OTHERS: usize = 3;

impl Viewer<'_> {
    pub(super) fn pick(&self, pick: ProductId) -> Card {
        let (catalog, is_chosen) = (self.catalog(), self.situation.choice(self.member()).is_some());
        let mut card = self.blank("");
        present(&mut card, catalog, if is_chosen { "Your choice" } else { "Your pick" }, pick);
        self.fit(&mut card, pick);
        if !is_chosen {
            card.gap();
            card.line(self.guarantee());
            self.others(&mut card, pick);
            let is_the_only_one = self.situation.query.ranking().nth(1).is_none();
            card.lines(
                is_the_only_one.then(|| format!("It is the only one that {}.", self.eligibility())),
            );
        }

        let cheaper =
            catalog.price().and_then(|price| self.situation.step_beyond(price, pick, Prefer::Less));
        let has_others = !self.situation.alternatives(pick, 1).is_empty();
        card.buttons([
            Control::new("Cheaper", Action::Cheaper).only_if(cheaper.is_some()),
            Control::new("Better on…", View::Improvements).only_if(has_others),
            Control::new("Not this one", Action::NotThisOne).only_if(has_others),
            Control::new("Compare", View::Comparison).only_if(has_others),
        ]);
        card.buttons([
            Control::new("Why this one?", View::Why).only_if(!is_chosen),
            Control::new("Why not…?", Action::Open(Field::ProductName)).into(),
            Control::new("Share", Action::Share)
                .styled(Style::Main)
                .only_if(self.dialogue.can_share),
        ]);
        card.buttons(self.revisions());
        card
    }

    pub(super) fn improvements(&self, pick: ProductId) -> Card {
        let catalog = self.catalog();
        let mut card = self.blank("What should be better?");
        card.line(format!("Compared with {}", wording::product(catalog, pick)));
        let options = (0..catalog.attributes().len()).filter_map(|id| {
            let answer = self.situation.improvement(id, pick)?;
            let label = wording::capitalized(&wording::label(self.attribute(id)));
            let now = wording::value(self.attribute(id), catalog.code(pick, id));
            let wish = wording::wish(self.attribute(id), &answer.wish, true);
            Some(
                Control::new(label, Action::Improve(id))
                    .detailed(format!("{wish}, instead of {now}")),
            )
        });
        card.menu("Choose what to improve", false, options);
        if card.rows.is_empty() {
            card.line("Nothing that passes your musts does better on anything.");
        }
        card.buttons([go_on()]);
        card
    }

    /// A line for each of the viewer's wishes, and one for the rest of the product.
    pub(super) fn fit(&self, card: &mut Card, pick: ProductId) {
        let (catalog, query) = (self.catalog(), &self.situation.query);
        let wishes = self
            .situation
            .answers(self.seat)
            .filter(|(_, answer)| answer.wish != Wish::Any)
            .collect_vec();
        let missed_first = wishes
            .iter()
            .sorted_by_key(|(id, _)| wishes.len() > 10 && query.meets(self.seat, *id, pick));
        card.lines(wording::capped(missed_first.map(|&(id, answer)| {
            let attribute = self.attribute(id);
            let (has, wanted) =
                (wording::feature(catalog, pick, id), wording::wish(attribute, &answer.wish, true));
            match self.situation.fit(self.seat, id, pick) {
                Fit::Met if attribute.is_price() => format!("✓ {has} (you said {wanted})"),
                Fit::Met => format!("✓ {has}"),
                Fit::Nearly | Fit::Off => format!("≈ {has} (you wanted {wanted})"),
                Fit::Far => format!("✗ {has} (you wanted {wanted})"),
            }
        })));
        let rest = features(catalog, pick, |id| wishes.iter().all(|&(wished, _)| wished != id));
        if !rest.is_empty() {
            card.line(if wishes.is_empty() { rest } else { format!("Also: {rest}") });
        }
        if self.is_alone() && self.situation.is_poor_match(self.seat, pick) {
            card.line(
                "This is a poor match: the wishes that it misses outweigh those that it meets.",
            );
        }
    }

    /// What a product must do to be in the running.
    pub(super) fn eligibility(&self) -> &'static str {
        match self.member().rejected().next() {
            Some(_) => "passes your musts and was not turned down",
            None => "passes your musts",
        }
    }

    fn guarantee(&self) -> String {
        let unasked =
            self.situation.unanswered(self.seat).map(|id| wording::label(self.attribute(id)));
        let (unasked, answers) =
            (wording::list(unasked, "or"), self.situation.answers(self.seat).count());
        if unasked.is_empty() {
            return "Settled: this is the best match for what you told me.".into();
        }
        let when = if answers == 0 {
            "from the start".into()
        } else {
            format!("after {}", wording::counted(answers, "answer"))
        };
        format!(
            "Settled {when}: no further preference could change this, so I did not ask about {unasked}."
        )
    }

    /// The picks that tie with this one, then the runners-up, each with what sets it apart.
    pub(super) fn others(&self, card: &mut Card, pick: ProductId) {
        let (catalog, query) = (self.catalog(), &self.situation.query);
        let line = |other| {
            let (title, base) = (catalog.products().get(other), catalog.products().get(pick));
            let apart = self.differences(pick, other).take(3).join(", ");
            match (title.name == base.name && !title.options.is_empty(), apart.is_empty()) {
                (true, true) => format!("• the same in {}", wording::short(title.options)),
                (false, true) => {
                    format!("• {}: alike in all that I know of", wording::short(&title.title()))
                }
                (_, false) => format!("• {}: {apart}", wording::short(&title.title())),
            }
        };
        let tied = query.picks().filter(|&other| other != pick).take(OTHERS).collect_vec();
        let ties =
            self.situation.standing.as_ref().filter(|standing| standing.settled).map(|s| s.rivals);
        if !tied.is_empty() {
            card.gap();
            card.line(match ties {
                Some(ties) if ties > OTHERS => {
                    format!("It ties with {} others, among them:", wording::count(ties))
                }
                _ => "It ties with:".into(),
            });
            card.lines(tied.iter().copied().map(line));
        }
        let mut close = self.situation.alternatives(pick, 2 * OTHERS);
        close.retain(|&other| query.verdict(pick, other) != Verdict::Tied);
        close.truncate((OTHERS + 1 - tied.len()).min(2));
        if !close.is_empty() {
            card.gap();
            card.line("Next best:");
            card.lines(close.into_iter().map(line));
        }
    }

    /// How `other` differs from `base`: in price, in what the viewer wished for, then in the rest.
    pub(super) fn differences(
        &self,
        base: ProductId,
        other: ProductId,
    ) -> impl Iterator<Item = String> {
        let (catalog, query) = (self.catalog(), &self.situation.query);
        let differing = (0..catalog.attributes().len())
            .filter(|&id| catalog.code(base, id) != catalog.code(other, id));
        let is_alike =
            |id| query.miss_share(self.seat, id, base) == query.miss_share(self.seat, id, other);
        // On a group's public card, the order must not tell what anyone wished for.
        let ordered = differing
            .sorted_by_key(|&id| (Some(id) != catalog.price(), self.is_alone() && is_alike(id)));
        ordered.map(move |id| wording::difference(catalog, base, other, id))
    }
}

/// The pick for the channel. It tells of the product, and nothing of the shopper's wishes.
pub(in crate::dialogue) fn shared(
    situation: &Situation<'_>,
    user: UserId,
    pick: ProductId,
) -> Card {
    let mut card = Card::new(wording::catalog_name(situation.catalog), "");
    present(&mut card, situation.catalog, "A pick", pick);
    card.line(features(situation.catalog, pick, |_| true));
    card.body.push(Line::People("Shared by".into(), vec![user]));
    card
}

/// Gives a card a product's title, link and picture.
pub(super) fn present(card: &mut Card, catalog: &Catalog, heading: &str, pick: ProductId) {
    let product = catalog.products().get(pick);
    let title = [text::clip(&product.title(), 150).into()]
        .into_iter()
        .chain(wording::price(catalog, pick))
        .join(" · ");
    card.title = format!("{heading}: {title}").into();
    let address = |address: &str| (!address.is_empty()).then(|| address.to_owned());
    (card.link, card.picture) = (address(product.url), address(product.image));
}

/// A product's filled cells other than its price, among those that `include` selects.
pub(super) fn features(
    catalog: &Catalog,
    product: ProductId,
    include: impl Fn(AttributeId) -> bool,
) -> String {
    let shown = |&id: &AttributeId| {
        include(id) && Some(id) != catalog.price() && catalog.value(product, id) != Value::Empty
    };
    wording::dotted(
        (0..catalog.attributes().len())
            .filter(shown)
            .map(|id| wording::feature(catalog, product, id)),
    )
}
