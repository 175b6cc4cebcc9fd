//! What only the store in a directory does: locking, permissions and copying itself.

use surepick::store::{self, StoreError, backup};

use crate::fixture::{Place, noise, populate, put, walk};

#[tokio::test]
async fn a_directory_has_one_owner_at_a_time() {
    let place = Place::directory();
    let (store, path) = (place.open().await, place.scratch("backup"));
    backup::write(&*store, &path).await.unwrap();
    assert!(matches!(store::open(&place.location).await, Err(StoreError::Locked(_))));
    let refusal = backup::restore(&path, &place.location, true).await;
    assert!(matches!(refusal, Err(StoreError::Locked(_))));
    drop(store);
    place.open().await;
}

#[cfg(unix)]
#[tokio::test]
async fn only_the_owner_can_read_anything() {
    use std::os::unix::fs::PermissionsExt;

    let place = Place::directory();
    for scrub in [false, true, false] {
        let store = place.open().await;
        populate(&*store).await;
        backup::write(&*store, &place.root().join("backups/latest")).await.unwrap();
        if scrub {
            store.scrub().await.unwrap();
        }
        for path in walk(place.root()).into_iter().chain([place.root().into()]) {
            let mode = path.metadata().unwrap().permissions().mode() & 0o777;
            assert_eq!(mode, if path.is_dir() { 0o700 } else { 0o600 }, "{path:?}");
        }
    }
}

#[tokio::test]
async fn the_rest_of_the_directory_is_left_alone() {
    let place = Place::directory();
    let (store, path) = (place.open().await, place.root().join("backups/latest"));
    backup::write(&*store, &path).await.unwrap();
    store.scrub().await.unwrap();
    drop(store);
    backup::restore(&path, &place.location, true).await.unwrap();
    place.open().await;
    assert!(path.exists());
}

#[tokio::test]
async fn large_values_stay_out_of_the_blobs_that_sled_never_syncs() {
    let place = Place::directory();
    let store = place.open().await;
    let key = "k".repeat(store::MAX_KEY_BYTES);
    for length in [1 << 20, 50_000, 500_000] {
        store.commit(vec![put(&key, noise(length))]).await.unwrap();
        let blobs =
            walk(place.root()).into_iter().filter(|path| path.parent().unwrap().ends_with("blobs"));
        assert_eq!(blobs.count(), 0);
    }
}
