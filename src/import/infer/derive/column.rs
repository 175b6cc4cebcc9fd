//! A derived column while it is filled.

use crate::import::field::{BLANK, Field, FieldBuilder};
use crate::language::{Topic, text};

pub struct Derived {
    builder: FieldBuilder,
    sources: Vec<String>,
}

impl Derived {
    pub fn new<'a>(name: String, sources: impl IntoIterator<Item = &'a Field>) -> Self {
        let sources = sources.into_iter().map(|source| source.name.clone()).collect();
        Self { builder: FieldBuilder::new(name), sources }
    }

    /// Named so that its header means the topic: "Screen size".
    pub fn about<'a>(topic: &Topic, sources: impl IntoIterator<Item = &'a Field>) -> Self {
        let name = match topic.id.starts_with(char::is_numeric) {
            true => topic.id.to_uppercase(),
            false => text::capitalized(&topic.id.replace('-', " ")),
        };
        Self::new(name, sources)
    }

    /// A part of each of another column's cells.
    pub fn part_of<'a, P: AsRef<str>>(
        topic: &Topic,
        source: &'a Field,
        part: impl Fn(&'a str) -> Option<P>,
    ) -> Self {
        let mut derived = Self::about(topic, [source]);
        let parts: Vec<_> = source.texts().map(part).collect();
        for (row, &id) in source.ids.iter().enumerate().filter(|&(_, &id)| id != BLANK) {
            if let Some(part) = &parts[id as usize - 1] {
                derived.set(row, part.as_ref());
            }
        }
        derived
    }

    pub fn name(&self) -> &str {
        self.builder.name()
    }

    /// Rows are set in order, each at most once.
    pub fn set(&mut self, row: usize, cell: &str) {
        self.builder.set(row, cell);
    }

    pub fn finish(self, rows: usize) -> Field {
        let mut field = self.builder.finish(rows);
        field.sources = self.sources;
        field
    }
}
