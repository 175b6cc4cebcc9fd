//! Connections to PostgreSQL, with a limit on every wait.

use std::net::IpAddr;
use std::time::Duration;

use sqlx::postgres::{
    PgArguments, PgConnectOptions, PgDatabaseError, PgPoolOptions, PgRow, PgSeverity, PgSslMode,
};
use sqlx::query::QueryAs;
use sqlx::{ConnectOptions, Connection, FromRow, PgConnection, PgPool, Postgres};
use tokio::time::timeout;
use url::Url;

use crate::store::{StoreError, location};

/// The longest wait for a connection.
const CONNECT_LIMIT: Duration = Duration::from_secs(5);

/// How much longer than the server the client waits. The server's own timeout is preferred, since
/// it proves that nothing was written.
const GRACE: Duration = Duration::from_secs(1);

/// A connection idle for longer is pinged before use, in case the server restarted. A busy one is
/// spared that round trip.
const TRUSTED_IDLE: Duration = Duration::from_millis(100);

/// Overrides the defaults that would break a commit's promises: it must read what was committed
/// while it waited for its locks, and be on disk when it returns.
const SESSION: &str = "
    SELECT set_config('statement_timeout', $1, false),
           set_config('default_transaction_isolation', 'read committed', false),
           set_config('synchronous_commit',
                      replace(current_setting('synchronous_commit'), 'off', 'on'), false)";

const SILENT: &str = "the server did not answer in time";

pub type Query<'q, Row> = QueryAs<'q, Postgres, Row, PgArguments>;

/// Connects to the database at `url`, and brings its schema up to date.
///
/// Unlike a pool, which retries and then only says that it timed out, this reports the cause.
pub async fn connect(url: &str) -> Result<(PgConnectOptions, PgConnection), StoreError> {
    let options = location::parse_url(url)
        .and_then(|url| Some((PgConnectOptions::from_url(&url).ok()?, url)));
    let Some((options, url)) = options else {
        return Err(StoreError::Invalid(
            "cannot read the PostgreSQL URL; check its port and sslmode, and percent-encode any \
             / ? # or @ in its password"
                .into(),
        ));
    };
    let must_verify = must_verify(&url, &options);
    let mode = if must_verify { PgSslMode::VerifyFull } else { options.get_ssl_mode() };
    let options = options.ssl_mode(mode).disable_statement_logging();
    let connected = timeout(CONNECT_LIMIT, options.connect()).await;
    let mut connection = connected.map_err(|_| unavailable(SILENT))?.map_err(|error| {
        if must_verify && is_tls_failure(&error) {
            StoreError::Unverified(error.to_string())
        } else {
            unavailable(error)
        }
    })?;
    // sqlx holds an advisory lock meanwhile, so several processes may start at once.
    let migrator = sqlx::migrate!("src/store/postgres/migrations");
    // `run`, which only wraps this, makes a future that the compiler cannot prove to be `Send`.
    migrator.run_direct(None, &mut connection, false).await.map_err(unavailable)?;
    Ok((options, connection))
}

/// Whether the server is on another host, and the operator has chosen no `sslmode`.
fn must_verify(url: &Url, options: &PgConnectOptions) -> bool {
    // sqlx takes these from the URL or else from the environment, and does not give them back.
    let given = |keys: &[&str], variable| {
        let pair = url.query_pairs().filter(|(key, _)| keys.contains(&&**key)).last();
        pair.map(|(_, value)| value.into_owned()).or_else(|| std::env::var(variable).ok())
    };
    let mode = given(&["sslmode", "ssl-mode"], "PGSSLMODE");
    let host = given(&["hostaddr"], "PGHOSTADDR").unwrap_or_else(|| match options.get_socket() {
        Some(_) => "localhost".into(),
        None => options.get_host().to_lowercase(),
    });
    let address = host.trim_matches(['[', ']']).parse::<IpAddr>();
    let is_local = host == "localhost"
        || host.starts_with('/')
        || address.is_ok_and(|address| address.is_loopback());
    !is_local && mode.is_none_or(|mode| mode.parse::<PgSslMode>().is_err())
}

/// rustls reports a refused certificate as invalid data on the socket.
fn is_tls_failure(error: &sqlx::Error) -> bool {
    match error {
        sqlx::Error::Io(error) => error.kind() == std::io::ErrorKind::InvalidData,
        error => matches!(error, sqlx::Error::Tls(_)),
    }
}

/// Connections whose statements share a time limit.
#[derive(Clone)]
pub struct Pool {
    pub connections: PgPool,
    pub limit: Duration,
}

impl Pool {
    pub fn new(options: PgConnectOptions, size: u32, statement_limit: Duration) -> Self {
        let connections = PgPoolOptions::new()
            .max_connections(size)
            .acquire_timeout(CONNECT_LIMIT)
            .test_before_acquire(false)
            .before_acquire(|connection, age| {
                Box::pin(async move {
                    if age.idle_for > TRUSTED_IDLE {
                        connection.ping().await?;
                    }
                    Ok(true)
                })
            })
            .after_connect(move |connection, _| {
                let session = sqlx::query(SESSION).bind(statement_limit.as_millis().to_string());
                Box::pin(async move { session.execute(connection).await.map(drop) })
            })
            .connect_lazy_with(options);
        Self { connections, limit: statement_limit + GRACE }
    }

    /// Runs a statement that changes nothing.
    pub async fn read<Row>(&self, query: Query<'_, Row>) -> Result<Vec<Row>, StoreError>
    where
        Row: for<'r> FromRow<'r, PgRow> + Send + Unpin,
    {
        self.write(query).await.map_err(|error| match error {
            StoreError::Uncertain(cause) => StoreError::Unavailable(cause),
            error => error,
        })
    }

    /// Runs a statement as a transaction of its own.
    pub async fn write<Row>(&self, query: Query<'_, Row>) -> Result<Vec<Row>, StoreError>
    where
        Row: for<'r> FromRow<'r, PgRow> + Send + Unpin,
    {
        let mut connection = self.connections.acquire().await.map_err(unavailable)?;
        if let Ok(outcome) = timeout(self.limit, query.fetch_all(&mut *connection)).await {
            return outcome.map_err(unconfirmed);
        }
        // Back in the pool, it would hold its place while it waits for the reply.
        drop(connection.detach());
        Err(StoreError::Uncertain(SILENT.into()))
    }
}

/// Gives up on a statement that changes nothing, if it takes longer than `limit`.
pub async fn within<T>(
    limit: Duration,
    statement: impl Future<Output = sqlx::Result<T>>,
) -> Result<T, StoreError> {
    timeout(limit, statement).await.map_err(|_| unavailable(SILENT))?.map_err(unavailable)
}

pub fn unavailable(cause: impl ToString) -> StoreError {
    StoreError::Unavailable(cause.to_string())
}

/// Sorts the errors of a statement that commits. An ordinary error rolls it back, but a connection
/// can end on either side of the commit.
pub fn unconfirmed(error: sqlx::Error) -> StoreError {
    let refusal = error.as_database_error().and_then(|error| error.try_downcast_ref());
    match refusal.map(PgDatabaseError::severity) {
        Some(PgSeverity::Error) => unavailable(error),
        _ => StoreError::Uncertain(error.to_string()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_another_host_is_verified_unasked() {
        let verifies = |rest| {
            let url = Url::parse(&format!("postgres://{rest}")).unwrap();
            must_verify(&url, &PgConnectOptions::from_url(&url).unwrap())
        };
        for local in ["localhost/a", "127.0.0.1/a", "[::1]/a", "/a?host=/run/postgresql"] {
            assert!(!verifies(local), "{local}");
        }
        for other in ["db/a", "192.0.2.1/a", "localhost/a?host=db", "/a?hostaddr=192.0.2.1"] {
            assert!(verifies(other), "{other}");
        }
        assert!(!verifies("db/a?sslmode=disable"));
    }
}
