//! The directory of scheduled backups.

use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use anyhow::{Context, Result};
use itertools::Itertools;

use crate::settings::{self, Settings};
use crate::store::backup::{self, Summary};
use crate::store::{Location, Store};

const PREFIX: &str = "surepick-";
const SUFFIX: &str = ".backup";

pub struct Backups {
    directory: PathBuf,
    every: Duration,
    keep: usize,
}

impl Backups {
    pub fn new(settings: &Settings, store: &Location) -> Result<Self> {
        let directory = match (&settings.backup_directory, store) {
            (Some(directory), _) => directory.clone(),
            (None, Location::Directory(store)) => store.join("backups"),
            (None, Location::Postgres(_)) => settings::data_directory()?.join("backups"),
        };
        Ok(Self { directory, every: settings.backup_every, keep: settings.backup_keep.get() })
    }

    pub fn directory(&self) -> &Path {
        &self.directory
    }

    /// Puts back each damaged file that a backup has whole, and returns the names of the others.
    pub async fn mend_files(&self, store: &dyn Store) -> Result<Vec<String>> {
        let mut lost = Vec::new();
        for file in store.damaged_files().await? {
            if self.mend_file(store, &file).await? {
                tracing::warn!(file, "an upload was damaged on disk, and is back from a backup");
            } else {
                metrics::counter!("surepick_errors_total", "kind" => "store").increment(1);
                tracing::error!(
                    file,
                    "an upload is damaged on disk and in no backup; if a catalog uses it, that \
                     needs uploading again in the server whose id starts the file's name"
                );
                lost.push(file);
            }
        }
        Ok(lost)
    }

    async fn mend_file(&self, store: &dyn Store, name: &str) -> Result<bool> {
        for (_, path) in self.list() {
            // A backup that cannot be read only leaves it to the next.
            let Ok(Some(bytes)) = backup::find_file(&path, name).await else { continue };
            store.put_file(name, bytes).await?;
            if store.get_file(name).await.is_ok() {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Writes a backup to `path`, and names the damaged files that it had to leave out.
    pub async fn write(&self, store: &dyn Store, path: &Path) -> Result<(Summary, Vec<String>)> {
        let lost = self.mend_files(store).await?;
        Ok((backup::write(store, path).await?, lost))
    }

    /// Each backup and when it was written, the newest first.
    fn list(&self) -> Vec<(SystemTime, PathBuf)> {
        let entries = std::fs::read_dir(&self.directory).into_iter().flatten().flatten();
        let dated = entries.filter_map(|entry| {
            let name = entry.file_name().into_string().ok()?;
            let time = name.strip_prefix(PREFIX)?.strip_suffix(SUFFIX)?;
            Some((humantime::parse_rfc3339(&time.replace('_', ":")).ok()?, entry.path()))
        });
        // One that a wrong clock dated in the future counts as old, or it would never be dropped.
        let now = SystemTime::now();
        dated.sorted_by_key(|&(written, _)| (written <= now, written)).rev().collect()
    }

    /// Writes a backup if one is due, drops the oldest, and says how long it is until the next.
    pub(super) async fn write_if_due(&self, store: &dyn Store) -> Result<Duration> {
        if let Some(&(written, _)) = self.list().first() {
            publish_time(written);
            if let Some(left) = written.elapsed().ok().and_then(|age| self.every.checked_sub(age)) {
                return Ok(left);
            }
        }
        let (summary, _) = self.write(store, &self.directory.join(file_name())).await?;
        tracing::info!(records = summary.records, files = summary.files, "wrote a backup");
        publish_time(summary.taken);
        for (_, old) in self.list().into_iter().skip(self.keep) {
            std::fs::remove_file(&old)
                .with_context(|| format!("cannot remove {}", old.display()))?;
        }
        Ok(self.every)
    }
}

fn publish_time(written: SystemTime) {
    let since_1970 = written.duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default();
    metrics::gauge!("surepick_last_backup_timestamp_seconds").set(since_1970.as_secs() as f64);
}

/// A name with the present time in it. Not every file system takes a colon.
pub fn file_name() -> String {
    format!(
        "{PREFIX}{}{SUFFIX}",
        humantime::format_rfc3339_seconds(SystemTime::now()).to_string().replace(':', "_")
    )
}
