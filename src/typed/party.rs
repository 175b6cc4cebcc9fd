//! Counts heads: "solo", "we are 6", "my wife and I", "2 adults and 2 kids".

use super::english;
use super::words::{self, Word};

const ALONE: &str = "solo; alone; by myself; for myself; on my own; just me; just myself; only me";
const COMPANIONS: &str = "wife; husband; hubby; partner; girlfriend; boyfriend; gf; bf; fiance; \
    fiancee; friend; mate; buddy; buddie; other; mum; mom; mother; dad; father; sister; brother; \
    roommate; flatmate; housemate; colleague; coworker; cousin; parent";
const CHILDREN: &str = "kid; child; children; teen; teenager; toddler; baby; son; daughter";

/// The most words that are tried as one party.
const LONGEST: usize = 16;

/// Some of the people in a party.
struct Part {
    length: usize,
    /// Unknown for "the kids".
    count: Option<i32>,
    has_speaker: bool,
}

/// The party that `words` start with: how many words it takes, and how many people are in it.
pub fn read(words: &[Word]) -> Option<(usize, i32)> {
    let words: Vec<&str> = words.iter().take(LONGEST).map(|word| &*word.text).collect();
    match *words {
        ["a", "couple", "of", ..] => return None,
        ["we", "are", count]
        | ["we", "are", count, "," | "." | "and" | "tonight" | "today", ..] => {
            return Some((3, count.parse().ok()?));
        }
        ["were", count] | ["were", count, "," | "." | "and" | "tonight" | "today", ..] => {
            return Some((2, count.parse().ok()?));
        }
        ["me", "+" | "plus", count] | ["me", "+" | "plus", count, "," | ".", ..] => {
            return Some((3, count.parse::<i32>().ok()?.checked_add(1)?));
        }
        // "With two kids" does not say how many adults bring them.
        ["with", ref rest @ ..] => {
            let all = sum(rest).filter(|all| !all.has_speaker)?;
            rest[..all.length].iter().find(|word| is(COMPANIONS, word))?;
            return Some((all.length + 1, all.count?.checked_add(1)?));
        }
        _ => {}
    }
    // A lone "me" is only a pronoun.
    let all = sum(&words)
        .filter(|all| all.has_speaker && !matches!(words[..all.length], ["me" | "i" | "myself"]))?;
    Some((all.length, all.count?))
}

fn sum(words: &[&str]) -> Option<Part> {
    let first = part(words)?;
    let is_joint = |word: &&&str| matches!(**word, "and" | "with" | "plus" | "+" | ",");
    let joints = &words[first.length..];
    let joints = &joints[..joints.iter().take_while(is_joint).count()];
    let at = first.length + joints.len();
    // In "2 adults, I think" and "just me and my budget" the party has ended.
    let Some(rest) = sum(&words[at..]).filter(|rest| !(first.has_speaker && rest.has_speaker))
    else {
        return Some(first);
    };
    // Nor is "my wife, I think" a party.
    if rest.has_speaker && joints.iter().all(|&joint| joint == ",") {
        return Some(first);
    }
    Some(Part {
        length: at + rest.length,
        count: first.count.zip(rest.count).and_then(|(a, b)| a.checked_add(b)),
        has_speaker: first.has_speaker || rest.has_speaker,
    })
}

fn part(words: &[&str]) -> Option<Part> {
    let one = |kind| (words::singular(kind) == kind && kind != "children").then_some(1);
    let is_next = |phrase: &&str| words.starts_with(&phrase.split(' ').collect::<Vec<_>>());
    let (length, count, has_speaker) = match *words {
        ["me" | "i" | "myself", ..] => (1, Some(1), true),
        ["a", "couple", ..] => (2, Some(2), true),
        ["both", "of", "us", ..] => (3, Some(2), true),
        [count, "of", "us", ..] => (3, Some(count.parse().ok()?), true),
        [count, "adult" | "adults", ..] => (2, Some(count.parse().ok()?), true),
        [count, "p", ..] if count.len() == 1 => (2, Some(count.parse().ok()?), true),
        [count, "couples", ..] => (2, count.parse::<i32>().ok()?.checked_mul(2), true),
        ["my" | "our" | "the", count, kind, ..] if is_person(kind) => {
            (3, count.parse().ok(), false)
        }
        ["my" | "our" | "the" | "a", kind, ..] if is_person(kind) => (2, one(kind), false),
        [count, kind, ..] if is_person(kind) && count.parse::<i32>().is_ok() => {
            (2, count.parse().ok(), false)
        }
        [kind, ..] if is_person(kind) && kind != "other" => (1, one(kind), false),
        _ => (english::phrases(ALONE).find(is_next)?.split(' ').count(), Some(1), true),
    };
    Some(Part { length, count, has_speaker })
}

pub fn is_person(word: &str) -> bool {
    is(COMPANIONS, word) || is(CHILDREN, word)
}

fn is(list: &str, word: &str) -> bool {
    english::lists(list, words::singular(word))
}
