//! Logging and counting what goes wrong.

use crate::advisor::{Failure, Response};

/// A failure as a reply. One that is not the caller's own is logged.
pub fn explain(failure: &Failure) -> Response {
    if !matches!(failure, Failure::Refused(_)) {
        let kind = if matches!(failure, Failure::Store(_)) { "store" } else { "internal" };
        report(kind, failure);
    }
    failure.explanation()
}

pub fn report(kind: &'static str, error: &dyn std::fmt::Display) {
    metrics::counter!("surepick_errors_total", "kind" => kind).increment(1);
    tracing::error!(kind, "{error}");
}

pub fn count_dropped(reason: &'static str) {
    metrics::counter!("surepick_dropped_events_total", "reason" => reason).increment(1);
}
