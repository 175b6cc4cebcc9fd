//! Why a request to Discord failed, and what to try.

use std::fmt;
use std::time::Duration;

use reqwest::StatusCode;
use serde::Deserialize;
use serde_json::Value;
use serenity::all::HttpError;

/// Discord's codes for a refusal.
pub mod code {
    pub const UNKNOWN_MESSAGE: u32 = 10_008;
    pub const UNKNOWN_INTERACTION: u32 = 10_062;
    pub const TOO_MANY_EDITS: u32 = 30_046;
    pub const ALREADY_ANSWERED: u32 = 40_060;
    pub const NO_ACCESS: u32 = 50_001;
    pub const NO_PERMISSION: u32 = 50_013;
    pub const INVALID_BODY: u32 = 50_035;
    pub const THREAD_ARCHIVED: u32 = 50_083;
    pub const THREAD_LOCKED: u32 = 160_005;
    pub const AUTOMOD: u32 = 200_000;
    pub const HARMFUL_LINK: u32 = 240_000;
}

/// The most refused fields that one line of the log names.
const MAX_FIELDS: usize = 5;

/// Safe to log: it holds no token, and nothing of the request's body.
#[derive(Debug, thiserror::Error)]
#[error("{request}: {cause}; {}", cause.advice())]
pub struct RestError {
    /// The method and the path.
    pub request: String,
    pub cause: Cause,
}

#[derive(Debug)]
pub enum Cause {
    Refused { status: StatusCode, code: u32, fields: Vec<String>, retry_after: Option<Duration> },
    Unreachable(String),
}

impl RestError {
    pub fn status(&self) -> Option<StatusCode> {
        if let Cause::Refused { status, .. } = self.cause { Some(status) } else { None }
    }

    /// One of [`code`], or another of Discord's.
    pub fn code(&self) -> Option<u32> {
        if let Cause::Refused { code, .. } = self.cause { Some(code) } else { None }
    }

    pub fn retry_after(&self) -> Option<Duration> {
        if let Cause::Refused { retry_after, .. } = self.cause { retry_after } else { None }
    }

    /// Whether the same request may work a moment later. A proxy answers 408 when Discord is slow.
    pub fn is_passing(&self) -> bool {
        self.status().is_none_or(|status| matches!(status.as_u16(), 408 | 429 | 500..))
    }
}

impl Cause {
    /// `retry_after` is the header, which the body overrides.
    pub fn refused(status: StatusCode, retry_after: Option<f64>, body: &[u8]) -> Self {
        #[derive(Default, Deserialize)]
        #[serde(default)]
        struct Body {
            code: u32,
            retry_after: Option<f64>,
            errors: Value,
        }
        let body: Body = serde_json::from_slice(body).unwrap_or_default();
        let seconds = body.retry_after.or(retry_after);
        Self::Refused {
            status,
            code: body.code,
            fields: refused_fields(&body.errors, "body").into_iter().take(MAX_FIELDS).collect(),
            retry_after: seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok()),
        }
    }

    fn advice(&self) -> &'static str {
        let Self::Refused { status, code, .. } = self else {
            return "check the network and `discord_proxy`, and set `discord_ca` if a proxy inspects HTTPS";
        };
        match (status.as_u16(), *code) {
            (_, code::NO_ACCESS | code::NO_PERMISSION) => {
                "a server's admin can give the bot the permissions of its invite link"
            }
            (_, code::THREAD_ARCHIVED | code::THREAD_LOCKED) => "a moderator can reopen the thread",
            (_, code::AUTOMOD | code::HARMFUL_LINK) => {
                "a filter blocked it; check the catalog's text and links"
            }
            (_, code::UNKNOWN_INTERACTION) => {
                "the answer came too late; check this machine's load, and that no other process runs this shard"
            }
            (401, 0) => "check DISCORD_TOKEN",
            (404, _) => "what it was for has probably been deleted",
            (429, _) => "check that nothing else uses this token or this machine's address heavily",
            (408 | 500.., _) => "if it lasts, see https://discordstatus.com and check any proxy",
            _ => "if it happens again, please report this line",
        }
    }
}

/// Each as its path and Discord's code: `body.embeds.0.url (URL_TYPE_INVALID_URL)`. Discord's
/// sentences are left out, since they can quote the value.
fn refused_fields(errors: &Value, path: &str) -> Vec<String> {
    let below = |(name, errors): (&String, &Value)| match errors[0]["code"].as_str() {
        Some(code) if name == "_errors" => vec![format!("{path} ({code})")],
        _ => refused_fields(errors, &format!("{path}.{name}")),
    };
    errors.as_object().into_iter().flatten().flat_map(below).collect()
}

impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unreachable(cause) => write!(f, "Discord could not be reached: {cause}"),
            Self::Refused { status, code, fields, .. } => {
                write!(f, "Discord answered {status} with code {code}")?;
                fields.iter().try_for_each(|field| write!(f, ", at {field}"))
            }
        }
    }
}

impl From<reqwest::Error> for Cause {
    fn from(error: reqwest::Error) -> Self {
        Self::Unreachable(anyhow::Error::from(error.without_url()).root_cause().to_string())
    }
}

impl From<serenity::Error> for Cause {
    fn from(error: serenity::Error) -> Self {
        match error {
            serenity::Error::Http(HttpError::Request(error)) => error.into(),
            _ => Self::Unreachable("the request could not be built".into()),
        }
    }
}
