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
        let shop = shop(model, "Name,Price,Colour\nPoppy,10,Red\nIris,20,Blue\nFern,30,Green");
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
    assert!(card.contains("yours: €1 more"), "{card}");
}

#[test]
fn an_old_card_cannot_take_a_member_out() {
    let mut group = Group::new();
    group.say(1, Field::Wishes, "green");
    group.act(1, GroupAction::Leave.into(), Some(Turn(0)));
    assert!(group.dialogue.has_member(UserId(1)));
}
