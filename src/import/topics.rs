//! Finds what a column is about, from its header and what its cells show.

use itertools::Itertools;

use super::header::Header;
use crate::language::words::headers;
use crate::language::{Holds, Number, Topic};

/// What a column's cells show.
pub struct Evidence<'a> {
    pub holds: Holds,
    pub unit: Option<&'a str>,
    /// Some of its numbers, in rising order.
    pub numbers: &'a [Number],
    /// Whether most cells end as "8+" does.
    pub is_open_ended: bool,
}

impl Evidence<'_> {
    pub const AMOUNTS: Self =
        Self { holds: Holds::Amounts, unit: None, numbers: &[], is_open_ended: false };

    /// The topic's own unit, if the numbers are bare and of the size that is usual in it.
    pub fn implied_unit(&self, topic: &'static Topic) -> Option<&'static str> {
        let median = self.numbers.get(self.numbers.len() / 2)?.to_f64();
        topic.unit.as_deref().filter(|_| {
            self.unit.is_none() && topic.usual().is_some_and(|usual| usual.contains(&median))
        })
    }

    /// "Display" in percent is a score rather than a size, and 4.5 "Stars" are no hotel's.
    fn allows(&self, topic: &Topic) -> bool {
        topic.holds.contains(&self.holds)
            && (topic.share || self.unit != Some("%"))
            && (!topic.whole || self.numbers.iter().all(|number| number.is_whole()))
    }

    fn bears_out(&self, topic: &'static Topic) -> bool {
        self.is_in(topic.unit.iter().chain(&topic.units)) || self.implied_unit(topic).is_some()
    }

    fn is_in<'u>(&self, units: impl IntoIterator<Item = &'u String>) -> bool {
        units.into_iter().any(|unit| self.unit.is_some_and(|own| own.eq_ignore_ascii_case(unit)))
    }
}

/// The topic that is all a header says. Never the price, which is chosen among all columns.
pub fn find(header: &Header, cells: &Evidence<'_>) -> Option<&'static Topic> {
    // "8+" suits a child of twelve, but the age of a whisky is no such limit.
    let is_minimum = cells.is_open_ended || header.mentions(&headers().least);
    let is_limit = |topic: &Topic| topic.minimum && is_minimum && header.has_word(&topic.headers);
    let mut topics = Topic::all().iter().filter(|topic| cells.allows(topic));
    let best = |is_meant: &dyn Fn(&Topic) -> bool| {
        ordinary(cells).filter(|topic| is_meant(topic)).find_or_first(|t| cells.bears_out(t))
    };
    topics
        .find(|topic| cells.is_in(&topic.implied_by) || is_limit(topic))
        .or_else(|| best(&|topic| header.is(&topic.headers)))
        .or_else(|| best(&|topic| header.is_about(topic)))
}

/// The topic that a header touches on last, as "Frame weight" does on the weight.
pub fn mentioned(header: &Header, cells: &Evidence<'_>) -> Option<&'static Topic> {
    let places =
        ordinary(cells).filter_map(|topic| Some((header.place_of(&topic.headers)?, topic)));
    places.max_by_key(|&(place, topic)| (place, cells.bears_out(topic))).map(|(_, topic)| topic)
}

fn ordinary(cells: &Evidence<'_>) -> impl Iterator<Item = &'static Topic> {
    Topic::all().iter().filter(|t| t.id != Topic::PRICE && !t.minimum && cells.allows(t))
}
