//! A table that grows cell by cell, within its limits.

use foldhash::HashSet;

use super::field::{FieldBuilder, TextId};
use super::limits::Meter;
use super::table::HEADER_WIDTH;
use super::{ImportError, Report, Table};
use crate::language::text;

/// After how many bytes of cells the fields' memory is measured again.
const MEASURE_EVERY: usize = 1 << 18;

/// What every reader fills.
pub struct Draft {
    fields: Vec<FieldBuilder>,
    taken_names: HashSet<String>,
    row_numbers: Vec<u32>,
    /// The most memory that the fields' texts have held, and the bytes written since measuring it.
    held: usize,
    unmeasured: usize,
    pub meter: Meter,
    pub report: Report,
}

impl Draft {
    pub fn new(report: Report, meter: Meter) -> Self {
        let (fields, taken_names, row_numbers) = Default::default();
        Self { fields, taken_names, row_numbers, held: 0, unmeasured: 0, meter, report }
    }

    /// Adds a column and returns its index. A missing or repeated name is made unique.
    pub fn add_field(&mut self, name: &str) -> Result<usize, ImportError> {
        let index = self.fields.len();
        self.meter.limits.check_columns(index + 1)?;
        self.make_room(self.row_numbers.len())?;
        let base = match text::excerpt(name, HEADER_WIDTH) {
            name if name.is_empty() => format!("Column {}", index + 1),
            name => name,
        };
        let (mut name, mut copy) = (base.clone(), 1);
        while !self.taken_names.insert(name.clone()) {
            copy += 1;
            name = format!("{base} ({copy})");
        }
        self.fields.push(FieldBuilder::new(name));
        Ok(index)
    }

    /// The index of the column with this name in any letter case, which is added if it is new.
    pub fn field_named(&mut self, name: &str) -> Result<usize, ImportError> {
        self.meter.unpack(name.len())?;
        self.find_field(name).map_or_else(|| self.add_field(name), Ok)
    }

    pub fn find_field(&self, name: &str) -> Option<usize> {
        let name = text::excerpt(name, HEADER_WIDTH);
        self.fields.iter().position(|field| field.name().eq_ignore_ascii_case(&name))
    }

    /// How many more columns it can take.
    pub fn room(&self) -> usize {
        self.meter.limits.columns - self.fields.len()
    }

    pub fn start_row(&mut self, number: u32) -> Result<(), ImportError> {
        self.row_numbers.push(number);
        self.meter.limits.check_rows(self.row_numbers.len())?;
        self.make_room(self.fields.len())
    }

    /// Sets a cell of the row last started.
    #[inline]
    pub fn set(&mut self, field: usize, cell: &str) -> Result<(), ImportError> {
        self.meter.unpack(cell.len())?;
        self.set_counted(field, cell)
    }

    /// The same for a cell that the meter has [counted](Meter::unpack) already.
    #[inline]
    pub fn set_counted(&mut self, field: usize, cell: &str) -> Result<(), ImportError> {
        self.fields[field].set(self.row_numbers.len() - 1, cell);
        self.unmeasured += cell.len() + size_of::<usize>();
        if self.unmeasured > MEASURE_EVERY { self.measure() } else { Ok(()) }
    }

    pub fn finish(self) -> Result<Table, ImportError> {
        let Self { fields, row_numbers, meter, report, .. } = self;
        if row_numbers.is_empty() {
            return Err(ImportError::NoRows);
        }
        let fields = fields.into_iter().map(|field| field.finish(row_numbers.len())).collect();
        let (file_name, originals, mark, stock, sale, prices_change, sheets) = Default::default();
        let limits = meter.limits;
        Ok(Table {
            goods: Vec::new(),
            saving: None,
            file_name,
            fields,
            originals,
            row_numbers,
            mark,
            stock,
            sale,
            prices_change,
            sheets,
            limits,
            report,
        })
    }

    /// Blank and shared cells take next to no room in a file, but they cost time and room here.
    fn make_room(&self, cells: usize) -> Result<(), ImportError> {
        self.meter.unpack(cells * size_of::<TextId>())?;
        self.meter.hold(cells * size_of::<TextId>())
    }

    fn measure(&mut self) -> Result<(), ImportError> {
        let held: usize = self.fields.iter().map(FieldBuilder::text_bytes).sum();
        let growth = held.saturating_sub(self.held);
        (self.held, self.unmeasured) = (self.held + growth, 0);
        self.meter.hold(growth)
    }
}
