//! The state of the connection to Discord, as the endpoints report it.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

/// Holds since when some shard has been without a connection, if one has.
pub struct Health(Mutex<Option<Instant>>);

impl Health {
    /// Not connected, as of now.
    pub fn starting() -> Self {
        Self(Mutex::new(Some(Instant::now())))
    }

    pub fn set_connected(&self, is_connected: bool) {
        let mut down_since = self.down_since();
        *down_since = (!is_connected).then(|| down_since.unwrap_or_else(Instant::now));
        metrics::gauge!("surepick_gateway_connected").set(u8::from(is_connected));
    }

    /// Leaves a deliberate wait out of the outage. A restart would only begin the wait again.
    pub fn excuse(&self, wait: Duration) {
        let mut down_since = self.down_since();
        *down_since = down_since.map(|since| since.checked_add(wait).unwrap_or(since));
    }

    pub(super) fn outage(&self) -> Option<Duration> {
        self.down_since().map(|since| since.elapsed())
    }

    fn down_since(&self) -> MutexGuard<'_, Option<Instant>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_deliberate_wait_is_an_outage_that_does_not_grow() {
        let health = Health::starting();
        health.excuse(Duration::from_hours(1));
        health.set_connected(false);
        assert_eq!(health.outage(), Some(Duration::ZERO));
        health.set_connected(true);
        assert_eq!(health.outage(), None);
    }
}
