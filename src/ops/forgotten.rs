//! A copy of the list of forgotten users beside the backups, for a restore after the store is lost.
//!
//! Each line of the file is the digest of an id, and when that user was forgotten.

use std::collections::BTreeMap;
use std::path::Path;
use std::{fs, io};

use anyhow::{Context, Result};
use itertools::Itertools;

use crate::advisor::Advisor;
use crate::dialogue::Time;
use crate::store::disk;

const FILE: &str = "forgotten.txt";

/// As [`Advisor::forgotten`] gives it.
pub type List = BTreeMap<String, Time>;

/// The list in `directory`, which is empty until somebody has been forgotten.
pub fn read(directory: &Path) -> Result<List> {
    let path = directory.join(FILE);
    let bytes = match fs::read(&path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Vec::new(),
        bytes => bytes.with_context(|| format!("cannot read {}", path.display()))?,
    };
    let entry = |line: &str| {
        let (digest, time) = line.split_once(' ')?;
        let is_digest = digest.len() <= 16 && u64::from_str_radix(digest, 16).is_ok();
        Some((digest.to_owned(), Time(time.parse().ok()?))).filter(|_| is_digest)
    };
    Ok(String::from_utf8_lossy(&bytes).lines().filter_map(entry).collect())
}

/// Makes the store and the list in `directory` agree. Whoever is only on the list is erased again.
pub async fn sync(advisor: &Advisor, directory: &Path) -> Result<()> {
    advisor.forget_again(read(directory)?).await?;
    write(directory, &advisor.forgotten().await?)
}

/// Adds to the list in `directory`, and returns all of it.
pub fn add(directory: &Path, mut list: List) -> Result<List> {
    merge(&mut list, read(directory)?);
    write(directory, &list).map(|()| list)
}

/// Of two times for one user, the later counts.
pub fn merge(list: &mut List, more: List) {
    for (digest, time) in more {
        let latest = list.entry(digest).or_default();
        *latest = time.max(*latest);
    }
}

fn write(directory: &Path, list: &List) -> Result<()> {
    if read(directory)? == *list {
        return Ok(());
    }
    let path = directory.join(FILE);
    let text = list.iter().map(|(digest, time)| format!("{digest} {}\n", time.0)).join("");
    disk::create_directory(directory)
        .and_then(|()| disk::replace(&path, text.as_bytes()))
        .with_context(|| format!("cannot write {}", path.display()))
}
