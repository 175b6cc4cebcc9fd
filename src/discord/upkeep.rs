//! What the bot does for its own shards unasked: refreshing catalogs, and telling watchers the news.

use std::collections::HashSet;
use std::convert::Infallible;
use std::time::Duration;

use futures::{StreamExt, future, stream};
use tokio_util::sync::CancellationToken;

use super::Bot;
use super::render::Message;
use crate::advisor::{ServerId, Watcher, today};
use crate::language::Language;

/// How often to look for a new day, and to try again after a failure.
const TICK: Duration = Duration::from_secs(5);

/// How many places' watchers are told at once.
const AT_ONCE: usize = 4;

/// A server, or direct messages.
type Place = Option<ServerId>;

impl Bot {
    pub(super) async fn run_upkeep(&self, stop: CancellationToken) {
        tokio::select! {
            never = self.advisor.keep_fresh(|server| self.serves(Some(server))) => match never {},
            never = self.tell_watchers() => match never {},
            () = stop.cancelled() => {}
        }
    }

    async fn tell_watchers(&self) -> Infallible {
        let (mut places, mut last_day) = (HashSet::<Place>::new(), None);
        loop {
            let day = Some(today());
            if last_day != day
                && let Ok(watched) = self.advisor.watched_places().await
            {
                places.extend(watched.into_iter().filter(|&place| self.serves(place)));
                last_day = day;
            }
            let rounds = stream::iter(places).map(async |place| {
                let outcome = self.tell_watchers_in(place).await;
                outcome
                    .inspect_err(|error| tracing::warn!("watchers wait for news: {error}"))
                    .err()
                    .map(|_| place)
            });
            places = rounds.buffer_unordered(AT_ONCE).filter_map(future::ready).collect().await;
            if let Ok(changed) = tokio::time::timeout(TICK, self.advisor.changed_servers()).await {
                places.extend(changed.into_iter().map(Some));
            }
        }
    }

    /// One watcher's trouble keeps no other waiting.
    async fn tell_watchers_in(&self, place: Place) -> anyhow::Result<()> {
        let mut outcome = Ok(());
        for watcher in self.advisor.watchers(place).await? {
            outcome = outcome.and(self.tell(watcher).await);
        }
        outcome
    }

    async fn tell(&self, watcher: Watcher) -> anyhow::Result<()> {
        for notice in self.advisor.notices(watcher).await? {
            let language = self.advisor.remembered_language(watcher.user).await?;
            let message = Message::new(&notice.card, language.unwrap_or(Language::english()))
                .once(notice.id(watcher));
            let arrived = match self.post_direct(watcher.user, &message).await {
                Err(error) if error.is_passing() => return Err(error.into()),
                // Closed direct messages, as a rule. Trying again would count against the bot.
                outcome => outcome.inspect_err(|error| tracing::debug!("{error}")).is_ok(),
            };
            self.advisor.notice_done(watcher, &notice, arrived).await?;
        }
        Ok(())
    }

    /// Direct messages go to the first shard.
    fn serves(&self, place: Place) -> bool {
        self.shards.serves(place.unwrap_or(ServerId(0)))
    }
}
