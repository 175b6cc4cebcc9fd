//! A load whose invariant any lost, torn or half-seen commit breaks: money moves between accounts,
//! and its total never changes.

use std::sync::Arc;

use surepick::store::{Record, Store, StoreError, Write};
use tokio::task::JoinSet;
use tokio_util::sync::CancellationToken;

use crate::fixture::{at, delete, put};

const ACCOUNTS: usize = 400;
const OPENING_BALANCE: usize = 2;

/// Opens the accounts, unless they are open.
pub async fn open(store: &dyn Store) {
    if store.list("account/", None, 1).await.unwrap().is_empty() {
        let accounts = (0..ACCOUNTS).map(|account| set(&key(account), OPENING_BALANCE));
        store.commit(accounts.collect()).await.unwrap();
    }
}

/// The writes that move one coin, if the chosen payer has any.
pub async fn transfer(store: &dyn Store, random: &mut fastrand::Rng) -> Vec<Write> {
    let payer = random.usize(..ACCOUNTS);
    let payee = (payer + random.usize(1..ACCOUNTS)) % ACCOUNTS;
    let mut writes = Vec::new();
    for (key, change) in [(key(payer), -1), (key(payee), 1)] {
        let record = store.get(&key).await.unwrap();
        let Some(new) = record.as_ref().map_or(0, balance).checked_add_signed(change) else {
            return Vec::new();
        };
        writes.push(at(record.map_or(0, |record| record.revision), set(&key, new)));
    }
    writes
}

pub fn assert_balanced(records: &[(String, Record)]) {
    let accounts = records.iter().filter(|(key, _)| key.starts_with("account/"));
    let total: usize = accounts.map(|(_, record)| balance(record)).sum();
    assert_eq!(total, ACCOUNTS * OPENING_BALANCE);
}

/// Runs `work` while several tasks keep moving money.
pub async fn under_load<T>(store: &Arc<dyn Store>, work: impl Future<Output = T>) -> T {
    open(&**store).await;
    let (mut tellers, closing) = (JoinSet::new(), CancellationToken::new());
    for seed in 0..4 {
        let (store, closing) = (store.clone(), closing.clone());
        tellers.spawn(async move {
            let mut random = fastrand::Rng::with_seed(seed);
            while !closing.is_cancelled() {
                match store.commit(transfer(&*store, &mut random).await).await {
                    Ok(()) | Err(StoreError::Conflict) => {}
                    Err(error) => panic!("{error}"),
                }
            }
        });
    }
    let outcome = work.await;
    closing.cancel();
    tellers.join_all().await;
    outcome
}

fn key(account: usize) -> String {
    format!("account/{account:03}")
}

/// An empty account is deleted and a rich one is long, so records come, go and change their shape.
fn set(key: &str, balance: usize) -> Write {
    match balance {
        0 => delete(key),
        1..4 => put(key, vec![balance as u8; 100]),
        _ => put(key, vec![balance as u8; 1100 * balance]),
    }
}

fn balance(record: &Record) -> usize {
    assert_eq!(record.value.first(), record.value.last(), "a value is torn");
    record.value[0].into()
}
