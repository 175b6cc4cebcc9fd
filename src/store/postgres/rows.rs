//! Reading rows of `surepick_records`.

use sqlx::query_as;

use super::pool;
use crate::store::Record;

/// A row of `surepick_records`. Revisions come from a sequence, so none is negative.
type Row = (String, i64, Vec<u8>);

pub fn record((key, revision, value): Row) -> (String, Record) {
    (key, Record { revision: revision.cast_unsigned(), value })
}

/// Selects up to `limit` records from the key `first` on, stopping before `end`.
pub fn select_range(first: String, end: Option<String>, limit: usize) -> pool::Query<'static, Row> {
    // Two statements, so that the index bounds the scan in a cached plan too.
    let query = match end {
        Some(end) => query_as(
            "SELECT key, revision, value FROM surepick_records
             WHERE key < $1 AND key >= $2 ORDER BY key LIMIT $3",
        )
        .bind(end),
        None => query_as(
            "SELECT key, revision, value FROM surepick_records
             WHERE key >= $1 ORDER BY key LIMIT $2",
        ),
    };
    query.bind(first).bind(i64::try_from(limit).unwrap_or(i64::MAX))
}
