//! Keeps slow file work off the threads that run tasks.

use futures::stream::{self, BoxStream, StreamExt};

use super::StoreError;

/// Roughly how much of a store is in memory at a time while all of it is read.
pub(super) const PAGE_BYTES: usize = 1 << 20;

/// Runs `work` on a thread that may block, and passes on its panic.
pub(super) async fn run<T: Send + 'static>(
    work: impl FnOnce() -> Result<T, StoreError> + Send + 'static,
) -> Result<T, StoreError> {
    match tokio::task::spawn_blocking(work).await.map_err(|error| error.try_into_panic()) {
        Ok(result) => result,
        Err(Ok(panic)) => std::panic::resume_unwind(panic),
        Err(Err(_cancelled)) => Err(StoreError::Failed("the process is shutting down".into())),
    }
}

/// Reads a blocking iterator a page at a time. `bytes` gives the size of an item.
pub(super) fn pages<T: Send + 'static>(
    items: impl Iterator<Item = Result<T, StoreError>> + Send + 'static,
    bytes: fn(&T) -> usize,
) -> BoxStream<'static, Result<Vec<T>, StoreError>> {
    let next_page = move |mut items: Box<dyn Iterator<Item = Result<T, StoreError>> + Send>| {
        run(move || {
            let (mut page, mut size) = (Vec::new(), 0);
            while size < PAGE_BYTES
                && let Some(item) = items.next().transpose()?
            {
                size += size_of::<T>() + bytes(&item);
                page.push(item);
            }
            Ok((!page.is_empty()).then_some((page, items)))
        })
    };
    stream::try_unfold(Box::new(items.fuse()) as _, next_page).boxed()
}
