//! Rows and columns of text.

use time::Date;

use super::field::Field;
use super::report::Format;
use super::{ImportError, Limits, Report};
use crate::language::text::{self, cited};
use crate::language::{DecimalMark, Joint, Text, words};
use crate::msg;

/// The longest header, in characters.
pub(super) const HEADER_WIDTH: usize = 200;

/// A file's products as text, whatever its format was.
#[derive(Debug)]
pub struct Table {
    pub(super) file_name: String,
    pub(super) fields: Vec<Field>,
    /// The columns of an export as it was before flattening. Only a model file can name them.
    pub(super) originals: Vec<Original>,
    /// Each row's number as a spreadsheet shows it, or its place in a list. [`Report::row`] cites it.
    pub(super) row_numbers: Vec<u32>,
    /// The decimal mark that the table's unambiguous numbers use, if they agree.
    pub(super) mark: Option<DecimalMark>,
    /// An export's own column of availability, which applies whatever the model says.
    pub(super) stock: Option<String>,
    /// The places of a column of sale prices, and of the regular prices that fill its gaps.
    pub(super) sale: Option<(usize, usize)>,
    /// The place of a column that is named like those sale prices, and holds what is taken off.
    pub(super) saving: Option<usize>,
    /// The next day on which a sale starts or is over.
    pub(super) prices_change: Option<Date>,
    /// The ids of the sorts of goods that its products are.
    pub(super) goods: Vec<&'static str>,
    pub(super) sheets: Vec<SheetName>,
    pub(super) limits: Limits,
    pub(super) report: Report,
}

/// A visible sheet of a workbook, unless it was found to hold no table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SheetName {
    pub name: String,
    pub is_read: bool,
}

/// A column of an export.
#[derive(Debug)]
pub(super) enum Original {
    Kept(Field),
    /// Prices and stock are read from the flattened field at this place.
    Replaced(String, usize),
}

impl Table {
    /// What [`read_sheets`](Self::read_sheets) can choose from. Empty unless it is a workbook.
    pub fn sheets(&self) -> &[SheetName] {
        &self.sheets
    }

    pub(super) fn len(&self) -> usize {
        self.row_numbers.len()
    }

    /// Whether a shop system wrote it.
    pub(super) fn is_export(&self) -> bool {
        matches!(self.report.format, Format::Export(_) | Format::Feed)
    }

    /// The field with this name, in any letter case and with or without a unit after it. A product's
    /// key may be named from its category, as in "items.price".
    pub(super) fn field(&self, name: &str) -> Option<&Field> {
        let name = text::excerpt(name, 2 * HEADER_WIDTH);
        let folded = text::fold(&name);
        let with_unit = format!("{folded} (");
        let find = |test: &dyn Fn(&str) -> bool| {
            self.named_fields().find(|(name, _)| test(name)).map(|(_, field)| field)
        };
        find(&|own| own == name)
            .or_else(|| find(&|own| text::fold(own) == folded))
            .or_else(|| find(&|own| text::fold(own).starts_with(&with_unit)))
            .or_else(|| {
                let (list, key) = name.split_once('.')?;
                words::headers().contents.has(list).then(|| self.field(key))?
            })
    }

    fn named_fields(&self) -> impl Iterator<Item = (&str, &Field)> {
        let originals = self.originals.iter().map(|original| match original {
            Original::Kept(field) => (field.name.as_str(), field),
            Original::Replaced(name, at) => (name.as_str(), &self.fields[*at]),
        });
        self.fields.iter().map(|field| (field.name.as_str(), field)).chain(originals)
    }

    /// The field that a model's `key` names.
    pub(super) fn require(&self, key: &'static str, name: &str) -> Result<&Field, ImportError> {
        self.field(name).ok_or_else(|| {
            let names = self.fields.iter().map(|field| field.name.as_str());
            let (wanted, column) = (text::excerpt(name, HEADER_WIDTH), cited(name));
            let distance = |other: &&str| strsim::osa_distance(other, &wanted);
            match names.clone().min_by_key(distance).filter(|n| distance(n) <= 2) {
                Some(close) => {
                    msg!("import-misspelt-column", key = key, column = column, close = cited(close))
                }
                None => msg!(
                    "import-no-column",
                    key = key,
                    column = column,
                    columns = Text::list(Joint::Comma, names.map(cited))
                ),
            }
            .into()
        })
    }
}
