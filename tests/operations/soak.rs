//! Many turns by ever new users, with serenity's rate limiter on.

use std::sync::Arc;
use std::time::Instant;

use itertools::Itertools;

use crate::rig::crowd::Crowd;
use crate::rig::probe::Probe;
use crate::rig::{self, size};
use crate::support::standin::GUILD;

/// Turns that only fill the pools and caches.
const WARM_UP: u64 = 800;
const SAMPLES: usize = 60;

/// The most that a turn may add. A short run is still filling the store's cache, at about a third
/// of this.
const BYTES_A_TURN: u64 = 2048;

/// The most that a long run may add: over a million turns, 25 bytes for each.
const BYTES_IN_ALL: u64 = 16 << 20;

#[tokio::test(flavor = "multi_thread")]
async fn memory_levels_off() {
    let discord = Arc::new(rig::discord().await);
    // The allocator gives freed pages back at once, so that what is resident is in use.
    let bot = rig::bot(&discord).production().env("MIMALLOC_PURGE_DELAY", "0").start().await;
    let (turns, start) = (size("SUREPICK_TEST_TURNS", 3000), Instant::now());

    let mut crowd = Crowd::gather(&discord, &[GUILD], 48);
    crowd.take_turns(WARM_UP).await;
    let mut samples = Vec::new();
    for _ in 0..SAMPLES {
        crowd.take_turns(turns / SAMPLES as u64).await;
        let memory = bot.anonymous_memory();
        println!("{:>8} turns {:>6.0?} {:>6} KiB", crowd.turns(), start.elapsed(), memory >> 10);
        samples.push(memory);
    }
    crowd.finish().await;

    // The medians of the first and the last third, which are two thirds of the turns apart.
    let thirds =
        samples.chunks_mut(SAMPLES / 3).map(|third| *third.select_nth_unstable(SAMPLES / 6).1);
    let [first, _, last] = thirds.collect_array().unwrap();
    let allowance = BYTES_IN_ALL.min(BYTES_A_TURN * turns * 2 / 3);
    println!("{} bytes a turn", (last as i64 - first as i64) * 3 / (2 * turns as i64));
    assert!(last <= first + allowance, "memory grew from {first} to {last} bytes");
    let probe = Probe::of(&bot).await;
    for kind in ["store", "discord", "internal", "chore"] {
        assert_eq!(probe.metric(&format!("errors_total{{kind=\"{kind}\"}}")).await, Some(0.0));
    }
}
