//! HTML's escapes, which shop systems leave in names: "Salt &amp; Pepper".

use std::borrow::Cow;

const NAMED: [(&str, char); 6] =
    [("amp", '&'), ("quot", '"'), ("apos", '\''), ("lt", '<'), ("gt", '>'), ("nbsp", ' ')];

/// The most bytes between an escape's ampersand and its semicolon.
const LONGEST: usize = 8;

pub fn unescaped(cell: &str) -> Cow<'_, str> {
    let Some((start, rest)) = cell.split_once('&') else { return cell.into() };
    let mut text = start.to_owned();
    for part in rest.split('&') {
        let escape = part.split_once(';').filter(|(name, _)| name.len() <= LONGEST);
        let known = escape.and_then(|(name, after)| Some((character(name)?, after)));
        let (character, after) = known.unwrap_or(('&', part));
        text.push(character);
        text.push_str(after);
    }
    text.into()
}

fn character(name: &str) -> Option<char> {
    match name.strip_prefix('#') {
        Some(code) => char::from_u32(code.parse().ok()?),
        None => NAMED.iter().find(|(known, _)| *known == name).map(|&(_, character)| character),
    }
}
