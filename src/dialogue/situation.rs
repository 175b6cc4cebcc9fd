//! Everything that follows from a dialogue's answers. Recomputed each turn, never stored.

use std::cell::OnceCell;

use itertools::Itertools;

use super::member::{Chosen, Member, Spent, Stage};
use super::{Dialogue, Shop};
use crate::catalog::{Answer, AttributeId, Catalog, Fingerprint, ProductId};
use crate::engine::{Concession, Query, Relaxation, Seat, Standing};

/// How far down the ranking to look for products that are not variants of one another.
const ALTERNATIVES_DEPTH: usize = 200;

pub(super) struct Situation<'a> {
    pub catalog: &'a Catalog,
    pub query: Query<'a>,
    /// `None` when the musts leave nothing.
    pub standing: Option<Standing>,
    relaxations: OnceCell<Vec<Relaxation>>,
}

/// What a member is to see next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Next {
    Doubt,
    Question(AttributeId),
    DeadEnd,
    Pick(ProductId),
    /// In a group: nothing that they could say matters at present.
    Wait,
}

impl<'a> Situation<'a> {
    pub fn of(dialogue: &Dialogue, shop: &'a Shop) -> Self {
        let products = shop.catalog.products();
        Self::led_by(
            dialogue,
            shop,
            dialogue.leader.into_iter().flat_map(|id| products.with_identity(id)),
        )
    }

    pub fn led_by(
        dialogue: &Dialogue,
        shop: &'a Shop,
        leader: impl IntoIterator<Item = ProductId>,
    ) -> Self {
        let (catalog, members, group) = (&shop.catalog, &dialogue.members, dialogue.group.as_ref());
        let mut query =
            Query::new(catalog, group.map_or(members.len(), |group| group.seats(members.len())));
        for (seat, member) in members.iter().enumerate() {
            let for_all = group.iter().flat_map(|group| &group.wishes);
            for_all.chain(member.answers()).for_each(|answer| query.answer(seat, answer));
        }
        let vetoes = group.iter().flat_map(|group| &group.vetoes).copied();
        let families = vetoes.chain(members.iter().flat_map(Member::rejected));
        query.ban(families.flat_map(|family| catalog.products().in_family(family)));
        Self { catalog, standing: query.standing(leader), query, relaxations: OnceCell::new() }
    }

    pub fn leader(&self) -> Option<ProductId> {
        self.standing.as_ref().map(|standing| standing.leader)
    }

    pub fn leader_identity(&self) -> Option<Fingerprint> {
        self.leader().map(|leader| self.catalog.products().get(leader).identity())
    }

    pub fn is_settled(&self) -> bool {
        self.standing.as_ref().is_some_and(|standing| standing.settled)
    }

    pub fn next(&self, dialogue: &Dialogue, seat: Seat) -> Next {
        let member = &dialogue.members[seat];
        if !member.doubts.is_empty() {
            return Next::Doubt;
        }
        if let Stage::Editing(name) = &member.stage
            && let Some(id) = self.catalog.attribute_id(name)
        {
            return Next::Question(id);
        }
        let Some(standing) = &self.standing else { return Next::DeadEnd };
        match (self.choice(member), standing.question(&self.query, seat)) {
            (Some(chosen), _) => Next::Pick(chosen),
            (None, Some(id)) => Next::Question(id),
            (None, None) if dialogue.group.is_some() => Next::Wait,
            (None, None) => Next::Pick(standing.leader),
        }
    }

    /// Whether the group is waiting for this member.
    pub fn awaits(&self, dialogue: &Dialogue, seat: Seat) -> bool {
        match &self.standing {
            _ if !dialogue.members[seat].doubts.is_empty() => true,
            Some(standing) => standing.question(&self.query, seat).is_some(),
            None => self
                .request(dialogue)
                .is_some_and(|r| r.concessions.iter().any(|c| owner(dialogue, c) == seat)),
        }
    }

    /// The best product with this identity that the musts allow.
    pub fn find(&self, identity: Fingerprint) -> Option<ProductId> {
        let candidates = self.catalog.products().with_identity(identity);
        candidates.filter(|&p| self.query.score(p).is_some()).min_by_key(|&p| self.merit(p))
    }

    /// The product that a member simply chose, if the catalog still has it within their musts.
    pub fn choice(&self, member: &Member) -> Option<ProductId> {
        let chosen = member.chosen()?;
        let mut rows = self.catalog.products().with_identity(chosen.identity);
        let same =
            rows.find(|&p| Chosen::of(self.catalog, p) == chosen && self.query.score(p).is_some());
        same.or_else(|| self.find(chosen.identity))
    }

    /// The best products after `first` that are real alternatives to it and to each other.
    pub fn alternatives(&self, first: ProductId, count: usize) -> Vec<ProductId> {
        let ranking = self.query.ranking().take(ALTERNATIVES_DEPTH).map(|(product, _)| product);
        let families = std::iter::once(first)
            .chain(ranking)
            .unique_by(|&p| self.catalog.products().get(p).name);
        families.skip(1).take(count).collect()
    }

    /// A seat's answers that the catalog can take, in the model's order.
    pub fn answers(&self, seat: Seat) -> impl Iterator<Item = (AttributeId, &Answer)> {
        (0..self.catalog.attributes().len())
            .filter_map(move |id| Some((id, self.query.answer_of(seat, id)?)))
    }

    pub fn unanswered(&self, seat: Seat) -> impl Iterator<Item = AttributeId> {
        (0..self.catalog.attributes().len()).filter(move |&id| {
            self.query.unanswered(id) > 0 && self.query.answer_of(seat, id).is_none()
        })
    }

    pub fn relaxations(&self) -> &[Relaxation] {
        self.relaxations.get_or_init(|| self.query.relaxations())
    }

    /// In a group whose musts conflict: the smallest way out that nobody has turned down.
    pub fn request(&self, dialogue: &Dialogue) -> Option<&Relaxation> {
        let is_willing = |c| {
            dialogue
                .members
                .get(owner(dialogue, c))
                .is_some_and(|m| m.spent != Some(Spent::Declined))
        };
        self.relaxations().iter().find(|relaxation| relaxation.concessions.iter().all(is_willing))
    }
}

/// Whether a concession is on the seat's own answer, rather than on the host's for everyone.
pub(super) fn is_own(dialogue: &Dialogue, concession: &Concession) -> bool {
    let answers = dialogue.members.get(concession.seat).map(Member::answers).unwrap_or_default();
    answers.iter().any(|answer| answer.attribute == concession.answer.attribute)
}

/// The seat that can make a concession.
pub(super) fn owner(dialogue: &Dialogue, concession: &Concession) -> Seat {
    if is_own(dialogue, concession) { concession.seat } else { 0 }
}
