//! Each member's misses apart, which a group's score needs for its least satisfied member.

use crate::catalog::{Attribute, AttributeId, Catalog, Code, Demand, Score};

pub(super) struct Members<'a> {
    /// By seat.
    wishes: Vec<Vec<Wish<'a>>>,
}

struct Wish<'a> {
    attribute: &'a Attribute,
    /// By slot.
    codes: &'a [Code],
    demand: Demand,
}

impl<'a> Members<'a> {
    /// `answers` gives each seat's demand on each attribute.
    pub fn new<'b>(
        catalog: &'a Catalog,
        seats: usize,
        answers: impl Iterator<Item = (usize, AttributeId, &'b Demand)>,
    ) -> Self {
        let mut wishes: Vec<_> = std::iter::repeat_with(Vec::new).take(seats).collect();
        for (seat, id, demand) in answers.filter(|(.., demand)| demand.has_wish()) {
            let (attribute, codes) = (&catalog.attributes()[id], &catalog.grid().strip(id).codes);
            wishes[seat].push(Wish { attribute, codes, demand: demand.clone() });
        }
        Self { wishes }
    }

    pub fn count(&self) -> Score {
        self.wishes.len() as Score
    }

    /// Each member's miss of the product in a slot.
    pub fn misses(&self, slot: usize) -> impl Iterator<Item = Score> {
        (0..self.wishes.len()).map(move |seat| self.miss(seat, slot))
    }

    pub fn miss(&self, seat: usize, slot: usize) -> Score {
        self.wishes[seat].iter().map(|w| w.attribute.miss(&w.demand, w.codes[slot])).sum()
    }

    /// By how much the worst member's miss exceeds the mean, times the number of members.
    pub fn unfairness(&self, slot: usize) -> Score {
        let (sum, worst) =
            self.misses(slot).fold((0, 0), |(sum, worst), m| (sum + m, m.max(worst)));
        self.count() * worst - sum
    }
}
