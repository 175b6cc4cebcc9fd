//! The README's picture, drawn from the messages that the bot sends. `INSTA_UPDATE=always` redraws it.

use std::fmt::Write;

use itertools::Itertools;

use crate::scene::Scene;
use crate::support::standin::Seen;

const PATH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/dialogue.svg");
const COLUMN: usize = 470;
const LINE: usize = 18;
/// How many characters fit on a line.
const WRAP: usize = 62;

#[tokio::test(flavor = "multi_thread")]
async fn the_readme_shows_what_the_bot_sends() {
    let scene = Scene::bare().await;
    let shopper = scene.discord.user(300).in_dm();
    let wishes = "14 inch, 16gb, 1tb, under 900, lighter than 1.3 kg";
    let question = shopper.say(wishes).await;
    let next = shopper.select(&question, 0, &["Oriel"]).await;
    let pick = shopper.shrug(shopper.click(&next, "No").await).await;
    assert!(pick.text().contains("Your pick"), "{pick:?}");

    let columns = [(format!("You: {wishes}"), question), ("A few answers later".into(), pick)];
    let (mut body, mut height) = (String::new(), 0);
    for (at, (caption, message)) in columns.iter().enumerate() {
        let mut pen = Pen { svg: &mut body, x: 20 + at * COLUMN, y: 14 };
        pen.text(caption, "fill='#8ea1ff' font-weight='bold'");
        pen.y += 8;
        pen.message(message);
        height = height.max(pen.y + 20);
    }
    let width = 2 * COLUMN + 20;
    let svg = format!(
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 {width} {height}' font-family='Helvetica, Arial, sans-serif' \
         font-size='13.5' fill='#dbdee1'>\n<rect width='100%' height='100%' rx='10' fill='#313338'/>\n{body}</svg>\n"
    );
    if std::env::var("INSTA_UPDATE").is_ok_and(|when| when == "always") {
        std::fs::write(PATH, &svg).unwrap();
    }
    assert_eq!(std::fs::read_to_string(PATH).unwrap(), svg);
}

struct Pen<'a> {
    svg: &'a mut String,
    x: usize,
    y: usize,
}

impl Pen<'_> {
    fn message(&mut self, message: &Seen) {
        for line in message.text().lines() {
            match line.strip_prefix("> ").or(line.strip_prefix("-# ")) {
                Some(aside) => self.text(aside, "fill='#949ba4'"),
                None if line.starts_with("**") => {
                    self.text(line.trim_matches('*'), "font-weight='bold' fill='#fff'")
                }
                None if line.is_empty() => self.y += LINE / 2,
                None => self.text(line, ""),
            }
        }
        self.y += 8;
        for row in message.json()["components"].as_array().unwrap() {
            let mut left = 0;
            for control in row["components"].as_array().unwrap() {
                let (label, width, fill) = match control["label"].as_str() {
                    Some(label) => (
                        label.into(),
                        18 + 13 * label.chars().count() / 2,
                        if control["style"] == 1 { "#5865f2" } else { "#4e5058" },
                    ),
                    None => {
                        (format!("{} ▾", control["placeholder"].as_str().unwrap()), 300, "#1e1f22")
                    }
                };
                if left + width > COLUMN - 30 {
                    (left, self.y) = (0, self.y + 32);
                }
                let (x, y) = (self.x + left, self.y + 4);
                writeln!(
                    self.svg,
                    "<rect x='{x}' y='{y}' width='{width}' height='26' rx='4' fill='{fill}'/>"
                )
                .unwrap();
                writeln!(
                    self.svg,
                    "<text x='{}' y='{}' text-anchor='middle'>{label}</text>",
                    x + width / 2,
                    y + 18
                )
                .unwrap();
                left += width + 6;
            }
            self.y += 32;
        }
    }

    fn text(&mut self, text: &str, style: &str) {
        let words = text.split(' ').map(String::from);
        let fits = |line: &str, word: &str| line.chars().count() + word.chars().count() < WRAP;
        for line in words.coalesce(|line, word| {
            if fits(&line, &word) { Ok(format!("{line} {word}")) } else { Err((line, word)) }
        }) {
            self.y += LINE;
            writeln!(self.svg, "<text x='{}' y='{}' {style}>{line}</text>", self.x, self.y)
                .unwrap();
        }
    }
}
