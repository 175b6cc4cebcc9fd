//! The mathematics, written from its definitions: row by row, with no swing formula.

use std::collections::HashMap;

use itertools::Itertools;
use surepick::catalog::{Kind, Prefer, Scale};

/// Divisible by every range that the scenarios use, so that the oracle is exact.
pub const UNIT: i64 = 720_720 * 17 * 19 * 23;

#[derive(Clone, Debug)]
pub struct Column {
    pub kind: Kind,
    pub prefer: Prefer,
    pub weight: i64,
    pub must: bool,
    /// Values, steps and tags are the numbers below this.
    pub size: i32,
    /// One number, the two ends of a span, or the tags. An empty cell has none.
    pub cells: Vec<Vec<i32>>,
    /// On a log scale, the numbers here are the powers of two that the catalog has.
    pub scale: Scale,
    /// For a category: whether 1 and 2 lie below 0.
    pub is_tree: bool,
    /// Each wish's miss of each product, in a world where those are taken as given.
    pub given: HashMap<Want, Vec<i64>>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Want {
    Any,
    Range(Option<i32>, Option<i32>),
    /// In a category, -1 is the empty cell.
    OneOf(Vec<i32>),
    NoneOf(Vec<i32>),
}

#[derive(Clone, Debug)]
pub struct Said {
    pub seat: usize,
    pub column: usize,
    pub want: Want,
    pub must: bool,
}

#[derive(Clone, Debug)]
pub struct World {
    pub columns: Vec<Column>,
    pub tie_break: Option<Vec<Option<i32>>>,
    pub banned: Vec<usize>,
    pub seats: usize,
    pub said: Vec<Said>,
    /// By product: what its lack of merit costs each member. Empty in a world without merit.
    pub demerits: Vec<i64>,
}

impl Column {
    fn has(&self, set: &[i32], p: usize) -> bool {
        let cell = &self.cells[p];
        let is_below = |v: &i32| self.is_tree && (1..=2).contains(v) && set.contains(&0);
        cell.iter().any(|v| set.contains(v) || is_below(v))
            || (cell.is_empty() && set.contains(&-1))
    }

    pub fn passes(&self, want: &Want, must: bool, p: usize) -> bool {
        let (must, cell) = (must || self.must, &self.cells[p]);
        match *want {
            Want::Any => true,
            Want::Range(lo, hi) => {
                let lo = lo.filter(|_| must || self.prefer == Prefer::Less);
                let hi = hi.filter(|_| must || self.prefer == Prefer::More);
                lo.is_none_or(|lo| cell.last().is_some_and(|&x| x >= lo))
                    && hi.is_none_or(|hi| cell.first().is_some_and(|&x| x <= hi))
            }
            Want::OneOf(ref set) => !must || self.has(set, p),
            Want::NoneOf(ref set) => {
                !(must || self.kind == Kind::Tags || self.is_tree) || !self.has(set, p)
            }
        }
    }

    pub fn miss(&self, want: &Want, p: usize) -> i64 {
        if let Some(misses) = self.given.get(want) {
            return misses[p];
        }
        let (full, cell) = (self.weight * UNIT, &self.cells[p]);
        match *want {
            Want::Any => 0,
            Want::Range(lo, hi) => {
                let lo = lo.filter(|_| self.prefer != Prefer::Less);
                let hi = hi.filter(|_| self.prefer != Prefer::More);
                if lo.is_none() && hi.is_none() {
                    return 0;
                }
                let (Some(&first), Some(&last)) = (cell.first(), cell.last()) else { return full };
                let (&min, &max) = self.cells.iter().flatten().minmax().into_option().unwrap();
                let short = lo.map_or(0, |lo| lo.clamp(min, max) - last);
                let over = hi.map_or(0, |hi| first - hi.clamp(min, max));
                full / i64::from((max - min).max(1)) * i64::from(short.max(over).max(0))
            }
            Want::OneOf(ref set) if self.kind == Kind::Cycle => {
                let way = |(a, b): (&i32, &i32)| (a - b).abs().min(self.size - (a - b).abs());
                let nearest = set.iter().cartesian_product(cell).map(way).min();
                nearest.map_or(full, |steps| full / i64::from(self.size) * 2 * i64::from(steps))
            }
            Want::OneOf(ref set) => full * i64::from(!self.has(set, p)),
            Want::NoneOf(ref set) => full * i64::from(self.has(set, p)),
        }
    }

    /// Every wish that the column accepts, musts aside.
    pub fn wishes(&self) -> Vec<Want> {
        let sets = |from| (from..self.size).powerset().skip(1);
        let ends = || (0..self.size).map(Some).chain([None]);
        let wishes = match (self.kind, self.prefer) {
            (Kind::Category, _) if self.is_tree => sets(-1).map(Want::OneOf).collect(),
            (Kind::Category, _) => {
                sets(-1).flat_map(|s| [Want::OneOf(s.clone()), Want::NoneOf(s)]).collect()
            }
            (Kind::Cycle | Kind::Tags, _) => sets(0).map(Want::OneOf).collect(),
            (_, Prefer::Less) => ends().map(|hi| Want::Range(None, hi)).collect(),
            (_, Prefer::More) => ends().map(|lo| Want::Range(lo, None)).collect(),
            (_, Prefer::Near) => {
                let pairs =
                    ends().cartesian_product(ends()).filter(|(lo, hi)| hi.is_none() || lo <= hi);
                pairs.map(|(lo, hi)| Want::Range(lo, hi)).collect_vec()
            }
        };
        [wishes, vec![Want::Any]].concat()
    }

    pub fn own(&self, p: usize) -> Want {
        let cell = &self.cells[p];
        let (lo, hi) = (cell.first().copied(), cell.last().copied());
        match (self.kind, self.prefer) {
            (Kind::Category, _) => Want::OneOf(vec![lo.unwrap_or(-1)]),
            _ if cell.is_empty() => Want::Any,
            (Kind::Cycle | Kind::Tags, _) => Want::OneOf(cell.clone()),
            (_, Prefer::Near) => Want::Range(lo, hi),
            (_, Prefer::Less) => Want::Range(None, hi),
            (_, Prefer::More) => Want::Range(lo, None),
        }
    }
}

impl World {
    pub fn len(&self) -> usize {
        self.columns[0].cells.len()
    }

    pub fn allowed(&self) -> Vec<usize> {
        let passes = |&p: &usize| {
            self.said.iter().all(|s| self.columns[s.column].passes(&s.want, s.must, p))
        };
        (0..self.len()).filter(|p| !self.banned.contains(p)).filter(passes).collect()
    }

    pub fn score(&self, p: usize) -> i64 {
        self.fair((0..self.seats).map(|seat| self.miss(seat, p)), p)
    }

    fn miss(&self, seat: usize, p: usize) -> i64 {
        let own = self.said.iter().filter(|said| said.seat == seat);
        own.map(|said| self.columns[said.column].miss(&said.want, p)).sum()
    }

    /// The mean of the members' misses plus the worst, halved, plus the merit term; times 2n.
    fn fair(&self, misses: impl Iterator<Item = i64> + Clone, p: usize) -> i64 {
        let (n, demerit) = (self.seats as i64, self.demerits.get(p).copied().unwrap_or(0));
        misses.clone().sum::<i64>() + n * misses.max().unwrap() + 2 * n * demerit
    }

    pub fn tie(&self, p: usize) -> i32 {
        self.tie_break.as_ref().map_or(0, |values| values[p].unwrap_or(i32::MAX))
    }

    pub fn picks(&self) -> Vec<usize> {
        self.allowed().into_iter().min_set_by_key(|&p| (self.score(p), self.tie(p)))
    }

    /// Each seat and column that has no answer.
    pub fn open(&self) -> Vec<(usize, usize)> {
        let all = (0..self.seats).cartesian_product(0..self.columns.len());
        all.filter(|&slot| self.said.iter().all(|said| (said.seat, said.column) != slot)).collect()
    }

    pub fn with(&self, seat: usize, column: usize, want: Want) -> Self {
        let mut world = self.clone();
        world.said.retain(|said| (said.seat, said.column) != (seat, column));
        world.said.push(Said { seat, column, want, must: false });
        world
    }

    /// Whether every way to answer the open questions gives the same picks. `None` for a group
    /// with too many ways to try.
    pub fn is_settled(&self) -> Option<bool> {
        let (open, allowed, picks) = (self.open(), self.allowed(), self.picks());
        if open.iter().any(|&(_, column)| self.columns[column].must) {
            return Some(false);
        }
        // By seat: their misses of the allowed products after each way to answer. Ways that give
        // the same misses need following only once.
        let now = |seat| vec![allowed.iter().map(|&p| self.miss(seat, p)).collect_vec()];
        let mut outcomes = (0..self.seats).map(now).collect_vec();
        let same = |misses: Vec<&Vec<i64>>| {
            let score = |at: usize, p| self.fair(misses.iter().map(|own| own[at]), p);
            let best =
                allowed.iter().enumerate().min_set_by_key(|&(at, &p)| (score(at, p), self.tie(p)));
            best.into_iter().map(|(_, &p)| p).eq(picks.iter().copied())
        };
        for (seat, column) in open.into_iter().map(|(seat, column)| (seat, &self.columns[column])) {
            let misses = |want: &Want| allowed.iter().map(|&p| column.miss(want, p)).collect_vec();
            let misses = column.wishes().iter().map(misses).unique().collect_vec();
            let add = |(scores, misses): (&Vec<i64>, &Vec<i64>)| {
                scores.iter().zip(misses).map(|(s, m)| s + m).collect()
            };
            outcomes[seat] =
                outcomes[seat].iter().cartesian_product(&misses).map(add).unique().collect();
            if self.seats > 1 && outcomes.iter().map(Vec::len).product::<usize>() > 5000 {
                return None;
            }
            if !outcomes.iter().multi_cartesian_product().all(same) {
                return Some(false);
            }
        }
        Some(true)
    }

    /// For a lone shopper: the products, other than the leader, that some further wishes would lift to its level.
    pub fn rivals(&self, leader: usize) -> Vec<usize> {
        let open = self
            .open()
            .into_iter()
            .map(|(_, c)| (&self.columns[c], self.columns[c].wishes()))
            .collect_vec();
        let swing = |p| -> i64 {
            let most = |(c, wishes): &(&Column, Vec<Want>)| {
                wishes.iter().map(|w| c.miss(w, leader) - c.miss(w, p)).max()
            };
            open.iter().filter_map(most).sum()
        };
        let level = (self.score(leader), self.tie(leader));
        self.allowed()
            .into_iter()
            .filter(|&p| p != leader && (self.score(p) - 2 * swing(p), self.tie(p)) <= level)
            .collect()
    }

    /// The rule of the paper's section 3.3, after the musts.
    pub fn question(&self, leader: usize, seat: usize) -> Option<usize> {
        let open =
            self.open().into_iter().filter(|slot| slot.0 == seat).map(|slot| slot.1).collect_vec();
        let heaviest = |&c: &usize| (-self.columns[c].weight, c);
        let rivals = self.rivals(leader);
        let differs = |&c: &usize| {
            rivals.iter().any(|&p| self.columns[c].cells[p] != self.columns[c].cells[leader])
        };
        let left = |c: usize| self.with(seat, c, self.columns[c].own(leader)).rivals(leader).len();
        let must = open.iter().copied().filter(|&c| self.columns[c].must).min_by_key(heaviest);
        must.or_else(|| {
            open.iter().copied().filter(differs).min_by_key(|c| (left(*c), heaviest(c)))
        })
    }
}
