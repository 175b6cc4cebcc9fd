//! Gives each stretch of words its sense: grammar, an attribute's name, a value or an amount.

use std::ops::Range;

use super::amount::Amount;
use super::english;
use super::lexicon::{Choice, Entry, Fit, Named};
use super::role::Role;
use super::words::{self, Word};
use super::{Context, everyday, implied, party, placed};
use crate::language::{Family, Unit};

#[derive(Clone, Debug)]
pub struct Term {
    pub sense: Sense,
    /// Where it was typed, in bytes.
    pub span: Range<usize>,
    /// For a value that is also an everyday word: what it is when the line does not bear it out.
    pub otherwise: Option<Role>,
}

#[derive(Clone, Debug)]
pub enum Sense {
    Role(Role),
    Name(Vec<Named>),
    Operand(Operand),
}

/// What can be wished for. "3050" is both an amount and a part of "RTX 3050".
#[derive(Clone, Debug, Default)]
pub struct Operand {
    pub amount: Option<Amount>,
    pub choices: Vec<Choice>,
}

impl Term {
    pub fn role(&self) -> Option<Role> {
        if let Sense::Role(role) = self.sense { Some(role) } else { None }
    }

    pub fn operand(&self) -> Option<&Operand> {
        if let Sense::Operand(operand) = &self.sense { Some(operand) } else { None }
    }

    pub fn names(&self) -> Option<&[Named]> {
        if let Sense::Name(names) = &self.sense { Some(names) } else { None }
    }

    pub fn amount(&self) -> Option<&Amount> {
        self.operand()?.amount.as_ref()
    }

    /// Whether it has one of these roles.
    pub fn is(&self, roles: &[Role]) -> bool {
        self.role().is_some_and(|role| roles.contains(&role))
    }

    pub fn is_unknown(&self) -> bool {
        self.is(&[Role::Unknown])
    }

    pub fn compares(&self) -> bool {
        matches!(self.role(), Some(Role::Compare(_) | Role::Trailing(_)))
    }
}

pub fn scan(context: Context<'_>, words: &[Word]) -> Vec<Term> {
    let mut terms: Vec<Term> = Vec::new();
    let mut at = 0;
    while at < words.len() {
        let (length, sense, otherwise) = next(context, &words[at..], &terms);
        let span = words[at].span.start..words[at + length - 1].span.end;
        terms.push(Term { sense, span, otherwise });
        at += length;
    }
    everyday::settle(context, &mut terms);
    implied::supply(context, &mut terms);
    terms
}

/// The longest term that `words` start with: how many it takes, its sense and its other sense.
fn next(context: Context<'_>, words: &[Word], before: &[Term]) -> (usize, Sense, Option<Role>) {
    if is_day_or_hour(words) && context.lexicon.longest(words).is_none_or(|(length, _)| length < 2)
    {
        return (2, Sense::Role(Role::Unknown), None);
    }
    let role = placed::role(words, before);
    let entry = context.lexicon.longest(words);
    let amount = amount(context, words, before);
    let lengths = [role.map(|r| r.0), entry.map(|e| e.0), amount.as_ref().map(|a| a.0)];
    let Some(length) = lengths.into_iter().flatten().max() else {
        return (1, unknown(context, &words[0]), None);
    };
    let words = &words[..length];
    let role = role.filter(|found| found.0 == length).map(|found| found.1);
    let entry = entry.filter(|found| found.0 == length).map(|found| found.1);
    let amount = amount.filter(|found| found.0 == length).map(|found| found.1);
    let Entry { names, mut choices, is_noun } = entry.cloned().unwrap_or_default();

    if words.iter().any(|word| word.guessed) && length == 1 {
        // "Gold" is no attempt at "good".
        choices.retain(|_| role.is_none() && !english::is_everyday(&words[0].text));
        choices.iter_mut().for_each(|choice| choice.fit = Fit::Guess);
        return (1, operand(None, choices), None);
    }
    let is_value = choices.iter().any(|choice| choice.fit == Fit::Whole);
    let is_name = names.iter().any(|name| name.fit == Fit::Whole);
    // A column may be called "5G".
    if amount.is_some() && role.is_none() && !(is_name && length > 1) {
        return (length, operand(amount, choices), None);
    }
    // A column may be called "Make", "Type" or "Size", which otherwise say nothing.
    let role = role.filter(|&role| !(role == Role::Filler && is_name));
    let is_grammar = |at| english::role(&words[at..=at]).is_some();
    let otherwise = match role {
        Some(role) => Some(role),
        None if is_name => return (length, Sense::Name(names), None),
        None if is_noun && !is_value => return (length, Sense::Role(Role::Noun), None),
        None if !names.is_empty() && !is_value => return (length, Sense::Name(names), None),
        // "To go" is not Togo, and "very good" need not be a grade.
        None if (0..length).all(is_grammar) => {
            english::role(&words[length - 1..]).map(|(_, role)| role)
        }
        None => english::is_everyday(&words::key(words)).then_some(Role::Unknown),
    };
    match otherwise {
        Some(role) if choices.is_empty() => (length, Sense::Role(role), None),
        otherwise => (length, operand(None, choices), otherwise),
    }
}

/// "15th" and "5 pm" count nothing.
fn is_day_or_hour(words: &[Word]) -> bool {
    let [number, end, ..] = words else { return false };
    let endings = if end.glued { "st; nd; rd; th; am; pm" } else { "am; pm; oclock" };
    number.is_numeral() && number.text.len() <= 2 && english::lists(endings, &end.text)
}

fn amount(context: Context<'_>, words: &[Word], before: &[Term]) -> Option<(usize, Amount)> {
    if context.scales().any(|scale| scale.counts_people)
        && let Some((length, count)) = party::read(words)
    {
        return Some((length, Amount::people(count)));
    }
    let (length, amount) = Amount::read(words, |at| can_be_unit(context, words, at))?;
    let (first, previous) = (&words[0], before.last());
    let is_amount = match &*first.text {
        // "100 a night" is a rate.
        "a" | "an" => previous.and_then(Term::amount).is_none(),
        "1" if first.is_spelled() && length == 1 => counts_one(context, &words[1..], before),
        // The digits of an unknown code, such as "xps15", or "i5", whose letter is a word too.
        _ => {
            let is_letter = |term: &Term| matches!(context.line[term.span.clone()].as_bytes(), [b] if b.is_ascii_alphabetic());
            !(first.glued && previous.is_some_and(|term| term.is_unknown() || is_letter(term)))
        }
    };
    is_amount.then_some((length, amount))
}

/// Whether the word after a number is free to be a unit, unlike those of "2 in June" and "5000 G".
fn can_be_unit(context: Context<'_>, words: &[Word], at: usize) -> bool {
    let (is_short, words) = (words[at - 1].text.len() <= 2, &words[at..]);
    let is_measured =
        |unit: &Unit| context.scales().any(|scale| scale.family() == Some(unit.family));
    let [word, rest @ ..] = words else { return false };
    let entry = |words| context.lexicon.longest(words).map(|(_, entry)| entry);
    match &*word.text {
        _ if starts_rate(context, words) => false,
        _ if word.glued => true,
        "in" => {
            let is_last = rest
                .first()
                .is_none_or(|next| next.is_optional() || matches!(&*next.text, "," | "+" | "or"));
            is_last || entry(rest).is_some_and(|entry| entry.is_noun || entry.choices.is_empty())
        }
        // "900 min" is a least amount, unless the catalog counts in minutes.
        "min" => context.scales().any(|scale| match scale.unit {
            Some(unit) => unit.symbol == "min" || (unit.family == Family::Time && is_short),
            None => false,
        }),
        letter if letter.len() == 1 && word.is_letters() => {
            entry(words).is_none() && Unit::all_named(letter).any(is_measured)
        }
        _ => true,
    }
}

/// Whether a unit is only the start of one such as "km/h". A sum stays a sum in "€90/night".
fn starts_rate(context: Context<'_>, words: &[Word]) -> bool {
    let [unit, slash, per, ..] = words else { return false };
    let is_own = |(length, entry): (usize, &Entry)| length > 2 && !entry.names.is_empty();
    let is_known = || per.glued && per.is_letters() && Unit::named(&per.text).is_some();
    slash.text == "/"
        && !Unit::named(&unit.text).is_some_and(Unit::is_money)
        && (context.lexicon.longest(words).is_some_and(is_own) || is_known())
}

/// Whether "one" is a number between these neighbours, as it is not in "a light one".
fn counts_one(context: Context<'_>, after: &[Word], before: &[Term]) -> bool {
    let is_led = |term: &Term| term.compares() || term.is(&[Role::For, Role::Between]);
    before.last().is_some_and(is_led)
        || match after {
            [] => before.iter().all(|term| term.is(&[Role::Hedge])),
            [joint, next, ..] if next.is_numeral() => matches!(&*joint.text, "or" | "to"),
            _ => context.lexicon.longest(after).is_some_and(|(_, entry)| !entry.names.is_empty()),
        }
}

/// A word that starts nothing known. It may still be a typo with several corrections.
fn unknown(context: Context<'_>, word: &Word) -> Sense {
    if word.is_spelled() {
        return Sense::Role(Role::Noun);
    }
    // Emoji, stray punctuation and "obviously" are not worth reporting.
    if !word.text.starts_with(char::is_alphanumeric) || english::is_adverb(&word.text) {
        return Sense::Role(Role::Filler);
    }
    let corrections = context.lexicon.speller.correct(&word.text);
    let entries = corrections.iter().filter_map(|c| context.lexicon.get(&words::split(c.word)));
    let choices = entries.flat_map(|entry| &entry.choices);
    operand(None, choices.map(|choice| Choice { fit: Fit::Guess, ..choice.clone() }).collect())
}

fn operand(amount: Option<Amount>, choices: Vec<Choice>) -> Sense {
    match amount.is_none() && choices.is_empty() {
        true => Sense::Role(Role::Unknown),
        false => Sense::Operand(Operand { amount, choices }),
    }
}
