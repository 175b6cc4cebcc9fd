//! What a page of `/catalog adjust` offers, and how every such page is drawn.

use std::hash::{Hash, Hasher};

use xxhash_rust::xxh3::Xxh3;

use super::access::OwnCatalog;
use super::cards::ticket_for;
use crate::advisor::catalogs::Adjustment;
use crate::advisor::{AdminAction, Page, Ticket};
use crate::catalog::Fingerprint;
use crate::dialogue::{Card, Control, Menu, Style};
use crate::import::Edit;
use crate::language::{Text, text};
use crate::msg;

#[derive(Default)]
pub struct Form {
    pub title: Text,
    pub lines: Vec<Text>,
    pub placeholder: Text,
    /// More than a menu holds can be leafed through and searched.
    pub options: Vec<Entry>,
    /// Whether the edits of several options can be [joined](Edit::join).
    pub several: bool,
    pub buttons: Vec<Entry>,
    /// A box of its own, which takes the place of the search.
    pub typing: Option<Typing>,
    /// The edits that are listed here, and can be undone here.
    pub made: Vec<Edit>,
}

pub struct Entry {
    pub label: Text,
    pub detail: Text,
    pub effect: Effect,
}

#[derive(Clone, Hash)]
pub enum Effect {
    Open(Page),
    Make(Edit),
    Undo(Vec<Adjustment>),
}

pub struct Typing {
    pub button: Text,
    pub label: Text,
    pub hint: Text,
}

impl Form {
    /// What the entries with these keys do. Buttons carry only keys, since edits can be long.
    pub fn effects(self, keys: &[Fingerprint]) -> Vec<Effect> {
        let undoing = self.undoing().collect::<Vec<_>>();
        let entries = self.options.into_iter().chain(self.buttons).chain(undoing);
        entries.map(|entry| entry.effect).filter(|effect| keys.contains(&effect.key())).collect()
    }

    /// Keeps the first options that have every word of `typed`.
    pub fn search(&mut self, typed: &str) {
        let words = text::fold(typed);
        let matches = |entry: &Entry| {
            let own = [&entry.label, &entry.detail].map(Text::in_english).join(" ");
            let own = text::fold(&own);
            words.split_whitespace().all(|word| own.contains(word))
        };
        let found = std::mem::take(&mut self.options).into_iter().filter(matches);
        self.options = found.take(<Menu>::CAPACITY).collect();
        self.typing = Some(Typing::search());
    }

    /// With the options from `first` on.
    pub fn card(&self, own: &OwnCatalog, page: Page, first: usize) -> Card<Ticket> {
        let ticket = ticket_for(&own.name);
        let control = |Entry { label, detail, effect }: &Entry| {
            let action = match effect {
                Effect::Open(page) => AdminAction::Show(*page, 0),
                effect => AdminAction::Choose(page, vec![effect.key()]),
            };
            let style =
                if matches!(effect, Effect::Undo(_)) { Style::Danger } else { Style::Plain };
            Control::new(label.clone(), ticket(action)).detailed(detail.clone()).styled(style)
        };
        let mut card = Card::new(msg!("column-context", name = &own.name), self.title.clone());
        card.lines(self.lines.iter().cloned());
        if !self.made.is_empty() {
            card.gap();
            card.line(msg!("page-made"));
            let made = self.undoing().map(|entry| msg!("page-item", item = entry.label));
            card.lines(Text::capped(made));
        }

        let first = if first < self.options.len() { first } else { 0 };
        card.menu(
            self.placeholder.clone(),
            self.several,
            self.options[first..].iter().map(control),
        );
        card.menu(msg!("page-undo"), false, self.undoing().map(|entry| control(&entry)));
        let is_long = self.options.len() > <Menu>::CAPACITY;
        let typing = self.typing.as_ref().map(|typing| typing.button.clone());
        let typing = typing.or_else(|| is_long.then(|| Typing::search().button));
        let more = AdminAction::Show(page, first + <Menu>::CAPACITY);
        card.buttons(self.buttons.iter().map(control).map(Some).chain([
            typing.map(|label| Control::new(label, ticket(AdminAction::OpenPageBox(page)))),
            Control::new(msg!("page-more"), ticket(more)).only_if(is_long),
            Control::new(msg!("page-back"), ticket(AdminAction::Show(page.parent(), 0))).into(),
        ]));
        card
    }

    fn undoing(&self) -> impl Iterator<Item = Entry> {
        self.made.iter().cloned().map(Adjustment::Edit).map(Entry::undoing)
    }
}

impl Entry {
    pub fn opening(label: impl Into<Text>, page: Page) -> Self {
        Self { label: label.into(), detail: Text::default(), effect: Effect::Open(page) }
    }

    pub fn making(label: impl Into<Text>, edit: Edit) -> Self {
        Self { label: label.into(), detail: Text::default(), effect: Effect::Make(edit) }
    }

    pub fn undoing(adjustment: Adjustment) -> Self {
        let label = adjustment.text();
        Self { label, detail: Text::default(), effect: Effect::Undo(vec![adjustment]) }
    }

    pub fn detailed(self, detail: impl Into<Text>) -> Self {
        Self { detail: detail.into(), ..self }
    }
}

impl Effect {
    fn key(&self) -> Fingerprint {
        let mut hasher = Xxh3::new();
        self.hash(&mut hasher);
        Fingerprint(hasher.finish())
    }
}

impl Typing {
    pub fn search() -> Self {
        Self {
            button: msg!("page-find"),
            label: msg!("page-find.box"),
            hint: msg!("page-find.hint"),
        }
    }
}
