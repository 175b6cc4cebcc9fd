//! What only the store in PostgreSQL does: sharing a database, and outliving its connections.

use futures::future::join_all;
use sqlx::{Connection, PgConnection};
use surepick::store::{self, Location, StoreError};

use crate::fixture::{Place, at, delete, put, revision, value};

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn stores_that_start_at_once_share_postgres() {
    let place = Place::database().await;
    let stores = join_all((0..4).map(|_| place.open())).await;
    let counters = stores.iter().map(async |store| {
        for _ in 0..25 {
            loop {
                let record = store.get("count").await.unwrap();
                let (revision, count) = record.map_or((0, 0), |r| (r.revision, r.value[0]));
                match store.commit(vec![at(revision, put("count", [count + 1]))]).await {
                    Err(StoreError::Conflict) => {}
                    outcome => break outcome.unwrap(),
                }
            }
        }
    });
    join_all(counters).await;
    assert_eq!(value(&*stores[0], "count").await.unwrap(), [100]);
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn the_store_reconnects_to_postgres() {
    let place = Place::database().await;
    let store = place.open().await;
    store.commit(vec![put("a", "1")]).await.unwrap();
    let disconnect = "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity
                      WHERE datname = current_database() AND pid <> pg_backend_pid()";
    administer(&place, disconnect).await;

    // A connection that was in use a moment ago is trusted, so it may fail once.
    let _ = store.check().await;
    store.commit(vec![at(revision(&*store, "a").await, put("a", "2"))]).await.unwrap();
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_commit_that_postgres_times_out_is_known_not_to_be_saved() {
    let place = Place::database().await;
    let store = place.open().await;
    let blocker = administer(&place, "BEGIN; LOCK surepick_records").await;
    let outcome = store.commit(vec![put("a", "1")]).await;
    assert!(matches!(outcome, Err(StoreError::Unavailable(_))), "{outcome:?}");
    blocker.close().await.unwrap();
    assert_eq!(value(&*store, "a").await, None);
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_scrub_of_postgres_waits_for_a_backup_without_holding_up_commits() {
    let place = Place::database().await;
    let store = place.open().await;
    let backup = administer(&place, "BEGIN; TABLE surepick_records").await;
    let meanwhile = async {
        let mut observer = PgConnection::connect(place.url()).await.unwrap();
        let tried = "SELECT FROM pg_stat_activity
                     WHERE datname = current_database() AND query LIKE '-- Puts the copy%'";
        while sqlx::query(tried).fetch_optional(&mut observer).await.unwrap().is_none() {}
        let outcome = store.commit(vec![put("a", "1")]).await;
        backup.close().await.unwrap();
        outcome
    };
    tokio::try_join!(store.scrub(), meanwhile).unwrap();
    assert_eq!(value(&*store, "a").await.unwrap(), b"1");
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_scrub_of_postgres_erases_rows_that_an_open_transaction_could_see() {
    let place = Place::database().await;
    let store = place.open().await;
    store.commit(vec![put("a", "erased value")]).await.unwrap();
    let _reader =
        administer(&place, "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY; SELECT 1").await;
    store.commit(vec![delete("a")]).await.unwrap();
    store.scrub().await.unwrap();
    assert_eq!(place.has_on_disk(["erased value"]).await, [false]);
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_scrub_of_postgres_leaves_the_schema_as_it_was_even_after_one_was_cut_short() {
    const SCHEMA: &str = "
        SELECT concat_ws(' ', relname, reloptions, relacl, attname, attstattarget, attcollation,
                         attnotnull, relhastriggers)
        FROM pg_class JOIN pg_attribute ON attrelid = oid AND attnum > 0
        WHERE relname LIKE 'surepick%'
        UNION SELECT proname FROM pg_proc WHERE proname LIKE 'surepick%' ORDER BY 1";
    let place = Place::database().await;
    let store = place.open().await;
    let mut admin = administer(&place, "GRANT SELECT ON surepick_records TO pg_monitor").await;
    let before: Vec<String> = sqlx::query_scalar(SCHEMA).fetch_all(&mut admin).await.unwrap();

    let reader = administer(&place, "BEGIN; TABLE surepick_records").await;
    let has_copy = "SELECT FROM pg_class WHERE relname = 'surepick_records_copy'";
    tokio::select! {
        outcome = store.scrub() => panic!("{outcome:?}"),
        () = async { while sqlx::query(has_copy).fetch_optional(&mut admin).await.unwrap().is_none() {} } => {}
    }
    store.commit(vec![put("a", "1")]).await.unwrap();
    reader.close().await.unwrap();
    store.scrub().await.unwrap();
    let after: Vec<String> = sqlx::query_scalar(SCHEMA).fetch_all(&mut admin).await.unwrap();
    assert_eq!((after, value(&*store, "a").await.unwrap()), (before, b"1".into()));
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_refusal_by_postgres_gives_its_cause_but_no_password() {
    let place = Place::database().await;
    let mut url = url::Url::parse(place.url()).unwrap();
    url.set_username("nobody").and(url.set_password(Some("hunter2"))).unwrap();
    let error = store::open(&Location::Postgres(url.into())).await.err().unwrap();
    let message = format!("{error} {error:?}");
    assert!(message.contains("nobody") && !message.contains("hunter2"), "{message}");
}

async fn administer(place: &Place, statements: &'static str) -> PgConnection {
    let mut connection = PgConnection::connect(place.url()).await.unwrap();
    sqlx::raw_sql(statements).execute(&mut connection).await.unwrap();
    connection
}
