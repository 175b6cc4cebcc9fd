//! What a table's products are known to have, by the type that many of them are.

use itertools::Itertools;

use super::kind;
use crate::import::infer::profile::Profile;
use crate::language::{Topic, values};

/// The least share of the rows that must be of the types that have a topic.
const LEAST_SHARE: f64 = 0.25;

/// The topics that the titles of such products state, as a mattress's does its firmness.
pub fn topics(profiles: &[Profile<'_>], title: Option<&Profile<'_>>) -> Vec<&'static Topic> {
    let naming = profiles.iter().filter(|p| p.is(title) || p.is_about(Topic::TYPE));
    naming.flat_map(stated).unique_by(|topic| &topic.id).collect()
}

fn stated(column: &Profile<'_>) -> Vec<&'static Topic> {
    let kinds = kind::counts(column);
    let is_common = |topic: &&Topic| {
        let stating = kinds.iter().filter(|(kind, _)| values::is_stated_by(topic, kind));
        stating.map(|(_, n)| n).sum::<usize>() as f64 >= LEAST_SHARE * column.sample.len() as f64
    };
    Topic::all().iter().filter(is_common).collect()
}
