//! Whole Discord turns from 500 shoppers at once, against a bot that only returns a fixed card.

use std::time::Duration;

use futures::future::join_all;
use itertools::Itertools;
use serde_json::json;
use tokio::time::{Instant, sleep_until};

use crate::generated::Shape;
use crate::support::bot::Bot;
use crate::support::fixed_bot;
use crate::support::postgres::TestDatabase;
use crate::support::standin::{Discord, PATIENCE, Seen, User};
use crate::timing::{block_on, plain};

const SHOPPERS: u32 = 500;
const RUN: Duration = Duration::from_secs(8);
const CARD_VARIABLE: &str = "FIXED_CARD";

pub struct Measured {
    /// Turns a second.
    pub rate: f64,
    p99: Duration,
    /// The bot's own processor time for each turn.
    cpu: Duration,
    /// The card of median size.
    card: Seen,
}

pub fn run() {
    block_on(async {
        let discord = Discord::start().await;
        discord.set_callback_deadline(PATIENCE);
        let mut bot = unlimited(&discord).start().await;
        let ours = shop(&discord, &bot, "laptops", None).await;
        let half = shop(&discord, &bot, "laptops", Some(ours.rate / 2.0)).await;
        bot.kill().await;

        let card = ours.card.json();
        let card = json!({ "content": card["content"], "components": card["components"], "allowed_mentions": { "parse": [] } });
        let mut fixed = Bot::new(std::env::current_exe().unwrap(), &discord)
            .env(CARD_VARIABLE, card.to_string())
            .start()
            .await;
        let baseline = shop(&discord, &fixed, "laptops", None).await;
        fixed.kill().await;

        let report = |what: &str, measured: &Measured| {
            let (rate, cpu) = (measured.rate, measured.cpu);
            plain(
                what,
                format!(
                    "{rate:.0} turns/s, {:.2} of the baseline, {cpu:.0?} of processor a turn",
                    rate / baseline.rate
                ),
            );
        };
        report("fixed card", &baseline);
        report("sled", &ours);
        plain("sled, p99 at half its rate", format!("{:.1?}", half.p99));
        plain(
            "the same beside a shopper on a million products",
            format!("{:.1?}", beside_a_giant(&discord, ours.rate / 2.0).await),
        );
        if std::env::var_os("SUREPICK_TEST_POSTGRES").is_some() {
            let database = TestDatabase::create().await;
            let bot = unlimited(&discord).env("SUREPICK_STORE", &database.url).start().await;
            report("PostgreSQL", &shop(&discord, &bot, "laptops", None).await);
        } else {
            plain("PostgreSQL", "not run: SUREPICK_TEST_POSTGRES is not set");
        }
    });
}

pub fn serve_fixed_card() {
    let variable = |name| std::env::var(name).unwrap();
    let http = fixed_bot::proxied(&variable("SUREPICK_DISCORD_PROXY"), &variable("DISCORD_TOKEN"));
    block_on(fixed_bot::run(http, variable(CARD_VARIABLE).parse().unwrap(), 1)).unwrap();
}

pub fn unlimited(discord: &Discord) -> Bot {
    Bot::new(crate::BINARY, discord).env("SUREPICK_USER_RATE", "0").env("SUREPICK_SERVER_RATE", "0")
}

/// Has every shopper answer at random and start over at each pick, at `rate` or as fast as they can.
pub async fn shop(
    discord: &Discord,
    bot: &Bot,
    catalog: &'static str,
    rate: Option<f64>,
) -> Measured {
    let users = (1..=SHOPPERS).map(|id| discord.user(1000 + u64::from(id))).collect_vec();
    let options = [("catalog", catalog.into())];
    let cards = join_all(users.iter().map(|user| user.command("shop", &options))).await;
    let (start, cpu_before) = (Instant::now(), cpu_time(bot));
    let pause =
        rate.map_or(Duration::ZERO, |rate| Duration::from_secs_f64(f64::from(SHOPPERS) / rate));
    let shoppers = users.into_iter().zip(cards).zip(0..).map(|((user, card), place)| {
        tokio::spawn(keep_shopping(
            user,
            card,
            start + pause * place / SHOPPERS,
            pause,
            start + RUN,
        ))
    });
    let (latencies, cards): (Vec<_>, Vec<_>) =
        join_all(shoppers).await.into_iter().map(Result::unwrap).unzip();
    let (elapsed, latencies) =
        (start.elapsed(), latencies.into_iter().flatten().sorted().collect_vec());
    Measured {
        rate: latencies.len() as f64 / elapsed.as_secs_f64(),
        p99: latencies[latencies.len() * 99 / 100],
        cpu: (cpu_time(bot) - cpu_before) / latencies.len() as u32,
        card: cards
            .into_iter()
            .sorted_by_cached_key(|card| card.json().to_string().len())
            .nth(SHOPPERS as usize / 2)
            .unwrap(),
    }
}

/// A turn's latency counts from when it was due, so a stall is not hidden by the wait that it causes.
async fn keep_shopping(
    user: User,
    mut card: Seen,
    mut due: Instant,
    pause: Duration,
    end: Instant,
) -> (Vec<Duration>, Seen) {
    let (mut latencies, mut rng) = (Vec::new(), fastrand::Rng::with_seed(user.id()));
    while due < end {
        sleep_until(due).await;
        let labels = card.labels();
        let answers =
            labels.iter().position(|label| label == "No preference").map(|last| &labels[..=last]);
        let answer = answers.and_then(|labels| {
            rng.choice(labels.iter().filter(|label| *label != "Type it…").collect_vec())
        });
        card = user.click(&card, answer.map_or("Start over", String::as_str)).await;
        latencies.push(due.elapsed());
        due = if pause.is_zero() { Instant::now() } else { due + pause };
    }
    (latencies, card)
}

/// The others' p99 while one shopper takes ten turns a second on a huge catalog.
async fn beside_a_giant(discord: &Discord, rate: f64) -> Duration {
    let directory = tempfile::tempdir().unwrap();
    Shape::Continuous.write(1_000_000, directory.path());
    let bot = unlimited(discord)
        .env("SUREPICK_CATALOGS", directory.path())
        .env("SUREPICK_SAMPLES", "true")
        .start()
        .await;
    let user = discord.user(1);
    let card = user.command("shop", &[("catalog", "generated".into())]).await;
    let giant = tokio::spawn(keep_shopping(
        user,
        card,
        Instant::now(),
        Duration::from_millis(100),
        Instant::now() + RUN,
    ));
    let others = shop(discord, &bot, "laptops", Some(rate)).await;
    giant.await.unwrap();
    others.p99
}

/// User and system time, which Linux counts in hundredths of a second.
fn cpu_time(bot: &Bot) -> Duration {
    let stat = std::fs::read_to_string(format!("/proc/{}/stat", bot.pid())).unwrap();
    let ticks = stat
        .rsplit(')')
        .next()
        .unwrap()
        .split_whitespace()
        .skip(11)
        .take(2)
        .map(|field| field.parse::<u64>().unwrap());
    Duration::from_millis(10 * ticks.sum::<u64>())
}
