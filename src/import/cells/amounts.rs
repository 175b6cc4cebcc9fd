//! The ways in which a cell spells an amount or a range.

use super::idioms;
use crate::import::vocabulary::{self, Words};
use crate::language::{Digits, Number, Quantity, Unit, text};

#[rustfmt::skip]
const HEDGES: &[&str] = &[
    "~", "≈", "'", "ca. ", "approx. ", "about ", "from ", "ab ", "dès ", "desde ", "vanaf ",
    "à partir de ",
];
const UP_TO: &[&str] = &["up to ", "bis zu ", "bis ", "jusqu'à ", "hasta ", "tot "];

const PERIODS: [(&str, Words); 5] = [
    ("hour", "hour hourly hr h stunde std heure hora ora uur"),
    ("day", "day daily night tag nacht jour nuit dia noche giorno notte dag"),
    ("week", "week weekly pw wk woche semaine semana settimana"),
    ("month", "month monthly pcm pm mtl mo mth monat mois mes mese maand"),
    ("year", "year yearly annually pa yr annum jahr an ano anno jaar"),
];
const RANGE_MARKS: [&str; 11] =
    ["..", "–", "—", " to ", " bis ", " à ", " a ", " tot ", "-", "~", ", "];

/// The number in a cell and its unit, without the words and signs that people put around them.
pub fn quantity(cell: &str) -> Option<Quantity<'_>> {
    if let Some(digits) = Digits::read(cell).or_else(|| scientific(cell)) {
        return Some(Quantity { digits, unit: None });
    }
    let first = cell.find(|c: char| c.is_ascii_digit())?;
    let is_hedge = |hedge: &&&str| hedge.len() <= first && opens_with(cell, hedge);
    let cell =
        cell[HEDGES.iter().chain(UP_TO).find(is_hedge).map_or(0, |hedge| hedge.len())..].trim();
    let cell = cell.trim_end_matches(['+', '*']);
    let cell =
        [",-", ".-", ",–", ":-"].iter().find_map(|end| cell.strip_suffix(end)).unwrap_or(cell);
    let with_unit = |cell| Quantity::read(cell).and_then(tidy_unit);
    with_unit(cell)
        .or_else(|| idioms::split_price(cell))
        .or_else(|| idioms::score(cell))
        .or_else(|| idioms::inches(cell))
        // "$12/month", "$12 each" and "$12 USD" have words on both sides.
        .or_else(|| {
            let (price, per) = cell.split_once('/').or(cell.split_once(" per "))?;
            // "$12/$15" is two prices.
            with_unit(price)
                .filter(|price| is_money(price) && !with_unit(per).is_some_and(|q| is_money(&q)))
        })
        .or_else(|| idioms::worded_price(cell))
        .or_else(|| with_unit(cell.strip_prefix(['$', '€', '£'])?))
}

/// Whether a cell gives only a limit: "up to 4".
pub fn is_upper_limit(cell: &str) -> bool {
    UP_TO.iter().any(|words| opens_with(cell, words))
}

fn opens_with(cell: &str, words: &str) -> bool {
    cell.get(..words.len()).is_some_and(|start| start.eq_ignore_ascii_case(words))
}

/// The time that a price such as "€10/month" pays for.
pub fn period(cell: &str) -> Option<&'static str> {
    // The "an" of "€5 an hour" is not the French year.
    let cell = text::fold(cell).replace(" an ", " ");
    let named = |word| PERIODS.iter().find(|(_, words)| vocabulary::lists(words, word));
    cell.split(|c: char| !c.is_alphabetic()).find_map(named).map(|(period, _)| *period)
}

/// The English form of a unit. [`Unit`] lacks these spellings, since shoppers type "to" and "go".
fn english_unit(written: &str) -> &str {
    match written {
        "Mo" => "MB",
        "Go" => "GB",
        "To" => "TB",
        "m2" | "qm" | "mq" => "m²",
        "l/100 km" => "l/100km",
        "Tag" | "Tage" | "jour" | "jours" | "día" | "días" | "giorni" | "dag" | "dagen" => "days",
        "Woche" | "Wochen" | "semaine" | "semaines" | "semana" | "semanas" | "weken" => "weeks",
        "month" | "Month" | "Months" | "Monat" | "Monate" | "mois" | "meses" | "mesi"
        | "maanden" => "months",
        "year" | "Year" | "Years" | "yr" | "yrs" | "Jahr" | "Jahre" | "an" | "ans" | "año"
        | "años" | "anno" | "anni" | "jaar" => "years",
        other => other,
    }
}

/// Keeps only the unit of what stood beside a number. `None` if that holds another number.
fn tidy_unit(quantity: Quantity<'_>) -> Option<Quantity<'_>> {
    let quantity = idioms::magnified(quantity).unwrap_or(quantity);
    let Some(written) = quantity.unit else { return Some(quantity) };
    // "GB SSD" is in GB, "€/month" in €, and ",- €" too. But "km/h" is not in km.
    let written = english_unit(written.trim_start_matches([',', '.', '-', '–', ' ']));
    let word = written.split([' ', '/']).next().unwrap_or(written);
    let is_rate = written[word.len()..].starts_with('/');
    let word = english_unit(word.trim_end_matches('.'));
    let is_known = word != written && Unit::named(word).is_some_and(|u| !is_rate || u.is_money());
    let unit = if is_known { word } else { written };
    let has_number = written.contains(|c: char| c.is_ascii_digit())
        && !written.ends_with("/100km")
        && Unit::named(written).is_none();
    (!has_number && !unit.is_empty()).then_some(Quantity { unit: Some(unit), ..quantity })
}

/// The two ends of a cell such as "2-6 players".
pub fn range(cell: &str) -> Option<(Quantity<'_>, Quantity<'_>)> {
    // Most cells that are asked about have no two numbers.
    let mut runs = cell.split(|c: char| !c.is_ascii_digit()).filter(|digits| !digits.is_empty());
    runs.nth(1)?;
    RANGE_MARKS.iter().find_map(|mark| {
        let mut cuts = cell.match_indices(mark).map(|(at, _)| at).take(3);
        cuts.find_map(|at| {
            let end = &cell[at + mark.len()..];
            let (lo, hi) = (quantity(&cell[..at])?, quantity(end)?);
            Some((idioms::lower_end(lo, hi, end), hi))
        })
    })
}

/// A cell's number, the upper end of its range, or the first part of its sum.
pub fn last_quantity(cell: &str) -> Option<Quantity<'_>> {
    quantity(cell).or_else(|| Some(range(cell)?.1)).or_else(|| Some(idioms::addends(cell)?.0))
}

pub fn is_money(quantity: &Quantity<'_>) -> bool {
    quantity.unit.and_then(Unit::named).is_some_and(Unit::is_money)
}

/// "1.2E+3", as spreadsheets write large and small numbers, or "37e3", as R does.
fn scientific(cell: &str) -> Option<Digits> {
    let (_, exponent) = cell.split_once(['e', 'E'])?;
    // "12E3" is more likely a part number.
    if !exponent.starts_with(['+', '-']) && (exponent.len() != 1 || !cell.contains('e')) {
        return None;
    }
    let number = Number::from_f64(cell.replace(',', ".").parse().ok()?);
    number.map(|_| Digits { with_point: number, with_comma: number })
}
