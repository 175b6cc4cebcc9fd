//! How the file is read: its sheets, and what each column is.

use itertools::Itertools;

use crate::advisor::admin::form::{Entry, Form};
use crate::advisor::catalogs::LoadedCatalog;
use crate::advisor::{Failure, Page};
use crate::catalog::{AttributeModel, Fingerprint, Kind, Model};
use crate::import::{ColumnKind, ColumnOutline, Edit, Role};
use crate::language::{Text, text};
use crate::msg;

pub fn role(loaded: &LoadedCatalog, role: Role) -> Form {
    let model = loaded.shop.catalog.model();
    let takes_raw = !matches!(role, Role::Price | Role::Stock);
    let columns = loaded.outline.columns.iter().filter(|column| takes_raw || !column.is_raw);
    let entry = |ColumnOutline { name, example, .. }: &ColumnOutline| {
        Entry::making(name, Edit::Role(role, vec![name.clone()])).detailed(example)
    };
    let can_be_unfilled = role != Role::Title && !role.columns(model).is_empty();
    let none = Entry::making(msg!("role-clear"), Edit::Role(role, Vec::new()));
    Form {
        title: role.text(),
        lines: vec![
            msg!("role-about", role = role.keyword()),
            msg!("page-now", setting = role.columns_text(model)),
        ],
        placeholder: msg!("page-choose-column"),
        options: columns.map(entry).collect(),
        several: role == Role::Title,
        buttons: Vec::from_iter(can_be_unfilled.then_some(none)),
        ..Form::default()
    }
}

pub fn sheets(loaded: &LoadedCatalog) -> Form {
    let sheets = loaded.outline.sheets.iter().unique_by(|sheet| &sheet.name).map(|sheet| {
        Entry::making(&sheet.name, Edit::Sheets(vec![sheet.name.clone()]))
            .detailed(msg!("sheets-state", read = sheet.is_read))
    });
    Form {
        title: msg!("page-sheets"),
        lines: vec![msg!("page-sheets.about")],
        placeholder: msg!("page-sheets.menu"),
        options: sheets.collect(),
        several: true,
        ..Form::default()
    }
}

/// The columns that are no attribute, not even one that is switched off.
pub fn others(loaded: &LoadedCatalog) -> Form {
    let Model { id, url, image, cart, available, .. } = loaded.shop.catalog.model();
    let has_role = |name| [id, url, image, cart, available].into_iter().flatten().contains(name);
    let others = loaded.outline.columns.iter();
    let others = others.filter(|own| reading(loaded, &own.name).is_none() && !has_role(&own.name));
    let entry = |ColumnOutline { name, example, .. }: &ColumnOutline| {
        Entry::opening(name, Page::NewKind(Fingerprint::of(name))).detailed(example)
    };
    Form {
        title: msg!("page-others"),
        lines: vec![msg!("page-others.about")],
        placeholder: msg!("page-choose-column"),
        options: others.map(entry).collect(),
        ..Form::default()
    }
}

pub fn kind(loaded: &LoadedCatalog, column: Fingerprint) -> Result<Form, Failure> {
    use ColumnKind::{Lists, Names, Numbers, Paths, Ranges, YesNo};
    let (name, attribute) = find(loaded, column)?;
    let entry = |kind: ColumnKind| {
        let detail = msg!("kind-example", kind = kind.keyword());
        Entry::making(kind.text().capitalized(), Edit::Kind { column: name.into(), kind })
            .detailed(detail)
    };
    let source = attribute.map_or(name, AttributeModel::source);
    let outline = loaded.outline.columns.iter().find(|own| own.name == source);
    let lines = [
        outline.map(|own| msg!("kind-first-cell", cell = Text::quoted(&own.example))),
        attribute.map(|own| msg!("page-now", setting = kind_of(own).text())),
    ];
    Ok(Form {
        title: Text::short(name),
        lines: lines.into_iter().flatten().collect(),
        placeholder: msg!("kind-menu"),
        options: [Numbers, Ranges, Names, Lists, Paths, YesNo].map(entry).into(),
        ..Form::default()
    })
}

/// Reads "Good, Better, Best". A semicolon allows for commas within values.
pub fn order(loaded: &LoadedCatalog, column: Fingerprint, typed: &str) -> Result<Edit, Failure> {
    let mark = [';', '<'].into_iter().find(|&mark| typed.contains(mark)).unwrap_or(',');
    let steps = typed.split(mark).map(str::trim).filter(|step| !step.is_empty());
    let steps = steps.unique_by(|step| text::key(step)).map(String::from).collect_vec();
    if steps.len() < 2 {
        return Err(msg!("refusal-order").into());
    }
    Ok(Edit::Kind { column: find(loaded, column)?.0.into(), kind: ColumnKind::Steps(steps) })
}

/// A column's name, and its attribute if it has one.
fn find(
    loaded: &LoadedCatalog,
    column: Fingerprint,
) -> Result<(&str, Option<&AttributeModel>), Failure> {
    let attributes = loaded.columns().map(|(own, _)| (own.column.as_str(), Some(own)));
    let others = loaded.outline.columns.iter().map(|own| (own.name.as_str(), None));
    let found = attributes.chain(others).find(|(name, _)| Fingerprint::of(name) == column);
    found.ok_or_else(|| msg!("refusal-column-gone").into())
}

fn reading<'a>(loaded: &'a LoadedCatalog, header: &str) -> Option<&'a AttributeModel> {
    loaded.columns().map(|(attribute, _)| attribute).find(|attribute| attribute.source() == header)
}

fn kind_of(attribute: &AttributeModel) -> ColumnKind {
    match attribute.kind {
        Kind::Number => ColumnKind::Numbers,
        Kind::Span => ColumnKind::Ranges,
        Kind::Ordered | Kind::Cycle => ColumnKind::Steps(attribute.values.clone()),
        Kind::Tags => ColumnKind::Lists,
        Kind::Category if attribute.yes_no => ColumnKind::YesNo,
        Kind::Category if attribute.separator.is_some() => ColumnKind::Paths,
        Kind::Category => ColumnKind::Names,
    }
}
