//! How a catalog and its columns are shown to an admin.

use super::access::OwnCatalog;
use crate::advisor::catalogs::Changes;
use crate::advisor::catalogs::stored::StoredCatalog;
use crate::advisor::{AdminAction, ColumnChange, ColumnText, Failure, LinkText, Response, Ticket};
use crate::catalog::{AttributeModel, Fingerprint, Kind, Prefer};
use crate::dialogue::{Card, Control, Line, Menu, Prompt, Reply, Style};
use crate::language::{Joint, Text};
use crate::msg;

/// The weights on offer. A model file can go higher.
const WEIGHTS: std::ops::RangeInclusive<u32> = 1..=10;

pub fn overview(own: &OwnCatalog, first_column: usize) -> Card<Ticket> {
    let OwnCatalog { name, stored, loaded } = own;
    let (catalog, ticket) = (&loaded.shop.catalog, ticket_for(name));
    let title = msg!("overview-title", name = name, count = catalog.products().len());
    let mut card = Card::new(msg!("overview-context"), title);
    card.body.extend(freshness(stored));
    card.lines(loaded.report.iter().cloned());
    let (code, tags) = (&stored.adjustments.discount_code, &stored.adjustments.link_tags);
    card.lines(code.as_ref().map(|code| msg!("overview-discount", code = code)));
    let tags = Text::list(Joint::Comma, tags.iter().map(|(name, value)| format!("{name}={value}")));
    card.lines(tags.filled().map(|tags| msg!("overview-tags", tags = tags)));
    card.gap();
    card.line(msg!("overview-questions"));
    let asked = catalog.attributes().iter().filter(|attribute| attribute.model().asked);
    card.lines(Text::capped(asked.map(|attribute| {
        msg!("overview-item", name = attribute.question(), detail = summary(attribute.model()))
    })));
    let is_skipped = |column: &str| loaded.skipped.iter().any(|(skipped, _)| skipped == column);
    let switched_off =
        loaded.switched_off.iter().filter(|attribute| !is_skipped(&attribute.column));
    let left_out = switched_off.map(|attribute| (attribute.column.clone(), msg!("column-is-off")));
    let left_out = left_out.chain(loaded.skipped.iter().cloned()).map(|(column, reason)| {
        msg!("overview-left-out-item", column = Text::short(&column), reason = reason)
    });
    if let Some(columns) = Text::list(Joint::And, left_out).filled() {
        card.gap();
        card.line(msg!("overview-left-out", columns = columns));
    }

    let total = loaded.columns().count();
    let first_column = if first_column < total { first_column } else { 0 };
    let options = loaded.columns().skip(first_column).map(|(attribute, is_on)| {
        let action = ticket(AdminAction::Column(Fingerprint::of(&attribute.column)));
        let detail = if is_on { summary(attribute) } else { msg!("column-is-off") };
        Control::new(&attribute.column, action).detailed(detail)
    });
    card.menu(msg!("overview-columns"), false, options);
    let try_it = Ticket::Start { catalog: Some(Fingerprint::of(name)) };
    let next_page = AdminAction::Page(first_column + <Menu>::CAPACITY);
    card.buttons([
        Control::new(msg!("overview-try"), try_it).styled(Style::Main).into(),
        Control::new(msg!("overview-more"), ticket(next_page)).only_if(total > <Menu>::CAPACITY),
        Control::new(msg!("overview-address"), ticket(AdminAction::OpenAddressBox))
            .only_if(catalog.model().url.is_some()),
        Control::new(
            msg!("link-discount"),
            ticket(AdminAction::OpenLinkBox(LinkText::DiscountCode)),
        )
        .into(),
        Control::new(msg!("link-tags"), ticket(AdminAction::OpenLinkBox(LinkText::Tags)))
            .only_if(catalog.model().url.is_some()),
        stored.previous.as_ref().map(|previous| {
            Control::new(msg!("overview-undo"), ticket(AdminAction::Install(previous.id())))
        }),
        Control::new(msg!("overview-drop-model"), ticket(AdminAction::DropModel))
            .styled(Style::Danger)
            .only_if(stored.current.model.is_some()),
    ]);
    card
}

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

pub fn column(own: &OwnCatalog, column: Fingerprint) -> Result<Response, Failure> {
    let (model, is_on) = find_column(own, column)?;
    let (catalog, ticket) = (&own.loaded.shop.catalog, ticket_for(&own.name));
    let change = |label, change| Control::new(label, ticket(AdminAction::Change(column, change)));
    let open = |label, what| Control::new(label, ticket(AdminAction::OpenBox(column, what)));
    let back = Control::new(msg!("column-back"), ticket(AdminAction::Overview));
    let switch_on = change(msg!("column-switch-on"), ColumnChange::Asked(true));
    let mut card = Card::new(msg!("column-context", name = &own.name), Text::short(&model.column));
    let Some(id) = catalog.attribute_id(&model.column).filter(|_| is_on) else {
        card.line(msg!("column-off"));
        card.buttons([switch_on.styled(Style::Main), back]);
        return Ok(card.into());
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
    card.buttons([
        change(msg!("column-toggle-must", must = model.must), ColumnChange::Must(!model.must))
            .into(),
        open(msg!("column-reword"), ColumnText::Question).into(),
        open(msg!("column-rename"), ColumnText::Label).into(),
        open(msg!("column-unit"), ColumnText::Unit)
            .only_if(model.kind == Kind::Number && model.unit.is_none()),
        change(msg!("column-switch-off"), ColumnChange::Asked(false))
            .only_if(catalog.attributes().len() > 1),
    ]);
    let reset = change(msg!("column-reset"), ColumnChange::Reset);
    card.buttons([switch_on.only_if(!model.asked), reset.into(), back.into()]);
    Ok(card.into())
}

pub fn column_box(
    own: &OwnCatalog,
    column: Fingerprint,
    what: ColumnText,
) -> Result<Response, Failure> {
    let model = find_column(own, column)?.0;
    let (label, hint) = match what {
        ColumnText::Question => (msg!("column-reword.box"), model.question()),
        ColumnText::Label => (msg!("column-rename.box"), model.label()),
        ColumnText::Unit => {
            (msg!("column-unit.box"), model.unit.clone().unwrap_or_default().into())
        }
    };
    let action = ticket_for(&own.name)(AdminAction::Reword(column, what, String::new()));
    Ok(Reply::Prompt(Prompt { title: model.column.as_str().into(), label, hint, action }).into())
}

/// A column's model, and whether it is switched on.
pub fn find_column(
    own: &OwnCatalog,
    column: Fingerprint,
) -> Result<(&AttributeModel, bool), Failure> {
    let found = own.loaded.columns().find(|(model, _)| Fingerprint::of(&model.column) == column);
    found.ok_or_else(|| msg!("refusal-column-gone").into())
}

pub fn ticket_for(name: &str) -> impl Fn(AdminAction) -> Ticket + use<> {
    let catalog = Fingerprint::of(name);
    move |action| Ticket::Admin { catalog, action }
}

fn summary(model: &AttributeModel) -> Text {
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
