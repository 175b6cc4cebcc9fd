//! The best product beside its runners-up, an attribute to a line so that it reads on a phone.

use itertools::Itertools;

use super::viewer::{Viewer, go_on};
use crate::catalog::{AttributeId, Prefer, ProductId, Signal, Value};
use crate::dialogue::{Action, Card, Control, describe};
use crate::language::{Joint, Text};
use crate::msg;

pub(super) const LETTERS: [&str; 3] = ["A", "B", "C"];

impl Viewer<'_> {
    pub(super) fn comparison(&self, best: ProductId) -> Card {
        let products =
            [best].into_iter().chain(self.situation.alternatives(best, LETTERS.len() - 1));
        let products = products.enumerate().collect_vec();
        let mut card = self.side_by_side(&products);
        let takers = products.iter().map(|&(index, product)| {
            Control::new(
                msg!("button-take", letter = LETTERS[index]),
                Action::Choose(self.chosen(product)),
            )
        });
        card.buttons(takers.chain([go_on()]));
        card
    }

    /// Each product comes with the index of its letter.
    pub(super) fn side_by_side(&self, indexed: &[(usize, ProductId)]) -> Card {
        let (catalog, products) =
            (self.catalog(), indexed.iter().map(|&(_, product)| product).collect_vec());
        let lettered = || indexed.iter().map(|&(index, product)| (LETTERS[index], product));
        let mut card = self.blank(msg!("title-compare"));
        let Some(&best) = products.first() else { return card };
        card.lines(lettered().map(|(letter, product)| {
            msg!(
                "compare-product",
                letter = letter,
                product = describe::title_beside(catalog, best, product)
            )
        }));

        let is_wished = |id| self.situation.wishes(self.seat).any(|(wished, _)| wished == id);
        let matters = |&id: &AttributeId| {
            self.attribute(id).model().asked
                || is_wished(id)
                || self.signals().any(|s| s.attribute == id)
        };
        let ids = (0..catalog.attributes().len()).filter(matters);
        let ids = ids.sorted_by_key(|&id| (Some(id) != catalog.price(), !is_wished(id)));
        let (same, differing): (Vec<_>, Vec<_>) =
            ids.partition(|&id| products.iter().map(|&p| catalog.code(p, id)).all_equal());
        card.gap();
        card.lines(Text::capped(differing.into_iter().map(|id| {
            let (attribute, winners) = (self.attribute(id), self.winners(id, &products));
            let values = lettered().map(|(letter, product)| {
                let value = describe::value(attribute, catalog.code(product, id));
                msg!(
                    "compare-value",
                    letter = letter,
                    value = value,
                    wins = winners.contains(&product)
                )
            });
            let label =
                if attribute.is_price() { msg!("compare-price") } else { attribute.label() };
            msg!("labelled", label = label.capitalized(), value = Text::list(Joint::Dot, values))
        })));
        let same = same.into_iter().filter(|&id| catalog.value(best, id) != Value::Empty);
        let same = Text::list(Joint::Dot, same.map(|id| describe::feature(catalog, best, id)));
        card.gap();
        card.lines(same.filled().map(|same| msg!("compare-same", features = same)));
        card.line(msg!("compare-key"));
        card
    }

    /// Those that do best on an attribute: by the viewer's wish, and then by what is plainly better.
    fn winners(&self, id: AttributeId, products: &[ProductId]) -> Vec<ProductId> {
        let prefer = Some(self.attribute(id).prefer()).filter(|&prefer| prefer != Prefer::Near);
        let own = prefer.map(|prefer| Signal {
            attribute: id,
            count: None,
            less_is_better: prefer == Prefer::Less,
            weight: 0,
        });
        let signal = self.signals().find(|signal| signal.attribute == id).copied().or(own);
        let standing = |&product: &ProductId| {
            let plainly = signal.and_then(|signal| self.standing_on(&signal, product));
            (-self.situation.query.miss_share(self.seat, id, product), plainly)
        };
        let best = products.iter().copied().max_set_by(|a, b| {
            standing(a).partial_cmp(&standing(b)).unwrap_or(std::cmp::Ordering::Equal)
        });
        if best.len() < products.len() { best } else { Vec::new() }
    }
}
