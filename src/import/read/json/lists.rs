//! Finds the products in a JSON document, which may file them under categories.

use itertools::Itertools;
use serde_json::value::RawValue;

use super::raw::{MAX_DEPTH, is_list, members, nodes, scalar, shortened};
use crate::import::header::Header;
use crate::language::words::headers;
use crate::language::{Topic, WordList};

/// No more keys of an object are examined for a price.
const MAX_KEYS: usize = 60;

/// Products under one heading, which may be a path or empty.
#[derive(Default)]
pub struct List<'a> {
    pub heading: String,
    pub items: Vec<&'a RawValue>,
}

/// The longest list of objects or lists within `value`, or those of its categories.
pub fn find(value: &RawValue, depth: usize) -> Vec<List<'_>> {
    let items = nodes(value);
    if items.first().is_some_and(|item| item.get().starts_with(['{', '['])) {
        return opened(List { heading: String::new(), items }, 0);
    }
    let inner = if depth < MAX_DEPTH { members(value) } else { Vec::new() };
    let values = inner.iter().map(|&(_, value)| value).collect_vec();
    if is_keyed_list(&values) {
        return vec![List { heading: String::new(), items: values }];
    }
    by_key(&inner).unwrap_or_else(|| {
        let lists = values.into_iter().map(|value| find(value, depth + 1));
        lists.max_by_key(|lists| count(lists)).unwrap_or_default()
    })
}

pub fn count(lists: &[List<'_>]) -> usize {
    lists.iter().map(|list| list.items.len()).sum()
}

/// `{"Soups": [...], "Cakes": [...]}`, where each list has priced objects that start alike.
fn by_key<'a>(members: &[(String, &'a RawValue)]) -> Option<Vec<List<'a>>> {
    let lists = members.iter().map(|(key, value)| (key, nodes(value)));
    let lists = lists.filter(|(_, items)| !items.is_empty()).collect_vec();
    let start = |item| self::members(item).into_iter().take(2).map(|(key, _)| key).collect_vec();
    let are_categories = lists.len() > 1
        && lists.iter().all(|(key, _)| !headers().contents.has(key) || lists.len() > 2)
        && lists.iter().map(|(_, items)| start(items[0])).all_equal()
        && is_priced(lists[0].1[0]);
    let lists = lists.into_iter().map(|(key, items)| List { heading: key.clone(), items });
    are_categories.then(|| lists.collect())
}

/// The lists within `[{"name": "Soups", "items": [...]}, ...]`, or else the list as it is.
fn opened(list: List<'_>, depth: usize) -> Vec<List<'_>> {
    let has_contents = |item: &&RawValue| !contents(item).is_empty() && !is_priced(item);
    if depth == MAX_DEPTH || !list.items.iter().take(3).any(has_contents) {
        return vec![list];
    }
    let inner = list.items.iter().flat_map(|&category| {
        let steps = [list.heading.clone(), name(category)];
        let heading = steps.iter().filter(|step| !step.is_empty()).join(" > ");
        let lists = contents(category).into_iter();
        lists.flat_map(move |items| opened(List { heading: heading.clone(), items }, depth + 1))
    });
    let inner = inner.collect_vec();
    // A product may list the categories that it is in.
    if inner.first().is_some_and(|first| is_priced(first.items[0])) { inner } else { vec![list] }
}

/// The lists of objects that a category holds.
fn contents(category: &RawValue) -> Vec<Vec<&RawValue>> {
    let members = members(category).into_iter().filter(|(key, _)| headers().contents.has(key));
    let lists = members.map(|(_, value)| nodes(value));
    lists.filter(|items| items.first().is_some_and(|item| item.get().starts_with('{'))).collect()
}

fn name(category: &RawValue) -> String {
    let members = members(category);
    let texts = || members.iter().take(MAX_KEYS).filter(|(_, v)| v.get().starts_with('"'));
    let under = |words: &WordList| texts().find(|(key, _)| Header::new(key).mentions(words));
    let found = under(&headers().name).or_else(|| under(&Topic::known(Topic::TYPE).headers));
    found.map_or_else(String::new, |(_, name)| shortened(scalar(name).into_owned()))
}

fn is_priced(item: &RawValue) -> bool {
    members(item).iter().take(MAX_KEYS).any(|(key, _)| Header::new(key).names_money())
}

/// Whether an object's values are products under their ids, rather than a response's sections.
fn is_keyed_list(values: &[&RawValue]) -> bool {
    let first_key =
        |value| members(value).into_iter().find(|(_, v)| !is_list(v)).map(|(key, _)| key);
    let mut keys = values.iter().take(3).map(|value| first_key(value));
    values.len() > 2
        && values.iter().all(|value| value.get().starts_with('{'))
        && keys.all_equal_value().is_ok_and(|key| key.is_some())
}
