//! Random worlds for the oracle, and the same worlds as the engine takes them.

use itertools::Itertools;
use proptest::prelude::*;
use proptest::{collection::vec, option, sample::select};
use surepick::catalog::{
    self, Answer, AttributeModel, Best, Bounds, Catalog, Cell, Kind, Model, Prefer,
};
use surepick::catalog::{Product, Products, TieBreak, Wish};
use surepick::engine::Query;

use crate::oracle::{Column, Said, Want, World};

/// Worlds of `products` products and up to `seats` members, with some of the answers given.
pub fn worlds(products: std::ops::Range<usize>, seats: usize) -> impl Strategy<Value = World> {
    (products, 1..=seats, 0.2..0.95).prop_flat_map(|(n, seats, answered)| {
        let ties = option::of(vec(option::weighted(0.9, 0..4), n));
        (vec(columns(n), 1..=4), ties, vec(0..n, 0..2)).prop_flat_map(
            move |(columns, tie_break, banned)| {
                let said = (0..seats).cartesian_product(0..columns.len()).map(|(seat, column)| {
                    let answer = (wants(&columns[column]), prop::bool::weighted(0.1));
                    option::weighted(
                        answered,
                        answer.prop_map(move |(want, must)| Said { seat, column, want, must }),
                    )
                });
                said.collect_vec().prop_map(move |said| World {
                    columns: columns.clone(),
                    tie_break: tie_break.clone(),
                    banned: banned.clone(),
                    seats,
                    said: said.into_iter().flatten().collect(),
                })
            },
        )
    })
}

fn columns(products: usize) -> impl Strategy<Value = Column> {
    let directed = [Kind::Number, Kind::Ordered].into_iter().cartesian_product([
        Prefer::Near,
        Prefer::Less,
        Prefer::More,
    ]);
    let plain =
        [Kind::Span, Kind::Cycle, Kind::Category, Kind::Tags].map(|kind| (kind, Prefer::Near));
    let shapes =
        (select(directed.chain(plain).collect_vec()), 1..6i32, 1..5i64, prop::bool::weighted(0.1));
    shapes.prop_flat_map(move |((kind, prefer), size, weight, must)| {
        let size = if matches!(kind, Kind::Category | Kind::Tags) { size.min(3) } else { size };
        let width = if matches!(kind, Kind::Span | Kind::Tags) { 2 } else { 1 };
        let cell = option::weighted(0.9, vec(0..size, width));
        let cell = cell.prop_map(|cell| cell.into_iter().flatten().sorted().dedup().collect());
        vec(cell, products).prop_map(move |cells| Column {
            kind,
            prefer,
            weight,
            must,
            size,
            cells,
        })
    })
}

/// Wishes, and also bounds against the direction or beyond the catalog's range.
fn wants(column: &Column) -> impl Strategy<Value = Want> + use<> {
    let top = column.size - 1;
    let extra = match column.kind {
        Kind::Tags => vec![Want::NoneOf(vec![0])],
        Kind::Ordered => {
            vec![Want::Range(Some(top / 2), Some(top)), Want::Range(Some(0), Some(top / 2))]
        }
        Kind::Number | Kind::Span => vec![
            Want::Range(Some(1), Some(2)),
            Want::Range(Some(9), None),
            Want::Range(None, Some(-3)),
        ],
        Kind::Cycle | Kind::Category => Vec::new(),
    };
    select([column.wishes(), extra].concat())
}

fn name(value: i32) -> String {
    if value < 0 { String::new() } else { format!("v{value}") }
}

impl World {
    pub fn catalog(&self) -> Catalog {
        let rows = || (0..self.len() as u32).collect();
        let attributes = self.columns.iter().enumerate().map(|(at, column)| AttributeModel {
            weight: column.weight as u32,
            prefer: column.prefer,
            must: column.must,
            values: (0..column.size)
                .filter(|_| matches!(column.kind, Kind::Ordered | Kind::Cycle))
                .map(name)
                .collect(),
            ..AttributeModel::new(at.to_string(), column.kind)
        });
        let columns = self.columns.iter().map(|column| {
            let cells = column.cells.iter().map(|cell| match (column.kind, cell.as_slice()) {
                (_, []) => Cell::Empty,
                (Kind::Tags, tags) => Cell::Tags(tags.iter().copied().map(name).collect()),
                (Kind::Span, &[lo, hi]) => Cell::Span(lo.into(), hi.into()),
                (Kind::Number | Kind::Span, values) => Cell::Number(values[0].into()),
                (_, values) => Cell::Name(name(values[0])),
            });
            catalog::Column { cells: cells.collect(), rows: rows() }
        });
        let ties = self.tie_break.as_ref().map(|values| catalog::Column {
            cells: values
                .iter()
                .map(|value| value.map_or(Cell::Empty, |v| Cell::Number(v.into())))
                .collect(),
            rows: rows(),
        });
        let tie_break =
            ties.is_some().then(|| TieBreak { column: "tie".into(), best: Best::Lowest });
        let model = Model { attributes: attributes.collect(), tie_break, ..Model::default() };
        Catalog::new(model, products(self.len()), columns.collect(), ties.as_ref()).unwrap()
    }

    pub fn query<'a>(&self, catalog: &'a Catalog) -> Query<'a> {
        let mut query = Query::new(catalog, self.seats);
        query.ban(self.banned.iter().map(|&p| p as u32));
        for said in &self.said {
            let names = |values: &[i32]| values.iter().copied().map(name).collect();
            let wish = match (&said.want, self.columns[said.column].kind) {
                (Want::Any, _) => Wish::Any,
                (&Want::Range(lo, hi), Kind::Ordered) => {
                    Wish::Grades(Bounds { lo: lo.map(name), hi: hi.map(name) })
                }
                (&Want::Range(lo, hi), _) => {
                    Wish::Between(Bounds { lo: lo.map(Into::into), hi: hi.map(Into::into) })
                }
                (Want::OneOf(values), _) => Wish::OneOf(names(values)),
                (Want::NoneOf(values), _) => Wish::NoneOf(names(values)),
            };
            query.answer(
                said.seat,
                &Answer { attribute: said.column.to_string(), wish, must: said.must },
            );
        }
        query
    }
}

pub fn products(count: usize) -> Products {
    let mut products = Products::default();
    for row in 0..count {
        products.push(Product { name: &row.to_string(), ..Product::default() });
    }
    products
}
