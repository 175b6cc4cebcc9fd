//! Where a store is.

use std::fmt;
use std::path::PathBuf;

use url::Url;

use super::StoreError;

/// Where a store is. Neither `Display` nor `Debug` shows a password.
#[derive(Clone, PartialEq, Eq)]
pub enum Location {
    /// A directory, for sled.
    Directory(PathBuf),
    /// A `postgres://` URL.
    Postgres(String),
}

impl Location {
    /// Reads a `postgres://` or `postgresql://` URL, or else a path.
    ///
    /// Other URLs are refused: a mistyped scheme would otherwise start an empty store in a
    /// directory named after the password.
    pub fn parse(text: &str) -> Result<Self, StoreError> {
        match text.split_once("://") {
            Some(("postgres" | "postgresql", _)) => Ok(Self::Postgres(text.to_owned())),
            None if !text.is_empty() => Ok(Self::Directory(text.into())),
            _ => Err(StoreError::Invalid("a store is a directory or a postgres:// URL".into())),
        }
    }
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Directory(path) => path.display().fmt(f),
            Self::Postgres(url) => match parse_url(url) {
                // Only these parts, since the query can hold a password too.
                Some(url) => {
                    let address = &url[url::Position::BeforeHost..url::Position::AfterPath];
                    write!(f, "postgres://{address}")
                }
                None => f.write_str("postgres://…"),
            },
        }
    }
}

impl fmt::Debug for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Location({self})")
    }
}

/// Parses a database URL, unless an unescaped `/`, `?` or `#` has spilled its password into parts
/// that messages show.
pub(super) fn parse_url(text: &str) -> Option<Url> {
    let url = Url::parse(text).ok()?;
    let spilled = url.path().contains('@')
        || url.fragment().is_some()
        || url.query().is_some_and(|query| query.contains('@') && url.path().is_empty());
    (!spilled).then_some(url)
}
