//! Splits text into words, the same way for a catalog's names and for a shopper's line.

use std::ops::Range;

use unicode_normalization::char::is_combining_mark;

use super::english;
use crate::language::text;

/// A run of letters, a numeral or a sign. "i7" is two words, so that it equals "i 7".
#[derive(Clone, Debug)]
pub struct Word {
    /// Folded and without apostrophes. A number word is written in digits.
    pub text: String,
    /// Where it was typed, in bytes.
    pub span: Range<usize>,
    /// Whether it follows the previous word without a space.
    pub glued: bool,
    /// Whether `text` is an uncertain correction of what was typed.
    pub guessed: bool,
}

impl Word {
    pub fn is_numeral(&self) -> bool {
        self.text.starts_with(|c: char| c.is_ascii_digit())
    }

    /// Whether it is a number that was typed in letters.
    pub fn is_spelled(&self) -> bool {
        self.text.len() <= 2 && self.span.len() > 2 && self.is_numeral()
    }

    pub fn is_letters(&self) -> bool {
        self.text.starts_with(char::is_alphabetic)
    }

    /// Whether it is punctuation that people leave out of names, as in "sci fi".
    pub fn is_optional(&self) -> bool {
        !self.text.starts_with(|c: char| c.is_alphanumeric() || "+,<>#".contains(c))
    }
}

pub fn split(line: &str) -> Vec<Word> {
    let mut words: Vec<Word> = Vec::new();
    let mut at = 0;
    while let Some(first) = line[at..].chars().next() {
        let rest = &line[at..];
        let previous = words.last().filter(|word| word.span.end == at);
        let is_fraction = previous.is_none() && rest.strip_prefix('.').is_some_and(starts_numeral);
        let length = if is_fraction || starts_numeral(rest) {
            // The comma of "i5,16gb" is not a decimal mark.
            let marks = if previous.is_some_and(Word::is_letters) { "." } else { ".,'’" };
            run(rest, is_digit, marks).max(1)
        } else if first.is_alphabetic() {
            run(rest, |c| c.is_alphabetic() || is_combining_mark(c), "'’`")
        } else {
            first.len_utf8()
        };
        // Asterisks and underscores are Markdown, and a new line ends a clause.
        if first == '\n' || !(first.is_whitespace() || matches!(first, '*' | '_')) {
            let text =
                if is_fraction { format!("0{}", &rest[..length]) } else { plain(&rest[..length]) };
            words.push(Word {
                text,
                span: at..at + length,
                glued: previous.is_some(),
                guessed: false,
            });
        }
        at += length;
    }
    words
}

/// The words of a catalog's name that count, with "TwoStars" taken apart.
pub fn of_name(name: &str) -> Vec<Word> {
    let mut spaced = String::with_capacity(name.len());
    for c in name.chars() {
        if c.is_uppercase() && spaced.ends_with(char::is_lowercase) {
            spaced.push(' ');
        }
        spaced.push(c);
    }
    split(&spaced).into_iter().filter(|word| !word.is_optional()).collect()
}

/// What names are looked up by: the words run together, in the singular.
pub fn key(words: &[Word]) -> String {
    let mut key = String::new();
    for word in words.iter().filter(|word| !word.is_optional()) {
        if word.is_numeral() && key.ends_with(|c: char| c.is_ascii_digit()) {
            key.push(' ');
        }
        key.push_str(&word.text);
    }
    // "Activities" and "activity", "hoodies" and "hoodie".
    let stem = singular(&key);
    stem.strip_suffix("ie").map_or_else(|| stem.into(), |stem| format!("{stem}y"))
}

/// Good enough for comparing two words, though not for showing one.
pub fn singular(word: &str) -> &str {
    let is_stem = |stem: &&str| {
        stem.len() > 2 && stem.ends_with(|c: char| c.is_alphabetic() && c != 's') && *stem != "new"
    };
    word.strip_suffix('s').filter(is_stem).unwrap_or(word)
}

fn starts_numeral(text: &str) -> bool {
    text.starts_with(is_digit)
}

/// East Asian keyboards type the full-width ones.
fn is_digit(c: char) -> bool {
    matches!(c, '0'..='9' | '０'..='９')
}

/// The length of the leading characters that `belong`, and of single `marks` in front of them.
fn run(text: &str, belongs: impl Fn(char) -> bool, marks: &str) -> usize {
    let continues = |at: usize, c: char| {
        belongs(c) || (marks.contains(c) && text[at + c.len_utf8()..].starts_with(&belongs))
    };
    text.char_indices().find(|&(at, c)| !continues(at, c)).map_or(text.len(), |(at, _)| at)
}

fn plain(typed: &str) -> String {
    match typed {
        "&" => "and".into(),
        "″" | "”" | "“" => "\"".into(),
        "–" | "—" | "−" => "-".into(),
        "'" | "’" => "'".into(),
        "≠" => "not".into(),
        _ => {
            let folded = text::fold(typed).replace(['\'', '’', '`'], "");
            english::number(&folded).map_or(folded, |number| number.to_string())
        }
    }
}
