//! Catalogs with thousands of distinct values, where tables are stretches and blocks are skipped,
//! against a row-by-row sum of each kind's own miss and swing.

use itertools::Itertools;
use surepick::catalog::{Answer, AttributeModel, Best, Bounds, Catalog, Cell, Column, Kind, Model};
use surepick::catalog::{MAX_MEMBERS, Prefer, Scale, TieBreak, Wish};
use surepick::engine::Query;
use surepick::engine::simulate::{self, Questioner};
use surepick::language::Number;

use crate::scenario::products;

const PRODUCTS: u32 = 3000;

fn catalog(seed: u64) -> Catalog {
    let mut rng = fastrand::Rng::with_seed(seed);
    let shapes = [
        (Kind::Number, Prefer::Less, Scale::Log, 900_000),
        (Kind::Number, Prefer::Near, Scale::Linear, 70_001),
        (Kind::Number, Prefer::More, Scale::Linear, 3_000_000_019),
        (Kind::Category, Prefer::Near, Scale::Linear, 2000),
        (Kind::Category, Prefer::Near, Scale::Linear, 4),
        (Kind::Tags, Prefer::Near, Scale::Linear, 1_000_000),
    ];
    let (attributes, columns): (_, Vec<_>) = shapes
        .into_iter()
        .enumerate()
        .map(|(at, (kind, prefer, scale, size))| {
            let cells = (0..PRODUCTS).map(|_| match (rng.u8(..50), rng.i128(1..=size)) {
                (0, _) => Cell::Empty,
                (_, value) if kind == Kind::Category => Cell::Name(value.to_string()),
                (_, value) if kind == Kind::Tags => Cell::Tags(
                    [value % 7, value % 100, value / 10_000].map(|tag| tag.to_string()).into(),
                ),
                (_, value) => Cell::Number(Number::from_millionths(value * 10_000).unwrap()),
            });
            let column = Column { cells: cells.collect(), rows: (0..PRODUCTS).collect() };
            let scale = if kind == Kind::Number && seed % 3 == 2 { Scale::Rank } else { scale };
            let must = at == 0 && seed.is_multiple_of(2);
            (
                AttributeModel {
                    prefer,
                    scale,
                    must,
                    weight: rng.u32(1..9),
                    ..AttributeModel::new(at.to_string(), kind)
                },
                column,
            )
        })
        .unzip();
    let tie_break = Some(TieBreak { column: "0".into(), best: Best::Lowest });
    let ties = columns[0].clone();
    Catalog::new(
        Model { attributes, tie_break, ..Model::default() },
        products(PRODUCTS as usize),
        columns,
        Some(&ties),
    )
    .unwrap()
}

/// Each allowed product's score, less its swing from `leader` if there is one.
fn by_row(query: &Query<'_>, leader: Option<u32>) -> Vec<((i64, u32), u32)> {
    let catalog = query.catalog();
    let swing = |p, leader| -> i64 {
        let swings = catalog.attributes().iter().enumerate();
        swings
            .map(|(id, a)| {
                query.unanswered(id) as i64 * a.swing(catalog.code(leader, id), catalog.code(p, id))
            })
            .sum()
    };
    let place =
        |p| Some((query.score(p)? - leader.map_or(0, |l| 2 * swing(p, l)), catalog.code(p, 0)));
    (0..PRODUCTS).filter_map(|p| Some((place(p)?, p))).collect()
}

fn rivals(query: &Query<'_>, leader: u32) -> usize {
    let level = (query.score(leader).unwrap(), query.catalog().code(leader, 0));
    by_row(query, Some(leader)).iter().filter(|(place, _)| *place <= level).count() - 1
}

#[test]
fn whole_dialogues_agree_with_a_row_by_row_sum() {
    for seed in 0..8 {
        let catalog = catalog(seed);
        let ideals = [seed as u32, 100 + seed as u32];
        let mut query = Query::new(&catalog, 1 + seed as usize / 6);
        query.ban(ideals);
        loop {
            let standing = query.standing(None).unwrap();
            assert_eq!(standing.leader, by_row(&query, None).into_iter().min().unwrap().1);
            let is_alone = query.seats() == 1;
            assert!(!is_alone || standing.rivals(&query) == rivals(&query, standing.leader));
            let asked =
                (0..query.seats()).find_map(|seat| Some((seat, standing.question(&query, seat)?)));
            let Some((seat, id)) = asked else { break };
            let left = |id| {
                let mut answered = query.clone();
                answered.answer(seat, &simulate::answer(&catalog, &[standing.leader; 2], seat, id));
                rivals(&answered, standing.leader)
            };
            let open =
                (0..catalog.attributes().len()).filter(|&id| query.answer_of(seat, id).is_none());
            assert!(
                !is_alone
                    || catalog.attributes()[id].model().must
                    || open.map(left).min() == Some(left(id))
            );
            query.answer(seat, &simulate::answer(&catalog, &ideals, seat, id));
        }
    }
}

/// The scan adds floats, and these are the highest sums that it meets.
#[test]
fn the_largest_group_is_ranked_without_rounding() {
    for seed in [1, 3, 5] {
        let catalog = catalog(seed);
        let (ideals, mut query) = ([7; MAX_MEMBERS], Query::new(&catalog, MAX_MEMBERS));
        for (seat, id) in (0..MAX_MEMBERS).cartesian_product(0..catalog.attributes().len()) {
            query.answer(seat, &simulate::answer(&catalog, &ideals, seat, id));
        }
        let expected = by_row(&query, None).into_iter().sorted().map(|((score, _), p)| (p, score));
        assert!(query.ranking().eq(expected));
    }
}

#[test]
fn no_questioner_ends_on_a_wrong_pick() {
    let catalog = catalog(1);
    for (ideal, questioner) in
        (0..10).cartesian_product([Questioner::Inn, Questioner::ByWeight, Questioner::AtRandom])
    {
        assert!(!simulate::run(&catalog, &[ideal], questioner, 7).wrong);
    }
}

#[test]
fn half_and_twice_a_wish_tie_on_a_log_scale() {
    let cells = [8, 32, 48, 4].map(|gb| Cell::Number(gb.into())).to_vec();
    let attributes =
        vec![AttributeModel { scale: Scale::Log, ..AttributeModel::new("RAM", Kind::Number) }];
    let columns = vec![Column { cells, rows: vec![0, 1, 2, 3] }];
    let catalog =
        Catalog::new(Model { attributes, ..Model::default() }, products(4), columns, None).unwrap();
    let mut query = Query::new(&catalog, 1);
    let wish = Wish::Between(Bounds::bare(16.into(), Prefer::Near));
    query.answer(0, &Answer { attribute: "RAM".into(), wish, must: false });
    assert_eq!(query.picks().collect_vec(), [0, 1]);
}
