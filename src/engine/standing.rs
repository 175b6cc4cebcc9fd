//! Dominance, safe termination, and iNN's choice of question.

use std::cmp::Reverse;

use super::contest::{Trial, contest};
use super::sum::Sum;
use super::table::Curve;
use super::{Query, Seat};
use crate::catalog::{AttributeId, BLOCK_CAPACITY, ProductId, Score};

/// How the leader stands against the other products.
#[derive(Clone, Debug)]
pub struct Standing {
    pub leader: ProductId,
    /// How many other products the leader does not dominate. Tied picks are among them.
    pub rivals: usize,
    /// Whether no further wish can change the picks.
    pub settled: bool,
    score: Score,
    /// The attributes still worth asking somebody, the best question first.
    agenda: Vec<AttributeId>,
}

impl Standing {
    pub(super) fn new(
        query: &Query<'_>,
        margins: &[Curve<'_>],
        leader: ProductId,
        score: Score,
    ) -> Self {
        let attributes = query.catalog().attributes();
        let heaviest_first = |id: AttributeId| (Reverse(attributes[id].model().weight), id);
        let open = query.attribute_ids().filter(|&id| query.unanswered(id) > 0);
        let (mut agenda, wishes): (Vec<_>, Vec<_>) =
            open.partition(|&id| attributes[id].model().must);
        agenda.sort_by_key(|&id| heaviest_first(id));

        // While everyone has a must to answer, the order of the other questions is of no use.
        let is_past_musts = |seat| agenda.iter().all(|&id| query.entry(seat, id).is_some());
        let tried = if (0..query.seats()).any(is_past_musts) { wishes } else { Vec::new() };
        let mut trials: Vec<_> =
            tried.into_iter().map(|id| Trial::new(query, id, &margins[id], leader)).collect();
        let rivals = contest(&sum(query, margins, leader, score), &mut trials) - 1;

        trials.retain(|trial| trial.matters);
        trials.sort_by_key(|trial| (Reverse(trial.ruled_out), heaviest_first(trial.id)));
        agenda.extend(trials.iter().map(|trial| trial.id));
        // A rival that equals the leader wherever a question is open can only be a tied pick with
        // no swing either way. So an empty agenda is exactly the condition of Theorem 2.
        Self { leader, rivals, settled: agenda.is_empty(), score, agenda }
    }

    /// What to ask a member next, if any answer of theirs can still matter.
    pub fn question(&self, query: &Query<'_>, seat: Seat) -> Option<AttributeId> {
        self.agenda.iter().copied().find(|&id| query.entry(seat, id).is_none())
    }

    /// The leader and its rivals, in no useful order.
    pub fn contenders(&self, query: &Query<'_>) -> Vec<ProductId> {
        self.margins(query).passing()
    }

    /// For each code of an attribute, how many among the leader and its rivals have it.
    pub fn census(&self, query: &Query<'_>, attribute: AttributeId) -> Vec<u32> {
        self.margins(query).census(attribute)
    }

    /// A test of whether no further wishes could make a product a pick.
    pub fn dominance<'a>(&self, query: &Query<'a>) -> impl Fn(ProductId) -> bool + use<'a> {
        let (margins, grid) = (self.margins(query), query.catalog().grid());
        move |product| {
            let (slot, mut buffer) = (grid.slot(product), [0; BLOCK_CAPACITY]);
            let block = grid.block_of(slot);
            margins.scan(block, &mut buffer)[slot - grid.slots(block).start] > 0
        }
    }

    fn margins<'a>(&self, query: &Query<'a>) -> Sum<'a> {
        sum(query, &query.margins(query.costs(), self.leader), self.leader, self.score)
    }
}

/// By how much each product would still trail the leader after the answers that favour it most.
/// The leader dominates the products whose margin is above 0. There is a table for each attribute.
fn sum<'a>(query: &Query<'a>, margins: &[Curve<'a>], leader: ProductId, score: Score) -> Sum<'a> {
    let late_from = Some(query.catalog().grid().tie_end(leader));
    Sum { offset: -score, late_from, ..query.sum(margins.iter().map(Curve::tabulate).collect()) }
}
