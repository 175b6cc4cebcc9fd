//! Several processes on one PostgreSQL.

use std::sync::Arc;

use serde_json::json;
use surepick::store::Write;

use crate::rig::cluster::Cluster;
use crate::rig::crowd::Crowd;
use crate::rig::probe::Probe;
use crate::rig::shopper::{Manner, Miss, Shopper};
use crate::rig::{self, assert_says, lamps, size, stored, until};
use crate::support::bot::Bot;
use crate::support::postgres::TestDatabase;
use crate::support::standin::{Discord, GUILD, guild_on_shard};

const SERVERS: [u64; 2] = [guild_on_shard(0), guild_on_shard(1)];

/// Starts both at once, so that they also migrate at once.
async fn start_pair(discord: &Discord, database: &str) -> [Bot; 2] {
    let start = |shard| {
        let bot = rig::bot(discord).env("SUREPICK_STORE", database);
        bot.env("SUREPICK_SHARD_COUNT", "2").env("SUREPICK_SHARDS", shard).start()
    };
    tokio::join!(start("0"), start("1")).into()
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs PostgreSQL"]
async fn every_dialogue_outlives_restarts_of_postgres() {
    let (cluster, discord) = (Cluster::create(), Arc::new(rig::discord().await));
    let bots = start_pair(&discord, &cluster.url()).await;
    let restarts = size("SUREPICK_TEST_RESTARTS", 2);
    let mut crowd = Crowd::gather(&discord, &SERVERS, 24);
    for _ in 0..restarts {
        crowd.take_turns(fastrand::u64(50..250)).await;
        cluster.crash();
        cluster.start();
    }
    crowd.finish().await;

    assert_eq!(discord.identifies(), 2);
    for bot in &bots {
        assert!(Probe::of(bot).await.metric("turn_seconds_count").await > Some(0.0));
    }
    let (turns, picks, warnings) = (crowd.turns(), crowd.picks(), crowd.warnings());
    println!("{restarts} restarts: {turns} turns, {picks} picks, {warnings} told to try again");
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs PostgreSQL"]
async fn while_postgres_is_away_shoppers_are_told_and_a_removal_waits() {
    let (cluster, discord) = (Cluster::create(), rig::discord().await);
    let bot = rig::bot(&discord).env("SUREPICK_STORE", cluster.url()).start().await;
    let probe = Probe::of(&bot).await;
    let mut shopper = Shopper::new(&discord, 300, Manner::Clicks);
    shopper.steps(3).await;
    Shopper::in_server(&discord, 201, 301, Manner::Clicks).steps(2).await;

    cluster.crash();
    discord.remove_guild(201);
    assert!(matches!(shopper.try_step().await, Err(Miss::ToldUnsaved)));
    probe.wait_for_readiness(503, "gateway: up\nstore: down\ncommands: up\n").await;
    assert_eq!(probe.get("/healthz").await.0, 200);

    cluster.start();
    probe.wait_until_ready().await;
    shopper.finish("Lamp").await;
    let store = stored::open(&cluster.url()).await;
    until("the erasure", async || stored::records(&*store, "d/301/").await.is_empty()).await;
}

/// A server has one shard at a time, so it takes two stand-ins to put its users on two processes,
/// as a change in the number of shards does.
#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs PostgreSQL"]
async fn a_replaced_catalog_reaches_every_process_on_postgres() {
    let database = TestDatabase::create().await;
    let (here, there) = (rig::discord().await, rig::discord().await);
    let start = |discord| rig::bot(discord).env("SUREPICK_STORE", &database.url).start();
    let _bots = tokio::join!(start(&here), start(&there));

    for (id, admin, brand) in [(300, &here, "Aurora"), (310, &there, "Borealis")] {
        lamps::upload(&admin.user(id), brand).await;
        Shopper::new(&here, id + 1, Manner::Clicks).finish(brand).await;
        Shopper::new(&there, id + 2, Manner::Clicks).finish(brand).await;
    }
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs PostgreSQL"]
async fn a_deadline_fires_once_among_processes_on_postgres() {
    let (database, discord) = (TestDatabase::create().await, rig::discord().await);
    let _bots = start_pair(&discord, &database.url).await;
    let store = stored::open(&database.url).await;
    let hosts = SERVERS.map(|server| discord.user(300).in_channel(server, server + GUILD));
    for host in &hosts {
        let card = rig::start_group(host).await;
        let question = host.click(&card, "Continue").await;
        host.click(&question, "Crimson").await;
    }

    // Both deadlines pass, and each group's entry in the queue moves with its deadline.
    let is_only_deadlines = async || {
        let groups = stored::records(&*store, "g/").await;
        groups
            .iter()
            .all(|(_, group)| String::from_utf8_lossy(&group.value).contains(r#""refresh":null"#))
    };
    until("the public cards to be up to date", is_only_deadlines).await;
    for (queued, _) in stored::records(&*store, "q/").await {
        let group = queued.splitn(3, '/').nth(2).unwrap();
        let key = format!("g/{group}");
        stored::edit(&*store, &key, |data| data["dialogue"]["group"]["deadline"] = json!(1)).await;
        let due =
            Write { key: format!("q/{:020}/{group}", 1), expected: None, value: Some(vec![]) };
        store.commit(vec![due, Write { key: queued, expected: None, value: None }]).await.unwrap();
    }

    until("an empty queue", async || stored::records(&*store, "q/").await.is_empty()).await;
    for host in &hosts {
        let messages = discord.messages(host.channel());
        let [_card, result] = &messages[..] else { panic!("{messages:#?}") };
        assert_says(&result.text(), "Crimson");
    }
}
