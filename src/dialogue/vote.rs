//! A vote among a group's best three.

use itertools::Itertools;

use super::Dialogue;
use super::situation::Situation;
use crate::catalog::{ProductId, Score};

/// How many products a vote is among.
const CANDIDATES: usize = 3;

/// How far down the ranking to look for products that really differ.
const DEPTH: usize = 30;

/// Two products really differ if their values lie apart by one such part of all the weights.
const DIFFERENCE_PARTS: Score = 5;

impl Situation<'_> {
    /// `first`, and the next best that really differ from it and from each other. Where none do, the
    /// next best will.
    pub fn candidates(&self, first: ProductId) -> Vec<ProductId> {
        let tastes = self
            .catalog
            .attributes()
            .iter()
            .enumerate()
            .filter(|(_, a)| a.model().asked && !a.model().must);
        let all: Score = tastes.clone().map(|(_, attribute)| attribute.full_miss()).sum();
        let differ = |a: ProductId, b: ProductId| {
            let apart = tastes.clone().map(|(id, attribute)| {
                let [a, b] = [a, b].map(|product| self.catalog.code(product, id));
                attribute.swing(a, b).max(attribute.swing(b, a))
            });
            DIFFERENCE_PARTS * apart.sum::<Score>() >= all
        };
        let (others, mut chosen) = (self.alternatives(first, DEPTH), vec![first]);
        for &other in &others {
            if chosen.iter().all(|&earlier| differ(earlier, other)) {
                chosen.push(other);
            }
        }
        chosen.into_iter().chain(others).unique().take(CANDIDATES).collect()
    }

    /// The products of the latest vote that are still to be had, each with its index in the vote.
    pub fn on_the_ballot(&self, dialogue: &Dialogue) -> Vec<(usize, ProductId)> {
        let identities = dialogue.group.iter().flat_map(|group| &group.candidates).enumerate();
        identities.filter_map(|(index, &identity)| Some((index, self.find(identity)?))).collect()
    }

    /// The candidate with the most votes, and how many. A tie goes to the one that fits best.
    pub fn elected(&self, dialogue: &Dialogue) -> Option<(ProductId, usize)> {
        let votes =
            |index| dialogue.members.iter().filter(|member| member.ballot == Some(index)).count();
        let counted = self
            .on_the_ballot(dialogue)
            .into_iter()
            .map(|(index, product)| (product, votes(index)));
        counted.rev().max_by_key(|&(_, votes)| votes)
    }
}
