//! Discord's REST API, with retries, and errors that are safe to log.

use std::sync::Arc;
use std::time::{Duration, SystemTime};

use anyhow::Context;
use reqwest::StatusCode;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serenity::all::{CreateAttachment, Http, HttpBuilder, HttpError};
use serenity::http::{LightMethod, Multipart, MultipartUpload, Ratelimiter, Request, Route};
use thiserror::Error;

use crate::advisor::Attachment;
use crate::settings::Settings;

const ATTEMPTS: u32 = 4;
const FIRST_PAUSE: Duration = Duration::from_millis(100);
/// A request is given up rather than held for longer than this between two attempts.
const LONGEST_PAUSE: Duration = Duration::from_secs(10);
const TIMEOUT: Duration = Duration::from_secs(20);

pub struct Rest {
    client: reqwest::Client,
    token: String,
    proxy: Option<String>,
    /// Absent with a proxy, which it would bypass.
    limiter: Option<Ratelimiter>,
}

/// Holds no URL, since an interaction's has its token in it.
#[derive(Debug, Error)]
pub enum RestError {
    #[error("Discord answered {status} with code {code}")]
    Refused { status: StatusCode, code: u32, retry_after: Option<Duration> },
    #[error("Discord could not be reached: {0}")]
    Unreachable(String),
}

impl Rest {
    pub fn new(settings: &Settings, token: &str) -> anyhow::Result<Self> {
        let mut client =
            reqwest::Client::builder().timeout(TIMEOUT).redirect(reqwest::redirect::Policy::none());
        if let Some(path) = &settings.discord_ca {
            let pem = std::fs::read(path)
                .with_context(|| format!("cannot read `discord_ca` ({})", path.display()))?;
            client = client.add_root_certificate(
                reqwest::Certificate::from_pem(&pem).context("`discord_ca` is not PEM")?,
            );
        }
        let proxy = settings
            .discord_proxy
            .as_ref()
            .map(|url| url.as_str().trim_end_matches('/').to_owned());
        let client = if proxy.is_some() { client.no_proxy() } else { client }.build()?;
        let token = format!("Bot {}", token.trim().trim_start_matches("Bot "));
        Ok(Self {
            limiter: proxy.is_none().then(|| Ratelimiter::new(client.clone(), &token)),
            client,
            token,
            proxy,
        })
    }

    pub fn client(&self) -> reqwest::Client {
        self.client.clone()
    }

    /// For serenity's client, which makes one request of its own.
    pub fn http(&self) -> Http {
        let builder =
            HttpBuilder::new(&self.token).client(self.client()).ratelimiter_disabled(true);
        self.proxy.iter().fold(builder, HttpBuilder::proxy).build()
    }

    pub async fn get<T: DeserializeOwned>(&self, route: Route<'_>) -> Result<T, RestError> {
        let response = self.perform(Request::new(route, LightMethod::Get)).await?;
        serde_json::from_slice(&response)
            .map_err(|_| RestError::Unreachable("its answer was not the expected JSON".into()))
    }

    /// Sends a body and returns the answer's. A request must be safe to repeat.
    pub async fn send(
        &self,
        method: LightMethod,
        route: Route<'_>,
        body: &impl Serialize,
        files: &[Attachment],
    ) -> Result<Vec<u8>, RestError> {
        let json = serde_json::to_string(body)
            .map_err(|error| RestError::Unreachable(error.to_string()))?;
        let request = Request::new(route, method);
        self.perform(if files.is_empty() {
            request.body(Some(json.into()))
        } else {
            let files = files
                .iter()
                .map(|file| CreateAttachment::bytes(file.bytes.clone(), &file.name))
                .collect();
            let upload = MultipartUpload::Attachments(files);
            request.multipart(Some(Multipart {
                upload,
                payload_json: Some(json),
                fields: Vec::new(),
            }))
        })
        .await
    }

    /// serenity's limiter never lets go of a channel's bucket by itself.
    pub async fn prune(&self) {
        let Some(routes) = self.limiter.as_ref().map(Ratelimiter::routes) else { return };
        routes.write().await.retain(|_, bucket| {
            let is_spent = |limit: tokio::sync::MutexGuard<'_, serenity::http::Ratelimit>| {
                limit.reset().is_none_or(|reset| reset < SystemTime::now())
            };
            Arc::strong_count(bucket) > 1 || !bucket.try_lock().is_ok_and(is_spent)
        });
    }

    async fn perform(&self, request: Request<'_>) -> Result<Vec<u8>, RestError> {
        for attempt in 0..ATTEMPTS - 1 {
            let outcome = self.attempt(request.clone()).await;
            let backoff = FIRST_PAUSE * 3u32.pow(attempt);
            let pause = match &outcome {
                Err(RestError::Refused {
                    status: StatusCode::TOO_MANY_REQUESTS,
                    retry_after,
                    ..
                }) => retry_after.unwrap_or(backoff),
                Err(RestError::Refused { status, .. }) if status.is_server_error() => backoff,
                Err(RestError::Unreachable(_)) => backoff,
                _ => return outcome,
            };
            if pause > LONGEST_PAUSE {
                return outcome;
            }
            tokio::time::sleep(pause).await;
        }
        self.attempt(request).await
    }

    async fn attempt(&self, request: Request<'_>) -> Result<Vec<u8>, RestError> {
        // An interaction's routes are exempt from the bot's limits. The limiter would keep a bucket
        // for each interaction for ever, and make all follow-ups queue for one.
        let is_for_channel = matches!(
            request.route_ref(),
            Route::ChannelMessages { .. } | Route::ChannelMessage { .. }
        );
        let response = match self.limiter.as_ref().filter(|_| is_for_channel) {
            Some(limiter) => limiter.perform(request).await?,
            None => request.build(&self.client, &self.token, self.proxy.as_deref())?.send().await?,
        };
        let status = response.status();
        let retry_after = response
            .headers()
            .get("retry-after")
            .and_then(|value| value.to_str().ok()?.parse().ok());
        let body = response.bytes().await?;
        if status.is_success() {
            return Ok(body.into());
        }

        #[derive(Default, Deserialize)]
        #[serde(default)]
        struct Refusal {
            code: u32,
            retry_after: Option<f64>,
        }
        let refusal: Refusal = serde_json::from_slice(&body).unwrap_or_default();
        let retry_after = refusal
            .retry_after
            .or(retry_after)
            .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
        Err(RestError::Refused { status, code: refusal.code, retry_after })
    }
}

impl RestError {
    pub fn status(&self) -> Option<StatusCode> {
        match self {
            Self::Refused { status, .. } => Some(*status),
            Self::Unreachable(_) => None,
        }
    }

    /// Discord's own code for the refusal.
    pub fn code(&self) -> Option<u32> {
        match self {
            Self::Refused { code, .. } => Some(*code),
            Self::Unreachable(_) => None,
        }
    }
}

impl From<reqwest::Error> for RestError {
    fn from(error: reqwest::Error) -> Self {
        Self::Unreachable(anyhow::Error::from(error.without_url()).root_cause().to_string())
    }
}

impl From<serenity::Error> for RestError {
    fn from(error: serenity::Error) -> Self {
        match error {
            serenity::Error::Http(HttpError::Request(error)) => error.into(),
            _ => Self::Unreachable("the request could not be built".into()),
        }
    }
}
