//! How a language writes its digits and its nouns: `languages/*/writing.toml`.

use serde::Deserialize;

use super::Number;

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct Writing {
    decimal_mark: char,
    group_mark: char,
    /// The fewest digits of a whole part that is grouped.
    grouped_from_digits: usize,
    pub capital_nouns: bool,
}

impl Writing {
    /// With marks between thousands. A fraction is padded to `decimals` digits.
    pub fn grouped(&self, number: Number, decimals: usize) -> String {
        self.digits(number, decimals, self.grouped_from_digits)
    }

    /// For a number with no unit, which may be a year or a model's number.
    pub fn bare(&self, number: Number) -> String {
        self.digits(number, 0, self.grouped_from_digits.max(5))
    }

    fn digits(&self, number: Number, decimals: usize, grouped_from_digits: usize) -> String {
        let plain = number.to_string();
        let (whole, fraction) = plain.split_once('.').unwrap_or((&plain, ""));
        let is_grouped = whole.trim_start_matches('-').len() >= grouped_from_digits;
        let mut shown = String::new();
        for (at, digit) in whole.char_indices() {
            let follows_digit = shown.ends_with(|c: char| c.is_ascii_digit());
            if is_grouped && follows_digit && (whole.len() - at).is_multiple_of(3) {
                shown.push(self.group_mark);
            }
            shown.push(digit);
        }
        match fraction {
            "" => shown,
            _ => format!("{shown}{}{fraction:0<decimals$}", self.decimal_mark),
        }
    }
}
