//! The statistics of one catalog, for a day or summed over many.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::counts::Counts;
use crate::advisor::records::Stored;
use crate::catalog::Answer;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Statistics {
    pub started: i64,
    pub settled: i64,
    /// Summed over the settled dialogues.
    pub answers: i64,
    /// Those who have not gone on: by the attribute that they were asked about, or at a dead end.
    pub stopped: Counts<Option<String>>,
    /// By the product's name.
    pub picks: Counts<String>,
    pub unmet: Counts<Unmet>,
    /// Terms that several people asked for, and that the catalog lacks.
    pub missing: Counts<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Unmet {
    Wish(Answer),
    /// All that release 0.1 kept of a wish.
    InEnglish(String),
}

/// What release 0.1 stored: one record for all time.
#[derive(Serialize, Deserialize)]
pub struct UndatedStatistics {
    started: i64,
    settled: i64,
    answers: i64,
    stopped: BTreeMap<String, i64>,
    picks: BTreeMap<String, i64>,
    unmet: BTreeMap<String, i64>,
}

impl Stored for Statistics {}

impl Stored for UndatedStatistics {}

impl Statistics {
    pub fn absorb(&mut self, other: &Self) {
        self.started += other.started;
        self.settled += other.settled;
        self.answers += other.answers;
        self.stopped.absorb(&other.stopped);
        self.picks.absorb(&other.picks);
        self.unmet.absorb(&other.unmet);
        self.missing.absorb(&other.missing);
    }
}

impl From<UndatedStatistics> for Statistics {
    fn from(old: UndatedStatistics) -> Self {
        let stop = |(name, times)| (Some(name).filter(|name| name != "nothing fitting"), times);
        Self {
            started: old.started,
            settled: old.settled,
            answers: old.answers,
            stopped: old.stopped.into_iter().map(stop).collect(),
            picks: old.picks.into_iter().collect(),
            unmet: old.unmet.into_iter().map(|(wish, n)| (Unmet::InEnglish(wish), n)).collect(),
            missing: Counts::default(),
        }
    }
}
