//! A start or a session that goes wrong: the log says why, and `/readyz` tells the truth.

use std::net::TcpListener;
use std::time::Duration;

use futures::FutureExt;
use serde_json::json;

use crate::rig::probe::Probe;
use crate::rig::shopper::{Manner, Shopper};
use crate::rig::{self, assert_says, run, until, until_logged};
use crate::support::standin::{Fault, Route};

const NO_GATEWAY: &str = "gateway: down\nstore: up\ncommands: up\n";

/// A port on loopback where nothing listens.
fn closed_port() -> u16 {
    TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port()
}

#[tokio::test(flavor = "multi_thread")]
async fn a_gateway_that_refuses_or_fails_tls_is_logged_with_advice() {
    let discord = rig::discord().await;
    let not_tls = discord.url().replace("http", "wss");
    for (url, cause) in
        [(format!("ws://127.0.0.1:{}", closed_port()), "refused"), (not_tls, "InvalidData")]
    {
        discord.set_gateway_url(&url);
        let mut bot = rig::bot(&discord);
        // Starts the process, without waiting for a login.
        assert_eq!(bot.restart().now_or_never(), None);
        let line = until_logged(&bot, "cannot connect to Discord's gateway").await;
        [&url, cause, "check that"].iter().for_each(|part| assert_says(&line, part));
        assert_eq!(Probe::of(&bot).await.get("/readyz").await.0, 503);
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn an_api_that_refuses_or_fails_tls_stops_the_start_with_advice() {
    let discord = rig::discord().await;
    let proxy = format!("http://127.0.0.1:{}", closed_port());
    let refused = rig::bot(&discord).env("SUREPICK_DISCORD_PROXY", proxy);
    let distrusting = rig::bot(&discord).production().env("SUREPICK_DISCORD_CA", "");
    for (bot, cause) in [(refused, "refused"), (distrusting, "certificate")] {
        let said = run(&bot, &["serve"]).await.unwrap_err();
        ["GET /gateway/bot", cause, "discord_ca"].iter().for_each(|part| assert_says(&said, part));
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_ready_that_is_partly_unreadable_is_logged_and_the_bot_serves() {
    let discord = rig::discord().await;
    discord.set_in_ready("v", json!("a new shape"));
    let bot = rig::bot(&discord).start().await;
    until_logged(&bot, "READY").await;
    Probe::of(&bot).await.wait_until_ready().await;
    Shopper::new(&discord, 300, Manner::Mentions).finish("Lamp").await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_ready_without_what_the_bot_needs_stops_it_with_advice() {
    let discord = rig::discord().await;
    discord.set_in_ready("application", json!({}));
    let said = run(&rig::bot(&discord), &["serve"]).await.unwrap_err();
    assert_says(&said, "READY event cannot be read (missing field `id`); try a newer");
}

#[tokio::test(flavor = "multi_thread")]
async fn the_commands_are_registered_in_the_end_and_the_bot_is_not_ready_before() {
    let discord = rig::discord().await;
    discord.fail(Route::Commands, 4, Fault::Status(500));
    discord.fail(Route::Commands, 4, Fault::RateLimited(Duration::from_millis(10)));
    let bot = rig::bot(&discord).start().await;
    assert_says(&until_logged(&bot, "not registered").await, "PUT /applications/100/commands");
    let probe = Probe::of(&bot).await;
    probe.wait_for_readiness(503, "gateway: up\nstore: up\ncommands: down\n").await;
    probe.wait_until_ready().await;
    assert!(!discord.commands().await.is_empty());
}

#[tokio::test(flavor = "multi_thread")]
async fn a_session_that_ends_is_not_ready_until_the_next_login() {
    let end_session = async |code| {
        let discord = rig::discord().await;
        let bot = rig::bot(&discord).start().await;
        let probe = Probe::of(&bot).await;
        let mut shopper = Shopper::new(&discord, 300, Manner::Clicks);
        shopper.steps(3).await;
        probe.wait_until_ready().await;

        discord.close_connections(code);
        until_logged(&bot, "logging in again").await;
        probe.wait_for_readiness(503, NO_GATEWAY).await;
        assert_eq!(discord.identifies(), 1, "{code}");
        until("a login", async || discord.identifies() == 2).await;
        probe.wait_until_ready().await;
        shopper.finish("Lamp").await;
    };
    tokio::join!(end_session(4003), end_session(4009));
}

#[tokio::test(flavor = "multi_thread")]
async fn shards_that_discord_refuses_stop_the_bot_with_advice() {
    let refuse = async |code| {
        let discord = rig::discord().await;
        let mut bot = rig::bot(&discord).start().await;
        discord.close_connections(code);
        assert!(!bot.exited().await.success());
        assert_says(&bot.logs(), "shard_count");
    };
    tokio::join!(refuse(4010), refuse(4011));
}
