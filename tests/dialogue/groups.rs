//! How a host's wishes for everyone count.

use surepick::cli::terminal;
use surepick::dialogue::{
    Action, Dialogue, Field, GroupAction, HostAction, Input, Reply, Shop, Time, Turn, UserId,
};
use surepick::language::Language;

use crate::shopper::shop;

struct Group {
    shop: Shop,
    dialogue: Dialogue,
}

impl Group {
    /// Two members, with joining still open.
    fn new() -> Self {
        let model = r#"
            title = "Name"
            attribute = [
                { column = "Price", kind = "number", prefer = "less", unit = "€" },
                { column = "Colour", kind = "category", weight = 3 },
            ]"#;
        let shop = shop(
            model,
            "Name,Price,Colour\nPoppy,10,Red\nIris,20,Blue\nFern,30,Green\nRose,11,Red\nSky,21,Blue\nIvy,31,Green",
        );
        let dialogue = Dialogue::together(&shop, UserId(0), None, Time(9), Time(0));
        let mut group = Self { shop, dialogue };
        group.act(1, GroupAction::Join.into(), None);
        group
    }

    fn act(&mut self, user: u64, action: Action, turn: Option<Turn>) -> String {
        match self
            .dialogue
            .step(&self.shop, Input { user: UserId(user), action, turn, event: None }, Time(0))
            .reply
        {
            Reply::Card(card) | Reply::Aside(card) | Reply::Public(card) => {
                terminal::draw(&card, Language::english())
            }
            Reply::Prompt(prompt) => prompt.label.in_english(),
        }
    }

    fn say(&mut self, user: u64, field: Field, text: &str) -> String {
        self.act(user, Action::Type(field, text.into()), None)
    }
}

#[test]
fn empty_seats_do_not_outvote_the_members() {
    let mut group = Group::new();
    group.say(0, Field::GroupWishes, "under €10");
    group.say(1, Field::Wishes, "green");
    let result = group.act(0, HostAction::Finish.into(), None);
    assert!(result.contains("The best pick so far: Fern"), "{result}");
}

#[test]
fn the_host_is_asked_to_widen_a_must_for_everyone() {
    let mut group = Group::new();
    group.say(0, Field::GroupWishes, "must be under €29");
    group.say(1, Field::Wishes, "must be green");
    let card = group.act(0, GroupAction::Join.into(), None);
    assert!(card.contains("a must of yours: up to €29") && !card.contains("€30"), "{card}");
    group.act(0, Action::GiveWay(0, Some(10)), None);
    let result = group.act(0, HostAction::Finish.into(), None);
    assert!(result.contains("Fern"), "{result}");
}

#[test]
fn a_members_own_answer_does_not_lift_the_hosts_must() {
    let mut group = Group::new();
    group.say(0, Field::GroupWishes, "must be under €25");
    group.say(1, Field::Wishes, "under €100, green");
    let result = group.act(0, HostAction::Finish.into(), None);
    assert!(result.contains("so far: Poppy"), "{result}");
}

#[test]
fn a_request_to_give_way_reads_the_same_whatever_the_others_said() {
    let request = |other: &str| {
        let mut group = Group::new();
        group.say(1, Field::Wishes, other);
        group.say(0, Field::Wishes, "must be red");
        group.act(1, GroupAction::Decline.into(), None);
        group.act(0, GroupAction::Join.into(), None)
    };
    let card = request("must be green");
    assert!(card.contains("Could you give way?"), "{card}");
    assert_eq!(request("must be green"), request("must be blue"));
    assert_eq!(request("must be green"), request("must be over €15"));
}

#[test]
fn an_old_card_cannot_take_a_member_out() {
    let mut group = Group::new();
    group.say(1, Field::Wishes, "green");
    group.act(1, GroupAction::Leave.into(), Some(Turn(0)));
    assert!(group.dialogue.has_member(UserId(1)));
}

impl Group {
    fn of(model: &str, table: &str, is_gift: bool) -> Self {
        let shop = shop(model, table);
        let mut dialogue = Dialogue::together(&shop, UserId(0), None, Time(9), Time(0));
        if is_gift {
            dialogue.make_gift();
        }
        let mut group = Self { shop, dialogue };
        group.act(1, GroupAction::Join.into(), None);
        group.act(2, GroupAction::Join.into(), None);
        group
    }

    fn plants(is_gift: bool) -> Self {
        let model = r#"
            title = "Name"
            price = "Price"
            attribute = [
                { column = "Sort", kind = "category", must = true },
                { column = "Price", kind = "number", prefer = "less", unit = "€", must = true },
            ]"#;
        Self::of(model, "Name,Sort,Price\nPoppy,Flower,55\nRose,Flower,90\nOak,Sapling,80", is_gift)
    }
}

#[test]
fn a_members_answer_stays_private_when_they_become_the_host() {
    let mut group = Group::plants(false);
    group.say(1, Field::Wishes, "sapling");
    group.dialogue.remove_member(UserId(0));
    let card = group.act(2, GroupAction::Join.into(), None);
    assert!(!card.contains("Sapling"), "{card}");
}

#[test]
fn only_a_stated_amount_is_an_offer_and_it_may_lie_below_the_hosts_range() {
    let mut group = Group::plants(true);
    group.say(0, Field::GroupWishes, "50 to 100 euros");
    let card = group.say(1, Field::Wishes, "20 euros");
    assert!(card.contains("Understood: up to €20"), "{card}");
    let card = group.say(1, Field::Wishes, "like the rose but cheaper");
    assert!(!card.contains("€8") && !card.contains("€55"), "{card}");
}

/// A gift of a flower, for which the first members have made these offers.
fn flowers(cap: Option<&str>, offers: &[&str]) -> Group {
    let mut group = Group::plants(true);
    group.say(0, Field::GroupWishes, "flower");
    cap.into_iter().for_each(|cap| drop(group.say(0, Field::GroupWishes, cap)));
    group.act(0, HostAction::CloseJoining.into(), None);
    (0..).zip(offers).for_each(|(user, offer)| drop(group.say(user, Field::Wishes, offer)));
    group
}

#[test]
fn a_gift_is_not_settled_until_every_offer_is_in() {
    assert!(!flowers(None, &["60 euros", "60 euros"]).dialogue.is_finished());
    assert!(flowers(None, &["60 euros", "60 euros", "5 euros"]).dialogue.is_finished());
}

#[test]
fn where_the_hosts_cap_leaves_no_gift_the_host_is_asked_and_no_member() {
    let mut group = flowers(Some("under 50 euros"), &["20 euros", "40 euros", "20 euros"]);
    let [host, member] = [0, 1].map(|user| group.act(user, GroupAction::Join.into(), None));
    assert!(host.contains("a must of yours: up to €50"), "{host}");
    assert!(!member.contains("Could you give way?"), "{member}");
}
