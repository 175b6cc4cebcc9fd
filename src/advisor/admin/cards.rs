//! A column's card, and the boxes and lines that an admin's cards share.

use super::access::OwnCatalog;
use crate::advisor::catalogs::Changes;
use crate::advisor::catalogs::stored::StoredCatalog;
use crate::advisor::{AdminAction, ColumnChange, ColumnText, Failure, LinkText, Page};
use crate::advisor::{Response, Ticket};
use crate::catalog::{AttributeModel, Fingerprint, Kind, Prefer};
use crate::dialogue::{Card, Control, Line, Prompt, Reply, Style};
use crate::language::{Joint, Text};
use crate::msg;

/// The weights on offer. A model file can go higher.
const WEIGHTS: std::ops::RangeInclusive<u32> = 1..=10;

/// For a catalog from an address: when it was last fetched, and why a later refresh failed.
pub fn freshness(catalog: &StoredCatalog) -> Vec<Line> {
    let Some(fetch) = &catalog.current.fetch else { return Vec::new() };
    let fetched =
        Line::When(msg!("refresh-last", host = fetch.source.address.host()), fetch.checked);
    let problem = catalog.refresh.problem.into_iter().flat_map(|(problem, time)| {
        [Line::When(msg!("refresh-failed"), time), Line::Text(problem.text())]
    });
    [fetched].into_iter().chain(problem).collect()
}

pub fn changes(changes: &Changes) -> Vec<Text> {
    let Changes { new, gone, repriced, .. } = *changes;
    let list = |labels: &[Text]| Text::list(Joint::And, labels.to_vec()).filled();
    let lines = [
        Some(msg!("changes-products", new = new, gone = gone, repriced = repriced)),
        list(&changes.gained).map(|labels| msg!("changes-gained", labels = labels)),
        list(&changes.lost).map(|labels| msg!("changes-lost", labels = labels)),
    ];
    lines.into_iter().flatten().collect()
}

pub fn sentences(sentences: impl IntoIterator<Item = Text>) -> Text {
    Text::list(Joint::Space, sentences)
}

pub fn link_box(name: &str, what: LinkText) -> Reply<Ticket> {
    let (label, hint) = match what {
        LinkText::DiscountCode => (msg!("link-discount.box"), msg!("link-discount.hint")),
        LinkText::Tags => (msg!("link-tags.box"), msg!("link-tags.hint")),
    };
    let action = ticket_for(name)(AdminAction::SetLinkText(what, String::new()));
    Reply::Prompt(Prompt { title: name.into(), label, hint, action })
}

pub fn address_box(name: &str) -> Reply<Ticket> {
    Reply::Prompt(Prompt {
        title: name.into(),
        label: msg!("address-box"),
        hint: msg!("address-box.hint"),
        action: ticket_for(name)(AdminAction::SetAddress(String::new())),
    })
}

pub fn column(own: &OwnCatalog, column: Fingerprint) -> Result<Card<Ticket>, Failure> {
    let (model, is_on) = own.loaded.column(column)?;
    let (catalog, ticket) = (&own.loaded.shop.catalog, ticket_for(&own.name));
    let change = |label, change| Control::new(label, ticket(AdminAction::Change(column, change)));
    let open = |label, what| Control::new(label, ticket(AdminAction::OpenBox(column, what)));
    let back = Control::new(msg!("column-back"), ticket(AdminAction::Overview));
    let show = |label, page| Control::new(label, ticket(AdminAction::Show(page, 0)));
    // A span of two columns has no cells of its own.
    let kind = show(msg!("column-kind"), Page::Kind(column))
        .only_if(!model.is_price() && model.from.is_none());
    let switch_on = change(msg!("column-switch-on"), ColumnChange::Asked(true));
    let mut card = Card::new(msg!("column-context", name = &own.name), Text::short(&model.column));
    let Some(id) = catalog.attribute_id(&model.column).filter(|_| is_on) else {
        card.line(msg!("column-off"));
        card.buttons([switch_on.styled(Style::Main).into(), kind, back.into()]);
        return Ok(card);
    };
    let attribute = &catalog.attributes()[id];
    card.line(msg!("column-question", question = attribute.question(), asked = model.asked));
    card.line(msg!("column-label", label = attribute.label()));
    card.line(summary(model).capitalized());

    let weights = WEIGHTS.rev().map(|weight| {
        change(msg!("column-weight", weight = weight).capitalized(), ColumnChange::Weight(weight))
    });
    card.menu(msg!("column-weights"), false, weights);
    if has_direction(model) {
        let directions = [Prefer::Near, Prefer::Less, Prefer::More];
        let directions = directions
            .map(|side| change(direction(side).capitalized(), ColumnChange::Prefer(side)));
        card.menu(msg!("column-directions"), false, directions);
    }
    let has_given_unit = own.stored.adjustments.unit(&model.column).is_some();
    card.buttons([
        change(msg!("column-toggle-must", must = model.must), ColumnChange::Must(!model.must))
            .into(),
        open(msg!("column-reword"), ColumnText::Question).into(),
        open(msg!("column-rename"), ColumnText::Label).into(),
        open(msg!("column-unit"), ColumnText::Unit)
            .only_if(model.kind == Kind::Number && (model.unit.is_none() || has_given_unit)),
        change(msg!("column-switch-off"), ColumnChange::Asked(false)).only_if(
            catalog.attributes().len() > 1 && (model.asked || !catalog.model().relies_on(model)),
        ),
    ]);
    let values =
        show(msg!("column-values"), Page::Values(column)).only_if(!attribute.names().is_empty());
    let reset = change(msg!("column-reset"), ColumnChange::Reset);
    card.buttons([switch_on.only_if(!model.asked), values, kind, reset.into(), back.into()]);
    Ok(card)
}

pub fn column_box(
    own: &OwnCatalog,
    column: Fingerprint,
    what: ColumnText,
) -> Result<Response, Failure> {
    let model = own.loaded.column(column)?.0;
    let (label, hint) = match what {
        ColumnText::Question => (msg!("column-reword.box"), model.question()),
        ColumnText::Label => (msg!("column-rename.box"), model.label()),
        ColumnText::Unit if model.is_price() => {
            (msg!("overview-currency.box"), msg!("overview-currency.hint"))
        }
        ColumnText::Unit => {
            (msg!("column-unit.box"), model.unit.clone().unwrap_or_default().into())
        }
    };
    let action = ticket_for(&own.name)(AdminAction::Reword(column, what, String::new()));
    Ok(Reply::Prompt(Prompt { title: model.column.as_str().into(), label, hint, action }).into())
}

pub fn ticket_for(name: &str) -> impl Fn(AdminAction) -> Ticket + use<> {
    let catalog = Fingerprint::of(name);
    move |action| Ticket::Admin { catalog, action }
}

pub fn summary(model: &AttributeModel) -> Text {
    let standing =
        if model.must { msg!("column-must") } else { msg!("column-weight", weight = model.weight) };
    let direction = has_direction(model).then(|| direction(model.prefer));
    Text::list(Joint::Comma, [standing].into_iter().chain(direction))
}

fn has_direction(model: &AttributeModel) -> bool {
    matches!(model.kind, Kind::Number | Kind::Ordered)
}

fn direction(prefer: Prefer) -> Text {
    match prefer {
        Prefer::Near => msg!("column-prefer-near"),
        Prefer::Less => msg!("column-prefer-less"),
        Prefer::More => msg!("column-prefer-more"),
    }
}
