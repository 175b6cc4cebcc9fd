//! The REST API: reading a request, routing it, and recording violations.

use axum::body::Bytes;
use axum::extract::{DefaultBodyLimit, FromRequest, Multipart, Request, State, WebSocketUpgrade};
use axum::http::StatusCode;
use axum::http::header::{AUTHORIZATION, CONTENT_TYPE, HeaderName};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::{Json, Router};
use serde_json::{Value, json};

use super::world::{Shared, World, bot_user, direct_channel};
use super::{BOT, Fault, File, Refusal, Route, Seen, TOKEN, gateway, limits, schema};

const MAX_REQUEST: usize = 25 << 20;
pub const MAX_FILE: usize = 10 << 20;

/// A request's JSON, and the files that came with it.
#[derive(Default)]
pub struct Payload {
    pub json: Value,
    pub files: Vec<File>,
}

pub fn routes(shared: Shared) -> Router {
    let connect = async |State(shared): State<Shared>, upgrade: WebSocketUpgrade| {
        upgrade.on_upgrade(|socket| gateway::serve(shared, socket))
    };
    let locate =
        async |State(shared): State<Shared>| Json(json!({"url": shared.lock().gateway.url}));
    Router::new()
        .route("/gateway", get(connect))
        .route("/gateway/", get(connect))
        .route("/api/v10/gateway", get(locate))
        .fallback(handle)
        .layer(DefaultBodyLimit::max(MAX_REQUEST))
        .with_state(shared)
}

async fn handle(State(shared): State<Shared>, request: Request) -> Response {
    let (method, uri) = (request.method().clone(), request.uri().clone());
    respond(&shared, request).await.unwrap_or_else(|refusal| {
        let Refusal { status, code, message, excused, .. } = &refusal;
        if !excused {
            shared.lock().violate(format!("{method} {}: {code} {message}", uri.path()));
        }
        (StatusCode::from_u16(*status).unwrap(), Json(refusal.body())).into_response()
    })
}

async fn respond(shared: &Shared, request: Request) -> Result<Response, Refusal> {
    let uri = request.uri().clone();
    let path = uri.path().trim_start_matches("/api/v10").replace("%40", "@");
    let path: Vec<_> = path.split('/').skip(1).collect();
    let route = route(request.method().as_str(), &path).ok_or_else(not_found)?;
    let needs_token = !matches!(path[0], "interactions" | "webhooks" | "attachments");
    let token = header(&request, &AUTHORIZATION).strip_prefix("Bot ");
    if needs_token && !token.is_some_and(|token| token.starts_with(TOKEN)) {
        return Err(Refusal::new(401, 0, "401: Unauthorized").excused_if(true));
    }
    let payload = if route == Route::React { Payload::default() } else { read(request).await? };
    schema::check(route, &payload.json)?;
    if route == Route::Download {
        let gate = shared.lock().download_gate.clone();
        drop(gate.read().await);
    }

    let mut world = shared.lock();
    let fault = world.faults.take(route);
    if let (Some(_), Route::Callback) = (fault, route) {
        world.interactions.excuse(id(path[1])?);
    }
    if let Some(fault @ (Fault::RateLimited(_) | Fault::Status(_) | Fault::Coded(..))) = fault {
        return Ok(fault.into_response());
    }
    let message = |seen: Seen| Json(seen.json()).into_response();
    let response = match route {
        Route::About => Json(about(&world, path[0])).into_response(),
        Route::Commands => {
            register(&mut world, &payload.json)?;
            shared.changed();
            Json(&world.commands).into_response()
        }
        Route::Callback => {
            let seen = world.callback(id(path[1])?, path[2], payload)?;
            if uri.query().is_some_and(|query| query.contains("with_response=true")) {
                let resource = json!({"message": seen.as_ref().map(Seen::json)});
                Json(json!({"interaction": {"id": path[1]}, "resource": resource})).into_response()
            } else {
                StatusCode::NO_CONTENT.into_response()
            }
        }
        Route::GetResponse => message(world.response(path[2], path[4])?),
        Route::EditResponse => message(world.edit_response(path[2], path[4], payload)?),
        Route::FollowUp => message(world.follow_up(path[2], payload)?),
        Route::CreateMessage => message(world.post(id(path[1])?, payload)?),
        Route::EditMessage => {
            message(world.edit_in_channel(id(path[1])?, id(path[3])?, payload)?)
        }
        Route::OpenDirectMessages => {
            let user = id(payload.json["recipient_id"].as_str().unwrap_or_default())?;
            Json(json!({"id": direct_channel(user).to_string(), "type": 1})).into_response()
        }
        Route::React => {
            world.messages.reacted.push(id(path[3])?);
            StatusCode::NO_CONTENT.into_response()
        }
        Route::Download => {
            let file = world.downloads.get(&id(path[1])?).cloned();
            file.ok_or_else(|| not_found().excused_if(true))?.into_response()
        }
    };
    Ok(fault.map_or(response, IntoResponse::into_response))
}

fn route(method: &str, path: &[&str]) -> Option<Route> {
    Some(match (method, path) {
        ("GET", ["gateway", "bot"] | ["users" | "applications", "@me"])
        | ("GET", ["oauth2", "applications", "@me"]) => Route::About,
        ("PUT", ["applications", _, "commands"]) => Route::Commands,
        ("POST", ["interactions", _, _, "callback"]) => Route::Callback,
        ("GET", ["webhooks", _, _, "messages", _]) => Route::GetResponse,
        ("PATCH", ["webhooks", _, _, "messages", _]) => Route::EditResponse,
        ("POST", ["webhooks", _, _]) => Route::FollowUp,
        ("POST", ["channels", _, "messages"]) => Route::CreateMessage,
        ("PATCH", ["channels", _, "messages", _]) => Route::EditMessage,
        ("POST", ["users", "@me", "channels"]) => Route::OpenDirectMessages,
        ("PUT", ["channels", _, "messages", _, "reactions", _, "@me"]) => Route::React,
        ("GET", ["attachments", _, _]) => Route::Download,
        _ => return None,
    })
}

async fn read(request: Request) -> Result<Payload, Refusal> {
    let parse = |bytes: &[u8]| {
        let invalid = |_| Refusal::new(400, 50109, "The request body contains invalid JSON.");
        serde_json::from_slice(bytes).map_err(invalid)
    };
    // Short of its size, a body fails to arrive only when the bot dies while sending it.
    let unread = |status| match status {
        StatusCode::PAYLOAD_TOO_LARGE => Refusal::too_large(),
        _ => Refusal::invalid("the body broke off").excused_if(true),
    };
    let mut payload = Payload::default();
    if header(&request, &CONTENT_TYPE).starts_with("multipart/") {
        let is_edit = request.method() == "PATCH";
        let mut names = Vec::new();
        let mut parts = Multipart::from_request(request, &()).await.map_err(Refusal::invalid)?;
        while let Some(part) = parts.next_field().await.map_err(|error| unread(error.status()))? {
            let name = part.file_name().map(str::to_owned);
            names.extend(name.as_ref().map(|_| part.name().unwrap_or_default().to_owned()));
            let bytes = part.bytes().await.map_err(|error| unread(error.status()))?;
            match name {
                Some(_) if bytes.len() > MAX_FILE => return Err(Refusal::too_large()),
                Some(name) => payload.files.push(File { name, bytes }),
                None => payload.json = parse(&bytes)?,
            }
        }
        limits::uploads(&names, payload.json.get("data").unwrap_or(&payload.json), is_edit)?;
    } else if request.method() != "GET" {
        let body = Bytes::from_request(request, &()).await;
        payload.json = parse(&body.map_err(|error| unread(error.status()))?)?;
    }
    Ok(payload)
}

fn about(world: &World, subject: &str) -> Value {
    let gateway = &world.gateway;
    match subject {
        "gateway" => json!({
            "url": gateway.url,
            "shards": gateway.recommended_shards,
            "session_start_limit": {
                "total": 1000, "remaining": gateway.starts_left, "max_concurrency": 1,
                "reset_after": gateway.starts_reset_after.as_millis() as u64,
            },
        }),
        "users" => bot_user(),
        _ => json!({
            "id": BOT.to_string(), "name": "surepick", "description": "", "verify_key": "",
            "bot_public": true, "bot_require_code_grant": false, "flags": 0,
            "integration_types_config": match world.allows_user_installs {
                true => json!({"0": {}, "1": {}}),
                false => json!({"0": {}}),
            },
        }),
    }
}

fn register(world: &mut World, commands: &Value) -> limits::Checked {
    limits::commands(commands)?;
    let is_for_users = |one: &Value| limits::list(&one["integration_types"]).contains(&1.into());
    if !world.allows_user_installs && limits::list(commands).iter().any(is_for_users) {
        return Err(Refusal::invalid("the application does not allow user installs"));
    }
    let registered = limits::list(commands).iter().cloned().map(|mut command| {
        command["id"] = world.snowflake().to_string().into();
        command["version"] = command["id"].clone();
        command["application_id"] = BOT.to_string().into();
        command["type"] = command["type"].as_u64().unwrap_or(1).into();
        command
    });
    world.commands = registered.collect();
    Ok(())
}

fn header<'a>(request: &'a Request, name: &HeaderName) -> &'a str {
    request.headers().get(name).and_then(|value| value.to_str().ok()).unwrap_or_default()
}

fn id(segment: &str) -> Result<u64, Refusal> {
    segment.parse().map_err(|_| not_found())
}

fn not_found() -> Refusal {
    Refusal::new(404, 0, "404: Not Found")
}
