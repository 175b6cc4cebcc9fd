//! Whole dialogues. After a change of wording, read the new snapshot aloud before accepting it.

use insta::assert_snapshot;

use crate::shopper::{Shopper, sample};

#[test]
fn a_laptop_by_buttons() {
    let shop = sample("laptops");
    let mut shopper = Shopper::new(&shop);
    shopper.press("Up to €980").press("Why ask?").press("14″").press("Corvid");
    shopper.press("No preference").press("Memory").press("16 GB");
    shopper.press("Share");
    assert_snapshot!(shopper.transcript);
}

#[test]
fn a_laptop_by_typing_and_second_thoughts() {
    let shop = sample("laptops");
    let mut shopper = Shopper::new(&shop);
    shopper.say(
        "14 inch, 16gb memory, 1tb, under 1.2k, not Oriel, must be under 1.3 kg, with a fridge",
    );
    shopper
        .say("that's all")
        .press("Why this one?")
        .say("why not corvd?")
        .press("Compare")
        .press("Go on");
    shopper.press("Cheaper").press("Better on").press("Battery").say("back").press("Not this one");
    assert_snapshot!(shopper.transcript);
}

#[test]
fn a_holiday_out_of_a_dead_end() {
    let shop = sample("holidays");
    let mut shopper = Shopper::new(&shop);
    shopper
        .say("hello")
        .say("under 300, must be skiing")
        .press("€")
        .say("in January or February for a week");
    shopper.press("Change an answer").press("Month").press("Make it a must");
    assert_snapshot!(shopper.transcript);
}

#[test]
fn a_diamond_and_a_poor_match() {
    let shop = sample("diamonds");
    let mut shopper = Shopper::new(&shop);
    shopper.say("3 carat, ideal cut, colour D, clarity IF, under $600");
    assert_snapshot!(shopper.transcript);
}

#[test]
fn a_board_game_from_the_shortlist() {
    let shop = sample("board-games");
    let mut shopper = Shopper::new(&shop);
    shopper.say("7 players, must be cooperative, 30 minutes");
    while !shopper.screen().contains("simply choose") {
        shopper.press("No preference");
    }
    shopper.press("2. ");
    assert_snapshot!(shopper.transcript);
}
