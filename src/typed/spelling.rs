//! Finds the known words that a typo, an abbreviation or a word of chat may stand for.

use std::sync::LazyLock;

use foldhash::{HashMap, HashSet};
use itertools::Itertools;

use super::lexicon::{Entry, Fit, Lexicon};
use super::role::Role;
use super::words::{self, Word};
use super::{english, party};
use crate::language::Unit;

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

/// Rewrites each word of chat, and each typo that has one nearest word.
pub fn correct(lexicon: &Lexicon, words: &mut [Word]) {
    for at in 0..words.len() {
        let mut pairs = words[at.saturating_sub(1)..words.len().min(at + 2)].windows(2);
        if pairs.any(|pair| !pair.iter().any(Word::is_optional) && lexicon.get(pair).is_some()) {
            continue;
        }
        if let Some(standard) = from_chat(lexicon, words, at) {
            words[at].text = standard;
        } else if let [correction] = &*lexicon.speller.correct(&words[at].text)
            && Unit::named(&words[at].text).is_none()
            && lexicon.get(&words[at..=at]).is_none()
            && !party::is_person(&words[at].text)
        {
            words[at].text = correction.word.into();
            words[at].guessed = !correction.is_sure;
        }
    }
}

/// "You" for "u" and "yes" for "yesss", unless the catalog has a use for the word.
fn from_chat(lexicon: &Lexicon, words: &[Word], at: usize) -> Option<String> {
    let word = &words[at];
    let is_letter = word.text.len() == 1;
    let owns = |entry: &Entry| !is_letter || entry.choices.iter().any(|c| c.fit == Fit::Whole);
    // The letters of "65w", "w/o" and "n/a", and a lone "n", are something else.
    let is_attached = word.glued || words.get(at + 1).is_none_or(|next| next.glued);
    if lexicon.get(&words[at..=at]).is_some_and(owns) || (is_letter && is_attached) {
        return None;
    }
    let is_stretched = word.text.chars().dedup_with_count().any(|(count, _)| count > 2);
    let plain: String = word.text.chars().dedup().collect();
    let plain = Some(plain).filter(|plain| is_stretched && word.is_letters() && plain.len() > 1);
    let standard = english::standard(plain.as_ref().unwrap_or(&word.text)).map(String::from);
    standard.or(plain.filter(|plain| ENGLISH.contains(&**plain)))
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
