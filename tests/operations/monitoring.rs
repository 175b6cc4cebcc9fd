//! Health, readiness, metrics and logs.

use serde_json::{Value, json};

use crate::rig::lamps::QUESTIONS;
use crate::rig::probe::Probe;
use crate::rig::shopper::{Manner, Shopper};
use crate::rig::{self, assert_says};
use crate::support::standin::{Fault, INTERACTION_TOKEN, Route, TOKEN};

/// On one thread, so that the stand-in is gone before the bot can resume.
#[tokio::test]
async fn readiness_follows_the_gateway() {
    let discord = rig::discord().await;
    let bot = rig::bot(&discord).start().await;
    let probe = Probe::of(&bot).await;
    probe.wait_until_ready().await;
    assert_eq!(probe.metric("gateway_connected").await, Some(1.0));

    discord.drop_connections();
    drop(discord);
    probe.wait_for_readiness(503, "gateway: down\nstore: up\ncommands: up\n").await;
    assert_eq!(probe.metric("gateway_connected").await, Some(0.0));
    assert_eq!(probe.get("/healthz").await.0, 200);
}

#[tokio::test(flavor = "multi_thread")]
async fn metrics_count_turns_questions_and_dropped_events() {
    const UNREADABLE: &str = "dropped_events_total{reason=\"unreadable\"}";
    let discord = rig::discord().await;
    let bot = rig::bot(&discord).start().await;
    let probe = Probe::of(&bot).await;
    assert_eq!(probe.metric(UNREADABLE).await, Some(0.0));
    discord.send_event("INTERACTION_CREATE", &json!({ "id": "1" }));
    probe.wait_for_metric(UNREADABLE, 1.0).await;

    Shopper::new(&discord, 300, Manner::Clicks).finish("Lamp").await;
    probe.wait_for_metric("turn_seconds_bucket{le=\"+Inf\"}", 1.0 + QUESTIONS as f64).await;
    assert_eq!(probe.metric("dialogue_questions_count").await, Some(1.0));
    assert_eq!(probe.metric("dialogue_questions_sum").await, Some(QUESTIONS as f64));
}

#[tokio::test(flavor = "multi_thread")]
async fn json_logs_are_json_to_the_last_line_and_hold_no_secret() {
    let discord = rig::discord().await;
    let bot = rig::bot(&discord).env("SUREPICK_LOG_FORMAT", "json");
    let mut bot = bot.env("SUREPICK_LOG_LEVEL", "debug").start().await;
    let ann = discord.user(300);
    ann.in_dm().say("something for my zeppelin").await;
    discord.fail(Route::Callback, 1, Fault::Status(400));
    let _refused = ann.send_command("shop", &[("wishes", "zeppelin".into())]);
    Probe::of(&bot).await.wait_for_metric("errors_total{kind=\"discord\"}", 1.0).await;
    discord.close_connections(4004);
    assert!(!bot.exited().await.success());

    let logs = bot.logs();
    let lines = logs.lines().map(|line| serde_json::from_str::<Value>(line).expect(line));
    let last = lines.collect::<Vec<_>>().pop().unwrap();
    assert_eq!(last["level"], "ERROR");
    assert_says(&last["fields"].to_string(), "DISCORD_TOKEN");
    for secret in [TOKEN, INTERACTION_TOKEN, "zeppelin"] {
        assert!(!logs.contains(secret), "{secret} is in:\n{logs}");
    }
}
