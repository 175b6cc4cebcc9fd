//! A turn in a group of 25 against a lone shopper's, from the click to the saved answer and its card.

use std::time::{Duration, Instant};

use surepick::advisor::{Advisor, Caller, CatalogCache, GroupOptions, Response, ServerId, Ticket};
use surepick::dialogue::{Action, Card, Reply, UserId};
use surepick::language::Language;
use surepick::store::{self, Location};

use crate::generated::Shape;
use crate::timing::{block_on, mean, within};

const MEMBERS: u64 = 25;

pub fn run() {
    block_on(async {
        let directory = tempfile::tempdir().unwrap();
        let mut catalogs = CatalogCache::new(Some(true), 512);
        catalogs.add("large", Shape::Shop.catalog(100_000));
        let store = store::open(&Location::Directory(directory.path().into())).await.unwrap();
        let advisor = Advisor::new(store, catalogs, Duration::from_secs(3600));
        for (catalog, id) in ["holidays", "diamonds", "large"].into_iter().zip(1..) {
            let caller = |user| Caller {
                server: Some(ServerId(1)),
                channel: id,
                ..Caller::new(UserId(user), Language::english())
            };
            let options = GroupOptions { people: Some(MEMBERS as i64), ..GroupOptions::default() };
            let public =
                card(advisor.start_group(caller(1), Some(catalog), options).await.unwrap());
            let (mut alone, mut together) = (Vec::new(), Vec::new());
            for caller in (1..=MEMBERS).map(caller) {
                alone
                    .push((caller, card(advisor.shop(caller, Some(catalog), None).await.unwrap())));
                let join = public.controls().next().unwrap().action.clone();
                together.push((caller, card(advisor.press(caller, join, None).await.unwrap())));
            }
            within(
                catalog,
                answer_all(&advisor, together).await,
                answer_all(&advisor, alone).await,
            );
        }
    });
}

/// Has the shoppers take turns until none has a question, and returns the mean turn.
async fn answer_all(advisor: &Advisor, shoppers: Vec<(Caller, Card<Ticket>)>) -> Duration {
    let (mut queue, mut times, mut rng) =
        (std::collections::VecDeque::from(shoppers), Vec::new(), fastrand::Rng::with_seed(1));
    while let Some((caller, on_screen)) = queue.pop_front() {
        let choices: Vec<_> = on_screen
            .controls()
            .map(|control| &control.action)
            .filter(|ticket| is_answer(ticket))
            .collect();
        // The last two choices of the first question keep everyone's musts compatible.
        let from = if on_screen.context.in_english().ends_with("question 1") {
            choices.len().saturating_sub(2)
        } else {
            0
        };
        let Some(&ticket) = rng.choice(&choices[from..]) else { continue };
        let start = Instant::now();
        let response = advisor.press(caller, ticket.clone(), None).await.unwrap();
        times.push(start.elapsed());
        queue.push_back((caller, card(response)));
    }
    mean(&times)
}

fn is_answer(ticket: &Ticket) -> bool {
    matches!(
        ticket,
        Ticket::Alone { action: Action::Answer(..), .. }
            | Ticket::Group { action: Action::Answer(..), .. }
    )
}

fn card(response: Response) -> Card<Ticket> {
    let (Reply::Card(card) | Reply::Aside(card) | Reply::Public(card)) = response.reply else {
        panic!("no card")
    };
    card
}
