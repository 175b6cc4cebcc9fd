//! `chat`, `ask` and `eval`, through the real binary.

#![allow(clippy::unwrap_used)]

use std::io::Write;
use std::process::{Command, Stdio};

use serde_json::{Value, json};
use tempfile::TempDir;

const MODEL: &str = r#"
name = "Bikes"
data = "bikes.csv"
title = "Name"
tie_break = { column = "Price", best = "lowest" }
attribute = [
    { column = "Price", kind = "number", prefer = "less", must = true, unit = "€" },
    { column = "Range", kind = "number", prefer = "more", unit = "km", weight = 3 },
    { column = "Frame", kind = "category", weight = 2 },
]"#;

const BIKES: &str = "Name,Price,Range,Frame\nSwift,900,80,Steel\nTwin,900,80,Steel\nHe\u{1b}[2Jron,700,60,\nLark,500,40,A|B\n";

struct Terminal(TempDir);

impl Terminal {
    fn new() -> Self {
        let home = TempDir::new().unwrap();
        std::fs::write(home.path().join("bikes.toml"), MODEL).unwrap();
        std::fs::write(home.path().join("bikes.csv"), BIKES).unwrap();
        Self(home)
    }

    /// Standard output, or standard error if the command failed.
    fn run(&self, arguments: &[&str], input: &str) -> Result<String, String> {
        let mut command = Command::new(env!("CARGO_BIN_EXE_surepick"));
        command.args(arguments).env_clear().env("HOME", self.0.path()).current_dir(self.0.path());
        let mut child = command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
        let output = child.wait_with_output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
    }

    fn ask(&self, requests: &[Value]) -> Vec<Value> {
        let output =
            self.run(&["ask", "bikes.toml", "--jsonl"], &itertools::join(requests, "\n")).unwrap();
        output.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

fn answer(attribute: &str, answer: &str) -> Value {
    json!({ "attribute": attribute, "answer": answer })
}

#[test]
fn without_a_token_it_says_how_to_get_one_and_chats() {
    let terminal = Terminal::new();
    let output = terminal.run(&[], "900\n").unwrap();
    assert!(output.contains("DISCORD_TOKEN") && output.contains("So far: up to €900"), "{output}");
    assert!(terminal.run(&["serve"], "").unwrap_err().contains("DISCORD_TOKEN is not set"));
}

#[test]
fn a_chat_is_resumed_and_takes_labels_and_text() {
    let terminal = Terminal::new();
    terminal.run(&["chat", "bikes.toml"], "under 1000\r\n\r\n").unwrap();
    terminal.run(&["chat", "laptops"], "500\n").unwrap();
    let output = terminal
        .run(&["chat", "bikes.toml"], "80 km+\nsteel\nWhy not\nlark\nquit\nback\n")
        .unwrap();
    assert!(output.starts_with("» Welcome back"), "{output}");
    assert!(
        output.contains("Your pick: Swift · €900") && output.contains("Lark · €500 loses to Swift"),
        "{output}"
    );
    assert!(!output.contains('\u{1b}'));
    assert!(terminal.run(&["chat", "bikes.toml"], "").unwrap().contains("Your pick: Swift"));
}

#[test]
fn ask_prints_a_card_and_stores_nothing() {
    let terminal = Terminal::new();
    let output = terminal.run(&["ask", "bikes.toml", "under 600"], "").unwrap();
    assert!(output.contains("Your pick: Lark · €500"), "{output}");
    assert_eq!(std::fs::read_dir(terminal.0.path()).unwrap().count(), 2);
    assert!(terminal.run(&["ask", "nowhere.csv"], "").unwrap_err().contains("nowhere.csv"));
}

#[test]
fn ask_keeps_quoted_wishes_apart() {
    let ask = |text: &[&str]| Terminal::new().run(&[&["ask", "bikes.toml"], text].concat(), "");
    assert_eq!(ask(&["any budget", "80 km"]), ask(&["any budget, 80 km"]));
    assert_eq!(ask(&["under", "600"]), ask(&["under 600"]));
    assert_eq!(ask(&["at", "most", "80 km"]), ask(&["at most 80 km"]));
}

#[test]
fn jsonl_replies_follow_the_contract() {
    let settled = json!([answer("Price", "1000"), { "text": "80 km" }, answer("Frame", "Steel")]);
    let replies = Terminal::new().ask(&[
        json!({}),
        json!({ "answers": settled }),
        json!({ "answers": settled, "leader": 1 }),
        json!({ "answers": [answer("Price", "<=100")] }),
        json!({ "members": 2, "answers": [answer("Price", "100"), answer("Price", "any"), answer("Range", "<=60")] }),
    ]);
    let expected = json!({
        "state": "question", "attribute": "Price", "member": 0, "leader": 3, "picks": [3], "rivals": 3, "understood": [],
    });
    assert_eq!(replies[0], expected);
    assert_eq!((&replies[1]["state"], &replies[1]["picks"]), (&json!("settled"), &json!([0, 1])));
    assert_eq!(
        replies[1]["understood"][1],
        json!({ "attribute": "Range", "answer": ">=80", "must": false, "member": 0 })
    );
    assert_eq!([&replies[1]["leader"], &replies[2]["leader"]], [0, 1]);
    assert_eq!(replies[3]["state"], "nothing-fits");
    assert_eq!(replies[3]["relaxations"][0]["answers"][0]["answer"], "<=500");
    assert_eq!(replies[4]["understood"][0]["answer"], "any");
    assert_eq!(replies[4]["understood"][1]["must"], true);
}

#[test]
fn what_was_understood_can_be_sent_back() {
    let notations = [r"A\|B|Steel", "!none listed", r"A\|B"];
    let requests = notations.map(|notation| json!({ "answers": [answer("Frame", notation)] }));
    for (reply, notation) in Terminal::new().ask(&requests).iter().zip(notations) {
        assert_eq!(reply["understood"][0]["answer"], notation);
    }
}

#[test]
fn a_bad_request_names_its_fault_and_the_next_is_served() {
    let faults = [
        (json!([]), "JSON object"),
        (json!({ "member": 1 }), "unknown field `member`"),
        (json!({ "members": 26 }), "1 to 25"),
        (json!({ "leader": 4 }), "`leader`"),
        (json!({ "answers": [answer("Colour", "red")] }), "Colour"),
        (json!({ "answers": [answer("Frame", "Oak")] }), "Oak"),
        (json!({ "answers": [answer("Range", "far")] }), "not a number"),
        (json!({ "answers": [answer("Range", "80..40")] }), "backwards"),
        (json!({ "answers": [{ "text": "steel", "member": 1 }] }), "no member 1"),
        (json!({ "answers": [{ "attribute": "Range" }] }), "needs either"),
    ];
    let replies = Terminal::new().ask(&faults.clone().map(|fault| fault.0));
    assert_eq!(replies.len(), faults.len());
    for (reply, (_, cause)) in replies.iter().zip(faults) {
        assert!(
            reply["state"] == "error" && reply["message"].as_str().unwrap().contains(cause),
            "{reply}"
        );
    }
}

#[test]
fn eval_finds_no_wrong_pick_alone_or_in_a_group() {
    for members in ["1", "3"] {
        let output = Terminal::new()
            .run(&["eval", "board-games", "--json", "--members", members], "")
            .unwrap();
        let report: Value = serde_json::from_str(&output).unwrap();
        assert_eq!([&report["dialogues"], &report["wrong"]], [156, 0]);
        assert!(report["mean_questions"].as_f64() <= report["mean_at_random"].as_f64(), "{report}");
    }
}

#[test]
fn the_readme_shows_a_real_transcript() {
    let (_, rest) = include_str!("../README.md").split_once("$ surepick ask laptops \"").unwrap();
    let (wishes, rest) = rest.split_once("\"\n").unwrap();
    let shown = rest.split_once("```").unwrap().0;
    assert_eq!(Terminal::new().run(&["ask", "laptops", wishes], "").unwrap(), shown);
}

#[test]
fn the_terminal_follows_the_flag_or_else_the_locale() {
    let terminal = Terminal::new();
    let chat = terminal.run(&["chat", "bikes.toml", "--language", "de"], "unter 800\n").unwrap();
    assert!(chat.contains("Verstanden: bis 800"), "{chat}");
    let refusal = terminal.run(&["chat", "--language", "tlh"], "").unwrap_err();
    assert!(refusal.contains("en, de, es, fr, it"), "{refusal}");

    let request = r#"{"answers": [{"text": "höchstens achthundert Euro"}]}"#;
    let reply = terminal.run(&["ask", "bikes.toml", "--jsonl", "--language", "de"], request);
    assert!(reply.as_ref().unwrap().contains("800"), "{reply:?}");

    let mut ask = Command::new(env!("CARGO_BIN_EXE_surepick"));
    let card = ask.args(["ask", "laptops", "unter 900"]).env_clear().env("LANG", "de_AT.UTF-8");
    let card = String::from_utf8(card.output().unwrap().stdout).unwrap();
    assert!(card.contains("Verstanden: bis 900"), "{card}");
}
