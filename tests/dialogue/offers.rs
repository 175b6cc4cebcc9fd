//! The answers to "What is it for?" among goods that have advice.

use surepick::dialogue::Shop;

use crate::shopper::{Shopper, asking, inferred};

fn guitars(others: &str) -> Shop {
    let plain =
        (0..40).map(|n| format!("Oslo {n} Guitar,{},{}\n", ["Red", "Blue"][n % 2], 200 + n));
    inferred(&format!("Name,Colour,Price\n{}{others}", String::from_iter(plain)))
}

const SPECIAL: &str = "Lumo Archtop Guitar,Red,230\nRex Telecaster Guitar,Red,231\n";

#[test]
fn a_need_that_is_pressed_leads_to_a_product_that_suits_it() {
    let shop = guitars(SPECIAL);
    let mut shopper = Shopper::new(&shop);
    shopper.sees("What is it for?").press("Jazz");
    assert!(!shopper.screen().contains("What is it for?"), "{}", shopper.screen());
    shopper.say("that's all").sees("Your pick: Lumo Archtop");
}

#[test]
fn only_needs_that_some_product_suits_are_offered() {
    let screen = Shopper::new(&guitars(SPECIAL)).screen();
    assert!(screen.contains("[Rock]") && !screen.contains("[Metal]"), "{screen}");
    assert!(!Shopper::new(&guitars("")).screen().contains("What is it for?"));
}

#[test]
fn a_word_for_a_need_is_no_form_of_a_value() {
    let shop = guitars(SPECIAL);
    asking(&shop, "I like blues").sees("Your pick: Rex");
    asking(&shop, "a blue one").sees("✓ colour: Blue");
}
