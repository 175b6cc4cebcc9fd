//! Dates as people and spreadsheets write them.

use itertools::Itertools;
use time::Date;

use super::{ladder, text};

/// A year, a month and a day, which need not exist.
type Parts = (u16, u16, u16);

/// The days that a text can mean, whatever time follows. A spreadsheet saves dates in its user's
/// order, so "1/2/27" has two.
pub fn readings(text: &str) -> impl Iterator<Item = Date> + use<> {
    let parts = in_digits(text).or_else(|| Some(vec![with_month_name(text)?]));
    parts.into_iter().flatten().filter_map(|(year, month, day)| {
        let month = u8::try_from(month).ok()?.try_into().ok()?;
        Date::from_calendar_date(year.into(), month, day.try_into().ok()?).ok()
    })
}

/// Whether a text is plainly a date. Without the year in full, it may be a version such as "1.2.10".
pub fn is_date(text: &str) -> bool {
    text.split(|c: char| !c.is_ascii_digit()).any(|digits| digits.len() == 4)
        && readings(text).next().is_some()
}

fn in_digits(text: &str) -> Option<Vec<Parts>> {
    let text = text.replacen(". ", ".", 2);
    let numbers = text.split([' ', 'T']).next()?.split(['-', '/', '.']).map(str::parse);
    Some(match numbers.collect_tuple()? {
        (Ok(year @ 1000..), Ok(month), Ok(day)) => vec![(year, month, day)],
        (Ok(first), Ok(second), Ok(year)) => {
            let year = if year < 100 { 2000 + year } else { year };
            vec![(year, second, first), (year, first, second)]
        }
        _ => return None,
    })
}

/// "9 Jan, 2021", "March 3rd 2020" or "9 de enero de 2021".
fn with_month_name(text: &str) -> Option<Parts> {
    let is_link = |word: &&str| word.len() < 3 && word.chars().all(char::is_alphabetic);
    let mut words = text.split(|c: char| !c.is_alphanumeric()).filter(|word| !is_link(word));
    let (first, second, year) = words.next_tuple()?;
    let year = year.parse().ok().filter(|year| (1000..10_000).contains(year))?;
    let number = |day: &str| day.trim_end_matches(char::is_alphabetic).parse().ok();
    let (day, name) = number(first).zip(Some(second)).or(number(second).zip(Some(first)))?;
    let name = text::fold(name);
    let is_meant = |month: &String| name.len() >= 3 && text::fold(month).starts_with(&name);
    let month = ladder::months().iter().find_map(|months| months.iter().position(is_meant))?;
    Some((year, month as u16 + 1, day))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn other_things_with_a_year_in_them_are_no_dates() {
        for text in ["1.2.10", "5.5 - 2000", "RTX 40 2023", "May 2021", "2024-13-01", "2 x 2000"] {
            assert!(!is_date(text), "{text}");
        }
    }

    proptest! {
        #[test]
        fn a_day_is_among_the_readings_of_each_way_to_write_it(day in 2_440_000..2_480_000) {
            let date = Date::from_julian_day(day).unwrap();
            let (y, name, d) = date.to_calendar_date();
            let (m, short) = (u8::from(name), &name.to_string()[..3]);
            let ways = [
                format!("{date}T10:00Z"),
                format!("{d}. {m}. {y}"),
                format!("{m}/{d}/{y} 0:00"),
                format!("{d} {short}, {y}"),
                format!("{name} {d}th {y}"),
            ];
            for text in ways {
                prop_assert!(is_date(&text) && readings(&text).contains(&date), "{text}");
            }
        }
    }
}
