//! What a bot keeps: its records, its files and its backups.

use std::fs;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use flate2::read::GzDecoder;
use serde_json::Value;
use surepick::store::{self, Location, Record, Store, StoreError, Write};

use super::until;
use crate::support::bot::Bot;

pub async fn open(location: &str) -> Arc<dyn Store> {
    store::open(&Location::parse(location).unwrap()).await.unwrap()
}

/// Opens a bot's own directory, which must be stopped.
pub async fn open_directory(bot: &Bot) -> Arc<dyn Store> {
    open(bot.store().to_str().unwrap()).await
}

pub async fn records(store: &dyn Store, prefix: &str) -> Vec<(String, Record)> {
    store.list(prefix, None, usize::MAX).await.unwrap()
}

/// Edits a record's JSON. Moving its dates is how a test lets hours pass.
pub async fn edit(store: &dyn Store, key: &str, change: impl Fn(&mut Value)) {
    loop {
        let record = store.get(key).await.unwrap().unwrap();
        let mut json: Value = serde_json::from_slice(&record.value).unwrap();
        change(&mut json["data"]);
        let (expected, value) = (Some(record.revision), Some(json.to_string().into()));
        match store.commit(vec![Write { key: key.into(), expected, value }]).await {
            Err(StoreError::Conflict) => {}
            outcome => return outcome.unwrap(),
        }
    }
}

/// Every file and directory under `directory`, less those that go while it is read.
pub fn tree(directory: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(directory).into_iter().flatten().flatten();
    entries.flat_map(|entry| [vec![entry.path()], tree(&entry.path())]).flatten().collect()
}

/// The scheduled backups, oldest first.
pub fn backups(bot: &Bot) -> Vec<PathBuf> {
    let mut files = tree(&bot.store().join("backups"));
    files.retain(|path| is_backup(path));
    files.sort();
    files
}

/// Waits for a scheduled backup that was begun after this call.
pub async fn wait_for_fresh_backup(bot: &Bot) {
    // The first to appear may have been under way.
    for _ in 0..2 {
        let newest = backups(bot).pop();
        until("a backup", async || backups(bot).pop() > newest).await;
    }
}

/// The files of the store and its backups in which `text` can be read.
pub fn files_holding(bot: &Bot, text: &str) -> Vec<PathBuf> {
    let mut files = tree(&bot.store());
    files.retain(|path| memchr::memmem::find(&contents(path), text.as_bytes()).is_some());
    files
}

fn contents(path: &Path) -> Vec<u8> {
    let bytes = fs::read(path).unwrap_or_default();
    let Some(packed) = bytes.strip_prefix(b"surepick backup 1\n") else { return bytes };
    let mut unpacked = Vec::new();
    // One that is being written ends early.
    GzDecoder::new(packed).read_to_end(&mut unpacked).ok();
    unpacked
}

fn is_backup(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension == "backup")
}
