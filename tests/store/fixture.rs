//! Places to keep a store in, and shorthands for using one.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use memchr::memmem;
use sqlx::{Connection, PgConnection};
use surepick::store::{self, Location, Record, Revision, Store, Write};
use tempfile::TempDir;

use crate::database::TestDatabase;

/// An empty place for a store, and scratch space beside it.
pub struct Place {
    pub location: Location,
    scratch: TempDir,
    _database: Option<TestDatabase>,
}

impl Place {
    pub fn directory() -> Self {
        let scratch = TempDir::new().unwrap();
        let location = Location::Directory(scratch.path().join("data"));
        Self { location, scratch, _database: None }
    }

    pub async fn database() -> Self {
        let database = TestDatabase::create().await;
        let location = Location::parse(&database.url).unwrap();
        Self { location, scratch: TempDir::new().unwrap(), _database: Some(database) }
    }

    pub async fn open(&self) -> Arc<dyn Store> {
        store::open(&self.location).await.unwrap()
    }

    pub fn root(&self) -> &Path {
        let Location::Directory(root) = &self.location else { panic!("not a directory") };
        root
    }

    pub fn url(&self) -> &str {
        let Location::Postgres(url) = &self.location else { panic!("not a database") };
        url
    }

    pub fn scratch(&self, name: &str) -> PathBuf {
        self.scratch.path().join(name)
    }

    /// For each text, whether any of the store's files has it.
    pub async fn has_on_disk<const N: usize>(&self, texts: [&str; N]) -> [bool; N] {
        let files = match &self.location {
            Location::Directory(root) => walk(root).into_iter().flat_map(fs::read).collect(),
            Location::Postgres(url) => database_files(url).await,
        };
        texts.map(|text| files.iter().any(|file| memmem::find(file, text.as_bytes()).is_some()))
    }
}

/// The contents of a database's files, once the planner has had its look at the tables.
async fn database_files(url: &str) -> Vec<Vec<u8>> {
    let mut connection = PgConnection::connect(url).await.unwrap();
    let settle = "ANALYZE surepick_records, surepick_files; CHECKPOINT";
    sqlx::raw_sql(settle).execute(&mut connection).await.unwrap();
    let read = "SELECT coalesce(pg_read_binary_file(format('base/%s/%s', oid, file), 0, 1 << 24, true), '')
                FROM pg_database, pg_ls_dir('base/' || oid) AS file
                WHERE datname = current_database()";
    sqlx::query_scalar(read).fetch_all(&mut connection).await.unwrap()
}

pub fn put(key: &str, value: impl Into<Vec<u8>>) -> Write {
    Write { key: key.into(), expected: None, value: Some(value.into()) }
}

pub fn delete(key: &str) -> Write {
    Write { key: key.into(), expected: None, value: None }
}

pub fn at(revision: Revision, write: Write) -> Write {
    Write { expected: Some(revision), ..write }
}

pub async fn revision(store: &dyn Store, key: &str) -> Revision {
    store.get(key).await.unwrap().map_or(0, |record| record.revision)
}

pub async fn value(store: &dyn Store, key: &str) -> Option<Vec<u8>> {
    store.get(key).await.unwrap().map(|record| record.value)
}

/// The same bytes for the same length.
pub fn noise(length: usize) -> Vec<u8> {
    let mut bytes = vec![0; length];
    fastrand::Rng::with_seed(length as u64).fill(&mut bytes);
    bytes
}

/// Everything that a store holds.
#[derive(PartialEq, Eq)]
pub struct Dump {
    pub records: Vec<(String, Record)>,
    pub files: Vec<(String, Vec<u8>)>,
}

pub async fn dump(store: &dyn Store) -> Dump {
    let mut files = Vec::new();
    for name in store.list_files().await.unwrap() {
        let bytes = store.get_file(&name).await.unwrap().unwrap();
        files.push((name, bytes));
    }
    Dump { records: store.list("", None, usize::MAX).await.unwrap(), files }
}

/// Gives a store records small and large, some rewritten or deleted, and a file.
pub async fn populate(store: &dyn Store) -> Dump {
    for round in 0..20 {
        let writes =
            (0..5).map(|n| put(&format!("key/{}", (round * 5 + n) % 70), noise(round * 9 + n)));
        store.commit(writes.collect()).await.unwrap();
    }
    store.put_file("catalog", noise(3000)).await.unwrap();
    store.commit(vec![put("large", noise(9000)), delete("key/3")]).await.unwrap();
    dump(store).await
}

/// Every file and directory under `directory`, sorted.
pub fn walk(directory: &Path) -> Vec<PathBuf> {
    let mut paths = Vec::new();
    for entry in fs::read_dir(directory).unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            paths.extend(walk(&path));
        }
        paths.push(path);
    }
    paths.sort();
    paths
}

/// How often to repeat a random trial: `usual`, unless `SUREPICK_TEST_ROUNDS` says otherwise.
pub fn rounds(usual: usize) -> usize {
    std::env::var("SUREPICK_TEST_ROUNDS").map_or(usual, |rounds| rounds.parse().unwrap())
}
