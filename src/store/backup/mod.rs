//! Backups of a running store, in one format that restores into either kind.

mod format;

use std::fs::File;
use std::io::{self, BufReader, Seek};
use std::iter;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use futures::TryStreamExt;
use tempfile::NamedTempFile;

pub use self::format::Summary;
use self::format::{Decoder, Encoder};
use super::contents::{Contents, Item};
use super::error::At;
use super::{Location, Snapshot, Store, StoreError, blocking, disk, embedded, postgres};

/// How the name of a backup starts until it is complete.
const PARTIAL: &str = ".surepick-partial-";

/// Saves every record as of one moment, and every sound file, while the store keeps serving.
///
/// `path` is replaced only by a complete backup. Files are read after the records, so a file must
/// outlive the last record that names it by as long as a backup takes.
pub async fn write(store: &dyn Store, path: &Path) -> Result<Summary, StoreError> {
    let Snapshot { revision, mut pages } = store.snapshot().await?;
    let taken = SystemTime::now();
    let mut encoder =
        on_disk(path, move |path| Encoder::new(create_partial(path)?, taken, revision)).await?;

    while let Some(page) = pages.try_next().await? {
        let items = page.into_iter().map(|(key, record)| Item::Record(key, record));
        encoder = append(encoder, items.collect(), path).await?;
    }
    drop(pages);
    for name in store.list_files().await? {
        match store.get_file(&name).await {
            Ok(Some(bytes)) => {
                encoder = append(encoder, vec![Item::File(name, bytes)], path).await?;
            }
            Ok(None) | Err(StoreError::DamagedFile(_)) => {}
            Err(error) => return Err(error),
        }
    }
    on_disk(path, move |path| {
        let (file, summary) = encoder.finish()?;
        disk::publish(file, path).map(|()| summary)
    })
    .await
}

/// Reads a whole backup to check it, and says what it holds.
pub async fn verify(path: &Path) -> Result<Summary, StoreError> {
    let path = path.to_owned();
    blocking::run(move || Ok(open_checked(&path)?.1)).await
}

/// The contents of the file called `name`, if the backup has one.
pub async fn find_file(path: &Path, name: &str) -> Result<Option<Vec<u8>>, StoreError> {
    let (path, name) = (path.to_owned(), name.to_owned());
    blocking::run(move || {
        for item in read(File::open(&path).at(&path)?, path)?.items {
            if let Item::File(found, bytes) = item?
                && found == name
            {
                return Ok(Some(bytes));
            }
        }
        Ok(None)
    })
    .await
}

/// Checks the backup at `source` and copies it. `path` is replaced only by a complete copy.
pub async fn copy(source: &Path, path: &Path) -> Result<Summary, StoreError> {
    let (source, path) = (source.to_owned(), path.to_owned());
    blocking::run(move || {
        let (mut original, summary) = open_checked(&source)?;
        let mut copy = create_partial(&path).at(&path)?;
        io::copy(&mut original, &mut copy).and_then(|_| disk::publish(copy, &path)).at(&path)?;
        Ok(summary)
    })
    .await
}

/// Makes the store at `location` hold exactly what the backup does, or else leaves it untouched.
///
/// A store that holds anything, or is damaged, is replaced only with `overwrite`.
pub async fn restore(
    path: &Path,
    location: &Location,
    overwrite: bool,
) -> Result<Summary, StoreError> {
    let path = path.to_owned();
    let (summary, contents) = blocking::run(move || {
        let (file, summary) = open_checked(&path)?;
        Ok((summary, read(file, path)?))
    })
    .await?;

    match location.clone() {
        Location::Directory(root) => {
            blocking::run(move || embedded::restore(&root, contents, overwrite)).await?;
        }
        Location::Postgres(url) => postgres::restore(&url, contents, overwrite).await?,
    }
    Ok(summary)
}

async fn append(
    mut encoder: Encoder<NamedTempFile>,
    items: Vec<Item>,
    path: &Path,
) -> Result<Encoder<NamedTempFile>, StoreError> {
    on_disk(path, move |_| {
        items.into_iter().try_for_each(|item| encoder.push(item)).map(|()| encoder)
    })
    .await
}

async fn on_disk<T: Send + 'static>(
    path: &Path,
    work: impl FnOnce(&Path) -> io::Result<T> + Send + 'static,
) -> Result<T, StoreError> {
    let path = path.to_owned();
    blocking::run(move || work(&path).at(&path)).await
}

/// Creates the file that will become `path`. It also removes the partial files of backups that
/// were killed, which would otherwise keep erased data for ever.
fn create_partial(path: &Path) -> io::Result<NamedTempFile> {
    let directory = disk::parent(path);
    disk::create_directory(directory)?;
    let abandoned = |name: &str| {
        // A running backup locks its file before it writes to it.
        let unlocked =
            |file: File| Ok::<_, io::Error>(file.metadata()?.len() > 0 && file.try_lock().is_ok());
        name.starts_with(PARTIAL)
            && File::open(directory.join(name)).and_then(unlocked).unwrap_or(false)
    };
    if let Err(error) = disk::remove_where(directory, abandoned) {
        tracing::warn!(%error, "cannot remove an unfinished backup");
    }
    let file = NamedTempFile::with_prefix_in(PARTIAL, directory)?;
    file.as_file().lock()?;
    Ok(file)
}

/// Reads a backup through and rewinds it. One handle serves both readings, in case a newer backup
/// takes the name meanwhile.
fn open_checked(path: &Path) -> Result<(File, Summary), StoreError> {
    let mut file = File::open(path).at(path)?;
    let mut decoder = Decoder::new(BufReader::new(&file)).map_err(unusable(path))?;
    while decoder.next_item().map_err(unusable(path))?.is_some() {}
    let summary = decoder.summary;
    file.rewind().at(path)?;
    Ok((file, summary))
}

fn read(file: File, path: PathBuf) -> Result<Contents, StoreError> {
    let mut decoder = Decoder::new(BufReader::new(file)).map_err(unusable(&path))?;
    let revision = decoder.revision;
    let items = iter::from_fn(move || decoder.next_item().map_err(unusable(&path)).transpose());
    Ok(Contents { revision, items: Box::new(items) })
}

fn unusable(path: &Path) -> impl Fn(io::Error) -> StoreError {
    move |error| {
        let cause = match error.kind() {
            io::ErrorKind::UnexpectedEof => "it is cut short".to_owned(),
            _ => error.to_string(),
        };
        StoreError::BadBackup { path: path.to_owned(), cause }
    }
}
