//! "Why ask?", "Why this one?" and "Why not…?".

use itertools::Itertools;

use super::{Viewer, go_on};
use crate::catalog::{AttributeId, Best, ProductId, Wish};
use crate::dialogue::member::Stage;
use crate::dialogue::situation::Next;
use crate::dialogue::{Action, Card, Control, Field, View, wording};
use crate::engine::Verdict;
use crate::language::text;

impl Viewer<'_> {
    /// The question again, with its reason above it.
    pub(super) fn why_ask(&self, id: AttributeId) -> Card {
        let mut card = self.question(id, 0);
        card.notes.push(self.reason_to_ask(id).into());
        card
    }

    pub(super) fn why_pick(&self, pick: ProductId) -> Card {
        let (catalog, query) = (self.catalog(), &self.situation.query);
        if self.situation.choice(self.member()).is_some() {
            return self.pick(pick);
        }
        let mut card =
            self.blank(format!("Why {}?", wording::short(&catalog.products().get(pick).title())));
        card.line(format!(
            "Nothing that {} comes closer to your wishes, weighed by their importance.",
            self.eligibility()
        ));
        for other in self.situation.alternatives(pick, 2) {
            card.gap();
            card.line(format!(
                "{} {}",
                wording::product(catalog, other),
                self.judgement(pick, other)
            ));
        }
        let unasked = self
            .situation
            .unanswered(self.seat)
            .map(|id| wording::label(self.attribute(id)))
            .collect_vec();
        if !unasked.is_empty() && query.ranking().nth(1).is_some() {
            card.gap();
            card.line(format!(
                "I gave each other product the answers about {} that would favour it most. Even then, none gets ahead.",
                wording::list(unasked, "and")
            ));
        }
        card.buttons([Control::new("Why not…?", Action::Open(Field::ProductName)), go_on()]);
        card
    }

    pub fn why_not(&self, name: &str) -> Card {
        let mut card = self.card(View::Main);
        let best = match self.situation.next(self.dialogue, self.seat) {
            Next::Pick(pick) if self.situation.choice(self.member()).is_none() => Some(pick),
            _ => self.situation.leader(),
        };
        let name = text::clip(name.trim(), 200);
        let note: String = match self.situation.look_up(&name) {
            _ if !self.is_alone() => {
                "In a group I cannot say: it would tell you about the others' answers.".into()
            }
            _ if name.is_empty() => "Type “why not” and a product's name.".into(),
            None => format!("I found no product called {}.", wording::quoted(&name)),
            Some(product) => {
                let best = best.unwrap_or(product);
                let open = self
                    .situation
                    .standing
                    .as_ref()
                    .filter(|s| !s.settled && !s.dominance(&self.situation.query)(product));
                let outlook = if open.is_some() { " It can still win." } else { "" };
                format!(
                    "{} {}{outlook}",
                    wording::product(self.catalog(), product),
                    self.judgement(best, product)
                )
            }
        };
        card.notes.push(note.into());
        card
    }

    fn reason_to_ask(&self, id: AttributeId) -> String {
        let (catalog, attribute, query) =
            (self.catalog(), self.attribute(id), &self.situation.query);
        let label = wording::label(attribute);
        let standing = match &self.situation.standing {
            _ if attribute.model().must => {
                return format!(
                    "I ask about {label} first because it is a hard limit: I never pick anything that fails it."
                );
            }
            Some(standing) if !matches!(self.member().stage, Stage::Editing(_)) => standing,
            _ => return format!("You chose to look at {label} again."),
        };
        let preview = standing.preview(query, self.seat, id);
        let out = wording::products(catalog, preview.ruled_out);
        if !self.is_alone() {
            return match (preview.settles, preview.ruled_out) {
                (true, _) => "Your answer could settle the group's pick.".into(),
                (_, 0) => format!(
                    "The products that could still win differ in {label}, so your answer could tip the choice."
                ),
                _ => format!(
                    "Your answer could rule out {out} for the group, and no other question of yours could do more."
                ),
            };
        }
        let name = |product| wording::short(catalog.products().get(product).name);
        let condition = match &preview.answer.wish {
            Wish::Any => format!("If you have no preference about {label}"),
            wish => format!("If {} suits you", wording::wish(attribute, wish, true)),
        };
        let leader = name(standing.leader);
        match (preview.settles, preview.ruled_out, preview.example) {
            (true, ..) => format!("{condition}, that settles it: {leader} is your pick."),
            (_, 0, _) => format!(
                "{leader} is ahead, but others that differ in {label} could still pass it. Of the questions left, this one weighs most."
            ),
            (_, 1, Some(example)) => {
                format!("{condition}, {leader} stays ahead and {} is out.", name(example))
            }
            (_, 1, None) => format!("{condition}, {leader} stays ahead and one more is out."),
            (_, _, Some(example)) => format!(
                "{condition}, {leader} stays ahead and another {out} are out, {} among them.",
                name(example)
            ),
            (_, _, None) => format!("{condition}, {leader} stays ahead and another {out} are out."),
        }
    }

    /// The rest of a sentence that starts with `product`'s name.
    fn judgement(&self, best: ProductId, product: ProductId) -> String {
        let (catalog, query) = (self.catalog(), &self.situation.query);
        let (ours, theirs) = (catalog.products().get(best), catalog.products().get(product));
        let best_name = if ours.name == theirs.name {
            "the one that is ahead".into()
        } else {
            wording::short(ours.name)
        };
        let contrast = |ids: Vec<AttributeId>| {
            let each = ids.into_iter().take(4).map(|id| {
                let [has, other] = [product, best]
                    .map(|p| wording::value(self.attribute(id), catalog.code(p, id)));
                format!("{} ({has} against {other})", wording::label(self.attribute(id)))
            });
            wording::list(each, "and")
        };
        match query.verdict(best, product) {
            Verdict::Banned => "is one that you turned down.".into(),
            Verdict::Fails { seat, attribute: id } => {
                let wanted = query
                    .answer_of(seat, id)
                    .map(|answer| wording::wish(self.attribute(id), &answer.wish, true));
                let has = wording::feature(catalog, product, id);
                format!("fails a must: {has}, where you said {}.", wanted.unwrap_or_default())
            }
            Verdict::Tied if product == best && self.situation.is_settled() => {
                "is the pick.".into()
            }
            Verdict::Tied if product == best => "is ahead so far.".into(),
            Verdict::Tied => format!("suits you just as well as {best_name}."),
            Verdict::LosesTieBreak => format!(
                "suits your wishes as well as {best_name}, but {}.",
                self.tie_break(best, product)
            ),
            Verdict::Loses { worse, better } if better.is_empty() => {
                format!("loses to {best_name} on {}.", contrast(worse))
            }
            Verdict::Loses { worse, better } => {
                format!(
                    "loses to {best_name} on {}, which outweighs its lead on {}.",
                    contrast(worse),
                    contrast(better)
                )
            }
        }
    }

    fn tie_break(&self, best: ProductId, product: ProductId) -> String {
        let catalog = self.catalog();
        let Some(rule) = &catalog.model().tie_break else { return "comes second".into() };
        match catalog.attribute_id(&rule.column) {
            Some(id) if Some(id) == catalog.price() => {
                format!("loses on price ({})", wording::difference(catalog, best, product, id))
            }
            _ => {
                let end = if rule.best == Best::Lowest { "lowest" } else { "highest" };
                format!(
                    "among equals I take the {end} {}",
                    wording::short(&rule.column).to_lowercase()
                )
            }
        }
    }
}
