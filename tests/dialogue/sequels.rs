//! Lines that go on from earlier ones.

use surepick::dialogue::Shop;

use crate::shopper::{Shopper, asking, inferred, sample, shop};

fn televisions() -> Shop {
    let row = |n: usize| {
        let (brand, inches) = (["Samsung", "LG", "Sony"][n % 3], [43, 55, 65, 75][n % 4]);
        format!("{brand} V{n},{brand},{inches} inch,${}\n", 8 * inches + n)
    };
    inferred(&format!("Name,Brand,Screen size,Price\n{}", String::from_iter((0..24).map(row))))
}

#[test]
fn exclusions_add_up_and_can_be_lifted() {
    let shop = sample("laptops");
    let mut shopper = Shopper::new(&shop);
    shopper.say("not oriel").say("not corvid").sees("So far: brand: not Oriel or Corvid");
    shopper.say("actually oriel is fine").sees("So far: brand: not Corvid");
    shopper.say("corvid is ok too").sees("brand: no preference");
}

#[test]
fn choices_widen_and_narrow() {
    let shop = sample("laptops");
    let mut shopper = Shopper::new(&shop);
    shopper.say("corvid or aster").say("not aster").sees("Understood: brand: Corvid\n");
    shopper.say("or oriel").sees("Understood: brand: Corvid or Oriel\n");
    shopper.say("quillon would do").sees("Understood: brand: Corvid, Oriel or Quillon\n");
    shopper.say("aster").sees("Understood: brand: Aster\n");
    shopper.say("not oriel").sees("So far: brand: Aster\n");
}

#[test]
fn words_widen_and_a_ban_on_one_can_be_lifted() {
    let shop = inferred("Name,Price\nWalnut Cake,3\nLemon Cake,5\nPlum Tart,4\nFig Tart,6\n");
    asking(&shop, "fig").say("or lemon").say("the cheapest").sees("Your pick: Lemon Cake");
    let mut shopper = asking(&shop, "no walnut, the cheapest");
    shopper.sees("Your pick: Plum Tart").say("walnut is fine").sees("Your pick: Walnut Cake");
}

#[test]
fn a_remark_on_the_pick_asks_for_a_step_away() {
    let shop = sample("laptops");
    for (remark, step) in [
        ("a bit heavy", "weight: up to"),
        ("its heavy", "weight: up to"),
        ("hmm thats expensive", "up to €"),
        ("kinda big", "screen size: up to"),
    ] {
        let mut shopper = asking(&shop, "under 900, 15 inch");
        assert!(shopper.say(remark).screen().lines().next().unwrap().contains(step), "{remark}");
    }
    asking(&shop, "under 900").say("its not too expensive").sees("your budget: up to €900");
    Shopper::new(&shop).say("i want one thats small").sees("screen size: up to");
}

#[test]
fn a_sum_can_come_on_top_of_the_budget() {
    let shop = sample("laptops");
    let mut shopper = Shopper::new(&shop);
    shopper.say("under 800").say("i can spend 200 more").sees("So far: up to €1,000");
    shopper.say("another 100").sees("So far: up to €1,100").press("Back").sees("up to €1,000");
}

#[test]
fn a_need_can_be_taken_back() {
    let shop = sample("laptops");
    let mut shopper = Shopper::new(&shop);
    shopper.say("for gaming, 32gb ram").sees("graphics: at least");
    shopper.say("actually not for gaming").sees("memory: 32 GB or more");
    assert!(!shopper.screen().contains("graphics: at least"));
}

#[test]
fn the_picks_make_can_be_turned_down_unnamed() {
    let shop = sample("laptops");
    let mut shopper = asking(&shop, "under 900");
    shopper.sees("Your pick: Oriel").say("not that brand").sees("Your pick: Corvid");
    shopper.say("a different brand").sees("brand: not Oriel or Corvid");
}

#[test]
fn a_lone_number_revises_the_amount_that_it_is_near() {
    let shop = televisions();
    let mut shopper = asking(&shop, "samsung 55 under 800");
    shopper.sees("✓ screen size: 55″").say("how about 65").sees("✓ screen size: 65″");
    shopper.say("make it 1000").sees("your budget: up to $1,000");
    asking(&sample("laptops"), "16gb ram").say("actually 8 is fine").sees("memory: 8 GB or more");
}

#[test]
fn firmness_has_an_order() {
    let shop = inferred("Name,Firmness,Price\nA,Firm,300\nB,Plush,400\nC,Medium Firm,500\n");
    asking(&shop, "firm").sees("Your pick: A").say("too hard").sees("firmness: at most");
}

fn snacks() -> Shop {
    let model = r#"
        title = "Name"
        tie_break = { column = "Price", best = "lowest" }
        attribute = [
            { column = "Price", kind = "number", prefer = "less", must = true },
            { column = "Allergens", kind = "tags" },
        ]"#;
    shop(
        model,
        "Name,Allergens,Price\nBun,\"Gluten, Eggs\",1\nHalva,Sesame,2\nMeringue,Eggs,3\nFudge,Milk,4\n",
    )
}

#[test]
fn an_exclusion_goes_on_in_the_next_line() {
    let snacks = snacks();
    for line in ["and sesame too", "also sesame", "or sesame", "oh and sesame", "same for sesame"] {
        asking(&snacks, "no gluten").say(line).sees("Your pick: Meringue");
    }
    let laptops = sample("laptops");
    Shopper::new(&laptops).say("not oriel").say("aster either").sees("brand: not Oriel or Aster");
    Shopper::new(&laptops).say("not oriel").say("and touch").sees("touch screen: Yes");
}

#[test]
fn an_exclusion_stands_until_it_is_plainly_lifted() {
    let snacks = snacks();
    for line in
        ["eggs are fine", "with eggs", "gluten is not ok", "gluten is fine for me but not my son"]
    {
        assert!(!asking(&snacks, "no gluten").say(line).screen().contains("Bun"), "{line}");
    }
    asking(&snacks, "no gluten").say("gluten is fine").sees("Your pick: Bun");
}

#[test]
fn amounts_widen_and_close() {
    let shop = sample("laptops");
    Shopper::new(&shop).say("14 inch").say("15 inch is fine too").sees("14″ to 15.6″");
    Shopper::new(&shop).say("under 900").say("at least 500 euros").sees("€500 to €900");
    Shopper::new(&shop).say("under 900").say("100 less").sees("So far: up to €800");
}

#[test]
fn a_fault_that_is_tolerated_is_not_asked_for() {
    let shop = sample("laptops");
    for line in ["heavy is fine", "a bit heavy but thats ok"] {
        asking(&shop, "under 900").say(line).sees("Understood: weight: no preference");
    }
}
