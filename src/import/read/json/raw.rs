//! Looks into JSON one level at a time, so that keys keep their order and numbers their digits.

use std::borrow::Cow;
use std::fmt;

use serde::de::{Deserialize, Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;

use crate::import::cells;

/// An object's members in their order, each still unparsed.
struct Members<'a>(Vec<(String, &'a RawValue)>);

pub fn member<'a>(members: &[(String, &'a RawValue)], keys: &[&str]) -> Option<&'a RawValue> {
    members.iter().find(|(key, _)| keys.contains(&key.as_str())).map(|&(_, value)| value)
}

pub fn is_list(value: &RawValue) -> bool {
    value.get().starts_with('[')
}

/// Empty unless `value` is a list.
pub fn list(value: &RawValue) -> Vec<&RawValue> {
    is_list(value).then(|| serde_json::from_str(value.get()).ok()).flatten().unwrap_or_default()
}

/// Empty unless `value` is an object.
pub fn members(value: &RawValue) -> Vec<(String, &RawValue)> {
    serde_json::from_str(value.get()).map(|Members(members)| members).unwrap_or_default()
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

impl<'de> Deserialize<'de> for Members<'de> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self(Vec::new()))
    }
}

impl<'de> Visitor<'de> for Members<'de> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some(member) = map.next_entry()? {
            self.0.push(member);
        }
        Ok(self)
    }
}
