//! The card that an upload and `/catalog adjust` lead to: what shoppers will get, and what to mend.

use std::cmp::Reverse;

use itertools::Itertools;

use super::access::OwnCatalog;
use super::cards::{freshness, summary, ticket_for};
use super::concerns::{self, Concern};
use super::pages;
use crate::advisor::catalogs::{LoadedCatalog, compute};
use crate::advisor::{AdminAction, ColumnText, LinkText, Ticket};
use crate::catalog::{Fingerprint, ProductId, Value};
use crate::dialogue::{Card, Chosen, Control, Dialogue, Input, Menu, Reply, Shop, Style};
use crate::dialogue::{Time, UserId, View};
use crate::engine::Query;
use crate::language::{Joint, Text};
use crate::msg;

/// How far down the ranking the sample product is looked for.
const SAMPLE_DEPTH: usize = 200;

pub fn card(own: &OwnCatalog, first_column: usize) -> Card<Ticket> {
    let OwnCatalog { name, stored, loaded } = own;
    let title = msg!("overview-title", name = name, count = loaded.shop.catalog.products().len());
    let mut card = Card::new(msg!("overview-context"), title);
    card.body.extend(freshness(stored));
    card.lines(loaded.report.iter().cloned());
    let (code, tags) = (&stored.adjustments.discount_code, &stored.adjustments.link_tags);
    card.lines(code.as_ref().map(|code| msg!("overview-discount", code = code)));
    let tags = Text::list(Joint::Comma, tags.iter().map(|(name, value)| format!("{name}={value}")));
    card.lines(tags.filled().map(|tags| msg!("overview-tags", tags = tags)));

    let concerns = compute(&loaded.shop, || concerns::of(loaded));
    card.gap();
    card.lines(concerns.iter().map(|concern| concern.text()));
    card.lines(pages::idle_edits(loaded));
    card.gap();
    compute(&loaded.shop, || preview(&mut card, &loaded.shop));
    card.gap();
    card.line(pages::merit_summary(&loaded.shop.catalog));
    card.lines(left_out(loaded));
    controls(&mut card, own, &concerns, first_column);
    card
}

/// A product, and the questions in the order that they start in.
fn preview(card: &mut Card<Ticket>, shop: &Shop) {
    let (attributes, query) = (shop.catalog.attributes(), Query::new(&shop.catalog, 1));
    let Some(standing) = query.standing(None) else { return };
    if let Some(sample) = sample(&query).and_then(|product| product_card(shop, product)) {
        card.line(msg!("overview-sample", product = sample.title));
        card.body.extend(sample.body);
        (card.link, card.picture, card.links) = (sample.link, sample.picture, sample.links);
    }
    card.gap();
    card.line(msg!("overview-questions"));
    let asked = (0..attributes.len()).filter(|&id| attributes[id].model().asked);
    let asked = standing.questions(&query, 0).chain(asked).unique().map(|id| &attributes[id]);
    card.lines(Text::capped(asked.map(|attribute| {
        msg!("overview-item", name = attribute.question(), detail = summary(attribute.model()))
    })));
}

/// Of the products that lead before any answer, the first that has the most to show.
fn sample(query: &Query<'_>) -> Option<ProductId> {
    let catalog = query.catalog();
    let filled = |product| {
        let asked = catalog.attributes().iter().positions(|attribute| attribute.model().asked);
        asked.filter(|&id| catalog.value(product, id) != Value::Empty).count()
    };
    let leading = query.ranking().take(SAMPLE_DEPTH).map(|(product, _)| product);
    leading.min_by_key(|&product| Reverse(filled(product)))
}

/// What a shopper gets who asks about a product.
fn product_card(shop: &Shop, product: ProductId) -> Option<Card> {
    let (user, now) = (UserId(0), Time(0));
    let action = View::Product(Chosen::of(&shop.catalog, product)).into();
    let input = Input { user, action, turn: None, event: None };
    match Dialogue::alone(shop, user, false, now).step(shop, input, now).reply {
        Reply::Card(card) => Some(card),
        _ => None,
    }
}

fn left_out(loaded: &LoadedCatalog) -> Option<Text> {
    let is_skipped = |column: &str| loaded.skipped.iter().any(|(skipped, _)| skipped == column);
    let switched_off =
        loaded.switched_off.iter().filter(|attribute| !is_skipped(&attribute.column));
    let left_out = switched_off.map(|attribute| (attribute.column.clone(), msg!("column-is-off")));
    let left_out = left_out.chain(loaded.skipped.iter().cloned()).map(|(column, reason)| {
        msg!("overview-left-out-item", column = Text::short(&column), reason = reason)
    });
    let columns = Text::list(Joint::And, left_out).filled()?;
    Some(msg!("overview-left-out", columns = columns))
}

fn controls(card: &mut Card<Ticket>, own: &OwnCatalog, concerns: &[Concern], first_column: usize) {
    let OwnCatalog { name, stored, loaded } = own;
    let (model, ticket) = (loaded.shop.catalog.model(), ticket_for(name));
    let button = |label, action| Control::new(label, ticket(action));

    let total = loaded.columns().count();
    let first_column = if first_column < total { first_column } else { 0 };
    let columns = loaded.columns().skip(first_column).map(|(attribute, is_on)| {
        let detail = if is_on { summary(attribute) } else { msg!("column-is-off") };
        let action = AdminAction::Column(Fingerprint::of(&attribute.column));
        button(attribute.column.as_str().into(), action).detailed(detail)
    });
    card.menu(msg!("overview-columns"), false, columns);
    let pages = pages::index(own).into_iter();
    let pages = pages
        .map(|(page, label, detail)| button(label, AdminAction::Show(page, 0)).detailed(detail));
    card.menu(msg!("overview-pages"), false, pages);

    let lacks_address = concerns.contains(&Concern::NoAddress);
    let price = model.attributes.iter().find(|attribute| attribute.is_price());
    let currency = price.filter(|_| concerns.contains(&Concern::NoCurrency)).map(|price| {
        let action = AdminAction::OpenBox(Fingerprint::of(&price.column), ColumnText::Unit);
        button(msg!("overview-currency"), action).styled(Style::Main)
    });
    let try_it = Ticket::Start { catalog: Some(Fingerprint::of(name)) };
    card.buttons([
        Control::new(msg!("overview-try"), try_it).styled(Style::Main).into(),
        currency,
        button(msg!("overview-address"), AdminAction::OpenAddressBox)
            .styled(if lacks_address { Style::Main } else { Style::Plain })
            .only_if(model.url.is_some() || lacks_address || stored.adjustments.shop.is_some()),
        button(msg!("overview-more"), AdminAction::Page(first_column + <Menu>::CAPACITY))
            .only_if(total > <Menu>::CAPACITY),
        button(msg!("link-discount"), AdminAction::OpenLinkBox(LinkText::DiscountCode)).into(),
        button(msg!("link-tags"), AdminAction::OpenLinkBox(LinkText::Tags))
            .only_if(model.url.is_some()),
        (stored.previous.as_ref())
            .map(|previous| button(msg!("overview-undo"), AdminAction::Install(previous.id()))),
        button(msg!("overview-drop-model"), AdminAction::DropModel)
            .styled(Style::Danger)
            .only_if(stored.current.model.is_some()),
    ]);
}
