//! A disk that really fills up.

use std::{env, fs};

use surepick::store::{self, Location, StoreError, backup};
use tempfile::TempDir;

use crate::fixture::{dump, noise, populate, put, value};

#[tokio::test]
#[ignore = "needs SUREPICK_TEST_SMALL_DISK, a directory on a file system of about 16 MB"]
async fn a_full_disk_stops_the_store_and_loses_nothing() {
    let disk = TempDir::new_in(env::var_os("SUREPICK_TEST_SMALL_DISK").unwrap()).unwrap();
    let (location, ballast) =
        (Location::Directory(disk.path().join("data")), disk.path().join("x"));
    let store = store::open(&location).await.unwrap();
    let before = populate(&*store).await;
    fs::write(&ballast, vec![0; 64 << 20]).unwrap_err();

    // What only adds files fails without harm.
    let path = disk.path().join("backup");
    assert!(matches!(backup::write(&*store, &path).await, Err(StoreError::Io { .. })));
    assert!(matches!(store.put_file("new", noise(9000)).await, Err(StoreError::Io { .. })));
    assert!(matches!(store.scrub().await, Err(StoreError::Io { .. })));
    assert!(!path.exists() && dump(&*store).await == before);

    fs::File::options().write(true).open(&ballast).unwrap().set_len(12 << 20).unwrap();
    let mut saved = 0;
    let error = loop {
        match store.commit(vec![put(&format!("new/{saved}"), noise(3000))]).await {
            Ok(()) => saved += 1,
            Err(error) => break error,
        }
    };
    assert!(matches!(error, StoreError::Uncertain(_)), "{error}");
    assert!(matches!(store.commit(vec![put("a", "x")]).await, Err(StoreError::Failed(_))));
    assert!(store.check().await.is_err());
    assert!(store.failed().await.to_string().contains("No space left"));
    drop(store);

    // A restart that comes before the space does must not send anyone to their backups.
    let early = store::open(&location).await.map(drop);
    assert!(matches!(early, Ok(()) | Err(StoreError::Io { .. })), "{early:?}");

    fs::remove_file(ballast).unwrap();
    let store = store::open(&location).await.unwrap();
    for n in 0..saved {
        assert!(value(&*store, &format!("new/{n}")).await == Some(noise(3000)));
    }
    store.commit(vec![put("a", "x")]).await.unwrap();
}
