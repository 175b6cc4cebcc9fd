//! A card as text for a terminal.

use itertools::Itertools;

use crate::dialogue::{Card, Control, Line, Row};
use crate::language::{Language, Text, text};

/// Lines are wrapped at this many characters.
const WIDTH: usize = 80;

/// The card's text and its controls. Nothing in it can steer the terminal.
pub fn draw<A>(card: &Card<A>, language: &Language) -> String {
    let say = |text: &Text| language.render(text);
    let notes = card.notes.iter().map(|note| format!("» {}", say(note)));
    let heading = [&card.context, &card.title].into_iter().filter(|text| !text.is_empty()).map(say);
    let body = card.body.iter().map(|line| match line {
        Line::Text(text) => say(text),
        Line::People(label, people) => {
            format!("{} {}", say(label), people.iter().map(|user| format!("@{}", user.0)).join(" "))
        }
        Line::When(label, time) => {
            let time = std::time::UNIX_EPOCH + std::time::Duration::from_secs(time.seconds());
            format!("{}: {}", say(label), humantime::format_rfc3339_seconds(time))
        }
        Line::Gap => String::new(),
    });
    let link = card.link.iter().cloned();
    let link =
        link.chain(card.links.iter().map(|(label, address)| format!("{}: {address}", say(label))));
    let rows = card.rows.iter().flat_map(|row| match row {
        Row::Buttons(buttons) => wrap(None, buttons, language),
        Row::Menu(menu) => wrap(Some(&menu.placeholder), &menu.options, language),
    });
    let gap = (!card.rows.is_empty()).then(String::new);
    let lines = notes.chain(heading).chain(body).chain(link).chain(gap).chain(rows);
    lines.map(|line| text::clean(&line).into_owned()).join("\n")
}

fn wrap<A>(heading: Option<&Text>, controls: &[Control<A>], language: &Language) -> Vec<String> {
    let items = controls.iter().map(|control| match &control.detail {
        Some(detail) => {
            format!("[{}] ({})", language.render(&control.label), language.render(detail))
        }
        None => format!("[{}]", language.render(&control.label)),
    });
    let is_detailed = controls.iter().any(|control| control.detail.is_some());
    let all = heading.map(|heading| language.render(heading) + ":").into_iter().chain(items);
    if is_detailed { all.collect() } else { fill(all).collect() }
}

/// For an operator: "1 file", "1,200 files".
pub fn counted(count: usize, noun: &str) -> String {
    format!("{} {noun}{}", Text::from(count).in_english(), if count == 1 { "" } else { "s" })
}

/// Breaks long lines between words, which a terminal would not.
pub fn folded(text: &str) -> String {
    text.lines().flat_map(|line| fill(line.split(' ').map(String::from))).join("\n")
}

/// Puts as many items on each line as fit.
fn fill(items: impl Iterator<Item = String>) -> impl Iterator<Item = String> {
    items.coalesce(|line, item| {
        let fits = line.chars().count() + item.chars().count() < WIDTH;
        if fits { Ok(format!("{line} {item}")) } else { Err((line, item)) }
    })
}
