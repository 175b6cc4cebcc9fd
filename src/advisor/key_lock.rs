//! Lets one task at a time work on each key.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use foldhash::HashMap;
use tokio::sync::OwnedMutexGuard;

type Gates = HashMap<String, Arc<tokio::sync::Mutex<()>>>;

/// Holds a gate only for as long as somebody is at it.
#[derive(Default)]
pub struct KeyLock(Mutex<Gates>);

pub struct Pass<'a> {
    key_lock: &'a KeyLock,
    key: &'a str,
    guard: Option<OwnedMutexGuard<()>>,
}

impl KeyLock {
    pub async fn enter<'a>(&'a self, key: &'a str) -> Pass<'a> {
        // Made first, so that a task which is cancelled while it waits still tidies up.
        let mut pass = Pass { key_lock: self, key, guard: None };
        let gate = Arc::clone(self.gates().entry(key.to_owned()).or_default());
        pass.guard = Some(gate.lock_owned().await);
        pass
    }

    fn gates(&self) -> MutexGuard<'_, Gates> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for Pass<'_> {
    fn drop(&mut self) {
        self.guard = None;
        let mut gates = self.key_lock.gates();
        if gates.get(self.key).is_some_and(|gate| Arc::strong_count(gate) == 1) {
            gates.remove(self.key);
        }
    }
}
