//! Discord's limits, as pure checks on a request's JSON body. Lengths are in code points.
//!
//! The numbers are Discord's documented ones, written apart from the bot's so that each checks
//! the other.

use std::ops::RangeInclusive;

use itertools::Itertools;
use serde_json::Value;

use super::refusal::Refusal;

pub type Checked = Result<(), Refusal>;

/// An interaction callback of any type.
pub fn callback(body: &Value) -> Checked {
    let data = &body["data"];
    match body["type"].as_u64() {
        Some(4) => message(data),
        Some(5) => require(data["flags"].as_u64().unwrap_or(0) & !64 == 0, "flags of a deferral"),
        Some(6) => Ok(()),
        Some(7) => edit(data),
        Some(8) => choices(data),
        Some(9) => modal(data),
        _ => Err(Refusal::invalid("unknown callback type")),
    }
}

/// A new message.
pub fn message(body: &Value) -> Checked {
    edit(body)?;
    not_empty(body)
}

/// A change to a message, which may leave any part out.
pub fn edit(body: &Value) -> Checked {
    optional(body, "content", 2000)?;
    optional(body, "nonce", 25)?;
    count(body, "attachments", 0..=10)?;
    let total = count(body, "embeds", 0..=10)?.iter().map(embed).sum::<Result<usize, _>>()?;
    require(total <= 6000, "embeds hold over 6000 characters in all")?;
    count(body, "components", 0..=5)?.iter().try_for_each(row)?;
    distinct(components(body), "custom_id")?;
    allowed_mentions(&body["allowed_mentions"])
}

/// The names of a request's file parts. A list of attachments has to name each, and an edit needs
/// that list.
pub fn uploads(parts: &[String], message: &Value, is_edit: bool) -> Checked {
    require(parts.iter().all_unique(), "two files have the same part name")?;
    let needs_listing = is_edit || !message["attachments"].is_null();
    parts.iter().try_for_each(|part| {
        let index = part.strip_prefix("files[").and_then(|rest| rest.strip_suffix(']'));
        let index = index.ok_or_else(|| Refusal::invalid("a file's part is called files[n]"))?;
        let is_it = |listed: &Value| listed["id"].to_string().trim_matches('"') == index;
        let is_listed = list(&message["attachments"]).iter().any(is_it);
        require(is_listed || !needs_listing, "a file is missing from attachments")
    })
}

pub fn not_empty(message: &Value) -> Checked {
    let has_text = message["content"].as_str().is_some_and(|text| !text.trim().is_empty());
    let has = |part| !list(&message[part]).is_empty();
    if has_text || has("embeds") || has("components") || has("attachments") {
        return Ok(());
    }
    Err(Refusal::new(400, 50006, "Cannot send an empty message"))
}

/// A bulk overwrite of slash commands.
pub fn commands(body: &Value) -> Checked {
    require(body.as_array().is_some_and(|all| all.len() <= 100), "at most 100 commands")?;
    distinct(list(body), "name")?;
    list(body).iter().try_for_each(|one| require(command(one)? <= 8000, "command over 8000"))
}

/// The items of an array, or none.
pub fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

/// The components in all rows of a message or modal.
pub fn components(body: &Value) -> impl Iterator<Item = &Value> {
    list(&body["components"]).iter().flat_map(|row| list(&row["components"]))
}

/// Returns what the embed adds to its message's total.
fn embed(embed: &Value) -> Result<usize, Refusal> {
    let mut total = optional(embed, "title", 256)?
        + optional(embed, "description", 4096)?
        + optional(&embed["footer"], "text", 2048)?
        + optional(&embed["author"], "name", 256)?;
    for field in count(embed, "fields", 0..=25)? {
        total += required(field, "name", 256)? + required(field, "value", 1024)?;
    }
    url(embed, 2048, &["http", "https"])?;
    let pictures = [&embed["image"], &embed["thumbnail"]];
    pictures.iter().try_for_each(|picture| url(picture, 2048, &["http", "https", "attachment"]))?;
    require(total > 0 || pictures.iter().any(|picture| picture.is_object()), "empty embed")?;
    Ok(total)
}

fn row(row: &Value) -> Checked {
    require(row["type"] == 1, "components belong in action rows")?;
    match count(row, "components", 1..=5)? {
        [only] if only["type"] == 3 => select(only),
        buttons => buttons.iter().try_for_each(button),
    }
}

fn button(button: &Value) -> Checked {
    require(button["type"] == 2, "a row holds buttons, or one select")?;
    let labelled = optional(button, "label", 80)? > 0 || button["emoji"].is_object();
    require(labelled, "a button needs a label or an emoji")?;
    let is_link = button["style"] == 5;
    let (needed, max, barred) =
        if is_link { ("url", 512, "custom_id") } else { ("custom_id", 100, "url") };
    required(button, needed, max)?;
    require(button[barred].is_null(), "a button has a url or a custom_id, not both")?;
    url(button, 512, &["http", "https", "discord"])
}

fn select(select: &Value) -> Checked {
    required(select, "custom_id", 100)?;
    optional(select, "placeholder", 150)?;
    let options = count(select, "options", 1..=25)?;
    for option in options {
        required(option, "label", 100)?;
        required(option, "value", 100)?;
        optional(option, "description", 100)?;
    }
    distinct(options, "value")?;
    let [min, max] = ["min_values", "max_values"].map(|key| select[key].as_u64().unwrap_or(1));
    require((min.max(1)..=options.len() as u64).contains(&max), "max_values is out of range")?;
    let chosen = options.iter().filter(|option| option["default"] == true).count();
    require(chosen as u64 <= max, "more default options than max_values")
}

fn modal(modal: &Value) -> Checked {
    required(modal, "title", 45)?;
    required(modal, "custom_id", 100)?;
    for row in count(modal, "components", 1..=5)? {
        let input = &count(row, "components", 1..=1)?[0];
        require(input["type"] == 4, "a modal's row holds one text input")?;
        required(input, "custom_id", 100)?;
        required(input, "label", 45)?;
        optional(input, "placeholder", 100)?;
        let max = input["max_length"].as_u64().unwrap_or(4000);
        require((1..=4000).contains(&max), "max_length is out of range")?;
        optional(input, "value", max as usize)?;
    }
    distinct(components(modal), "custom_id")
}

fn choices(parent: &Value) -> Checked {
    for choice in count(parent, "choices", 0..=25)? {
        required(choice, "name", 100)?;
        optional(choice, "value", 100)?;
    }
    Ok(())
}

/// Checks a command or one of its options, and returns the length of all its text.
fn command(node: &Value) -> Result<usize, Refusal> {
    if node["type"] == 3 && node.get("integration_types").is_some() {
        require(length(&node["description"]) == 0, "a message command has no description")?;
        return localized(node, "name", 32);
    }
    let mut total = localized(node, "name", 32)? + localized(node, "description", 100)?;
    let allowed = |c: char| (c.is_alphanumeric() && !c.is_uppercase()) || "-_'".contains(c);
    require(node["name"].as_str().is_some_and(|name| name.chars().all(allowed)), "command name")?;
    require(node["max_length"].as_u64().unwrap_or(0) <= 6000, "max_length is over 6000")?;
    count(node, "file_types", 0..=10)?;
    choices(node)?;
    let fixed = list(&node["choices"]);
    require(node["autocomplete"] != true || fixed.is_empty(), "autocomplete with fixed choices")?;
    total += fixed.iter().map(|one| length(&one["name"]) + length(&one["value"])).sum::<usize>();

    let options = count(node, "options", 0..=25)?;
    distinct(options, "name")?;
    require(options.is_sorted_by_key(|one| one["required"] != true), "required options go first")?;
    Ok(total + options.iter().map(command).sum::<Result<usize, _>>()?)
}

/// Of a text and its localizations, only the longest counts towards a command's total.
fn localized(node: &Value, key: &str, max: usize) -> Result<usize, Refusal> {
    let others = &node[format!("{key}_localizations")];
    let mut locales = others.as_object().into_iter().flat_map(|all| all.keys());
    locales.try_fold(required(node, key, max)?, |longest, locale| {
        Ok(longest.max(required(others, locale, max)?))
    })
}

fn allowed_mentions(allowed: &Value) -> Checked {
    ["users", "roles"].into_iter().try_for_each(|kind| {
        let listed = !count(allowed, kind, 0..=100)?.is_empty();
        let parsed = list(&allowed["parse"]).iter().any(|parsed| parsed == kind);
        require(!(listed && parsed), "allowed_mentions both parses and lists a kind")
    })
}

fn url(parent: &Value, max: usize, schemes: &[&str]) -> Checked {
    optional(parent, "url", max)?;
    let known = |text| url::Url::parse(text).is_ok_and(|url| schemes.contains(&url.scheme()));
    require(parent["url"].as_str().is_none_or(known), "url is not well formed")
}

fn length(text: &Value) -> usize {
    text.as_str().map_or(0, |text| text.chars().count())
}

fn optional(parent: &Value, key: &str, max: usize) -> Result<usize, Refusal> {
    within(key, length(&parent[key]), 0..=max)
}

fn required(parent: &Value, key: &str, max: usize) -> Result<usize, Refusal> {
    // Discord trims before it looks for text.
    let blank = parent[key].as_str().is_none_or(|text| text.trim().is_empty());
    within(key, if blank { 0 } else { length(&parent[key]) }, 1..=max)
}

fn count<'a>(
    parent: &'a Value,
    key: &str,
    range: RangeInclusive<usize>,
) -> Result<&'a [Value], Refusal> {
    let items = list(&parent[key]);
    within(key, items.len(), range).map(|_| items)
}

fn within(key: &str, length: usize, range: RangeInclusive<usize>) -> Result<usize, Refusal> {
    if range.contains(&length) {
        return Ok(length);
    }
    Err(Refusal::invalid(format_args!("{key} has length {length}, outside {range:?}")))
}

fn distinct<'a>(items: impl IntoIterator<Item = &'a Value>, key: &str) -> Checked {
    match items.into_iter().filter_map(|item| item[key].as_str()).duplicates().next() {
        Some(repeated) => Err(Refusal::invalid(format_args!("{key} {repeated:?} is repeated"))),
        None => Ok(()),
    }
}

fn require(holds: bool, problem: &str) -> Checked {
    if holds { Ok(()) } else { Err(Refusal::invalid(problem)) }
}
