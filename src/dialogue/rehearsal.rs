//! Simulated shoppers who press the real cards, to count how many they see before the pick.

use super::member::Change;
use super::situation::{Next, Situation};
use super::{Action, Dialogue, Input, Shop, Time, UserId};
use crate::catalog::{Answer, AttributeId, ProductId, Wish};
use crate::engine::simulate;

/// How many cards a shopper sees before the pick or a dead end. They answer the musts, and each
/// other attribute with the chance `care`, with the values of `ideal`, which is taken out.
pub fn cards(shop: &Shop, ideal: ProductId, care: f64) -> usize {
    let (catalog, user) = (&shop.catalog, UserId(0));
    let mut rng = fastrand::Rng::with_seed(ideal.into());
    let cares: Vec<_> =
        catalog.attributes().iter().map(|a| a.model().must || rng.f64() < care).collect();
    let answer = |id: AttributeId| {
        let own = simulate::answer(catalog, &[ideal], 0, id);
        if cares[id] { own } else { Answer { wish: Wish::Any, ..own } }
    };

    let mut dialogue = Dialogue::alone(shop, user, false, Time(0));
    dialogue.members[0].push(vec![Change::Reject(catalog.products().get(ideal).family())], None);
    let mut cards = 0;
    loop {
        let situation = Situation::of(&dialogue, shop);
        dialogue.advance(&situation, 0);
        match situation.next(&dialogue, 0) {
            Next::Question(id) => dialogue.members[0].push(vec![Change::Answer(answer(id))], None),
            Next::Checklist => {
                let ticked = situation.questions(0).into_iter().filter(|&id| cares[id]).collect();
                let input = Input { user, action: Action::Care(ticked), turn: None, event: None };
                dialogue.step(shop, input, Time(0));
            }
            _ => return cards,
        }
        cards += 1;
    }
}
