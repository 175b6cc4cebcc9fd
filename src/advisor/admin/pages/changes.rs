//! All that admins have changed about a catalog, for undoing it.

use crate::advisor::Page;
use crate::advisor::admin::access::OwnCatalog;
use crate::advisor::admin::form::{Effect, Entry, Form};
use crate::advisor::catalogs::LoadedCatalog;
use crate::language::Text;
use crate::msg;

pub fn all(own: &OwnCatalog) -> Form {
    let adjustments = own.stored.adjustments.list();
    let items = adjustments.iter().map(|adjustment| msg!("page-item", item = adjustment.text()));
    let about = msg!("page-changes.about", count = adjustments.len());
    let reset = Entry::opening(msg!("changes-reset"), Page::Reset);
    Form {
        title: msg!("page-changes"),
        lines: [vec![about], Text::capped(items), idle_edits(&own.loaded)].concat(),
        placeholder: msg!("page-undo"),
        buttons: Vec::from_iter((adjustments.len() > 1).then_some(reset)),
        options: adjustments.into_iter().map(Entry::undoing).collect(),
        ..Form::default()
    }
}

pub fn reset(own: &OwnCatalog) -> Form {
    let adjustments = own.stored.adjustments.list();
    let (label, detail) = (msg!("changes-reset.confirm"), Text::default());
    Form {
        title: msg!("page-changes"),
        lines: vec![msg!("changes-reset.warning", count = adjustments.len())],
        buttons: vec![Entry { label, detail, effect: Effect::Undo(adjustments) }],
        ..Form::default()
    }
}

/// A line for each edit that the present table does not allow.
pub fn idle_edits(loaded: &LoadedCatalog) -> Vec<Text> {
    Text::capped(
        loaded
            .idle_edits
            .iter()
            .map(|(edit, reason)| msg!("edit-idle", change = edit.text(), reason = reason.clone())),
    )
}
