//! The baseline: the paper's rule, row by row in floats. It keeps each product's score within a
//! turn, and tries questions on the rivals only, as any careful reader would.

use surepick::catalog::{Attribute, Catalog, Kind, Prefer, Scale, Value};

pub struct Textbook {
    columns: Vec<Column>,
    rows: Vec<Vec<f64>>,
    /// The column whose lowest value wins a tie.
    tie_break: Option<usize>,
}

struct Column {
    kind: Kind,
    prefer: Prefer,
    must: bool,
    weight: f64,
    range: f64,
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
                return self.weight_if(value.to_bits() & wish.to_bits() == 0);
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
            Kind::Tags => self.weight_if(other.to_bits() & !leader.to_bits() != 0),
            _ => self.miss(leader, other),
        }
    }

    fn weight_if(&self, missed: bool) -> f64 {
        if missed { self.weight } else { 0.0 }
    }
}

impl Textbook {
    /// For catalogs of numbers, ordered values, categories and up to 60 tags, without empty cells.
    /// A set of tags is kept as the bits of its float.
    pub fn new(catalog: &Catalog) -> Self {
        let cell = |product, (id, attribute): (usize, &Attribute)| match catalog.value(product, id)
        {
            Value::Number(number) if attribute.model().scale == Scale::Log => number.to_f64().ln(),
            Value::Number(number) => number.to_f64(),
            Value::Name(name) => attribute.name_index(name).unwrap().into(),
            Value::Tags(tags) => {
                f64::from_bits(tags.iter().map(|tag| 1 << attribute.name_index(tag).unwrap()).sum())
            }
            other => panic!("the baseline has no measure for {other:?}"),
        };
        let row = |product| {
            catalog.attributes().iter().enumerate().map(|column| cell(product, column)).collect()
        };
        let rows: Vec<Vec<f64>> = catalog.products().ids().map(row).collect();
        let columns = catalog.attributes().iter().enumerate().map(|(id, attribute)| {
            let values = || rows.iter().map(|row| row[id]);
            Column {
                kind: attribute.kind(),
                prefer: attribute.prefer(),
                must: attribute.model().must,
                weight: attribute.model().weight.into(),
                range: values().fold(f64::MIN, f64::max) - values().fold(f64::MAX, f64::min),
            }
        });
        let tie_break =
            catalog.model().tie_break.as_ref().and_then(|rule| catalog.attribute_id(&rule.column));
        Self { columns: columns.collect(), rows, tie_break }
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
        let score =
            |row| (row, answered.iter().map(|&column| miss(row, column, ideal)).sum::<f64>());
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
