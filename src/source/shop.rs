//! What the shop systems have in common: paging, and one file made of the pages.

use std::collections::HashSet;
use std::sync::LazyLock;

use itertools::Itertools;
use regex::Regex;
use serde::{Deserialize, Deserializer, Serialize};
use url::Url;

use super::SourceError;
use crate::language::text;

/// How much of a description is kept, in characters.
const DESCRIPTION_CHARS: usize = 600;

/// A list of products as JSON, within a limit on its size.
pub struct ProductFile {
    bytes: Vec<u8>,
    limit: usize,
    is_empty: bool,
}

/// The ids on the pages so far. A shop that changes meanwhile shows some products twice.
#[derive(Default)]
pub struct Seen(HashSet<u64>);

#[derive(Clone, Serialize, Deserialize)]
pub struct Image {
    pub src: String,
}

impl ProductFile {
    /// `start` is the JSON up to and with the list's opening bracket.
    pub fn new(start: String, limit: usize) -> Self {
        Self { bytes: start.into(), limit, is_empty: true }
    }

    pub fn push(&mut self, product: &impl Serialize) -> Result<(), SourceError> {
        let separator = if std::mem::take(&mut self.is_empty) { "\n" } else { ",\n" };
        self.bytes.extend(separator.bytes());
        serde_json::to_writer(&mut self.bytes, product).map_err(|_| SourceError::Unexpected)?;
        if self.bytes.len() > self.limit { Err(SourceError::TooLarge(self.limit)) } else { Ok(()) }
    }

    pub fn finish(mut self, end: &str) -> Vec<u8> {
        self.bytes.extend(end.bytes());
        self.bytes
    }
}

impl Seen {
    /// The new ones of a page. A full page with none is from a site that ignores paging.
    pub fn sift<T>(
        &mut self,
        mut page: Vec<T>,
        full: usize,
        id: impl Fn(&T) -> u64,
    ) -> Result<Vec<T>, SourceError> {
        let was_full = page.len() == full;
        page.retain(|item| self.0.insert(id(item)));
        if was_full && page.is_empty() { Err(SourceError::CutOff) } else { Ok(page) }
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }
}

/// `url` with these parameters in the place of any of the same name.
pub fn with_query(url: &Url, parameters: &[(&str, &str)]) -> Url {
    let kept = url.query_pairs().filter(|(name, _)| parameters.iter().all(|new| new.0 != name));
    let mut changed = url.clone();
    changed.query_pairs_mut().clear().extend_pairs(kept).extend_pairs(parameters);
    changed
}

/// The start of a description, without the markup that is most of its size.
pub fn summary(html: &str) -> String {
    static MARKUP: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"(?is)<style.*?</style>|<script.*?</script>|<[a-z/!][^<>]*>")
            .expect("it is valid")
    });
    let plain = MARKUP.replace_all(&html[..html.floor_char_boundary(50 * DESCRIPTION_CHARS)], " ");
    text::clip(&plain.split_whitespace().join(" "), DESCRIPTION_CHARS).into()
}

/// For a field that a shop gives as `null` where it has nothing.
pub fn or_default<'de, D: Deserializer<'de>, T: Default + Deserialize<'de>>(
    deserializer: D,
) -> Result<T, D::Error> {
    Option::deserialize(deserializer).map(Option::unwrap_or_default)
}
