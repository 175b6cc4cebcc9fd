//! The facts behind "Why ask?" and "Why not…?".

use std::cmp::Reverse;

use super::{Query, Seat, Standing};
use crate::catalog::{Answer, AttributeId, ProductId, Score};

/// How many of the best products are searched for one that an answer would rule out.
const EXAMPLE_DEPTH: usize = 24;

/// What would follow if a question were answered with the leader's own value.
#[derive(Clone, Debug)]
pub struct Preview {
    pub answer: Answer,
    /// How many more products the leader would dominate.
    pub ruled_out: usize,
    /// One of them that ranks high.
    pub example: Option<ProductId>,
    pub settles: bool,
}

/// Why a product is not the leader.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    Banned,
    Fails {
        seat: Seat,
        attribute: AttributeId,
    },
    /// The attributes on which it misses by more and by less, the largest difference first.
    Loses {
        worse: Vec<AttributeId>,
        better: Vec<AttributeId>,
    },
    LosesTieBreak,
    /// It is a pick too.
    Tied,
}

impl Standing {
    pub fn preview(&self, query: &Query<'_>, seat: Seat, id: AttributeId) -> Preview {
        let attribute = &query.catalog().attributes()[id];
        let wish = attribute.own_wish(query.catalog().code(self.leader, id));
        let answer = Answer { attribute: attribute.name().into(), wish, must: false };
        let mut answered = query.clone();
        answered.answer(seat, &answer);
        // The leader meets its own value, so it stays.
        let after = answered.standing([self.leader]).unwrap_or_else(|| self.clone());
        let mut best = query.ranking().take(EXAMPLE_DEPTH).map(|(product, _)| product);
        let (was_out, is_out) = (self.dominance(query), after.dominance(&answered));
        let example = best.find(|&product| is_out(product) && !was_out(product));
        Preview { answer, ruled_out: self.rivals - after.rivals, example, settles: after.settled }
    }
}

impl Query<'_> {
    /// How `product` compares with `leader`, which must be a pick.
    pub fn verdict(&self, leader: ProductId, product: ProductId) -> Verdict {
        if let Some((seat, attribute)) = self.failed_musts(product).next() {
            return Verdict::Fails { seat, attribute };
        }
        if self.is_banned(product) {
            return Verdict::Banned;
        }
        let (catalog, grid) = (self.catalog(), self.catalog().grid());
        let cost = |product, id| self.cost(id, catalog.code(product, id));
        let mut gaps: Vec<_> =
            self.attribute_ids().map(|id| (cost(product, id) - cost(leader, id), id)).collect();
        gaps.sort_by_key(|&(gap, _)| Reverse(gap.abs()));
        let signed =
            |sign| gaps.iter().filter(|(gap, _)| gap.signum() == sign).map(|&(_, id)| id).collect();
        match gaps.iter().map(|&(gap, _)| gap).sum::<Score>() {
            0 if grid.tie_end(product) == grid.tie_end(leader) => Verdict::Tied,
            0 => Verdict::LosesTieBreak,
            _ => Verdict::Loses { worse: signed(1), better: signed(-1) },
        }
    }

    /// Whether a product is all that a member asked for on one attribute.
    pub fn meets(&self, seat: Seat, id: AttributeId, product: ProductId) -> bool {
        let (attribute, code) =
            (&self.catalog().attributes()[id], self.catalog().code(product, id));
        self.entry(seat, id).is_none_or(|entry| attribute.meets(&entry.demand, code))
    }

    /// A product's miss of a member's wish, as a share of a complete miss.
    pub fn miss_share(&self, seat: Seat, id: AttributeId, product: ProductId) -> f64 {
        let (attribute, code) =
            (&self.catalog().attributes()[id], self.catalog().code(product, id));
        let miss = self.entry(seat, id).map_or(0, |entry| attribute.miss(&entry.demand, code));
        miss as f64 / attribute.full_miss() as f64
    }

    pub(super) fn failed_musts(
        &self,
        product: ProductId,
    ) -> impl Iterator<Item = (Seat, AttributeId)> {
        self.attribute_ids().flat_map(move |id| {
            let (attribute, code) =
                (&self.catalog().attributes()[id], self.catalog().code(product, id));
            let failed = self.entries[id]
                .iter()
                .filter(move |e| attribute.shortfall(&e.demand, code).is_some());
            failed.map(move |entry| (entry.seat, id))
        })
    }
}
