//! How past picks, and news of them, are shown.

use super::record::{self, News, Pick};
use crate::advisor::{PickAction, ServerId, Ticket};
use crate::catalog::{Catalog, Fingerprint};
use crate::dialogue::{Card, Control, Line, Time, UserId, describe};
use crate::language::{Amount, Number, Text};
use crate::msg;

/// A pick, and its catalog as it is today.
pub type Entry<'a> = (&'a Pick, &'a Catalog);

pub fn list(owner: UserId, server: Option<ServerId>, entries: &[Entry<'_>]) -> Card<Ticket> {
    let mut card = Card::new("", msg!("picks-title"));
    card.lines(entries.is_empty().then(|| msg!("picks-none")));
    card.lines(entries.iter().map(|&(pick, catalog)| {
        let (product, state) = (Text::short(&pick.title), state(pick, catalog));
        msg!("picks-item", product = product, state = state, watched = pick.watch.is_some())
    }));
    if entries.iter().flat_map(|(pick, _)| &pick.watch).any(|watch| watch.was_refused) {
        card.gap();
        card.line(msg!("watch-closed"));
    }
    let menus = [
        (msg!("picks-reopen"), PickAction::Reopen, None),
        (msg!("picks-watch"), PickAction::Watch, Some(false)),
        (msg!("picks-stop"), PickAction::Stop(server), Some(true)),
    ];
    for (placeholder, action, watched) in menus {
        let applies = |(pick, _): &&Entry<'_>| watched.is_none_or(|w| w == pick.watch.is_some());
        let options = entries.iter().filter(applies).map(|&(pick, catalog)| {
            Control::new(&pick.title, ticket(owner, pick, action)).detailed(state(pick, catalog))
        });
        card.menu(placeholder, false, options);
    }
    card
}

pub fn watching(owner: UserId, server: Option<ServerId>, pick: &Pick, until: Time) -> Card<Ticket> {
    let mut card = Card::new("", msg!("watch-title", product = Text::short(&pick.title)));
    card.line(msg!("watch-promise"));
    card.body.push(Line::When(msg!("watch-ends"), until));
    card.buttons([stop(owner, server, pick)]);
    card
}

/// `None` if the news no longer holds.
pub fn news(
    owner: UserId,
    server: Option<ServerId>,
    (pick, catalog): Entry<'_>,
    news: News,
) -> Option<Card<Ticket>> {
    let row = match news {
        News::Better(other) => catalog.products().with_identity(other).next()?,
        News::Cheaper { .. } | News::Back => pick.row(catalog)?,
    };
    let (found, today) = (catalog.products().get(row), record::price(catalog, row));
    let product = Text::short(&found.title());
    let title = match news {
        News::Cheaper { was } => {
            let price = amount(catalog, today.filter(|&today| today < was)?);
            msg!("news-cheaper", product = product, price = price, was = amount(catalog, was))
        }
        News::Back => msg!("news-back", product = product),
        News::Better(_) => msg!("news-better", product = product, pick = Text::short(&pick.title)),
    };
    let mut card = Card::new(describe::catalog_name(catalog), title);
    if !matches!(news, News::Cheaper { .. }) {
        card.lines(today.map(|today| msg!("news-price", price = amount(catalog, today))));
    }
    card.line(msg!("news-reason"));
    let filled = |address: String| Some(address).filter(|address| !address.is_empty());
    (card.link, card.picture) = (filled(found.url.into()), filled(found.image.into()));
    card.buttons([stop(owner, server, pick)]);
    Some(card)
}

pub fn ticket(owner: UserId, pick: &Pick, action: PickAction) -> Ticket {
    Ticket::Pick { owner, catalog: Fingerprint::of(&pick.catalog), product: pick.product, action }
}

fn stop(owner: UserId, server: Option<ServerId>, pick: &Pick) -> Control<Ticket> {
    Control::new(msg!("watch-stop"), ticket(owner, pick, PickAction::Stop(server)))
}

/// Today's price and stock.
fn state(pick: &Pick, catalog: &Catalog) -> Text {
    let today = pick.row(catalog).map(|row| record::price(catalog, row));
    match (today, pick.price) {
        (None, _) => msg!("picks-gone"),
        (Some(None), _) => msg!("picks-available"),
        (Some(Some(today)), Some(was)) if was != today => {
            msg!("picks-repriced", price = amount(catalog, today), was = amount(catalog, was))
        }
        (Some(Some(today)), _) => amount(catalog, today),
    }
}

fn amount(catalog: &Catalog, number: Number) -> Text {
    let unit = catalog.price().and_then(|price| catalog.attributes()[price].model().unit.clone());
    Text::Amount(Amount { number, unit, is_price: true })
}
