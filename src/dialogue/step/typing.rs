//! Typed lines: commands, and saying what was and was not understood.

use itertools::Itertools;

use super::visit::{MAIN, Then, Visit};
use crate::catalog::AttributeId;
use crate::dialogue::member::{Change, Stage};
use crate::dialogue::{Action, Chosen, Field, Prompt, Reply, View, describe};
use crate::language::{Joint, Number, Text, text};
use crate::msg;
use crate::typed::{Command, Example, MAX_CHARS, Question, Reading, Utterance, WordWish};

/// How many ambiguous phrases of one line are asked about.
const MAX_DOUBTS: usize = 3;

impl Visit<'_> {
    pub(super) fn enter(&mut self, wishes: Option<String>) -> Then {
        match (self.dialogue.is_finished(), &wishes) {
            _ if self.member().is_blank() => {}
            (true, Some(_)) => self.start_over(),
            (true, None) => self.note(msg!("note-last-pick")),
            (false, _) => self.note(msg!("note-welcome-back")),
        }
        wishes.map_or(MAIN, |wishes| self.say(&wishes))
    }

    pub(super) fn prompt(&mut self, field: Field) -> Then {
        let catalog = &self.shop.catalog;
        let (label, hint) = match (field, self.asking()) {
            (Field::Wishes, Some(id)) => {
                (catalog.attributes()[id].question(), describe::example(catalog, [id]))
            }
            (Field::Wishes, None) => (msg!("box-wishes"), describe::examples(catalog)),
            (Field::ProductName, _) => (msg!("box-product"), msg!("box-product-hint")),
            (Field::GroupProducts, _) => {
                (msg!("box-group-products"), msg!("box-group-products-hint"))
            }
            (Field::VetoReason(_), _) => (msg!("box-veto"), msg!("box-veto-hint")),
            (Field::GroupWishes, _) => (msg!("box-group-wishes"), describe::examples(catalog)),
        };
        let (title, action) = (describe::catalog_name(catalog), Action::Type(field, String::new()));
        Then::from(Reply::Prompt(Prompt { title, label, hint, action }))
    }

    pub(in crate::dialogue) fn say(&mut self, line: &str) -> Then {
        if self.takes_as_a_reply(line) {
            return MAIN;
        }
        if self.member().stage == Stage::New {
            self.dialogue.advance(&self.situation(), self.seat);
        }
        let reading = match self.read(line, self.rethought(line).or(self.asking())) {
            Some(Utterance::Wishes(reading)) => reading,
            Some(Utterance::Command(command)) => return self.obey(command),
            Some(Utterance::Question(question)) => return self.tell(&question),
            None => return MAIN,
        };
        if let Some(command) = reading.hints.iter().find(|own| self.is_timely(own)) {
            return self.obey(command.clone());
        }
        let mut changes = self.without_clashes(self.changes_for(&reading));
        self.report(&reading, &changes);
        if let Some(doubt) = reading.doubts.first() {
            self.note(msg!("note-unsure", phrase = Text::quoted(&doubt.phrase)));
        }
        if !changes.is_empty() || !reading.doubts.is_empty() {
            let doubts = reading.doubts.iter().take(MAX_DOUBTS).map(|doubt| doubt.readings.clone());
            self.member_mut().doubts = doubts.collect();
            self.member_mut().end_turn();
        }
        changes.extend(reading.answers.iter().find_map(|answer| self.descent(answer)));
        self.change(changes);

        let view = match reading.example {
            Some(Example::About(product)) => View::Product(Chosen::of(&self.shop.catalog, product)),
            Some(Example::Either(_)) => View::Comparison,
            _ => View::Main,
        };
        let doubts = self.member().doubts.clone();
        let then = reading.then.clone().map_or(Then::Show(view), |command| self.obey(command));
        // "That's all" does not settle what the same line left in doubt.
        if reading.then == Some(Command::Enough) {
            self.member_mut().doubts = doubts;
        }
        self.heard = reading;
        then
    }

    /// Whether a lone shopper would give a command now: for a pick once they have wished for something,
    /// and about it once they have it.
    fn is_timely(&self, command: &Command) -> bool {
        let member = self.member();
        self.is_alone() && !member.is_blank() && member.is_done() != (*command == Command::Enough)
    }

    /// The host's wishes for everyone.
    pub(super) fn say_for_all(&mut self, line: &str) -> Then {
        if self.seat != 0 || self.is_alone() {
            return MAIN;
        }
        if self.situation().whole_names_in(line).into_iter().unique().count() > 1 {
            return self.limit_to(line);
        }
        let Some(Utterance::Wishes(mut reading)) = self.read(line, None) else {
            return Then::HostOptions;
        };
        let firm = reading.words.drain(..).filter(|word| word.soft.is_none());
        reading.unclear.extend(firm.map(|word| word.phrase));
        reading.unclear.append(&mut reading.missing);
        let changes = self.changes_for_all(&reading);
        self.report(&reading, &changes);
        for doubt in reading.doubts.iter().take(MAX_DOUBTS) {
            let readings =
                doubt.readings.iter().map(|answer| describe::answer(&self.shop.catalog, answer));
            let readings = Text::list(Joint::Or, readings);
            self.note(msg!(
                "note-could-mean",
                phrase = Text::quoted(&doubt.phrase),
                readings = readings
            ));
        }
        self.set_for_all(changes.iter().filter_map(Change::answer).cloned());
        Then::HostOptions
    }

    pub(super) fn resolve(&mut self, reading: Option<usize>) {
        let member = self.member_mut();
        if member.doubts.is_empty() {
            return;
        }
        let readings = member.doubts.remove(0);
        member.end_turn();
        let change = reading.and_then(|at| readings.into_iter().nth(at)).map(Change::Answer);
        self.confirm(change.as_slice());
        self.change(change);
    }

    /// The attribute that a bare value would answer.
    pub(super) fn asking(&self) -> Option<AttributeId> {
        self.member().asked().and_then(|name| self.shop.catalog.attribute_id(name))
    }

    /// Applies `line` if it answers an open doubt, or declines the checklist.
    fn takes_as_a_reply(&mut self, line: &str) -> bool {
        let choose = |readings| self.shop.choose(line, readings, self.language);
        match self.member().doubts.first() {
            Some(readings) => choose(readings).map(|reading| self.resolve(reading)).is_some(),
            None if self.member().stage == Stage::Checklist && choose(&[]).is_some() => {
                self.care(&[]);
                true
            }
            None => false,
        }
    }

    pub(super) fn read(&mut self, line: &str, asking: Option<AttributeId>) -> Option<Utterance> {
        if line.chars().nth(MAX_CHARS).is_some() {
            self.note(msg!("note-too-long", limit = MAX_CHARS));
            self.heard.unclear.push(text::clip(line, 40).into());
            return None;
        }
        Some(self.shop.read(line, asking, self.language))
    }

    /// Answers a question from the row of the product that is ahead, and shows the product.
    fn tell(&mut self, question: &Question) -> Then {
        let is_known = self.is_alone() && !self.member().is_blank();
        let Some(leader) = self.situation().leader().filter(|_| is_known) else { return MAIN };
        let shop = self.shop;
        let features = question
            .attributes
            .iter()
            .map(|&id| describe::feature(&shop.catalog, leader, id).capitalized());
        let mentions = question.phrases.iter().map(|phrase| {
            let is_mentioned = shop.mention(&WordWish::firm(phrase, true), leader).is_some();
            msg!("note-mentions", words = Text::quoted(phrase), mentions = is_mentioned)
        });
        self.notes.extend(features.chain(mentions));
        Then::Show(View::Product(Chosen::of(&shop.catalog, leader)))
    }

    fn obey(&mut self, command: Command) -> Then {
        let examples = describe::examples(&self.shop.catalog);
        let action = match command {
            Command::Why => View::Why.into(),
            Command::Compare => View::Comparison.into(),
            Command::Change => View::Answers.into(),
            Command::WhyNot(name) => Action::Type(Field::ProductName, name),
            Command::Back => Action::Back,
            Command::StartOver => Action::StartOver,
            Command::Enough => Action::Enough,
            Command::Cheaper => Action::Cheaper,
            Command::Better => Action::Better,
            Command::SpendMore => Action::SpendMore,
            Command::ShiftBudget(sum) if self.is_alone() => return self.shift_budget(sum),
            Command::ShiftBudget(sum) if sum < Number::ZERO => Action::Cheaper,
            Command::ShiftBudget(_) => Action::SpendMore,
            Command::Unlike(id) => return self.differ(id),
            // Nothing has been suggested yet.
            Command::NotThisOne if self.member().is_blank() => View::Main.into(),
            Command::NotThisOne => Action::NotThisOne,
            Command::TakeIt => match self.situation().leader().filter(|_| !self.member().is_done())
            {
                Some(leader) => Action::Choose(Chosen::of(&self.shop.catalog, leader)),
                None => {
                    self.note(msg!("note-taken"));
                    View::Main.into()
                }
            },
            Command::Thanks if self.member().is_done() => {
                return Then::from(Reply::notice(msg!("note-welcome")));
            }
            Command::Thanks | Command::Greeting | Command::Details => View::Main.into(),
            Command::Help => {
                self.note(msg!("note-typing-help", examples = examples));
                View::Main.into()
            }
        };
        self.apply(action)
    }

    fn report(&mut self, reading: &Reading, changes: &[Change]) {
        self.confirm(changes);
        let dropped = reading.doubts.iter().skip(MAX_DOUBTS).map(|doubt| &doubt.phrase);
        let unclear = reading.unclear.iter().filter(|own| !reading.unanswerable.contains(own));
        let list = |phrases: Vec<&String>| {
            Text::list(Joint::Or, phrases.into_iter().map(|own| Text::quoted(own))).filled()
        };
        let unclear = list(unclear.chain(dropped).collect());
        self.notes.extend(unclear.map(|phrases| msg!("note-unclear", phrases = phrases)));
        let unanswerable = list(reading.unanswerable.iter().collect());
        self.notes.extend(unanswerable.map(|phrases| msg!("note-unanswerable", phrases = phrases)));
        // A lone shopper's first card has this hint already.
        let is_needless = self.is_alone() && self.member().is_blank() || reading.example.is_some();
        if changes.is_empty() && reading.doubts.is_empty() && !is_needless {
            self.note(msg!("note-you-can-type", examples = describe::examples(&self.shop.catalog)));
        }
    }
}
