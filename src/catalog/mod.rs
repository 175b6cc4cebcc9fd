//! Products, their attributes, and how far each value is from a wish. Does no I/O.

mod attribute;
mod column;
mod grid;
mod line;
mod measure;
mod merit;
mod model;
mod model_check;
mod need;
mod notation;
mod products;
mod tags;
mod wish;
mod wording;

use std::hash::{Hash, Hasher};

use itertools::Itertools;
use xxhash_rust::xxh3::Xxh3;

pub use attribute::{Attribute, Code, Value};
pub use column::{Cell, Column};
pub use grid::{BLOCK_CAPACITY, Block, Grid, Strip};
pub use measure::{Demand, Score};
pub use merit::{Leaning, MeritModel};
pub use model::{AttributeModel, Best, Columns, Kind, Model, Phrasing, Prefer, Scale, TieBreak};
pub use model_check::ModelError;
pub use need::NeedModel;
pub use notation::{NONE_LISTED, NotationError};
pub use products::{Fingerprint, Product, ProductId, Products};
pub use wish::{Answer, Bounds, Wish};

/// The most members that one dialogue can have. Scores are scaled to leave room for them.
pub const MAX_MEMBERS: usize = 25;

/// An attribute's place in its model.
pub type AttributeId = usize;

/// A table of things to buy, laid out for the engine.
#[derive(Debug)]
pub struct Catalog {
    model: Model,
    products: Products,
    attributes: Vec<Attribute>,
    grid: Grid,
    worst_score: Score,
    version: u64,
}

impl Catalog {
    /// Builds a catalog from one column per attribute of `model`, and the tie-break's column.
    pub fn new(
        model: Model,
        products: Products,
        columns: Vec<Column>,
        tie_break: Option<&Column>,
    ) -> Result<Self, ModelError> {
        model.check()?;
        if products.is_empty() {
            return Err(ModelError::NoProducts);
        }
        let coded = model.attributes.iter().zip_eq(columns);
        let coded = coded.map(|(model, column)| column.encode(model));
        let (mut attributes, codes): (Vec<_>, Vec<_>) = coded.try_collect()?;
        measure::share_unit(&mut attributes);

        let ranks = match (&model.tie_break, tie_break) {
            (Some(rule), Some(column)) => column.ranks(rule.best),
            _ => vec![0; products.len()],
        };
        let mut hasher = Xxh3::new();
        (&model, &products, &attributes, &codes, &ranks).hash(&mut hasher);
        Ok(Self {
            grid: Grid::new(&attributes, codes, &ranks),
            worst_score: attributes.iter().map(Attribute::full_miss).sum(),
            version: hasher.finish(),
            model,
            products,
            attributes,
        })
    }

    pub fn model(&self) -> &Model {
        &self.model
    }

    pub fn products(&self) -> &Products {
        &self.products
    }

    pub fn attributes(&self) -> &[Attribute] {
        &self.attributes
    }

    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// Differs between any two catalogs that a shopper could tell apart.
    pub fn version(&self) -> u64 {
        self.version
    }

    /// The attribute read from this column.
    pub fn attribute_id(&self, name: &str) -> Option<AttributeId> {
        self.attributes.iter().position(|a| a.name() == name)
    }

    /// The code of a product's cell.
    pub fn code(&self, product: ProductId, attribute: AttributeId) -> Code {
        self.grid.strip(attribute).codes[self.grid.slot(product)]
    }

    /// A product's cell.
    pub fn value(&self, product: ProductId, attribute: AttributeId) -> Value<'_> {
        self.attributes[attribute].value(self.code(product, attribute))
    }

    /// The score of a product that misses one member's every wish completely.
    pub fn worst_score(&self) -> Score {
        self.worst_score
    }

    /// The attribute that says what a product costs.
    pub fn price(&self) -> Option<AttributeId> {
        self.attributes.iter().position(Attribute::is_price)
    }

    /// Roughly how much memory the catalog holds, search indexes included.
    pub fn bytes(&self) -> usize {
        let values: usize = self.attributes.iter().map(Attribute::bytes).sum();
        values + self.products.bytes() + self.grid.bytes()
    }
}
