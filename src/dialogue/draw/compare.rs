//! The best product beside its runners-up, an attribute to a line so that it reads on a phone.

use itertools::Itertools;

use super::{Viewer, go_on};
use crate::catalog::ProductId;
use crate::dialogue::{Action, Card, Control, wording};

const LETTERS: [char; 3] = ['A', 'B', 'C'];

impl Viewer<'_> {
    pub(super) fn comparison(&self, best: ProductId) -> Card {
        let catalog = self.catalog();
        let products = [vec![best], self.situation.alternatives(best, LETTERS.len() - 1)].concat();
        let lettered = || LETTERS.iter().zip(products.iter().copied());
        let mut card = self.blank("Side by side");
        card.lines(
            lettered().map(|(letter, product)| {
                format!("{letter}: {}", wording::product(catalog, product))
            }),
        );

        let ids = (0..catalog.attributes().len()).filter(|&id| Some(id) != catalog.price());
        let (same, differing): (Vec<_>, Vec<_>) =
            ids.partition(|&id| products.iter().map(|&p| catalog.code(p, id)).all_equal());
        card.gap();
        card.lines(wording::capped(differing.into_iter().map(|id| {
            let attribute = self.attribute(id);
            let mut values = lettered().map(|(letter, p)| {
                format!("{letter} {}", wording::value(attribute, catalog.code(p, id)))
            });
            format!("{}: {}", wording::capitalized(&wording::label(attribute)), values.join(" · "))
        })));
        if !same.is_empty() {
            card.gap();
            let same = same.into_iter().map(|id| wording::feature(catalog, best, id));
            card.line(format!("The same in all: {}", wording::dotted(same)));
        }
        let takers = lettered().map(|(letter, product)| {
            Control::new(format!("Take {letter}"), Action::Choose(product))
        });
        card.buttons(takers.chain([go_on()]));
        card
    }
}
