//! A limit on heavy work, within which no server can keep another waiting.

use tokio::sync::Semaphore;

use crate::advisor::ServerId;
use crate::advisor::key_lock::KeyLock;

/// Work on a file of up to this size never waits for work on a larger one.
const SMALL_BYTES: usize = 1 << 20;

/// A server has one job running at a time, so it never holds more than one of the permits.
pub struct FairQueue {
    servers: KeyLock,
    small: Semaphore,
    large: Semaphore,
}

impl FairQueue {
    /// `permits` jobs of each size run at once.
    pub fn new(permits: usize) -> Self {
        let [small, large] = [permits; 2].map(Semaphore::new);
        Self { servers: KeyLock::default(), small, large }
    }

    pub fn run<T>(
        &self,
        server: ServerId,
        bytes: usize,
        job: impl Future<Output = T>,
    ) -> impl Future<Output = T> {
        // Boxed at once: jobs hold other jobs, and each level would double the size on the stack.
        let job = Box::pin(job);
        async move {
            let key = server.0.to_string();
            let _guard = self.servers.enter(&key).await;
            let permits = if bytes <= SMALL_BYTES { &self.small } else { &self.large };
            let _permit = permits.acquire().await;
            job.await
        }
    }
}

#[cfg(test)]
mod tests {
    use std::future::{pending, ready};

    use futures::FutureExt;

    use super::*;

    #[test]
    fn a_job_waits_for_neither_one_servers_many_nor_many_servers_large_ones() {
        let queue = FairQueue::new(2);
        let start = |server| {
            let mut job = Box::pin(queue.run(ServerId(server), usize::MAX, pending::<()>()));
            assert!(job.as_mut().now_or_never().is_none());
            job
        };
        let runs = |server, bytes| queue.run(ServerId(server), bytes, ready(())).now_or_never();

        let _of_one_server = [1, 1, 1].map(start);
        assert!(runs(1, 0).is_none() && runs(2, usize::MAX).is_some());
        let _of_another = start(2);
        assert!(runs(3, usize::MAX).is_none() && runs(3, 0).is_some());
    }
}
