//! What both stores promise.

use futures::future::join_all;
use futures::{FutureExt, TryStreamExt};
use surepick::store::{MAX_KEY_BYTES, Store, StoreError};

use crate::bank;
use crate::fixture::{Place, at, delete, dump, noise, populate, put, revision, value};

on_both_stores! {
    scrubs_under_load_lose_nothing,
    values_of_any_length_replace_each_other,
    a_conflict_writes_nothing,
    revisions_are_never_reused,
    the_last_write_to_a_key_is_kept,
    one_of_many_racing_commits_wins,
    an_absent_key_can_guard_a_commit,
    lists_follow_byte_order,
    long_lists_are_complete,
    readers_see_whole_commits,
    a_snapshot_ignores_later_commits,
    files_are_immutable,
    bad_keys_and_names_are_refused,
    everything_survives_a_scrub_and_reopening,
    a_scrub_takes_erased_data_out_of_the_files,
}

async fn values_of_any_length_replace_each_other(place: &Place) {
    let store = place.open().await;
    for length in [0, 1, 4000, 4001, 1 << 20, 8000, 8001, 3999] {
        store.commit(vec![put("a", noise(length)), put("a\u{1}", "next")]).await.unwrap();
        assert!(value(&*store, "a").await == Some(noise(length)), "{length} bytes");
        let records = store.list("a", None, 9).await.unwrap();
        assert!(records.len() == 2 && records[0].1.value == noise(length), "{length} bytes");
        assert_eq!(keys(&*store, "", Some("a"), 9).await, ["a\u{1}"]);
    }
}

async fn a_conflict_writes_nothing(place: &Place) {
    let store = place.open().await;
    store.commit(vec![at(0, put("a", "1"))]).await.unwrap();
    let current = revision(&*store, "a").await;
    for stale in [at(0, put("a", "2")), at(current + 1, delete("a")), at(u64::MAX, delete("c"))] {
        let outcome = store.commit(vec![put("b", "2"), stale]).await;
        assert!(matches!(outcome, Err(StoreError::Conflict)));
    }
    assert_eq!(keys(&*store, "", None, 9).await, ["a"]);

    store.commit(vec![put("b", "2"), at(current, delete("a"))]).await.unwrap();
    store.commit(Vec::new()).await.unwrap();
    assert_eq!(keys(&*store, "", None, 9).await, ["b"]);
}

async fn revisions_are_never_reused(place: &Place) {
    let mut latest = 0;
    for _ in 0..3 {
        let store = place.open().await;
        for absent in [true, false] {
            let write = at(if absent { 0 } else { latest }, put("a", "same"));
            store.commit(vec![write]).await.unwrap();
            let next = revision(&*store, "a").await;
            assert!(next > latest);
            latest = next;
        }
        store.commit(vec![delete("a")]).await.unwrap();
        store.scrub().await.unwrap();
    }
}

async fn the_last_write_to_a_key_is_kept(place: &Place) {
    let store = place.open().await;
    let writes = [put("a", noise(9000)), put("a", "last"), put("b", noise(9000)), delete("b")];
    store.commit(writes.map(|write| at(0, write)).into()).await.unwrap();
    assert_eq!(value(&*store, "a").await.unwrap(), b"last");
    assert_eq!(keys(&*store, "", None, 9).await, ["a"]);
}

async fn one_of_many_racing_commits_wins(place: &Place) {
    let store = place.open().await;
    for _ in 0..5 {
        let current = revision(&*store, "a").await;
        let racers = (0..30).map(|racer| store.commit(vec![at(current, put("a", [racer]))]));
        let mut outcomes = join_all(racers).await;
        let winner = value(&*store, "a").await.unwrap()[0];
        outcomes.remove(winner.into()).unwrap();
        assert!(outcomes.iter().all(|outcome| matches!(outcome, Err(StoreError::Conflict))));
    }
}

async fn an_absent_key_can_guard_a_commit(place: &Place) {
    let store = place.open().await;
    for round in 0..30 {
        let (a, b) = (format!("{round}a"), format!("{round}b"));
        let claim = |mine, other| store.commit(vec![put(mine, "x"), at(0, delete(other))]);
        let outcomes = tokio::join!(claim(&a, &b), claim(&b, &a));
        let conflict = StoreError::Conflict.to_string();
        match outcomes {
            (Ok(()), Err(error)) | (Err(error), Ok(())) => assert_eq!(error.to_string(), conflict),
            outcomes => panic!("{outcomes:?}"),
        }
    }
}

async fn lists_follow_byte_order(place: &Place) {
    let store = place.open().await;
    let all = [
        "",
        "B",
        "a",
        "a%",
        "a/1",
        "a/10",
        "a/2",
        "a0",
        "a_",
        "b",
        "é",
        "\u{d7ff}x",
        "\u{e000}",
        "\u{10ffff}",
        "\u{10ffff}x",
    ];
    store.commit(all.iter().rev().map(|key| put(key, "x")).collect()).await.unwrap();
    for prefix in ["", "a", "a/", "a%", "c", "\u{d7ff}", "\u{10ffff}"] {
        for after in [None, Some(""), Some("a"), Some("a/1"), Some("a/3"), Some("z")] {
            for limit in [0, 2, 99] {
                let wanted =
                    all.into_iter().filter(|&key| key.starts_with(prefix) && Some(key) > after);
                let wanted: Vec<_> = wanted.take(limit).collect();
                assert_eq!(keys(&*store, prefix, after, limit).await, wanted, "{prefix} {after:?}");
            }
        }
    }
}

async fn long_lists_are_complete(place: &Place) {
    let store = place.open().await;
    let all: Vec<_> = (0..1500).map(|n| format!("{n:04}")).collect();
    store.commit(all.iter().map(|key| put(key, "x")).collect()).await.unwrap();
    for limit in [128, 129, 130, 1500] {
        assert_eq!(keys(&*store, "", None, limit).await, all[..limit]);
    }
    let records: Vec<_> = store.snapshot().await.unwrap().pages.try_concat().await.unwrap();
    assert!(records.iter().map(|(key, _)| key).eq(&all));
}

async fn readers_see_whole_commits(place: &Place) {
    let store = place.open().await;
    let audits = async {
        for _ in 0..10 {
            bank::assert_balanced(&store.list("account/", None, 999).await.unwrap());
            bank::assert_balanced(
                &store.snapshot().await.unwrap().pages.try_concat().await.unwrap(),
            );
        }
    };
    bank::under_load(&store, audits).await;
}

async fn a_snapshot_ignores_later_commits(place: &Place) {
    let store = place.open().await;
    let before = populate(&*store).await;
    let snapshot = store.snapshot().await.unwrap();
    let changes = [put("a", "new"), delete("key/1"), put("key/2", noise(9000)), delete("large")];
    store.commit(changes.into()).await.unwrap();
    store.commit(vec![put("key/1", "again"), put("z", "new")]).await.unwrap();

    assert!(before.records.iter().all(|(_, record)| record.revision <= snapshot.revision));
    assert!(snapshot.pages.try_concat().await.unwrap() == before.records);
}

async fn files_are_immutable(place: &Place) {
    let store = place.open().await;
    store.put_file("b-1", noise(1 << 20)).await.unwrap();
    store.put_file("b-1", b"other".into()).await.unwrap();
    store.put_file("b0", Vec::new()).await.unwrap();
    assert_eq!(store.list_files().await.unwrap(), ["b-1", "b0"]);
    assert!(store.get_file("b-1").await.unwrap() == Some(noise(1 << 20)));
    assert_eq!(store.get_file("b0").await.unwrap(), Some(Vec::new()));
    assert!(keys(&*store, "", None, 9).await.is_empty());

    for _ in 0..2 {
        store.delete_file("b-1").await.unwrap();
        assert_eq!(store.get_file("b-1").await.unwrap(), None);
        assert_eq!(store.list_files().await.unwrap(), ["b0"]);
    }
}

async fn bad_keys_and_names_are_refused(place: &Place) {
    let store = place.open().await;
    let longest = "k".repeat(MAX_KEY_BYTES);
    store.commit(vec![put(&longest, "x")]).await.unwrap();
    for key in ["a\0b", &format!("{longest}k")] {
        assert!(matches!(store.commit(vec![put(key, "x")]).await, Err(StoreError::Invalid(_))));
        assert!(matches!(store.get(key).await, Err(StoreError::Invalid(_))));
        assert!(matches!(store.list(key, None, 1).await, Err(StoreError::Invalid(_))));
    }
    for name in ["", "../head", "A", "a.csv", &longest] {
        assert!(matches!(store.put_file(name, Vec::new()).await, Err(StoreError::Invalid(_))));
        assert!(matches!(store.get_file(name).await, Err(StoreError::Invalid(_))));
        assert!(matches!(store.delete_file(name).await, Err(StoreError::Invalid(_))));
    }
}

async fn everything_survives_a_scrub_and_reopening(place: &Place) {
    let store = place.open().await;
    let before = populate(&*store).await;
    store.scrub().await.unwrap();
    store.check().await.unwrap();
    assert!(store.failed().now_or_never().is_none());
    assert!(dump(&*store).await == before);
    drop(store);
    assert!(dump(&*place.open().await).await == before);
}

async fn keys(store: &dyn Store, prefix: &str, after: Option<&str>, limit: usize) -> Vec<String> {
    let records = store.list(prefix, after, limit).await.unwrap();
    records.into_iter().map(|(key, _)| key).collect()
}

async fn a_scrub_takes_erased_data_out_of_the_files(place: &Place) {
    let store = place.open().await;
    let secrets = ["deleted key", "deleted value", "replaced value", "deleted file"];
    store.commit(vec![put(secrets[0], secrets[1]), put("a", secrets[2])]).await.unwrap();
    store.put_file("file", secrets[3].into()).await.unwrap();
    assert_eq!(place.has_on_disk(secrets).await, [true; 4]);

    store.commit(vec![delete(secrets[0]), put("a", "kept value")]).await.unwrap();
    store.delete_file("file").await.unwrap();
    store.scrub().await.unwrap();
    assert_eq!(place.has_on_disk(secrets).await, [false; 4]);
    assert_eq!(place.has_on_disk(["kept value"]).await, [true]);
}

async fn scrubs_under_load_lose_nothing(place: &Place) {
    let store = place.open().await;
    for outcome in bank::under_load(&store, join_all((0..4).map(|_| store.scrub()))).await {
        outcome.unwrap();
    }
    let before = dump(&*store).await;
    bank::assert_balanced(&before.records);
    drop(store);
    assert!(dump(&*place.open().await).await == before);
}
