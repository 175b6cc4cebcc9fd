//! Rewrites the tables. A plain `VACUUM` would leave deleted rows readable in their files.

use std::time::Duration;

use sqlx::{Connection, PgConnection, query, query_scalar};
use tokio::time::sleep;

use super::pool::{Pool, unavailable, within};
use crate::store::StoreError;

/// A statement for each table, so that a long rewrite of the files holds up no turn.
const REWRITES: [&str; 2] = ["VACUUM FULL surepick_records", "VACUUM FULL surepick_files"];

/// Turns queue behind a rewrite that waits for its lock, so it must give way to a backup quickly.
const GIVE_WAY: &str = "SET lock_timeout = '200ms'";

const LOCK_NOT_AVAILABLE: &str = "55P03";
const RETRY: Duration = Duration::from_secs(1);

pub async fn scrub(pool: &Pool) -> Result<(), StoreError> {
    // Out of the pool, which must not get the setting.
    let mut connection = pool.connections.acquire().await.map_err(unavailable)?.detach();
    within(pool.limit, outwait_transactions(&mut connection)).await?;
    for statement in [GIVE_WAY].into_iter().chain(REWRITES) {
        within(pool.limit, persist(&mut connection, statement)).await?;
    }
    connection.close().await.map_err(unavailable)
}

/// A rewrite keeps the rows that were deleted after the start of any transaction that is still
/// writing, in whichever database of the server.
async fn outwait_transactions(connection: &mut PgConnection) -> sqlx::Result<()> {
    let next = query_scalar("SELECT pg_snapshot_xmax(pg_current_snapshot())::text");
    let next: String = next.fetch_one(&mut *connection).await?;
    let has_earlier = "SELECT pg_snapshot_xmin(pg_current_snapshot()) < $1::xid8";
    while query_scalar(has_earlier).bind(&next).fetch_one(&mut *connection).await? {
        sleep(RETRY).await;
    }
    Ok(())
}

async fn persist(connection: &mut PgConnection, statement: &'static str) -> sqlx::Result<()> {
    loop {
        match query(statement).execute(&mut *connection).await {
            Err(sqlx::Error::Database(error))
                if error.code().as_deref() == Some(LOCK_NOT_AVAILABLE) =>
            {
                sleep(RETRY).await
            }
            outcome => return outcome.map(drop),
        }
    }
}
