//! Dominance, safe termination, and iNN's choice of question.

use std::cmp::Reverse;

use super::contest::{Trial, contest};
use super::fair::Bound;
use super::sum::Sum;
use super::table::Curve;
use super::{Query, Seat};
use crate::catalog::{AttributeId, BLOCK_CAPACITY, ProductId};

/// How the leader stands against the other products.
#[derive(Clone, Debug)]
pub struct Standing {
    pub leader: ProductId,
    /// Whether it leads only because it did before. Otherwise it is the first of the picks.
    pub is_kept: bool,
    /// Whether no further wish can change the picks.
    pub settled: bool,
    /// A lone shopper's rivals are counted on the way. A group's take a pass of their own.
    rivals: Option<usize>,
    /// The attributes still worth asking somebody, the best question first.
    agenda: Vec<AttributeId>,
}

impl Query<'_> {
    /// Where things stand, unless the musts leave nothing. The first of `previous` that is still
    /// a pick stays the leader.
    pub fn standing(&self, previous: impl IntoIterator<Item = ProductId>) -> Option<Standing> {
        let costs = self.costs();
        let (first, best) = self.rank(&costs).next()?;
        let tie_end = |product| self.catalog().grid().tie_end(product);
        let mut kept = previous.into_iter().filter(|&product| tie_end(product) == tie_end(first));
        let leader = kept.find(|&p| p == first || self.score(p) == Some(best)).unwrap_or(first);
        let standing = Standing::new(self, &self.margins(costs, leader), leader);
        Some(Standing { is_kept: leader != first, ..standing })
    }
}

impl Standing {
    fn new<'a>(query: &Query<'a>, margins: &[Curve<'a>], leader: ProductId) -> Self {
        let attributes = query.catalog().attributes();
        let heaviest_first = |id: AttributeId| (Reverse(attributes[id].model().weight), id);
        let open = margins.iter().filter(|margin| query.unanswered(margin.id) > 0);
        let (musts, wishes): (Vec<_>, Vec<_>) =
            open.partition(|margin| attributes[margin.id].model().must);
        let mut agenda: Vec<_> = musts.iter().map(|margin| margin.id).collect();
        agenda.sort_by_key(|&id| heaviest_first(id));

        // While everyone has a must to answer, the order of the other questions is of no use.
        let is_past_musts = |seat| agenda.iter().all(|&id| query.entry(seat, id).is_some());
        let tried = if (0..query.seats()).any(is_past_musts) { wishes } else { Vec::new() };
        let mut trials: Vec<_> =
            tried.into_iter().map(|margin| Trial::new(query, margin, leader)).collect();
        let margins = sum(query, margins, leader);
        let rivals = if query.seats() == 1 {
            let contenders = contest(&margins, &mut trials);
            // A rival that equals the leader wherever a question is open can only be a tied pick
            // with no swing either way. So an empty agenda is exactly the condition of Theorem 2.
            trials.retain(|trial| trial.matters);
            Some(contenders - 1)
        } else {
            // A group's questions are put in order by the sum of its members' misses alone.
            if let Some(bound) = Bound::new(query, leader).filter(|_| !trials.is_empty()) {
                contest(&margins, &mut trials);
                let decisive = bound.decisive(margins);
                trials.retain(|trial| decisive.contains(&trial.id));
            }
            None
        };
        trials.sort_by_key(|trial| (Reverse(trial.ruled_out), heaviest_first(trial.id)));
        agenda.extend(trials.iter().map(|trial| trial.id));
        Self { leader, is_kept: false, rivals, settled: agenda.is_empty(), agenda }
    }

    /// What to ask a member next, if any answer of theirs can still matter.
    pub fn question(&self, query: &Query<'_>, seat: Seat) -> Option<AttributeId> {
        self.questions(query, seat).next()
    }

    /// Everything on which a member's answer can still matter, the best question first.
    pub fn questions(&self, query: &Query<'_>, seat: Seat) -> impl Iterator<Item = AttributeId> {
        self.agenda.iter().copied().filter(move |&id| query.entry(seat, id).is_none())
    }

    /// How many other products the leader does not dominate. Tied picks are among them.
    pub fn rivals(&self, query: &Query<'_>) -> usize {
        self.rivals.unwrap_or_else(|| self.contenders(query).len() - 1)
    }

    /// The leader and its rivals, in no useful order.
    pub fn contenders(&self, query: &Query<'_>) -> Vec<ProductId> {
        let Some(bound) = Bound::new(query, self.leader) else {
            return self.margins(query).passing();
        };
        let mut contenders = bound.sieve(self.margins(query)).passing();
        contenders.retain(|&product| bound.is_rival(product));
        contenders
    }

    /// For a lone shopper, and each code of an attribute: how many contenders have it.
    pub fn census(&self, query: &Query<'_>, attribute: AttributeId) -> Vec<u32> {
        self.margins(query).census(attribute)
    }

    /// For a lone shopper: a test of whether no further wishes could make a product a pick.
    pub fn dominance<'a>(&self, query: &Query<'a>) -> impl Fn(ProductId) -> bool + use<'a> {
        let (margins, grid) = (self.margins(query), query.catalog().grid());
        move |product| {
            let (slot, mut buffer) = (grid.slot(product), [0.0; BLOCK_CAPACITY]);
            let block = grid.block_of(slot);
            margins.scan(block, &mut buffer)[slot - grid.slots(block).start] > 0.0
        }
    }

    fn margins<'a>(&self, query: &Query<'a>) -> Sum<'a> {
        sum(query, &query.margins(query.costs(), self.leader), self.leader)
    }
}

/// By how much each product would still trail the leader after the answers that favour it most.
/// The leader dominates the products whose margin is above 0.
fn sum<'a>(query: &Query<'a>, margins: &[Curve<'a>], leader: ProductId) -> Sum<'a> {
    let mut sum = query.sum(margins.iter().map(Curve::tabulate).collect());
    sum.terms.extend(query.terms());
    sum.offset = -query.plain_score(leader).unwrap_or(0);
    sum.late_from = Some(query.catalog().grid().tie_end(leader));
    sum
}
