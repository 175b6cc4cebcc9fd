//! A process that is killed at any moment leaves a store that opens, with all that it acknowledged.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{env, thread};

use surepick::store::{self, Location};

use crate::bank;
use crate::fixture::{Place, dump, noise, put, rounds, value};

/// Tells a copy of this test that it is the process to be killed, and which directory to use.
const VICTIM: &str = "SUREPICK_TEST_VICTIM";

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn kills_lose_nothing() {
    if let Some(root) = env::var_os(VICTIM) {
        return work_until_killed(Location::Directory(root.into())).await;
    }
    let place = Place::directory();
    let mut random = fastrand::Rng::with_seed(1);
    let mut acknowledged = 0;
    for _ in 0..rounds(6) {
        // Nothing opens the store between these, so the second may hit the recovery from the first.
        for moment in ["committed", "opening"] {
            let delay = Duration::from_micros(random.u64(..100_000));
            acknowledged = acknowledged.max(kill(&place, moment, delay));
        }
        let store = place.open().await;
        assert!(count(value(&*store, "count").await) >= acknowledged);
        bank::assert_balanced(&dump(&*store).await.records);
    }
}

#[tokio::test]
async fn a_kill_during_the_first_opening_is_harmless() {
    for round in 0..rounds(6) {
        let place = Place::directory();
        kill(&place, "opening", Duration::from_millis(round as u64 * 3 % 40));
        place.open().await;
    }
}

/// Starts a victim and kills it `delay` after it prints `moment`. Gives the last count it saved.
fn kill(place: &Place, moment: &str, delay: Duration) -> u64 {
    let mut victim = Command::new(env::current_exe().unwrap())
        .args(["--exact", "crashes::kills_lose_nothing", "--nocapture"])
        .env(VICTIM, place.root())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut lines = BufReader::new(victim.stdout.take().unwrap()).lines().map(Result::unwrap);
    assert!(lines.any(|line| line.contains(moment)), "the victim ended by itself");
    thread::sleep(delay);
    assert_eq!(victim.try_wait().unwrap(), None, "the victim ended by itself");
    victim.kill().unwrap();
    victim.wait().unwrap();
    lines.filter_map(|line| line.strip_prefix("committed ")?.parse().ok()).max().unwrap_or(0)
}

/// Commits, scrubs and changes files, all at once.
async fn work_until_killed(location: Location) {
    println!("opening");
    let store = store::open(&location).await.unwrap();
    let counting = async {
        for count in count(value(&*store, "count").await) + 1.. {
            store.commit(vec![put("count", count.to_le_bytes())]).await.unwrap();
            println!("committed {count}");
        }
    };
    let housekeeping = async {
        loop {
            store.put_file("file", noise(5000)).await.unwrap();
            store.scrub().await.unwrap();
            store.delete_file("file").await.unwrap();
        }
    };
    bank::under_load(&store, futures::future::join(counting, housekeeping)).await;
}

fn count(value: Option<Vec<u8>>) -> u64 {
    value.map_or(0, |bytes| u64::from_le_bytes(bytes.try_into().unwrap()))
}
