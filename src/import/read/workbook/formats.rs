//! The unit that a cell's number format shows beside its number.

use calamine::Style;

use crate::import::cells;
use crate::language::Unit;

/// Built-in formats that show the currency of whichever computer opens the file.
const LOCAL_CURRENCY: std::ops::RangeInclusive<u32> = 5..=8;

/// The unit of a format such as `0.0%`, `#,##0.00 [$€-407]` or `0" ml"`.
pub fn unit(style: &Style) -> Option<&'static str> {
    let format = style.number_format.as_ref()?;
    if format.format_id.is_some_and(|id| LOCAL_CURRENCY.contains(&id)) {
        return None;
    }
    let (mut literal, mut is_scaled) = (String::new(), false);
    let mut marks = format.format_code.split(';').next()?.chars().peekable();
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
