//! A parsed column, and its encoding as an attribute.

use itertools::Itertools;

use super::attribute::{Domain, Names};
use super::line::Line;
use super::tags::{self, TagSet, TagSets};
use super::tree::Tree;
use super::{Attribute, AttributeModel, Best, Code, Kind, ModelError, Scale};
use crate::language::Number;

/// The parsed content of a cell. Names are [`clean`](crate::language::text::clean) and not empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cell {
    Empty,
    Number(Number),
    Span(Number, Number),
    /// For an `ordered`, `cycle` or `category` attribute.
    Name(String),
    Tags(Vec<String>),
}

/// A column in which a repeated cell needs to be parsed and held only once.
#[derive(Clone, Debug, Default)]
pub struct Column {
    /// Each is used by some product. They need not be distinct.
    pub cells: Vec<Cell>,
    /// For each product, the index of its cell.
    pub rows: Vec<u32>,
}

impl Column {
    /// The attribute and each product's code. A cell that does not suit the kind counts as empty.
    pub(super) fn encode(
        self,
        model: &AttributeModel,
    ) -> Result<(Attribute, Vec<Code>), ModelError> {
        let mut names = Names::default();
        for step in model.steps() {
            names.intern(&step);
        }
        let cells = self.cells.iter();
        let (domain, codes): (_, Vec<Code>) = match model.kind {
            Kind::Number | Kind::Ordered | Kind::Span => {
                let spans = cells.map(|cell| cell.span(&names)).collect_vec();
                let (distinct, codes) = dictionary(&spans);
                let mut line = Line::new(&distinct, model.scale);
                if model.scale == Scale::Rank {
                    let mut counts = vec![0; distinct.len() + 1];
                    self.rows.iter().for_each(|&cell| counts[codes[cell as usize] as usize] += 1);
                    line.rank(&counts);
                }
                if model.scale == Scale::Log && line.min <= Number::ZERO {
                    return Err(ModelError::NotPositive {
                        column: model.column.clone(),
                        value: line.min,
                    });
                }
                (Domain::Line(line), codes)
            }
            Kind::Cycle => {
                let empty = names.list.len() as Code;
                (
                    Domain::Cycle,
                    cells.map(|cell| names.find(cell.name()).unwrap_or(empty)).collect(),
                )
            }
            Kind::Category if let Some(separator) = &model.separator => {
                let (tree, nodes, codes) = Tree::new(cells.map(Cell::name), separator);
                nodes.iter().for_each(|node| _ = names.intern(node));
                (Domain::Tree(tree), codes)
            }
            Kind::Category => {
                (Domain::Category, cells.map(|cell| names.intern(cell.name())).collect())
            }
            Kind::Tags => {
                let sets = cells.map(|cell| Some(cell.tags(&mut names))).collect_vec();
                let (distinct, codes) = dictionary(&sets);
                (Domain::Tags(TagSets::new(distinct, names.list.len())), codes)
            }
        };
        model.rename.iter().for_each(|(old, new)| names.keep_old_name(old, new));
        Ok((Attribute::new(model.clone(), domain, names), self.spread(&codes)))
    }

    /// Each product's rank under a tie-break on this column of numbers. Empty cells come last.
    pub(super) fn ranks(&self, best: Best, types: Option<&[Code]>) -> Vec<u32> {
        let sign = if best == Best::Highest { -1 } else { 1 };
        let keys = self.cells.iter().map(|cell| match cell {
            Cell::Number(number) => Some(sign * number.millionths()),
            _ => None,
        });
        let keys = keys.collect_vec();
        let ranks = self.spread(&dictionary(&keys).1);
        if best != Best::Typical {
            return ranks;
        }
        let known = self.rows.iter().map(|&cell| keys[cell as usize].is_some()).collect_vec();
        super::typical::ranks(&ranks, &known, types)
    }

    fn spread(&self, per_cell: &[u32]) -> Vec<u32> {
        self.rows.iter().map(|&cell| per_cell[cell as usize]).collect()
    }
}

impl Cell {
    fn span(&self, steps: &Names) -> Option<(Number, Number)> {
        match *self {
            Self::Number(number) => Some((number, number)),
            Self::Span(a, b) => Some((a.min(b), a.max(b))),
            Self::Name(ref name) => {
                steps.find(name).map(|step| (step as i32).into()).map(|n| (n, n))
            }
            Self::Empty | Self::Tags(_) => None,
        }
    }

    fn name(&self) -> &str {
        match self {
            Self::Name(name) => name,
            _ => "",
        }
    }

    fn tags(&self, names: &mut Names) -> TagSet {
        let Self::Tags(tags) = self else { return TagSet::default() };
        tags::set_of(tags.iter().map(|tag| names.intern(tag)))
    }
}

/// The distinct values in rising order, and the index of each given one. `None` comes after them.
fn dictionary<T: Ord + Clone>(values: &[Option<T>]) -> (Vec<T>, Vec<u32>) {
    let present = values.iter().enumerate().filter_map(|(at, value)| Some((value.clone()?, at)));
    let mut distinct = Vec::new();
    let mut codes = vec![u32::MAX; values.len()];
    for (value, at) in present.sorted_unstable() {
        if distinct.last() != Some(&value) {
            distinct.push(value);
        }
        codes[at] = distinct.len() as u32 - 1;
    }
    let empty = distinct.len() as u32;
    (distinct, codes.into_iter().map(|code| code.min(empty)).collect())
}
