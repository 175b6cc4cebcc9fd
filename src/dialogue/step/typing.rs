//! Typed lines: what they set, and saying what was and was not understood.

use itertools::Itertools;

use super::{MAIN, Then, Visit};
use crate::catalog::{Answer, AttributeId};
use crate::dialogue::member::{Change, Stage};
use crate::dialogue::{Action, Field, Prompt, Reply, View, wording};
use crate::language::text;
use crate::typed::{Command, MAX_CHARS, Reading, Utterance};

/// How many ambiguous phrases of one line are asked about.
const MAX_DOUBTS: usize = 3;

impl Visit<'_> {
    pub(super) fn enter(&mut self, wishes: Option<String>) -> Then {
        if self.dialogue.is_finished() {
            self.start_over();
        } else if !self.member().is_blank() {
            self.note("Welcome back. This is where you left off, or you can start over.");
        }
        wishes.map_or(MAIN, |wishes| self.say(&wishes))
    }

    pub(super) fn prompt(&mut self, field: Field) -> Then {
        let catalog = &self.shop.catalog;
        let asked = self.member().asked().and_then(|name| catalog.attribute_id(name));
        let (label, hint) = match (field, asked) {
            (Field::Wishes, Some(id)) => {
                (wording::question(&catalog.attributes()[id]), wording::example(catalog, [id]))
            }
            (Field::Wishes, None) => ("What would you like?".into(), wording::examples(catalog)),
            (Field::ProductName, _) => ("Which product?".into(), "Its name, or part of it".into()),
            (Field::GroupWishes, _) => {
                ("What holds for the whole group?".into(), wording::examples(catalog))
            }
        };
        let (title, action) = (wording::catalog_name(catalog), Action::Type(field, String::new()));
        Then::Reply(Reply::Prompt(Prompt {
            title: title.into(),
            label: label.into(),
            hint: hint.into(),
            action,
        }))
    }

    pub(in crate::dialogue) fn say(&mut self, line: &str) -> Then {
        if let Some(reading) = self.named_reading(line) {
            self.resolve(reading);
            return MAIN;
        }
        if self.member().stage == Stage::New {
            self.dialogue.advance(&self.situation(), self.seat);
        }
        let asking = self.member().asked().and_then(|name| self.shop.catalog.attribute_id(name));
        let reading = match self.read(line, asking) {
            Some(Utterance::Wishes(reading)) => reading,
            Some(Utterance::Command(command)) => return self.obey(command),
            None => return MAIN,
        };
        self.report(&reading);
        if let Some(doubt) = reading.doubts.first() {
            self.note(format!("I am not sure about {}.", wording::quoted(&doubt.phrase)));
        }
        if !reading.answers.is_empty() || !reading.doubts.is_empty() {
            let doubts = reading.doubts.iter().take(MAX_DOUBTS).map(|doubt| doubt.readings.clone());
            self.member_mut().doubts = doubts.collect();
            self.member_mut().end_turn();
        }
        self.change(reading.answers.iter().cloned().map(Change::Answer));
        self.heard = reading;
        MAIN
    }

    /// The host's wishes for everyone.
    pub(super) fn say_for_all(&mut self, line: &str) -> Then {
        if self.seat != 0 || self.dialogue.group.is_none() {
            return MAIN;
        }
        let Some(Utterance::Wishes(reading)) = self.read(line, None) else {
            return Then::HostOptions;
        };
        self.report(&reading);
        for doubt in reading.doubts.iter().take(MAX_DOUBTS) {
            let readings =
                doubt.readings.iter().map(|answer| wording::answer(&self.shop.catalog, answer));
            let (phrase, readings) =
                (wording::quoted(&doubt.phrase), wording::list(readings, "or"));
            self.note(format!("{phrase} could mean {readings}. Please say it again more fully."));
        }
        self.set_for_all(reading.answers);
        Then::HostOptions
    }

    pub(super) fn resolve(&mut self, reading: Option<usize>) {
        let member = self.member_mut();
        if member.doubts.is_empty() {
            return;
        }
        let readings = member.doubts.remove(0);
        member.end_turn();
        let answer = reading.and_then(|at| readings.into_iter().nth(at));
        self.confirm(answer.as_slice());
        self.change(answer.map(Change::Answer));
    }

    fn read(&mut self, line: &str, asking: Option<AttributeId>) -> Option<Utterance> {
        if line.chars().nth(MAX_CHARS).is_some() {
            self.note(format!(
                "That is more than I can read at once. Please keep to {MAX_CHARS} characters."
            ));
            self.heard.unclear.push(text::clip(line, 40).into());
            return None;
        }
        Some(self.shop.lexicon().read(&self.shop.catalog, line, asking))
    }

    fn obey(&mut self, command: Command) -> Then {
        let action = match command {
            Command::Why => View::Why.into(),
            Command::Compare => View::Comparison.into(),
            Command::Change => View::Answers.into(),
            Command::WhyNot(name) => Action::Type(Field::ProductName, name),
            Command::Back => Action::Back,
            Command::StartOver => Action::StartOver,
            Command::Enough => Action::Enough,
            Command::Cheaper => Action::Cheaper,
            Command::NotThisOne => Action::NotThisOne,
            _ => {
                self.note(wording::typing_help(&self.shop.catalog));
                return MAIN;
            }
        };
        self.apply(action)
    }

    /// If `line` answers the open doubt: the one reading that it names, or none of them.
    fn named_reading(&self, line: &str) -> Option<Option<usize>> {
        let (readings, line) = (self.member().doubts.first()?, text::fold(line.trim()));
        if ["no", "none", "neither", "none of these", "any", "skip"].contains(&line.as_str()) {
            return Some(None);
        }
        let describe = |answer| text::fold(&wording::answer(&self.shop.catalog, answer));
        let names_it =
            |described: String| described == line || described.split(": ").any(|part| part == line);
        readings.iter().map(describe).positions(names_it).exactly_one().ok().map(Some)
    }

    fn report(&mut self, reading: &Reading) {
        self.confirm(&reading.answers);
        let dropped = reading.doubts.iter().skip(MAX_DOUBTS).map(|doubt| &doubt.phrase);
        let unclear = reading
            .unclear
            .iter()
            .chain(dropped)
            .map(|phrase| wording::quoted(phrase))
            .collect_vec();
        if !unclear.is_empty() {
            self.note(format!("I did not understand {}.", wording::list(unclear, "or")));
        }
        // A lone shopper's first card has this hint already, and "thanks" for a pick needs none.
        let is_thanks = self.member().is_done() && reading.unclear.is_empty();
        let is_needless = self.dialogue.group.is_none() && (self.member().is_blank() || is_thanks);
        if reading.answers.is_empty() && reading.doubts.is_empty() && !is_needless {
            self.note(format!(
                "You can type wishes such as “{}”.",
                wording::examples(&self.shop.catalog)
            ));
        }
    }

    fn confirm(&mut self, answers: &[Answer]) {
        if !answers.is_empty() {
            let answers = answers.iter().map(|answer| wording::answer(&self.shop.catalog, answer));
            self.note(format!("Understood: {}", wording::dotted(answers)));
        }
    }
}
