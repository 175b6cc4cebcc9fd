//! The time, and the day in UTC.

use std::time::SystemTime;

use time::{Date, OffsetDateTime};

use crate::dialogue::Time;

pub fn now() -> Time {
    Time(0).after(SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default())
}

pub fn today() -> Date {
    OffsetDateTime::now_utc().date()
}
