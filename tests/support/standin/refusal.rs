//! Discord's error replies.

use std::fmt::Display;

use serde_json::{Value, json};

/// A request that Discord turns down.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Refusal {
    pub status: u16,
    /// Discord's JSON error code.
    pub code: u32,
    pub message: String,
    /// The path of the field at fault, such as `embeds.0.url`.
    pub field: Option<&'static str>,
    /// The bot could not have known better, so this is no violation.
    pub excused: bool,
}

impl Refusal {
    pub fn new(status: u16, code: u32, message: impl Into<String>) -> Self {
        Self { status, code, message: message.into(), field: None, excused: false }
    }

    pub fn invalid(problem: impl Display) -> Self {
        Self::new(400, 50035, format!("Invalid Form Body: {problem}"))
    }

    pub fn unknown_message() -> Self {
        Self::new(404, 10008, "Unknown Message")
    }

    pub fn too_large() -> Self {
        Self::new(413, 40005, "Request entity too large")
    }

    pub fn body(&self) -> Value {
        let mut body = json!({"code": self.code, "message": self.message});
        if let Some(field) = self.field {
            let error = json!({"_errors": [{"code": "INVALID", "message": self.message}]});
            body["errors"] = field.rsplit('.').fold(error, |inner, name| json!({name: inner}));
        }
        body
    }

    pub fn excused_if(self, excused: bool) -> Self {
        Self { excused, ..self }
    }
}
