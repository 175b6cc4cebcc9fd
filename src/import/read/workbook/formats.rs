//! Numbers and dates as their formats show them.

use calamine::ExcelDateTime;

use crate::import::cells;
use crate::language::Unit;

/// Built-in formats that show the currency of whichever computer opens the file.
const LOCAL_CURRENCY: std::ops::RangeInclusive<u32> = 5..=8;

/// The unit of a format such as `0.0%`, `#,##0.00 [$€-407]` or `0" ml"`.
pub fn unit(id: Option<u32>, code: &str) -> Option<&'static str> {
    if id.is_some_and(|id| LOCAL_CURRENCY.contains(&id)) {
        return None;
    }
    let (mut literal, mut is_scaled) = (String::new(), false);
    let mut marks = code.split(';').next()?.chars().peekable();
    while let Some(mark) = marks.next() {
        match mark {
            '%' => return Some("%"),
            '"' => literal.extend(marks.by_ref().take_while(|&c| c != '"')),
            '\\' => literal.extend(marks.next()),
            // Padding, by the width of the next character.
            '_' | '*' => drop(marks.next()),
            '[' => {
                let code: String = marks.by_ref().take_while(|&c| c != ']').collect();
                literal.extend(code.strip_prefix('$').and_then(|code| code.split('-').next()));
            }
            ',' => is_scaled |= !matches!(marks.peek(), Some('#' | '0')),
            '$' | '€' | '£' | '¥' => literal.push(mark),
            _ => {}
        }
    }
    // A quoted percent sign does not multiply by 100, so it must not pass for one that does.
    let unit = Unit::named(literal.trim()).filter(|unit| !is_scaled && unit.symbol != "%");
    unit.map(|unit| unit.symbol)
}

/// A number as its format shows it, but with all its digits.
pub fn show(number: f64, unit: Option<&str>) -> String {
    // Rounded, because 0.07 times 100 is a little over 7.
    let number = if unit == Some("%") { (number * 1e10).round() / 1e8 } else { number };
    let digits = cells::unambiguous(&number.to_string()).into_owned();
    match unit {
        Some(unit) => format!("{digits} {unit}"),
        None => digits,
    }
}

/// Whether a format shows a day or a year, outside its quotes and brackets.
pub fn is_date(code: &str) -> bool {
    let bare = code.split(['"', '[', ']']).step_by(2);
    let mut unescaped = bare.flat_map(|part| part.split('\\').enumerate());
    unescaped.any(|(at, part)| part.chars().skip(at.min(1)).any(|c| "dDyY".contains(c)))
}

pub fn show_time(time: &ExcelDateTime) -> String {
    if time.is_duration() {
        return format!("{:.2} min", time.as_f64() * 24.0 * 60.0);
    }
    // The library's calendar ends with the year 9999.
    if !(0.0..3e6).contains(&time.as_f64()) {
        return show(time.as_f64(), None);
    }
    let (year, month, day, ..) = time.to_ymd_hms_milli();
    format!("{year:04}-{month:02}-{day:02}")
}
