//! One column of text, with each distinct cell held once.

use std::borrow::Cow;

use foldhash::HashMap;
use xxhash_rust::xxh3::xxh3_64;

use crate::language::{text, words};

/// A cell, as an index into its field's distinct texts, in order of first appearance.
pub type TextId = u32;

/// The id of an empty cell, and of placeholders such as "N/A".
pub const BLANK: TextId = 0;

/// Cells up to this many bytes are cleaned as they are read, so that an unseen character cannot
/// hide a number. Longer ones are mostly prose that is never used, and are cleaned when they are.
const SHORT: usize = 48;

/// The size up to which the indexes of all fields fit in the processor's cache together.
const CACHED_TEXTS: usize = 1 << 10;

/// How many bytes of cells a larger index is given at a time. Looking them up in one go keeps that
/// index in the cache, which a row at a time would not.
const BATCH: usize = 1 << 19;

/// A table's column.
#[derive(Clone, Debug)]
pub struct Field {
    pub name: String,
    /// The columns that it was derived from, if the file does not have it.
    pub sources: Vec<String>,
    /// By row.
    pub ids: Vec<TextId>,
    texts: Texts,
}

/// Collects a field's cells.
#[derive(Debug)]
pub struct FieldBuilder {
    field: Field,
    /// By [`key`].
    index: HashMap<u64, TextId>,
    /// The cells of the rows after the last that has an id.
    waiting: Texts,
}

/// Many texts in one allocation.
#[derive(Clone, Debug, Default)]
struct Texts {
    joined: String,
    ends: Vec<usize>,
}

impl Field {
    pub fn cell(&self, row: usize) -> &str {
        self.text(self.ids[row])
    }

    pub fn clean_cell(&self, row: usize) -> Cow<'_, str> {
        let cell = self.cell(row);
        if cell.len() <= SHORT { cell.into() } else { text::clean(cell) }
    }

    pub fn text(&self, id: TextId) -> &str {
        self.texts.get(id as usize)
    }

    /// The distinct cells other than the blank one. The first has the id 1.
    pub fn texts(&self) -> impl ExactSizeIterator<Item = &str> + Clone {
        (1..self.id_count()).map(|id| self.texts.get(id))
    }

    /// One more than the highest id.
    pub fn id_count(&self) -> usize {
        self.texts.ends.len()
    }

    /// Whether any cell has one of two bytes.
    pub fn has_either(&self, one: u8, other: u8) -> bool {
        memchr::memchr2(one, other, self.texts.joined.as_bytes()).is_some()
    }

    /// A copy with each distinct cell changed. Blank cells stay blank.
    pub fn map(&self, change: impl Fn(&str) -> Cow<'_, str>) -> Self {
        let mut builder = FieldBuilder::new(self.name.clone());
        let changed = self.texts().map(|text| builder.intern(&change(text)));
        let ids: Vec<_> = std::iter::once(BLANK).chain(changed).collect();
        Self { ids: self.ids.iter().map(|&id| ids[id as usize]).collect(), ..builder.field }
    }

    /// A copy that has only the cells of these rows.
    pub fn select(&self, rows: impl Iterator<Item = usize>) -> Self {
        let mut builder = FieldBuilder::new(self.name.clone());
        let mut ids = vec![None; self.id_count()];
        let mut id = |row: usize| {
            *ids[self.ids[row] as usize].get_or_insert_with(|| builder.intern(self.cell(row)))
        };
        Self { ids: rows.map(&mut id).collect(), ..builder.field }
    }

    /// The memory that it holds.
    pub fn bytes(&self) -> usize {
        size_of_val(&*self.ids) + self.texts.bytes()
    }
}

impl FieldBuilder {
    pub fn new(name: String) -> Self {
        let mut field =
            Field { name, sources: Vec::new(), ids: Vec::new(), texts: Texts::default() };
        field.texts.push("");
        Self { field, index: HashMap::default(), waiting: Texts::default() }
    }

    pub fn name(&self) -> &str {
        &self.field.name
    }

    /// The most memory that its texts hold. A growing buffer is there twice while it moves.
    pub fn text_bytes(&self) -> usize {
        2 * (self.field.texts.bytes() + self.waiting.bytes()) + 24 * self.index.len()
    }

    /// Sets a cell. Rows that were passed over are blank.
    #[inline]
    pub fn set(&mut self, row: usize, cell: &str) {
        if row != self.field.ids.len() + self.waiting.ends.len() || self.waiting.bytes() > BATCH {
            self.catch_up(row);
        }
        if self.index.len() <= CACHED_TEXTS {
            let id = self.intern(cell);
            self.field.ids.push(id);
        } else {
            self.waiting.push(cell);
        }
    }

    pub fn finish(mut self, rows: usize) -> Field {
        self.catch_up(rows);
        // "NA" is a statistician's empty cell, unless it stands among codes such as "EU".
        let is_code = |text: &str| text.len() == 2 && text.bytes().all(|b| b.is_ascii_uppercase());
        if self.field.texts().filter(|text| is_code(text)).eq(["NA"]) {
            let mut without = Self::new(self.field.name.clone());
            let cells = (0..rows).map(|row| (row, self.field.cell(row)));
            cells.filter(|(_, cell)| *cell != "NA").for_each(|(row, cell)| without.set(row, cell));
            return without.finish(rows);
        }
        self.field
    }

    /// Gives an id to each of the first `rows` rows.
    fn catch_up(&mut self, rows: usize) {
        let mut waiting = std::mem::take(&mut self.waiting);
        let mut start = 0;
        for &end in &waiting.ends {
            let id = self.intern(&waiting.joined[std::mem::replace(&mut start, end)..end]);
            self.field.ids.push(id);
        }
        self.field.ids.resize(rows, BLANK);
        waiting.joined.clear();
        waiting.ends.clear();
        self.waiting = waiting;
    }

    #[inline]
    fn intern(&mut self, cell: &str) -> TextId {
        let key = key(cell);
        self.index.get(&key).copied().unwrap_or_else(|| self.add(key, cell))
    }

    #[inline(never)]
    fn add(&mut self, key: u64, cell: &str) -> TextId {
        let id = match tidied(cell) {
            Some(tidy) => self.intern(&tidy),
            None if cell.is_empty() || is_placeholder(cell) => BLANK,
            None => {
                self.field.texts.push(cell);
                self.field.id_count() as TextId - 1
            }
        };
        self.index.insert(key, id);
        id
    }
}

impl Texts {
    #[inline]
    fn get(&self, at: usize) -> &str {
        &self.joined[at.checked_sub(1).map_or(0, |before| self.ends[before])..self.ends[at]]
    }

    fn bytes(&self) -> usize {
        self.joined.len() + size_of_val(&*self.ends)
    }

    fn push(&mut self, text: &str) {
        self.joined.push_str(text);
        self.ends.push(self.joined.len());
    }
}

/// Whether a trimmed cell only stands in for an empty one.
pub fn is_placeholder(cell: &str) -> bool {
    // Most short cells are numbers, which need no looking up. Longer ones are two words or three.
    let is_short = cell.len() <= 6
        || cell.len() <= 20 && cell.bytes().all(|b| b.is_ascii_alphabetic() || b == b' ')
        || cell.starts_with('#');
    let may_be = is_short && !cell.ends_with(|c: char| c.is_ascii_digit());
    may_be && words::cells().placeholders.has(cell)
}

/// Stands for a text, which spares comparing it. Among a million cells, the odds that two share a
/// key are 1 in 30 million.
#[inline]
fn key(cell: &str) -> u64 {
    xxh3_64(cell.as_bytes())
}

/// The form in which a cell is kept, if that is not how it was written.
fn tidied(cell: &str) -> Option<Cow<'_, str>> {
    if cell.len() > SHORT {
        // Words are told apart by plain spaces.
        let is_odd_space = |c: char| !c.is_ascii() && c.is_whitespace();
        if !cell.is_ascii() && cell.contains(is_odd_space) {
            return Some(cell.replace(is_odd_space, " ").into());
        }
        return Some(cell.trim()).filter(|trimmed| trimmed.len() < cell.len()).map(Cow::from);
    }
    let is_one_word = cell.bytes().fold(true, |all, byte| all & byte.is_ascii_graphic());
    (!is_one_word).then(|| text::clean(cell)).filter(|clean| clean != cell)
}
