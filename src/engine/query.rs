//! Every member's answers, and the scores that follow from them.

use itertools::Itertools;

use super::sum::Sum;
use super::table::{Curve, Table};
use super::{Ranking, Standing};
use crate::catalog::{Answer, AttributeId, Catalog, Code, Demand, MAX_MEMBERS, ProductId, Score};

/// A member's number in a query, from 0.
pub type Seat = usize;

/// What the engine is asked: a catalog, and what each member has answered so far.
#[derive(Clone)]
pub struct Query<'a> {
    catalog: &'a Catalog,
    seats: usize,
    /// By attribute; at most one entry per seat.
    pub(super) entries: Vec<Vec<Entry>>,
    /// Sorted.
    banned: Vec<ProductId>,
}

#[derive(Clone)]
pub(super) struct Entry {
    pub seat: Seat,
    pub answer: Answer,
    pub demand: Demand,
}

impl<'a> Query<'a> {
    /// A query without answers. A lone shopper has one seat.
    pub fn new(catalog: &'a Catalog, seats: usize) -> Self {
        assert!(seats <= MAX_MEMBERS, "scores have no room for {seats} members");
        Self {
            catalog,
            seats,
            entries: vec![Vec::new(); catalog.attributes().len()],
            banned: Vec::new(),
        }
    }

    /// Puts an answer in force, in place of the seat's earlier one on that attribute. An answer
    /// that the catalog cannot take is left out, so its question stays open.
    pub fn answer(&mut self, seat: Seat, answer: &Answer) {
        let Some(id) = self.catalog.attribute_id(&answer.attribute) else { return };
        let Some(demand) = self.catalog.attributes()[id].demand(&answer.wish, answer.must) else {
            return;
        };
        self.entries[id].retain(|entry| entry.seat != seat);
        self.entries[id].push(Entry { seat, answer: answer.clone(), demand });
    }

    /// Takes products out of the running.
    pub fn ban(&mut self, products: impl IntoIterator<Item = ProductId>) {
        self.banned.extend(products);
        self.banned.sort_unstable();
        self.banned.dedup();
    }

    pub fn catalog(&self) -> &'a Catalog {
        self.catalog
    }

    pub fn seats(&self) -> usize {
        self.seats
    }

    /// A seat's answer on an attribute.
    pub fn answer_of(&self, seat: Seat, attribute: AttributeId) -> Option<&Answer> {
        self.entry(seat, attribute).map(|entry| &entry.answer)
    }

    /// How many members have yet to answer an attribute. One that can only be typed is not waited for.
    pub fn unanswered(&self, attribute: AttributeId) -> usize {
        let is_asked = self.catalog.attributes()[attribute].model().asked;
        if is_asked { self.seats - self.entries[attribute].len() } else { 0 }
    }

    /// The same query as one member would have it alone.
    pub fn alone(&self, seat: Seat) -> Self {
        let own = |id| self.entry(seat, id).map(|entry| Entry { seat: 0, ..entry.clone() });
        let entries = self.attribute_ids().map(|id| own(id).into_iter().collect()).collect();
        Self { catalog: self.catalog, seats: 1, entries, banned: self.banned.clone() }
    }

    /// Where things stand, unless the musts leave nothing. The first of `previous` that is still
    /// a pick stays the leader.
    pub fn standing(&self, previous: impl IntoIterator<Item = ProductId>) -> Option<Standing> {
        let costs = self.costs();
        let (first, best) = self.rank(&costs).next()?;
        let tie_end = |product| self.catalog.grid().tie_end(product);
        let mut kept = previous.into_iter().filter(|&product| tie_end(product) == tie_end(first));
        let leader = kept.find(|&product| self.score(product) == Some(best)).unwrap_or(first);
        Some(Standing::new(self, &self.margins(costs, leader), leader, best))
    }

    /// The products that the musts allow, best first.
    pub fn ranking(&self) -> Ranking<'a> {
        self.rank(&self.costs())
    }

    /// The products in first place, in catalog order.
    pub fn picks(&self) -> impl Iterator<Item = ProductId> + use<'a> {
        let grid = self.catalog.grid();
        let mut first = None;
        self.ranking().map_while(move |(product, score)| {
            let place = (score, grid.tie_end(product));
            (*first.get_or_insert(place) == place).then_some(product)
        })
    }

    /// The sum of a product's misses, unless it is banned or fails a must.
    pub fn score(&self, product: ProductId) -> Option<Score> {
        let costs = self.attribute_ids().map(|id| self.cost(id, self.catalog.code(product, id)));
        Some(costs.sum()).filter(|&score| score < self.penalty() && !self.is_banned(product))
    }

    /// For each code of an attribute, how many of the products that the musts allow have it.
    pub fn census(&self, attribute: AttributeId) -> Vec<u32> {
        self.sum(self.must_tables(|_, _| None)).census(attribute)
    }

    pub(super) fn attribute_ids(&self) -> std::ops::Range<AttributeId> {
        0..self.entries.len()
    }

    pub(super) fn entry(&self, seat: Seat, attribute: AttributeId) -> Option<&Entry> {
        self.entries[attribute].iter().find(|entry| entry.seat == seat)
    }

    pub(super) fn is_banned(&self, product: ProductId) -> bool {
        self.banned.binary_search(&product).is_ok()
    }

    /// Every member's misses on one attribute, or the penalty if the value fails a must.
    pub(super) fn cost(&self, id: AttributeId, code: Code) -> Score {
        let attribute = &self.catalog.attributes()[id];
        let mut misses = self.entries[id].iter().map(|entry| &entry.demand);
        let sum = misses.try_fold(0, |sum, demand| match attribute.shortfall(demand, code) {
            Some(_) => None,
            None => Some(sum + attribute.miss(demand, code)),
        });
        sum.unwrap_or_else(|| self.penalty())
    }

    /// Each attribute's [`cost`](Self::cost). Reading it from these takes no longer for 25 members
    /// than for one.
    pub(super) fn costs(&self) -> Vec<Curve<'a>> {
        self.attribute_ids().map(|id| self.curve(id, None, |code| self.cost(id, code))).collect()
    }

    fn rank(&self, costs: &[Curve<'a>]) -> Ranking<'a> {
        let answered = costs.iter().zip(&self.entries).filter(|(_, entries)| !entries.is_empty());
        Ranking::new(self.sum(answered.map(|(cost, _)| cost.tabulate()).collect()))
    }

    /// Each attribute's part in how far a value would trail the leader's, at the least.
    pub(super) fn margins(&self, costs: Vec<Curve<'a>>, leader: ProductId) -> Vec<Curve<'a>> {
        let margin = |(id, cost): (AttributeId, Curve<'a>)| {
            let (attribute, own) = (&self.catalog.attributes()[id], self.catalog.code(leader, id));
            match self.unanswered(id) as Score {
                0 => cost,
                open => self
                    .curve(id, Some(own), |code| cost.at(code) - open * attribute.swing(own, code)),
            }
        };
        costs.into_iter().enumerate().map(margin).collect()
    }

    /// More than any score and any swing together, so that nothing makes up for it.
    pub(super) fn penalty(&self) -> Score {
        2 * MAX_MEMBERS as Score * self.catalog.worst_score() + 1
    }

    /// A function of this query's demands and of the swing from `leader`.
    pub(super) fn curve(
        &self,
        id: AttributeId,
        leader: Option<Code>,
        score: impl Fn(Code) -> Score,
    ) -> Curve<'a> {
        let demands = self.entries[id].iter().map(|entry| &entry.demand);
        Curve::new(self.catalog, id, self.catalog.attributes()[id].bends(demands, leader), score)
    }

    /// Tables that are 0 where every must is passed. `price` can put a price other than the
    /// penalty on failing a must, given its shortfall.
    pub(super) fn must_tables(
        &self,
        price: impl Fn((Seat, AttributeId), Score) -> Option<Score>,
    ) -> Vec<Table<'a>> {
        let limited =
            self.attribute_ids().filter(|&id| self.entries[id].iter().any(|e| e.demand.has_must()));
        let curve = |id: AttributeId| {
            self.curve(id, None, |code| {
                let prices = self.entries[id].iter().filter_map(|entry| {
                    let shortfall = self.catalog.attributes()[id].shortfall(&entry.demand, code)?;
                    Some(price((entry.seat, id), shortfall))
                });
                prices.sum::<Option<Score>>().unwrap_or_else(|| self.penalty())
            })
        };
        limited.map(curve).map(|curve| curve.tabulate()).collect()
    }

    pub(super) fn sum(&self, tables: Vec<Table<'a>>) -> Sum<'a> {
        let banned = self.banned.iter().map(|&product| self.catalog.grid().slot(product));
        let banned = banned.sorted_unstable().collect();
        Sum {
            catalog: self.catalog,
            tables,
            offset: 0,
            banned,
            penalty: self.penalty(),
            late_from: None,
        }
    }
}
