//! A shared gift: each member's budget is what they chip in, and the group's is the sum.

use std::ops::Range;

use itertools::Itertools;

use super::Dialogue;
use crate::catalog::{Answer, AttributeId, Bounds, Catalog, ProductId, Value, Wish};
use crate::engine::{EVERYONE, Query, Seat};
use crate::language::Number;

/// Shares are counted in hundredths, which this is in millionths.
const CENT: i64 = Number::SCALE / 100;

impl Dialogue {
    /// The attribute that members answer with an offer, if the group is buying a gift.
    pub(super) fn gift_price(&self, catalog: &Catalog) -> Option<AttributeId> {
        catalog.price().filter(|_| self.group.as_ref().is_some_and(|group| group.is_gift))
    }

    /// A member's answer on the price of a gift, and the most that it offers.
    pub(super) fn offer(&self, catalog: &Catalog, seat: Seat) -> Option<(&Answer, Number)> {
        let name = catalog.attributes()[self.gift_price(catalog)?].name();
        let answer =
            self.members[seat].answers().into_iter().find(|answer| answer.attribute == name)?;
        let Wish::Between(Bounds { hi: Some(most), .. }) = answer.wish else {
            return Some((answer, Number::ZERO));
        };
        Some((answer, most.max(Number::ZERO)))
    }

    /// Takes the offers out of the members' own answers. Their sum is everyone's budget once no seat
    /// is left to add to it, and never in a query of one member alone.
    pub(super) fn pool_offers(&self, query: &mut Query<'_>, members: Range<Seat>) {
        let catalog = query.catalog();
        let Some(price) = self.gift_price(catalog) else { return };
        let name = catalog.attributes()[price].name();
        let offers = members.clone().map(|own| self.offer(catalog, own)).collect_vec();
        for (seat, offer) in offers.iter().enumerate() {
            match offer {
                Some(_) => query.answer(seat, &Answer::any(name)),
                None => *query = query.without(seat, price),
            }
        }
        let has_ended = self.group.as_ref().is_some_and(|group| !group.is_open());
        let is_complete = offers.iter().flatten().count() == query.seats();
        if members.len() == self.members.len() && (is_complete && members.len() > 1 || has_ended) {
            let (sum, Bounds { lo, hi }) =
                (self.offered(catalog), self.range_for_all(catalog, name));
            let most = hi.map_or(sum, |cap| cap.min(sum));
            let wish = Wish::Between(Bounds { lo: lo.filter(|&lo| lo <= most), hi: Some(most) });
            query.answer(EVERYONE, &Answer { attribute: name.into(), wish, must: true });
        }
    }

    /// Whether it is the members' offers that limit the price of a gift, and not the host's cap.
    pub(super) fn is_pooled(&self, catalog: &Catalog, id: AttributeId) -> bool {
        let cap = || self.range_for_all(catalog, catalog.attributes()[id].name()).hi;
        self.gift_price(catalog) == Some(id) && cap().is_none_or(|cap| cap > self.offered(catalog))
    }

    fn offered(&self, catalog: &Catalog) -> Number {
        let offers = (0..self.members.len()).filter_map(|seat| self.offer(catalog, seat));
        let sum = offers.map(|(_, offer)| i128::from(offer.millionths())).sum();
        Number::from_millionths(sum).unwrap_or(Number::MAX)
    }

    /// What the host has set for everyone on a number.
    fn range_for_all(&self, catalog: &Catalog, attribute: &str) -> Bounds<Number> {
        match self.for_all(catalog).into_iter().find(|answer| answer.attribute == attribute) {
            Some(Answer { wish: Wish::Between(range), .. }) => range,
            _ => Bounds::OPEN,
        }
    }

    /// What a member pays of a gift. All pay alike, except that nobody pays more than they offered.
    pub(super) fn share(&self, catalog: &Catalog, seat: Seat, gift: ProductId) -> Option<Number> {
        let Value::Number(price) = catalog.value(gift, self.gift_price(catalog)?) else {
            return None;
        };
        let offer =
            |seat| self.offer(catalog, seat).map_or(0, |(_, offer)| offer.millionths() / CENT);
        let (mut left, count) = ((price.millionths() + CENT - 1) / CENT, self.members.len() as i64);
        for (payer, after) in
            (0..self.members.len()).sorted_by_key(|&seat| offer(seat)).zip((1..=count).rev())
        {
            let share = offer(payer).min(left / after);
            if payer == seat {
                return Number::from_millionths((share * CENT).into());
            }
            left -= share;
        }
        None
    }
}
