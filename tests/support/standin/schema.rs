//! Checks request bodies against Discord's OpenAPI file, if `SUREPICK_TEST_OPENAPI` names one.
//!
//! The file is not part of the project, so the test that insists on it is ignored unless asked for.

use std::collections::HashMap;
use std::sync::LazyLock;

use jsonschema::Validator;
use serde_json::Value;

use super::limits::Checked;
use super::{Refusal, Route};

const OPERATIONS: [(Route, &str, &str); 7] = [
    (Route::OpenDirectMessages, "post", "/users/@me/channels"),
    (Route::Commands, "put", "/applications/{application_id}/commands"),
    (Route::Callback, "post", "/interactions/{interaction_id}/{interaction_token}/callback"),
    (Route::FollowUp, "post", "/webhooks/{webhook_id}/{webhook_token}"),
    (Route::EditResponse, "patch", "/webhooks/{webhook_id}/{webhook_token}/messages/@original"),
    (Route::CreateMessage, "post", "/channels/{channel_id}/messages"),
    (Route::EditMessage, "patch", "/channels/{channel_id}/messages/{message_id}"),
];

static VALIDATORS: LazyLock<HashMap<Route, Validator>> = LazyLock::new(|| {
    let Some(path) = std::env::var_os("SUREPICK_TEST_OPENAPI").filter(|path| !path.is_empty())
    else {
        return HashMap::new();
    };
    let file = std::fs::read(path).expect("SUREPICK_TEST_OPENAPI names no file");
    let spec: Value = serde_json::from_slice(&file).unwrap();
    let compile = |(route, method, path): (Route, &str, &str)| {
        let content = &spec["paths"][path][method]["requestBody"]["content"];
        let mut schema = content["application/json"]["schema"].clone();
        schema["components"]["schemas"] = spec["components"]["schemas"].clone();
        (route, jsonschema::draft202012::new(&schema).unwrap())
    };
    OPERATIONS.into_iter().map(compile).collect()
});

/// Compiles the schemas now, so that it does not come out of an interaction's three seconds.
pub fn prepare() {
    LazyLock::force(&VALIDATORS);
}

pub fn check(route: Route, body: &Value) -> Checked {
    let Some(validator) = VALIDATORS.get(&route) else { return Ok(()) };
    let mut body = body.clone();
    respell(&mut body);
    validator.validate(&body).map_err(|error| Refusal::invalid(format_args!("OpenAPI: {error}")))
}

/// Rewrites what Discord's documentation allows and its schema does not: permissions as a string,
/// and a new attachment's index as a number.
fn respell(value: &mut Value) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(respell),
        Value::Object(fields) => {
            let is_attachment = fields.contains_key("filename");
            for (key, field) in fields {
                match (key.as_str(), &*field) {
                    ("default_member_permissions", Value::String(bits)) => {
                        *field = bits.parse::<u64>().map_or_else(|_| field.clone(), Value::from);
                    }
                    ("id", Value::Number(id)) if is_attachment => *field = id.to_string().into(),
                    _ => respell(field),
                }
            }
        }
        _ => {}
    }
}
