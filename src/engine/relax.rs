//! The smallest changes that bring products back when the musts leave none.

use itertools::Itertools;

use super::{Query, Ranking, Seat};
use crate::catalog::{Answer, AttributeId, ProductId, Score};

/// A way out of a dead end.
#[derive(Clone, Debug)]
pub struct Relaxation {
    /// The nearest product that it lets in.
    pub product: ProductId,
    /// On just one must, unless no single must can bring a product back.
    pub concessions: Vec<Concession>,
    /// How many products the musts would then allow.
    pub products: usize,
}

/// One member's must, widened.
#[derive(Clone, Debug)]
pub struct Concession {
    pub seat: Seat,
    pub attribute: AttributeId,
    pub answer: Answer,
}

impl Query<'_> {
    /// The ways out, smallest first. There is none if every product is banned.
    pub fn relaxations(&self) -> Vec<Relaxation> {
        // Members who have the very same must give way together, or it would still stand.
        let mut nearest = Vec::new();
        for id in self.attribute_ids() {
            let musts = self.entries[id].iter().filter(|entry| entry.demand.has_must());
            // One search spares one for each member, where even all of them together cannot help.
            if musts.clone().count() > 1 && self.nearest(|(_, attribute)| attribute == id).is_none()
            {
                continue;
            }
            nearest.extend(musts.map(|entry| &entry.answer.wish).unique().filter_map(|wish| {
                let is_alike =
                    |seat| self.answer_of(seat, id).is_some_and(|answer| answer.wish == *wish);
                self.nearest(|(seat, attribute)| attribute == id && is_alike(seat))
            }));
        }
        if nearest.is_empty() {
            nearest.extend(self.nearest(|_| true));
        }
        nearest.sort_by_key(|&(_, shortfall)| shortfall);
        nearest.into_iter().map(|(product, _)| self.admit(product)).collect()
    }

    /// The product that falls least short of the musts that may give way, and passes the others.
    fn nearest(
        &self,
        gives_way: impl Fn((Seat, AttributeId)) -> bool,
    ) -> Option<(ProductId, Score)> {
        // A failure costs at least 1, since a limit beyond the catalog's range is no distance away.
        let tables = self.must_tables(|must, shortfall| gives_way(must).then_some(shortfall + 1));
        Ranking::new(self.sum(tables), None).next()
    }

    /// The musts that `product` fails, each widened just enough to let it in.
    pub fn concessions(&self, product: ProductId) -> Vec<Concession> {
        let concessions = self.failed_musts(product).filter_map(|(seat, id)| {
            let given = self.answer_of(seat, id)?;
            let wish = self.catalog().attributes()[id]
                .widen(&given.wish, self.catalog().code(product, id));
            Some(Concession { seat, attribute: id, answer: Answer { wish, ..given.clone() } })
        });
        concessions.collect()
    }

    fn admit(&self, product: ProductId) -> Relaxation {
        let (concessions, mut relaxed) = (self.concessions(product), self.clone());
        for concession in &concessions {
            relaxed.answer(concession.seat, &concession.answer);
        }
        let products = relaxed.census(0).iter().sum::<u32>() as usize;
        Relaxation { product, concessions, products }
    }
}
