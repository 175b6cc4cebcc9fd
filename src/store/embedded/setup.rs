//! Opens the store in a directory, or builds a new one there.

use std::iter;
use std::path::Path;

use super::database::Database;
use super::draft::Draft;
use super::entries::{self, Space};
use super::files::Files;
use super::layout::{Head, Layout};
use crate::store::contents::{Contents, Item};
use crate::store::{Record, StoreError};

/// Opens and checks the store, making an empty one on first use.
pub fn open(layout: &Layout) -> Result<(Head, Database, Files), StoreError> {
    let (head, database) = match layout.head()? {
        Head::BLANK => replace(layout, Contents { revision: 0, items: Box::new(iter::empty()) })?,
        head => (head, Database::open(layout.records(head), &layout.root)?),
    };
    let files = Files::open(layout, head)?;
    files.remove_strays(&database)?;
    layout.remove_unused(head)?;
    Ok((head, database, files))
}

/// Replaces the store in `root`. With `overwrite` sled never opens the old one, so no damage to it
/// can get in the way.
pub fn restore(root: &Path, mut contents: Contents, overwrite: bool) -> Result<(), StoreError> {
    let layout = Layout::lock(root)?;
    if !overwrite && !is_empty(&layout)? {
        return Err(StoreError::NotEmpty);
    }
    let latest = layout.head().and_then(|head| Database::acknowledged(&layout.records(head), root));
    contents.revision = contents.revision.max(latest.unwrap_or(0));
    let (head, _database) = replace(&layout, contents)?;
    layout.remove_unused(head)
}

fn is_empty(layout: &Layout) -> Result<bool, StoreError> {
    let database = match open(layout) {
        Err(StoreError::Damaged { .. }) => return Ok(false),
        opened => opened?.1,
    };
    let none_in = |space| database.list(space, "", "", 1).map(|records| records.is_empty());
    Ok(none_in(Space::Records)? && none_in(Space::Files)?)
}

/// Builds a store beside the one in use, if any, and switches to it once it is durable.
fn replace(layout: &Layout, contents: Contents) -> Result<(Head, Database), StoreError> {
    let number = layout.unused_number()?;
    let head = Head { records: number, files: number };
    let database = build(layout, head, contents).inspect_err(|_| layout.discard(head))?;
    layout.publish(head)?;
    Ok((head, database))
}

fn build(layout: &Layout, head: Head, contents: Contents) -> Result<Database, StoreError> {
    let mut draft = Draft::create(layout, head)?;
    let files = Files::open(layout, head)?;
    let Contents { revision, items } = contents;
    for item in items {
        let (key, record) = match item? {
            Item::Record(key, record) => (Space::Records.key(&key), record),
            Item::File(name, bytes) => {
                let checksum = files.write(&name, &bytes)?;
                (Space::Files.key(&name), Record { revision, value: checksum })
            }
        };
        for (key, piece) in entries::split(&key, record.revision, &record.value) {
            draft.set(&key, Some(piece))?;
        }
    }
    draft.make_durable(revision)?;
    Ok(draft.database)
}
