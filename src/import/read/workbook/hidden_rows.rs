//! The hidden rows of an XLSX workbook, which the library that reads its cells does not tell.

use foldhash::{HashMap, HashSet};
use quick_xml::events::BytesStart;

use super::grid::RowStates;
use crate::import::read::xml::attribute;

/// Gathered from the tags of all parts.
#[derive(Default)]
pub struct HiddenRows {
    /// A sheet's name leads to an id, the id to a part, and the part to its rows.
    ids: HashMap<String, String>,
    parts: HashMap<String, String>,
    rows: HashMap<String, RowStates>,
    /// The file name of the part that is being read, its rows so far, and the last one's number.
    part: String,
    states: RowStates,
    number: u32,
}

impl HiddenRows {
    pub fn start_part(&mut self, path: &str) {
        (self.part, self.number) = (file_name(path), 0);
    }

    pub fn end_part(&mut self) {
        if self.number > 0 {
            self.rows.insert(self.part.clone(), std::mem::take(&mut self.states));
        }
    }

    /// Says whether it was a hidden row's.
    pub fn see(&mut self, tag: &BytesStart<'_>) -> bool {
        match tag.local_name().as_ref() {
            "row" => {
                let stated = attribute(tag, "r").and_then(|number| number.parse().ok());
                self.number = stated.unwrap_or(self.number.saturating_add(1));
                let is_hidden = tag.attributes_raw().contains("hidden")
                    && attribute(tag, "hidden").is_some_and(|flag| flag == "1" || flag == "true");
                let level = is_hidden.then(|| attribute(tag, "outlineLevel")).flatten();
                self.states.add(self.number, is_hidden, level.is_some_and(|level| level != "0"));
                return is_hidden;
            }
            "sheet" => self.ids.extend(attribute(tag, "name").zip(attribute(tag, "id"))),
            "Relationship" if self.part.starts_with("workbook") => {
                let part = attribute(tag, "Target").map(|path| file_name(&path));
                self.parts.extend(attribute(tag, "Id").zip(part));
            }
            _ => {}
        }
        false
    }

    pub fn of(&self, sheet: &str) -> HashSet<u32> {
        let rows = self.ids.get(sheet).and_then(|id| self.rows.get(self.parts.get(id)?));
        rows.map(RowStates::hidden).unwrap_or_default()
    }
}

fn file_name(path: &str) -> String {
    let name = path.rsplit(['/', '\\']).next().unwrap_or(path);
    name[..name.floor_char_boundary(100)].to_ascii_lowercase()
}
