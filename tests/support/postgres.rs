//! A fresh PostgreSQL database for each test.

use sqlx::{AssertSqlSafe, Connection, PgConnection};
use url::Url;

/// An empty database, which is dropped with this value.
pub struct TestDatabase {
    pub url: String,
    name: String,
}

impl TestDatabase {
    /// Creates a database on the server that `SUREPICK_TEST_POSTGRES` names, or fails the test.
    pub async fn create() -> Self {
        let name = format!("surepick_test_{:016x}", fastrand::u64(..));
        execute(format!("CREATE DATABASE {name}")).await.expect("the server creates a database");
        let mut url = Url::parse(&admin_url()).expect("SUREPICK_TEST_POSTGRES is a URL");
        url.set_path(&name);
        Self { url: url.into(), name }
    }
}

impl Drop for TestDatabase {
    fn drop(&mut self) {
        let statement = format!("DROP DATABASE {} WITH (FORCE)", self.name);
        // The test's runtime cannot be blocked on from inside, so this takes one of its own.
        let cleanup = std::thread::spawn(|| {
            let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
            runtime.block_on(execute(statement))
        });
        let _ = cleanup.join();
    }
}

fn admin_url() -> String {
    std::env::var("SUREPICK_TEST_POSTGRES")
        .expect("SUREPICK_TEST_POSTGRES holds the URL of a superuser")
}

async fn execute(statement: String) -> sqlx::Result<()> {
    let mut connection = PgConnection::connect(&admin_url()).await?;
    sqlx::raw_sql(AssertSqlSafe(statement)).execute(&mut connection).await?;
    connection.close().await
}
