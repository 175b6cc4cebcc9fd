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
    /// It fits the wishes at least as well, but has less merit or a weaker match of the words.
    LosesOnMerit,
    LosesTieBreak,
    /// It is a pick too.
    Tied,
}

impl Standing {
    /// For a lone shopper.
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
        Preview {
            answer,
            ruled_out: self.rivals(query) - after.rivals(&answered),
            example,
            settles: after.settled,
        }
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
        let is_level = self.score(product) == self.score(leader);
        match gaps.iter().map(|&(gap, _)| gap).sum::<Score>() {
            _ if is_level && grid.tie_end(product) == grid.tie_end(leader) => Verdict::Tied,
            _ if is_level => Verdict::LosesTieBreak,
            ..=0 if self.seats() == 1 => Verdict::LosesOnMerit,
            _ => Verdict::Loses { worse: signed(1), better: signed(-1) },
        }
    }

    /// Whether a product is all that a member asked for on one attribute.
    pub fn meets(&self, seat: Seat, id: AttributeId, product: ProductId) -> bool {
        let (attribute, code) =
            (&self.catalog().attributes()[id], self.catalog().code(product, id));
        self.entry(seat, id).is_none_or(|entry| attribute.meets(&entry.demand, code))
    }

    /// How much of the weight of a member's wishes a product meets, from 0 to 1. A near miss counts
    /// in part, and musts do not count.
    pub fn satisfaction(&self, seat: Seat, product: ProductId) -> f64 {
        let wished = self
            .attribute_ids()
            .filter(|&id| self.entry(seat, id).is_some_and(|e| e.demand.has_wish()));
        let weights =
            wished.map(|id| (id, f64::from(self.catalog().attributes()[id].model().weight)));
        let (missed, all) = weights.fold((0.0, 0.0), |(missed, all), (id, weight)| {
            (missed + weight * self.miss_share(seat, id, product), all + weight)
        });
        if all > 0.0 { 1.0 - missed / all } else { 1.0 }
    }

    /// A product's miss of a member's wish, as a share of a complete miss.
    pub fn miss_share(&self, seat: Seat, id: AttributeId, product: ProductId) -> f64 {
        let (attribute, code) =
            (&self.catalog().attributes()[id], self.catalog().code(product, id));
        let miss = self.entry(seat, id).map_or(0, |entry| attribute.miss(&entry.demand, code));
        miss as f64 / attribute.full_miss() as f64
    }
}
