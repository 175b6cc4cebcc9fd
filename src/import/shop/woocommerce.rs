//! WooCommerce's product CSV.
//!
//! A variation names its parent by SKU or as "id:44", and takes from it whatever it leaves blank.

use foldhash::{HashMap, HashSet};
use itertools::Itertools;

use super::{Source, Variant, first_filled, is_current, leaf};
use crate::import::draft::Draft;
use crate::import::report::Omission;
use crate::import::{ImportError, Table, cells};

pub struct Export<'a> {
    table: &'a Table,
    id: Source<'a>,
    sku: Source<'a>,
    kind: Source<'a>,
    regular_price: Source<'a>,
    sale_price: Source<'a>,
    sale_starts: Source<'a>,
    sale_ends: Source<'a>,
    published: Source<'a>,
    visibility: Source<'a>,
    in_stock: Source<'a>,
    /// Each attribute's name and values.
    attributes: Vec<(Source<'a>, Source<'a>)>,
}

impl<'a> Export<'a> {
    pub fn recognise(table: &'a Table) -> Option<Self> {
        let find = |name: &str| Source::find(table, &[name]);
        let attribute =
            |n| (find(&format!("Attribute {n} name")), find(&format!("Attribute {n} value(s)")));
        let export = Self {
            table,
            id: find("ID"),
            sku: find("SKU"),
            kind: find("Type"),
            regular_price: find("Regular price"),
            sale_price: find("Sale price"),
            sale_starts: find("Date sale price starts"),
            sale_ends: find("Date sale price ends"),
            published: find("Published"),
            visibility: find("Visibility in catalog"),
            in_stock: find("In stock?"),
            attributes: (1..).map(attribute).take_while(|(name, _)| name.exists()).collect(),
        };
        let is_own_type = |kind: &str| kind.starts_with("simple") || kind.starts_with("variation");
        let has_own_types = export.kind.0?.texts().any(is_own_type);
        (has_own_types && export.regular_price.exists() && find("Name").exists()).then_some(export)
    }

    pub fn flatten(&self, mut draft: Draft) -> Result<Draft, ImportError> {
        let find = |name: &str| Source::find(self.table, &[name]);
        let [name, categories, brands, tags, images, external] =
            ["Name", "Categories", "Brands", "Tags", "Images", "External URL"].map(find);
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
                name.cell(parent),
                &variant.unwrap_or_default(),
                first_filled([external.cell(row), &page]),
                images.inherited(row, parent),
                self.price(row),
                &narrowest(categories.inherited(row, parent)),
                brands.inherited(row, parent),
                tags.inherited(row, parent),
            ];
            Variant { cells, properties: &properties }.write(&mut draft, number)?;
        }
        Ok(draft)
    }

    /// By row: the row of its parent.
    fn parents(&self) -> Vec<Option<usize>> {
        let rows = 0..self.table.len();
        let index = |key: Source<'a>| -> HashMap<_, _> {
            rows.clone()
                .map(|row| (key.cell(row), row))
                .filter(|(key, _)| !key.is_empty())
                .collect()
        };
        let (by_id, by_sku) = (index(self.id), index(self.sku));
        let parent = Source::find(self.table, &["Parent"]);
        let find = |key: &str| key.strip_prefix("id:").map_or(by_sku.get(key), |id| by_id.get(id));
        rows.clone().map(|row| find(parent.cell(row)).copied()).collect()
    }

    fn omission(&self, row: usize, parent: usize) -> Option<Omission> {
        let is_hidden = |row| {
            self.published.is_one_of(row, &["0", "-1", "false"])
                || self.visibility.is_one_of(row, &["hidden"])
        };
        if is_hidden(row) || is_hidden(parent) {
            Some(Omission::Hidden)
        } else if cells::is_sold_out(self.in_stock.inherited(row, parent)) {
            Some(Omission::SoldOut)
        } else {
            self.price(row).is_empty().then_some(Omission::Unpriced)
        }
    }

    fn price(&self, row: usize) -> &'a str {
        match self.sale_price.cell(row) {
            sale if !sale.is_empty()
                && is_current(self.sale_starts.cell(row), self.sale_ends.cell(row)) =>
            {
                sale
            }
            _ => self.regular_price.cell(row),
        }
    }

    fn properties(&self, row: usize) -> impl Iterator<Item = (&'a str, &'a str)> + Clone {
        let pairs =
            self.attributes.iter().map(move |(name, value)| (name.cell(row), value.cell(row)));
        pairs.filter(|(name, value)| !name.is_empty() && !value.is_empty())
    }
}

/// The last step of the deepest path in "Clothing, Clothing > Hoodies", where "\," is a comma.
fn narrowest(categories: &str) -> String {
    let categories = categories.replace("\\,", "\0");
    let deepest = categories.rsplit(',').max_by_key(|path| path.matches('>').count());
    leaf(deepest.unwrap_or_default()).replace('\0', ",")
}
