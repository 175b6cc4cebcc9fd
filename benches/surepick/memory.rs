//! Resident memory, disk, start-up and backups, with few and with a million stored dialogues. Linux only.

use std::io::{BufRead, BufReader, Write as _};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use itertools::Itertools;
use surepick::store::{self, Location, Write};

use crate::generated::Shape;
use crate::load::{shop, unlimited};
use crate::support::standin::{Discord, PATIENCE};
use crate::timing::{block_on, plain};

const MEGABYTE: u64 = 1 << 20;

pub fn run() {
    per_product();
    block_on(async {
        let discord = Discord::start().await;
        discord.set_callback_deadline(PATIENCE);
        let start = Instant::now();
        let mut bot = unlimited(&discord).start().await;
        plain("start-up, empty store", format!("{:.2?}", start.elapsed()));
        for catalog in surepick::import::samples::NAMES {
            discord.user(1).command("shop", &[("catalog", catalog.into())]).await;
        }
        plain("idle, all four samples loaded", format!("{} MB", bot.resident_memory() / MEGABYTE));
        shop(&discord, &bot, "laptops", Some(300.0)).await;

        for dialogues in [100_000, 1_000_000] {
            bot.terminate().await;
            multiply(&bot.store(), dialogues).await;
            let disk = size(&bot.store().join("store")) / MEGABYTE;
            plain(&format!("{dialogues} dialogues: disk"), format!("{disk} MB"));
            let start = Instant::now();
            assert!(
                bot.command()
                    .args(["backup", "bench.backup"])
                    .stdout(Stdio::null())
                    .status()
                    .await
                    .unwrap()
                    .success()
            );
            plain(&format!("{dialogues} dialogues: backup"), format!("{:.2?}", start.elapsed()));
            // With none there, the bot writes a scheduled backup while the shoppers are served.
            std::fs::remove_dir_all(bot.store().join("backups")).unwrap();
            let start = Instant::now();
            bot.restart().await;
            plain(&format!("{dialogues} dialogues: start-up"), format!("{:.2?}", start.elapsed()));
            for _ in 0..3 {
                shop(&discord, &bot, "laptops", None).await;
            }
            plain(
                &format!("{dialogues} dialogues: peak under load and a backup"),
                format!("{} MB", status(bot.pid(), "VmHWM") / MEGABYTE),
            );
        }
    });
}

/// Stores copies of the dialogues that are there, under other users.
async fn multiply(directory: &Path, count: u64) {
    let store = store::open(&Location::Directory(directory.into())).await.unwrap();
    let originals = store.list("d/1", None, 500).await.unwrap();
    for users in &(0..count).chunks(500) {
        let copies = users.zip(originals.iter().cycle()).map(|(user, (key, record))| {
            let place = key.splitn(3, '/').last().unwrap();
            Write {
                key: format!("d/{}/{place}", (1 << 61) + user),
                expected: None,
                value: Some(record.value.clone()),
            }
        });
        store.commit(copies.collect()).await.unwrap();
    }
}

/// Once the catalog has been used, with whatever the allocator kept from reading it.
fn per_product() {
    let directory = tempfile::tempdir().unwrap();
    let [small, large] = [1000, 1_000_000].map(|products| {
        let mut command = Command::new(crate::BINARY);
        command.arg("ask").arg(Shape::Shop.write(products, directory.path())).arg("--jsonl");
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let mut input = child.stdin.take().unwrap();
        writeln!(input, r#"{{"answers": [{{"text": "under 900"}}, {{"text": "not this one"}}]}}"#)
            .unwrap();
        BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let resident = status(child.id(), "VmRSS");
        drop(input);
        child.wait().unwrap();
        let text: usize =
            Shape::Shop.table(products).lines().map(|row| row.find(',').unwrap()).sum();
        resident - text as u64
    });
    plain("a product, beyond its text", format!("{} bytes", (large - small) / 999_000));
}

fn size(path: &Path) -> u64 {
    match std::fs::read_dir(path) {
        Ok(entries) => entries.map(|entry| size(&entry.unwrap().path())).sum(),
        Err(_) => path.metadata().unwrap().len(),
    }
}

fn status(process: u32, field: &str) -> u64 {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).unwrap();
    let kilobytes = status.lines().find_map(|line| line.strip_prefix(field)).unwrap();
    1024 * kilobytes.trim_matches(|c: char| !c.is_ascii_digit()).parse::<u64>().unwrap()
}
