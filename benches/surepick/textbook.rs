//! The baseline: the paper's rule, row by row in floats. It keeps each product's score within a
//! turn, and tries questions on the rivals only, as any careful reader would.

use itertools::Itertools;
use surepick::catalog::{Attribute, Catalog, Kind, LEVELS, Leaning, Prefer, Scale, Value};

pub struct Textbook {
    columns: Vec<Column>,
    rows: Vec<Vec<f64>>,
    /// The column whose lowest value wins a tie.
    tie_break: Option<usize>,
    /// What merit adds to each row's score: without a budget, and with one.
    merit: [Vec<f64>; 2],
}

struct Column {
    kind: Kind,
    prefer: Prefer,
    must: bool,
    weight: f64,
    range: f64,
    /// Each row's tags, where there are too many for a bit mask. Its cells then hold their rows.
    lists: Vec<Vec<u32>>,
}

pub struct Turn {
    pub leader: usize,
    pub question: Option<usize>,
}

impl Column {
    fn miss(&self, value: f64, wish: f64) -> f64 {
        let distance = match self.prefer {
            _ if self.kind == Kind::Category => return self.weight_if(value != wish),
            _ if self.kind == Kind::Tags => {
                return self.weight_if(match self.listed(value, wish) {
                    Some((own, wished)) => !own.iter().any(|tag| wished.contains(tag)),
                    None => value.to_bits() & wish.to_bits() == 0,
                });
            }
            Prefer::Near => (value - wish).abs(),
            Prefer::Less => (value - wish).max(0.0),
            Prefer::More => (wish - value).max(0.0),
        };
        self.weight * distance / self.range
    }

    /// The wish that favours a product most is its own value, or one of its tags.
    fn swing(&self, leader: f64, other: f64) -> f64 {
        match self.kind {
            Kind::Tags => self.weight_if(match self.listed(leader, other) {
                Some((leader, other)) => other.iter().any(|tag| !leader.contains(tag)),
                None => other.to_bits() & !leader.to_bits() != 0,
            }),
            _ => self.miss(leader, other),
        }
    }

    fn listed(&self, a: f64, b: f64) -> Option<(&[u32], &[u32])> {
        (!self.lists.is_empty()).then(|| (&self.lists[a as usize][..], &self.lists[b as usize][..]))
    }

    fn weight_if(&self, missed: bool) -> f64 {
        if missed { self.weight } else { 0.0 }
    }
}

impl Textbook {
    /// For catalogs of numbers, ordered values, categories and tags, without empty cells. A set
    /// of up to 60 tags is kept as the bits of its float. The attributes that are asked come first.
    pub fn new(catalog: &Catalog) -> Self {
        let asked = || catalog.attributes().iter().take_while(|a| a.model().asked).enumerate();
        let has_many_tags = |a: &Attribute| a.kind() == Kind::Tags && a.names().len() > 60;
        let cell = |product, (id, attribute): (usize, &Attribute)| match catalog.value(product, id)
        {
            Value::Number(number) if attribute.model().scale == Scale::Log => number.to_f64().ln(),
            Value::Number(number) => number.to_f64(),
            Value::Name(name) => attribute.name_index(name).unwrap().into(),
            Value::Tags(_) if has_many_tags(attribute) => product.into(),
            Value::Tags(tags) => {
                f64::from_bits(tags.iter().map(|tag| 1 << attribute.name_index(tag).unwrap()).sum())
            }
            other => panic!("the baseline has no measure for {other:?}"),
        };
        let row = |product| asked().map(|column| cell(product, column)).collect();
        let rows: Vec<Vec<f64>> = catalog.products().ids().map(row).collect();
        let columns = asked().map(|(id, attribute)| {
            let list = |product| match catalog.value(product, id) {
                Value::Tags(tags) => tags.iter().flat_map(|t| attribute.name_index(t)).collect(),
                _ => Vec::new(),
            };
            let listed = catalog.products().ids().filter(|_| has_many_tags(attribute));
            let values = || rows.iter().map(|row| row[id]);
            Column {
                kind: attribute.kind(),
                prefer: attribute.prefer(),
                must: attribute.model().must,
                weight: attribute.model().weight.into(),
                range: values().fold(f64::MIN, f64::max) - values().fold(f64::MAX, f64::min),
                lists: listed.map(list).collect(),
            }
        });
        let tie_break =
            catalog.model().tie_break.as_ref().and_then(|rule| catalog.attribute_id(&rule.column));
        let lightest = catalog.attributes().iter().map(|a| a.model().weight).min().unwrap();
        let without_budget = if catalog.price().is_some() { Leaning::Value } else { Leaning::Best };
        let merit = [without_budget, Leaning::Best].map(|leaning| {
            let levels = catalog.shortfalls(leaning);
            let level = |product| levels.map_or(0, |l| l.by_slot()[catalog.grid().slot(product)]);
            let share = |product| f64::from(level(product)) / LEVELS as f64;
            catalog.products().ids().map(|p| share(p) * f64::from(lightest) / 2.0).collect_vec()
        });
        Self { columns: columns.collect(), rows, tie_break, merit }
    }

    /// A turn of the shopper who wants `ideal`, and has answered the columns in `answered`.
    pub fn turn(&self, ideal: usize, answered: &[usize]) -> Option<Turn> {
        let open: Vec<_> =
            (0..self.columns.len()).filter(|column| !answered.contains(column)).collect();
        let miss = |row: usize, column: usize, wish: usize| {
            self.columns[column].miss(self.rows[row][column], self.rows[wish][column])
        };
        let tie = |row: usize| self.tie_break.map_or(0.0, |column| self.rows[row][column]);

        let passes = |&row: &usize| {
            row != ideal
                && answered.iter().all(|&c| !self.columns[c].must || miss(row, c, ideal) == 0.0)
        };
        let merit = &self.merit[usize::from(answered.iter().any(|&c| self.columns[c].must))];
        let score = |row: usize| {
            (row, merit[row] + answered.iter().map(|&column| miss(row, column, ideal)).sum::<f64>())
        };
        let scores: Vec<_> = (0..self.rows.len()).filter(passes).map(score).collect();
        let &(leader, best) =
            scores.iter().min_by(|a, b| (a.1, tie(a.0)).partial_cmp(&(b.1, tie(b.0))).unwrap())?;

        let is_dominated = |row: usize, score: f64, asked: Option<usize>| {
            let swing: f64 = open
                .iter()
                .filter(|&&column| Some(column) != asked)
                .map(|&c| self.columns[c].swing(self.rows[leader][c], self.rows[row][c]))
                .sum();
            (score - swing, tie(row)) > (best, tie(leader))
        };
        let rivals: Vec<_> =
            scores.iter().filter(|&&(row, score)| !is_dominated(row, score, None)).collect();
        let ruled_out = |column| {
            rivals
                .iter()
                .filter(|&&&(row, score)| {
                    is_dominated(row, score + miss(row, column, leader), Some(column))
                })
                .count()
        };
        let differs = |&column: &usize| {
            rivals.iter().any(|(row, _)| self.rows[*row][column] != self.rows[leader][column])
        };
        let must = open.iter().copied().find(|&column| self.columns[column].must);
        let question = must.or_else(|| {
            open.iter().copied().filter(differs).rev().max_by_key(|&column| ruled_out(column))
        });
        Some(Turn { leader, question })
    }
}
