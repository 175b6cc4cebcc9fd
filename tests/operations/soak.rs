//! Many turns by ever new users, with serenity's rate limiter on.

use std::sync::Arc;
use std::time::Instant;

use crate::rig::crowd::Crowd;
use crate::rig::probe::Probe;
use crate::rig::{self, size};
use crate::support::standin::GUILD;

const SAMPLES: u64 = 20;

/// The most that the second half of a run may add: over a million turns, 32 bytes for each.
const ALLOWANCE: u64 = 16 << 20;

#[tokio::test(flavor = "multi_thread")]
async fn memory_levels_off() {
    let discord = Arc::new(rig::discord().await);
    let bot = rig::bot(&discord).production().start().await;
    let (turns, start) = (size("SUREPICK_TEST_TURNS", 600), Instant::now());

    let mut crowd = Crowd::gather(&discord, &[GUILD], 48);
    let mut samples = Vec::new();
    for _ in 0..SAMPLES {
        crowd.take_turns(turns / SAMPLES).await;
        let memory = bot.resident_memory();
        println!("{:>8} turns {:>6.0?} {:>4} MiB", crowd.turns(), start.elapsed(), memory >> 20);
        samples.push(memory);
    }
    crowd.finish().await;

    let (first, second) = samples.split_at(samples.len() / 2);
    let [first, second] = [first, second].map(|half| *half.iter().max().unwrap());
    assert!(second <= first + ALLOWANCE, "memory grew from {first} to {second} bytes");
    let probe = Probe::of(&bot).await;
    for kind in ["store", "discord", "internal", "chore"] {
        assert_eq!(probe.metric(&format!("errors_total{{kind=\"{kind}\"}}")).await, Some(0.0));
    }
}
