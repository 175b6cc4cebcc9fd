//! Where words start and end, the same for a catalog's text and for what shoppers type.

use std::ops::Range;

use unicode_normalization::char::is_combining_mark;

use crate::language::{ascii_numeral, is_digit, text};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Sort {
    Letter,
    Digit,
    /// A character of a script without spaces, which counts as a word.
    Ideograph,
    Other,
}

/// The runs of letters and the runs of digits in a text, so "RTX3050" is two words.
pub fn word_spans(text: &str) -> impl Iterator<Item = Range<usize>> {
    let mut end = 0;
    std::iter::from_fn(move || {
        let mut chars = text[end..].char_indices().map(|(at, c)| (end + at, c, sort(c)));
        let (start, _, first) = chars.find(|&(.., sort)| sort != Sort::Other)?;
        let continues = |&(at, c, sort): &(usize, char, Sort)| match (first, c) {
            (Sort::Ideograph, _) => false,
            _ if sort == first => true,
            (Sort::Digit, '.') => text[at + 1..].starts_with(is_digit),
            // "Don't" and "men's" are one word, and "d'Azur" is two.
            (Sort::Letter, '\'' | '’' | '`' | '´') => {
                let after = text[at..].chars().skip(1).take(3);
                matches!(after.take_while(|c| c.is_alphabetic()).count(), 1 | 2)
            }
            _ => false,
        };
        end = chars.find(|next| !continues(next)).map_or(text.len(), |next| next.0);
        Some(start..end)
    })
}

/// The words of a text, each [folded](fold_word).
pub fn folded_words(text: &str) -> impl Iterator<Item = String> {
    word_spans(text).map(|span| {
        let mut word = String::new();
        fold_word(&text[span], &mut word);
        word
    })
}

/// Replaces `folded` by a word in lower case, without accents or apostrophes.
pub fn fold_word(word: &str, folded: &mut String) {
    folded.clear();
    if word.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
        folded.push_str(word);
        return folded.make_ascii_lowercase();
    }
    let plain = text::fold(word).replace('ß', "ss");
    folded.extend(plain.chars().map(ascii_numeral).filter(|&c| c.is_alphanumeric() || c == '.'));
}

fn sort(c: char) -> Sort {
    match c {
        'a'..='z' | 'A'..='Z' => Sort::Letter,
        '0'..='9' => Sort::Digit,
        ..'\u{c0}' | '\u{fe00}'..='\u{fe0f}' => Sort::Other,
        '\u{3040}'..'\u{a000}' => Sort::Ideograph,
        _ if is_digit(c) => Sort::Digit,
        _ if c.is_alphabetic() || is_combining_mark(c) => Sort::Letter,
        _ => Sort::Other,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn letters_and_digits_are_words_of_their_own() {
        let words: Vec<_> =
            folded_words("Men's RTX3050, 15.6″. Côte d’Azur GRÖßE ９５円").collect();
        assert_eq!(words.join(" "), "mens rtx 3050 15.6 cote d azur grosse 95 円");
    }
}
