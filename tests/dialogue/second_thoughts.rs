//! Back, edits, critiques and a replaced catalog.

use itertools::Itertools;
use proptest::prelude::*;
use proptest::sample::select;
use surepick::dialogue::{Action, Shop, View};

use crate::shopper::{Shopper, sample, shop};

const MODEL: &str = r#"
    title = "Name"
    options = "Colour"
    tie_break = { column = "Price", best = "lowest" }
    attribute = [
        { column = "Price", kind = "number", prefer = "less", must = true, unit = "€" },
        { column = "Range", kind = "number", prefer = "more", unit = "km", weight = 3 },
        { column = "Frame", kind = "category", weight = 2 },
    ]"#;

const BIKES: &str = "Name,Colour,Price,Range,Frame
Swift,Red,900,80,Steel
Swift,Blue,900,80,Steel
Heron,Red,700,60,Steel
Lark,Red,500,40,Alloy
Condor,Red,1500,120,Carbon";

fn bikes() -> Shop {
    shop(MODEL, BIKES)
}

#[test]
fn ties_are_admitted_and_runners_up_are_other_products() {
    let shop = bikes();
    Shopper::new(&shop).say("under 1000, 80 km, steel").sees("Your pick: Swift (Red) · €900").sees(
        "It ties with:\n• the same in Blue\n\nNext best:\n• Heron (Red): €200 less, range: 60 km",
    );
}

#[test]
fn back_undoes_each_critique() {
    let shop = bikes();
    let mut shopper = Shopper::new(&shop);
    let pick =
        shopper.say("under 2000, 80 km, steel").screen().split_once('\n').unwrap().1.to_owned();
    shopper.press("Cheaper").sees("Your pick: Heron").press("Back").sees(&pick);
    shopper.press("Not this one").sees("Your pick: Heron").press("Back").sees(&pick);
    shopper.press("Better on").press("Range").sees("Your pick: Condor").press("Back").sees(&pick);
    shopper.press("Compare").press("Take B").sees("Your choice: Heron").press("Back").sees(&pick);
}

#[test]
fn a_critique_keeps_an_earlier_hard_limit() {
    let shop = bikes();
    Shopper::new(&shop)
        .say("600 to 1000 euros, 80 km, alloy")
        .press("Cheaper")
        .sees("€600 to €700")
        .sees("Your pick: Heron");
}

#[test]
fn a_dead_end_offers_the_smallest_change() {
    let shop = bikes();
    Shopper::new(&shop)
        .say("under 840, must have 80 km")
        .sees("The smallest change: €60 more gives 2 products.")
        .press("€60 more")
        .sees("Your pick: Swift")
        .sees("no further preference could change this, so I did not ask about frame");
}

#[test]
fn why_not_names_the_must_or_the_loss() {
    let shop = bikes();
    let mut shopper = Shopper::new(&shop);
    shopper.say("under 1000, 80 km, steel");
    shopper.say("why not condor").sees("fails a must: €1,500, where you said up to €1,000");
    shopper.say("why not the Herron?").sees("loses to Swift on range (60 km against 80 km)");
    shopper.say("why not a unicycle").sees("I found no product called");
}

#[test]
fn a_replaced_catalog_keeps_answers_and_what_old_buttons_mean() {
    let (before, after) =
        (bikes(), shop(MODEL, &BIKES.replace("Swift,Red,900,80,Steel", "Ant,Red,600,90,Bamboo")));
    let mut shopper = Shopper::new(&before);
    shopper.say("under 2000, 40 km").sees("Which frame");
    shopper.move_to(&after).press("Steel").sees("up to €2,000").sees("Your pick: Heron");
}

#[test]
fn not_this_one_never_turns_down_a_product_that_the_card_did_not_show() {
    let (before, after) = (bikes(), shop(MODEL, &BIKES.replace("Swift,Red,900", "Ant,Red,100")));
    let mut shopper = Shopper::new(&before);
    shopper.say("under 2000, 40 km, steel").sees("Your pick: Heron");
    shopper
        .move_to(&after)
        .press("Not this one")
        .sees("The catalog has changed")
        .sees("Your pick: Ant");
}

#[test]
fn a_must_that_can_no_longer_be_checked_is_told() {
    let (before, after) =
        (bikes(), shop(&MODEL.replace("Price", "Cost"), &BIKES.replace("Price", "Cost")));
    let mut shopper = Shopper::new(&before);
    shopper.say("under 600");
    shopper.move_to(&after).say("that's all").sees("can no longer check this: Price: up to 600");
    assert!(!shopper.screen().contains('✓'));
}

#[test]
fn back_reaches_across_a_long_history() {
    let shop = bikes();
    let mut shopper = Shopper::new(&shop);
    shopper.say("steel");
    for budget in 1000..1100 {
        shopper.say(&format!("under {budget}"));
    }
    shopper.press("Back").sees("up to €1,098 · frame: Steel");
}

const WISHES: [[&str; 2]; 5] = [
    ["under 700", "under 1500"],
    ["13 inch", "16 inch"],
    ["8gb ram", "32gb ram"],
    ["Aster", "not Quillon"],
    ["under 1.2 kg", "under 2 kg"],
];

/// The card for the pick once no more is to be said, without what led up to it.
fn ending(shopper: &mut Shopper<'_>) -> String {
    shopper.act(Action::Enough).act(View::Main.into());
    let others =
        shopper.screen().lines().filter(|line| line.starts_with(['✓', '≈', '✗'])).join("\n");
    format!("{}\n{others}", shopper.card.title.in_english().rsplit('·').next().unwrap())
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(40))]

    #[test]
    fn any_history_ends_like_a_fresh_dialogue(moves in prop::collection::vec((0..5usize, select(vec![0, 1, 2, 3])), 1..12)) {
        let shop = sample("laptops");
        let mut shopper = Shopper::new(&shop);
        let mut history = vec![[None; 5]];
        for (at, what) in moves {
            let mut wishes = *history.last().unwrap();
            match what {
                0 | 1 => wishes[at] = Some(WISHES[at][what]),
                2 if wishes[at].take().is_some() => {}
                _ => {
                    history.truncate(history.len().max(2) - 1);
                    shopper.act(Action::Back);
                    continue;
                }
            }
            let column = shop.catalog.attribute_id(["Price", "Screen", "RAM", "Brand", "Weight"][at]).unwrap();
            shopper.act(wishes[at].map_or(Action::Remove(column), |wish| Action::Type(surepick::dialogue::Field::Wishes, wish.into())));
            history.push(wishes);
        }
        let mut fresh = Shopper::new(&shop);
        fresh.say(&history.last().unwrap().iter().flatten().join(", "));
        prop_assert_eq!(ending(&mut shopper), ending(&mut fresh));
    }
}

#[test]
fn a_choice_among_rows_of_one_title_is_that_row() {
    let table =
        "Name,Colour,Price,Range,Frame\nCity,,500,40,Steel\nCity,,700,60,Steel\nCity,,900,80,Steel";
    let shop = shop(MODEL, table);
    Shopper::new(&shop).say("under 1000").press("3. City · €900").sees("Your choice: City · €900");
}

#[test]
fn coming_back_in_mid_doubt_keeps_the_answers() {
    let shop = sample("laptops");
    let mut shopper = Shopper::new(&shop);
    shopper
        .say("under 900")
        .press("Change an answer")
        .press("Brand")
        .say("16")
        .sees("Which did you mean");
    shopper.act(Action::Enter(None)).sees("up to €900").say("neither").sees("up to €900");
}

#[test]
fn the_last_product_left_is_not_said_to_be_the_only_fit() {
    let shop = bikes();
    let mut shopper = Shopper::new(&shop);
    shopper.say("under 800, 60 km, steel").press("Not this one").sees("and was not turned down");
}

#[test]
fn a_corrected_number_still_answers_the_question() {
    let shop = sample("laptops");
    Shopper::new(&shop)
        .say("900")
        .say("1")
        .sees("Which did you mean")
        .say("15")
        .sees("screen size: 15″ to 15.6″");
}

#[test]
fn a_reply_without_a_wish_is_read_by_its_key_words() {
    let shop = bikes();
    let replies = [
        ("oof, that's a bit steep", "Now looking for"),
        ("looks good but it's a lot of money", "Now looking for"),
        ("got any others?", "Leaving out"),
        ("great, add it to my cart", "Enjoy it"),
    ];
    for (reply, note) in replies {
        Shopper::new(&shop).say("under 1000, at least 80 km, that's all").say(reply).sees(note);
    }
    Shopper::new(&shop).say("under 1000").say("ok ok, get to the point").sees("Your pick");
    let asked = Shopper::new(&shop).say("under 1000, that's all").say("what's the price?").screen();
    assert!(!asked.contains("Now looking for"), "{asked}");
    let early = Shopper::new(&shop).say("got any others?").screen();
    assert!(!early.contains("Leaving out"), "{early}");
}
