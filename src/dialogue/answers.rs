//! From what the members have said to the query that the engine is asked.

use std::ops::Range;

use itertools::Itertools;

use super::member::Member;
use super::searches::Matches;
use super::{Dialogue, Shop};
use crate::catalog::{Answer, Catalog, Kind, ProductId};
use crate::engine::{EVERYONE, Query, Seat};
use crate::typed::{Soft, Strength, WordWish};

/// A member's word wish, and the products that have its words.
struct Searched<'a> {
    seat: Seat,
    /// Among the member's own, by priority.
    place: usize,
    word: &'a WordWish,
    matches: Matches,
}

impl Dialogue {
    /// The query of one member alone. In a group, what a member is shown must come from this.
    pub(super) fn own_query<'a>(&self, shop: &'a Shop, seat: Seat) -> Query<'a> {
        self.query(shop, seat..seat + 1, 1).0
    }

    /// The query of some members, who take its seats in order, and the words that they want in vain.
    pub(super) fn query<'a>(
        &self,
        shop: &'a Shop,
        members: Range<Seat>,
        seats: usize,
    ) -> (Query<'a>, Vec<(Seat, WordWish)>) {
        let (catalog, products) = (&shop.catalog, shop.catalog.products());
        let (mut query, for_all) = (Query::new(catalog, seats), self.for_all(catalog));
        for_all.iter().for_each(|answer| query.answer(EVERYONE, answer));
        let left_to_host =
            catalog.attributes().iter().filter(|attribute| self.is_shared(attribute));
        let left_to_host =
            left_to_host.map(|attribute| Answer::any(attribute.name())).collect_vec();
        for (seat, own) in members.clone().enumerate() {
            let passed = left_to_host.iter().filter(|_| own > 0);
            let member = &self.members[own];
            passed
                .chain(&for_all)
                .chain(member.answers())
                .for_each(|answer| query.answer(seat, answer));
            member.leaning().into_iter().for_each(|leaning| query.lean(seat, leaning));
        }
        self.pool_offers(&mut query, members.clone());

        let (members, group) = (&self.members[members], self.group.as_ref());
        let limits = members.iter().map(Member::among).chain(group.map(|group| &group.among[..]));
        let limits = limits.filter(|families| !families.is_empty()).collect_vec();
        for families in &limits {
            let named = families.iter().flat_map(|&family| products.in_family(family));
            query.confine(named.map(|product| (product, 0.0)).collect_vec().into_iter());
        }
        let vetoes = group.iter().flat_map(|group| &group.vetoes).copied();
        let families = vetoes.chain(members.iter().flat_map(Member::rejected));
        query.ban(families.flat_map(|family| products.in_family(family)));
        for objection in group.iter().flat_map(|group| &group.objections) {
            query.confine(meeting(catalog, objection).into_iter().map(|product| (product, 0.0)));
        }
        let absent = apply_words(&mut query, shop, members, !limits.is_empty());
        (query, absent)
    }
}

/// The products that meet an answer, which is all of them if the catalog can no longer take it.
pub(super) fn meeting(catalog: &Catalog, answer: &Answer) -> Vec<ProductId> {
    let mut query = Query::new(catalog, 1);
    query.answer(0, &Answer { must: true, ..answer.clone() });
    query.allowed()
}

/// Keeps only the products that have each wanted word, for as long as that leaves any. Returns the
/// words that no product within the musts has.
fn apply_words(
    query: &mut Query<'_>,
    shop: &Shop,
    members: &[Member],
    mut is_confined: bool,
) -> Vec<(Seat, WordWish)> {
    let words = members.iter().enumerate().flat_map(|(seat, member)| {
        let own = member.words_by_priority().into_iter().enumerate();
        own.map(move |(place, word)| Searched { seat, place, word, matches: shop.matches(word) })
    });
    let (soft, firm): (Vec<_>, Vec<_>) = words.partition(|own| own.word.soft.is_some());
    favour(query, &soft);
    let (wanted, unwanted): (Vec<_>, Vec<_>) = firm.into_iter().partition(|own| own.word.wanted);
    query.ban(unwanted.iter().flat_map(|own| own.matches.iter()).map(|&(product, _)| product));
    let is_left = |query: &Query<'_>, own: &Searched<'_>| {
        own.matches.iter().any(|&(product, _)| query.allows(product))
    };
    let (mut present, absent): (Vec<_>, Vec<_>) =
        wanted.into_iter().partition(|own| is_left(query, own));
    // Where no product has them all, words that only descriptions have give way first. Between
    // members, the rarer word counts, since it says more.
    present.sort_by_key(|Searched { place, matches, .. }| {
        let is_weak = matches.iter().all(|&(_, strength)| strength == Strength::Description);
        (if is_weak { usize::MAX } else { *place }, matches.len())
    });
    for own in present {
        if is_left(query, &own) {
            query.confine(
                own.matches.iter().map(|&(product, strength)| (product, handicap(strength))),
            );
            is_confined = true;
        }
    }
    if is_confined {
        pass_over_known_types(query);
    }
    absent.into_iter().map(|own| (own.seat, own.word.clone())).collect()
}

/// Lets each soft word wish count for an equal share.
fn favour(query: &mut Query<'_>, wishes: &[Searched<'_>]) {
    if wishes.is_empty() {
        return;
    }
    let mut shares = vec![0.0; query.catalog().products().len()];
    for Searched { word, matches, .. } in wishes {
        for &(product, strength) in matches.iter() {
            let credit = match (strength, &word.soft) {
                (Strength::Name, _) => 1.0,
                (Strength::Values, _) => 0.9,
                (Strength::Description, Some(Soft::Suited(_))) => 0.6,
                // A word of the shopper's talk may well be in a description by chance.
                (Strength::Description, _) => 0.25,
            };
            shares[product as usize] += credit / wishes.len() as f32;
        }
    }
    query.favour(&shares);
}

/// How far behind a product starts, as a share of the heaviest attribute's weight.
fn handicap(strength: Strength) -> f32 {
    match strength {
        Strength::Name => 0.0,
        Strength::Values => 0.3,
        Strength::Description => 0.8,
    }
}

/// A must such as the type of product is asked first, but not of someone whose words have told it.
fn pass_over_known_types(query: &mut Query<'_>) {
    for (id, attribute) in query.catalog().attributes().iter().enumerate() {
        let is_open_type = attribute.model().must
            && attribute.kind() == Kind::Category
            && query.unanswered(id) > 0;
        if is_open_type && query.census(id).iter().filter(|&&count| count > 0).count() == 1 {
            let any = Answer::any(attribute.name());
            for seat in (0..query.seats()).filter(|&seat| query.is_open(seat, id)).collect_vec() {
                query.answer(seat, &any);
            }
        }
    }
}
