//! What shoppers asked for and a catalog lacks. One person's words are theirs, so a term is stored
//! only as a hash until several people have used it.

use itertools::Itertools;
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64_with_seed;

use crate::advisor::records::Stored;
use crate::catalog::Fingerprint;
use crate::dialogue::UserId;
use crate::language::text;

/// How many people make a term nobody's own.
const SEVERAL: u32 = 3;
const MAX_WORDS: usize = 3;
const MAX_CHARS: usize = 30;

/// How many terms are remembered. Those used least recently give way.
const KEPT: usize = 300;

/// One shopper's use of a term.
#[derive(Clone, Debug)]
pub struct Mention {
    term: String,
    /// One of 64 bits, chosen by the term and the shopper. It tells people apart well enough to
    /// count three, and names nobody.
    person: u64,
}

/// The most recently used last.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Terms(Vec<Term>);

#[derive(Debug, Serialize, Deserialize)]
struct Term {
    hash: Fingerprint,
    people: u64,
}

impl Stored for Terms {}

impl Mention {
    /// `None` for more than a short term.
    pub fn new(typed: &str, user: UserId) -> Option<Self> {
        let typed = text::clean(typed).to_lowercase();
        let term = typed.trim_matches(|c: char| !c.is_alphanumeric());
        let is_short = term.split(' ').count() <= MAX_WORDS && term.chars().count() <= MAX_CHARS;
        let person = 1 << (xxh3_64_with_seed(term.as_bytes(), user.0) % 64);
        (is_short && !term.is_empty()).then(|| Self { term: term.into(), person })
    }
}

impl Terms {
    /// Notes a mention. Once several people have used its term, gives the term and how many uses
    /// that brings to light.
    pub fn note(&mut self, mention: &Mention) -> Option<(String, i64)> {
        let hash = Fingerprint::of(&mention.term);
        let known = self.0.iter().find_position(|term| term.hash == hash).map(|(at, _)| at);
        let before = known.map_or(0, |at| self.0.remove(at).people);
        let people = before | mention.person;
        self.0.push(Term { hash, people });
        self.0.drain(..self.0.len().saturating_sub(KEPT));
        let uses = if before.count_ones() < SEVERAL { SEVERAL } else { 1 };
        (people.count_ones() >= SEVERAL).then(|| (mention.term.clone(), uses.into()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_term_comes_to_light_with_its_third_person() {
        let mut terms = Terms::default();
        let mut note = |typed, user| terms.note(&Mention::new(typed, UserId(user)).unwrap());
        let early = [note("Tandem", 1), note("tandem", 1), note("tandem", 1), note("tandem!", 2)];
        assert_eq!(early, [None, None, None, None]);
        assert_eq!(note("tandem", 3), Some(("tandem".into(), 3)));
        assert_eq!(note("tandem", 4), Some(("tandem".into(), 1)));
        assert!(!serde_json::to_string(&terms).unwrap().contains("tandem"));
        assert!(Mention::new("a gift for my sister", UserId(1)).is_none());
    }
}
