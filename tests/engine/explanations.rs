//! "Why ask?", "Why not…?" and relaxations against the oracle.

use itertools::Itertools;
use proptest::prelude::*;
use surepick::engine::{Concession, Verdict};

use crate::oracle::{Said, World};
use crate::scenario::{worlds, worlds_with_merit};

/// How much more `product` misses than `leader` on one column.
fn gap(world: &World, column: usize, leader: usize, product: usize) -> i64 {
    let wants = world.said.iter().filter(|said| said.column == column).map(|said| &said.want);
    wants
        .map(|want| {
            world.columns[column].miss(want, product) - world.columns[column].miss(want, leader)
        })
        .sum()
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(600))]

    #[test]
    fn a_preview_tells_what_the_answer_would_do(world in worlds(2..8, 1)) {
        let catalog = world.catalog();
        let query = world.query(&catalog);
        let Some(standing) = query.standing(None) else { return Ok(()) };
        let leader = standing.leader as usize;
        for (seat, column) in world.open() {
            let preview = standing.preview(&query, seat, column);
            let after = world.with(seat, column, world.columns[column].own(leader));
            let (left, mut out) = (after.rivals(leader), world.rivals(leader));
            out.retain(|p| !left.contains(p));
            prop_assert_eq!(preview.ruled_out, out.len());
            prop_assert_eq!(preview.example.is_some_and(|p| out.contains(&(p as usize))), !out.is_empty());
            prop_assert_eq!(Some(preview.settles), after.is_settled());
        }
    }

    #[test]
    fn a_verdict_names_the_true_cause(world in prop_oneof![worlds(2..8, 2), worlds_with_merit(2..8, 1)]) {
        let catalog = world.catalog();
        let (query, picks) = (world.query(&catalog), world.picks());
        let Some(&leader) = picks.first() else { return Ok(()) };
        for p in 0..world.len() {
            match query.verdict(leader as u32, p as u32) {
                Verdict::Banned => prop_assert!(world.banned.contains(&p)),
                Verdict::Tied => prop_assert!(picks.contains(&p)),
                Verdict::Fails { seat, attribute } => {
                    let said = world.said.iter().find(|s| (s.seat, s.column) == (seat, attribute)).unwrap();
                    prop_assert!(!world.columns[attribute].passes(&said.want, said.must, p));
                }
                Verdict::LosesOnMerit => {
                    prop_assert!(world.allowed().contains(&p) && world.score(p) > world.score(leader));
                    prop_assert!((0..world.columns.len()).map(|c| gap(&world, c, leader, p)).sum::<i64>() <= 0);
                }
                Verdict::LosesTieBreak => {
                    prop_assert!(world.allowed().contains(&p) && world.score(p) == world.score(leader));
                    prop_assert!(world.tie(p) > world.tie(leader));
                }
                Verdict::Loses { worse, better } => {
                    prop_assert!(world.allowed().contains(&p) && world.score(p) > world.score(leader));
                    let signed = |sign| (0..world.columns.len()).filter(|&c| gap(&world, c, leader, p).signum() == sign).collect_vec();
                    prop_assert_eq!(worse.into_iter().sorted().collect_vec(), signed(1));
                    prop_assert_eq!(better.into_iter().sorted().collect_vec(), signed(-1));
                }
            }
        }
    }

    #[test]
    fn relaxations_are_the_least_changes_that_bring_products_back(mut world in worlds(2..8, 2)) {
        world.said.iter_mut().for_each(|said| said.must = true);
        if !world.allowed().is_empty() {
            return Ok(());
        }
        let catalog = world.catalog();
        let query = world.query(&catalog);
        let relaxations = query.relaxations();
        let suffices = |must: &Said| {
            let mut without = world.clone();
            without.said.retain(|said| (said.column, &said.want) != (must.column, &must.want));
            without.allowed()
        };
        let musts = world.said.iter().unique_by(|said| (said.column, said.want.clone()));
        let singles = musts.filter(|said| !suffices(said).is_empty()).count();
        prop_assert_eq!(relaxations.len(), singles.max(1));

        for relaxation in relaxations {
            let mut relaxed = query.clone();
            relaxation.concessions.iter().for_each(|c| relaxed.answer(c.seat, &c.answer));
            let back = relaxed.ranking().map(|(p, _)| p as usize).collect_vec();
            prop_assert!(!back.is_empty() && back.len() == relaxation.products);

            let given = |c: &Concession| world.said.iter().find(|s| (s.seat, s.column) == (c.seat, c.attribute)).unwrap();
            let changed = relaxation.concessions.iter().map(given).unique_by(|said| (said.column, said.want.clone()));
            let changed = changed.exactly_one().ok();
            prop_assert_eq!(changed.is_some(), singles > 0);
            let Some(said) = changed else { continue };
            let mut column = world.columns[said.column].clone();
            column.prefer = surepick::catalog::Prefer::Near;
            let least = |products: &[usize]| products.iter().map(|&p| column.miss(&said.want, p)).min();
            prop_assert_eq!(least(&back), least(&suffices(said)));
        }
    }
}
