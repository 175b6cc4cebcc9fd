//! WooCommerce's product CSV.
//!
//! A variation names its parent by SKU or as "id:44", and takes from it whatever it leaves blank.

use foldhash::{HashMap, HashSet};
use html_escape::decode_html_entities;
use itertools::Itertools;

use super::column::{ExportColumn, first_filled, leaf};
use super::sale::{Calendar, Sale};
use super::variant::Variant;
use crate::import::draft::Draft;
use crate::import::field::Field;
use crate::import::report::Omission;
use crate::import::{ImportError, Table, cells};
use crate::language::words::woocommerce as headers;
use crate::language::{WordList, text};

const TYPES: [&str; 5] = ["simple", "variable", "variation", "grouped", "external"];

pub struct Export<'a> {
    table: &'a Table,
    id: ExportColumn<'a>,
    sku: ExportColumn<'a>,
    kind: ExportColumn<'a>,
    regular_price: ExportColumn<'a>,
    sale: Option<Sale<'a>>,
    published: ExportColumn<'a>,
    visibility: ExportColumn<'a>,
    in_stock: ExportColumn<'a>,
    /// Each attribute's name and values.
    attributes: Vec<(ExportColumn<'a>, ExportColumn<'a>)>,
}

impl<'a> Export<'a> {
    pub fn recognise(table: &'a Table, calendar: &'a Calendar) -> Option<Self> {
        let find = |names: &WordList| ExportColumn::find(table, names.written());
        // The header "Type" says little, but its cells are the same in every language.
        let kind = table.fields.iter().find(|field| holds_types(field))?;
        let export = Self {
            table,
            id: ExportColumn::find(table, &["ID"]),
            sku: find(&headers().sku),
            kind: ExportColumn(Some(kind)),
            regular_price: find(&headers().regular_price),
            sale: find(&headers().sale_price).0.map(|prices| Sale::beside(table, prices, calendar)),
            published: find(&headers().published),
            visibility: find(&headers().visibility),
            in_stock: find(&headers().in_stock),
            attributes: (1..).map_while(|number| attribute(table, number)).collect(),
        };
        let is_keyed = export.id.exists() || export.sku.exists();
        let is_named = find(&headers().name).exists();
        (is_keyed && is_named && export.regular_price.exists()).then_some(export)
    }

    pub fn flatten(&self, mut draft: Draft) -> Result<Draft, ImportError> {
        let h = headers();
        let [name, categories, brands, tags, images, external] =
            [&h.name, &h.categories, &h.brands, &h.tags, &h.images, &h.external_url]
                .map(|names| ExportColumn::find(self.table, names.written()));
        let parents = self.parents();
        let with_children: HashSet<_> = parents.iter().flatten().collect();

        Variant::add_columns(&mut draft)?;
        for (row, &number) in self.table.row_numbers.iter().enumerate() {
            let parent = parents[row].unwrap_or(row);
            let is_group = with_children.contains(&row) || self.kind.is_one_of(row, &["grouped"]);
            if let Some(why) = is_group.then_some(Omission::Group).or(self.omission(row, parent)) {
                draft.report.leave_out(number, why);
                continue;
            }
            let inherited = [categories, self.in_stock].map(|column| column.inherited(row, parent));
            draft.meter.unpack(inherited.map(str::len).iter().sum())?;
            let own = self.properties(row);
            let variant = parents[row].map(|_| own.clone().map(|(_, value)| value).join(" / "));
            // A variation's own values come last, and override the lists of its parent.
            let properties = self.properties(parent).chain(own).collect_vec();
            let page = match self.id.cell(parent) {
                "" => String::new(),
                id => format!("?p={id}"),
            };
            let cells = [
                first_filled([self.id.cell(row), self.sku.cell(row)]),
                &decode_html_entities(name.cell(parent)),
                &variant.unwrap_or_default(),
                first_filled([external.cell(row), &page]),
                images.inherited(row, parent),
                self.price(row),
                &narrowest(&decode_html_entities(categories.inherited(row, parent))),
                &decode_html_entities(brands.inherited(row, parent)),
                &decode_html_entities(tags.inherited(row, parent)),
                if cells::is_sold_out(self.in_stock.inherited(row, parent)) { "no" } else { "yes" },
                self.sku.cell(row),
            ];
            Variant { cells, properties: &properties }.write(&mut draft, number)?;
        }
        Ok(draft)
    }

    /// By row: the row of its parent.
    fn parents(&self) -> Vec<Option<usize>> {
        let rows = 0..self.table.len();
        let index = |key: ExportColumn<'a>| -> HashMap<_, _> {
            rows.clone()
                .map(|row| (key.cell(row), row))
                .filter(|(key, _)| !key.is_empty())
                .collect()
        };
        let (by_id, by_sku) = (index(self.id), index(self.sku));
        let parent = ExportColumn::find(self.table, headers().parent.written());
        let find = |key: &str| key.strip_prefix("id:").map_or(by_sku.get(key), |id| by_id.get(id));
        rows.clone().map(|row| find(parent.cell(row)).copied()).collect()
    }

    fn omission(&self, row: usize, parent: usize) -> Option<Omission> {
        let is_hidden = |row| {
            // An export puts an apostrophe before a minus, lest a spreadsheet see a formula.
            self.published.is_one_of(row, &["0", "-1", "'-1", "false"])
                || self.visibility.is_one_of(row, &["hidden"])
        };
        if is_hidden(row) || is_hidden(parent) {
            Some(Omission::Hidden)
        } else {
            self.price(row).is_empty().then_some(Omission::Unpriced)
        }
    }

    fn price(&self, row: usize) -> &'a str {
        let reduced = self.sale.as_ref().and_then(|sale| sale.price(row));
        reduced.unwrap_or(self.regular_price.cell(row))
    }

    fn properties(&self, row: usize) -> impl Iterator<Item = (&'a str, &'a str)> + Clone {
        let pairs =
            self.attributes.iter().map(move |(name, value)| (name.cell(row), value.cell(row)));
        pairs.filter(|(name, value)| !name.is_empty() && !value.is_empty())
    }
}

/// Whether most of a column's cells are WooCommerce's types. Beds too can be "Simple".
fn holds_types(field: &Field) -> bool {
    let is_type = |cell: &&str| {
        let kind = cell.split(',').next().unwrap_or(cell);
        TYPES.iter().any(|own| own.eq_ignore_ascii_case(kind))
    };
    let cells = field.texts().take(20);
    2 * cells.clone().filter(is_type).count() > cells.len()
}

/// The columns with an attribute's name and values, which come in that order in every language.
fn attribute(table: &Table, number: u32) -> Option<(ExportColumn<'_>, ExportColumn<'_>)> {
    let own = table.fields.iter().filter(|field| {
        let name = text::fold(&field.name);
        headers().attribute.keys().any(|word| name.contains(word))
            && name.split(' ').any(|word| word.parse() == Ok(number))
    });
    own.map(|field| ExportColumn(Some(field))).next_tuple()
}

/// The last step of the deepest path in "Clothing, Clothing > Hoodies", where "\," is a comma.
fn narrowest(categories: &str) -> String {
    let categories = categories.replace("\\,", "\0");
    let deepest = categories.rsplit(',').max_by_key(|path| path.matches('>').count());
    leaf(deepest.unwrap_or_default()).replace('\0', ",")
}
