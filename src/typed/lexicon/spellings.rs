//! The ways in which a value's name may be typed, other than as it is written.

use itertools::Itertools;

use crate::catalog::{folded_words, word_spans};
use crate::language::{amount, text};

/// The most words that people run together.
const RUN_TOGETHER: usize = 3;

/// "Two Stars" and "2 stars" for "TwoStars", and "tshirts" for "T-Shirts".
pub fn variants(name: &str) -> Vec<String> {
    let spaced = text::split_camel_case(name);
    let in_digits = word_spans(&spaced).map(|span| {
        let spelled =
            amount::scan(&spaced[span.clone()], "en").filter(|(length, _)| *length == span.len());
        spelled
            .and_then(|(_, quantity)| quantity.digits.certain())
            .map_or_else(|| spaced[span].into(), |n| n.to_string())
    });
    let in_digits = { in_digits }.join(" ");
    let words = folded_words(name).collect_vec();
    let run_together = (words.len() <= RUN_TOGETHER).then(|| words.concat());
    let all = [name.to_owned(), spaced, in_digits]
        .into_iter()
        .chain(run_together.filter(|word| word.chars().all(char::is_alphabetic)));
    all.unique_by(|variant| folded_words(variant).collect_vec()).collect()
}

/// The things that a name lists: "Dressers" and "Chests" in "Dressers & Chests", and "Coffee Tables"
/// and "Cocktail Tables" in "Coffee & Cocktail Tables". None if it lists only one.
pub fn listed(name: &str) -> Vec<String> {
    let name = name.replace(" and ", "&").replace(" And ", "&");
    let items =
        name.split(['&', ',', '/', '>']).map(str::trim).filter(|item| item.len() > 2).collect_vec();
    let [_, .., last] = items[..] else { return Vec::new() };
    let head = last.rsplit_once(' ').map(|(_, head)| head);
    let complete = |item: &&str| match head {
        Some(head) if !item.contains(' ') && !item.ends_with('s') => format!("{item} {head}"),
        _ => item.to_string(),
    };
    items.iter().map(complete).collect()
}

/// The one number in a name such as "Core i5" or "ThreeStars", and the rest of the name.
pub fn numbered(name: &str) -> Option<(String, f64)> {
    variants(name).iter().find_map(|variant| {
        let (numbers, rest): (Vec<_>, Vec<_>) =
            folded_words(variant).partition(|word| word.starts_with(|c: char| c.is_ascii_digit()));
        Some((
            text::singular(&rest.concat()).into(),
            numbers.iter().exactly_one().ok()?.parse().ok()?,
        ))
    })
}
