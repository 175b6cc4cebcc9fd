//! Chooses the columns that name a product and tell its variants apart.

use foldhash::HashSet;
use itertools::Itertools;

use super::profile::Profile;
use super::proposal::Proposal;
use super::roles::Roles;
use crate::catalog::{Kind, Prefer};
use crate::language::{Topic, text};

/// How many attributes name a product that has no name.
const NAMELESS_PARTS: usize = 4;
const MAX_OPTIONS: usize = 3;

/// The most values that a column of numbers can have and still be a choice of sizes.
const MAX_SIZES: usize = 40;

/// About how many rows are examined for variants.
const SAMPLE: usize = 4000;

/// The name, after the brand if it is too bare alone. Without one, the table's first attributes.
pub fn columns<'a>(roles: &Roles<'a>, chosen: &[Proposal<'a>]) -> Vec<&'a Profile<'a>> {
    match (roles.brand, roles.name) {
        (Some(brand), Some(name)) if needs_brand(name, brand) => vec![brand, name],
        (_, Some(name)) => vec![name],
        (_, None) => {
            let parts = descriptive(chosen).sorted_by_key(|profile| profile.place);
            parts.take(NAMELESS_PARTS).collect()
        }
    }
}

/// The column made for it, or else the attributes that best split rows of the same title.
pub fn options<'a>(
    roles: &Roles<'a>,
    title: &[&'a Profile<'a>],
    chosen: &[Proposal<'a>],
) -> Vec<&'a Profile<'a>> {
    let (None, Some(name)) = (roles.variant, roles.name) else {
        return roles.variant.into_iter().collect();
    };
    // Sampling by name keeps the variants of a product together.
    let ids = &name.field.ids;
    let stride = ids.len().div_ceil(SAMPLE).min(name.distinct()) as u32;
    let rows = (0..ids.len()).filter(|&row| ids[row].is_multiple_of(stride)).take(2 * SAMPLE);
    let rows = rows.collect_vec();
    let distinct = |parts: &[&Profile<'_>]| {
        let key = |&row: &usize| parts.iter().map(|part| part.field.ids[row]).collect_vec();
        rows.iter().map(key).collect::<HashSet<_>>().len()
    };

    let mut parts = title.to_vec();
    for _ in 0..MAX_OPTIONS {
        let needed = distinct(&parts) + rows.len().div_ceil(20);
        // Measurements split any rows, without being what sets them apart.
        let is_choice = |p: &&Profile<'_>| !p.shape.is_numeric() || p.distinct() <= MAX_SIZES;
        let unused = descriptive(chosen).filter(is_choice).filter(|_| needed <= rows.len());
        let tried = unused.map(|next| (distinct(&[&parts[..], &[next]].concat()), next));
        match tried.rev().max_by_key(|&(count, _)| count) {
            Some((count, next)) if count >= needed => parts.push(next),
            _ => break,
        }
    }
    parts.split_off(title.len())
}

/// The attributes whose cells mean something without their header.
fn descriptive<'a>(chosen: &[Proposal<'a>]) -> impl DoubleEndedIterator<Item = &'a Profile<'a>> {
    let speaks = |proposal: &&Proposal<'_>| match proposal.model.kind {
        // A price or a weight differs between variants, but nobody knows a variant by it.
        Kind::Number if proposal.model.prefer == Prefer::Less => false,
        Kind::Number => {
            let model = &proposal.model;
            model.unit.is_some() || model.is_about(Topic::SIZE) || model.is_about(Topic::YEAR)
        }
        Kind::Span => false,
        _ => !proposal.model.yes_no && proposal.profile.counts.mean(str::len) <= 25.0,
    };
    chosen
        .iter()
        .filter(|proposal| proposal.model.asked || proposal.model.is_about(Topic::YEAR))
        .filter(speaks)
        .map(|proposal| proposal.profile)
}

/// "250 G6" needs its brand. A long name does not, nor any in a shop of mostly one brand.
fn needs_brand(name: &Profile<'_>, brand: &Profile<'_>) -> bool {
    let has_brand = |&(&name_id, &brand_id): &(&u32, &u32)| {
        text::fold(name.field.text(name_id)).contains(&text::fold(brand.field.text(brand_id)))
    };
    let branded = name.sample.iter().zip(&brand.sample).filter(has_brand).count();
    name.counts.mean(|cell| cell.split(' ').count()) <= 3.5
        && brand.counts.top_share() <= 0.6
        && 3 * branded <= name.sample.len()
}
