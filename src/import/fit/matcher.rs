//! Finds a saved model's columns in a new table.

use foldhash::HashSet;
use itertools::Itertools;

use super::attribute::{NewColumn, sources};
use crate::catalog::{AttributeModel, Best, Columns, Model, TieBreak};
use crate::import::field::Field;
use crate::import::header::Header;
use crate::import::{Inference, Table};
use crate::language::words::headers;

pub struct Matcher<'a> {
    pub table: &'a Table,
    /// What inference makes of the table.
    pub fresh: &'a Inference,
    pub last_headers: &'a [String],
    /// For a model that its owner wrote, the headers of the table that it came with.
    pub written_for: Option<&'a [String]>,
}

/// A way to recognise an attribute's column.
#[derive(Clone, Copy)]
enum Clue {
    SameHeader,
    SimilarHeader,
    SameTopic,
}

impl<'a> Matcher<'a> {
    /// Each attribute as it reads the table, if it can. No two read the same column. The price
    /// chooses first, and after that a surer clue goes before a weaker one.
    pub fn attributes(&self, known: &[&AttributeModel]) -> Vec<Option<AttributeModel>> {
        let mut fitted = vec![None; known.len()];
        let mut taken = HashSet::default();
        let clues = [Clue::SameHeader, Clue::SimilarHeader, Clue::SameTopic];
        let mut has_price = false;
        for (is_price, clue) in [true, false].into_iter().cartesian_product(clues) {
            for (&attribute, fitted) in known.iter().zip(&mut fitted) {
                if fitted.is_some() || attribute.is_price() != is_price || is_price && has_price {
                    continue;
                }
                let field = self.find(attribute, clue).filter(|field| !taken.contains(&field.name));
                *fitted = field.and_then(|field| self.adapt(attribute, field));
                if let Some(fitted) = fitted {
                    taken.extend(
                        sources(fitted).filter_map(|name| Some(&self.table.field(name)?.name)),
                    );
                    has_price |= is_price;
                }
            }
        }
        fitted
    }

    /// The saved model with the columns that name, identify and show products in the new table.
    pub fn roles(&self, saved: &Model) -> Model {
        let fresh = &self.fresh.model;
        let one = |own: &Option<String>, fresh: &Option<String>| match own {
            Some(name) => self.follow(name).or_else(|| fresh.clone()),
            None => fresh.clone().filter(|_| self.written_for.is_none()),
        };
        let several = |own: &Columns, fresh: &Columns| {
            let followed = match own {
                Columns::One(name) => self.follow(name).map(Columns::One),
                Columns::Several(names) => names
                    .iter()
                    .map(|name| self.follow(name))
                    .collect::<Option<_>>()
                    .map(Columns::Several),
            };
            followed.unwrap_or_else(|| fresh.clone())
        };
        // Products without an id are known by their titles and options, so those stay as they are.
        let id = saved.id.as_ref().and_then(|_| one(&saved.id, &fresh.id));
        let gains_options = id.is_some() && saved.options.is_empty() && self.written_for.is_none();
        let stock = self.written_for.map_or(fresh.available.clone(), |_| None);
        Model {
            title: several(&saved.title, &fresh.title),
            options: several(
                if gains_options { &fresh.options } else { &saved.options },
                &fresh.options,
            ),
            description: several(&saved.description, &fresh.description),
            id,
            url: one(&saved.url, &fresh.url),
            image: one(&saved.image, &fresh.image),
            cart: one(&saved.cart, &fresh.cart),
            former_price: one(&saved.former_price, &fresh.former_price),
            available: stock.or_else(|| one(&saved.available, &fresh.available)),
            ..saved.clone()
        }
    }

    /// Points the price and the tie-break at the columns that their attributes read now.
    pub fn rank(&self, model: &mut Model, saved: &Model) {
        let price = model.attributes.iter().find(|attribute| attribute.is_price());
        model.price = price.map(|price| price.source().to_owned());
        let column = |name: &str| match saved.attributes.iter().find(|a| a.source() == name) {
            Some(old) if old.is_price() => model.price.clone(),
            Some(old) => {
                let new = model.attributes.iter().find(|new| new.column == old.column);
                new.map(|new| new.source().to_owned())
            }
            None => self.follow(name),
        };
        model.tie_break = match (self.written_for, &saved.tie_break) {
            (None, rule) => {
                let best = rule.as_ref().map_or(Best::Lowest, |rule| rule.best);
                model.price.clone().map(|column| TieBreak { column, best })
            }
            (_, Some(rule)) => {
                column(&rule.column).map(|column| TieBreak { column, best: rule.best })
            }
            (_, None) => None,
        };
    }

    fn find(&self, attribute: &AttributeModel, clue: Clue) -> Option<&'a Field> {
        let name = sources(attribute).next()?;
        let field = match clue {
            Clue::SameHeader => self.table.fields.iter().find(|field| field.name == name),
            Clue::SimilarHeader => self.similar(name).or_else(|| self.similar(&attribute.column)),
            // What is left may be only a cost, or a charge for shipping.
            Clue::SameTopic if attribute.is_price() => {
                let price = self.table.field(self.fresh.model.price.as_ref()?);
                price.filter(|price| !Header::new(&price.name).mentions(&headers().unpaid))
            }
            Clue::SameTopic => {
                let topic = attribute.topic()?;
                let mut related = self.proposals().filter(|fresh| fresh.topic() == Some(topic));
                related.find_map(|fresh| {
                    self.table.field(sources(fresh).next()?).filter(|f| self.is_new(f))
                })
            }
        }?;
        Some(if attribute.is_price() { self.with_sale(field) } else { field })
    }

    /// A shopper pays the sale price, unless the owner saw that column and chose the other.
    fn with_sale(&self, price: &'a Field) -> &'a Field {
        let pair =
            self.table.sale.map(|(sale, regular)| [sale, regular].map(|at| &self.table.fields[at]));
        match pair {
            Some([sale, regular]) if regular.name == price.name && !self.was_seen(sale) => sale,
            _ => price,
        }
    }

    fn adapt(&self, saved: &AttributeModel, field: &'a Field) -> Option<AttributeModel> {
        let fresh = self.proposals().find(|fresh| sources(fresh).next() == Some(&field.name));
        let column = NewColumn { table: self.table, field, fresh };
        let mut attribute = AttributeModel { source: None, source_unit: None, ..saved.clone() };
        match &saved.to {
            Some(to) => {
                attribute.to = Some(self.follow(to).or_else(|| fresh?.to.clone())?);
                attribute.from = saved.from.as_ref().map(|from| self.name_for(field, from));
            }
            None => {
                attribute.source =
                    Some(self.name_for(field, &saved.column)).filter(|name| *name != saved.column)
            }
        }
        if self.written_for.is_none() {
            field.texts().next()?;
            column.take_values(&mut attribute);
        }
        if !self.was_seen(field) {
            column.take_unit(&mut attribute)?;
        } else if sources(saved).eq(sources(&attribute)) && self.last_headers.contains(&field.name)
        {
            attribute.source_unit.clone_from(&saved.source_unit);
        }
        column.admit(attribute)
    }

    /// What the column `name` is called now.
    fn follow(&self, name: &str) -> Option<String> {
        self.similar(name).map(|field| self.name_for(field, name))
    }

    /// `name` if that still finds the field, and otherwise its header.
    fn name_for(&self, field: &Field, name: &str) -> String {
        let is_found = self.table.field(name).is_some_and(|found| found.name == field.name);
        if is_found { name } else { &field.name }.to_owned()
    }

    fn similar(&self, name: &str) -> Option<&'a Field> {
        self.table.field(name).or_else(|| {
            let header = Header::new(name);
            let mut new = self.table.fields.iter().filter(|field| self.is_new(field));
            new.find(|field| Header::new(&field.name).is_like(&header))
        })
    }

    fn proposals(&self) -> impl Iterator<Item = &'a AttributeModel> {
        let spare = self.fresh.skipped.iter().flat_map(|skipped| &skipped.attribute);
        self.fresh.model.attributes.iter().chain(spare)
    }

    fn is_new(&self, field: &Field) -> bool {
        !self.last_headers.contains(&field.name)
    }

    /// Whether the model's owner had this header before them, so that their word on it counts.
    fn was_seen(&self, field: &Field) -> bool {
        self.written_for.is_some_and(|headers| headers.contains(&field.name))
    }
}
