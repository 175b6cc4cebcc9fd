//! Why a row of an export is no variant for sale.

use itertools::Itertools;

use super::columns::Row;
use super::system::words;
use super::{category, offer};
use crate::import::report::Omission;
use crate::language::{Unit, WordList, text};

/// The most words in the title of a gift card or an insurance, apart from its amount.
const MOST_WORDS: usize = 5;

/// By row. Sold-out variants stay, since stock can come back.
pub fn find(rows: &[Row<'_>]) -> Vec<Option<Omission>> {
    let mut asides = rows.iter().map(|&row| aside(row)).collect_vec();
    // The export of a single store view has nothing that its rows could repeat.
    if asides.iter().all(|&aside| aside == Some(Omission::Repeat)) {
        asides.fill(None);
    }
    let mut is_parent = vec![false; rows.len()];
    for (row, aside) in rows.iter().zip(&asides) {
        is_parent[row.parent] |= row.has_parent() && aside.is_none();
    }
    let omissions = rows.iter().map(|&row| asides[row.own].or_else(|| reason(row, &is_parent)));
    let mut omissions = omissions.collect_vec();
    // A shop that has nothing online sells over the counter.
    let for_sale = rows.iter().filter(|row| omissions[row.own].is_none());
    let (offline, online): (Vec<&Row<'_>>, Vec<_>) =
        for_sale.partition(|row| row.meets(&row.columns.system.rows.offline));
    if !online.is_empty() {
        offline.iter().for_each(|row| omissions[row.own] = Some(Omission::Hidden));
    }
    // A shop may sell little but gift cards.
    let count = |why| omissions.iter().filter(|&&omission| omission == why).count();
    let names = rows.iter().filter(|row| omissions[row.own] == Some(Omission::GiftCard));
    if names.map(|row| row.shared("title")).unique().count() > count(None) {
        omissions.iter_mut().for_each(|why| *why = why.filter(|&why| why != Omission::GiftCard));
    }
    omissions
}

pub fn is_hidden(row: Row<'_>) -> bool {
    let rule = &row.columns.system.rows.hidden;
    row.meets(rule) || row.has_parent() && row.parent().meets(rule)
}

/// What a row is, if it only adds something to a product.
fn aside(row: Row<'_>) -> Option<Omission> {
    let rules = &row.columns.system.rows;
    if row.has_parent() && row.meets(&rules.pictures) {
        Some(Omission::ImageOnly)
    } else if row.meets(&rules.price_rules) {
        Some(Omission::PriceRule)
    } else {
        row.meets(&rules.repeats).then_some(Omission::Repeat)
    }
}

fn reason(row: Row<'_>, is_parent: &[bool]) -> Option<Omission> {
    let system = row.columns.system;
    if is_parent[row.own] && !system.first_is_variant || row.meets(&system.rows.groups) {
        Some(Omission::Group)
    } else if is_hidden(row) {
        Some(Omission::Hidden)
    } else if !offer::has_price(row) {
        Some(Omission::Unpriced)
    } else if is_called(row.shared("title"), &words().insurances) {
        Some(Omission::Insurance)
    } else {
        is_gift_card(row).then_some(Omission::GiftCard)
    }
}

fn is_gift_card(row: Row<'_>) -> bool {
    row.meets(&row.columns.system.rows.gift_cards)
        || words().gift_cards.has(category::leaf(row.shared("type")))
        || is_called(row.shared("title"), &words().gift_cards)
}

/// "Gift card €50" and "Fern eGift Card (by post)" are called a gift card, but "Gift card holder" is not.
fn is_called(title: &str, names: &WordList) -> bool {
    let name = title.split(['(', '|', ':', '–']).next().unwrap_or(title);
    let name =
        [" - ", " by "].iter().fold(name, |name, end| name.split(end).next().unwrap_or(name));
    let is_amount = |word: &str| {
        word.contains(char::is_numeric) || Unit::named(word).is_some_and(Unit::is_money)
    };
    if name.split(' ').nth(MOST_WORDS + 2).is_some() {
        return false;
    }
    let name = name.split(' ').filter(|word| !is_amount(word)).collect_vec();
    let key = text::key(&name.concat());
    name.len() <= MOST_WORDS && names.keys().any(|words| key.ends_with(words))
}
