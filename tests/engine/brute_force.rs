//! Picks, leader, rivals, question and stopping point on small catalogs, alone and in groups.

use itertools::Itertools;
use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;

use crate::oracle::World;
use crate::scenario::{worlds, worlds_with_merit};

fn check(world: &World, previous: Option<usize>) -> Result<(), TestCaseError> {
    let catalog = world.catalog();
    let (query, picks) = (world.query(&catalog), world.picks());
    prop_assert_eq!(&query.picks().map(|p| p as usize).collect_vec(), &picks);
    let ranking = world.allowed().into_iter().sorted_by_key(|&p| (world.score(p), world.tie(p)));
    prop_assert_eq!(query.ranking().map(|(p, _)| p as usize).collect_vec(), ranking.collect_vec());

    let previous = previous.map(|p| p % world.len());
    let Some(standing) = query.standing(previous.map(|p| p as u32)) else {
        prop_assert!(picks.is_empty());
        return Ok(());
    };
    let leader = previous.filter(|p| picks.contains(p)).unwrap_or(picks[0]);
    prop_assert_eq!(standing.leader as usize, leader);
    if world.seats > 1 {
        prop_assert!(!standing.settled || world.is_settled() != Some(false));
        let is_asked = (0..world.seats).any(|seat| standing.question(&query, seat).is_some());
        prop_assert_eq!(is_asked, !standing.settled);
        let contenders = standing.contenders(&query);
        prop_assert!(picks.iter().all(|&pick| contenders.contains(&(pick as u32))));
        return Ok(());
    }
    let rivals = world.rivals(leader);
    prop_assert_eq!(standing.rivals(&query), rivals.len());
    let contenders = standing.contenders(&query).into_iter().map(|p| p as usize);
    prop_assert_eq!(contenders.filter(|&p| p != leader).sorted().collect_vec(), rivals);
    prop_assert_eq!(Some(standing.settled), world.is_settled());
    prop_assert_eq!(standing.question(&query, 0), world.question(leader, 0));
    Ok(())
}

#[test]
fn a_group_settles_in_nine_of_ten_turns_where_that_is_safe() {
    let (mut runner, mut safe, mut settled) = (TestRunner::deterministic(), 0, 0);
    while safe < 300 {
        let world = worlds(2..7, 3).new_tree(&mut runner).unwrap().current();
        let is_open = world.seats > 1 && !world.open().is_empty() && world.allowed().len() > 1;
        if is_open && world.is_settled() == Some(true) {
            let catalog = world.catalog();
            safe += 1;
            settled += usize::from(world.query(&catalog).standing(None).unwrap().settled);
        }
    }
    println!("settled in {settled} of {safe}");
    assert!(10 * settled >= 9 * safe, "settled in {settled} of {safe}");
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(1500))]

    #[test]
    fn a_lone_shopper_gets_what_brute_force_gives(world in worlds(1..9, 1), previous: Option<usize>) {
        check(&world, previous)?;
    }

    #[test]
    fn merit_ranks_and_trees_keep_the_guarantee(world in worlds_with_merit(1..8, 1), previous: Option<usize>) {
        check(&world, previous)?;
    }

    #[test]
    fn merit_keeps_a_group_safe(world in worlds_with_merit(1..6, 3), previous: Option<usize>) {
        check(&world, previous)?;
    }

    #[test]
    fn groups_of_two_and_three_get_what_brute_force_gives(world in worlds(1..6, 3), previous: Option<usize>) {
        check(&world, previous)?;
    }
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(12))]

    #[test]
    fn skipping_blocks_changes_nothing_with_merit(world in worlds_with_merit(260..420, 2), previous: Option<usize>) {
        check(&world, previous)?;
    }

    #[test]
    fn skipping_blocks_changes_nothing(world in worlds(260..420, 2), previous: Option<usize>) {
        check(&world, previous)?;
    }
}
