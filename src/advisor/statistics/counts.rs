//! How often each of many things happened.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

/// How many things are sure to be kept count of. Past twice as many, the rarest give way.
const KEPT: usize = 200;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Counts<K>(Vec<(K, i64)>);

impl<K: Clone + PartialEq> Counts<K> {
    /// The commonest first.
    pub fn ranked(&self) -> impl Iterator<Item = (&K, i64)> {
        let present = self.0.iter().filter(|(_, times)| *times > 0);
        present.map(|(key, times)| (key, *times)).sorted_by_key(|&(_, times)| -times)
    }

    pub fn add(&mut self, key: K, times: i64) {
        match self.0.iter_mut().find(|(known, _)| *known == key) {
            Some((_, sum)) => *sum += times,
            None => self.0.push((key, times)),
        }
        if self.0.len() > 2 * KEPT {
            self.0.sort_by_key(|&(_, times)| -times);
            self.0.truncate(KEPT);
        }
    }

    pub fn absorb(&mut self, other: &Self) {
        other.0.iter().for_each(|(key, times)| self.add(key.clone(), *times));
    }
}

impl<K> Default for Counts<K> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<K> FromIterator<(K, i64)> for Counts<K> {
    fn from_iter<I: IntoIterator<Item = (K, i64)>>(counts: I) -> Self {
        Self(Vec::from_iter(counts))
    }
}
