//! Finds what a column is about, from its header and what its cells show.

use std::cmp::Reverse;

use super::header::Header;
use crate::language::words::headers;
use crate::language::{Holds, Number, Topic, Unit, values};

/// What a column's cells show.
#[derive(Clone, Copy)]
pub struct Evidence<'a> {
    pub holds: Holds,
    pub unit: Option<&'a str>,
    /// Some of its numbers, in rising order.
    pub numbers: &'a [Number],
    /// Whether most cells end as "8+" does.
    pub is_open_ended: bool,
}

/// How much a header says of a topic.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meaning {
    Is(&'static Topic),
    /// It narrows the topic down, as "Frame material" does.
    Narrows(&'static Topic),
    /// It is about something else that goes the same way, as "Camera score" is.
    Touches(&'static Topic),
    Unknown,
}

impl Meaning {
    pub fn topic(self) -> Option<&'static Topic> {
        match self {
            Self::Is(topic) | Self::Narrows(topic) => Some(topic),
            Self::Touches(_) | Self::Unknown => None,
        }
    }

    /// Its topic, or the one that it touches on.
    pub fn related(self) -> Option<&'static Topic> {
        if let Self::Touches(topic) = self { Some(topic) } else { self.topic() }
    }
}

impl Evidence<'_> {
    pub const AMOUNTS: Self =
        Self { holds: Holds::Amounts, unit: None, numbers: &[], is_open_ended: false };

    /// The topic's own unit, if the numbers are bare and of the size that is usual in it.
    pub fn implied_unit(&self, topic: &'static Topic) -> Option<&'static str> {
        topic.unit.as_deref().filter(|_| self.unit.is_none() && self.is_usual(topic) == Some(true))
    }

    /// "Display" in percent is a score rather than a size, and 4.5 "Stars" are no hotel's.
    pub fn allows(&self, topic: &Topic) -> bool {
        topic.holds.contains(&self.holds)
            && self.unit.is_none_or(|u| Unit::named(u).is_none() || topic.unit_spelled(u).is_some())
            && (!topic.whole || self.numbers.iter().all(|number| number.is_whole()))
            && (topic.unit.is_some() || self.is_usual(topic) != Some(false))
    }

    pub fn bears_out(&self, topic: &Topic) -> bool {
        let unit = self.unit.and_then(Unit::named);
        self.is_usual(topic).unwrap_or(unit.is_some_and(|unit| topic.is_measured_in(unit)))
    }

    fn is_usual(&self, topic: &Topic) -> Option<bool> {
        let median = *self.numbers.get(self.numbers.len() / 2)?;
        topic.is_usual(median, self.unit.and_then(Unit::named))
    }
}

pub fn meaning(header: &Header, cells: &Evidence<'_>) -> Meaning {
    if let Some(topic) = find(header, cells) {
        return Meaning::Is(topic);
    }
    // "Camera score" names two topics, and is neither.
    let is_alone = |topic: &Topic| {
        let before = header.before(&topic.headers);
        before.is_some_and(|before| {
            !before.iter().any(|word| Topic::all().iter().any(|other| other.headers.has_key(word)))
        })
    };
    let narrowed = ordinary(cells).filter(|topic| !topic.strict && is_alone(topic));
    match narrowed.min_by_key(|topic| !cells.bears_out(topic)) {
        Some(topic) => Meaning::Narrows(topic),
        None => mentioned(header, cells).map_or(Meaning::Unknown, Meaning::Touches),
    }
}

/// The topic that is all a header says. Never the price, which is chosen among all columns.
pub fn find(header: &Header, cells: &Evidence<'_>) -> Option<&'static Topic> {
    // "8+" suits a child of twelve, but the age of a whisky is no such limit.
    let is_minimum = cells.is_open_ended || header.mentions(&headers().least);
    let is_limit = |topic: &Topic| topic.minimum && is_minimum && header.has_word(&topic.headers);
    let mut topics = Topic::all().iter().filter(|topic| topic.holds.contains(&cells.holds));
    let implied =
        topics.find(|topic| cells.unit.is_some_and(|u| topic.is_implied_by(u)) || is_limit(topic));
    implied.or_else(|| {
        let counts = cells.holds == Holds::Amounts;
        let ranks = ordinary(cells).filter_map(|topic| {
            let own = header.names(&topic.headers, counts);
            let cues = values::cues(topic).filter(|cues| {
                cells.unit.is_some() || header.is(cues) && cells.is_usual(topic) != Some(false)
            });
            let fit = own.or_else(|| header.names(cues?, counts))?;
            Some(((Reverse(fit), !cells.bears_out(topic), own.is_none()), topic))
        });
        ranks.min_by_key(|&(rank, _)| rank).map(|(_, topic)| topic)
    })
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
