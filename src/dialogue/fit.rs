//! How well a product suits one member, in a shopper's terms rather than the score's.

use super::situation::Situation;
use crate::catalog::{AttributeId, Bounds, ProductId, Value, Wish};
use crate::engine::Seat;

/// An amount within this share of the wish hardly misses it.
const NEAR_ENOUGH: f64 = 0.1;

/// From this share of a complete miss on, a value is far from the wish.
const FAR: f64 = 0.5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Fit {
    Met,
    Nearly,
    Off,
    Far,
}

impl Situation<'_> {
    pub fn fit(&self, seat: Seat, id: AttributeId, product: ProductId) -> Fit {
        let wish = self.query.answer_of(seat, id).map(|answer| &answer.wish);
        let is_near = match (wish, self.catalog.value(product, id)) {
            (Some(Wish::Between(Bounds { lo, hi })), Value::Number(value)) => lo
                .iter()
                .chain(hi)
                .any(|end| end.distance(value).to_f64() <= NEAR_ENOUGH * end.to_f64().abs()),
            _ => false,
        };
        if self.query.meets(seat, id, product) {
            Fit::Met
        } else if is_near {
            Fit::Nearly
        } else if self.query.miss_share(seat, id, product) < FAR {
            Fit::Off
        } else {
            Fit::Far
        }
    }

    /// Whether the wishes that a product misses outweigh those that it meets. Its musts, which it
    /// cannot but meet, count in its favour only while no miss is far.
    pub fn is_poor_match(&self, seat: Seat, product: ProductId) -> bool {
        let (mut wishes, mut musts, mut missed, mut worst) = (0, 0, 0, Fit::Met);
        for (id, answer) in self.answers(seat).filter(|(_, answer)| answer.wish != Wish::Any) {
            let (attribute, fit) = (&self.catalog.attributes()[id], self.fit(seat, id, product));
            let weight = attribute.model().weight;
            *if attribute.is_must(&answer.wish, answer.must) { &mut musts } else { &mut wishes } +=
                weight;
            missed += weight * u32::from(fit >= Fit::Off);
            worst = worst.max(fit);
        }
        2 * missed > if worst == Fit::Far { wishes } else { wishes + musts }
    }
}
