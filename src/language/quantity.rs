//! Reading a quantity as people write it: "1.2k", "€1.299,00", "16 GB".

use super::Number;

/// What separates the whole part from the fraction. The other mark groups thousands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum DecimalMark {
    Point,
    Comma,
}

/// What a run of digits means under each decimal mark. At least one reading exists.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Digits {
    pub with_point: Option<Number>,
    pub with_comma: Option<Number>,
}

/// A number with the unit or currency that stood before or after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Quantity<'a> {
    pub digits: Digits,
    /// As written. [`Unit::named`](super::Unit::named) tells whether it is a known one.
    pub unit: Option<&'a str>,
}

impl Digits {
    /// Reads an optional sign, digits and separators, and nothing else.
    pub fn read(text: &str) -> Option<Self> {
        if let Some(plain) = read_plain(text) {
            return Some(plain);
        }
        let (with_point, with_comma) = (read_with(text, '.', ','), read_with(text, ',', '.'));
        with_point.or(with_comma).map(|_| Self { with_point, with_comma })
    }

    /// The value, unless it depends on the decimal mark, as "1.234" does.
    pub fn certain(self) -> Option<Number> {
        match (self.with_point, self.with_comma) {
            (Some(a), Some(b)) if a != b => None,
            (a, b) => a.or(b),
        }
    }

    /// The value, with `mark` deciding where there are two readings.
    pub fn assuming(self, mark: DecimalMark) -> Option<Number> {
        match mark {
            DecimalMark::Point => self.with_point.or(self.with_comma),
            DecimalMark::Comma => self.with_comma.or(self.with_point),
        }
    }

    /// Both readings multiplied, as by a trailing "k".
    pub fn times(self, factor: i64) -> Option<Self> {
        let scale = |reading: Option<Number>| reading?.scaled(factor, 1);
        let (with_point, with_comma) = (scale(self.with_point), scale(self.with_comma));
        with_point.or(with_comma).map(|_| Self { with_point, with_comma })
    }
}

impl<'a> Quantity<'a> {
    /// Reads text that holds one number, and at most one unit on either side of it.
    pub fn read(text: &'a str) -> Option<Self> {
        let text = text.trim();
        let first = text.find(|c: char| c.is_ascii_digit())?;
        let start = text[..first].trim_end_matches(['.', ',', '-', '−', '+']).len();
        let is_numeral = |c: char| c.is_ascii_digit() || ".,".contains(c) || is_spacer(c);
        let run = text[first..].find(|c| !is_numeral(c)).map_or(text.len(), |n| first + n);
        let end = text[..run].trim_end_matches(|c: char| !c.is_ascii_digit()).len();

        // The full stop of "Rs.500" or "kr.99" belongs to the currency.
        let abbreviated =
            text[..start].ends_with(char::is_alphabetic) && text[start..].starts_with('.');
        let mut digits = Digits::read(&text[start + usize::from(abbreviated)..end])?;
        let mut after = &text[end..];
        if let Some(rest) = after.strip_prefix('k').filter(|r| !r.starts_with(char::is_alphabetic))
        {
            (digits, after) = (digits.times(1000)?, rest);
        }
        let unit = match (text[..start].trim(), after.trim()) {
            ("", "") => None,
            (unit, "") | ("", unit) => Some(unit),
            _ => return None,
        };
        Some(Self { digits, unit })
    }
}

/// Groups thousands under either decimal mark.
fn is_spacer(c: char) -> bool {
    matches!(c, ' ' | '\u{a0}' | '\u{202f}' | '\u{2009}' | '\'' | '’')
}

/// The two forms that fill most tables, "120" and "19.99", in one pass.
fn read_plain(text: &str) -> Option<Digits> {
    let (mut value, mut decimals) = (0i64, None);
    for (at, byte) in text.bytes().enumerate() {
        match byte {
            b'0'..=b'9' if at < 12 => value = value * 10 + i64::from(byte - b'0'),
            b'.' if decimals.is_none() => decimals = Some(text.len() - at - 1),
            _ => return None,
        }
    }
    let step = match decimals {
        None if !text.is_empty() => Number::SCALE,
        Some(1) => Number::SCALE / 10,
        Some(2) => Number::SCALE / 100,
        _ => return None,
    };
    let with_point = Number::from_millionths((value * step).into());
    Some(Digits { with_point, with_comma: with_point.filter(|_| decimals.is_none()) })
}

fn read_with(text: &str, mark: char, grouper: char) -> Option<Number> {
    let (sign, text) = match text.strip_prefix(['-', '−']) {
        Some(rest) => (-1, rest),
        None => (1, text.strip_prefix('+').unwrap_or(text)),
    };
    let (whole, fraction) = text.split_once(mark).unwrap_or((text, ""));
    if whole.len() + fraction.len() == 0 || !fraction.bytes().all(|b| b.is_ascii_digit()) {
        return None;
    }
    let digits = fraction.bytes().map(|b| i128::from(b - b'0')).chain(std::iter::repeat(0));
    let ten_millionths = digits.take(7).fold(0, |sum, digit| sum * 10 + digit);
    let millionths =
        read_whole(whole, grouper)? * i128::from(Number::SCALE) + (ten_millionths + 5) / 10;
    Number::from_millionths(sign * millionths)
}

fn read_whole(text: &str, grouper: char) -> Option<i128> {
    let mut groups = text.split(|c| c == grouper || is_spacer(c));
    let head = groups.next()?;
    if let Some(last) = groups.next_back() {
        // Groups of two before the last are the Indian way: 1,23,456.
        let regular = last.len() == 3 && groups.all(|group| matches!(group.len(), 2 | 3));
        if !regular || !matches!(head.len(), 1..=3) || head.starts_with('0') {
            return None;
        }
    }
    let mut digits = text.chars().filter(|&c| c != grouper && !is_spacer(c));
    let value =
        digits.try_fold(0i64, |sum, c| sum.checked_mul(10)?.checked_add(c.to_digit(10)?.into()));
    value.map(i128::from)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn read(text: &str) -> Option<(f64, Option<&str>)> {
        let quantity = Quantity::read(text)?;
        Some((quantity.digits.certain()?.to_f64(), quantity.unit))
    }

    #[test]
    fn quantities_are_read_as_written() {
        assert_eq!(read("1008.9999999999999"), Some((1009.0, None)));
        assert_eq!(read("€1.299,50"), Some((1299.5, Some("€"))));
        assert_eq!(read("1 299,50 kr"), Some((1299.5, Some("kr"))));
        assert_eq!(read("Rs.1,23,456"), Some((123_456.0, Some("Rs"))));
        assert_eq!(read("0,750 l"), Some((0.75, Some("l"))));
        assert_eq!(read("1.2k"), Some((1200.0, None)));
        assert_eq!(read("1.37kg"), Some((1.37, Some("kg"))));
        assert_eq!(read("-.5"), Some((-0.5, None)));
        assert_eq!(read("1.2.3"), None);
    }

    #[test]
    fn three_digits_after_a_mark_have_two_readings() {
        let digits = Digits::read("1.234").unwrap();
        assert_eq!(digits.certain(), None);
        assert_eq!(digits.assuming(DecimalMark::Comma), Some(1234.into()));
    }

    proptest! {
            #[test]
            fn a_number_reads_back_as_itself(n in Number::MIN.millionths()..=Number::MAX.millionths()) {
                let number = Number::from_millionths(n.into()).unwrap();
                prop_assert_eq!(Digits::read(&number.to_string()).unwrap().with_point, Some(number));
            }

            #[test]
    fn the_short_cut_agrees_with_the_full_reading(text in "[0-9.]{0,14}") {
    let full = Digits { with_point: read_with(&text, '.', ','), with_comma: read_with(&text, ',', '.') };
    prop_assert!(read_plain(&text).is_none_or(|plain| plain == full));
    }

    #[test]
    fn a_unit_is_part_of_the_text(text in "[-−+0-9.,' k€a\u{a0}]{0,24}") {
                let unit = Quantity::read(&text).and_then(|quantity| quantity.unit);
                prop_assert!(unit.is_none_or(|unit| !unit.is_empty() && text.contains(unit)));
            }
        }
}
