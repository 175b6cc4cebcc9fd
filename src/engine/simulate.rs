//! Simulated shoppers, who each want a product that has been taken out of the catalog.

use std::cmp::Reverse;

use super::{Query, Seat, Standing};
use crate::catalog::{Answer, AttributeId, Catalog, Prefer, ProductId};

/// How the next question is chosen. All three ask musts first and stop once settled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Questioner {
    Inn,
    ByWeight,
    AtRandom,
}

/// How one simulated dialogue went.
#[derive(Clone, Copy, Debug)]
pub struct Run {
    /// Summed over the members.
    pub questions: usize,
    /// Whether the picks differ from those for the full set of answers.
    pub wrong: bool,
    pub nothing_fits: bool,
    /// The mean and the least of the members' [satisfaction](Query::satisfaction) with the pick.
    pub satisfaction: Option<(f64, f64)>,
}

/// At most `count` products, the same every time.
pub fn sample(catalog: &Catalog, count: usize) -> Vec<ProductId> {
    let mut rng = fastrand::Rng::with_seed(0);
    let mut products = rng.choose_multiple(catalog.products().ids(), count);
    rng.shuffle(&mut products);
    products
}

/// Holds a dialogue in which each member answers with the values of one of `ideals`. Members take
/// turns. `seed` fixes the order of [`Questioner::AtRandom`].
pub fn run(catalog: &Catalog, ideals: &[ProductId], questioner: Questioner, seed: u64) -> Run {
    let mut query = Query::new(catalog, ideals.len());
    query.ban(ideals.iter().copied());
    let mut complete = query.clone();
    for (seat, id) in itertools::iproduct!(0..ideals.len(), asked(catalog)) {
        complete.answer(seat, &answer(catalog, ideals, seat, id));
    }

    let script = script(catalog, questioner, seed);
    let next = |query: &Query<'_>, standing: &Standing, seat| match questioner {
        Questioner::Inn => standing.question(query, seat),
        _ => script.iter().copied().find(|&id| query.entry(seat, id).is_none()),
    };
    let mut turns = (0..ideals.len()).cycle();
    let mut standing = query.standing(None);
    let mut questions = 0;
    while let Some(now) = standing.as_ref().filter(|standing| !standing.settled) {
        let mut round = turns.by_ref().take(ideals.len());
        let Some((seat, id)) = round.find_map(|seat| Some((seat, next(&query, now, seat)?))) else {
            break;
        };
        query.answer(seat, &answer(catalog, ideals, seat, id));
        questions += 1;
        standing = query.standing([now.leader]);
    }
    let satisfaction = standing.as_ref().map(|standing| {
        let each = (0..ideals.len()).map(|seat| complete.satisfaction(seat, standing.leader));
        (each.clone().sum::<f64>() / ideals.len() as f64, each.fold(1.0, f64::min))
    });
    Run {
        questions,
        satisfaction,
        wrong: !query.picks().eq(complete.picks()),
        nothing_fits: standing.is_none(),
    }
}

/// What a simulated member answers. A must without a direction, such as the number of players,
/// is a fact about the whole group, so all give the first member's answer.
pub fn answer(catalog: &Catalog, ideals: &[ProductId], seat: Seat, id: AttributeId) -> Answer {
    let attribute = &catalog.attributes()[id];
    let is_shared = attribute.model().must && attribute.prefer() == Prefer::Near;
    let ideal = ideals[if is_shared { 0 } else { seat }];
    Answer {
        attribute: attribute.name().into(),
        wish: attribute.own_wish(catalog.code(ideal, id)),
        must: false,
    }
}

fn asked(catalog: &Catalog) -> impl Iterator<Item = AttributeId> + Clone {
    (0..catalog.attributes().len()).filter(|&id| catalog.attributes()[id].model().asked)
}

fn script(catalog: &Catalog, questioner: Questioner, seed: u64) -> Vec<AttributeId> {
    let model = |id: AttributeId| catalog.attributes()[id].model();
    let mut script: Vec<_> = asked(catalog).collect();
    script.sort_by_key(|&id| Reverse(model(id).weight));
    if questioner == Questioner::AtRandom {
        fastrand::Rng::with_seed(seed).shuffle(&mut script);
    }
    script.sort_by_key(|&id| !model(id).must);
    script
}
