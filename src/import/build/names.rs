//! The values that a model renames, and those whose products it leaves out.

use foldhash::{HashMap, HashSet};
use itertools::Itertools;

use crate::catalog::{AttributeModel, Cell, Kind};
use crate::import::cells::CellReader;
use crate::language::text;

/// An attribute's `rename` and `leave_out`, by [`key`].
pub struct Names<'a> {
    renamed: HashMap<String, String>,
    left_out: HashSet<String>,
    /// What stands between the steps of a path.
    separator: Option<&'a str>,
}

impl<'a> Names<'a> {
    pub fn new(model: &'a AttributeModel, reader: &CellReader<'_>) -> Self {
        let separator = model.separator.as_deref().filter(|_| model.kind == Kind::Category);
        let own = |name: &str| key(&steps(&text::clean(name), separator));
        // A later table may make "Large" the commonest spelling, where the model says "L".
        let usual = |name: &str| match reader.read(&text::clean(name))? {
            Cell::Name(usual) => Some(own(&usual)),
            Cell::Tags(tags) => tags.iter().exactly_one().ok().map(|usual| own(usual)),
            _ => None,
        };
        let renames = || model.rename.iter().map(|(old, new)| (old, text::clean(new).into_owned()));
        let by_usual = renames().filter_map(|(old, new)| Some((usual(old)?, new)));
        let left_out = model.leave_out.iter().flat_map(|name| [Some(own(name)), usual(name)]);
        Self {
            renamed: by_usual.chain(renames().map(|(old, new)| (own(old), new))).collect(),
            left_out: left_out.flatten().collect(),
            separator,
        }
    }

    pub fn rename(&self, cell: Cell) -> Cell {
        let renamed = |name: &str| {
            let steps = self.renamed_steps(name);
            (!steps.is_empty()).then(|| steps.join(self.separator.unwrap_or_default()))
        };
        match cell {
            _ if self.renamed.is_empty() => cell,
            Cell::Name(name) => renamed(&name).map_or(Cell::Empty, Cell::Name),
            Cell::Tags(tags) => Cell::Tags(tags.iter().filter_map(|tag| renamed(tag)).collect()),
            _ => cell,
        }
    }

    /// Whether a cell has a value that is left out, by its old name or its new one.
    pub fn leaves_out(&self, cell: &Cell) -> bool {
        let names = match cell {
            Cell::Name(name) => std::slice::from_ref(name),
            Cell::Tags(tags) => tags,
            _ => &[],
        };
        let mut paths =
            names.iter().flat_map(|name| [steps(name, self.separator), self.renamed_steps(name)]);
        paths.any(|path| {
            let mut nodes = (1..=path.len()).flat_map(|depth| node_keys(&path[..depth]));
            nodes.any(|node| self.left_out.contains(&node))
        })
    }

    fn renamed_steps<'b>(&'b self, name: &'b str) -> Vec<&'b str> {
        let (old, mut new) = (steps(name, self.separator), Vec::new());
        for (at, &step) in old.iter().enumerate() {
            new.push(step);
            let found = node_keys(&old[..=at])
                .chain(node_keys(&new))
                .find_map(|node| self.renamed.get(&node));
            new.pop();
            new.extend(Some(found.map_or(step, String::as_str)).filter(|step| !step.is_empty()));
        }
        new
    }
}

/// A name that is no path is its only step. Steps past the depth of any tree are dropped.
fn steps<'a>(name: &'a str, separator: Option<&str>) -> Vec<&'a str> {
    const MAX_STEPS: usize = 16;
    match separator {
        Some(separator) => name.split(separator).map(str::trim).take(MAX_STEPS).collect(),
        None => vec![name],
    }
}

/// The ways to name the end of a path, the fullest first: "Men > Shoes", then "Shoes".
fn node_keys(path: &[&str]) -> impl Iterator<Item = String> {
    (0..path.len()).map(|start| key(&path[start..]))
}

fn key(path: &[&str]) -> String {
    path.join("\n").to_lowercase()
}
