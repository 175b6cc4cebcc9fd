//! What the members' word wishes do to a query.

use itertools::Itertools;

use super::Shop;
use super::member::Member;
use super::searches::Matches;
use crate::catalog::{Answer, Kind, Leaning, ProductId, folded_words};
use crate::engine::{Query, Seat};
use crate::language::{text, values};
use crate::typed::{Soft, Strength, WordWish};

/// Soft words count in full once they tell as much as a name's word that one product in 20 has.
const TELLING: f32 = 3.0;

/// A brand, or what is known to matter among the goods, tells this much, however many products suit it.
const ADVISED: f32 = 3.0 * TELLING;

/// The share of its words that counts for a product which is not for everyone.
const SPECIAL: f32 = 0.6;

/// Without a budget, a product's words count for less from this many times a dear price on, down to
/// the last share.
const FAR_ABOVE: f32 = 1.5;
const LEAST_SHARE: f32 = 0.3;

/// A member's word wish, and the products that have its words.
struct Searched<'a> {
    seat: Seat,
    /// Among the member's own, by priority.
    place: usize,
    word: &'a WordWish,
    matches: Matches,
}

/// Keeps only the products that have each wanted word, for as long as that leaves any. Returns the
/// words that no product within the musts has.
pub(super) fn apply(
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
    let mut soft = soft.into_iter().map(|own| (own.word.clone(), own.matches)).collect_vec();
    // A "basketball" jersey is better than one for any sport.
    let needs = soft.iter().filter(|own| own.0.names_its_need());
    let own_words = needs.map(|own| WordWish::soft(&own.0.phrase, Soft::Nothing)).collect_vec();
    soft.extend(own_words.into_iter().map(|word| (word.clone(), shop.matches(&word))));
    let (mut wanted, unwanted): (Vec<_>, Vec<_>) =
        firm.into_iter().partition(|own| own.word.wanted);
    query.ban(unwanted.iter().flat_map(|own| own.matches.iter()).map(|&(product, _)| product));
    // A plate cover is no pick among microwaves, unless it is the thing asked for.
    let is_asked_for = |product: &ProductId| {
        let mut things = wanted.iter().filter(|own| own.place == 0);
        is_confined
            || things.any(|own| own.matches.binary_search(&(*product, Strength::Name)).is_ok())
    };
    query.ban(shop.catalog.strays().iter().copied().filter(|product| !is_asked_for(product)));
    let is_left = |query: &Query<'_>, matches: &Matches| {
        matches.iter().any(|&(product, _)| query.allows(product))
    };
    let absent = wanted.iter().filter(|own| !is_left(query, &own.matches));
    let absent = absent.map(|own| (own.seat, own.word.clone())).collect();
    // Where no product has them all, words that only descriptions have give way first. Between
    // members, the rarer word counts, since it says more.
    wanted.sort_by_key(|Searched { place, matches, .. }| {
        let is_weak = matches.iter().all(|&(_, strength)| strength == Strength::Description);
        (if is_weak { usize::MAX } else { *place }, matches.len())
    });
    for Searched { word, matches, .. } in wanted {
        let mut met = Some(matches).filter(|matches| is_left(query, matches));
        if met.is_none() {
            // Short of a "black leather wallet" there may be a wallet, and ideally a black one.
            let mut shorter = word.shortened().map(|shorter| shop.matches(&shorter));
            met = shorter.find(|matches| is_left(query, matches));
            let parts = folded_words(&word.phrase).map(|part| WordWish::soft(part, Soft::Nothing));
            let parts = parts.filter(|part| part.phrase.len() > 2);
            soft.extend(parts.map(|part| (part.clone(), shop.matches(&part))));
        }
        if let Some(matches) = met {
            query.confine(matches.iter().map(|&(product, strength)| (product, handicap(strength))));
            is_confined = true;
        }
    }
    favour(query, shop, &soft);
    if is_confined {
        pass_over_known_types(query);
    }
    absent
}

/// Lets each soft word wish count for as much as it tells: the fewer products meet it, the more.
/// The lid of a toy box has the right words too, and gains nothing by them.
fn favour(query: &mut Query<'_>, shop: &Shop, wishes: &[(WordWish, Matches)]) {
    if wishes.is_empty() {
        return;
    }
    let count = query.catalog().products().len();
    let (mut shares, sidelines) = (vec![0.0; count], query.catalog().sidelines());
    let is_an_extra = |id: &ProductId| sidelines.extras.binary_search(id).is_ok();
    let mut all = query.catalog().products().ids();
    let has_goods =
        !sidelines.extras.is_empty() && all.any(|id| query.allows(id) && !is_an_extra(&id));
    for (word, matches) in wishes {
        let is_phrase = word.shortened().next().is_some();
        let credit = |strength| match (strength, &word.soft) {
            (Strength::Name, _) => 1.0,
            (Strength::Values, _) => 0.9,
            (Strength::Description, Some(Soft::Suited(_))) => 0.6,
            (Strength::Description, _) if is_phrase => 0.5,
            // A word of the shopper's talk may well be in a description by chance.
            (Strength::Description, _) => 0.15,
        };
        let holders: f32 = matches.iter().map(|own| credit(own.1)).sum();
        let told = (1.0 + count as f32 / holders.max(1.0)).ln();
        let is_weighty = word.soft.as_ref().is_some_and(Soft::is_advised) || is_brand(word);
        let told = if is_weighty { told.max(ADVISED) } else { told };
        // Whom it is for says less than what is asked of it.
        let told =
            if word.soft.as_ref().is_some_and(Soft::is_a_remark) { told / 2.0 } else { told };
        // "A Bosch motor" asks for a bicycle, and not for the maker's phone holder.
        let may_be_an_extra = !has_goods || word.may_name_a_thing();
        for &(id, strength) in matches.iter().filter(|own| may_be_an_extra || !is_an_extra(&own.0))
        {
            shares[id as usize] += told * credit(strength);
        }
    }
    sidelines.oddments.iter().for_each(|&id| shares[id as usize] = 0.0);
    sidelines.special.iter().for_each(|&id| shares[id as usize] *= SPECIAL);
    // Whoever names a dear brand means it.
    if (0..query.seats()).all(|seat| query.leaning(seat) == Leaning::Value)
        && !wishes.iter().any(|own| is_brand(&own.0))
    {
        discount_dear(shop, &mut shares);
    }
    let full = shares.iter().copied().fold(TELLING.min((count as f32).ln_1p()), f32::max);
    query.favour(shares.into_iter().map(|share| share / full));
}

fn is_brand(word: &WordWish) -> bool {
    values::is_brand(text::singular(&text::fold(&word.phrase)))
}

/// Whoever names no budget for a printer that scans does not mean one at five times the usual price.
fn discount_dear(shop: &Shop, shares: &mut [f32]) {
    let Some(dear) = shop.dear_price() else { return };
    for (product, share) in (0..).zip(shares).filter(|own| *own.1 > 0.0) {
        *share *=
            shop.price(product).map_or(1.0, |own| (FAR_ABOVE * dear / own).clamp(LEAST_SHARE, 1.0));
    }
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
