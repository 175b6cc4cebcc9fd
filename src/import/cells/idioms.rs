//! Amounts that are more than a number beside a unit: "11€50", "$1.2M", "4/5", "2 lb 3 oz".

use super::amounts::{is_money, period, quantity};
use crate::import::vocabulary::{self, Words};
use crate::language::{Digits, Number, Quantity, Unit};

/// The words that may follow a price without changing it.
const TERMS: Words = "incl inkl inc including excl exkl ex excluding plus zzgl vat tax btw iva ttc \
    ht netto brutto each ea only ono obo vb was statt rrp uvp";

/// Units that are written together, the larger first.
const PAIRS: [(&str, &str); 3] = [("lb", "oz"), ("ft", "″"), ("h", "min")];

/// A price with words after it: "€229,99 incl. btw" or "Rs. 1.29 Lakh".
pub fn worded_price(cell: &str) -> Option<Quantity<'_>> {
    let first = cell.find(|c: char| c.is_ascii_digit())?;
    let (price, words) = cell.split_at(first + cell[first..].find(char::is_alphabetic)?);
    let word = words.split(|c: char| !c.is_alphanumeric()).next()?.to_lowercase();
    let factor = price_magnitude(&word);
    // "$12 for 3 months" is no monthly price.
    let is_periodic = || !words.contains(|c: char| c.is_ascii_digit()) && period(words).is_some();
    if factor.is_none() && !vocabulary::lists(TERMS, &word) && !is_periodic() {
        return None;
    }
    let price = quantity(price.trim_end_matches([' ', '('])).filter(is_money)?;
    factor.map_or(Some(price), |factor| times(price, factor))
}

/// Moves a word such as the "Mio." of "1,2 Mio. €" from the unit into the number.
pub fn magnified(quantity: Quantity<'_>) -> Option<Quantity<'_>> {
    let written = quantity.unit?;
    let (word, unit) = written.split_once(' ').map_or((written, None), |(a, b)| (a, Some(b)));
    times(Quantity { unit, ..quantity }, magnitude(word.trim_end_matches('.'))?)
}

/// The lower end of a range that names its magnitude once, at the `end`: "5.5 - 7.2 Lakh".
pub fn lower_end<'a>(lo: Quantity<'a>, hi: Quantity<'_>, end: &str) -> Quantity<'a> {
    let mut words = end.split(|c: char| !c.is_alphabetic());
    let factor = words.find_map(|word| price_magnitude(&word.to_lowercase()));
    let magnified = factor.and_then(|factor| times(lo, factor));
    magnified.filter(|lo| lo.digits.with_point <= hi.digits.with_point).unwrap_or(lo)
}

/// "11€50", as French price tags have it.
pub fn split_price(cell: &str) -> Option<Quantity<'_>> {
    let (whole, cents) = cell.split_once('€').filter(|(_, cents)| cents.trim().len() == 2)?;
    exact(f64::from(count(whole)?) + f64::from(count(cents)?) / 100.0, "€")
}

/// "4.5/5", or "4.5 out of 5 stars".
pub fn score(cell: &str) -> Option<Quantity<'_>> {
    let (score, best) = cell.split_once('/').or_else(|| cell.split_once(" out of "))?;
    let (best, unit) = match best.trim().trim_end_matches(" stars") {
        "5" | "5.0" => (5, "stars"),
        "10" => (10, "points"),
        "100" => (100, "points"),
        _ => return None,
    };
    let digits = Digits::read(score.trim())?;
    (digits.certain()? <= best.into()).then_some(Quantity { digits, unit: Some(unit) })
}

/// `3/8"` or `2-1/4 in`. With any other unit, a slash is as likely to offer a choice.
pub fn inches(cell: &str) -> Option<Quantity<'_>> {
    let (before, after) = cell.split_once('/')?;
    let (below, unit) = after.split_at(after.find(|c: char| !c.is_ascii_digit())?);
    let (whole, above) = before.rsplit_once([' ', '-']).unwrap_or(("0", before));
    let (whole, above, below) = (count(whole)?, count(above)?, count(below)?);
    let is_fraction = above % 2 == 1 && above < below && below.is_power_of_two();
    let unit = Unit::named(unit.trim()).filter(|unit| is_fraction && unit.symbol == "″")?;
    exact(f64::from(whole) + f64::from(above) / f64::from(below), unit.symbol)
}

/// The two amounts that add up to a cell such as "256GB SSD + 1TB HDD", "2 lb 3 oz" or `5' 6"`.
pub fn addends(cell: &str) -> Option<(Quantity<'_>, Quantity<'_>)> {
    let part = |text| quantity(text).filter(|part| part.unit.is_some());
    if let Some((left, right)) = cell.split_once('+') {
        return part(left).zip(part(right));
    }
    let gap = cell.find(|c: char| !c.is_ascii_digit()).filter(|&at| at > 0)?;
    let (left, right) = cell.split_at(gap + cell[gap..].find(|c: char| c.is_ascii_digit())?);
    let (large, small) = (part(left)?, part(right)?);
    let units = [large.unit?.replace(['\'', '’'], "ft"), small.unit?.to_owned()];
    let means = |written: &str, symbol| {
        Unit::all_named(written.trim_end_matches('.')).any(|unit| unit.symbol == symbol)
    };
    let (a, b) = PAIRS.into_iter().find(|&(a, b)| means(&units[0], a) && means(&units[1], b))?;
    Some((Quantity { unit: Some(a), ..large }, Quantity { unit: Some(b), ..small }))
}

fn price_magnitude(word: &str) -> Option<i64> {
    match word {
        "k" => Some(1_000),
        "m" => Some(1_000_000),
        word => magnitude(word),
    }
}

fn magnitude(word: &str) -> Option<i64> {
    match word {
        "lakh" | "Lakh" | "lakhs" | "Lakhs" | "lac" | "Lac" => Some(100_000),
        "million" | "Million" | "mio" | "Mio" | "mln" => Some(1_000_000),
        "crore" | "Crore" | "cr" | "Cr" => Some(10_000_000),
        _ => None,
    }
}

/// Before a word such as "million", the mark of "1.295" is a decimal one. "1,200K" is English.
fn times(quantity: Quantity<'_>, factor: i64) -> Option<Quantity<'_>> {
    let Digits { with_point, with_comma } = quantity.digits.times(factor)?;
    let least = with_point.into_iter().chain(with_comma).min();
    let number = with_point.filter(|_| factor == 1_000).or(least);
    Some(Quantity { digits: Digits { with_point: number, with_comma: number }, ..quantity })
}

fn count(text: &str) -> Option<u32> {
    text.trim().parse().ok()
}

fn exact(amount: f64, unit: &str) -> Option<Quantity<'_>> {
    let number = Some(Number::from_f64(amount)?);
    Some(Quantity { digits: Digits { with_point: number, with_comma: number }, unit: Some(unit) })
}
