//! Erasing, scrubbing and backing up PostgreSQL while shoppers go on.

use std::sync::Arc;
use std::time::{Duration, Instant};

use sqlx::{Connection, PgConnection};

use crate::rig::crowd::Crowd;
use crate::rig::probe::Probe;
use crate::rig::shopper::{Manner, Shopper};
use crate::rig::{self, assert_says, size, until_logged};
use crate::support::postgres::TestDatabase;
use crate::support::standin::GUILD;

const SCRUBBED: &str = "cleared erased data";

/// Copies the one dialogue for `$1` other users, of whom every tenth has long been idle, and makes
/// the daily chores due.
const MULTIPLY: &str = r#"
    WITH due AS (
        UPDATE surepick_records SET value = '{"format":1,"data":{"done":0}}' WHERE key = 'm/sweep'
    )
    INSERT INTO surepick_records
    SELECT replace(key, 'd/300/', 'd/' || 10000000 + n || '/'), revision,
           CASE WHEN n % 10 > 0 THEN value ELSE convert_to(
               regexp_replace(convert_from(value, 'UTF8'), '"touched":\d+', '"touched":1'), 'UTF8'
           ) END
    FROM surepick_records, generate_series(1, $1) AS n WHERE key LIKE 'd/300/%'"#;

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs PostgreSQL"]
async fn housekeeping_on_postgres_refuses_no_turn() {
    let dialogues = size("SUREPICK_TEST_STORED", 20_000) as i64;
    let (database, discord) = (TestDatabase::create().await, Arc::new(rig::discord().await));
    let mut bot = rig::bot(&discord).env("SUREPICK_STORE", &database.url).start().await;
    Shopper::new(&discord, 300, Manner::Clicks).steps(6).await;
    assert!(bot.terminate().await.success());
    let mut admin = PgConnection::connect(&database.url).await.unwrap();
    sqlx::query(MULTIPLY).bind(dialogues).execute(&mut admin).await.unwrap();

    bot.set_env("SUREPICK_BACKUP_DIRECTORY", bot.home().join("none-yet"));
    bot.restart().await;
    let (start, mut longest) = (Instant::now(), Duration::ZERO);
    let mut crowd = Crowd::gather(&discord, &[GUILD], 6);
    while !bot.logs().contains(SCRUBBED) {
        assert!(!bot.logs().contains("ERROR"), "{}", bot.logs());
        let wait = Instant::now();
        crowd.wait_for_everyone().await;
        longest = longest.max(wait.elapsed());
        crowd.take_turns(6).await;
    }
    crowd.finish().await;
    println!("{} turns in {:.0?}; longest wait {longest:.2?}", crowd.turns(), start.elapsed());

    assert_eq!(crowd.warnings(), 0);
    assert_eq!(Probe::of(&bot).await.metric("errors_total{kind=\"store\"}").await, Some(0.0));
    let count = "SELECT count(*) FROM surepick_records WHERE key ~ '^d/\\d{8}/'";
    let kept: i64 = sqlx::query_scalar(count).fetch_one(&mut admin).await.unwrap();
    assert_eq!(kept, dialogues - dialogues / 10);
    assert_says(&bot.logs(), &format!("dialogues={}", dialogues / 10));
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs PostgreSQL"]
async fn a_session_that_holds_up_a_scrub_of_postgres_is_named_in_the_log() {
    let (database, discord) = (TestDatabase::create().await, rig::discord().await);
    let bot = rig::bot(&discord).env("SUREPICK_STORE", &database.url);
    let bot = bot.env("SUREPICK_ERASE_EVERY", "1s").start().await;
    let mut reader = PgConnection::connect(&database.url).await.unwrap();
    let pid: i32 =
        sqlx::query_scalar("SELECT pg_backend_pid()").fetch_one(&mut reader).await.unwrap();
    sqlx::raw_sql("BEGIN READ ONLY; TABLE surepick_records").execute(&mut reader).await.unwrap();

    assert_says(&until_logged(&bot, "erased data is still in").await, &pid.to_string());
    let mut shopper = Shopper::new(&discord, 300, Manner::Clicks);
    shopper.try_step().await.unwrap();
    let scrubs = || bot.logs().matches(SCRUBBED).count();
    let before = scrubs();
    reader.close().await.unwrap();
    rig::until("the scrub", async || scrubs() > before).await;
}
