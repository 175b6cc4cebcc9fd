//! A lone shopper who presses and types, and keeps a transcript.

use std::fmt::Write;

use surepick::cli::terminal;
use surepick::dialogue::{
    Action, Card, Dialogue, Field, Input, Reply, Shop, Time, Turn, UserId, View,
};
use surepick::import::{self, Limits, Table, samples};
use surepick::language::Language;

const USER: UserId = UserId(7);

pub struct Shopper<'a> {
    shop: &'a Shop,
    dialogue: Dialogue,
    turn: Option<Turn>,
    pub card: Card,
    pub transcript: String,
}

pub fn sample(name: &str) -> Shop {
    Shop::new(samples::load(name).unwrap().unwrap().catalog)
}

pub fn shop(model: &str, table: &str) -> Shop {
    Shop::new(import::from_text(model, table).unwrap())
}

impl<'a> Shopper<'a> {
    pub fn new(shop: &'a Shop) -> Self {
        let dialogue = Dialogue::alone(shop, USER, true, Time(0));
        let mut shopper =
            Self { shop, dialogue, turn: None, card: Card::new("", ""), transcript: String::new() };
        shopper.act(View::Main.into());
        shopper
    }

    pub fn say(&mut self, text: &str) -> &mut Self {
        writeln!(self.transcript, ">>> {text}\n").unwrap();
        self.act(Action::Type(Field::Wishes, text.into()))
    }

    /// Presses the first control whose label starts with `label`.
    pub fn press(&mut self, label: &str) -> &mut Self {
        let control =
            self.card.controls().find(|control| control.label.in_english().starts_with(label));
        let control =
            control.unwrap_or_else(|| panic!("no {label:?} on:\n{}", self.screen())).clone();
        writeln!(self.transcript, ">>> [{}]\n", control.label.in_english()).unwrap();
        self.act(control.action)
    }

    /// The catalog is replaced under the dialogue.
    pub fn move_to(&mut self, shop: &'a Shop) -> &mut Self {
        self.shop = shop;
        self
    }

    pub fn screen(&self) -> String {
        terminal::draw(&self.card, Language::english())
    }

    #[track_caller]
    pub fn sees(&mut self, text: &str) -> &mut Self {
        assert!(self.screen().contains(text), "no {text:?} on:\n{}", self.screen());
        self
    }

    pub fn act(&mut self, action: Action) -> &mut Self {
        let outcome = self.dialogue.step(
            self.shop,
            Input { user: USER, action, turn: self.turn, event: None },
            Time(0),
        );
        let (Reply::Card(card) | Reply::Aside(card) | Reply::Public(card)) = &outcome.reply else {
            return self;
        };
        writeln!(self.transcript, "{}\n", terminal::draw(card, Language::english())).unwrap();
        if let Reply::Card(card) = outcome.reply {
            (self.card, self.turn) = (card, outcome.turn);
        }
        self
    }
}

/// A shopper who has said one line, and that it is all.
pub fn asking<'a>(shop: &'a Shop, line: &str) -> Shopper<'a> {
    let mut shopper = Shopper::new(shop);
    shopper.say(line).act(Action::Enough);
    shopper
}

pub fn inferred(file: &str) -> Shop {
    inferred_as("Products", file)
}

pub fn inferred_as(name: &str, file: &str) -> Shop {
    let table = Table::read(file.as_bytes(), "products.csv", Limits::UPLOAD).unwrap();
    let model = import::infer(&table, name).unwrap().model;
    Shop::new(import::build(&table, model, &[]).unwrap().catalog)
}
