//! An amount or a range that fills a cell, with the words and signs that people put around it.

use super::grammar::scan_in;
use super::words::Words;
use crate::language::{Digits, Number, Quantity, Unit, is_digit, text};

/// What stands between the ends of a range in any language, in the order of trying.
const RANGE_SIGNS: [&str; 6] = ["..", "–", "—", "-", "~", PAIR_SIGN];

/// What stands between the two bare numbers of a pair, as JSON has them.
const PAIR_SIGN: &str = ", ";

/// The number in a cell and its unit, which need not be a known one: "3 seats".
pub fn read(cell: &str) -> Option<Quantity<'_>> {
    if let Some(digits) = Digits::read(cell).or_else(|| scientific(cell)) {
        return Some(Quantity::new(digits, None));
    }
    // Shop pages put a count of reviews in brackets.
    if let Some(count) = cell.strip_prefix('(').and_then(|rest| rest.strip_suffix(')')) {
        let digits = Digits::read(count).filter(|_| !count.contains('.'));
        return digits.map(|digits| Quantity::new(digits, None));
    }
    let (first, words) = (cell.find(is_digit)?, Words::of(None));
    let hedge =
        words.about.iter().chain(&words.up_to).find(|hedge| opens_with(&cell[..first], hedge));
    let cell = cell[hedge.map_or(0, String::len)..].trim().trim_start_matches('+');
    let cell = cell.trim_end_matches(['+', '*']);
    let cell =
        [",-", ".-", ",–", ":-"].iter().find_map(|end| cell.strip_suffix(end)).unwrap_or(cell);
    if cell.contains(" out of ") {
        return score(&cell[cell.find(is_digit)?..]);
    }
    match scan_in(cell, None) {
        Some((length, quantity)) if length == cell.len() => Some(quantity),
        Some((length, quantity)) => score(cell).or_else(|| followed(cell, length, quantity)),
        // An unknown unit in front: "Size 8".
        None => {
            let (unit, number) = cell.split_at(cell.find(is_digit)?);
            let unit = Some(unit.trim_matches([' ', '('])).filter(|unit| !unit.is_empty());
            Some(Quantity::new(Digits::read(number)?, unit))
        }
    }
}

/// The two ends of a cell such as "2-6 players" or "5.5 - 7.2 Lakh".
pub fn range(cell: &str) -> Option<(Quantity<'_>, Quantity<'_>)> {
    // Most cells that are asked about have no two numbers.
    cell.split(|c| !is_digit(c)).filter(|digits| !digits.is_empty()).nth(1)?;
    let mut marks = Words::of(None).ranges.iter().map(String::as_str).chain(RANGE_SIGNS);
    marks.find_map(|mark| {
        cell.match_indices(mark).take(3).find_map(|(at, _)| {
            let (lo, hi) = (read(cell[..at].trim())?, read(cell[at + mark.len()..].trim())?);
            // "8 GB RAM, 256 GB inbuilt" is a list.
            let ends = (lo.completed_by(hi), Quantity { unit: hi.unit.or(lo.unit), ..hi });
            (mark != PAIR_SIGN || lo.unit.is_none()).then_some(ends)
        })
    })
}

/// Whether a cell gives only a limit: "up to 4".
pub fn is_upper_limit(cell: &str) -> bool {
    Words::of(None).up_to.iter().any(|words| opens_with(cell, words))
}

/// The time that a price such as "€10/month" pays for, by its English name.
pub fn period(cell: &str) -> Option<&'static str> {
    // The last word counts: the "an" of "€5 an hour" is not the French year.
    let mut words = cell.rsplit(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
    words.find_map(|word| Words::of(None).periods.get(&text::fold(word)).copied())
}

/// The amount in the first `length` bytes of a cell, unless the rest gives it another sense.
fn followed<'a>(cell: &'a str, length: usize, quantity: Quantity<'a>) -> Option<Quantity<'a>> {
    let (rest, has_number) = (&cell[length..], cell[length..].contains(is_digit));
    let known = quantity.unit.and_then(Unit::named);
    let leads = quantity.unit.is_some_and(|unit| cell.starts_with(unit));
    if known.is_some_and(Unit::is_money) || leads {
        let word = rest
            .trim_start_matches([' ', '(', '.', ','])
            .split(|c: char| !c.is_alphabetic())
            .next();
        let is_term =
            word.is_some_and(|word| Words::of(None).terms.contains_key(&text::fold(word)));
        // "$12/$15" is two prices, and "$12 for 3 months" no monthly one.
        let is_rate = rest.trim_start().strip_prefix('/').is_some_and(|per| {
            scan_in(per.trim_start(), None)
                .and_then(|(_, per)| Unit::named(per.unit?))
                .is_none_or(|unit| !unit.is_money())
        });
        // "$5 off" is no price, but "$50 (body only)" and "$50 –" are.
        let is_aside = rest.trim_start().starts_with('(') || !rest.contains(char::is_alphabetic);
        let is_harmless = !has_number && (!leads || is_aside || period(rest).is_some());
        let is_per_unit = Unit::named(rest.trim()).is_some();
        return (is_term || is_rate || is_per_unit || is_harmless).then_some(quantity);
    }
    // "GB SSD" is in GB, but "km/l" is not in km.
    if known.is_some() && !has_number && rest.starts_with([' ', '.']) {
        return Some(quantity);
    }
    // "2,200/=" and "500/-" are whole amounts.
    if matches!(rest.trim(), "/=" | "/-") {
        return Some(quantity);
    }
    let after_digits = cell[..length].trim_end_matches(|c| !is_digit(c)).len();
    let unit = cell[if quantity.magnitude > 1 { length } else { after_digits }..]
        .trim_start_matches([',', '.', '-', '–', ' ']);
    let is_unit =
        !has_number || unit.strip_suffix("/100km").is_some_and(|of| !of.contains(is_digit));
    (is_unit && !unit.is_empty()).then_some(Quantity { unit: Some(unit), ..quantity })
}

/// "4.5/5", or "4.5 out of 5 stars".
fn score(cell: &str) -> Option<Quantity<'_>> {
    let (score, best) = cell.split_once('/').or_else(|| cell.split_once(" out of "))?;
    let (best, unit) = match best.trim().trim_end_matches(" stars") {
        "5" | "5.0" => (5, "stars"),
        "10" => (10, "points"),
        "100" => (100, "points"),
        _ => return None,
    };
    let digits = Digits::read(score.trim())?;
    (digits.certain()? <= best.into()).then_some(Quantity::new(digits, Some(unit)))
}

/// "1.2E+3", as spreadsheets write large and small numbers, or "37e3", as R does.
fn scientific(cell: &str) -> Option<Digits> {
    let (_, exponent) = cell.split_once(['e', 'E'])?;
    // "12E3" is more likely a part number.
    if !exponent.starts_with(['+', '-']) && (exponent.len() != 1 || !cell.contains('e')) {
        return None;
    }
    Number::from_f64(cell.replace(',', ".").parse().ok()?).map(Digits::from)
}

/// Whether a cell opens with these whole words, in any letter case.
fn opens_with(cell: &str, words: &str) -> bool {
    cell.split_at_checked(words.len()).is_some_and(|(start, rest)| {
        start.eq_ignore_ascii_case(words)
            && (!words.ends_with(char::is_alphabetic) || rest.starts_with(' '))
    })
}
