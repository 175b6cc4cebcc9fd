//! Chooses the free text that cards show the start of, and that word wishes are looked for in.

use itertools::Itertools;

use super::profile::Profile;
use super::skipped::{Reason, Skipped};
use crate::language::Topic;
use crate::language::words::headers;

const MAX_COLUMNS: usize = 4;

/// A subtitle first, then descriptions, other prose, and lists that could not become attributes.
pub fn columns<'a>(profiles: &'a [Profile<'a>], skipped: &[Skipped]) -> Vec<&'a Profile<'a>> {
    let is_text = |profile: &&Profile<'_>| {
        let reason = skipped.iter().find(|s| s.column == profile.name()).map(|s| &s.reason);
        match reason {
            Some(Reason::Prose) => true,
            Some(Reason::TooVaried) => profile.topic().is_some(),
            Some(Reason::Repeats(_) | Reason::LessUseful) => {
                profile.is_about(Topic::TAGS) || profile.is_about(Topic::INGREDIENTS)
            }
            _ => false,
        }
    };
    let is_data =
        |cell: &str| cell.trim_start_matches('[').starts_with('{') || cell.contains("://");
    // "100-240 V AC, 50/60 Hz" is a specification.
    let is_figures = |cell: &str| 6 * cell.matches(char::is_numeric).count() > cell.len();
    let describes = |profile: &&Profile<'_>| {
        !profile.header.mentions(&headers().opinion)
            && !profile.header.mentions(&headers().image)
            && !profile.is_bookkeeping()
            && profile.counts.share(is_data) < 0.5
            && (profile.counts.share(is_figures) < 0.5 || profile.header.mentions(&headers().prose))
    };
    let texts = profiles.iter().filter(is_text).filter(describes);
    let texts = texts.sorted_by_key(|profile| {
        let is_list =
            profile.topic().is_some() || profile.counts.share(|c| c.starts_with('[')) > 0.5;
        (
            !profile.is_subtitle(),
            is_list,
            !profile.header.mentions(&headers().prose),
            profile.fill() < 0.5,
        )
    });
    texts.take(MAX_COLUMNS).collect()
}
