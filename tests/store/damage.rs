//! A damaged directory is refused, or has every record and names each file that it has lost.

use std::fs;
use std::path::{Path, PathBuf};

use surepick::store::{self, Store, StoreError, backup};

use crate::fixture::{Dump, Place, dump, populate, put, rounds, walk};

/// How often each file is damaged in each way.
const ROUNDS: usize = 4;

#[tokio::test]
async fn truncation_is_noticed() {
    damage_each_file(|bytes, random| bytes.truncate(random.usize(..used(bytes)))).await;
}

#[tokio::test]
async fn flipped_bits_are_noticed() {
    damage_each_file(|bytes, random| {
        let position = random.usize(..used(bytes));
        bytes[position] ^= 1 << random.u8(..8);
    })
    .await;
}

#[tokio::test]
async fn missing_files_are_noticed() {
    let (original, whole) = sound_store().await;
    for file in files(&original) {
        let place = duplicate(&original);
        fs::remove_file(place.root().join(&file)).unwrap();
        assert_refused_or_whole(&place, &whole, &file).await;
    }
}

#[tokio::test]
async fn a_backup_recovers_a_damaged_store() {
    let (original, whole) = sound_store().await;
    let path = original.scratch("backup");
    backup::write(&*original.open().await, &path).await.unwrap();
    for name in ["db", "head"] {
        let place = duplicate(&original);
        let file = walk(place.root()).into_iter().find(|path| path.ends_with(name));
        fs::write(file.unwrap(), "").unwrap();

        let refusal = store::open(&place.location).await.err().unwrap();
        assert!(refusal.to_string().contains("surepick restore"), "{refusal}");
        let refusal = backup::restore(&path, &place.location, false).await;
        assert!(matches!(refusal, Err(StoreError::NotEmpty)));
        backup::restore(&path, &place.location, true).await.unwrap();
        assert!(dump(&*place.open().await).await == whole);
    }
}

async fn damage_each_file(damage: impl Fn(&mut Vec<u8>, &mut fastrand::Rng)) {
    let (original, whole) = sound_store().await;
    let mut random = fastrand::Rng::with_seed(1);
    for file in files(&original) {
        // The log is where damage is silent.
        let rounds = rounds(ROUNDS) * if file.ends_with("db") { 5 } else { 1 };
        for _ in 0..rounds {
            let place = duplicate(&original);
            let mut bytes = fs::read(place.root().join(&file)).unwrap();
            damage(&mut bytes, &mut random);
            fs::write(place.root().join(&file), bytes).unwrap();
            assert_refused_or_whole(&place, &whole, &file).await;
        }
    }
}

/// Opens twice, since sled mends its log as it opens and could hide the damage from then on.
async fn assert_refused_or_whole(place: &Place, whole: &Dump, file: &Path) {
    for _ in 0..2 {
        match store::open(&place.location).await {
            Ok(store) => {
                if file.ends_with("catalog") {
                    return assert_mends(&*store, whole).await;
                }
                assert!(dump(&*store).await == *whole, "damage to {file:?} lost data");
            }
            Err(StoreError::Damaged { .. }) if !file.ends_with("catalog") => {}
            Err(error) => panic!("damage to {file:?} was not called that: {error}"),
        }
    }
}

async fn assert_mends(store: &dyn Store, whole: &Dump) {
    let (name, bytes) = &whole.files[0];
    store.put_file(name, b"other contents".into()).await.unwrap();
    assert!(matches!(store.get_file(name).await, Err(StoreError::DamagedFile(_))));
    assert_eq!(store.damaged_files().await.unwrap(), [name.as_str()]);
    store.put_file(name, bytes.clone()).await.unwrap();
    assert!(dump(store).await == *whole);
}

/// A store that has been reopened, so that part of it is in sled's snapshot and part is not.
async fn sound_store() -> (Place, Dump) {
    let place = Place::directory();
    populate(&*place.open().await).await;
    let store = place.open().await;
    for n in 0..20 {
        store.commit(vec![put(&format!("key/{n}"), [n; 300])]).await.unwrap();
    }
    let whole = dump(&*store).await;
    (place, whole)
}

/// The files that hold anything, relative to the store's directory.
fn files(place: &Place) -> Vec<PathBuf> {
    let filled = |path: &PathBuf| path.is_file() && path.metadata().unwrap().len() > 0;
    let paths = walk(place.root()).into_iter().filter(filled);
    paths.map(|path| path.strip_prefix(place.root()).unwrap().into()).collect()
}

fn duplicate(original: &Place) -> Place {
    let place = Place::directory();
    for file in files(original) {
        let target = place.root().join(&file);
        fs::create_dir_all(target.parent().unwrap()).unwrap();
        fs::copy(original.root().join(&file), target).unwrap();
    }
    place
}

/// The length of a file without its padding.
fn used(bytes: &[u8]) -> usize {
    bytes.iter().rposition(|&byte| byte != 0).unwrap() + 1
}
