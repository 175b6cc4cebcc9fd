//! How `surepick backup` gets a fresh backup of a sled store, which only the running bot can read.
//!
//! They talk through files in the store's directory, which is all that they are sure to share:
//!
//! ```text
//! ID.wanted    made by the command
//! ID.started   what the bot renames that to, until it has answered
//! ID.backup    the backup
//! ID.answer    the damaged files that it left out, or why it failed
//! ```

use std::convert::Infallible;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow, bail, ensure};
use tempfile::TempPath;
use tokio::time::sleep;

use super::backups::Backups;
use crate::store::backup::{self, Summary};
use crate::store::{self, Location, Store, disk};

const DIRECTORY: &str = "requests";
const POLL: Duration = Duration::from_millis(200);

/// How long the bot has to start on a request. It may still be checking its store.
const START_LIMIT: Duration = Duration::from_secs(60);

/// Files this old belong to a command that was killed, and would keep erased data for ever.
const ABANDONED: Duration = Duration::from_secs(600);

type Answer = Result<Vec<String>, String>;

/// The bot's side. Any process can read PostgreSQL, so there it has no directory.
pub struct Requests(Option<PathBuf>);

impl Requests {
    pub fn open(location: &Location) -> Result<Self> {
        let Location::Directory(root) = location else { return Ok(Self(None)) };
        let directory = root.join(DIRECTORY);
        disk::create_directory(&directory)
            .and_then(|()| disk::remove_where(&directory, |name| !name.ends_with(".wanted")))
            .with_context(|| format!("cannot use {}", directory.display()))?;
        Ok(Self(Some(directory)))
    }

    pub async fn serve(&self, backups: &Backups, store: &dyn Store) -> Infallible {
        let Some(directory) = &self.0 else { return std::future::pending().await };
        loop {
            for entry in fs::read_dir(directory).into_iter().flatten().flatten() {
                if let Err(error) = handle(&entry.path(), backups, store).await {
                    tracing::warn!("a request for a backup got no answer: {error:#}");
                }
            }
            sleep(POLL).await;
        }
    }
}

async fn handle(path: &Path, backups: &Backups, store: &dyn Store) -> Result<()> {
    if path.extension().is_none_or(|extension| extension != "wanted") {
        let modified = path.metadata().and_then(|metadata| metadata.modified());
        if modified.is_ok_and(|time| time.elapsed().is_ok_and(|age| age > ABANDONED)) {
            fs::remove_file(path)?;
        }
        return Ok(());
    }
    let started = TempPath::try_from_path(path.with_extension("started"))?;
    fs::rename(path, &started)?;
    let written = backups.write(store, &path.with_extension("backup")).await;
    let answer: Answer = written.map(|(_, lost)| lost).map_err(|error| format!("{error:#}"));
    Ok(disk::replace(&path.with_extension("answer"), &serde_json::to_vec(&answer)?)?)
}

/// Has the bot that holds the store in `root` write a backup, and copies that to `file`. Also names
/// the damaged files that it left out.
pub async fn ask(root: &Path, file: &Path) -> Result<(Summary, Vec<String>)> {
    let request = root.join(DIRECTORY).join(format!("{:016x}", fastrand::u64(..)));
    let path = |extension| TempPath::try_from_path(request.with_extension(extension));
    let (wanted, started) = (path("wanted")?, path("started")?);
    let (written, answer) = (path("backup")?, path("answer")?);
    disk::open_private(&wanted).with_context(|| {
        let root = root.display();
        format!("cannot ask the process that is using {root} for a backup; stop it, or upgrade it")
    })?;

    let start = Instant::now();
    while wanted.exists() || started.exists() {
        ensure!(store::is_in_use(root)?, "the bot stopped before it had written the backup");
        if wanted.exists() && start.elapsed() > START_LIMIT {
            bail!("the process that is using {} does not answer; stop it", root.display());
        }
        sleep(POLL).await;
    }
    let answer = fs::read(&answer).context("the bot gave up on the backup; see its log")?;
    let lost = serde_json::from_slice::<Answer>(&answer)?
        .map_err(|error| anyhow!("the bot could not write the backup: {error}"))?;
    Ok((backup::copy(&written, file).await?, lost))
}
