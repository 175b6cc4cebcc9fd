//! A card's text as Discord's markdown, in which nothing from a catalog or a user is more than text.

use itertools::Itertools;

use crate::dialogue::{Card, Line};
use crate::language::{Language, Text, text};

/// The most that a message's content may hold.
const CONTENT_LIMIT: usize = 2000;

/// The widths to which lines are cut, in turn, until a card fits.
const WIDTHS: [usize; 6] = [900, 400, 200, 120, 80, 50];

pub fn content<A>(card: &Card<A>, language: &Language) -> String {
    let fits =
        |lines: &[String]| lines.iter().map(|line| width(line) + 1).sum::<usize>() <= CONTENT_LIMIT;
    let mut lines = Vec::new();
    for limit in WIDTHS {
        lines = draw(card, language, limit);
        if fits(&lines) {
            break;
        }
    }
    while !fits(&lines) {
        lines.pop();
    }
    lines.join("\n").trim_end().to_owned()
}

/// Text for a place that shows no markdown, cut to a limit of Discord's, and never empty.
pub fn plain(text: &str, limit: usize) -> String {
    let text = text::clean(text);
    let mut clips = (1..=limit).rev().map(|chars| text::clip(&text, chars));
    clips
        .find(|clipped| width(clipped) <= limit)
        .filter(|text| !text.is_empty())
        .map_or("…".into(), Into::into)
}

fn draw<A>(card: &Card<A>, language: &Language, limit: usize) -> Vec<String> {
    let safe = |text: &Text| escape(&text::clip(&text::clean(&language.render(text)), limit));
    let mut lines = card.notes.iter().map(|note| format!("> {}", safe(note))).collect_vec();
    lines.extend(
        [&card.context]
            .into_iter()
            .filter(|text| !text.is_empty())
            .map(|text| format!("-# {}", safe(text))),
    );
    lines.extend(
        [&card.title]
            .into_iter()
            .filter(|text| !text.is_empty())
            .map(|text| format!("**{}**", safe(text))),
    );
    lines.extend(card.body.iter().map(|line| match line {
        Line::Text(text) => safe(text),
        Line::People(label, people) => format!(
            "{} {}",
            safe(label),
            people.iter().map(|user| format!("<@{}>", user.0)).join(" ")
        ),
        Line::When(label, time) => format!("{} <t:{}:R>.", safe(label), time.seconds()),
        Line::Gap => String::new(),
    }));
    lines
}

pub fn escape(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len() + 8);
    for (at, c) in text.char_indices() {
        let starts_block = at == 0 && matches!(c, '#' | '-' | '>' | '+');
        let starts_link = c == ':' && text[at..].starts_with("://");
        if starts_block
            || starts_link
            || matches!(c, '\\' | '*' | '_' | '~' | '`' | '|' | '[' | ']' | '<')
        {
            escaped.push('\\');
        }
        escaped.push(c);
        // `allowed_mentions` is what stops pings. This only keeps text from looking like one.
        if c == '@' || (c == '.' && is_in_address(&text[..at], &text[at + 1..])) {
            escaped.push('\u{200b}');
        }
    }
    escaped
}

/// Whether the dot between two texts is in the host of a web address. Discord finds some addresses
/// without a scheme and whatever is escaped in them, such as an invite's `discord.gg/x`.
fn is_in_address(before: &str, after: &str) -> bool {
    let is_host = |c: char| c.is_ascii_alphanumeric() || matches!(c, '.' | '-' | ':');
    let before = &before[before.trim_end_matches(is_host).len()..];
    let has_path = after.trim_start_matches(is_host).starts_with(['/', '\\']);
    let ends_in_name = !before.is_empty() && after.starts_with(|c: char| c.is_ascii_alphabetic());
    (has_path && ends_in_name) || before.eq_ignore_ascii_case("www")
}

/// In UTF-16 units, which is the strictest way that Discord counts.
fn width(text: &str) -> usize {
    text.chars().map(char::len_utf16).sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_cannot_format_link_or_mention() {
        assert_eq!(escape("[win](https://a.example)"), r"\[win\](https\://a.example)");
        assert_eq!(escape("# <@&1> @everyone"), "\\# \\<@\u{200b}&1> @\u{200b}everyone");
        assert_eq!(escape(r"a\*b* ||c||"), r"a\\\*b\* \|\|c\|\|");
    }

    #[test]
    fn an_address_is_broken_up_and_other_dots_are_not() {
        let shown = |text| escape(text).replace('\u{200b}', "¦");
        assert_eq!(shown("discord.gg/x, www.a.example"), "discord.¦gg/x, www.¦a.example");
        assert_eq!(
            shown("https://Discord.com:443/invite/x"),
            r"https\://Discord.¦com:443/invite/x"
        );
        assert_eq!(shown("export.csv, 1.5kg/day. A/C"), "export.csv, 1.5kg/day. A/C");
    }

    #[test]
    fn a_label_is_cut_only_past_the_limit() {
        assert_eq!(plain(&"é".repeat(80), 80), "é".repeat(80));
        assert_eq!(plain(&"é".repeat(81), 80), "é".repeat(79) + "…");
        assert_eq!(plain(&"🎲".repeat(41), 80), "🎲".repeat(39) + "…");
        assert_eq!(plain(" \u{202e}", 80), "…");
    }

    #[test]
    fn a_long_card_keeps_its_last_line() {
        let mut card = Card::<()>::new("", "Title");
        card.lines((0..12).map(|_| "*".repeat(500)));
        card.line("The end.");
        let content = content(&card, Language::english());
        assert!(width(&content) <= CONTENT_LIMIT && content.ends_with("The end."));
    }
}
