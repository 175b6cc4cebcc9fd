//! How a slow command says how far it has got.

use tokio::sync::watch;

use crate::language::Text;

tokio::task_local! {
    static PROGRESS: watch::Sender<Text>;
}

/// Shows `text` in place of the answer to this task's command, if that is long in coming.
pub fn show(text: Text) {
    // Outside a command there is nobody to show it to.
    let _ = PROGRESS.try_with(|progress| progress.send_replace(text));
}

/// Lets `work` call [`show`], and gives what it shows.
pub(super) fn follow<F: Future>(
    work: F,
) -> (impl Future<Output = F::Output>, watch::Receiver<Text>) {
    let (sender, shown) = watch::channel(Text::default());
    (PROGRESS.scope(sender, work), shown)
}
