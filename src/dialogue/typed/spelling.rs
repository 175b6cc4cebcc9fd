//! Finds the known words that a typo or an abbreviation may stand for.

use std::sync::LazyLock;

use foldhash::{HashMap, HashSet};
use itertools::Itertools;

use super::english;
use super::role::Role;
use super::words;

/// Shorter words are too close to one another to correct.
const SHORTEST: usize = 4;

/// From this length on, few words are one slip away from another.
const DISTINCTIVE: usize = 6;

/// From this length on, a word is recognised through two slips.
const LONG: usize = 9;

static ENGLISH: LazyLock<HashSet<&str>> =
    LazyLock::new(|| english::vocabulary().map(|(word, _)| words::singular(word)).collect());

/// Words by their first letter, which typists rarely get wrong, each with its [`letters`].
#[derive(Debug, Default)]
pub struct Speller(HashMap<char, HashMap<String, u32>>);

pub struct Correction<'a> {
    pub word: &'a str,
    pub is_sure: bool,
}

impl Speller {
    /// Knows the English whose loss would change a wish.
    pub fn new() -> Self {
        let mut speller = Self::default();
        for (word, role) in english::vocabulary() {
            if matches!(role, Role::Not | Role::Compare(_) | Role::Between) && word.len() > SHORTEST
            {
                speller.learn(word);
            }
        }
        speller
    }

    pub fn learn(&mut self, word: &str) {
        if let Some(first) = word.chars().next().filter(|_| word.chars().all(char::is_alphabetic)) {
            self.0.entry(first).or_default().insert(word.into(), letters(word));
        }
    }

    /// The nearest words, in alphabetical order. There are none for a word that is known.
    pub fn correct(&self, typed: &str) -> Vec<Correction<'_>> {
        let stem = words::singular(typed);
        let Some(known) = typed.chars().next().and_then(|first| self.0.get(&first)) else {
            return Vec::new();
        };
        let is_known =
            known.contains_key(typed) || known.contains_key(stem) || ENGLISH.contains(stem);
        if is_known || typed.chars().count() < SHORTEST {
            return Vec::new();
        }
        // Allowing for only one stray letter rules out most words without comparing them.
        let wanted = letters(stem);
        let alike = known.iter().filter(|&(_, &held)| (wanted & !held).count_ones() <= 1);
        let near = alike.filter_map(|(word, _)| Some((slips(typed, word)?, word)));
        let nearest = near.min_set_by_key(|&(slips, _)| slips).into_iter().map(|(_, word)| word);
        let nearest = nearest.sorted().dedup_by(|a, b| words::singular(a) == words::singular(b));
        nearest.map(|word| Correction { word, is_sure: is_sure(typed, word) }).collect()
    }
}

/// How far `typed` is from `word`, if it could be meant for it. An abbreviation comes last.
fn slips(typed: &str, word: &str) -> Option<usize> {
    let allowed = if word.len() >= LONG { 2 } else { 1 };
    // "Larger" is not a way to spell "large".
    let is_inflected = matches!(typed.strip_prefix(word), Some("r" | "er" | "st" | "d" | "y"));
    if is_inflected || word.len() < SHORTEST {
        return None;
    }
    let is_comparable = typed.len().abs_diff(word.len()) <= allowed;
    let distance = is_comparable.then(|| strsim::osa_distance(typed, word));
    distance.filter(|&distance| distance <= allowed).or(is_short_for(typed, word).then_some(3))
}

/// The set of a word's letters, as bits.
fn letters(word: &str) -> u32 {
    word.chars().fold(0, |set, letter| set | 1 << (letter as u32 % u32::BITS))
}

fn is_short_for(typed: &str, word: &str) -> bool {
    let stem = words::singular(typed);
    stem.len() >= SHORTEST && word.starts_with(stem)
}

fn is_sure(typed: &str, word: &str) -> bool {
    let is_swap = typed.chars().sorted().eq(word.chars().sorted());
    let is_stutter = typed.chars().dedup().eq(word.chars().dedup());
    let is_long = word.len() >= DISTINCTIVE && typed.len() + 1 >= DISTINCTIVE;
    let is_clipped_grammar = typed.len() < word.len() && ENGLISH.contains(word);
    match is_short_for(typed, word) {
        true => typed.len() >= DISTINCTIVE || is_stutter,
        false => is_swap || is_stutter || is_long || is_clipped_grammar,
    }
}
