//! Discord's REST API, with retries.

use std::sync::Arc;
use std::time::{Duration, SystemTime};

use anyhow::Context;
use itertools::Itertools;
use reqwest::RequestBuilder;
use reqwest::header::CONTENT_LENGTH;
use reqwest::multipart::{Form, Part};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use serenity::all::{Http, HttpBuilder};
use serenity::http::{LightMethod, Ratelimiter, Request, Route};

use super::rest_error::{Cause, RestError, code};
use crate::advisor::Attachment;
use crate::settings::Settings;

const ATTEMPTS: u32 = 4;
const FIRST_PAUSE: Duration = Duration::from_millis(100);
/// A request is given up rather than held for longer than this between two attempts.
const LONGEST_PAUSE: Duration = Duration::from_secs(10);
const TIMEOUT: Duration = Duration::from_secs(20);
const UPLOAD_TIMEOUT: Duration = Duration::from_secs(180);

pub struct Rest {
    client: reqwest::Client,
    token: String,
    proxy: Option<String>,
    /// Absent with a proxy, which it would bypass.
    limiter: Option<Ratelimiter>,
}

#[derive(Clone, Copy)]
struct Call<'a> {
    method: LightMethod,
    route: Route<'a>,
    json: Option<&'a str>,
    files: &'a [Attachment],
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
        self.fetch(Call::new(LightMethod::Get, route)).await
    }

    /// Posts a body, and reads what that has made.
    pub async fn create<T: DeserializeOwned>(
        &self,
        route: Route<'_>,
        body: &Value,
    ) -> Result<T, RestError> {
        let json = body.to_string();
        self.fetch(Call { json: Some(&json), ..Call::new(LightMethod::Post, route) }).await
    }

    pub async fn put(&self, route: Route<'_>) -> Result<(), RestError> {
        self.perform(Call::new(LightMethod::Put, route)).await.map(drop)
    }

    /// Sends a body and returns the answer's. A request must be safe to repeat. A message that is
    /// refused goes again with less of its embeds, since its text matters more.
    pub async fn send(
        &self,
        method: LightMethod,
        route: Route<'_>,
        body: &impl Serialize,
        files: &[Attachment],
    ) -> Result<Vec<u8>, RestError> {
        let call = Call { files, ..Call::new(method, route) };
        let mut json = serde_json::to_string(body)
            .map_err(|error| call.failed(Cause::Unreachable(error.to_string())))?;
        loop {
            let error = match self.perform(Call { json: Some(&json), ..call }).await {
                Err(error) => error,
                answer => return answer,
            };
            let Some(plainer) = with_less_embedded(&json, &error) else { return Err(error) };
            tracing::warn!("leaving out a picture or a link, after {error}");
            json = plainer;
        }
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

    async fn fetch<T: DeserializeOwned>(&self, call: Call<'_>) -> Result<T, RestError> {
        serde_json::from_slice(&self.perform(call).await?).map_err(|_| {
            call.failed(Cause::Unreachable("its answer was not the expected JSON".into()))
        })
    }

    async fn perform(&self, call: Call<'_>) -> Result<Vec<u8>, RestError> {
        let mut backoffs = (0..ATTEMPTS - 1).map(|attempt| FIRST_PAUSE * 3u32.pow(attempt));
        loop {
            let error = match self.attempt(call).await {
                Ok(answer) => return Ok(answer),
                Err(cause) => call.failed(cause),
            };
            match backoffs.next().map(|backoff| error.retry_after().unwrap_or(backoff)) {
                Some(pause) if error.is_passing() && pause <= LONGEST_PAUSE => {
                    tokio::time::sleep(pause).await;
                }
                _ => return Err(error),
            }
        }
    }

    async fn attempt(&self, call: Call<'_>) -> Result<Vec<u8>, Cause> {
        let request = Request::new(call.route, call.method).body(call.body());
        // An interaction's routes are exempt from the bot's limits. The limiter would keep a bucket
        // for each interaction for ever, and make all follow-ups queue for one.
        let is_for_channel =
            matches!(call.route, Route::ChannelMessages { .. } | Route::ChannelMessage { .. });
        let response = match &self.limiter {
            Some(limiter) if is_for_channel && call.files.is_empty() => {
                limiter.perform(request).await?
            }
            _ => {
                let request = request.build(&self.client, &self.token, self.proxy.as_deref())?;
                call.attach_files(request)?.send().await?
            }
        };
        let status = response.status();
        let header = response.headers().get("retry-after");
        let retry_after = header.and_then(|value| value.to_str().ok()?.parse().ok());
        let body = response.bytes().await?;
        if status.is_success() {
            Ok(body.into())
        } else {
            Err(Cause::refused(status, retry_after, &body))
        }
    }
}

impl<'a> Call<'a> {
    fn new(method: LightMethod, route: Route<'a>) -> Self {
        Self { method, route, json: None, files: &[] }
    }

    /// With files, the JSON goes as a part of the form instead.
    fn body(self) -> Option<Vec<u8>> {
        self.json.filter(|_| self.files.is_empty()).map(Into::into)
    }

    /// Discord needs each part under a name of its own. serenity would call them all `files[0]`.
    fn attach_files(self, request: RequestBuilder) -> reqwest::Result<RequestBuilder> {
        let Some(json) = self.json.filter(|_| !self.files.is_empty()) else { return Ok(request) };
        let mut form = Form::new().percent_encode_noop().text("payload_json", json.to_owned());
        for (index, Attachment { name, bytes }) in self.files.iter().enumerate() {
            let part = Part::bytes(bytes.clone()).file_name(name.clone());
            form = form.part(format!("files[{index}]"), part.mime_str("application/octet-stream")?);
        }
        let (client, request) = request.build_split();
        let mut request = request?;
        request.headers_mut().remove(CONTENT_LENGTH);
        Ok(RequestBuilder::from_parts(client, request).multipart(form).timeout(UPLOAD_TIMEOUT))
    }

    fn failed(self, cause: Cause) -> RestError {
        let url = self.route.path();
        let mut path = url.split('/').skip_while(|&part| part != "api").skip(2).collect_vec();
        if let ["interactions" | "webhooks", _, token, ..] = &mut path[..] {
            *token = "{token}";
        }
        RestError {
            request: format!("{} /{}", self.method.reqwest_method(), path.join("/")),
            cause,
        }
    }
}

/// The body without its pictures, or else without its embeds, if those could be what was refused.
fn with_less_embedded(json: &str, error: &RestError) -> Option<String> {
    let code = error.code()?;
    if !matches!(
        code,
        code::INVALID_BODY | code::NO_PERMISSION | code::AUTOMOD | code::HARMFUL_LINK
    ) {
        return None;
    }
    let mut body: Value = serde_json::from_str(json).ok()?;
    // A callback has its message one level down.
    let place = if body.get("data").is_some() { "/data/embeds" } else { "/embeds" };
    let embeds = body.pointer_mut(place)?.as_array_mut().filter(|embeds| !embeds.is_empty())?;
    let parts = embeds.iter_mut().filter_map(Value::as_object_mut);
    let pictures = parts.flat_map(|embed| [embed.remove("image"), embed.remove("thumbnail")]);
    let tries_links = pictures.flatten().count() > 0 && code != code::NO_PERMISSION;
    embeds.retain(|embed| tries_links && embed.get("title").or(embed.get("description")).is_some());
    Some(body.to_string())
}
