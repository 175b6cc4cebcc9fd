//! The store in PostgreSQL, which several processes can share.

mod pool;
mod rows;
mod scrub;
mod transfer;

use std::time::Duration;

use async_trait::async_trait;
use sqlx::{Connection, query_as};

use self::pool::Pool;
use self::rows::{record, select_range};
pub use self::transfer::restore;
use super::{Record, Snapshot, Store, StoreError, Write, names};

pub struct PostgresStore {
    /// For what a shopper waits on.
    quick: Pool,
    /// For files, snapshots and scrubs, which must neither time out early nor crowd out turns.
    bulk: Pool,
}

impl PostgresStore {
    pub async fn open(url: &str) -> Result<Self, StoreError> {
        let (options, first) = pool::connect(url).await?;
        first.close().await.map_err(pool::unavailable)?;
        Ok(Self {
            quick: Pool::new(options.clone(), 12, Duration::from_secs(5)),
            bulk: Pool::new(options, 4, Duration::from_secs(300)),
        })
    }
}

#[async_trait]
impl Store for PostgresStore {
    async fn get(&self, key: &str) -> Result<Option<Record>, StoreError> {
        names::check_key(key)?;
        let query = query_as("SELECT key, revision, value FROM surepick_records WHERE key = $1");
        Ok(self.quick.read(query.bind(key)).await?.pop().map(|row| record(row).1))
    }

    async fn list(
        &self,
        prefix: &str,
        after: Option<&str>,
        limit: usize,
    ) -> Result<Vec<(String, Record)>, StoreError> {
        let query = select_range(names::first_key(prefix, after)?, prefix_end(prefix), limit);
        Ok(self.quick.read(query).await?.into_iter().map(record).collect())
    }

    async fn commit(&self, writes: Vec<Write>) -> Result<(), StoreError> {
        writes.iter().try_for_each(|write| names::check_key(&write.key))?;
        let (keys, expected, values): (Vec<_>, Vec<_>, Vec<_>) = writes
            .into_iter()
            .map(|write| (write.key, write.expected.map(u64::cast_signed), write.value))
            .collect();
        let query = query_as("SELECT surepick_commit($1, $2, $3)");
        match self.quick.write(query.bind(keys).bind(expected).bind(values)).await?[..] {
            [(true,)] => Ok(()),
            _ => Err(StoreError::Conflict),
        }
    }

    async fn put_file(&self, name: &str, bytes: Vec<u8>) -> Result<(), StoreError> {
        names::check_file_name(name)?;
        let query = query_as("INSERT INTO surepick_files VALUES ($1, $2) ON CONFLICT DO NOTHING");
        self.bulk.write::<()>(query.bind(name).bind(bytes)).await.map(drop)
    }

    async fn get_file(&self, name: &str) -> Result<Option<Vec<u8>>, StoreError> {
        names::check_file_name(name)?;
        let query = query_as("SELECT contents FROM surepick_files WHERE name = $1");
        Ok(self.bulk.read(query.bind(name)).await?.pop().map(|(bytes,)| bytes))
    }

    async fn delete_file(&self, name: &str) -> Result<(), StoreError> {
        names::check_file_name(name)?;
        let query = query_as("DELETE FROM surepick_files WHERE name = $1");
        self.quick.write::<()>(query.bind(name)).await.map(drop)
    }

    async fn list_files(&self) -> Result<Vec<String>, StoreError> {
        let query = query_as("SELECT name FROM surepick_files ORDER BY name");
        Ok(self.quick.read(query).await?.into_iter().map(|(name,)| name).collect())
    }

    async fn damaged_files(&self) -> Result<Vec<String>, StoreError> {
        // PostgreSQL checks its own pages.
        Ok(Vec::new())
    }

    async fn snapshot(&self) -> Result<Snapshot, StoreError> {
        transfer::snapshot(&self.bulk).await
    }

    async fn check(&self) -> Result<(), StoreError> {
        let query = query_as("SELECT current_setting('transaction_read_only')::boolean");
        match self.quick.read(query).await?[..] {
            [(false,)] => Ok(()),
            _ => Err(pool::unavailable("the server is read-only")),
        }
    }

    async fn failed(&self) -> StoreError {
        // A server can always come back.
        std::future::pending().await
    }

    async fn scrub(&self) -> Result<(), StoreError> {
        scrub::scrub(&self.bulk).await
    }
}

/// The lowest text after all that start with `prefix`. UTF-8 sorts as its code points do.
fn prefix_end(prefix: &str) -> Option<String> {
    let mut end = prefix.trim_end_matches(char::MAX).to_owned();
    let next = (end.pop()?..=char::MAX).nth(1)?;
    end.push(next);
    Some(end)
}
