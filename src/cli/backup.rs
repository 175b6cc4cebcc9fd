//! `surepick backup` and `surepick restore`.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, anyhow, ensure};

use super::terminal::counted;
use crate::advisor::{Advisor, CatalogCache};
use crate::ops::backups::{self, Backups};
use crate::ops::{backup_requests, forgotten};
use crate::settings::Settings;
use crate::store::backup::{self, Summary};
use crate::store::{self, Location, StoreError, disk};

pub async fn save(settings: &Settings, file: Option<PathBuf>, out: &mut impl Write) -> Result<()> {
    let (location, file) =
        (Location::parse(&settings.store()?)?, file.unwrap_or_else(|| backups::file_name().into()));
    let no_store = format!("there is no store at {location}; set SUREPICK_STORE as the bot has it");
    if let Location::Directory(directory) = &location {
        ensure!(directory.exists(), no_store);
    }
    if file.exists() {
        backup::verify(&file).await.map_err(|_| {
            anyhow!("{} is there already and is no backup; choose another name", file.display())
        })?;
    }
    let (summary, lost) = match store::open(&location).await {
        Err(StoreError::Locked(root)) => backup_requests::ask(&root, &file).await?,
        store => {
            let store = store?;
            // A bot leaves records from its first start on.
            ensure!(!store.list("", None, 1).await?.is_empty(), no_store);
            Backups::new(settings, &location)?.write(&*store, &file).await?
        }
    };
    writeln!(out, "Saved {} to {}.", contents(summary), file.display())?;
    for name in lost {
        writeln!(out, "The upload {name} is damaged, and was left out.")?;
    }
    Ok(())
}

pub async fn restore(
    settings: &Settings,
    file: &Path,
    overwrite: bool,
    out: &mut impl Write,
) -> Result<()> {
    let location = Location::parse(&settings.store()?)?;
    let backups = Backups::new(settings, &location)?;
    let open = async || {
        let cache = CatalogCache::new(settings.samples, settings.catalog_memory_mb.get());
        store::open(&location).await.map(|store| Advisor::new(store, cache, settings.idle_expiry))
    };
    // Saved before the restore, so that the bot finishes the job if this command is cut short.
    let mut list = forgotten::read(disk::parent(file))?;
    match open().await {
        Err(StoreError::Damaged { .. }) => {}
        replaced => forgotten::merge(&mut list, replaced?.forgotten().await?),
    }
    let list = forgotten::add(backups.directory(), list)?;

    let summary =
        backup::restore(file, &location, overwrite).await.map_err(|error| match error {
            StoreError::NotEmpty => {
                anyhow!("{location} already holds data; add --overwrite to replace it")
            }
            error => error.into(),
        })?;
    writeln!(out, "Restored {}, as of {} ago, into {location}.", contents(summary), age(summary))?;

    let restored = open().await?;
    let users = restored.forget_again(list).await.context("cannot erase forgotten users")?;
    if users > 0 {
        writeln!(out, "Erased {} who had used /forget since.", counted(users, "user"))?;
        restored.store().scrub().await?;
    }
    Ok(())
}

fn contents(summary: Summary) -> String {
    format!(
        "{} and {}",
        counted(summary.records as usize, "record"),
        counted(summary.files as usize, "file")
    )
}

fn age(summary: Summary) -> humantime::FormattedDuration {
    humantime::format_duration(Duration::from_secs(
        summary.taken.elapsed().unwrap_or_default().as_secs(),
    ))
}
