//! Needs, which an owner defines in the words that a shopper would type.

use std::collections::BTreeMap;

use itertools::Itertools;

use crate::advisor::Failure;
use crate::advisor::admin::form::Form;
use crate::catalog::{Answer, Catalog, Degree, Need, NeedModel, Vague, Wish};
use crate::dialogue::{Shop, describe};
use crate::import::Edit;
use crate::language::{Joint, Text};
use crate::msg;
use crate::typed::{Reading, Utterance};

pub fn all(shop: &Shop) -> Form {
    let needs = shop.needs().iter().filter(|need| need.is_offered).map(|need| {
        msg!("needs-item", name = need.label.clone(), wishes = wishes(&shop.catalog, need))
    });
    Form {
        title: msg!("page-needs"),
        lines: [msg!("page-needs.about")].into_iter().chain(Text::capped(needs)).collect(),
        ..Form::default()
    }
}

/// Reads "gaming, games = 16gb, good graphics". Every wish must be understood.
pub fn define(shop: &Shop, typed: &str, language: &str) -> Result<Edit, Failure> {
    let malformed = || msg!("refusal-need-form", example = describe::examples(&shop.catalog));
    let (names, line) = typed.split_once(['=', ':']).ok_or_else(malformed)?;
    let mut names =
        names.split(',').map(unquoted).filter(|name| !name.is_empty()).map(String::from);
    let name = names.next().ok_or_else(malformed)?;
    let Utterance::Wishes(reading) = shop.read(unquoted(line), None, language) else {
        return Err(malformed().into());
    };
    if let Some(phrases) = Text::list(Joint::And, unread(&reading, line).map(Text::quoted)).filled()
    {
        let example = describe::examples(&shop.catalog);
        return Err(msg!("refusal-need-unclear", phrases = phrases, example = example).into());
    }
    // What is stated comes last, and so overrules what another need stands for.
    let others = shop.needs().iter().filter(|need| reading.needs.contains(&need.id));
    let parts = others.map(|need| (&need.answers, &need.vague));
    let parts = parts.chain([(&reading.answers, &reading.vague)]);
    let wishes = parts.flat_map(|(answers, vague)| notation(&shop.catalog, answers, vague));
    let wishes: BTreeMap<_, _> = wishes.collect();
    if wishes.is_empty() {
        return Err(malformed().into());
    }
    Ok(Edit::Need(NeedModel { name, aliases: names.collect(), wishes }))
}

/// The phrases that are no sure wish on an attribute. A product's name or a command has no phrase
/// of its own, so the whole `line` stands for it.
fn unread<'a>(reading: &'a Reading, line: &'a str) -> impl Iterator<Item = &'a str> {
    let doubts = reading.doubts.iter().map(|doubt| &doubt.phrase);
    let words = reading.words.iter().map(|word| &word.phrase);
    let phrases = doubts.chain(words).chain(&reading.missing).chain(&reading.unclear);
    let has_more = reading.example.is_some() || reading.then.is_some();
    phrases.map(String::as_str).chain(has_more.then_some(line)).unique()
}

/// As a model's `[[need]]` states them.
fn notation(catalog: &Catalog, answers: &[Answer], vague: &[Vague]) -> Vec<(String, String)> {
    let answers = answers.iter().filter(|answer| answer.wish != Wish::Any).filter_map(|answer| {
        let attribute = &catalog.attributes()[catalog.attribute_id(&answer.attribute)?];
        Some((attribute, attribute.notation(&answer.wish)))
    });
    let vague =
        vague.iter().map(|v| (&catalog.attributes()[v.attribute], keyword(v.degree).into()));
    answers.chain(vague).map(|(attribute, wish)| (attribute.name().into(), wish)).collect()
}

fn wishes(catalog: &Catalog, need: &Need) -> Text {
    let vague = need.vague.iter().map(|vague| {
        let label = catalog.attributes()[vague.attribute].label();
        msg!(
            "labelled",
            label = label,
            value = msg!("needs-degree", degree = keyword(vague.degree))
        )
    });
    let answers = need.answers.iter().map(|answer| describe::answer(catalog, answer));
    Text::list(Joint::Dot, answers.chain(vague))
}

/// What [`Degree::named`] reads.
fn keyword(degree: Degree) -> &'static str {
    match degree {
        Degree::Least => "least",
        Degree::Low => "low",
        Degree::NotHigh => "not-high",
        Degree::Middle => "middle",
        Degree::NotLow => "not-low",
        Degree::High => "high",
        Degree::Most => "most",
    }
}

/// A mark at the end alone may stand for inches.
fn unquoted(text: &str) -> &str {
    let marks = ['"', '“', '”', '„', '«', '»'];
    text.trim().strip_prefix(marks).map_or(text, |rest| rest.trim_end_matches(marks)).trim()
}
