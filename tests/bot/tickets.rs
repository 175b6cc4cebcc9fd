//! What controls carry: it fits, it comes back whole, and none of it can upset the bot.

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;
use proptest::{collection, option, sample};
use surepick::advisor::{
    AdminAction, ColumnChange, ColumnText, LinkText, Origin, PickAction, ServerId, Ticket, Venue,
};
use surepick::catalog::{Fingerprint, Prefer};
use surepick::dialogue::{
    Action, Card, Choice, Control, Field, GroupAction, HostAction, Turn, UserId, View,
};
use surepick::discord::render;
use surepick::language::Language;
use surepick::language::Number;

use crate::scene::{BIKES, Scene};
use crate::support::standin::Seen;

/// Mostly one that a small catalog has, and otherwise any.
fn index() -> impl Strategy<Value = usize> {
    prop_oneof![3 => 0..9usize, 1 => any::<usize>(), 1 => Just(usize::MAX)]
}

fn narrow_index() -> impl Strategy<Value = u32> {
    index().prop_map(|index| index as u32)
}

fn action() -> impl Strategy<Value = Action> {
    use {Action::*, HostAction::*};
    let field = || sample::select(&[Field::Wishes, Field::ProductName, Field::GroupWishes]);
    let amount = sample::select(vec![Number::MIN, Number::ZERO, Number::from(30), Number::MAX]);
    let choice = prop_oneof![
        Just(Choice::Any),
        amount.prop_map(Choice::Amount),
        narrow_index().prop_map(|name| Choice::Names(vec![Fingerprint(name.into())]))
    ];
    let views = &[View::Main, View::Why, View::Answers, View::Improvements, View::Comparison];
    let host = &[Options, OpenJoining, CloseJoining, ClearWishes, Remind, Finish, Reopen];
    prop_oneof![
        sample::select(vec![Back, StartOver, Enough, Cheaper, NotThisOne, Share, Enter(None)]),
        sample::select(views).prop_map(Show),
        index().prop_map(|page| Show(View::Page(page))),
        field().prop_map(Open),
        field().prop_map(|field| Type(field, String::new())),
        (index(), choice).prop_map(|(id, choice)| Answer(id, choice)),
        option::of(index()).prop_map(Resolve),
        index().prop_flat_map(|id| sample::select(vec![
            Edit(id),
            Remove(id),
            SetMust(id, true),
            Improve(id)
        ])),
        narrow_index().prop_flat_map(|id| sample::select(vec![
            AdmitRow(id),
            ChooseRow(id),
            GroupAction::Veto(id).into()
        ])),
        sample::select(&[GroupAction::Join, GroupAction::Decline, GroupAction::Repost])
            .prop_map(Group),
        sample::select(host).prop_map(Action::from),
    ]
}

fn admin_action(column: Fingerprint) -> impl Strategy<Value = AdminAction> {
    use AdminAction::*;
    let setting = prop_oneof![
        any::<bool>().prop_map(ColumnChange::Asked),
        narrow_index().prop_map(ColumnChange::Weight),
        sample::select(&[Prefer::Near, Prefer::Less, Prefer::More]).prop_map(ColumnChange::Prefer),
        any::<bool>().prop_map(ColumnChange::Must),
        Just(ColumnChange::Reset),
    ];
    let wording = || sample::select(&[ColumnText::Question, ColumnText::Label, ColumnText::Unit]);
    prop_oneof![
        sample::select(vec![
            Overview,
            Column(column),
            OpenAddressBox,
            SetAddress(String::new()),
            DropModel,
            Install(column),
            Discard(column),
            Merge(column),
            OpenLinkBox(LinkText::Tags),
            SetLinkText(LinkText::DiscountCode, String::new())
        ]),
        setting.prop_map(move |setting| Change(column, setting)),
        wording().prop_map(move |what| OpenBox(column, what)),
        wording().prop_map(move |what| Reword(column, what, String::new())),
        index().prop_map(Page),
    ]
}

fn ticket() -> impl Strategy<Value = Ticket> {
    let id = || prop_oneof![any::<u64>(), Just(u64::MAX)];
    (id(), id(), id(), action(), admin_action(Fingerprint(u64::MAX))).prop_flat_map(
        |(id, catalog, turn, action, admin)| {
            let (owner, venue, catalog, turn) =
                (UserId(id), Venue::Public, Fingerprint(catalog), Turn(turn));
            sample::select(vec![
                Ticket::Alone { owner, venue, catalog, turn, action: action.clone() },
                Ticket::Switch { owner, venue, catalog },
                Ticket::Start { catalog: Some(catalog) },
                Ticket::Group { id, origin: Origin::Private(turn), action },
                Ticket::Admin { catalog, action: admin },
                Ticket::Pick {
                    owner,
                    catalog,
                    product: catalog,
                    action: PickAction::Stop(Some(ServerId(id))),
                },
            ])
        },
    )
}

fn custom_id(ticket: Ticket) -> String {
    let mut card = Card::new("", "");
    card.buttons([Control::new("", ticket)]);
    let message = serde_json::to_value(render::Message::new(&card, Language::english())).unwrap();
    message["components"][0]["components"][0]["custom_id"].as_str().unwrap().into()
}

proptest! {
    #[test]
    fn every_ticket_fits_a_custom_id_and_comes_back(ticket in ticket()) {
        let id = custom_id(ticket.clone());
        prop_assert!(id.len() <= 100);
        prop_assert_eq!(render::ticket(&id), Some(ticket));
    }

    #[test]
    fn any_id_is_refused_or_read_as_a_whole_ticket(
        text in ".{0,100}",
        bytes in collection::vec(prop_oneof![0..5u8, any::<u8>()], 0..12),
    ) {
        for id in [text, format!("00:{}", BASE64_URL_SAFE_NO_PAD.encode(bytes))] {
            if let Some(ticket) = render::ticket(&id) {
                prop_assert_eq!(Ticket::decode(&ticket.encode()), Some(ticket));
            }
        }
    }
}

/// The ticket of a card's last button.
fn address_of(card: &Seen) -> Option<Ticket> {
    render::ticket(&card.buttons().pop()?.custom_id?)
}

#[tokio::test]
async fn no_action_on_a_live_card_makes_the_bot_fail() {
    let scene = Scene::start().await;
    let admin = scene.admin();
    let group = admin.host(Some(2)).await;
    let cards = [admin.shop().await, admin.click(&group, "Continue").await];
    let overview = admin.upload("cycles", BIKES).await;
    let mut runner = TestRunner::deterministic();

    for card in cards {
        let mut ticket = address_of(&card).unwrap();
        for _ in 0..150 {
            if let Ticket::Alone { action: old, .. } | Ticket::Group { action: old, .. } =
                &mut ticket
            {
                *old = action().new_tree(&mut runner).unwrap().current();
            }
            let seen =
                admin.send_custom_id(&card, &custom_id(ticket.clone())).seen().await.unwrap();
            assert!(!seen.text().contains("went wrong"), "{ticket:?}");
            ticket = address_of(&seen)
                .filter(|_| seen.id() == card.id())
                .filter(|next| !matches!(next, Ticket::Switch { .. }))
                .unwrap_or(ticket);
        }
    }
    for _ in 0..40 {
        let action =
            admin_action(Fingerprint::of("Gears")).new_tree(&mut runner).unwrap().current();
        let ticket = Ticket::Admin { catalog: Fingerprint::of("cycles"), action };
        let seen =
            admin.send_custom_id(&overview, &custom_id(ticket.clone())).seen().await.unwrap();
        assert!(!seen.text().contains("went wrong"), "{ticket:?}");
    }
}
