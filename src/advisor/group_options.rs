//! What a host can ask for in starting a group.

use std::ops::RangeInclusive;
use std::time::Duration;

use crate::catalog::MAX_MEMBERS;
use crate::language::Text;
use crate::msg;

pub const DEFAULT_HOURS: u32 = 24;
pub const MAX_HOURS: u32 = 14 * 24;
pub const MINUTES: RangeInclusive<u32> = 5..=600;

/// As they were given, and so yet to be checked.
#[derive(Clone, Copy, Debug, Default)]
pub struct GroupOptions {
    pub people: Option<i64>,
    pub hours: Option<i64>,
    pub minutes: Option<i64>,
    pub is_gift: bool,
}

impl GroupOptions {
    pub(super) fn people(self) -> Result<Option<usize>, Text> {
        let check = |people| within(people, 2..=MAX_MEMBERS as u32).map(|people| people as usize);
        let refusal = || msg!("refusal-group-size", most = MAX_MEMBERS);
        self.people.map(|people| check(people).ok_or_else(refusal)).transpose()
    }

    pub(super) fn duration(self) -> Result<Duration, Text> {
        match (self.hours, self.minutes) {
            (Some(_), Some(_)) => Err(msg!("refusal-group-hours-or-minutes")),
            (None, Some(minutes)) => {
                within(minutes, MINUTES).map(Duration::from_mins).ok_or_else(|| {
                    msg!("refusal-group-minutes", least = *MINUTES.start(), most = *MINUTES.end())
                })
            }
            (hours, None) => within(hours.unwrap_or(DEFAULT_HOURS.into()), 1..=MAX_HOURS)
                .map(Duration::from_hours)
                .ok_or_else(|| msg!("refusal-group-hours", most = MAX_HOURS)),
        }
    }
}

fn within(number: i64, range: RangeInclusive<u32>) -> Option<u64> {
    u32::try_from(number).ok().filter(|number| range.contains(number)).map(u64::from)
}
