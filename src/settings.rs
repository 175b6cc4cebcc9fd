//! The settings: defaults, then a file, then the environment. `config/surepick.toml` describes each.

use std::net::SocketAddr;
use std::num::{NonZeroU32, NonZeroUsize};
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use config::{Config, Environment, File, FileFormat, Map};
use serde::Deserialize;

const DEFAULTS: &str = include_str!("../config/surepick.toml");
const DEFAULT_FILE: &str = "config/surepick.toml";
const PREFIX: &str = "SUREPICK_";

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Settings {
    store: Option<String>,
    pub catalogs: Option<PathBuf>,
    pub samples: Option<bool>,
    pub catalog_memory_mb: NonZeroU32,
    pub fetch_private: bool,
    #[serde(with = "humantime_serde")]
    pub refresh_every: Duration,
    #[serde(with = "humantime_serde")]
    pub idle_expiry: Duration,
    #[serde(with = "humantime_serde")]
    pub erase_every: Duration,
    pub user_rate: u32,
    pub server_rate: u32,
    pub discord_proxy: Option<url::Url>,
    pub discord_ca: Option<PathBuf>,
    pub shard_count: Option<NonZeroU32>,
    pub shards: Option<ShardRange>,
    pub ops_listen: Option<SocketAddr>,
    pub backup_directory: Option<PathBuf>,
    #[serde(with = "humantime_serde")]
    pub backup_every: Duration,
    pub backup_keep: NonZeroUsize,
    pub log_level: LogLevel,
    pub log_format: LogFormat,
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
pub struct ShardRange(pub RangeInclusive<u32>);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum LogLevel {
    Error,
    Warn,
    Info,
    Debug,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum LogFormat {
    Text,
    Json,
}

impl Settings {
    /// Reads `file`, or else the default file if there is one, and the environment.
    pub fn load(file: Option<&Path>) -> Result<Self> {
        let variables = std::env::vars_os()
            .filter_map(|(k, v)| Some((k.into_string().ok()?, v.into_string().ok()?)));
        Self::from_sources(file, variables)
    }

    fn from_sources(
        file: Option<&Path>,
        variables: impl Iterator<Item = (String, String)>,
    ) -> Result<Self> {
        let path = file.unwrap_or(Path::new(DEFAULT_FILE));
        let settings: Self = Config::builder()
            .add_source(File::from_str(DEFAULTS, FileFormat::Toml))
            .add_source(File::from(path).format(FileFormat::Toml).required(file.is_some()))
            .add_source(Environment::default().source(Some(overrides(variables)?)))
            .build()
            .and_then(Config::try_deserialize)
            .context("a setting is wrong")?;
        settings.check()?;
        Ok(settings)
    }

    /// The store's directory or URL.
    pub fn store(&self) -> Result<String> {
        self.store.clone().map_or_else(|| Ok(data_directory()?.to_string_lossy().into()), Ok)
    }

    fn check(&self) -> Result<()> {
        if let Some(ShardRange(shards)) = &self.shards {
            let count = self.shard_count.context("`shards` needs `shard_count` to be set too")?;
            ensure!(
                *shards.end() < count.get(),
                "`shards` are numbered from 0, below `shard_count` ({count})"
            );
        }
        let is_http = |url: &url::Url| matches!(url.scheme(), "http" | "https");
        ensure!(
            self.discord_proxy.as_ref().is_none_or(is_http),
            "`discord_proxy` must start with http:// or https://"
        );
        for (key, period) in [
            ("refresh_every", self.refresh_every),
            ("idle_expiry", self.idle_expiry),
            ("erase_every", self.erase_every),
            ("backup_every", self.backup_every),
        ] {
            ensure!(period >= Duration::from_secs(1), "`{key}` must be at least 1 second");
        }
        Ok(())
    }
}

impl TryFrom<String> for ShardRange {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let (first, last) = text.split_once('-').unwrap_or((&text, &text));
        let range = first
            .trim()
            .parse()
            .ok()
            .zip(last.trim().parse().ok())
            .map(|(first, last)| first..=last);
        range
            .filter(|range| !range.is_empty())
            .map(Self)
            .ok_or("expected a shard such as 2, or a range such as 0-3")
    }
}

/// Where surepick keeps its files unless told otherwise.
pub fn data_directory() -> Result<PathBuf> {
    let directories = directories::ProjectDirs::from("", "", "surepick");
    Ok(directories
        .context("there is no home directory; set SUREPICK_STORE")?
        .data_local_dir()
        .into())
}

/// The variables that name a setting. Orchestrators add others with the same prefix, so only those
/// that look like a mistyped setting are refused.
fn overrides(variables: impl Iterator<Item = (String, String)>) -> Result<Map<String, String>> {
    let keys = || {
        DEFAULTS.lines().filter_map(|line| Some(line.trim_start_matches("# ").split_once(" = ")?.0))
    };
    let mut overrides = Map::new();
    for (name, value) in variables.filter(|(_, value)| !value.is_empty()) {
        let Some(key) = name.strip_prefix(PREFIX).map(str::to_lowercase) else { continue };
        if keys().any(|known| known == key) {
            overrides.insert(key, value);
        } else if let Some(meant) =
            keys().find(|known| strsim::osa_distance(known, &key) <= known.len() / 4)
        {
            bail!("{name} is not a setting; did you mean {PREFIX}{}?", meant.to_uppercase());
        }
    }
    Ok(overrides)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn load(file: &str, variables: &[(&str, &str)]) -> Result<Settings, String> {
        let path = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&path, file).unwrap();
        let variables = variables.iter().map(|&(name, value)| (name.into(), value.into()));
        Settings::from_sources(Some(path.path()), variables).map_err(|error| format!("{error:#}"))
    }

    #[test]
    fn the_environment_overrides_the_file_which_overrides_the_defaults() {
        let variables =
            [("SUREPICK_BACKUP_KEEP", "2"), ("SUREPICK_SERVICE_HOST", "x"), ("SUREPICK_PORT", "1")];
        let settings = load("backup_keep = 5\nuser_rate = 7", &variables).unwrap();
        assert_eq!((settings.backup_keep.get(), settings.user_rate), (2, 7));
        assert_eq!(settings.idle_expiry, Duration::from_secs(30 * 86_400));
    }

    #[test]
    fn every_commented_example_is_valid() {
        let lines = DEFAULTS
            .lines()
            .filter(|line| line.contains(" = "))
            .map(|line| line.trim_start_matches("# "));
        let settings = load(&itertools::join(lines, "\n"), &[]).unwrap();
        assert_eq!(settings.shards, Some(ShardRange(0..=3)));
    }

    #[test]
    fn a_mistake_names_the_key() {
        let names = |key: &str, result: Result<Settings, String>| {
            let error = result.err().unwrap();
            assert!(error.contains(key), "{error}");
        };
        names("backup_kep", load("backup_kep = 5", &[]));
        names("idle_expiry", load("idle_expiry = \"soon\"", &[]));
        names("erase_every", load("erase_every = \"0s\"", &[]));
        names("log_format", load("log_format = \"xml\"", &[]));
        names("user_rate", load("", &[("SUREPICK_USER_RATE", "many")]));
        names("ops_listen", load("", &[("SUREPICK_OPS_LISTEN", "here")]));
        names("SUREPICK_STORE", load("", &[("SUREPICK_STROE", "data")]));
        names("shard_count", load("shards = \"1\"", &[]));
    }
}
