//! Random worlds for the oracle, and the same worlds as the engine takes them.

use itertools::Itertools;
use proptest::prelude::*;
use proptest::{collection::vec, option, sample::select};
use surepick::catalog::{
    self, Answer, AttributeModel, Best, Bounds, Catalog, Cell, Kind, Model, Prefer,
};
use surepick::catalog::{
    Leaning, MeritModel, Product, Products, Scale, SignalModel, TieBreak, Wish,
};
use surepick::engine::Query;
use surepick::language::Number;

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
                    demerits: Vec::new(),
                    said: said.into_iter().flatten().collect(),
                })
            },
        )
    })
}

/// Worlds with merit, the rank scale and trees. Their misses and merit are read from the catalog, so
/// what is checked is all that the engine derives from those.
pub fn worlds_with_merit(
    products: std::ops::Range<usize>,
    seats: usize,
) -> impl Strategy<Value = World> {
    worlds(products, seats).prop_map(|mut world| {
        for column in &mut world.columns {
            let is_line = matches!(column.kind, Kind::Number | Kind::Ordered | Kind::Span);
            column.scale = if is_line && column.weight > 1 { Scale::Rank } else { column.scale };
            column.is_tree = column.kind == Kind::Category && column.weight > 1;
        }
        world.demerits = vec![0; world.len()];
        // A must has no misses of its own, but until it is answered it swings as a wish would.
        let mut without_musts = world.clone();
        without_musts.columns.iter_mut().for_each(|column| column.must = false);
        let catalog = without_musts.catalog();
        for (id, column) in world.columns.iter_mut().enumerate() {
            let (attribute, products) = (&catalog.attributes()[id], catalog.products().ids());
            let said =
                world.said.iter().filter(|said| said.column == id).map(|said| said.want.clone());
            for want in said.chain(column.wishes()).collect_vec() {
                let demand = attribute.demand(&column.wish(&want), false).unwrap();
                let misses = products.clone().map(|p| attribute.miss(&demand, catalog.code(p, id)));
                column.given.insert(want, misses.collect());
            }
        }
        if let Some(levels) = catalog.shortfalls(Leaning::Best) {
            let level = |p| i64::from(levels.by_slot()[catalog.grid().slot(p)]);
            world.demerits =
                catalog.products().ids().map(|p| catalog.merit_step() * level(p)).collect();
        }
        world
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
    let shapes = (
        select(directed.chain(plain).collect_vec()),
        1..6i32,
        1..5i64,
        prop::bool::weighted(0.1),
        prop::bool::weighted(0.2),
    );
    shapes.prop_flat_map(move |((kind, prefer), size, weight, must, is_log)| {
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
            scale: if kind == Kind::Number && is_log { Scale::Log } else { Scale::Linear },
            is_tree: false,
            given: Default::default(),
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

impl Column {
    fn number(&self, value: i32) -> Number {
        if self.scale == Scale::Log {
            Number::from_f64(2f64.powi(value)).unwrap()
        } else {
            value.into()
        }
    }

    fn wish(&self, want: &Want) -> Wish {
        let (names, number) =
            (|values: &[i32]| values.iter().copied().map(name).collect(), |v| self.number(v));
        match (want, self.kind) {
            (Want::Any, _) => Wish::Any,
            (&Want::Range(lo, hi), Kind::Ordered) => {
                Wish::Grades(Bounds { lo: lo.map(name), hi: hi.map(name) })
            }
            (&Want::Range(lo, hi), _) => {
                Wish::Between(Bounds { lo: lo.map(number), hi: hi.map(number) })
            }
            (Want::OneOf(values), _) => Wish::OneOf(names(values)),
            (Want::NoneOf(values), _) => Wish::NoneOf(names(values)),
        }
    }
}

impl World {
    pub fn catalog(&self) -> Catalog {
        let rows = || (0..self.len() as u32).collect();
        let attributes = self.columns.iter().enumerate().map(|(at, column)| AttributeModel {
            weight: column.weight as u32,
            prefer: column.prefer,
            must: column.must,
            scale: column.scale,
            separator: column.is_tree.then(|| ">".into()),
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
                (Kind::Number | Kind::Span, values) => Cell::Number(column.number(values[0])),
                (_, &[leaf @ 1..=2]) if column.is_tree => {
                    Cell::Name(format!("{} > {}", name(0), name(leaf)))
                }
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
        let signals = (0..self.columns.len()).map(|at| SignalModel {
            column: at.to_string(),
            weight: 1,
            prefer: None,
            count: None,
        });
        let merit = (!self.demerits.is_empty())
            .then(|| MeritModel { signals: signals.collect(), ..MeritModel::default() });
        let model =
            Model { attributes: attributes.collect(), tie_break, merit, ..Model::default() };
        Catalog::new(model, products(self.len()), columns.collect(), ties.as_ref()).unwrap()
    }

    pub fn query<'a>(&self, catalog: &'a Catalog) -> Query<'a> {
        let mut query = Query::new(catalog, self.seats);
        query.ban(self.banned.iter().map(|&p| p as u32));
        for said in &self.said {
            let wish = self.columns[said.column].wish(&said.want);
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
