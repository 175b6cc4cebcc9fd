//! The short ways in which data files write many phrases, and the words of a phrase.

use std::ops::Range;

use crate::catalog::{fold_word, word_spans};
use crate::language::amount::items;

/// Every phrase of a list. `(a|b)` is either, `[a|b]` is either or nothing, and `~` at the end of a
/// word is one of the language's `endings`.
pub fn phrases(list: &str, endings: &str) -> Vec<String> {
    let with_endings =
        |item: &str| if !endings.is_empty() { item.replace('~', endings) } else { item.into() };
    let mut phrases = Vec::new();
    for item in items(list) {
        let start = phrases.len();
        expand(with_endings(item), &mut phrases, start);
    }
    phrases
}

/// Adds the phrases that are not there yet, from `start` on.
fn expand(template: String, phrases: &mut Vec<String>, start: usize) {
    // The last opening bracket is an innermost one.
    let Some(open) = template.rfind(['(', '[']) else {
        let is_new = !phrases[start..].contains(&template);
        return phrases.extend(is_new.then_some(template));
    };
    let length =
        template[open..].find([')', ']']).unwrap_or_else(|| panic!("{template} lacks a bracket"));
    let (before, inside, after) =
        (&template[..open], &template[open + 1..open + length], &template[open + length + 1..]);
    let options = inside.split('|').chain(template[open..].starts_with('[').then_some(""));
    options.for_each(|option| expand([before, option, after].concat(), phrases, start));
}

/// The words and the signs of a text, folded, with where each stands.
pub fn tokens(text: &str) -> Vec<(Range<usize>, String)> {
    let (mut tokens, mut end) = (Vec::new(), 0);
    for word in word_spans(text).chain(std::iter::once(text.len()..text.len())) {
        for (at, sign) in text[end..word.start].char_indices() {
            let plain = match sign {
                // Asterisks and underscores are Markdown.
                '*' | '_' | '\u{fe0f}' => continue,
                '\n' => ';',
                _ if sign.is_whitespace() => continue,
                // As in a search engine: "laptop -Acer".
                '-' if text[..end + at].ends_with(' ')
                    && text[end + at + 1..].starts_with(char::is_alphabetic) =>
                {
                    '≠'
                }
                '–' | '—' | '−' => '-',
                '’' | '`' => '\'',
                _ => sign,
            };
            tokens.push((
                end + at..end + at + sign.len_utf8(),
                if "★⭐".contains(plain) { "stars".into() } else { plain.into() },
            ));
        }
        end = word.end;
        let mut folded = String::new();
        fold_word(&text[word.clone()], &mut folded);
        tokens.extend((!folded.is_empty()).then_some((word, folded)));
    }
    tokens
}

/// Whether a sign is left out from the middle of a phrase: "wi-fi" is "wi fi".
pub fn is_optional(token: &str) -> bool {
    matches!(token, "-" | "'")
}
