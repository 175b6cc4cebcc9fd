//! The letters, digits and marks of a line that are only its punctuation.

use std::ops::Range;

use super::vocabulary;

/// Those that have a letter or a digit, or a sign that means something.
const EMOTICONS: [&str; 13] =
    [":d", ":-d", ";d", ":p", ":-p", ";p", ":o", ":3", "<3", ":/", ":|", ">.<", ">_<"];

/// Like [`vocabulary::tokens`]. An emoticon or the number of a list's item ends a clause, and the
/// mark that closes `"under 80"` is no inch.
pub fn tokens(text: &str) -> Vec<(Range<usize>, String)> {
    let stops = stops(text);
    let mut is_quoted = false;
    let tokens = vocabulary::tokens(text).into_iter().filter_map(|(bytes, word)| {
        if let Some(stop) = stops.iter().find(|stop| stop.contains(&bytes.start)) {
            return (stop.start == bytes.start).then(|| (stop.clone(), ";".into()));
        }
        let opens = !text[..bytes.start].ends_with(char::is_alphanumeric)
            && text[bytes.end..].starts_with(char::is_alphanumeric);
        let is_a_quote = matches!(&*word, "\"" | "“" | "”") && (is_quoted || opens);
        is_quoted ^= is_a_quote;
        (!is_a_quote).then_some((bytes, word))
    });
    tokens.collect()
}

/// Items are numbered from 1 at the start of a line, and have words after their number.
fn stops(text: &str) -> Vec<Range<usize>> {
    let (mut stops, mut next_item, mut start) = (Vec::new(), 1, 0);
    for part in text.split_inclusive(char::is_whitespace) {
        let (word, before) = (part.trim_end(), text[..start].trim_end_matches(' '));
        let number = word.strip_suffix(['.', ')']).and_then(|number| number.parse::<u8>().ok());
        let is_an_item = number == Some(next_item)
            && (next_item > 1 || before.is_empty() || before.ends_with(['\n', ':']))
            && text[start + word.len()..].contains(char::is_alphanumeric);
        let is_an_emoticon =
            start > 0 && EMOTICONS.iter().any(|own| own.eq_ignore_ascii_case(word));
        if is_an_item || is_an_emoticon {
            stops.push(start..start + word.len());
        }
        next_item = next_item.saturating_add(is_an_item.into());
        start += part.len();
    }
    stops
}
