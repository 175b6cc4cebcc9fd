//! Writes a row for each variant of an export, and says what the file could not tell.

use foldhash::HashMap;
use itertools::Itertools;

use super::category::Filer;
use super::columns::{Columns, Row, first_filled};
use super::flat::{self, Flat};
use super::offer::Offer;
use super::properties::{Properties, Property};
use super::{omissions, parents};
use crate::import::draft::Draft;
use crate::import::field::{BLANK, Field};
use crate::import::limits::Meter;
use crate::import::report::{Format, Omission, Report};
use crate::import::table::Original;
use crate::import::{ImportError, Table};
use crate::language::text;
use crate::msg;

/// The most characters of a description that are kept.
const DESCRIPTION_WIDTH: usize = 1000;

/// What matching a variant against a price rule counts as, in bytes.
const RULE_COST: usize = 64;

struct Export<'a> {
    flat: Flat<'a>,
    properties: &'a Properties<'a>,
    filer: Filer<'a>,
    /// By the row of their product.
    pictures: HashMap<usize, &'a str>,
    price_rules: HashMap<usize, Vec<(Row<'a>, Vec<Property<'a>>)>>,
    doubts: Doubts,
    meter: &'a Meter,
}

/// How many variants have something that the owner should know of.
#[derive(Default)]
struct Doubts {
    lowest_price: usize,
    before_tax: usize,
    instalments: usize,
    lacks_status: bool,
    has_links: bool,
}

pub fn flatten(columns: &Columns<'_>, meter: &Meter) -> Result<Table, ImportError> {
    let (system, table) = (columns.system, columns.table);
    // Every step below looks at a variant's cells and its parent's.
    meter.hold(table.len() * 4 * size_of::<Row<'_>>())?;
    let rows = parents::rows(columns);
    for row in rows.iter().filter(|row| row.has_parent()) {
        let shared = ["title", "type", "category"].map(|column| row.parent().cell(column).len());
        let pairs = system.pairs.iter().map(|pairs| row.parent().cell(&pairs.column).len());
        meter.unpack(pairs.chain(shared).sum())?;
    }
    let omissions = omissions::find(&rows);
    let rows_that_are =
        |why| rows.iter().copied().filter(|row| omissions[row.own] == why).collect();
    let variants: Vec<_> = rows_that_are(None);

    let mut report = table.report.clone();
    report.format = if system.is_feed { Format::Feed } else { Format::Export(&system.name) };
    for (&number, why) in table.row_numbers.iter().zip(&omissions) {
        why.iter().for_each(|&why| report.leave_out(number, why));
    }
    let properties = Properties::find(columns, meter)?;
    let pictures = rows_that_are(Some(Omission::ImageOnly)).into_iter().rev();
    let pictures = pictures.map(|row| (row.parent, row.cell("image")));
    let price_rules = rows_that_are(Some(Omission::PriceRule)).into_iter();
    let price_rules = price_rules.map(|row| (row.parent, (row, properties.options(row))));
    let mut export = Export {
        flat: Flat::new(Draft::new(report, meter.clone()), columns, &properties)?,
        properties: &properties,
        filer: Filer::new(variants.iter().copied()),
        pictures: pictures.filter(|(_, picture)| !picture.is_empty()).collect(),
        price_rules: price_rules.into_group_map().into_iter().collect(),
        doubts: Doubts::default(),
        meter,
    };
    let mut written = Vec::with_capacity(variants.len());
    for row in variants {
        if export.write(row)? {
            written.push(row);
        }
    }
    export.doubts.report(export.flat.report(), columns);
    let originals = table.fields.iter().map(|field| original(field, columns, &written, meter));
    Ok(Table { originals: originals.try_collect()?, ..export.flat.finish()? })
}

impl<'a> Export<'a> {
    /// Says whether it did.
    fn write(&mut self, row: Row<'a>) -> Result<bool, ImportError> {
        let (system, number) = (row.columns.system, row.columns.table.row_numbers[row.own]);
        let options = self.properties.options(row);
        let rules = self.price_rules(row, &options)?;
        if rules.iter().copied().any(omissions::is_hidden) {
            self.flat.report().leave_out(number, Omission::Hidden);
            return Ok(false);
        }
        let (offer, variant) = (Offer::of(row, &rules), label(row, &options));
        let cell = |templates, own: &str| row.fill(templates, &variant).unwrap_or(own.into());
        let mut link = cell(&system.cells.link, row.inherited("link"));
        if link.contains('?') {
            link += &self.properties.query(row);
        }
        let has_cart = !row.meets(&system.rows.no_cart);
        let cart = if has_cart { cell(&system.cells.cart, row.cell("cart")) } else { "".into() };
        let picture = self.pictures.get(&row.parent).copied().unwrap_or_default();
        let image = cell(&system.cells.image, first_filled([row.inherited("image"), picture]));
        let in_stock = match row.meets(&system.rows.sold_out) {
            true => "no",
            false if row.columns.has("stock") => "yes",
            false => "",
        };
        let filing = self.filer.file(row);
        let standard = [
            &*cell(&system.cells.id, row.cell("id")),
            row.shared("title"),
            &variant,
            &link,
            &image,
            &offer.price,
            &filing.path,
            row.shared("brand"),
            row.shared("tags"),
            in_stock,
            &cell(&system.cells.sku, row.cell("sku")),
            &text::clip(row.shared("description"), DESCRIPTION_WIDTH),
            &offer.former,
            &cart,
            &filing.others,
        ];
        let mut properties = self.properties.others(row);
        properties.extend(options);
        self.flat.push(number, standard, &properties)?;

        self.doubts.lowest_price += usize::from(row.meets(&system.rows.lowest_price));
        self.doubts.before_tax += usize::from(row.meets(&system.rows.before_tax));
        self.doubts.instalments += usize::from(offer.is_by_instalments);
        self.doubts.lacks_status |= row.meets(&system.rows.no_status);
        self.doubts.has_links |= !link.is_empty();
        Ok(true)
    }

    /// Those of its product's rules that name its SKU, or only options that it has.
    fn price_rules(
        &self,
        row: Row<'a>,
        options: &[Property<'a>],
    ) -> Result<Vec<Row<'a>>, ImportError> {
        let mut applying = Vec::new();
        for (rule, wanted) in self.price_rules.get(&row.parent).into_iter().flatten() {
            self.meter.unpack(RULE_COST + wanted.len() * (wanted.len() + options.len()))?;
            // A rule may allow several values of one option.
            let mut met = wanted.iter().filter(|&option| options.contains(option));
            let names = wanted.iter().map(|(name, _)| name).unique().count();
            let is_named = !rule.cell("sku").is_empty() && rule.cell("sku") == row.cell("sku");
            if is_named || names > 0 && met.nth(names - 1).is_some() {
                applying.push(*rule);
            }
        }
        Ok(applying)
    }
}

impl Doubts {
    fn report(&self, report: &mut Report, columns: &Columns<'_>) {
        let notes = [
            (!columns.has("stock")).then(|| msg!("report-no-stock")),
            self.lacks_status.then(|| msg!("report-no-status")),
            (!self.has_links).then(|| msg!("report-no-links")),
            (self.lowest_price > 0).then(|| msg!("report-lowest-price", count = self.lowest_price)),
            (self.before_tax > 0).then(|| msg!("report-before-tax", count = self.before_tax)),
            (self.instalments > 0).then(|| msg!("report-instalments", count = self.instalments)),
        ];
        notes.into_iter().flatten().for_each(|note| report.note(note));
    }
}

/// A variant's name: the one that it is given, its options, or what it adds to its parent's title.
fn label(row: Row<'_>, options: &[Property<'_>]) -> String {
    let title = row.shared("title");
    let is_variant = row.has_parent() || row.columns.system.first_is_variant;
    let values = options.iter().filter(|_| is_variant).map(|(_, value)| value).join(" / ");
    let own = row.cell("title");
    let added = own.strip_prefix(title).unwrap_or(own).trim_start_matches([' ', '-', '–', ',']);
    let given = Some(row.cell("label")).filter(|&given| given != title).unwrap_or_default();
    first_filled([given, &values, added]).into()
}

fn original(
    field: &Field,
    columns: &Columns<'_>,
    rows: &[Row<'_>],
    meter: &Meter,
) -> Result<Original, ImportError> {
    let is = |column| columns.fields(column).iter().any(|own| own.name == field.name);
    if is("price") || is("sale") {
        Ok(Original::Replaced(field.name.clone(), flat::PRICE))
    } else if is("stock") {
        Ok(Original::Replaced(field.name.clone(), flat::STOCK))
    } else {
        meter.hold(field.bytes())?;
        let source = |row: &Row<'_>| if field.ids[row.own] == BLANK { row.parent } else { row.own };
        Ok(Original::Kept(field.select(rows.iter().map(source))))
    }
}
