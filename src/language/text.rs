//! Normal forms of text from catalogs and shoppers.

use std::borrow::Cow;

use unicode_normalization::char::is_combining_mark;
use unicode_normalization::{IsNormalized, UnicodeNormalization, is_nfc_quick};

/// One trimmed line, without the characters that steer a terminal or reorder what is shown.
pub fn clean(text: &str) -> Cow<'_, str> {
    let text = text.trim();
    // Without a branch, so that many bytes are tested at once.
    let is_ascii = text.bytes().fold(true, |all, byte| all & matches!(byte, b' '..=b'~'));
    let is_plain = |c: char| matches!(c, ' '..='~') || !(c.is_whitespace() || is_hidden(c));
    let is_composed = || is_nfc_quick(text.chars()) == IsNormalized::Yes;
    if (is_ascii || text.chars().all(is_plain) && is_composed()) && !text.contains("  ") {
        return Cow::Borrowed(text);
    }
    let visible = text.chars().filter(|&c| c.is_whitespace() || !is_hidden(c));
    let visible: String = visible.nfc().collect();
    Cow::Owned(itertools::join(visible.split_whitespace(), " "))
}

/// Lower case without accents, for comparing what people type.
pub fn fold(text: &str) -> String {
    if text.is_ascii() {
        return text.to_ascii_lowercase();
    }
    let letters = text.nfkd().filter(|&c| !is_combining_mark(c));
    letters.flat_map(char::to_lowercase).collect()
}

/// The form in which "Very Good", "very_good" and "very-good" are the same.
pub fn key(text: &str) -> String {
    let mut key = fold(text);
    // A hyphen that joins no words is a sign, as in "-1" and "A-".
    let (mut follows_letter, joins) = (false, !key.ends_with('-'));
    key.retain(|c| {
        let is_gap = c.is_whitespace() || c == '_' || c == '-' && follows_letter && joins;
        follows_letter = c.is_alphabetic();
        !is_gap
    });
    key
}

/// With a space before each capital that starts a word: "TwoStars" and "USPrice", but not "GPUs".
pub fn split_camel_case(name: &str) -> String {
    let mut spaced = String::with_capacity(name.len());
    for (at, c) in name.char_indices() {
        let ends_capitals = || {
            spaced.chars().rev().take(2).filter(|c| c.is_uppercase()).count() == 2
                && name[at..].chars().skip(1).take(3).filter(|c| c.is_lowercase()).count() == 3
        };
        if c.is_uppercase() && (spaced.ends_with(char::is_lowercase) || ends_capitals()) {
            spaced.push(' ');
        }
        spaced.push(c);
    }
    spaced
}

/// A folded word without the "s" of a plural. "Glass", "status" and "canvas" have none.
pub fn singular(word: &str) -> &str {
    let is_stem = |stem: &&str| stem.len() > 2 && !stem.ends_with(['s', 'u', 'a', 'i']);
    word.strip_suffix('s').filter(is_stem).unwrap_or(word)
}

/// The length of the digits that a text starts with, and of any marks between them: "1,020.5".
pub fn number_length(text: &str) -> usize {
    let bytes = text.as_bytes();
    let is_digit = |at: usize| bytes.get(at).is_some_and(u8::is_ascii_digit);
    let is_mark = |at: usize| at > 0 && matches!(bytes[at], b'.' | b',') && is_digit(at + 1);
    (0..bytes.len()).find(|&at| !is_digit(at) && !is_mark(at)).unwrap_or(bytes.len())
}

/// At most `limit` characters, the last of them an ellipsis if any were dropped.
pub fn clip(text: &str, limit: usize) -> Cow<'_, str> {
    if text.len() <= limit || text.chars().nth(limit).is_none() {
        return Cow::Borrowed(text);
    }
    let kept: String = text.chars().take(limit.saturating_sub(1)).collect();
    Cow::Owned(format!("{}…", kept.trim_end()))
}

/// Text from a file in plain quotation marks, made safe and short enough for a message.
pub fn cited(text: &str) -> String {
    format!("\"{}\"", excerpt(text, 48))
}

/// The start of a text of any length, [`clean`] and [clipped](clip).
pub fn excerpt(text: &str, limit: usize) -> String {
    let start = &text[..text.floor_char_boundary(16 * limit)];
    clip(&clean(start), limit).into_owned()
}

pub fn capitalized(text: &str) -> String {
    let mut chars = text.chars();
    chars.next().into_iter().flat_map(char::to_uppercase).chain(chars).collect()
}

fn is_hidden(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{ad}' | '\u{61c}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{feff}')
        || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cleaning_leaves_one_harmless_line() {
        assert_eq!(clean("  a\u{1b}[2J\r\n b\u{202e}c\u{a0}"), "a[2J bc");
        assert_eq!(clean("Cafe\u{301}"), "Café");
    }

    #[test]
    fn folding_ignores_case_and_accents() {
        assert_eq!(fold("CÔTE d'Azur"), "cote d'azur");
    }

    #[test]
    fn a_key_drops_gaps_and_keeps_signs() {
        assert_eq!(
            ["Très_bon", "X-Large ", "-1", "A-"].map(key),
            ["tresbon", "xlarge", "-1", "a-"]
        );
    }

    #[test]
    fn clipping_counts_characters() {
        assert_eq!(clip("äöü", 3), "äöü");
        assert_eq!(clip("äöüß", 3), "äö…");
    }
}
