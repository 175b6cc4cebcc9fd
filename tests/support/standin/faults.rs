//! Failures that a test orders for coming requests.

use std::time::Duration;

use axum::Json;
use axum::body::{Body, Bytes};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use serde_json::json;

/// A kind of request. `GET /gateway` is none of them: were it to fail, serenity would dial the
/// real Discord.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Route {
    /// `GET /gateway/bot`, and what the bot asks about itself.
    About,
    Commands,
    Callback,
    GetResponse,
    /// An edit through an interaction's token.
    EditResponse,
    FollowUp,
    CreateMessage,
    EditMessage,
    OpenDirectMessages,
    React,
    Download,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// A 429 that asks for this wait.
    RateLimited(Duration),
    /// This status, and nothing is applied.
    Status(u16),
    /// This status with a code of Discord's, and nothing is applied.
    Coded(u16, u32),
    /// The request is applied, and the connection breaks before the response.
    LostResponse,
}

#[derive(Default)]
pub struct Faults(Vec<(Route, usize, Fault)>);

impl Faults {
    pub fn add(&mut self, route: Route, times: usize, fault: Fault) {
        self.0.retain(|&(_, left, _)| left > 0);
        self.0.push((route, times, fault));
    }

    pub fn take(&mut self, route: Route) -> Option<Fault> {
        let (_, left, fault) = self.0.iter_mut().find(|(on, left, _)| *on == route && *left > 0)?;
        *left -= 1;
        Some(*fault)
    }

    pub fn left(&self) -> usize {
        self.0.iter().map(|(_, left, _)| left).sum()
    }
}

impl IntoResponse for Fault {
    fn into_response(self) -> Response {
        match self {
            Self::RateLimited(wait) => {
                let seconds = wait.as_secs_f64();
                let headers = [
                    ("retry-after", seconds.ceil().to_string()),
                    ("x-ratelimit-scope", "shared".to_owned()),
                ];
                let body = json!({
                    "message": "You are being rate limited.", "retry_after": seconds, "global": false,
                });
                (StatusCode::TOO_MANY_REQUESTS, headers, Json(body)).into_response()
            }
            Self::Status(status) => Self::Coded(status, 0).into_response(),
            Self::Coded(status, code) => {
                let status = StatusCode::from_u16(status).unwrap();
                (status, Json(json!({"code": code, "message": status.to_string()}))).into_response()
            }
            // A body that fails makes the server drop the connection.
            Self::LostResponse => {
                let broken = futures::stream::iter([Err::<Bytes, _>("lost")]);
                (StatusCode::BAD_GATEWAY, Body::from_stream(broken)).into_response()
            }
        }
    }
}
