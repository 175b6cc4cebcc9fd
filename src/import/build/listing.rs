//! The text of each product: its name, options, id and links.

use itertools::Itertools;

use super::former::FormerPrices;
use super::links::{self, Links};
use crate::catalog::{AttributeModel, Cell, Columns, Kind, Model, Product, title};
use crate::import::cells::CellReader;
use crate::import::field::Field;
use crate::import::header::Header;
use crate::import::limits::Meter;
use crate::import::{ImportError, Report, Table};
use crate::language::{Topic, text, words};

/// A growing buffer is in memory twice while it moves.
const GROWTH: usize = 2;

/// Writes one row after another into the same buffers.
pub struct Listing<'a> {
    table: &'a Table,
    name: Joined<'a>,
    options: Joined<'a>,
    id: Joined<'a>,
    description: Joined<'a>,
    sku: Joined<'a>,
    url: Option<Links<'a>>,
    image: Option<Links<'a>>,
    cart: Option<Links<'a>>,
    former_price: Option<FormerPrices<'a>>,
}

/// The cells of several fields as one text.
struct Joined<'a> {
    parts: Vec<Part<'a>>,
    separator: &'static str,
    text: String,
}

struct Part<'a> {
    field: &'a Field,
    /// For each distinct cell of an attribute that is not shown as written, how it is shown.
    shown: Option<Vec<String>>,
}

impl<'a> Listing<'a> {
    pub fn new(table: &'a Table, model: &'a Model) -> Result<Self, ImportError> {
        let shop = model.shop.as_deref().map(links::shop_address).transpose()?;
        let links = |key, name: &Option<String>| {
            let field = name.as_deref().map(|name| table.require(key, name)).transpose();
            field.map(|field| field.map(|field| Links::new(field, shop.clone())))
        };
        let id = model.id.clone().map(Columns::One).unwrap_or_default();
        let is_sku = |field: &&Field| Header::new(&field.name).has_word(&words::headers().sku);
        let id_field = model.id.as_ref().and_then(|id| table.field(id));
        let is_id = |field: &Field| id_field.is_some_and(|id| id.name == field.name);
        let sku = table.fields.iter().find(is_sku).filter(|sku| !is_id(sku));
        let sku = sku.map(|sku| Columns::One(sku.name.clone()));
        let joined = |key, columns: &Columns, separator, attributes: &[AttributeModel]| {
            let part = |name: &String| {
                let attribute = attributes.iter().find(|attribute| attribute.source() == name);
                table.require(key, name).map(|field| Part::new(table, field, attribute))
            };
            table.limits.check_columns(columns.names().len())?;
            let parts = columns.names().iter().map(part).try_collect();
            parts.map(|parts| Joined { parts, separator, text: String::new() })
        };
        Ok(Self {
            table,
            name: joined("title", &model.title, " ", &model.attributes)?,
            options: joined("options", &model.options, " / ", &model.attributes)?,
            id: joined("id", &id, "", &[])?,
            description: joined("description", &model.description, " ", &[])?,
            sku: joined("sku", &sku.unwrap_or_default(), "", &[])?,
            url: links("url", &model.url)?,
            image: links("image", &model.image)?,
            cart: links("cart", &model.cart)?,
            former_price: FormerPrices::new(table, model)?,
        })
    }

    pub fn product(&mut self, row: usize, meter: &Meter) -> Result<Product<'_>, ImportError> {
        for joined in
            [&mut self.name, &mut self.options, &mut self.id, &mut self.description, &mut self.sku]
        {
            joined.write(row, meter)?;
        }
        for links in self.url.iter().chain(&self.image).chain(&self.cart) {
            meter.hold(GROWTH * links.most_bytes(row))?;
        }
        let number = self.table.row_numbers[row];
        if self.name.text.is_empty() {
            self.name.text = match self.id.text.as_str() {
                "" => format!("Product {}", row + 1),
                id => id.to_owned(),
            };
        }
        Ok(Product {
            id: &self.id.text,
            name: title::unprefixed(&self.name.text),
            options: &self.options.text,
            description: &self.description.text,
            sku: &self.sku.text,
            url: self.url.as_mut().map_or("", |links| links.get(row, number)),
            image: self.image.as_mut().map_or("", |links| links.get(row, number)),
            cart: self.cart.as_mut().map_or("", |links| links.get(row, number)),
            former_price: self.former_price.as_mut().map_or("", |prices| prices.get(row)),
        })
    }

    pub fn finish(self, report: &mut Report) {
        let links = [self.url, self.image, self.cart].into_iter().flatten();
        links.for_each(|links| links.finish(report));
    }
}

impl Joined<'_> {
    fn write(&mut self, row: usize, meter: &Meter) -> Result<(), ImportError> {
        self.text.clear();
        for part in &self.parts {
            meter.hold(GROWTH * part.field.cell(row).len())?;
            let cell = match &part.shown {
                Some(shown) => shown[part.field.ids[row] as usize].as_str().into(),
                None => part.field.clean_cell(row),
            };
            // A name often starts with its brand already.
            let rest = cell.strip_prefix(self.text.as_str());
            if rest.is_some_and(|rest| rest.is_empty() || rest.starts_with(' ')) {
                self.text.clear();
            }
            if !self.text.is_empty() && !cell.is_empty() {
                self.text.push_str(self.separator);
            }
            self.text.push_str(&cell);
        }
        Ok(())
    }
}

impl<'a> Part<'a> {
    fn new(table: &Table, field: &'a Field, attribute: Option<&AttributeModel>) -> Self {
        let with_unit = attribute
            .filter(|a| a.kind == Kind::Number && (a.unit.is_some() || a.is_about(Topic::YEAR)));
        let shown = with_unit.map(|attribute| {
            let reader = CellReader::new(table, field, attribute);
            let show = |cell| match reader.read(cell) {
                Some(Cell::Number(amount)) => text::clean(&attribute.show(amount)).into_owned(),
                _ => text::clean(cell).into_owned(),
            };
            std::iter::once("").chain(field.texts()).map(show).collect()
        });
        Self { field, shown }
    }
}
