//! Where each record lives in the store. This is part of the storage format.

use time::Date;

use super::{Caller, ServerId, Venue};
use crate::catalog::Fingerprint;
use crate::dialogue::{Time, UserId};

/// `d/user/server/channel/catalog`, with 0 for the server of a direct message and the channel of a
/// private dialogue. So nothing crosses between places, or from private to public.
pub const DIALOGUES: &str = "d/";
/// `g/server/channel/id`.
pub const GROUPS: &str = "g/";
/// `q/time/server/channel/id`: a group that needs attention at that time.
pub const QUEUE: &str = "q/";
/// `s/server`: its catalogs.
pub const SERVER_CATALOGS: &str = "s/";
/// `t/server/catalog/day/date`: statistics. `t/server/catalog` holds those that have no date, and
/// `t/server/catalog/terms` the hashes of what shoppers missed.
pub const STATISTICS: &str = "t/";
/// `r/time/server`: a server with a catalog to refresh at that time.
pub const REFRESHES: &str = "r/";
/// `k/user/server`: the picks that a user keeps there, with 0 for direct messages.
pub const PICKS: &str = "k/";
/// `w/server/user`: a user who watches some of those.
pub const WATCHERS: &str = "w/";
/// `l/user`: the language that they read.
pub const LANGUAGES: &str = "l/";
/// The files that no catalog named when they were last looked over.
pub const ORPHANS: &str = "m/orphans";
/// When idle dialogues were last erased.
pub const LAST_SWEEP: &str = "m/sweep";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct GroupKey {
    pub server: ServerId,
    pub channel: u64,
    pub id: u64,
}

pub fn dialogues_of(user: UserId) -> String {
    format!("{DIALOGUES}{}/", user.0)
}

/// A user's dialogues in one place: at most one for each catalog.
pub fn dialogues_at(caller: Caller, venue: Venue) -> String {
    let channel = if venue == Venue::Public { caller.channel } else { 0 };
    format!("{}{}/{channel}/", dialogues_of(caller.user), place(caller.server))
}

pub fn dialogue(caller: Caller, venue: Venue, catalog: Fingerprint) -> String {
    format!("{}{:016x}", dialogues_at(caller, venue), catalog.0)
}

pub fn server_of_dialogue(key: &str) -> Option<ServerId> {
    number(key, 2).map(ServerId)
}

pub fn groups_of(server: ServerId) -> String {
    format!("{GROUPS}{}/", server.0)
}

pub fn groups_in(server: ServerId, channel: u64) -> String {
    format!("{}{channel}/", groups_of(server))
}

pub fn server_catalogs(server: ServerId) -> String {
    format!("{SERVER_CATALOGS}{}", server.0)
}

/// For the key of a server's catalogs or statistics.
pub fn server_of_record(key: &str) -> Option<ServerId> {
    number(key, 1).map(ServerId)
}

pub fn statistics_of(server: ServerId) -> String {
    format!("{STATISTICS}{}/", server.0)
}

pub fn statistics(server: ServerId, catalog: Fingerprint) -> String {
    format!("{}{:016x}", statistics_of(server), catalog.0)
}

pub fn statistics_by_day(server: ServerId, catalog: Fingerprint) -> String {
    format!("{}/day/", statistics(server, catalog))
}

pub fn statistics_on(server: ServerId, catalog: Fingerprint, day: Date) -> String {
    format!("{}{day}", statistics_by_day(server, catalog))
}

pub fn terms(server: ServerId, catalog: Fingerprint) -> String {
    format!("{}/terms", statistics(server, catalog))
}

pub fn refresh(due: Time, server: ServerId) -> String {
    format!("{REFRESHES}{:020}/{}", due.0, server.0)
}

pub fn parse_refresh(key: &str) -> Option<(Time, ServerId)> {
    Some((Time(number(key, 1)?), ServerId(number(key, 2)?)))
}

pub fn picks_of(user: UserId) -> String {
    format!("{PICKS}{}/", user.0)
}

pub fn picks(user: UserId, server: Option<ServerId>) -> String {
    format!("{}{}", picks_of(user), place(server))
}

pub fn parse_picks(key: &str) -> Option<(UserId, Option<ServerId>)> {
    Some((UserId(number(key, 1)?), parse_place(number(key, 2)?)))
}

pub fn language(user: UserId) -> String {
    format!("{LANGUAGES}{}", user.0)
}

pub fn watchers_in(server: Option<ServerId>) -> String {
    format!("{WATCHERS}{}/", place(server))
}

pub fn watcher(server: Option<ServerId>, user: UserId) -> String {
    format!("{}{}", watchers_in(server), user.0)
}

pub fn parse_watcher(key: &str) -> Option<(Option<ServerId>, UserId)> {
    Some((parse_place(number(key, 1)?), UserId(number(key, 2)?)))
}

impl GroupKey {
    pub(super) fn record(self) -> String {
        format!("{}{}", groups_in(self.server, self.channel), self.id)
    }

    pub(super) fn queued(self, due: Time) -> String {
        format!("{QUEUE}{:020}/{}/{}/{}", due.0, self.server.0, self.channel, self.id)
    }

    pub(super) fn from_record(key: &str) -> Option<Self> {
        Self::from_parts(key, 1)
    }

    pub(super) fn from_queued(key: &str) -> Option<(Time, Self)> {
        Some((Time(number(key, 1)?), Self::from_parts(key, 2)?))
    }

    fn from_parts(key: &str, first: usize) -> Option<Self> {
        Some(Self {
            server: ServerId(number(key, first)?),
            channel: number(key, first + 1)?,
            id: number(key, first + 2)?,
        })
    }
}

fn place(server: Option<ServerId>) -> u64 {
    server.map_or(0, |server| server.0)
}

fn parse_place(place: u64) -> Option<ServerId> {
    (place != 0).then_some(ServerId(place))
}

fn number(key: &str, part: usize) -> Option<u64> {
    key.split('/').nth(part)?.parse().ok()
}
