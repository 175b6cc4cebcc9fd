//! `surepick backup` and `surepick restore`.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, anyhow, ensure};

use crate::language::text::counted;
use crate::ops::backups::{self, Backups};
use crate::settings::Settings;
use crate::store::backup::{self, Summary};
use crate::store::{self, Location, StoreError};

pub async fn save(settings: &Settings, file: Option<PathBuf>, out: &mut impl Write) -> Result<()> {
    let (location, file) =
        (Location::parse(&settings.store()?)?, file.unwrap_or_else(|| backups::file_name().into()));
    if let Location::Directory(directory) = &location {
        ensure!(
            directory.exists(),
            "there is no store at {location}; set SUREPICK_STORE as the bot has it"
        );
    }
    if file.exists() {
        backup::verify(&file).await.map_err(|_| {
            anyhow!("{} is there already and is no backup; choose another name", file.display())
        })?;
    }
    let summary = match store::open(&location).await {
        Err(StoreError::Locked(_)) => {
            let newest = Backups::new(settings, &location)?.list().into_iter().next();
            let (_, newest) = newest.context(
                "the bot is running and has yet to write a backup; wait for it, or stop the bot",
            )?;
            let summary = backup::copy(&newest, &file).await?;
            writeln!(
                out,
                "The bot is running, so this is its newest scheduled backup, which is {} old.",
                age(summary)
            )?;
            summary
        }
        store => backup::write(&*store?, &file).await?,
    };
    Ok(writeln!(out, "Saved {} to {}.", contents(summary), file.display())?)
}

pub async fn restore(
    settings: &Settings,
    file: &Path,
    overwrite: bool,
    out: &mut impl Write,
) -> Result<()> {
    let location = Location::parse(&settings.store()?)?;
    let summary =
        backup::restore(file, &location, overwrite).await.map_err(|error| match error {
            StoreError::NotEmpty => {
                anyhow!("{location} already holds data; add --overwrite to replace it")
            }
            error => error.into(),
        })?;
    Ok(writeln!(
        out,
        "Restored {}, as of {} ago, into {location}.",
        contents(summary),
        age(summary)
    )?)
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
