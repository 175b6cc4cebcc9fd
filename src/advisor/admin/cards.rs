//! How a catalog and its columns are shown to an admin.

use itertools::Itertools;

use super::{AdminAction, Setting, Wording};
use crate::advisor::Ticket;
use crate::advisor::server_catalogs::Loaded;
use crate::advisor::wording;
use crate::catalog::{AttributeModel, Fingerprint, Kind, Prefer};
use crate::dialogue::{Card, Control, Menu, Prompt, Reply, Style};

/// The weights on offer. A model file can go higher.
const WEIGHTS: std::ops::RangeInclusive<u32> = 1..=10;

/// Every column that can be asked about, and whether it is.
pub fn columns(loaded: &Loaded) -> impl Iterator<Item = (&AttributeModel, bool)> {
    let asked = loaded.shop.catalog.model().attributes.iter().map(|attribute| (attribute, true));
    asked.chain(loaded.spare.iter().map(|attribute| (attribute, false)))
}

pub fn overview(name: &str, loaded: &Loaded, first_column: usize) -> Card<Ticket> {
    let (catalog, ticket) = (&loaded.shop.catalog, ticket_for(name));
    let mut card = Card::new(
        "Catalog",
        format!("{name}: {}", wording::counted(catalog.products().len(), "product")),
    );
    card.lines(loaded.report.iter().cloned());
    card.gap();
    card.line("I may ask:");
    let questions = catalog
        .attributes()
        .iter()
        .map(|a| format!("• {} ({})", a.question().in_english(), summary(a.model())));
    card.lines(crate::language::Text::capped(questions));
    let switched_off = loaded
        .spare
        .iter()
        .filter(|spare| loaded.skipped.iter().all(|(column, _)| *column != spare.column));
    let switched_off =
        switched_off.map(|spare| format!("{} (switched off)", wording::short(&spare.column)));
    let skipped = loaded
        .skipped
        .iter()
        .map(|(column, reason)| format!("{} ({reason})", wording::short(column)));
    let left_out = wording::list(switched_off.chain(skipped));
    if !left_out.is_empty() {
        card.gap();
        card.line(format!("Left out: {left_out}."));
    }

    let total = columns(loaded).count();
    let first_column = if first_column < total { first_column } else { 0 };
    let options = columns(loaded).skip(first_column).map(|(attribute, asked)| {
        let control = Control::new(
            &attribute.column,
            ticket(AdminAction::Column(Fingerprint::of(&attribute.column))),
        );
        control.detailed(if asked { summary(attribute) } else { "switched off".into() })
    });
    card.menu("Adjust a column", false, options);
    card.buttons([
        Control::new("Try it", Ticket::Start { catalog: Some(Fingerprint::of(name)) })
            .styled(Style::Main)
            .into(),
        Control::new("More columns", ticket(AdminAction::Page(first_column + Menu::CAPACITY)))
            .only_if(total > Menu::CAPACITY),
        Control::new("Set the shop's address…", ticket(AdminAction::OpenAddressBox))
            .only_if(catalog.model().url.is_some()),
        Control::new("Drop the model file", ticket(AdminAction::DropModel))
            .styled(Style::Danger)
            .only_if(loaded.has_model_file),
    ]);
    card
}

pub fn address_box(name: &str) -> Reply<Ticket> {
    Reply::Prompt(Prompt {
        title: name.into(),
        label: "Your shop's web address".into(),
        hint: "shop.example".into(),
        action: ticket_for(name)(AdminAction::SetAddress(String::new())),
    })
}

pub fn column(
    name: &str,
    loaded: &Loaded,
    attribute: &AttributeModel,
    asked: bool,
) -> Card<Ticket> {
    let (catalog, ticket, column) =
        (&loaded.shop.catalog, ticket_for(name), Fingerprint::of(&attribute.column));
    let setter =
        |label: String, setting| Control::new(label, ticket(AdminAction::Tweak(column, setting)));
    let back = Control::new("All columns", ticket(AdminAction::Overview));
    let mut card = Card::new(format!("Catalog {name}"), wording::short(&attribute.column));
    let Some(id) = catalog.attribute_id(&attribute.column).filter(|_| asked) else {
        card.line("Switched off: shoppers are not asked about it.");
        card.buttons([setter("Switch on".into(), Setting::Asked(true)).styled(Style::Main), back]);
        return card;
    };
    card.line(format!("Asked as: {}", catalog.attributes()[id].question().in_english()));
    card.line(format!("Called: {}", wording::label(&catalog.attributes()[id])));
    card.line(wording::capitalized(&summary(attribute)));

    let weights =
        WEIGHTS.rev().map(|weight| setter(format!("Importance {weight}"), Setting::Weight(weight)));
    card.menu("Change its importance", false, weights);
    if matches!(attribute.kind, Kind::Number | Kind::Ordered) {
        let directions = [Prefer::Near, Prefer::Less, Prefer::More];
        card.menu(
            "Change its direction",
            false,
            directions.map(|p| setter(wording::capitalized(direction(p)), Setting::Prefer(p))),
        );
    }
    card.buttons([
        setter(
            if attribute.must { "Make it a wish" } else { "Make it a must" }.into(),
            Setting::Must(!attribute.must),
        )
        .into(),
        Control::new(
            "Reword the question…",
            ticket(AdminAction::OpenBox(column, Wording::Question)),
        )
        .into(),
        Control::new("Rename…", ticket(AdminAction::OpenBox(column, Wording::Label))).into(),
        Control::new("Give it a unit…", ticket(AdminAction::OpenBox(column, Wording::Unit)))
            .only_if(attribute.kind == Kind::Number && attribute.unit.is_none()),
        setter("Switch off".into(), Setting::Asked(false)).only_if(catalog.attributes().len() > 1),
    ]);
    card.buttons([setter("Reset".into(), Setting::Reset), back]);
    card
}

pub fn ticket_for(name: &str) -> impl Fn(AdminAction) -> Ticket + use<> {
    let catalog = Fingerprint::of(name);
    move |action| Ticket::Admin { catalog, action }
}

fn summary(attribute: &AttributeModel) -> String {
    let has_direction = matches!(attribute.kind, Kind::Number | Kind::Ordered);
    let standing =
        if attribute.must { "a must".into() } else { format!("importance {}", attribute.weight) };
    [standing]
        .into_iter()
        .chain(has_direction.then(|| direction(attribute.prefer).into()))
        .join(", ")
}

fn direction(prefer: Prefer) -> &'static str {
    match prefer {
        Prefer::Near => "nearer is better",
        Prefer::Less => "less is fine",
        Prefer::More => "more is fine",
    }
}
