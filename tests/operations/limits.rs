//! The limits on users and servers, and Discord's limit on logins.

use std::time::Duration;

use futures::FutureExt;

use crate::rig::probe::Probe;
use crate::rig::{self, assert_says, until};
use crate::support::standin::User;

const THROTTLED: &str = "dropped_events_total{reason=\"throttled\"}";

async fn shop(user: &User) -> String {
    user.command("shop", &[]).await.text()
}

#[tokio::test(flavor = "multi_thread")]
async fn a_hasty_user_is_asked_to_wait_and_holds_up_nobody() {
    let discord = rig::discord().await;
    let bot = rig::bot(&discord).env("SUREPICK_USER_RATE", "1").env("SUREPICK_SERVER_RATE", "2");
    let bot = bot.start().await;
    let (ann, bob) = (discord.user(300), discord.user(301));
    assert_says(&shop(&ann).await, "Colour?");
    assert_says(&shop(&ann).await, "Please wait");
    assert_says(&shop(&bob).await, "Colour?");

    // A reply to each message of a flood would be a flood too.
    assert_says(&ann.in_dm().say("lamps").await.text(), "Please wait");
    ann.in_dm().send_message("lamps");
    let probe = Probe::of(&bot).await;
    probe.wait_for_metric("turn_seconds_count", 5.0).await;
    assert_eq!((probe.metric(THROTTLED).await, ann.in_dm().messages().len()), (Some(3.0), 1));
}

#[tokio::test(flavor = "multi_thread")]
async fn a_busy_server_is_asked_to_wait_and_holds_up_no_other() {
    let discord = rig::discord().await;
    let _bot = rig::bot(&discord).env("SUREPICK_SERVER_RATE", "1").start().await;
    assert_says(&shop(&discord.user(300)).await, "Colour?");
    assert_says(&shop(&discord.user(301)).await, "very busy");
    assert_says(&shop(&discord.user(301).in_channel(201, 401)).await, "Colour?");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_start_waits_only_when_logins_run_low() {
    const WAITING: &str = "today's logins";
    let discord = rig::discord().await;
    discord.set_session_start_limit(500, Duration::from_hours(20));
    let mut bot = rig::bot(&discord).start().await;
    assert!(!bot.logs().contains(WAITING));
    bot.kill().await;

    discord.set_session_start_limit(5, Duration::from_hours(20));
    // Starts the process, without waiting for a login.
    assert_eq!(bot.restart().now_or_never(), None);
    until("the warning", async || bot.logs().contains(WAITING)).await;
    let probe = Probe::of(&bot).await;
    probe.wait_for_readiness(503, "gateway: down\nstore: up\ncommands: down\n").await;
    assert_eq!(probe.get("/healthz").await.0, 200);
    assert!(bot.terminate().await.success());
    assert_eq!(discord.identifies(), 1);
}
