//! Counts of what shoppers did with each catalog of a server. They name no shopper.

use std::collections::BTreeMap;
use std::sync::{Mutex, MutexGuard, PoisonError};

use foldhash::HashMap;
use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::records::Stored;
use super::{Advisor, Failure, ServerId, keys};
use crate::catalog::Fingerprint;
use crate::dialogue::Fact;

/// How many different picks and wishes are kept count of. The rarest give way.
const KEPT: usize = 200;

/// A server and a catalog's name.
type Subject = (ServerId, Fingerprint);

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Tally {
    pub started: i64,
    pub settled: i64,
    /// Summed over the settled dialogues.
    pub answers: i64,
    /// By question: those who reached it and have not gone on.
    pub stopped: Counts,
    pub picks: Counts,
    pub unmet: Counts,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Counts(BTreeMap<String, i64>);

/// Counts not yet saved. Were each saved with its turn, every shopper of a server would queue for
/// one record; the price is that a crash loses the last few seconds of them.
#[derive(Default)]
pub struct Tallies(Mutex<HashMap<Subject, Tally>>);

impl Stored for Tally {}

impl Tallies {
    pub fn count(
        &self,
        server: Option<ServerId>,
        catalog: Fingerprint,
        facts: impl IntoIterator<Item = Fact>,
    ) {
        for fact in facts {
            if let Fact::Settled { answers, .. } = fact {
                metrics::histogram!("surepick_dialogue_questions").record(answers as f64);
            }
            if let Some(server) = server {
                self.pending().entry((server, catalog)).or_default().count(fact);
            }
        }
    }

    pub fn discard(&self, applies: impl Fn(Subject) -> bool) {
        self.pending().retain(|&subject, _| !applies(subject));
    }

    fn pending(&self) -> MutexGuard<'_, HashMap<Subject, Tally>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Tally {
    fn count(&mut self, fact: Fact) {
        match fact {
            Fact::Started => self.started += 1,
            Fact::Reached(question) => self.stopped.add(question, 1),
            Fact::Passed(question) => self.stopped.add(question, -1),
            Fact::Unmet(wish) => self.unmet.add(wish, 1),
            Fact::Settled { pick, answers } => {
                self.settled += 1;
                self.answers += answers as i64;
                self.picks.add(pick, 1);
            }
        }
    }

    fn absorb(&mut self, other: &Self) {
        self.started += other.started;
        self.settled += other.settled;
        self.answers += other.answers;
        self.stopped.absorb(&other.stopped);
        self.picks.absorb(&other.picks);
        self.unmet.absorb(&other.unmet);
    }
}

impl Counts {
    /// The commonest, in falling order.
    pub fn top(&self, count: usize) -> Vec<(String, i64)> {
        let present = self.0.iter().filter(|&(_, &times)| times > 0);
        present
            .sorted_by_key(|&(_, &times)| -times)
            .take(count)
            .map(|(name, &times)| (name.clone(), times))
            .collect()
    }

    fn add(&mut self, name: String, times: i64) {
        *self.0.entry(name).or_default() += times;
    }

    fn absorb(&mut self, other: &Self) {
        other.0.iter().for_each(|(name, &times)| self.add(name.clone(), times));
        if self.0.len() > 2 * KEPT {
            self.0 = self.top(KEPT).into_iter().collect();
        }
    }
}

impl Advisor {
    /// Saves the counts made since the last call. Those that cannot be saved wait for the next.
    pub async fn save_statistics(&self) -> Result<(), Failure> {
        let subjects = self.tallies.pending().keys().copied().collect_vec();
        for subject in subjects {
            self.save_tally(subject).await?;
        }
        Ok(())
    }

    /// Brings one tally up to date, and returns it.
    pub(super) async fn save_tally(&self, subject: Subject) -> Result<Tally, Failure> {
        let fresh = self.tallies.pending().remove(&subject).unwrap_or_default();
        let add = |record: &mut Option<Tally>| {
            let tally = record.get_or_insert_default();
            tally.absorb(&fresh);
            Ok(tally.clone())
        };
        let saved = self.records.update(&keys::tally(subject.0, subject.1), add).await;
        saved.inspect_err(|_| self.tallies.pending().entry(subject).or_default().absorb(&fresh))
    }
}
