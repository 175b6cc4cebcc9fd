//! The tie-break for a catalog that does not tell which product is better.
//!
//! The cheapest thing filed under "Sofas" is a cover for an armrest, and the dearest is rarely worth
//! it. One of the usual price for its type is the safest to name.

use itertools::Itertools;

use super::Code;
use super::merit::percentiles;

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
