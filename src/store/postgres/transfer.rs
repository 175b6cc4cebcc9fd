//! Reads or replaces a whole database, each in one transaction.

use futures::{StreamExt, TryStreamExt, stream};
use sqlx::{Connection, PgConnection, query, query_scalar};

use super::pool::{self, Pool, unavailable, within};
use super::rows::{record, select_range};
use crate::store::contents::{Contents, Item};
use crate::store::{Revision, Snapshot, StoreError, blocking, names};

const PAGE_RECORDS: usize = 1000;

pub async fn snapshot(pool: &Pool) -> Result<Snapshot, StoreError> {
    let limit = pool.limit;
    let begin = pool.connections.begin_with("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY");
    let mut transaction = within(limit, begin).await?;
    // Before the moment is fixed, since a table that a scrub swapped in later would lack rows.
    let lock = query("LOCK TABLE surepick_records IN ACCESS SHARE MODE");
    within(limit, lock.execute(&mut *transaction)).await?;
    // This first query fixes the moment. A sequence ignores it, and can only be further on.
    let latest = query_scalar::<_, i64>("SELECT last_value FROM surepick_revision");
    let revision = within(limit, latest.fetch_one(&mut *transaction)).await?.cast_unsigned();

    let start = (transaction, String::new());
    let pages = stream::try_unfold(start, move |(mut transaction, first)| async move {
        let rows = select_range(first, None, PAGE_RECORDS).fetch_all(&mut *transaction);
        let page: Vec<_> = within(limit, rows).await?.into_iter().map(record).collect();
        let Some((last, _)) = page.last() else { return Ok(None) };
        let next = names::first_key("", Some(last))?;
        Ok(Some((page, (transaction, next))))
    });
    Ok(Snapshot { revision, pages: pages.boxed() })
}

/// Replaces what the database at `url` holds. Until that is done, other processes read the old
/// records and cannot write.
pub async fn restore(url: &str, contents: Contents, overwrite: bool) -> Result<(), StoreError> {
    let (_, mut connection) = pool::connect(url).await?;
    let begin = connection.begin_with("BEGIN ISOLATION LEVEL READ COMMITTED");
    let mut transaction = begin.await.map_err(unavailable)?;
    if lock_tables(&mut transaction).await.map_err(unavailable)? && !overwrite {
        return Err(StoreError::NotEmpty);
    }
    clear(&mut transaction, contents.revision).await.map_err(unavailable)?;
    let mut pages = blocking::pages(contents.items, Item::bytes);
    while let Some(page) = pages.try_next().await? {
        insert(&mut transaction, page).await.map_err(unavailable)?;
    }
    transaction.commit().await.map_err(pool::unconfirmed)
}

/// Shuts out other writers, and says whether the tables hold anything.
async fn lock_tables(connection: &mut PgConnection) -> sqlx::Result<bool> {
    let lock = query("LOCK TABLE surepick_records, surepick_files IN EXCLUSIVE MODE");
    lock.execute(&mut *connection).await?;
    query_scalar("SELECT EXISTS (TABLE surepick_records) OR EXISTS (TABLE surepick_files)")
        .fetch_one(connection)
        .await
}

/// Empties the tables, and moves the sequence past `revision`.
async fn clear(connection: &mut PgConnection, revision: Revision) -> sqlx::Result<()> {
    // `TRUNCATE` would show empty tables to a backup that is under way.
    query("DELETE FROM surepick_records").execute(&mut *connection).await?;
    query("DELETE FROM surepick_files").execute(&mut *connection).await?;
    query("SELECT setval('surepick_revision', greatest(last_value, $1)) FROM surepick_revision")
        .bind(revision.cast_signed())
        .execute(connection)
        .await
        .map(drop)
}

async fn insert(connection: &mut PgConnection, items: Vec<Item>) -> sqlx::Result<()> {
    let mut columns: (Vec<_>, Vec<_>, Vec<_>) = Default::default();
    for item in items {
        match item {
            Item::Record(key, record) => {
                columns.extend([(key, record.revision.cast_signed(), record.value)]);
            }
            Item::File(name, bytes) => {
                let insert = query("INSERT INTO surepick_files VALUES ($1, $2)");
                insert.bind(name).bind(bytes).execute(&mut *connection).await?;
            }
        }
    }
    let (keys, revisions, values) = columns;
    query("INSERT INTO surepick_records SELECT * FROM unnest($1::text[], $2::int8[], $3::bytea[])")
        .bind(keys)
        .bind(revisions)
        .bind(values)
        .execute(connection)
        .await
        .map(drop)
}
