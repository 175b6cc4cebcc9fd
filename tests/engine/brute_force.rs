//! Picks, leader, rivals, question and stopping point on small catalogs, alone and in groups.

use itertools::Itertools;
use proptest::prelude::*;

use crate::oracle::World;
use crate::scenario::worlds;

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
    let rivals = world.rivals(leader);
    prop_assert_eq!(standing.rivals, rivals.len());
    let contenders = standing.contenders(&query).into_iter().map(|p| p as usize);
    prop_assert_eq!(contenders.filter(|&p| p != leader).sorted().collect_vec(), rivals);
    prop_assert_eq!(standing.settled, world.is_settled());
    for seat in 0..world.seats {
        prop_assert_eq!(standing.question(&query, seat), world.question(leader, seat));
    }
    Ok(())
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(1500))]

    #[test]
    fn a_lone_shopper_gets_what_brute_force_gives(world in worlds(1..9, 1), previous: Option<usize>) {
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
    fn skipping_blocks_changes_nothing(world in worlds(170..330, 2), previous: Option<usize>) {
        check(&world, previous)?;
    }
}
