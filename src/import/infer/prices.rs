//! Finds what a product costs, among all the amounts of money in a table.

use std::cmp::Reverse;

use itertools::Itertools;

use super::profile::Profile;
use super::shape::Shape;
use crate::import::cells;
use crate::language::words::headers;
use crate::language::{Number, Topic, Unit};

/// Whether a column holds amounts of money.
pub fn is_money(profile: &Profile<'_>) -> bool {
    let unit = profile.header.unit.as_deref().and_then(Unit::named);
    // "Pounds" are as likely a weight.
    let has_currency = |cell: &str| {
        !cell.contains("pound") && cells::quantity(cell).is_some_and(|q| cells::is_money(&q))
    };
    profile.shape == Shape::Numbers
        && (profile.header.names_money()
            || unit.is_some_and(Unit::is_money)
            || profile.unit.as_deref().and_then(Unit::currency).is_some()
                && profile.counts.share(has_currency) > 0.5)
}

/// Of several prices, the one that most products have and that a shopper would pay.
pub fn paid<'p, 'a>(profiles: &'p [Profile<'a>]) -> Option<&'p Profile<'a>> {
    let h = headers();
    let has_plain_price = profiles.iter().any(|p| p.shape != Shape::Empty && p.header.is_price());
    // A budget rules out every product without a price.
    let prices =
        profiles.iter().filter(|own| own.fill() >= 0.05 && is_money(own) && !own.is_record);
    prices.min_by_key(|profile| {
        let header = &profile.header;
        // Many shops write 0 where a price does not apply.
        let stated = profile.sorted.iter().filter(|&&price| price > Number::ZERO).count();
        let tenths_filled = (20 * stated / profile.sample.len()).div_ceil(2);
        // Beside a plain price, a "bh_current_price" is some other seller's.
        let own = [&h.paid, &h.sale, &h.unit_price, &Topic::known(Topic::PRICE).headers];
        let is_paid = (header.mentions(&h.paid) || header.mentions(&h.sale))
            && !(has_plain_price && header.is_prefixed(&own));
        let naming = [is_paid, header.is_price(), header.mentions_price()];
        // "Sizes with a price" are counted, and a "Price size" is a size.
        let is_count = profile.unit.is_none()
            && profile.counts.variety() < 0.2
            && profile.sorted.iter().all(|&number| number.is_whole() && number < 10.into());
        let is_doubtful = [&h.indicative, &h.former, &h.net].iter().any(|w| header.mentions(w))
            || !header.mentions_price()
            || is_count
            || profile.meaning.related().is_some_and(|topic| topic.lettered);
        let is_rate = has_plain_price && header.mentions(&h.unit_price)
            || header.unit.as_ref().is_some_and(|unit| h.measures.has(unit))
            || header.has_word(&h.measures);
        // An "Actual price" is the one paid in some shops, and the one before a discount in others.
        let median = profile.sorted.get(profile.sorted.len() / 2).filter(|_| is_paid);
        (
            header.mentions(&h.unpaid),
            is_rate,
            is_doubtful,
            Reverse(tenths_filled),
            Reverse(naming),
            median,
        )
    })
}

/// A price that is called a former one, or the plain one beside a sale price.
pub fn former<'p, 'a>(profiles: &'p [Profile<'a>], paid: &Profile<'_>) -> Option<&'p Profile<'a>> {
    let h = headers();
    let is_alike = |other: &Profile<'_>| {
        let differs = |words| other.header.mentions(words) != paid.header.mentions(words);
        ![&h.net, &h.unpaid, &h.indicative].into_iter().any(differs)
    };
    let is_former = |p: &Profile<'_>| p.header.mentions(&h.former);
    let is_reduced = paid.header.mentions(&h.sale) || paid.header.mentions(&h.paid);
    let is_regular = |p: &Profile<'_>| {
        p.header.mentions_price() && is_reduced && !p.header.mentions(&h.unit_price)
    };
    let others = profiles.iter().filter(|p| !p.is(Some(paid)) && !p.is_record);
    let others = others.filter(|p| is_money(p) && is_alike(p));
    others.filter(|p| is_former(p) || is_regular(p)).min_by_key(|p| !is_former(p))
}

/// The currency that a column names in every row, or else the only one of any amount of money.
pub fn currency(profiles: &[Profile<'_>]) -> Option<&'static Unit> {
    let mut columns = profiles.iter().filter(|profile| profile.header.is(&headers().currency));
    let named = columns.find_map(|column| Unit::currency(column.field.texts().exactly_one().ok()?));
    named.or_else(|| {
        let written = profiles.iter().filter(|p| p.header.unit.is_none() && is_money(p));
        let units = written.filter_map(|profile| Unit::currency(profile.unit.as_deref()?));
        units.dedup().exactly_one().ok()
    })
}
