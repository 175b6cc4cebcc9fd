//! What each page of `/catalog adjust` offers.
//!
//! A page only describes itself, as a [`Form`] whose entries are [`Edit`]s. Drawing, searching,
//! checking, storing and undoing are the same for all.

mod changes;
mod columns;
mod merit;
mod needs;
mod values;

pub use changes::idle_edits;
pub use merit::summary as merit_summary;

use super::access::OwnCatalog;
use super::form::{Form, Typing};
use crate::advisor::{Failure, Page};
use crate::catalog::Fingerprint;
use crate::import::{Edit, Role};
use crate::language::{Joint, Text, text};
use crate::msg;

/// The longest line that a box takes, in characters.
const MAX_TYPED: usize = 500;

/// The pages that the overview leads to, each with its name and what is set there.
pub fn index(own: &OwnCatalog) -> Vec<(Page, Text, Text)> {
    let (model, outline) = (own.loaded.shop.catalog.model(), &own.loaded.outline);
    let roles = Role::ALL.map(|role| (Page::Role(role), role.text(), role.columns_text(model)));
    let read = outline.sheets.iter().filter(|sheet| sheet.is_read).map(|sheet| &sheet.name);
    let sheets = (outline.sheets.len() > 1)
        .then(|| (Page::Sheets, msg!("page-sheets"), Text::list(Joint::Comma, read)));
    let others = [
        (Page::OtherColumns, msg!("page-others"), Text::default()),
        (Page::Merit, msg!("page-merit"), msg!("page-merit.detail")),
        (Page::Boosts, msg!("page-boosts"), msg!("page-boosts.detail")),
        (Page::Needs, msg!("page-needs"), msg!("page-needs.detail")),
    ];
    let count = own.stored.adjustments.list().len();
    let changes = (count > 0)
        .then(|| (Page::Changes, msg!("page-changes"), msg!("page-changes.detail", count = count)));
    roles.into_iter().chain(sheets).chain(others).chain(changes).collect()
}

pub fn form(own: &OwnCatalog, page: Page) -> Result<Form, Failure> {
    let loaded = &own.loaded;
    let form = match page {
        Page::Overview | Page::Column(_) => return Err(msg!("refusal-choice-gone").into()),
        Page::Role(role) => columns::role(loaded, role),
        Page::Sheets => columns::sheets(loaded),
        Page::OtherColumns => columns::others(loaded),
        Page::Kind(column) | Page::NewKind(column) => columns::kind(loaded, column)?,
        Page::Values(column) => values::all(loaded, column)?,
        Page::Value(column, value) => values::one(loaded, column, value)?,
        Page::Merit => merit::signals(loaded),
        Page::Signal(column) => merit::signal(loaded, column)?,
        Page::Boosts => merit::boosts(&loaded.shop.catalog),
        Page::Needs => needs::all(&loaded.shop),
        Page::Changes => changes::all(own),
        Page::Reset => changes::reset(own),
    };
    let made = own.stored.adjustments.edits.iter().filter(|edit| lists(page, edit));
    Ok(Form { made: made.cloned().collect(), typing: typing(page), ..form })
}

/// The box of a page on which edits are typed.
pub fn typing(page: Page) -> Option<Typing> {
    let (button, label, hint) = match page {
        Page::Kind(_) | Page::NewKind(_) => {
            (msg!("kind-order"), msg!("kind-order.box"), msg!("kind-order.hint"))
        }
        Page::Value(..) => {
            (msg!("column-rename"), msg!("value-rename.box"), msg!("value-rename.hint"))
        }
        Page::Needs => (msg!("needs-define"), msg!("needs-define.box"), msg!("needs-define.hint")),
        _ => return None,
    };
    Some(Typing { button, label, hint })
}

/// The edit that was typed, if the page has [a box for that](typing).
pub fn read(
    own: &OwnCatalog,
    page: Page,
    typed: &str,
    language: &str,
) -> Result<Option<Edit>, Failure> {
    let (loaded, typed) = (&own.loaded, text::clean(typed));
    if typed.chars().count() > MAX_TYPED {
        return Err(msg!("refusal-too-long", limit = MAX_TYPED).into());
    }
    Ok(Some(match page {
        Page::Kind(column) | Page::NewKind(column) => columns::order(loaded, column, &typed)?,
        Page::Value(column, value) => values::rename(loaded, column, value, &typed)?,
        Page::Needs => needs::define(&loaded.shop, &typed, language)?,
        _ => return Ok(None),
    }))
}

fn lists(page: Page, edit: &Edit) -> bool {
    match (page, edit) {
        (Page::Role(role), Edit::Role(own, _)) => role == *own,
        (Page::Kind(own), Edit::Kind { column, .. })
        | (Page::Values(own), Edit::Rename { column, .. } | Edit::LeaveOut { column, .. }) => {
            own == Fingerprint::of(column)
        }
        (Page::Merit, edit) => edit.is_about_signals(),
        (Page::Sheets, Edit::Sheets(_))
        | (Page::Boosts, Edit::Boost(_))
        | (Page::Needs, Edit::Need(_)) => true,
        _ => false,
    }
}
