//! Whether a product could still catch up with a group's leader.
//!
//! The worst member's miss does not separate by attribute, so this is a bound. It never calls a
//! group settled too soon, and seldom too late. `docs/guarantee.md` derives it.

use std::cmp::Ordering;
use std::ops::ControlFlow;

use itertools::{Itertools, izip};

use super::Query;
use super::members::Members;
use super::sum::{Sum, Term};
use crate::catalog::{AttributeId, Catalog, ProductId, Score};

pub(super) struct Bound<'a> {
    catalog: &'a Catalog,
    members: Members<'a>,
    terms: Vec<Term>,
    /// By seat: the attributes that they have yet to answer.
    open: Vec<Vec<AttributeId>>,
    leader: Side,
}

/// One product, as the members see it.
struct Side {
    product: ProductId,
    terms: Score,
    /// By seat.
    misses: Vec<Score>,
}

impl<'a> Bound<'a> {
    /// `None` for a lone shopper.
    pub fn new(query: &Query<'a>, leader: ProductId) -> Option<Self> {
        let (catalog, members, terms) = (query.catalog(), query.members()?, query.terms());
        let open = |seat| query.attribute_ids().filter(|&id| query.is_open(seat, id)).collect();
        let leader = Side::new(catalog, &members, &terms, leader);
        Some(Self { catalog, members, terms, open: (0..query.seats()).map(open).collect(), leader })
    }

    /// Narrows `margins` to a sum that is at most 0 for every rival, and for few other products.
    pub fn sieve(&self, margins: Sum<'a>) -> Sum<'a> {
        let worst = self.ceilings(&self.leader).max().unwrap_or(0);
        let misses: Score = self.leader.misses.iter().sum();
        let offset = -(misses + self.members.count() * worst) / 2 - self.leader.terms - 1;
        Sum { offset, late_from: None, ..margins }
    }

    /// Whether the leader may fail to stay ahead of `product`, which the musts allow.
    pub fn is_rival(&self, product: ProductId) -> bool {
        self.could_stand(&self.leader, &self.side(product)).is_ge()
    }

    /// The open attributes on which an answer could change the picks.
    pub fn decisive(&self, margins: Sum<'a>) -> Vec<AttributeId> {
        let (attributes, grid) = (self.catalog.attributes(), self.catalog.grid());
        let all = self.open.iter().flatten().copied().unique().collect_vec();
        let mut unproven = all.clone();
        let _ = self.sieve(margins).try_each_passing(|slot| {
            let differs = |&id: &AttributeId| {
                let own = self.catalog.code(self.leader.product, id);
                attributes[id].differ(own, grid.strip(id).codes[slot])
            };
            // Even a wish that two products miss alike can change whose misses are the worst.
            let is_alike = !all.iter().any(differs);
            if (is_alike || unproven.iter().any(differs))
                && self.could_change(grid.product_in(slot))
            {
                unproven.retain(|id| !is_alike && !differs(id));
            }
            if unproven.is_empty() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        all.into_iter().filter(|id| !unproven.contains(id)).collect()
    }

    /// Whether `product` could pass the leader, join it as a pick, or cease to be one.
    fn could_change(&self, product: ProductId) -> bool {
        let other = self.side(product);
        match self.could_stand(&self.leader, &other) {
            Ordering::Equal => self.could_stand(&other, &self.leader).is_gt(),
            at_best => at_best.is_gt(),
        }
    }

    /// How `behind` could at best come to stand against `ahead`. Greater is in front.
    fn could_stand(&self, ahead: &Side, behind: &Side) -> Ordering {
        let swings = self.catalog.attributes().iter().enumerate().map(|(id, attribute)| {
            attribute
                .swing(self.catalog.code(ahead.product, id), self.catalog.code(behind.product, id))
        });
        let swings = swings.collect_vec();
        let floor = behind.misses.iter().copied().max().unwrap_or(0);
        let (mut sum, mut worst) = (0, Score::MIN);
        for (open, own, other, ceiling) in
            izip!(&self.open, &ahead.misses, &behind.misses, self.ceilings(ahead))
        {
            let lead = own - other + open.iter().map(|&id| swings[id]).sum::<Score>();
            (sum, worst) = (sum + lead, worst.max(lead.min(ceiling - floor)));
        }
        let lead = sum + self.members.count() * worst + 2 * (ahead.terms - behind.terms);
        let tie_end = |side: &Side| self.catalog.grid().tie_end(side.product);
        lead.cmp(&0).then_with(|| tie_end(ahead).cmp(&tie_end(behind)))
    }

    /// The most that each member's miss of a product can become.
    fn ceilings(&self, side: &Side) -> impl Iterator<Item = Score> {
        let attributes = self.catalog.attributes().iter().enumerate();
        let worst = attributes.map(|(id, a)| a.worst_miss(self.catalog.code(side.product, id)));
        let worst = worst.collect_vec();
        let members = self.open.iter().zip(&side.misses);
        members.map(move |(open, miss)| miss + open.iter().map(|&id| worst[id]).sum::<Score>())
    }

    fn side(&self, product: ProductId) -> Side {
        Side::new(self.catalog, &self.members, &self.terms, product)
    }
}

impl Side {
    fn new(catalog: &Catalog, members: &Members<'_>, terms: &[Term], product: ProductId) -> Self {
        let slot = catalog.grid().slot(product);
        let terms = terms.iter().map(|term| term.at(slot)).sum();
        Self { product, terms, misses: members.misses(slot).collect() }
    }
}
