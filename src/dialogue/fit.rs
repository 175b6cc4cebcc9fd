//! How well a product suits one member, in a shopper's terms rather than the score's.

use super::situation::Situation;
use crate::catalog::{AttributeId, Bounds, ProductId, Value, Wish};
use crate::engine::Seat;
use crate::language::Number;

/// An amount within this share of the wish hardly misses it.
const NEAR_ENOUGH: f64 = 0.1;

/// From this share of the wish, or of a complete miss, a value is far from the wish.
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
        let gap = match (wish, self.catalog.value(product, id)) {
            (Some(Wish::Between(bounds)), Value::Number(value)) => gap(bounds, value, value),
            (Some(Wish::Between(bounds)), Value::Span(lo, hi)) => gap(bounds, lo, hi),
            _ => None,
        };
        match gap {
            _ if self.query.meets(seat, id, product) => Fit::Met,
            _ if self.query.miss_share(seat, id, product) >= FAR => Fit::Far,
            Some(..=NEAR_ENOUGH) => Fit::Nearly,
            Some(FAR..) => Fit::Far,
            _ => Fit::Off,
        }
    }

    /// Whether the wishes that a product misses outweigh those that it meets. Its musts, which it
    /// cannot but meet, count in its favour only while no miss is far.
    pub fn is_poor_match(&self, seat: Seat, product: ProductId) -> bool {
        let (mut wishes, mut musts, mut missed, mut worst) = (0, 0, 0, Fit::Met);
        for (id, answer) in self.wishes(seat) {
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

/// How far the values from `lo` to `hi` lie outside `bounds`, as a share of the nearer end.
fn gap(bounds: &Bounds<Number>, lo: Number, hi: Number) -> Option<f64> {
    let short = bounds.lo.filter(|&least| hi < least).zip(Some(hi));
    let (end, value) = short.or(bounds.hi.filter(|&most| lo > most).zip(Some(lo)))?;
    Some(end.distance(value).to_f64() / end.to_f64().abs())
}
