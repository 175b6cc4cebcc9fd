//! Each limit, at it and one past it.

use serde_json::{Value, json};

use crate::support::standin::limits::{self, Checked};

/// Two bytes a character, so that counting bytes fails.
fn text(length: usize) -> String {
    "é".repeat(length)
}

fn many(count: usize, item: impl Fn(String) -> Value) -> Value {
    (0..count).map(|n| item(format!("n{n}"))).collect()
}

fn row(components: Value) -> Value {
    json!({"type": 1, "components": components})
}

fn button(id: String) -> Value {
    json!({"type": 2, "style": 1, "label": "a", "custom_id": id})
}

fn option(value: String) -> Value {
    json!({"label": "a", "value": value, "description": "a"})
}

fn input(id: String) -> Value {
    row(json!([{"type": 4, "custom_id": id, "label": "a", "placeholder": "a", "value": "a"}]))
}

fn named(name: String) -> Value {
    json!({"name": name, "description": "a", "value": "a"})
}

fn message() -> Value {
    json!({
        "content": "a", "nonce": "a", "attachments": [], "allowed_mentions": {"users": []},
        "embeds": [{
            "title": "a", "description": "a", "footer": {"text": "a"}, "author": {"name": "a"},
            "fields": many(1, named),
        }],
        "components": [
            row(many(2, button)),
            row(json!([{
                "type": 3, "custom_id": "s", "placeholder": "a", "max_values": 1,
                "options": many(2, option),
            }])),
            row(json!([{"type": 2, "style": 5, "label": "a", "url": "https://shop.example/"}])),
        ],
    })
}

struct Subject(fn(&Value) -> Checked, Value);

impl Subject {
    fn with(&self, pointer: &str, value: Value) -> Result<(), u32> {
        let mut body = self.1.clone();
        *body.pointer_mut(pointer).unwrap() = value;
        self.0(&body).map_err(|refusal| refusal.code)
    }

    #[track_caller]
    fn allows(&self, pointer: &str, limit: usize, make: impl Fn(usize) -> Value) {
        assert_eq!(self.with(pointer, make(limit)), Ok(()), "{pointer} at {limit}");
        assert_eq!(self.with(pointer, make(limit + 1)), Err(50035), "{pointer} past {limit}");
    }

    #[track_caller]
    fn allows_text(&self, pointer: &str, limit: usize) {
        self.allows(pointer, limit, |length| text(length).into());
    }
}

#[test]
fn content_and_embeds() {
    let message = Subject(limits::message, message());
    message.allows_text("/content", 2000);
    message.allows_text("/nonce", 25);
    message.allows_text("/embeds/0/title", 256);
    message.allows_text("/embeds/0/description", 4096);
    message.allows_text("/embeds/0/footer/text", 2048);
    message.allows_text("/embeds/0/author/name", 256);
    message.allows_text("/embeds/0/fields/0/name", 256);
    message.allows_text("/embeds/0/fields/0/value", 1024);
    message.allows("/embeds/0/fields", 25, |n| many(n, named));
    message.allows("/embeds", 10, |n| many(n, |title| json!({"title": title})));
    message.allows(
        "/embeds",
        6000,
        |n| json!([{"description": text(3000)}, {"description": text(n - 3000)}]),
    );
    message.allows("/attachments", 10, |n| many(n, named));
    message.allows("/allowed_mentions/users", 100, |n| many(n, Value::from));
}

#[test]
fn buttons_and_selects() {
    let message = Subject(limits::message, message());
    message.allows("/components", 5, |n| many(n, |id| row(json!([button(id)]))));
    message.allows("/components/0/components", 5, |n| many(n, button));
    message.allows_text("/components/0/components/0/custom_id", 100);
    message.allows_text("/components/0/components/0/label", 80);
    message.allows("/components/2/components/0/url", 512, |n| {
        format!("{:a<n$}", "https://shop.example/").into()
    });
    let select = |part| format!("/components/1/components/0/{part}");
    message.allows_text(&select("placeholder"), 150);
    message.allows(&select("options"), 25, |n| many(n, option));
    message.allows(&select("max_values"), 2, Value::from);
    for part in ["custom_id", "options/0/label", "options/0/value", "options/0/description"] {
        message.allows_text(&select(part), 100);
    }
}

#[test]
fn repeated_empty_and_malformed_parts() {
    let message = Subject(limits::message, message());
    for (pointer, value) in [
        ("/components/1/components/0/custom_id", json!("n0")),
        ("/components/1/components/0/options/1/value", json!("n0")),
        ("/components/1/components/0/options", json!([])),
        ("/components/0/components", json!([])),
        ("/components/0/components/0/type", json!(3)),
        ("/components/2/components/0/url", json!("shop.example")),
        ("/embeds/0/fields/0/value", json!(" ")),
        ("/embeds/0", json!({})),
        ("/allowed_mentions", json!({"parse": ["users"], "users": ["1"]})),
    ] {
        assert_eq!(message.with(pointer, value), Err(50035), "{pointer}");
    }
    assert_eq!(message.with("", json!({"content": " ", "embeds": []})), Err(50006));
}

#[test]
fn modals_and_suggestions() {
    let data = json!({"title": "a", "custom_id": "a", "components": many(1, input)});
    let modal = Subject(limits::callback, json!({"type": 9, "data": data}));
    modal.allows_text("/data/title", 45);
    modal.allows_text("/data/custom_id", 100);
    modal.allows("/data/components", 5, |n| many(n, input));
    for (part, limit) in [("label", 45), ("custom_id", 100), ("placeholder", 100), ("value", 4000)]
    {
        modal.allows_text(&format!("/data/components/0/components/0/{part}"), limit);
    }

    let choices =
        Subject(limits::callback, json!({"type": 8, "data": {"choices": many(1, named)}}));
    choices.allows("/data/choices", 25, |n| many(n, named));
    choices.allows_text("/data/choices/0/name", 100);
    choices.allows_text("/data/choices/0/value", 100);
}

#[test]
fn commands() {
    let option = json!({"name": "a", "description": "a", "choices": [], "max_length": 1});
    let commands =
        Subject(limits::commands, json!([{"name": "a", "description": "a", "options": [option]}]));
    commands.allows("", 100, |n| many(n, named));
    commands.allows_text("/0/name", 32);
    commands.allows_text("/0/description", 100);
    commands.allows("/0/options", 25, |n| many(n, named));
    commands.allows("/0/options/0/choices", 25, |n| many(n, named));
    commands.allows("/0/options/0/max_length", 6000, Value::from);
    commands.allows("/0/options", 8000, |total| {
        let choices = |count| many(count, |_| json!({"name": text(100), "value": text(100)}));
        json!([
            {"name": "a", "description": text(99), "choices": choices(25)},
            {"name": "b", "description": text(total - 7903), "choices": choices(14)},
        ])
    });
    assert_eq!(commands.with("/0/name", json!("Shop")), Err(50035));
    let late = json!([named("a".into()), {"name": "b", "description": "a", "required": true}]);
    assert_eq!(commands.with("/0/options", late), Err(50035));
}

#[test]
fn each_file_has_a_part_of_its_own_and_an_edit_lists_it() {
    let accepts = |parts: &[&str], message: Value, is_edit| {
        let parts: Vec<_> = parts.iter().map(ToString::to_string).collect();
        limits::uploads(&parts, &message, is_edit).is_ok()
    };
    let both = || json!({"attachments": [{"id": 0}, {"id": "1"}]});
    assert!(accepts(&["files[0]", "files[1]"], both(), true));
    assert!(accepts(&["files[0]"], json!({}), false));
    assert!(!accepts(&["files[0]", "files[0]"], both(), false));
    assert!(!accepts(&["file"], both(), false));
    assert!(!accepts(&["files[2]"], both(), false));
    assert!(!accepts(&["files[0]"], json!({}), true));
}
