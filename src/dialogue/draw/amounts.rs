//! The few amounts that a question about a number or a span offers as buttons.

use std::cmp::Reverse;

use itertools::Itertools;

use crate::catalog::{Attribute, Code, Kind, Value};
use crate::dialogue::{Card, describe};
use crate::language::Number;

pub const BUTTONS: usize = <Card>::ROW_WIDTH;

/// Where among the products the amounts lie, in hundredths, when values are many.
const QUANTILES: [u64; BUTTONS] = [12, 30, 50, 70, 90];

/// With more distinct values than this, none is common enough to be worth a button.
const FEW_VALUES: usize = 40;

/// Spans within a range this narrow are offered whole number by whole number.
const NARROW_SPAN: f64 = 100.0;

/// In rising order: the commonest values where those cover most products, or else round amounts
/// that are spread over them. `census` says how many products have each code.
pub fn amounts(attribute: &Attribute, census: &[u32]) -> Vec<Number> {
    let filled = &census[..census.len() - 1];
    let common = if attribute.kind() == Kind::Span {
        best_covered(attribute, filled)
    } else {
        commonest(attribute, filled)
    };
    common.unwrap_or_else(|| quantiles(attribute, filled))
}

fn commonest(attribute: &Attribute, census: &[u32]) -> Option<Vec<Number>> {
    let present = present(census).take(FEW_VALUES + 1).collect_vec();
    let top = present.iter().k_largest_by_key(BUTTONS, |&&(_, count)| count).sorted().collect_vec();
    let covered: u64 = top.iter().map(|&&(_, count)| count).sum();
    let is_most = 3 * covered >= 2 * present.iter().map(|&(_, count)| count).sum::<u64>()
        && !attribute.is_price();
    let suffice = present.len() <= BUTTONS || (present.len() <= FEW_VALUES && is_most);
    suffice.then(|| top.iter().filter_map(|&&(code, _)| Some(ends(attribute, code)?.0)).collect())
}

/// The whole numbers that the most spans include.
fn best_covered(attribute: &Attribute, census: &[u32]) -> Option<Vec<Number>> {
    let (lo, hi) = attribute
        .range()
        .filter(|(lo, hi)| (1.0..=NARROW_SPAN).contains(&hi.distance(*lo).to_f64()))?;
    let spans = present(census)
        .filter_map(|(code, count)| Some((ends(attribute, code)?, count)))
        .collect_vec();
    let coverage = |amount| {
        spans
            .iter()
            .filter(|((lo, hi), _)| (lo..=hi).contains(&&amount))
            .map(|span| span.1)
            .sum::<u64>()
    };
    let wholes = (lo.to_f64().ceil() as i32..=hi.to_f64() as i32).map(Number::from);
    let covered =
        wholes.map(|amount| (Reverse(coverage(amount)), amount)).filter(|(count, _)| count.0 > 0);
    Some(covered.k_smallest(BUTTONS).map(|(_, amount)| amount).sorted().collect_vec())
        .filter(|amounts| !amounts.is_empty())
}

fn quantiles(attribute: &Attribute, census: &[u32]) -> Vec<Number> {
    let total: u64 = census.iter().copied().map(u64::from).sum();
    let (mut code, mut below) = (0, 0);
    let codes = QUANTILES.into_iter().map(|share| {
        while code < census.len() && 100 * (below + u64::from(census[code])) < share * total {
            below += u64::from(census[code]);
            code += 1;
        }
        code as Code
    });
    let exact = codes.filter_map(|code| Some(ends(attribute, code)?.0)).dedup().collect_vec();
    let round = exact
        .iter()
        .map(|&amount| describe::rounded(amount, attribute.prefer()))
        .dedup()
        .collect_vec();
    // Rounding would merge values that differ only in their later digits, such as years.
    if 2 * round.len() > exact.len() + 1 { round } else { exact }
}

fn present(census: &[u32]) -> impl Iterator<Item = (Code, u64)> {
    (0..).zip(census).filter(|&(_, &count)| count > 0).map(|(code, &count)| (code, count.into()))
}

fn ends(attribute: &Attribute, code: Code) -> Option<(Number, Number)> {
    match attribute.value(code) {
        Value::Number(number) => Some((number, number)),
        Value::Span(lo, hi) => Some((lo, hi)),
        _ => None,
    }
}
