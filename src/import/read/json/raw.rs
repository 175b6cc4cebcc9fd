//! Looks into JSON one level at a time, so that keys keep their order and numbers their digits.

use std::borrow::Cow;
use std::{fmt, iter};

use itertools::Itertools;
use serde::de::{Deserializer, IgnoredAny, MapAccess, SeqAccess, Visitor};
use serde_json::value::RawValue;

use crate::import::table::HEADER_WIDTH;
use crate::import::{Limits, cells};
use crate::language::text;

/// How deep lists are looked for, and objects flattened.
pub const MAX_DEPTH: usize = 3;

/// No more of a list or an object is kept. It is enough to be past any limit of rows or columns.
const MAX_ITEMS: usize = Limits::DISK.rows + 1;

/// Visitors that leave each value unparsed.
struct Items;
struct Members;

pub fn member<'a>(members: &[(String, &'a RawValue)], keys: &[&str]) -> Option<&'a RawValue> {
    members.iter().find(|(key, _)| keys.contains(&key.as_str())).map(|&(_, value)| value)
}

pub fn is_list(value: &RawValue) -> bool {
    value.get().starts_with('[')
}

/// Empty unless `value` is a list.
pub fn list(value: &RawValue) -> Vec<&RawValue> {
    is_list(value).then(|| reader(value).deserialize_seq(Items).ok()).flatten().unwrap_or_default()
}

/// The items of a list, also as GraphQL wraps them: in "nodes", or each in a "node" in "edges".
pub fn nodes(value: &RawValue) -> Vec<&RawValue> {
    let members = members(value);
    let node = |edge| member(&self::members(edge), &["node"]);
    match member(&members, &["edges"]) {
        Some(edges) => list(edges).into_iter().filter_map(node).collect(),
        None => list(member(&members, &["nodes"]).unwrap_or(value)),
    }
}

/// The same, or the values of an object that has them under their ids.
pub fn items(value: &RawValue) -> Vec<&RawValue> {
    let members = members(value);
    // "10001" and "a81f-93c2" are ids, but "line1", "1080p" and a year with an amount are names.
    let is_id = |(key, value): &(String, &RawValue)| {
        let digits = key.bytes().filter(u8::is_ascii_digit).count();
        digits == key.len() && (digits > 4 || value.get().starts_with('{'))
            || digits >= 3 && key.len() > 5
    };
    if members.is_empty() || !members.iter().all(is_id) {
        return nodes(value);
    }
    members.into_iter().map(|(_, value)| value).collect()
}

/// Empty unless `value` is an object.
pub fn members(value: &RawValue) -> Vec<(String, &RawValue)> {
    let is_object = value.get().starts_with('{');
    is_object.then(|| reader(value).deserialize_map(Members).ok()).flatten().unwrap_or_default()
}

pub fn scalar(value: &RawValue) -> Cow<'_, str> {
    match value.get() {
        raw if raw.starts_with('"') => {
            serde_json::from_str::<String>(raw).unwrap_or_default().into()
        }
        raw if raw.starts_with(['[', '{']) => "".into(),
        raw => cells::unambiguous(raw),
    }
}

/// A key is copied into the name of each column under it, so it must be short.
pub fn shortened(key: String) -> String {
    if key.len() > HEADER_WIDTH { text::excerpt(&key, HEADER_WIDTH) } else { key }
}

fn reader(value: &RawValue) -> serde_json::Deserializer<serde_json::de::StrRead<'_>> {
    serde_json::Deserializer::from_str(value.get())
}

impl<'de> Visitor<'de> for Items {
    type Value = Vec<&'de RawValue>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Self::Value, A::Error> {
        let items = iter::from_fn(|| list.next_element().transpose()).take(MAX_ITEMS).collect();
        IgnoredAny.visit_seq(list).and(items)
    }
}

impl<'de> Visitor<'de> for Members {
    type Value = Vec<(String, &'de RawValue)>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Self::Value, A::Error> {
        let members = iter::from_fn(|| map.next_entry().transpose()).take(MAX_ITEMS);
        let members = members.map_ok(|(key, value)| (shortened(key), value)).collect();
        IgnoredAny.visit_map(map).and(members)
    }
}
