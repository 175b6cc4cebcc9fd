//! The few words whose role depends on where they stand.

use super::english;
use super::role::Role;
use super::terms::Term;
use super::words::Word;

/// The role of the phrase that `words` start with, and how many it takes.
pub fn role(words: &[Word], before: &[Term]) -> Option<(usize, Role)> {
    let usual = english::role(words);
    let previous = before.iter().rfind(|term| !term.is(&[Role::Filler]));
    let follows = |roles| previous.is_some_and(|term| term.is(roles));
    let is_last = words[1..].iter().all(Word::is_optional);
    let is_alone = before.is_empty() && is_last;
    let opens = before.last().is_none_or(|term| term.is(&[Role::Stop, Role::Comma]));
    let role = match (&*words[0].text, words.get(1)) {
        ("y" | "ok" | "okay" | "definitely" | "absolutely" | "preferably", _) if is_alone => {
            Role::Yes
        }
        ("n", _) if is_alone => Role::Not,
        ("next" | "either" | "both", _) if is_alone => Role::Indifferent,
        // "No more fantasy".
        ("more", Some(_))
            if follows(&[Role::Not])
                && usual.is_some_and(|(length, _)| length == 1)
                && english::role(&words[1..]).is_none() =>
        {
            Role::Filler
        }
        // "Hi all".
        ("all" | "everyone" | "anyone", _)
            if is_last
                && before.last().is_some_and(|term| term.is(&[Role::Filler, Role::Polite])) =>
        {
            Role::Filler
        }
        ("who", _) if !opens => Role::Filler,
        // "Is 8 GB enough?" asks, with or without its question mark.
        ("is" | "are" | "does", Some(_)) if opens && matches!(usual, Some((1, _))) => Role::Aside,
        // A plus joins in "16 GB + touch", but not in "8 + players".
        ("+" | "plus", Some(next))
            if !words[0].glued && !next.is_optional() && next.text != "," =>
        {
            let is_count = previous.and_then(Term::amount).is_some_and(|a| a.units.is_empty());
            if is_count && next.is_letters() { return usual } else { Role::And }
        }
        // "!Acer" and "-Acer", but not the dash of "13 -15".
        ("!" | "-", Some(next)) if !words[0].glued && next.glued => {
            let starts_term = next.is_letters()
                || (next.is_numeral() && before.last().and_then(Term::amount).is_none());
            if starts_term { Role::Not } else { return usual }
        }
        // The "bad" of "no bad reviews" is no verdict on what came before.
        _ if usual == Some((1, Role::Rejected))
            && follows(&[Role::Not, Role::Link, Role::Article, Role::Hedge]) =>
        {
            Role::Unknown
        }
        _ => return usual,
    };
    Some((1, role))
}
