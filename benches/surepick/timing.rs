//! Timing, and printing a result.

use std::hint::black_box;
use std::time::{Duration, Instant};

/// The shortest of a few runs, which is the one that the rest of the machine disturbed least.
pub fn best<T>(runs: usize, mut work: impl FnMut() -> T) -> Duration {
    (0..runs).map(|_| once(&mut work).0).min().unwrap()
}

pub fn once<T>(work: impl FnOnce() -> T) -> (Duration, T) {
    let start = Instant::now();
    let result = black_box(work());
    (start.elapsed(), result)
}

pub fn mean(times: &[Duration]) -> Duration {
    times.iter().sum::<Duration>() / times.len() as u32
}

pub fn faster(what: &str, ours: Duration, baseline: Duration) {
    println!(
        "{what:<52} {ours:>10.2?} against {baseline:>10.2?}  {:>7.1} times faster",
        baseline.div_duration_f64(ours)
    );
}

pub fn within(what: &str, ours: Duration, baseline: Duration) {
    println!(
        "{what:<52} {ours:>10.2?} against {baseline:>10.2?}  {:>7.2} times as long",
        ours.div_duration_f64(baseline)
    );
}

pub fn plain(what: &str, value: impl std::fmt::Display) {
    println!("{what:<52} {value:>10}");
}

pub fn block_on<T>(work: impl Future<Output = T>) -> T {
    tokio::runtime::Runtime::new().unwrap().block_on(work)
}
