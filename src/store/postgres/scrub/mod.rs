//! Replaces each table with a copy of its live rows, while turns go on.
//!
//! A plain `VACUUM` leaves deleted rows readable in a table's files. `VACUUM FULL` locks the table
//! for as long as it copies, and keeps the deleted rows that any open transaction could see. Here a
//! trigger notes the keys that change during the copy, and only the last few are copied under lock.

use std::time::{Duration, Instant};

use sqlx::{AssertSqlSafe, Connection, PgConnection, query, query_scalar, raw_sql};
use tokio::time::sleep;

use super::pool::{Pool, unavailable, within};
use crate::store::{StoreError, names};

const TABLES: [Table; 2] = [
    Table {
        name: "surepick_records",
        key: "key",
        value: "value",
        options: "WITH (fillfactor = 80)",
        batch: 2000,
    },
    Table { name: "surepick_files", key: "name", value: "contents", options: "", batch: 1 },
];

/// One scrub at a time, among all processes. The lock goes with the connection.
const ONLY_SCRUB: &str = "SELECT pg_advisory_lock(hashtext('surepick scrub'), 0)";

const LOCK_NOT_AVAILABLE: &str = "55P03";
const RETRY: Duration = Duration::from_secs(1);

/// How long a scrub waits for its lock before it says who is in the way.
const WARN_AFTER: Duration = Duration::from_secs(3);

/// Few enough changed keys to copy under the lock.
const FEW_KEYS: i32 = 100;

/// After this many rounds of catching up, the table is locked however many keys are left.
const MAX_ROUNDS: usize = 8;

#[derive(Clone, Copy)]
struct Table {
    name: &'static str,
    /// The names of two columns.
    key: &'static str,
    value: &'static str,
    /// As the schema has them.
    options: &'static str,
    /// How many rows one statement copies.
    batch: u64,
}

/// A transaction that locks the table against writers.
#[derive(Clone, Copy)]
enum Step {
    Prepare,
    Swap,
}

struct Scrub<'a> {
    connection: &'a mut PgConnection,
    table: Table,
    /// The longest wait for one statement, or for one lock.
    limit: Duration,
}

pub async fn scrub(pool: &Pool) -> Result<(), StoreError> {
    let mut connection = pool.connections.acquire().await.map_err(unavailable)?.detach();
    within(pool.limit, query(ONLY_SCRUB).execute(&mut connection)).await?;
    for table in TABLES {
        let mut scrub = Scrub { connection: &mut connection, table, limit: pool.limit };
        scrub.retry(Step::Prepare).await?;
        scrub.copy().await?;
        scrub.retry(Step::Swap).await?;
    }
    connection.close().await.map_err(unavailable)
}

impl Scrub<'_> {
    async fn copy(&mut self) -> Result<(), StoreError> {
        let mut first = String::new();
        loop {
            let batch = query_scalar::<_, Option<String>>(self.sql(include_str!("copy.sql")));
            let last = within(self.limit, batch.bind(first).fetch_one(&mut *self.connection));
            let Some(last) = last.await? else { return Ok(()) };
            first = names::first_key("", Some(&last))?;
        }
    }

    /// Copies the rows that have changed, until a round finds few.
    async fn catch_up(&mut self) -> Result<(), StoreError> {
        for _ in 0..MAX_ROUNDS {
            let round = query_scalar::<_, i32>(self.sql("SELECT {table}_catch_up()"));
            if within(self.limit, round.fetch_one(&mut *self.connection)).await? < FEW_KEYS {
                break;
            }
        }
        Ok(())
    }

    /// Turns queue behind a lock that is waited for, so each attempt soon gives way to whoever has
    /// the table.
    async fn retry(&mut self, step: Step) -> Result<(), StoreError> {
        let (start, mut has_warned) = (Instant::now(), false);
        while !self.attempt(step).await? {
            if start.elapsed() > self.limit {
                return Err(self.blocked().await?);
            }
            if start.elapsed() > WARN_AFTER && !std::mem::replace(&mut has_warned, true) {
                let blocked = self.blocked().await?;
                tracing::warn!("{blocked}");
            }
            sleep(RETRY).await;
        }
        Ok(())
    }

    /// Says whether the step got its lock.
    async fn attempt(&mut self, step: Step) -> Result<bool, StoreError> {
        let script = match step {
            Step::Prepare => include_str!("prepare.sql"),
            Step::Swap => self.catch_up().await.map(|()| include_str!("swap.sql"))?,
        };
        let run = raw_sql(self.sql(script)).execute(&mut *self.connection);
        let got_locks = async {
            match run.await {
                Err(sqlx::Error::Database(error))
                    if error.code().as_deref() == Some(LOCK_NOT_AVAILABLE) =>
                {
                    Ok(false)
                }
                outcome => outcome.map(|_| true),
            }
        };
        within(self.limit, got_locks).await
    }

    async fn blocked(&mut self) -> Result<StoreError, StoreError> {
        let holders = query_scalar(self.sql(include_str!("holders.sql")));
        within(self.limit, holders.fetch_one(&mut *self.connection))
            .await
            .map(StoreError::ScrubBlocked)
    }

    fn sql(&self, template: &str) -> AssertSqlSafe<String> {
        let Table { name, key, value, options, batch } = self.table;
        let sql = template.replace("{table}", name).replace("{key}", key).replace("{value}", value);
        AssertSqlSafe(sql.replace("{options}", options).replace("{batch}", &batch.to_string()))
    }
}
