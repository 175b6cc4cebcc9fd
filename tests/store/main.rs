//! The store's promises, checked through its public interface.
//!
//! Tests that need a server are ignored by default. To run them:
//!
//! ```text
//! SUREPICK_TEST_POSTGRES=postgres://postgres@localhost cargo test --test store -- --ignored postgres
//! ```
#![cfg(test)]

/// Runs each named `async fn(&Place)` as two tests, `name::sled` and `name::postgres`.
macro_rules! on_both_stores {
    ($($test:ident),* $(,)?) => {$(
        mod $test {
            use crate::fixture::Place;

            #[tokio::test(flavor = "multi_thread", worker_threads = 2)]
            async fn sled() {
                super::$test(&Place::directory()).await;
            }

            #[tokio::test(flavor = "multi_thread", worker_threads = 2)]
            #[ignore = "needs PostgreSQL"]
            async fn postgres() {
                super::$test(&Place::database().await).await;
            }
        }
    )*};
}

mod backups;
mod bank;
mod contract;
mod crashes;
mod damage;
#[path = "../support/postgres.rs"]
mod database;
mod directory;
mod fixture;
mod full_disk;
mod locations;
#[cfg(target_os = "linux")]
mod scale;
mod server;
