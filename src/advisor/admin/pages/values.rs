//! A column's values: renaming, merging and hiding them, and leaving their products out.

use std::cmp::Reverse;

use itertools::Itertools;

use crate::advisor::admin::form::{Entry, Form};
use crate::advisor::catalogs::LoadedCatalog;
use crate::advisor::{Failure, Page};
use crate::catalog::{Attribute, Fingerprint, Kind};
use crate::dialogue::describe;
use crate::import::Edit;
use crate::language::Text;
use crate::msg;

/// An attribute's names, each with how many products have it.
struct Values<'a> {
    attribute: &'a Attribute,
    counted: Vec<(&'a str, u32)>,
}

pub fn all(loaded: &LoadedCatalog, column: Fingerprint) -> Result<Form, Failure> {
    let Values { attribute, counted } = Values::of(loaded, column)?;
    let entries = counted.into_iter().map(|(name, count)| {
        Entry::opening(
            describe::own_name(attribute, name),
            Page::Value(column, Fingerprint::of(name)),
        )
        .detailed(msg!("products", count = count))
    });
    Ok(Form {
        title: Text::short(attribute.name()),
        lines: vec![msg!("values-about")],
        placeholder: msg!("values-menu"),
        options: entries.collect(),
        ..Form::default()
    })
}

pub fn one(
    loaded: &LoadedCatalog,
    column: Fingerprint,
    value: Fingerprint,
) -> Result<Form, Failure> {
    let values = Values::of(loaded, column)?;
    let (attribute, (name, count)) = (values.attribute, values.find(value)?);
    // In a tree, only a name that two branches of one parent share makes them one.
    let can_merge = !attribute.is_tree() && !attribute.model().yes_no;
    let others = values.counted.iter().filter(|&&(other, _)| can_merge && other != name);
    let hide = Entry::making(msg!("value-hide"), values.renaming(name, ""));
    let hide = (!attribute.model().yes_no).then_some(hide);
    let leave_out = Edit::LeaveOut { column: attribute.name().into(), value: name.into() };
    Ok(Form {
        title: describe::own_name(attribute, name),
        lines: vec![msg!("value-about", count = count)],
        placeholder: msg!("value-merge"),
        options: others
            .map(|&(other, _)| Entry::making(other, values.renaming(name, other)))
            .collect(),
        buttons: hide
            .into_iter()
            .chain([Entry::making(msg!("value-leave-out"), leave_out)])
            .collect(),
        ..Form::default()
    })
}

pub fn rename(
    loaded: &LoadedCatalog,
    column: Fingerprint,
    value: Fingerprint,
    typed: &str,
) -> Result<Edit, Failure> {
    let values = Values::of(loaded, column)?;
    if !(1..=Text::NAME_WIDTH).contains(&typed.chars().count()) {
        return Err(msg!("refusal-value-name", limit = Text::NAME_WIDTH).into());
    }
    Ok(values.renaming(values.find(value)?.0, typed))
}

impl<'a> Values<'a> {
    /// The commonest come first, unless they have an order of their own.
    fn of(loaded: &'a LoadedCatalog, column: Fingerprint) -> Result<Self, Failure> {
        let catalog = &loaded.shop.catalog;
        let found =
            catalog.attributes().iter().find_position(|a| Fingerprint::of(a.name()) == column);
        let (id, attribute) = found.ok_or_else(|| msg!("refusal-column-gone"))?;
        let counts = attribute.count_names(&catalog.grid().strip(id).counts);
        let counted = attribute.names().iter().map(String::as_str).zip(counts);
        let mut counted =
            counted.filter(|&(name, count)| !name.is_empty() && count > 0).collect_vec();
        if !matches!(attribute.kind(), Kind::Ordered | Kind::Cycle) {
            counted.sort_by_key(|&(_, count)| Reverse(count));
        }
        Ok(Self { attribute, counted })
    }

    fn find(&self, value: Fingerprint) -> Result<(&'a str, u32), Failure> {
        let found = self.counted.iter().find(|(name, _)| Fingerprint::of(name) == value);
        found.copied().ok_or_else(|| msg!("refusal-choice-gone").into())
    }

    fn renaming(&self, old: &str, new: &str) -> Edit {
        Edit::Rename { column: self.attribute.name().into(), old: old.into(), new: new.into() }
    }
}
