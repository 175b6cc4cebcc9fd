//! A catalog with one lamp for each combination of answers. Every answer therefore decides the
//! pick, and the right pick is known without asking the engine.

use itertools::Itertools;

use crate::support::standin::{Arg, Seen, User};

/// In the order of asking, since each outweighs the next.
const ATTRIBUTES: [(&str, [&str; 2]); 6] = [
    ("Colour", ["Crimson", "Turquoise"]),
    ("Material", ["Walnut", "Copper"]),
    ("Shade", ["Linen", "Porcelain"]),
    ("Mount", ["Ceiling", "Tripod"]),
    ("Switch", ["Dimmer", "Pedal"]),
    ("Bulb", ["Halogen", "Filament"]),
];

pub const QUESTIONS: usize = ATTRIBUTES.len();
const LAMPS: u64 = 1 << QUESTIONS;

#[derive(Clone, Copy, Debug)]
pub struct Lamp(u64);

impl Lamp {
    pub fn wanted_by(user: u64) -> Self {
        Self(user % LAMPS)
    }

    pub fn answer(self, question: usize) -> &'static str {
        ATTRIBUTES[question].1[(self.0 >> question & 1) as usize]
    }

    pub fn name(self, brand: &str) -> String {
        format!("{brand} {}", 100 + self.0)
    }
}

/// How many answers a card has behind it, if it is a question or a pick.
pub fn progress(card: &Seen) -> Option<usize> {
    let title = heading(card)?;
    Some(
        ATTRIBUTES
            .iter()
            .position(|(column, _)| title.contains(&format!("{column}?")))
            .unwrap_or(QUESTIONS),
    )
}

/// The line that asks a question or names the pick.
pub fn heading(card: &Seen) -> Option<String> {
    let asks =
        |line: &str| ATTRIBUTES.iter().any(|(column, _)| line.contains(&format!("{column}?")));
    card.text().lines().find(|line| asks(line) || line.contains("Your pick")).map(String::from)
}

pub fn table(brand: &str) -> String {
    let header = ATTRIBUTES.iter().map(|(column, _)| column).join(",");
    let rows = (0..LAMPS).map(Lamp).map(|lamp| {
        format!("{},{}\n", lamp.name(brand), (0..QUESTIONS).map(|q| lamp.answer(q)).join(","))
    });
    format!("Name,{header}\n{}", rows.format(""))
}

pub fn model() -> String {
    let attributes = ATTRIBUTES.iter().zip((1..=QUESTIONS).rev()).map(|((column, _), weight)| {
        format!(
            "[[attribute]]\ncolumn = '{column}'\nkind = 'category'\nweight = {weight}\n\
             question = '{column}?'\n"
        )
    });
    format!("name = 'Lamps'\ndata = 'lamps.csv'\ntitle = 'Name'\n{}", attributes.format(""))
}

/// Gives the user's server lamps of its own, which hide the operator's.
pub async fn upload(user: &User, brand: &str) {
    let options = [
        ("name", "lamps".into()),
        ("file", Arg::file("lamps.csv", table(brand))),
        ("model", Arg::file("lamps.toml", model())),
    ];
    let admin = user.with_manage_server();
    let mut reply = admin.command("catalog add", &options).await;
    if reply.has_button("Replace") {
        reply = admin.click(&reply, "Replace").await;
    }
    super::assert_says(&reply.text(), "Colour");
}
