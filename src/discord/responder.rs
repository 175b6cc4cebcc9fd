//! The one path by which an interaction is answered.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_json::json;
use serenity::all::{InteractionId, MessageFlags, MessageId};
use serenity::http::{LightMethod, Route};

use super::render::{self, Message};
use super::rest::RestError;
use super::{Bot, explain, report};
use crate::advisor::{Attachment, Failure, Response};
use crate::dialogue::{Card, Reply};
use crate::language::Language;

/// How long work may take before the answer is deferred. Discord allows 3 seconds, travel included.
pub const PATIENCE: Duration = Duration::from_millis(1200);

const ALREADY_ANSWERED: u32 = 40060;

// The types of callback.
const NEW_MESSAGE: u8 = 4;
const DEFERRED_MESSAGE: u8 = 5;
const DEFERRED_UPDATE: u8 = 6;
const UPDATE: u8 = 7;
const SUGGESTIONS: u8 = 8;
const MODAL: u8 = 9;

pub struct Responder<'a> {
    pub bot: &'a Bot,
    pub id: InteractionId,
    pub token: &'a str,
    /// Whether it came from a message, which the answer can then update.
    pub has_message: bool,
    /// In direct messages there is nobody to hide a card from, and it should last.
    pub in_server: bool,
}

#[derive(Deserialize)]
struct Posted {
    id: MessageId,
}

impl Responder<'_> {
    /// Answers with a single callback if `work` is quick, and defers if it is not. The work runs in
    /// a task of its own, so that it can neither hold up the deferral nor panic past it.
    pub async fn answer(
        &self,
        work: impl Future<Output = Result<Response, Failure>> + Send + 'static,
    ) -> Result<(), RestError> {
        let mut work = self.bot.tasks.spawn(tracing::Instrument::in_current_span(work));
        let (outcome, deferral) = match tokio::time::timeout(PATIENCE, &mut work).await {
            Ok(outcome) => (outcome, None),
            Err(_) => {
                let (deferral, outcome) = tokio::join!(self.defer(), work);
                (outcome, Some(deferral))
            }
        };
        let response =
            outcome.map_err(Failure::from).flatten().unwrap_or_else(|failure| explain(&failure));
        let posted = match deferral.transpose()? {
            None => self.reply(&response).await.map(|()| None)?,
            Some(()) => self.reply_late(&response).await?,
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
        self.callback(SUGGESTIONS, Some(json!({ "choices": choices })), &[]).await
    }

    async fn reply(&self, response: &Response) -> Result<(), RestError> {
        let (kind, message) = match &response.reply {
            Reply::Prompt(prompt) => {
                return self
                    .callback(MODAL, Some(render::modal(prompt, Language::english())), &[])
                    .await;
            }
            Reply::Card(card) if self.has_message => {
                (UPDATE, Message::new(card, Language::english()))
            }
            Reply::Card(card) | Reply::Aside(card) => {
                (NEW_MESSAGE, Message::new(card, Language::english()).ephemeral(self.in_server))
            }
            Reply::Public(card) => (NEW_MESSAGE, Message::new(card, Language::english())),
        };
        self.callback(kind, Some(message), &response.files).await
    }

    async fn defer(&self) -> Result<(), RestError> {
        let kind = if self.has_message { DEFERRED_UPDATE } else { DEFERRED_MESSAGE };
        let flags = (self.in_server && !self.has_message)
            .then(|| json!({ "flags": MessageFlags::EPHEMERAL }));
        self.callback(kind, flags, &[]).await
    }

    /// Returns the message, if it is a new one.
    async fn reply_late(&self, response: &Response) -> Result<Option<Posted>, RestError> {
        let files = &response.files;
        let message = match &response.reply {
            Reply::Card(card) => return self.edit_original(card, files).await,
            Reply::Aside(card) if !self.has_message => {
                return self.edit_original(card, files).await;
            }
            Reply::Aside(card) => Message::new(card, Language::english()).ephemeral(self.in_server),
            Reply::Public(card) => {
                // A deferral's visibility is fixed, so it has to be closed before a public message.
                if !self.has_message {
                    self.edit_original(&Card::new("", "Posted."), &[]).await?;
                }
                Message::new(card, Language::english())
            }
            Reply::Prompt(_) => {
                let apology = Card::new(
                    "",
                    "That took too long for a box to open. Please press the button again.",
                );
                Message::new(&apology, Language::english()).ephemeral(self.in_server)
            }
        };
        let route = Route::WebhookFollowupMessages {
            application_id: self.bot.identity.wait().await.application,
            token: self.token,
        };
        let posted = self.bot.rest.send(LightMethod::Post, route, &message, files).await?;
        Ok(serde_json::from_slice(&posted).ok())
    }

    async fn edit_original(
        &self,
        card: &Card<crate::advisor::Ticket>,
        files: &[Attachment],
    ) -> Result<Option<Posted>, RestError> {
        self.bot
            .rest
            .send(
                LightMethod::Patch,
                self.original().await,
                &Message::new(card, Language::english()),
                files,
            )
            .await
            .map(|_| None)
    }

    async fn original(&self) -> Route<'_> {
        Route::WebhookOriginalInteractionResponse {
            application_id: self.bot.identity.wait().await.application,
            token: self.token,
        }
    }

    async fn callback(
        &self,
        kind: u8,
        data: Option<impl Serialize>,
        files: &[Attachment],
    ) -> Result<(), RestError> {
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
            .send(LightMethod::Post, route, &Callback { r#type: kind, data }, files)
            .await
        {
            // An earlier attempt arrived although its answer did not.
            Err(error) if error.code() == Some(ALREADY_ANSWERED) => Ok(()),
            outcome => outcome.map(drop),
        }
    }
}
