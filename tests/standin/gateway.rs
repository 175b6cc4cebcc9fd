//! A serenity bot connects, and users talk to it.

use std::time::Duration;

use futures::future::join_all;
use itertools::Itertools;
use serenity::all::{ClientBuilder, GatewayError, GatewayIntents, Http};

use crate::support::fixed_bot::{self, card, proxied, tunnelled};
use crate::support::standin::{
    Answer, Arg, CHANNEL, Discord, Fault, Login, PATIENCE, Route, Silence, TOKEN, guild_on_shard,
};

async fn connect(discord: &Discord, http: impl Fn(&str) -> Http, shards: u32) -> Login {
    // A busy machine must not fail these tests.
    discord.set_callback_deadline(PATIENCE);
    let login = discord.login();
    tokio::spawn(fixed_bot::run(http(login.token()), card(), shards));
    login.ready().await;
    login
}

async fn with_bot() -> (Discord, Login) {
    let discord = Discord::start().await;
    let login = connect(&discord, |token| proxied(discord.url(), token), 1).await;
    (discord, login)
}

#[tokio::test]
async fn a_private_card_is_edited_in_place() {
    let (discord, _) = with_bot().await;
    assert_eq!(discord.commands().await[0]["name"], "shop");
    let ann = discord.user(300).with_manage_server();
    assert_eq!(ann.autocomplete("shop", "catalog", "la").await.choices()[0].1, "laptops");

    let file = Arg::file("bikes.csv", "a,b");
    let options = [("a", "x".into()), ("b", 2.into()), ("c", true.into()), ("d", file)];
    let first = ann.command("catalog add", &options).await;
    assert_eq!(first.text(), "How much memory do you need?\nSo far: 14-inch");
    let second = ann.click(&first, "16 GB").await;
    let third = ann.select(&second, "Brand", &["Corvid"]).await;
    let fourth = ann.select(&third, 0, &["Aster"]).await;

    assert_eq!((first.answer(), fourth.answer()), (Answer::Message, Answer::Update));
    assert!(fourth.is_ephemeral() && fourth.id() == first.id());
    assert_eq!((ann.messages().len(), discord.user(301).messages().len()), (1, 0));
    assert!(discord.messages(CHANNEL).is_empty());
}

#[tokio::test]
async fn direct_messages_and_mentions_get_replies() {
    let (discord, _) = with_bot().await;
    let ann = discord.user(300);
    assert!(ann.in_dm().say("hello").await.has_button("Back"));
    assert!(ann.in_dm().command("shop", &[]).await.has_button("Back"));
    let reply = ann.mention("hello").await;
    assert_eq!(discord.wait_for(CHANNEL, |seen| seen.has_button("Back")).await.id(), reply.id());
}

#[tokio::test]
async fn a_crowd_gets_a_card_each() {
    let (discord, _) = with_bot().await;
    let shoppers = (1000..1100).map(|id| discord.user(id)).map(async |user| {
        let card = user.command("shop", &[]).await;
        user.click(&card, "Back").await.id()
    });
    assert!(join_all(shoppers).await.iter().all_unique());
}

#[tokio::test]
async fn missed_events_are_replayed_on_resuming() {
    let (discord, _) = with_bot().await;
    let ann = discord.user(300);
    let card = ann.command("shop", &[]).await;
    discord.drop_connections();
    ann.click(&card, "Back").await;
    discord.close_connections(4000);
    ann.click(&card, "Back").await;
    assert_eq!((discord.identifies(), discord.resumes()), (1, 2));
}

#[tokio::test]
async fn a_repeated_event_reaches_the_bot_again() {
    let (discord, _) = with_bot().await;
    let first = discord.user(300).mention("hello").await;
    discord.repeat_last_event();
    discord.wait_for(CHANNEL, |seen| seen.id() != first.id()).await;
    assert_eq!(discord.messages(CHANNEL).len(), 2);
}

#[tokio::test]
async fn events_go_to_their_shard_only() {
    let discord = Discord::start().await;
    connect(&discord, |token| proxied(discord.url(), token), 2).await;
    discord.wait_for_shards(2).await;
    let ann = discord.user(300);
    // An event that reached both shards would be answered twice, which is a violation.
    for place in [ann.in_channel(guild_on_shard(1), 401), ann.in_dm(), ann] {
        assert!(place.command("shop", &[]).await.is_ephemeral());
    }
}

#[tokio::test]
async fn nobody_waits_for_a_dead_bot() {
    let (discord, login) = with_bot().await;
    discord.fail(Route::Callback, 1, Fault::Status(500));
    let pending = discord.user(300).send_command("shop", &[]);
    login.end();
    assert_eq!(pending.seen().await.unwrap_err(), Silence::BotGone);
    assert_eq!(discord.user(300).try_mention("hello").await.unwrap_err(), Silence::BotGone);
}

#[tokio::test]
async fn a_wrong_token_and_privileged_intents_are_turned_away() {
    let discord = Discord::start().await;
    let refusal = async |token, intents| {
        let http = proxied(discord.url(), token);
        let mut client = ClientBuilder::new_with_http(http, intents).await.unwrap();
        assert!(client.ws_url.lock().await.starts_with("ws://127.0.0.1:"));
        match client.start().await {
            Err(serenity::Error::Gateway(error)) => error,
            other => panic!("{other:?}"),
        }
    };
    let wrong = refusal("wrong", GatewayIntents::empty()).await;
    assert!(matches!(wrong, GatewayError::InvalidAuthentication));
    let privileged = refusal(TOKEN, GatewayIntents::MESSAGE_CONTENT).await;
    assert!(matches!(privileged, GatewayError::DisallowedGatewayIntents));
}

#[tokio::test]
async fn through_the_tunnel_the_rate_limiter_retries() {
    let discord = Discord::start().await;
    connect(&discord, |token| tunnelled(discord.https_proxy(), discord.ca_pem(), token), 1).await;
    discord.fail(Route::Callback, 2, Fault::RateLimited(Duration::ZERO));
    assert!(discord.user(300).command("shop", &[]).await.has_button("Back"));
    assert_eq!(discord.faults_left(), 0);
}

#[tokio::test]
async fn the_tunnel_leads_nowhere_else() {
    let discord = Discord::start().await;
    let proxy = reqwest::Proxy::all(discord.https_proxy()).unwrap();
    let client = reqwest::Client::builder().proxy(proxy).build().unwrap();
    let error = client.get(discord.url().replace("http", "https")).send().await.unwrap_err();
    assert!(format!("{error:?}").contains("TunnelUnsuccessful"), "{error:?}");
}
