//! Makes a saved attribute read a column of a new table.

use crate::catalog::{AttributeModel, Kind, Scale};
use crate::import::cells::{self, CellReader, NumberReader};
use crate::import::field::Field;
use crate::import::header::Header;
use crate::import::{Table, steps};
use crate::language::{Unit, text};

/// How many of a column's distinct cells show whether an attribute can read it.
const SAMPLE: usize = 400;

/// A column of the new table.
pub struct NewColumn<'a> {
    pub table: &'a Table,
    pub field: &'a Field,
    /// What inference makes of it.
    pub fresh: Option<&'a AttributeModel>,
}

/// The columns that an attribute reads.
pub fn sources(attribute: &AttributeModel) -> impl Iterator<Item = &str> {
    let first = attribute.from.as_deref().unwrap_or(attribute.source());
    std::iter::once(first).chain(attribute.to.as_deref())
}

impl NewColumn<'_> {
    /// Reads bare numbers in the unit that the table states for them. `None` if that does not
    /// convert to the attribute's.
    pub fn take_unit(&self, attribute: &mut AttributeModel) -> Option<()> {
        if !matches!(attribute.kind, Kind::Number | Kind::Span) {
            return Some(());
        }
        let fresh = self.fresh.and_then(|fresh| fresh.unit.clone());
        // A price in bare numbers has its unit from a column of currencies.
        let is_bare = || NumberReader::new(self.table, self.field, None).unit().is_none();
        let currency = || fresh.clone().filter(|_| attribute.is_price() && is_bare());
        let stated = Header::new(&self.field.name).unit.or_else(currency);
        let Some(own) = &attribute.unit else {
            let has_unit = |cell: &str| cells::quantity(cell).is_some_and(|q| q.unit.is_some());
            attribute.unit = stated.or(fresh.filter(|_| self.share(has_unit) > 0.5));
            return Some(());
        };
        let is_own = |unit: &String| {
            text::key(unit) == text::key(own)
                || Unit::all_named(unit).any(|u| Some(u) == Unit::named(own))
        };
        attribute.source_unit = stated.filter(|unit| !is_own(unit));
        (attribute.source_unit.is_none() || attribute.conversion().is_some()).then_some(())
    }

    /// Admits new steps, lists and paths, which change the meaning of no stored wish.
    pub fn take_values(&self, attribute: &mut AttributeModel) {
        let lists = self.fresh.filter(|fresh| fresh.separator.is_some());
        match (attribute.kind, lists) {
            (Kind::Ordered, _) => {
                let steps = steps::find(self.table, self.field, &attribute.values);
                if let Some(steps) = steps.filter(|steps| steps.kind == Kind::Ordered) {
                    attribute.value_aliases.extend(steps::aliases(&steps.values));
                    attribute.values = steps.values;
                }
            }
            (Kind::Category | Kind::Tags, Some(lists)) if !attribute.yes_no => {
                attribute.kind = lists.kind;
                attribute.separator.clone_from(&lists.separator);
            }
            _ => {}
        }
    }

    /// The attribute, unless it reads no cell, or far fewer than a new one would.
    pub fn admit(&self, mut attribute: AttributeModel) -> Option<AttributeModel> {
        let reader = CellReader::new(self.table, self.field, &attribute);
        let reads = |reader: &CellReader<'_>, cell: &str| reader.read(&text::clean(cell)).is_some();
        let share = |reader: &CellReader<'_>| self.share(|cell| reads(reader, cell));
        // Anything reads as a name, which says nothing against a few bad cells among amounts.
        let rival = self.fresh.filter(|fresh| fresh.kind != Kind::Category || fresh.yes_no);
        let best =
            rival.map_or(0.0, |fresh| share(&CellReader::new(self.table, self.field, fresh)));
        let is_read = self.field.texts().any(|cell| reads(&reader, cell));
        if self.field.texts().len() > 0 && !is_read || 2.0 * share(&reader) < best {
            return None;
        }
        if attribute.scale == Scale::Log && !reader.is_positive() {
            attribute.scale = Scale::Linear;
        }
        Some(attribute)
    }

    fn share(&self, test: impl Fn(&str) -> bool) -> f64 {
        let cells = self.field.texts();
        let cells = cells.clone().step_by(cells.len().div_ceil(SAMPLE).max(1));
        cells.clone().filter(|cell| test(cell)).count() as f64 / cells.len().max(1) as f64
    }
}
