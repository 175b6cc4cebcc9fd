//! Sets of tags that are quick to compare, since a catalog can have as many as it has products.

use itertools::Itertools;

/// Indexes of an attribute's names.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct TagSet {
    /// A bit for each of the first 64 names, which tend to be the common ones.
    early: u64,
    /// The others, sorted.
    late: Box<[u32]>,
}

impl TagSet {
    pub fn iter(&self) -> impl Iterator<Item = u32> {
        let rests =
            std::iter::successors(Some(self.early), |bits| Some(bits & bits.checked_sub(1)?));
        let early = rests.take_while(|&bits| bits != 0).map(u64::trailing_zeros);
        early.chain(self.late.iter().copied())
    }

    #[inline]
    pub fn intersects(&self, other: &Self) -> bool {
        let is_late = |tag| other.late.binary_search(tag).is_ok();
        (self.early & other.early != 0) | self.late.iter().any(is_late)
    }

    #[inline]
    pub fn is_subset(&self, other: &Self) -> bool {
        self.early & !other.early == 0 && self.late.iter().all(|tag| other.late.contains(tag))
    }
}

impl FromIterator<u32> for TagSet {
    fn from_iter<I: IntoIterator<Item = u32>>(tags: I) -> Self {
        let (early, late): (Vec<_>, Vec<_>) = tags.into_iter().partition(|&tag| tag < u64::BITS);
        Self {
            early: early.into_iter().fold(0, |bits, tag| bits | 1 << tag),
            late: late.into_iter().sorted_unstable().dedup().collect(),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use proptest::collection::btree_set;
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #[test]
        fn it_behaves_as_a_set(a in btree_set(60..68u32, 0..4), b in btree_set(60..68u32, 0..6)) {
            let of = |set: &BTreeSet<u32>| set.iter().rev().copied().collect::<TagSet>();
            prop_assert!(of(&a).iter().eq(a.iter().copied()));
            prop_assert_eq!(of(&a).intersects(&of(&b)), !a.is_disjoint(&b));
            prop_assert_eq!(of(&a).is_subset(&of(&b)), a.is_subset(&b));
        }
    }
}
