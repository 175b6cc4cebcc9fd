//! The order of a catalog that does not tell which product is better.
//!
//! The cheapest thing filed under "Sofas" is a cover for an armrest, and the dearest is rarely worth
//! it. One of the usual price for its type is the safest to name.

use itertools::Itertools;

use super::Code;
use super::merit::{Coded, Shortfalls, levels, percentiles};

/// How much a product's own price counts beside its going rate, up to the usual price. A spare part
/// has the values of the real thing, and only its price gives it away.
const OWN_PRICE: f32 = 0.25;

/// The percentile from which a price is a usual one.
const USUAL: f32 = 0.4;

/// Going rates count in steps of this, since a smaller difference is mostly chance.
const STEP: f32 = 0.02;

/// The best is taken to be upmarket. The tie-break itself serves for best value.
pub(super) fn shortfalls(coded: Coded<'_>, types: Option<&[Code]>) -> Option<Shortfalls> {
    let prices = coded.prices(types)?;
    let blend = |(rate, price): (f32, &Option<f32>)| {
        let rate = (rate / STEP).round() * STEP;
        price.map(|price| (1.0 - OWN_PRICE) * rate + OWN_PRICE * price.min(USUAL))
    };
    let blends = coded.going_rates(&prices).into_iter().zip(&prices).map(blend).collect_vec();
    let shares = percentiles(&blends, types).into_iter().zip(prices);
    let best = levels(shares.map(|(share, price)| price.map_or(1.0, |_| 1.0 - share)));
    let (codes, count) = (&coded.codes[coded.price?], coded.attributes[coded.price?].code_count());
    let cheapest = levels(codes.iter().map(|&code| code as f32 / count as f32));
    Some([Some(best), None, Some(cheapest)])
}

/// Each product's rank by how far it lies from the middle of its type. `rising` are the ranks by the
/// column itself, in which the products that are not `known` come last. They still do.
pub(super) fn ranks(rising: &[u32], known: &[bool], types: Option<&[Code]>) -> Vec<u32> {
    let measures = rising.iter().zip(known).map(|(&rank, known)| known.then_some(rank as f32));
    let shares = percentiles(&measures.collect_vec(), types);
    // A distance is never negative, so its bits sort as it does.
    let key = |at: usize| (!known[at], (shares[at] - 0.5).abs().to_bits(), rising[at]);
    let order = (0..rising.len()).map(|at| (key(at), at)).sorted_unstable().collect_vec();
    let mut ranks = vec![0; rising.len()];
    for (rank, equals) in (0..).zip(order.chunk_by(|a, b| a.0 == b.0)) {
        equals.iter().for_each(|&(_, at)| ranks[at] = rank);
    }
    ranks
}
