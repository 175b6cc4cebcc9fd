//! The one path by which an interaction is answered.

use std::sync::{Arc, OnceLock};
use std::time::Duration;

use futures::future::BoxFuture;
use reqwest::StatusCode;
use serde::{Deserialize, Serialize};
use serde_json::json;
use serenity::all::{InteractionId, MessageFlags, MessageId};
use serenity::http::{LightMethod, Route};
use tokio::sync::watch;
use tokio::task::{JoinError, JoinHandle};
use tokio::time::timeout;

use super::bot::Bot;
use super::invocation::Invocation;
use super::progress;
use super::render::{self, Message};
use super::report::{explain, report};
use super::rest_error::{RestError, code};
use crate::advisor::{Attachment, Caller, Failure, Response, Ticket};
use crate::dialogue::{Card, Reply};
use crate::language::{Language, Text};
use crate::msg;

/// How long work may take before the answer is deferred. Discord allows 3 seconds, travel included.
pub const DEFER_AFTER: Duration = Duration::from_millis(1200);

/// How often a deferred command may show how far it has got.
const PROGRESS_EVERY: Duration = Duration::from_secs(2);

// The types of callback.
const NEW_MESSAGE: u8 = 4;
const DEFERRED_MESSAGE: u8 = 5;
const DEFERRED_UPDATE: u8 = 6;
const UPDATE: u8 = 7;
const SUGGESTIONS: u8 = 8;
const MODAL: u8 = 9;

pub struct Responder<'a> {
    bot: &'a Arc<Bot>,
    id: InteractionId,
    token: &'a str,
    invocation: Invocation,
    /// Whether it came from a message, which the answer can then update.
    has_message: bool,
    languages: Arc<Languages>,
}

/// What the work has looked up. Until then, the interaction's locales hold.
#[derive(Default)]
struct Languages {
    own: OnceLock<&'static Language>,
    public: OnceLock<&'static Language>,
}

#[derive(Deserialize)]
struct Posted {
    id: MessageId,
}

impl<'a> Responder<'a> {
    pub fn new(
        bot: &'a Arc<Bot>,
        id: InteractionId,
        token: &'a str,
        invocation: Invocation,
        has_message: bool,
    ) -> Self {
        Self { bot, id, token, invocation, has_message, languages: Arc::default() }
    }

    /// Does `work` for a caller who is within their limits, and answers in their language.
    pub async fn answer<F: Future<Output = Result<Response, Failure>> + Send>(
        &self,
        work: impl FnOnce(Arc<Bot>, Caller) -> F + Send + 'static,
    ) -> Result<(), RestError> {
        let (bot, known) = (Arc::clone(self.bot), Arc::clone(&self.languages));
        let caller = self.invocation.caller;
        self.answer_in_time(Box::pin(async move {
            bot.throttle.admit(caller)?;
            let language = bot.advisor.language_for(caller, Some(caller.language)).await;
            known.own.get_or_init(|| language);
            let response = work(Arc::clone(&bot), Caller { language, ..caller }).await?;
            // The work is saved, so its card is posted even if this cannot be read.
            if matches!(response.reply, Reply::Public(_))
                && let Ok(language) = bot.advisor.public_language(caller).await
            {
                known.public.get_or_init(|| language);
            }
            Ok(response)
        }))
        .await
    }

    /// Answers with a single callback if `work` is quick, and defers if it is not. The work runs in
    /// a task of its own, so that it can neither hold up the deferral nor panic past it. It is
    /// boxed because it is large, and every future that awaits this one would hold room for it.
    async fn answer_in_time(
        &self,
        work: BoxFuture<'static, Result<Response, Failure>>,
    ) -> Result<(), RestError> {
        let (work, progress) = progress::follow(work);
        let mut work = self.bot.tasks.spawn(tracing::Instrument::in_current_span(work));
        let (outcome, was_slow) = match timeout(DEFER_AFTER, &mut work).await {
            Ok(outcome) => (outcome, false),
            Err(_) => {
                self.defer().await?;
                (self.wait_for(work, progress).await, true)
            }
        };
        let response =
            outcome.map_err(Failure::from).flatten().unwrap_or_else(|failure| explain(&failure));
        // An upload can take longer than Discord waits for a first answer.
        let is_deferred = was_slow || !response.files.is_empty();
        if is_deferred && !was_slow {
            self.defer().await?;
        }
        let posted = match self.reply(&response, is_deferred).await {
            Err(error) if is_about_contents(&error) => {
                // The first error is the one worth logging.
                let _ =
                    self.reply(&Reply::notice(msg!("answer-refused")).into(), is_deferred).await;
                return Err(error);
            }
            posted => posted?,
        };
        let Some(receipt) = response.receipt else { return Ok(()) };
        let posted = match posted {
            Some(posted) => posted,
            None => self.bot.rest.get(self.original().await).await?,
        };
        if let Err(failure) = self.bot.advisor.delivered(receipt, posted.id.get()).await {
            report("store", &failure);
        }
        Ok(())
    }

    pub async fn suggest(&self, choices: Vec<(String, String)>) -> Result<(), RestError> {
        let choice = |(name, value): &(String, String)| json!({ "name": super::markdown::plain(name, 100), "value": value });
        let choices: Vec<_> = choices
            .iter()
            .filter(|(_, value)| value.chars().count() <= 100)
            .take(25)
            .map(choice)
            .collect();
        self.callback(SUGGESTIONS, Some(json!({ "choices": choices }))).await
    }

    /// Shows a command's progress until its work is done. A click's message stays as it is.
    async fn wait_for<T>(
        &self,
        mut work: JoinHandle<T>,
        mut progress: watch::Receiver<Text>,
    ) -> Result<T, JoinError> {
        loop {
            if let Ok(outcome) = timeout(PROGRESS_EVERY, &mut work).await {
                return outcome;
            }
            if !self.has_message && progress.has_changed().unwrap_or(false) {
                let mut card = Card::new("", "");
                card.line(progress.borrow_and_update().clone());
                if let Err(error) = self.edit_original(&card, &[]).await {
                    report("discord", &error);
                }
            }
        }
    }

    /// Returns the message, if it is a follow-up.
    async fn reply(
        &self,
        response: &Response,
        is_deferred: bool,
    ) -> Result<Option<Posted>, RestError> {
        if is_deferred {
            self.reply_late(&response.reply, &response.files).await
        } else {
            self.reply_at_once(&response.reply).await.map(|()| None)
        }
    }

    async fn reply_at_once(&self, reply: &Reply<Ticket>) -> Result<(), RestError> {
        let (kind, message) = match reply {
            Reply::Prompt(prompt) => {
                let modal = render::modal(prompt, self.language(), self.invocation.is_elsewhere);
                return self.callback(MODAL, Some(modal)).await;
            }
            Reply::Card(card) if self.has_message => (UPDATE, self.message(card)),
            Reply::Card(card) | Reply::Aside(card) => {
                (NEW_MESSAGE, self.message(card).ephemeral(self.invocation.has_onlookers()))
            }
            Reply::Public(card) => (NEW_MESSAGE, self.public_message(card)),
        };
        self.callback(kind, Some(message)).await
    }

    async fn defer(&self) -> Result<(), RestError> {
        let kind = if self.has_message { DEFERRED_UPDATE } else { DEFERRED_MESSAGE };
        let flags = (self.invocation.has_onlookers() && !self.has_message)
            .then(|| json!({ "flags": MessageFlags::EPHEMERAL }));
        self.callback(kind, flags).await
    }

    async fn reply_late(
        &self,
        reply: &Reply<Ticket>,
        files: &[Attachment],
    ) -> Result<Option<Posted>, RestError> {
        let message = match reply {
            Reply::Aside(card) if self.has_message => {
                self.message(card).ephemeral(self.invocation.has_onlookers())
            }
            Reply::Card(card) | Reply::Aside(card) => {
                return self.edit_original(card, files).await.map(|()| None);
            }
            Reply::Public(card) => {
                // A deferral's visibility is fixed, so it has to be closed before a public message.
                if !self.has_message {
                    self.edit_original(&Card::new("", msg!("answer-posted")), &[]).await?;
                }
                self.public_message(card)
            }
            Reply::Prompt(_) => self
                .message(&Card::new("", msg!("box-too-late")))
                .ephemeral(self.invocation.has_onlookers()),
        };
        let route = Route::WebhookFollowupMessages {
            application_id: self.bot.identity.wait().await.application,
            token: self.token,
        };
        let posted =
            self.bot.rest.send(LightMethod::Post, route, &message.listing(files), files).await?;
        Ok(serde_json::from_slice(&posted).ok())
    }

    async fn edit_original(
        &self,
        card: &Card<Ticket>,
        files: &[Attachment],
    ) -> Result<(), RestError> {
        let (route, message) = (self.original().await, self.message(card).listing(files));
        self.bot.rest.send(LightMethod::Patch, route, &message, files).await.map(drop)
    }

    fn message(&self, card: &Card<Ticket>) -> Message {
        Message::new(card, self.language())
    }

    fn public_message(&self, card: &Card<Ticket>) -> Message {
        Message::new(
            card,
            self.languages.public.get().unwrap_or(&self.invocation.caller.server_language),
        )
    }

    fn language(&self) -> &'static Language {
        self.languages.own.get().unwrap_or(&self.invocation.caller.language)
    }

    async fn original(&self) -> Route<'_> {
        Route::WebhookOriginalInteractionResponse {
            application_id: self.bot.identity.wait().await.application,
            token: self.token,
        }
    }

    async fn callback(&self, kind: u8, data: Option<impl Serialize>) -> Result<(), RestError> {
        #[derive(Serialize)]
        struct Callback<T> {
            r#type: u8,
            #[serde(skip_serializing_if = "Option::is_none")]
            data: Option<T>,
        }
        let route = Route::InteractionResponse { interaction_id: self.id, token: self.token };
        match self
            .bot
            .rest
            .send(LightMethod::Post, route, &Callback { r#type: kind, data }, &[])
            .await
        {
            // An earlier attempt arrived although its answer did not.
            Err(error) if error.code() == Some(code::ALREADY_ANSWERED) => Ok(()),
            outcome => outcome.map(drop),
        }
    }
}

/// Whether another answer to the same interaction could get through.
fn is_about_contents(error: &RestError) -> bool {
    matches!(error.status(), Some(StatusCode::BAD_REQUEST | StatusCode::PAYLOAD_TOO_LARGE))
}
