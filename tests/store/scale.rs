//! Memory with a million records.

use std::fs;
use std::sync::Arc;
use std::time::Instant;

use surepick::store::{Store, StoreError, backup};
use tokio::task::JoinSet;

use crate::fixture::{Place, at, put, revision, rounds, walk};

const RECORDS: usize = 1_000_000;
const SHOPPERS: usize = 500;
const MEMORY_LIMIT_MB: u64 = 300;

#[tokio::test(flavor = "multi_thread")]
#[ignore = "takes minutes; run it alone, with --release"]
async fn a_million_records_fit_in_memory() {
    let place = Place::directory();
    let path = place.scratch("backup");
    let store = stage(&place, "open empty", place.open()).await;
    stage(&place, "a million turns on 500 records", turns(&store, SHOPPERS)).await;
    stage(&place, "a million new records", turns(&store, RECORDS)).await;
    for _ in 0..rounds(3) {
        stage(&place, "rewrite them all", turns(&store, RECORDS)).await;
    }
    stage(&place, "back up", backup::write(&*store, &path)).await.unwrap();
    stage(&place, "scrub", store.scrub()).await.unwrap();
    let busy = async { tokio::join!(store.scrub(), turns(&store, RECORDS)).0 };
    stage(&place, "scrub while rewriting", busy).await.unwrap();
    drop(store);
    stage(&place, "reopen", place.open()).await;
    stage(&place, "restore", backup::restore(&path, &place.location, true)).await.unwrap();
    assert!(megabytes("VmHWM:") < MEMORY_LIMIT_MB);
}

/// A million reads and commits, spread evenly over so many records with scattered keys.
async fn turns(store: &Arc<dyn Store>, records: usize) {
    let mut shoppers = JoinSet::new();
    for shopper in 0..SHOPPERS {
        let store = store.clone();
        shoppers.spawn(async move {
            for turn in (shopper..RECORDS).step_by(SHOPPERS) {
                let id = fastrand::Rng::with_seed((turn % records) as u64).u64(..);
                let key = format!("dialogue/{id}");
                let write = put(&key, vec![b'x'; 200 + turn % 801]);
                store.commit(vec![at(revision(&*store, &key).await, write)]).await?;
            }
            Ok::<_, StoreError>(())
        });
    }
    shoppers.join_all().await.into_iter().for_each(Result::unwrap);
}

async fn stage<T>(place: &Place, name: &str, work: impl Future<Output = T>) -> T {
    let start = Instant::now();
    let outcome = work.await;
    let seconds = start.elapsed().as_secs_f64();
    let sizes = walk(place.root()).into_iter().filter_map(|path| Some(path.metadata().ok()?.len()));
    let (disk, now, peak) = (sizes.sum::<u64>() >> 20, megabytes("VmRSS:"), megabytes("VmHWM:"));
    println!("{name:32} {seconds:6.1} s, memory {now} MB, peak {peak} MB, disk {disk} MB");
    outcome
}

fn megabytes(field: &str) -> u64 {
    let status = fs::read_to_string("/proc/self/status").unwrap();
    let kilobytes = status.split_whitespace().skip_while(|&word| word != field).nth(1).unwrap();
    kilobytes.parse::<u64>().unwrap() >> 10
}
