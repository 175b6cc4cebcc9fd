//! Shopify's product CSV, under its older and its newer headers.
//!
//! The rows of a product share a handle. Only the first has the product's own cells, and further
//! rows add a variant or just a picture.

use foldhash::HashMap;
use itertools::Itertools;

use super::column::{ExportColumn, first_filled, leaf};
use super::variant::Variant;
use crate::import::draft::Draft;
use crate::import::report::Omission;
use crate::import::{ImportError, Table, cells};
use crate::language::words;

pub struct Export<'a> {
    table: &'a Table,
    handle: ExportColumn<'a>,
    price: ExportColumn<'a>,
    /// Each option's name and value.
    options: [(ExportColumn<'a>, ExportColumn<'a>); 3],
    published: ExportColumn<'a>,
    status: ExportColumn<'a>,
    tracker: ExportColumn<'a>,
    quantity: ExportColumn<'a>,
    policy: ExportColumn<'a>,
}

impl<'a> Export<'a> {
    pub fn recognise(table: &'a Table) -> Option<Self> {
        let find = |names: &[&str]| ExportColumn::find(table, names);
        let option =
            |n| (find(&[&format!("Option{n} Name")]), find(&[&format!("Option{n} Value")]));
        let export = Self {
            table,
            handle: find(&["Handle", "URL handle"]),
            price: find(&["Variant Price", "Price"]),
            options: [1, 2, 3].map(option),
            published: find(&["Published", "Published on online store"]),
            status: find(&["Status"]),
            tracker: find(&["Variant Inventory Tracker", "Inventory tracker"]),
            quantity: find(&["Variant Inventory Qty", "Inventory quantity"]),
            policy: find(&["Variant Inventory Policy", "Continue selling when out of stock"]),
        };
        let has_variants = export.options[0].1.exists() || find(&["Variant Price"]).exists();
        (export.handle.exists() && export.price.exists() && has_variants).then_some(export)
    }

    pub fn flatten(&self, mut draft: Draft) -> Result<Draft, ImportError> {
        let find = |names: &[&str]| ExportColumn::find(self.table, names);
        let (title, vendor, tags) = (find(&["Title"]), find(&["Vendor"]), find(&["Tags"]));
        let (kind, category) =
            (find(&["Type", "Custom Product Type"]), find(&["Product Category"]));
        let picture = find(&["Image Src", "Product image URL"]);
        let variant_picture = find(&["Variant Image", "Variant image URL"]);
        let (sku, metafields) = (find(&["Variant SKU", "SKU"]), self.metafields());

        Variant::add_columns(&mut draft)?;
        let mut first_rows = HashMap::default();
        for (row, &number) in self.table.row_numbers.iter().enumerate() {
            let handle = self.handle.cell(row);
            let first =
                if handle.is_empty() { row } else { *first_rows.entry(handle).or_insert(row) };
            if let Some(why) = self.omission(row, first) {
                draft.report.leave_out(number, why);
                continue;
            }
            draft.meter.unpack(category.cell(first).len())?;
            let options = self.options.map(|(name, value)| (name.cell(first), value.cell(row)));
            let is_choice = |v| !matches!(v, "" | "Default Title") && v != title.cell(first);
            let options = options.into_iter().filter(|&(_, value)| is_choice(value));
            let variant = options.clone().map(|(_, value)| value).join(" / ");
            let named = options.filter(|&(name, _)| !matches!(name, "" | "Title"));
            let shared = metafields.iter().map(|&(name, source)| (name, source.cell(first)));
            // An option comes last, so that it overrides a metafield of the same name.
            let properties = shared.chain(named).collect_vec();
            let cells: [&str; _] = [
                // SKUs are optional, and need not be unique.
                &format!("{handle} {variant}"),
                title.cell(first),
                &variant,
                &format!("/products/{handle}"),
                first_filled([variant_picture.cell(row), picture.cell(first)]),
                self.price.cell(row),
                first_filled([kind.cell(first), leaf(category.cell(first))]),
                vendor.cell(first),
                tags.cell(first),
                if self.is_sold_out(row) { "no" } else { "yes" },
                // Shopify writes an apostrophe before digits, for spreadsheets.
                sku.cell(row).trim_start_matches('\''),
            ];
            Variant { cells, properties: &properties }.write(&mut draft, number)?;
        }
        Ok(draft)
    }

    fn omission(&self, row: usize, first: usize) -> Option<Omission> {
        let is_unpublished = words::yes_or_no(self.published.cell(first)) == Some(false);
        if self.price.cell(row).is_empty() {
            let is_variant = row == first || !self.options[0].1.cell(row).is_empty();
            Some(if is_variant { Omission::Unpriced } else { Omission::ImageOnly })
        } else if is_unpublished || self.status.is_one_of(first, &["draft", "archived", "unlisted"])
        {
            Some(Omission::Hidden)
        } else {
            None
        }
    }

    fn is_sold_out(&self, row: usize) -> bool {
        let is_tracked = !self.tracker.exists() || !self.tracker.cell(row).is_empty();
        let sells_on = self.policy.is_one_of(row, &["continue", "true"]);
        is_tracked && !sells_on && cells::is_sold_out(self.quantity.cell(row))
    }

    /// Columns such as "Fabric (product.metafields.shopify.fabric)", by their short names.
    fn metafields(&self) -> Vec<(&'a str, ExportColumn<'a>)> {
        let named = self.table.fields.iter().filter_map(|field| {
            let custom = field.name.split_once(" (product.metafields.").map(|(name, _)| name);
            let google = field.name.strip_prefix("Google Shopping / ");
            let google = google.filter(|name| ["Gender", "Age Group", "Condition"].contains(name));
            Some((custom.or(google)?, ExportColumn(Some(field))))
        });
        named.collect()
    }
}
