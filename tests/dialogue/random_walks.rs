//! Random actions and text, alone and in groups: no panic, no dead end, no broken Discord limit.

use std::sync::LazyLock;

use itertools::Itertools;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use surepick::advisor::{Ticket, Venue};
use surepick::catalog::Fingerprint;
use surepick::dialogue::{
    Action, Card, Choice, Chosen, Dialogue, Field, GroupAction, Input, Reply, Row, Shop, Time,
    Turn, UserId,
};
use surepick::discord::render;
use surepick::language::Language;
use surepick::language::Number;

use crate::limits;
use crate::shopper::{sample, shop};

static SHOPS: LazyLock<Vec<Shop>> = LazyLock::new(|| {
    vec![
        sample("laptops"),
        sample("holidays"),
        sample("board-games"),
        hostile(120),
        hostile(3),
        hostile(1),
    ]
});

const PHRASES: [&str; 16] = [
    "why",
    "back",
    "start over",
    "that's all",
    "cheaper",
    "not this one",
    "compare",
    "why not a",
    "help",
    "16",
    "under 1",
    "must be 2",
    "not Aster, only 14 inch",
    "June",
    "3 players",
    "@everyone [x](https://a.example)",
];

/// Every kind of attribute, with empty cells, and text that is long, loud or nearly blank.
fn hostile(rows: usize) -> Shop {
    let loud = |at: usize| {
        format!("@everyone <@1> [x](https://a.example) {}{at}", "*🎲_".repeat(at * 7 % 90))
    };
    let kinds = ["number", "span", "category", "tags"].into_iter().cycle().take(30).enumerate();
    let columns = kinds.map(|(at, kind)| (format!("*{at}*"), kind)).collect_vec();
    let attributes = columns.iter().enumerate().map(|(at, (name, kind))| {
        format!(
            "[[attribute]]\ncolumn = \"{name}\"\nkind = \"{kind}\"\nmust = {}\nunit = \"{}\"\nlabel = \"{}\"",
            at == 2,
            loud(at + 5), loud(at)
        )
    });
    let cell = |row: usize, at: usize| match (columns[at].1, (row * 31 + at * 17) % 11) {
        (_, 0) if row > 0 => String::new(),
        ("number", n) => (n as f64 * 1e11 - 0.125).to_string(),
        ("span", n) => format!("{n}-{}", n + row),
        ("tags", n) => format!("\"{},{}\"", loud(n), loud(row)),
        _ => loud(row),
    };
    let header = format!("Name,Link,{}", columns.iter().map(|column| &column.0).join(","));
    let lines = (0..rows).map(|row| {
        format!(
            "{},https://shop.example/{row},{}",
            loud(row / 2),
            (0..columns.len()).map(|at| cell(row, at)).join(",")
        )
    });
    let model = format!(
        "name = \"{}\"\ntitle = \"Name\"\nurl = \"Link\"\nimage = \"Link\"\n{}",
        loud(12),
        attributes.format("\n")
    );
    shop(&model, &[header].into_iter().chain(lines).join("\n"))
}

#[derive(Clone, Debug)]
enum Move {
    Press(Index),
    PressPublic(Index),
    SelectAll,
    /// Something that no card offered.
    Forge(Action),
}

fn moves() -> impl Strategy<Value = Move> {
    let field = select(vec![Field::Wishes, Field::Wishes, Field::ProductName, Field::GroupWishes]);
    let text = prop_oneof![4 => select(&PHRASES[..]).prop_map(String::from), 1 => ".{0,40}", 1 => "\\*{480,520}"];
    let forged = (0..40usize, any::<u32>()).prop_flat_map(|(id, n)| {
        select(vec![
            Action::Answer(id, Choice::Names(vec![Fingerprint(n.into())])),
            Action::Answer(id, Choice::Amount(Number::MIN)),
            Action::SetMust(id, true),
            Action::Improve(id),
            Action::Admit(Chosen::of(&SHOPS[0].catalog, n % 600)),
            Action::Choose(Chosen::of(&SHOPS[0].catalog, n % 600)),
            Action::ChooseRow(n),
            Action::GiveWay(id, Some(n as u8)),
            Action::Care(vec![id]),
            Action::DropWord(id),
            Action::Resolve(Some(id)),
        ])
    });
    prop_oneof![
        10 => any::<Index>().prop_map(Move::Press),
        2 => any::<Index>().prop_map(Move::PressPublic),
        1 => Just(Move::SelectAll),
        4 => (field, text).prop_map(|(field, text)| Move::Forge(Action::Type(field, text))),
        1 => forged.prop_map(Move::Forge),
    ]
}

/// Draws a reply as Discord would get it in every language, with the longest ids that there can be.
fn check_limits(reply: Reply) -> Result<(), TestCaseError> {
    let (owner, catalog, turn) = (UserId(u64::MAX), Fingerprint(u64::MAX), Turn(u64::MAX));
    let reply =
        reply.map(|action| Ticket::Alone { owner, venue: Venue::Public, catalog, turn, action });
    Language::all().iter().try_for_each(|language| check_limits_in(language, &reply))
}

fn check_limits_in(language: &Language, reply: &Reply<Ticket>) -> Result<(), TestCaseError> {
    let body = match reply {
        Reply::Prompt(prompt) => {
            serde_json::json!({ "type": 9, "data": render::modal(prompt, language, false) })
        }
        Reply::Card(card) | Reply::Aside(card) | Reply::Public(card) => {
            prop_assert!(card.rows.len() <= <Card>::MAX_ROWS, "a row would be lost: {:?}", card);
            serde_json::json!({ "type": 4, "data": render::Message::new(card, language) })
        }
    };
    let content = body["data"]["content"].as_str().unwrap_or_default();
    prop_assert!(!content.contains("@everyone") && !content.contains("[x]("), "{}", content);
    prop_assert_eq!(limits::callback(&body), Ok(()));
    Ok(())
}

fn choose(card: &Card, step: &Move) -> Option<Action> {
    match step {
        Move::Press(index) | Move::PressPublic(index) => {
            let controls = card.controls().collect_vec();
            (!controls.is_empty()).then(|| index.get(&controls).action.clone())
        }
        Move::SelectAll => card.rows.iter().find_map(|row| match row {
            Row::Menu(menu) if menu.several => {
                menu.options.iter().map(|option| option.action.clone()).reduce(|mut all, more| {
                    all.merge(more);
                    all
                })
            }
            _ => None,
        }),
        Move::Forge(action) => Some(action.clone()),
    }
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(60))]

    #[test]
    fn a_lone_shopper_always_has_a_way_on(shop in 0..SHOPS.len(), walk in prop::collection::vec(moves(), 1..30)) {
        let (shop, user) = (&SHOPS[shop], UserId(1));
        let mut dialogue = Dialogue::alone(shop, user, true, Time(0));
        let mut card = Card::new("", "");
        for step in [Move::Forge(Action::Enter(None))].iter().chain(&walk) {
            let Some(action) = choose(&card, step) else { continue };
            let reply = dialogue.step(shop, Input { user, action, turn: None, event: None }, Time(0)).reply;
            if let Reply::Card(next) = &reply {
                prop_assert!(next.controls().next().is_some(), "a dead end: {:?}", next);
                card = next.clone();
            }
            check_limits(reply)?;
            let stored = serde_json::to_string(&dialogue).unwrap();
            prop_assert_eq!(&serde_json::from_str::<Dialogue>(&stored).unwrap(), &dialogue);
        }
    }

    #[test]
    fn a_group_always_has_a_way_on(
        shop in 0..SHOPS.len(),
        people in prop::option::of(2..4usize),
        walk in prop::collection::vec((0..3usize, moves()), 1..40),
    ) {
        let shop = &SHOPS[shop];
        let mut dialogue = Dialogue::together(shop, UserId(0), people, Time(30), Time(0));
        let mut cards = [None, None, None];
        for (now, (who, step)) in (0..).zip(&walk) {
            let public = dialogue.public_card(shop);
            let (action, turn) = match (&cards[*who], step) {
                (None, _) => (Some(GroupAction::Join.into()), None),
                (_, Move::PressPublic(_)) => (choose(&public, step), None),
                (Some((card, turn)), _) => (choose(card, step), *turn),
            };
            let Some(action) = action else { continue };
            let outcome = dialogue.step(shop, Input { user: UserId(*who as u64), action, turn, event: None }, Time(now));
            if let Reply::Card(card) | Reply::Aside(card) = &outcome.reply {
                cards[*who] = Some((card.clone(), outcome.turn));
            }
            prop_assert!(dialogue.is_finished() || dialogue.public_card(shop).controls().next().is_some());
            check_limits(outcome.reply)?;
            check_limits(Reply::Public(public))?;
            if let Some(post) = dialogue.next_post() {
                check_limits(Reply::Public(dialogue.post_card(shop, post)))?;
            }
        }
    }
}
