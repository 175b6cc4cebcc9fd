//! The test plays the bot, through serenity's REST client.

use std::time::Duration;

use serde_json::{Value, json};
use serenity::all::{
    Builder, CreateAllowedMentions, CreateAttachment, CreateInteractionResponse,
    CreateInteractionResponseMessage, Http, HttpError, Message,
};

use crate::support::fixed_bot::{card, proxied};
use crate::support::standin::{
    Answer, BOT, CHANNEL, Discord, Fault, PATIENCE, Pending, Ping, Route, Seen, TOKEN, User,
};

struct Scene {
    discord: Discord,
    http: Http,
    ann: User,
}

impl Scene {
    async fn new() -> Self {
        let discord = Discord::start().await;
        discord.set_callback_deadline(PATIENCE);
        let http = proxied(discord.url(), TOKEN);
        http.set_application_id(BOT.into());
        Self { ann: discord.user(300), http, discord }
    }

    async fn callback(&self, to: &Pending, kind: u8, data: Value) -> Result<(), isize> {
        let body = json!({"type": kind, "data": data});
        code(self.http.create_interaction_response(to.id.into(), &to.token, &body, vec![]).await)
    }

    async fn private_card(&self) -> Seen {
        let command = self.ann.send_command("shop", &[]);
        self.callback(&command, 4, with(card(), "flags", 64)).await.unwrap();
        command.seen().await.unwrap()
    }

    async fn post(&self, body: Value) -> Result<Message, isize> {
        code(self.http.send_message(CHANNEL.into(), vec![], &body).await)
    }

    async fn edit(&self, id: u64) -> Result<(), isize> {
        code(self.http.edit_message(CHANNEL.into(), id.into(), &says("new"), vec![]).await)
            .map(drop)
    }

    fn violations(&self) -> usize {
        self.discord.take_violations().len()
    }
}

/// Discord's error code, or -1 where no reply arrived.
fn code<T>(result: serenity::Result<T>) -> Result<T, isize> {
    result.map_err(|error| match error {
        serenity::Error::Http(HttpError::UnsuccessfulRequest(reply)) => reply.error.code,
        serenity::Error::Http(HttpError::Request(_)) => -1,
        other => panic!("{other:?}"),
    })
}

fn says(content: &str) -> Value {
    json!({"content": content, "allowed_mentions": {"parse": []}})
}

fn with(mut body: Value, key: &str, value: impl Into<Value>) -> Value {
    body[key] = value.into();
    body
}

#[tokio::test]
async fn the_bot_learns_about_itself_with_the_right_token() {
    let Scene { discord, http, .. } = &Scene::new().await;
    discord.set_session_start_limit(7, Duration::from_secs(1));
    assert_eq!(http.get_bot_gateway().await.unwrap().session_start_limit.remaining, 7);
    assert_eq!(http.get_current_user().await.unwrap().id, BOT);
    assert_eq!(http.get_current_application_info().await.unwrap().id, BOT);
    let commands = json!([{"name": "a", "description": "a", "default_member_permissions": "32"}]);
    assert_eq!(http.create_global_commands(&commands).await.unwrap()[0].name, "a");
    let error = proxied(discord.url(), "wrong").get_current_user().await.unwrap_err();
    assert!(error.to_string().contains("401"), "{error}");
}

#[tokio::test]
async fn second_late_and_illegal_callbacks_are_violations() {
    let scene = Scene::new().await;
    let command = scene.ann.send_command("shop", &[]);
    for illegal in [6, 7, 8] {
        assert_eq!(scene.callback(&command, illegal, says("a")).await, Err(50035));
    }
    assert_eq!(scene.callback(&command, 4, says(&"a".repeat(2001))).await, Err(50035));
    assert_eq!(scene.callback(&command, 4, says("")).await, Err(50006));
    assert_eq!(scene.callback(&command, 4, says(&"a".repeat(2000))).await, Ok(()));
    assert_eq!(scene.callback(&command, 4, says("a")).await, Err(40060));
    scene.discord.set_callback_deadline(Duration::ZERO);
    let late = scene.ann.send_command("shop", &[]);
    assert_eq!(scene.callback(&late, 4, says("a")).await, Err(10062));
    assert_eq!(scene.violations(), 7);
}

#[tokio::test]
#[should_panic = "the bot broke Discord's rules"]
async fn a_violation_fails_the_test() {
    Scene::new().await.post(json!({"content": "no allowed_mentions"})).await.unwrap();
}

#[tokio::test]
async fn a_deferral_is_followed_to_its_edit_or_follow_up() {
    let scene = Scene::new().await;
    let command = scene.ann.send_command("shop", &[]);
    let early = scene.http.create_followup_message(&command.token, &card(), vec![]).await;
    assert_eq!((code(early).unwrap_err(), scene.violations()), (10015, 1));
    scene.callback(&command, 5, json!({"flags": 64})).await.unwrap();
    scene.http.edit_original_interaction_response(&command.token, &card(), vec![]).await.unwrap();
    let original = scene.http.get_original_interaction_response(&command.token).await.unwrap();
    let card = command.seen().await.unwrap();
    assert_eq!((card.answer(), card.id()), (Answer::DeferredMessage, original.id.get()));
    assert!(card.is_ephemeral() && !card.is_loading());

    let click = scene.ann.send_click(&card, "Back");
    scene.callback(&click, 6, Value::Null).await.unwrap();
    scene.http.create_followup_message(&click.token, &says("shared"), vec![]).await.unwrap();
    let shared = click.seen().await.unwrap();
    assert_eq!((shared.text().as_str(), shared.is_ephemeral()), ("shared", false));
}

#[tokio::test]
async fn a_modal_can_update_its_message_but_not_open_another() {
    let scene = Scene::new().await;
    let card = scene.private_card().await;
    let input = json!({"type": 4, "style": 1, "custom_id": "a", "label": "Budget"});
    let form = json!({"title": "Type it", "custom_id": "m", "components": [{"type": 1, "components": [input]}]});
    let click = scene.ann.send_click(&card, "Type it");
    scene.callback(&click, 9, form.clone()).await.unwrap();
    let modal = click.seen().await.unwrap();
    assert_eq!(modal.text(), "Type it\nBudget");

    let submit = scene.ann.send_submit(&modal, &["900"]);
    scene.callback(&submit, 7, says("Noted")).await.unwrap();
    let updated = submit.seen().await.unwrap();
    assert!(updated.id() == card.id() && updated.text().starts_with("Noted\nHow much"));
    let again = scene.ann.send_submit(&modal, &["900"]);
    assert_eq!((scene.callback(&again, 9, form).await, scene.violations()), (Err(50035), 1));
}

#[tokio::test]
async fn files_are_kept_up_to_the_size_limit() {
    let scene = Scene::new().await;
    let upload = async |size| {
        let command = scene.ann.send_command("shop", &[]);
        let message = CreateInteractionResponseMessage::new()
            .allowed_mentions(CreateAllowedMentions::new())
            .add_file(CreateAttachment::bytes(vec![7; size], "chart.png"));
        let response = CreateInteractionResponse::Message(message);
        code(response.execute(&scene.http, (command.id.into(), &command.token)).await)?;
        Ok(command.seen().await.unwrap())
    };
    let seen = upload(10 << 20).await.unwrap();
    assert_eq!(seen.files()[0].name, "chart.png");
    let client = reqwest::Client::builder().no_proxy().build().unwrap();
    let download = client.get(seen.json()["attachments"][0]["url"].as_str().unwrap()).send();
    assert!(download.await.unwrap().bytes().await.unwrap() == seen.files()[0].bytes);
    assert_eq!((upload((10 << 20) + 1).await.err(), scene.violations()), (Some(40005), 1));
}

#[tokio::test]
async fn the_channel_route_cannot_edit_an_ephemeral_message() {
    let scene = Scene::new().await;
    let card = scene.private_card().await;
    assert_eq!((scene.edit(card.id()).await, scene.violations()), (Err(10008), 1));
}

#[tokio::test]
async fn only_allowed_mentions_ping() {
    let scene = Scene::new().await;
    let loud = says("@everyone <@300> <@301> <@&5>");
    scene.post(loud.clone()).await.unwrap();
    scene.post(with(loud.clone(), "allowed_mentions", json!({"users": ["301"]}))).await.unwrap();
    assert_eq!(scene.discord.pings(), [Ping::User(301)]);
    scene.post(with(loud, "allowed_mentions", Value::Null)).await.unwrap();
    let all = [Ping::User(300), Ping::User(301), Ping::Role(5), Ping::Everyone];
    assert_eq!((&scene.discord.pings()[1..], scene.violations()), (&all[..], 1));
}

#[tokio::test]
async fn a_nonce_makes_retrying_safe() {
    let scene = Scene::new().await;
    let body = with(with(says("once"), "nonce", "n"), "enforce_nonce", true);
    scene.discord.fail(Route::CreateMessage, 1, Fault::Status(503));
    scene.discord.fail(Route::CreateMessage, 1, Fault::LostResponse);
    for (error, kept) in [(Some(0), 0), (Some(-1), 1), (None, 1)] {
        assert_eq!(scene.post(body.clone()).await.err(), error);
        assert_eq!(scene.discord.messages(CHANNEL).len(), kept);
    }
}

#[tokio::test]
async fn obstacles_in_a_channel_are_not_the_bots_fault() {
    let scene = Scene::new().await;
    let id = scene.post(says("old")).await.unwrap().id.get();
    scene.discord.archive_thread(CHANNEL);
    assert_eq!(scene.edit(id).await, Err(50083));
    scene.post(says("reopens")).await.unwrap();
    assert_eq!(scene.edit(id).await, Ok(()));
    scene.discord.revoke_permissions(CHANNEL);
    assert_eq!(scene.post(says("a")).await.err(), Some(50013));
    scene.discord.restore_channel(CHANNEL);
    scene.discord.delete_message(&scene.discord.wait_for(CHANNEL, |m| m.text() == "new").await);
    assert_eq!((scene.edit(id).await, scene.violations()), (Err(10008), 0));
}
