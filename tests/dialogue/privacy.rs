//! What one member of a group can tell of another's answers.

use proptest::prelude::*;
use proptest::sample::{select, subsequence};
use surepick::cli::terminal;
use surepick::dialogue::{
    Action, Card, Dialogue, Field, GroupAction, Input, Line, Reply, Row, Shop, Time, UserId, View,
};
use surepick::language::Language;

use crate::shopper::sample;

static LAPTOPS: std::sync::LazyLock<Shop> = std::sync::LazyLock::new(|| sample("laptops"));

fn wishes() -> impl Strategy<Value = String> {
    let budget =
        select(&["under 450", "under 700", "under 1234", "must be over 2000", "any budget"][..]);
    let others = [
        "must be Aster",
        "Corvid only",
        "32gb memory",
        "must be 17 inch",
        "no touch",
        "must be under 1.1 kg",
    ];
    (budget, subsequence(others.to_vec(), 0..3))
        .prop_map(|(budget, others)| format!("{budget}, {}", others.join(", ")))
}

/// The viewer's cards and the public one, while the group is open.
fn cards(own: &str, other: &str, is_gift: bool) -> Vec<Card> {
    let mut group = Dialogue::together(&LAPTOPS, UserId(0), None, Time(9000), Time(0));
    if is_gift {
        group.make_gift();
    }
    let mut act = |user, action| {
        let input = Input { user: UserId(user), action, turn: None, event: None };
        match group.step(&LAPTOPS, input, Time(0)).reply {
            Reply::Card(card) | Reply::Aside(card) | Reply::Public(card) => Some(card),
            Reply::Prompt(_) => None,
        }
    };
    act(1, GroupAction::Join.into());
    act(1, Action::Type(Field::Wishes, other.into()));
    let actions = [
        Action::Type(Field::Wishes, own.into()),
        View::Why.into(),
        View::Answers.into(),
        View::Comparison.into(),
        Action::Type(Field::ProductName, "Aster Air".into()),
        Action::Edit(0),
        Action::Edit(7),
    ];
    let mut cards: Vec<_> = actions.into_iter().filter_map(|action| act(0, action)).collect();
    cards.push(group.public_card(&LAPTOPS));
    if group.is_finished() { Vec::new() } else { cards }
}

/// A card's text without what `docs/together.md` admits: who is outstanding, whether the musts
/// conflict and whom that is put to, and what the checklist lists.
fn unadmitted(mut card: Card) -> (String, String) {
    let english = Language::english();
    card.body.retain(|line| match line {
        Line::People(..) => false,
        Line::Text(text) => !english.render(text).starts_with("At present nothing passes"),
        Line::When(..) | Line::Gap => true,
    });
    card.rows.retain(|row| !matches!(row, Row::Menu(menu) if english.render(&menu.placeholder).starts_with("Tick")));
    let text = terminal::draw(&card, english);
    let request = text.lines().find(|line| line.contains("give way")).unwrap_or_default();
    (english.render(&card.title) + request, text)
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(60))]

    #[test]
    fn a_card_reads_the_same_whatever_another_member_said(own in wishes(), a in wishes(), b in wishes(), is_gift: bool) {
        let [first, second] = [&a, &b].map(|other| cards(&own, other, is_gift).into_iter().map(unadmitted));
        for ((which, text), (other_which, other_text)) in first.zip(second) {
            // Which question comes next is admitted. What it says and offers is not.
            prop_assert!(which != other_which || text == other_text, "{}\n\n{}", text, other_text);
            prop_assert!(own.contains("1234") || !text.contains("1,234"), "{}", text);
        }
    }
}
