//! Counts heads: "solo", "we are 6", "my wife and I", "2 adults and 2 kids".

use super::english;
use super::words::Word;

const ALONE: &str = "solo; alone; by myself; for myself; on my own; just me; only me";
const PARTNERS: &str = "wife; husband; partner; girlfriend; boyfriend; friend; gf; bf";
const CHILDREN: &str =
    "kid; kids; child; children; teen; teens; teenager; teenagers; toddler; toddlers";

/// The party that `words` start with: how many words it takes, and how many people are in it.
pub fn read(words: &[Word]) -> Option<(usize, i32)> {
    let words: Vec<&str> = words.iter().take(10).map(|word| &*word.text).collect();
    let is_alone =
        |phrase: &&str| phrase.split(' ').eq(words.iter().copied().take(phrase.split(' ').count()));
    let (length, adults) = match *words {
        ["me", "and", "my" | "a", other, ..] | ["my", other, "and", "i" | "me", ..]
            if english::lists(PARTNERS, other) =>
        {
            (4, 2)
        }
        ["a", "couple", "of", ..] => return None,
        ["a", "couple", ..] => (2, 2),
        ["we", "are", count] | ["we", "are", count, "," | "." | "and", ..] => {
            (3, count.parse().ok()?)
        }
        ["me", "and" | "plus" | "+", count, "friends" | "mates" | "others", ..] => {
            (4, count.parse::<i32>().ok()?.checked_add(1)?)
        }
        [count, "of", "us", ..] => (3, count.parse().ok()?),
        [count, "adult" | "adults", ..] => (2, count.parse().ok()?),
        _ => (english::phrases(ALONE).find(is_alone)?.split(' ').count(), 1),
    };
    let is_joint =
        |word: &&&str| matches!(**word, "and" | "with" | "plus" | "+" | "," | "our" | "my" | "the");
    let at = length + words[length..].iter().take_while(is_joint).count();
    match words[at..] {
        [count, kind, ..] if english::lists(CHILDREN, kind) => {
            let children = if count == "a" { 1 } else { count.parse().ok()? };
            Some((at + 2, i32::checked_add(adults, children)?))
        }
        [kind, ..] if english::lists(CHILDREN, kind) => None,
        _ => Some((length, adults)),
    }
}
