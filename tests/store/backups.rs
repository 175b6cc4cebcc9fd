//! Backing up and restoring, within one kind of store and between the two.

use std::fs;

use surepick::store::{StoreError, backup};

use crate::bank;
use crate::fixture::{Place, at, delete, dump, populate, put, revision, walk};

on_both_stores! {
    a_backup_moves_a_store_there_and_back,
    a_backup_under_load_restores_whole,
    restoring_overwrites_only_when_asked,
    a_bad_backup_changes_nothing,
}

async fn a_backup_moves_a_store_there_and_back(place: &Place) {
    let (origin, path) = (Place::directory(), place.scratch("backup"));
    let store = origin.open().await;
    let before = populate(&*store).await;
    store.commit(vec![put("gone", "x")]).await.unwrap();
    let gone = revision(&*store, "gone").await;
    store.commit(vec![delete("gone")]).await.unwrap();

    let summary = backup::write(&*store, &path).await.unwrap();
    assert_eq!((summary.records, summary.files), (before.records.len() as u64, 1));
    assert_eq!(backup::verify(&path).await.unwrap(), summary);
    assert_eq!(backup::restore(&path, &place.location, false).await.unwrap(), summary);

    let (store, home) = (place.open().await, Place::directory());
    backup::write(&*store, &path).await.unwrap();
    backup::restore(&path, &home.location, false).await.unwrap();
    for store in [store, home.open().await] {
        assert!(dump(&*store).await == before);
        let (key, record) = &before.records[0];
        store.commit(vec![at(record.revision, delete(key)), put("gone", "x")]).await.unwrap();
        assert!(revision(&*store, "gone").await > gone);
    }
}

async fn a_backup_under_load_restores_whole(place: &Place) {
    let (store, path) = (place.open().await, place.scratch("backup"));
    let backups = async {
        for _ in 0..3 {
            backup::write(&*store, &path).await.unwrap();
        }
    };
    bank::under_load(&store, backups).await;
    drop(store);
    for target in [place, &Place::directory()] {
        backup::restore(&path, &target.location, true).await.unwrap();
        bank::assert_balanced(&dump(&*target.open().await).await.records);
    }
}

async fn restoring_overwrites_only_when_asked(place: &Place) {
    let (store, path) = (place.open().await, place.scratch("backup"));
    let empty = dump(&*store).await;
    backup::write(&*store, &path).await.unwrap();
    drop(store);
    backup::restore(&path, &place.location, false).await.unwrap();

    place.open().await.put_file("only-a-file", b"x".into()).await.unwrap();
    let refusal = backup::restore(&path, &place.location, false).await;
    assert!(matches!(refusal, Err(StoreError::NotEmpty)));
    let full = populate(&*place.open().await).await;
    assert_eq!(full.files.len(), 2);

    backup::restore(&path, &place.location, true).await.unwrap();
    let store = place.open().await;
    assert!(dump(&*store).await == empty);
    store.commit(vec![put("a", "x")]).await.unwrap();
    let next = revision(&*store, "a").await;
    assert!(full.records.iter().all(|(_, record)| record.revision < next));
}

async fn a_bad_backup_changes_nothing(place: &Place) {
    let (store, path) = (place.open().await, place.scratch("backup"));
    populate(&*store).await;
    backup::write(&*store, &path).await.unwrap();
    store.commit(vec![put("later", "x")]).await.unwrap();
    let before = dump(&*store).await;
    drop(store);

    let sound = fs::read(&path).unwrap();
    let mut spoiled = vec![Vec::new(), b"title,price\n".into(), [&sound[..], b"x"].concat()];
    let mut random = fastrand::Rng::with_seed(1);
    // gzip's own header, which says nothing of the contents, ends at byte 28.
    let positions = (0..30).map(|_| random.usize(28..sound.len()));
    for position in positions.chain([16, sound.len() - 5, sound.len() - 1]) {
        let mut flipped = sound.clone();
        flipped[position] ^= 1;
        spoiled.extend([flipped, sound[..position].into()]);
    }
    for bytes in spoiled {
        fs::write(&path, bytes).unwrap();
        let refusal = backup::restore(&path, &place.location, true).await;
        assert!(matches!(refusal, Err(StoreError::BadBackup { .. })), "{refusal:?}");
    }
    assert!(dump(&*place.open().await).await == before);
}

#[tokio::test]
async fn a_backup_clears_away_one_that_was_killed() {
    let place = Place::directory();
    let directory = place.scratch("backups");
    let [killed, new, older] =
        [".surepick-partial-x", "new", "older"].map(|name| directory.join(name));
    fs::create_dir(&directory).unwrap();
    fs::write(killed, "x").unwrap();
    fs::write(&older, "x").unwrap();
    backup::write(&*place.open().await, &new).await.unwrap();
    assert_eq!(walk(&directory), [new, older]);
}
