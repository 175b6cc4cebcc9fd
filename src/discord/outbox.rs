//! Delivers what groups' channels are owed, and so also fires their deadlines.

use std::collections::HashSet;
use std::time::Duration;

use futures::StreamExt;
use futures::stream::FuturesUnordered;
use serenity::all::{ChannelId, MessageId};
use serenity::http::{LightMethod, Route};
use tokio_util::sync::CancellationToken;
use tracing::Instrument;

use super::bot::Bot;
use super::render::Message;
use super::report::report;
use super::rest_error::{RestError, code};
use crate::advisor::{Delivery, Failure, GroupKey};
use crate::catalog::Fingerprint;
use crate::dialogue::{PostKind, Trouble, UserId};
use crate::language::Language;

/// How often the queue is looked at when no turn has filled it.
const TICK: Duration = Duration::from_millis(500);

/// How long a group is left alone after its record could not be read or saved.
const PAUSE_AFTER_FAILURE: Duration = Duration::from_secs(5);

/// How many groups are served at once.
const AT_ONCE: usize = 32;

impl Bot {
    /// Serves the groups on this process's shards until `stop`.
    pub(super) async fn deliver_posts(&self, stop: CancellationToken) {
        let (mut running, mut busy) = (FuturesUnordered::new(), HashSet::new());
        let mut due = std::pin::pin!(futures::stream::repeat(()).then(|()| self.next_due()));
        loop {
            tokio::select! {
                Some(key) = running.next() => drop(busy.remove(&key)),
                Some(keys) = due.next() => for key in keys {
                    if self.shards.serves(key.server) && busy.len() < AT_ONCE && busy.insert(key) {
                        running.push(self.serve_group(key).instrument(tracing::info_span!("group", id = key.id)));
                    }
                },
                () = stop.cancelled() => break,
            }
        }
        running.count().await;
    }

    async fn next_due(&self) -> Vec<GroupKey> {
        // A filled outbox is one reason to look, and the tick is the other.
        let _ = tokio::time::timeout(TICK, self.advisor.outbox_filled()).await;
        self.advisor
            .groups_due()
            .await
            .inspect_err(|failure| tracing::debug!("{failure}"))
            .unwrap_or_default()
    }

    async fn serve_group(&self, key: GroupKey) -> GroupKey {
        if let Err(failure) = self.deliver(key).await {
            report("store", &failure);
            tokio::time::sleep(PAUSE_AFTER_FAILURE).await;
        }
        key
    }

    /// The post goes first: a new message reopens an archived thread, and the edit then works too.
    async fn deliver(&self, key: GroupKey) -> Result<(), Failure> {
        let Some(outgoing) = self.advisor.outgoing(key).await? else { return Ok(()) };
        let (channel_id, language) = (ChannelId::new(key.channel), outgoing.language);
        let (mut post, mut edit) = (Delivery::Done, Delivery::Done);
        if let Some((waiting, card)) = &outgoing.post {
            let nonce = Fingerprint::of(&format!("{}/{}", key.id, waiting.serial)).0;
            let message = |language: &Language| Message::new(card, language).once(nonce);
            let route = Route::ChannelMessages { channel_id };
            let send =
                async |message| self.rest.send(LightMethod::Post, route, &message, &[]).await;
            post = match &waiting.kind {
                PostKind::Request(users) => {
                    let request = |own: &Language| message(own).pointing_to(channel_id);
                    self.request(users, request).await?
                }
                PostKind::Reminder(users) => delivery(send(message(language).pinging(users)).await),
                _ => delivery(send(message(language)).await),
            };
        }
        if let Some((message, card)) = &outgoing.edit {
            let route = Route::ChannelMessage { channel_id, message_id: MessageId::new(*message) };
            edit = delivery(
                self.rest.send(LightMethod::Patch, route, &Message::new(card, language), &[]).await,
            );
        }
        self.advisor.report(key, &outgoing, post, edit).await
    }

    /// A member whose direct messages are closed still sees that they are outstanding.
    async fn request(
        &self,
        users: &[UserId],
        message: impl Fn(&Language) -> Message,
    ) -> Result<Delivery, Failure> {
        for &user in users {
            let language = self.advisor.remembered_language(user).await?;
            let message = message(language.unwrap_or(Language::english()));
            if delivery(self.post_direct(user, &message).await) == Delivery::Failed {
                return Ok(Delivery::Failed);
            }
        }
        Ok(Delivery::Done)
    }
}

fn delivery<T>(outcome: Result<T, RestError>) -> Delivery {
    let Err(error) = outcome else { return Delivery::Done };
    report("discord", &error);
    Delivery::Refused(match error.code() {
        _ if error.is_passing() => return Delivery::Failed,
        Some(code::TOO_MANY_EDITS) => return Delivery::Failed,
        Some(code::UNKNOWN_MESSAGE) => Trouble::CardDeleted,
        Some(code::THREAD_ARCHIVED | code::THREAD_LOCKED) => Trouble::ThreadClosed,
        Some(code::NO_ACCESS | code::NO_PERMISSION) => Trouble::NoPermission,
        _ => Trouble::Refused,
    })
}
