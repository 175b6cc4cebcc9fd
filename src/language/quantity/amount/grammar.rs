//! Reads an amount from the start of a text.

use super::numerals;
use super::words::{Phrases, Words};
use crate::language::quantity::is_spacer;
use crate::language::{Digits, Number, Quantity, Unit, ascii_numeral, is_digit, text};

/// The longest unit or other phrase, in bytes.
const LONGEST_PHRASE: usize = 24;

/// The longest run of digits and marks that can be a number, in bytes.
const LONGEST_NUMBER: usize = 64;

const VULGAR_FRACTIONS: [(char, i64); 3] = [('¼', 1), ('½', 2), ('¾', 3)];

/// The longest amount that a typed `text` starts with, and its length in bytes.
pub fn scan<'a>(text: &'a str, language: &str) -> Option<(usize, Quantity<'a>)> {
    scan_in(text, Some(language))
}

/// Without a language the text is a cell, which may be in any, and writes its numbers in digits.
pub(super) fn scan_in<'a>(text: &'a str, language: Option<&str>) -> Option<(usize, Quantity<'a>)> {
    let mut cursor = Cursor { rest: text, language, words: Words::of(language) };
    let quantity = cursor.amount()?;
    Some((text.len() - cursor.rest.len(), quantity))
}

#[derive(Clone, Copy)]
struct Cursor<'a, 'l> {
    rest: &'a str,
    language: Option<&'l str>,
    words: &'static Words,
}

impl<'a> Cursor<'a, '_> {
    fn amount(&mut self) -> Option<Quantity<'a>> {
        let is_negative = self.take(&['-', '−']);
        let currency = self.attempt(Self::currency);
        let is_negative = is_negative || (currency.is_some() && self.take(&['-', '−']));
        if let Some(fraction) = self.attempt(Self::fraction) {
            return Some(fraction);
        }
        let count = self.language.and_then(|_| self.listed(&self.words.counts)).map(Digits::from);
        let digits = count.or_else(|| self.digits()).or_else(|| self.spelled())?;
        let digits = digits.times(if is_negative { -1 } else { 1 })?;

        let mut quantity = self.with_half(Quantity::new(digits, currency));
        let magnified = self.attempt(|cursor| cursor.magnified(quantity));
        quantity = magnified.map_or(quantity, |magnified| self.with_half(magnified));
        if let Some(unit) = self.attempt(|cursor| cursor.unit(currency.is_some())) {
            // The sign of "a $50 coupon" is the next number's.
            if count.is_some() && self.rest.starts_with(is_digit) {
                return None;
            }
            quantity = self.with_half(Quantity { unit: Some(unit), ..quantity });
            quantity = self.attempt(|cursor| cursor.with_part(quantity)).unwrap_or(quantity);
        }
        (count.is_none() || quantity.unit.is_some() || quantity.magnitude > 1).then_some(quantity)
    }

    /// A currency in front of its digits. The full stop of "Rs.500" belongs to it.
    fn currency(&mut self) -> Option<&'a str> {
        let (end, _) = self.rest.char_indices().take(8).find(|&(_, c)| is_digit(c) || c == '-')?;
        let written = self.rest[..end].trim_end();
        let bare = written.trim_end_matches('.');
        // The code of "COP $500" says which dollar sign that is.
        let code = bare.strip_suffix(['$', '€', '£', '¥', '₹']).map(str::trim_end);
        let bare = code.filter(|code| code.len() == 3).unwrap_or(bare);
        let is_short = !bare.is_empty() && bare.chars().count() <= 4;
        is_short.then(|| self.meanings(bare).find(|unit| unit.is_money()))??;
        let is_fraction = self.rest[..end].ends_with('.') && !bare.ends_with(char::is_alphabetic);
        self.rest = &self.rest[end - usize::from(is_fraction)..];
        Some(bare)
    }

    /// The longest run that is a number, so "1 200" is one and "1 20" is not.
    fn digits(&mut self) -> Option<Digits> {
        let is_mark = |c| matches!(ascii_numeral(c), '.' | ',');
        let mut end = 0;
        for (at, c) in self.rest.char_indices().take_while(|&(at, _)| at < LONGEST_NUMBER) {
            match c {
                _ if is_digit(c) => end = at + c.len_utf8(),
                _ if at == end && (is_mark(c) || (at > 0 && is_spacer(c))) => {}
                _ => break,
            }
        }
        let mut ends =
            std::iter::once(end).chain(self.rest[..end].rmatch_indices(is_spacer).map(|cut| cut.0));
        let (end, digits) = ends.find_map(|end| Some((end, Digits::read(&self.rest[..end])?)))?;
        self.rest = &self.rest[end..];
        Some(digits)
    }

    fn spelled(&mut self) -> Option<Digits> {
        let vulgar = VULGAR_FRACTIONS.iter().find(|(sign, _)| self.take(&[*sign]));
        if let Some(&(_, quarters)) = vulgar {
            return Number::from(1).scaled(quarters, 4).map(Digits::from);
        }
        let (length, number) = self.language.and_then(|_| numerals::read(self.rest, self.words))?;
        self.rest = &self.rest[length..];
        Some(number.into())
    }

    /// `3/8"` or "2-1/4 in".
    fn fraction(&mut self) -> Option<Quantity<'a>> {
        let first = self.integer()?;
        let (whole, above) =
            if self.take(&[' ', '-']) { (first, self.integer()?) } else { (0, first) };
        let below = self.take(&['/']).then(|| self.integer())??;
        let is_lowest = below == 3 || (above % 2 == 1 && below.is_power_of_two());
        let unit = self.unit(false).filter(|_| above < below && is_lowest)?;
        self.meanings(unit).find(|unit| unit.takes_fractions)?;
        let number = Number::from_f64(f64::from(whole) + f64::from(above) / f64::from(below))?;
        Some(Quantity::new(number, Some(unit)))
    }

    fn magnified(&mut self, quantity: Quantity<'a>) -> Option<Quantity<'a>> {
        let start = *self;
        let is_price = |cursor: &Self| {
            let has_currency = quantity.unit.is_some() || cursor.clone().unit(true).is_some();
            has_currency && !cursor.rest.starts_with(char::is_numeric)
        };
        let listed = self.listed(&self.words.magnitudes).map(|magnitude| magnitude.to_f64() as i64);
        let million = || self.phrase(|word| matches!(word, "m" | "M").then_some(1_000_000));
        let magnitude = listed.or_else(million)?;
        let written = start.rest[..start.rest.len() - self.rest.len()].trim_start();
        // Without a currency "4K" is a screen, and "2 m" a length.
        let is_other = matches!(written, "m" | "M") || (written == "K" && self.language.is_none());
        if written.len() > 1 && self.rest.starts_with(". ") && self.language.is_none() {
            self.take(&['.']);
        }
        let magnified = quantity.magnified(magnitude).filter(|_| !is_other || is_price(self))?;
        let tenths = |cursor: &mut Self| {
            let tenths = cursor.integer().filter(|&tenths| tenths < 10 && written == "k")?;
            plus(magnified, Number::from(100).scaled(tenths.into(), 1)?)
        };
        self.attempt(tenths).or(Some(magnified))
    }

    /// A unit as it is written, or its symbol if its spelling is no unit out of context: "Tage".
    fn unit(&mut self, only_money: bool) -> Option<&'a str> {
        // "15.6-inch", and "15,- €".
        self.rest = self.rest.strip_prefix(",-").filter(|rest| rest.len() > 1).unwrap_or(self.rest);
        if self.rest.strip_prefix('-').is_some_and(|rest| rest.starts_with(char::is_alphabetic)) {
            self.take(&['-']);
        }
        let start = *self;
        let (written, unit) = self.phrase(|written| {
            let money = || Unit::named(written).filter(|unit| unit.is_money());
            Some((written, if only_money { money()? } else { start.meanings(written).next()? }))
        })?;
        let is_doubtful = !unit.is_money() && written.len() > 1 && Unit::named(written).is_none();
        Some(if is_doubtful { unit.symbol } else { written })
    }

    /// Adds the lesser part of "11€50", "1h30" or "2 lb 3 oz".
    fn with_part(&mut self, quantity: Quantity<'a>) -> Option<Quantity<'a>> {
        let (whole, written) =
            quantity.digits.certain().filter(|n| n.is_whole()).zip(quantity.unit)?;
        let (is_glued, before) = (!self.take(&[' ']), self.rest.len());
        let count = self.integer()?;
        // An hour's minutes and a price's cents have two digits, and the inches of 6'4 may have one.
        let is_complete = before - self.rest.len() == 2 || matches!(written, "'" | "’");
        let is_short_form = is_complete && (is_glued || self.rest.is_empty());
        let count = Number::from(i32::try_from(count).ok()?);
        if Unit::named(written).is_some_and(Unit::is_money) {
            return plus(quantity, count.scaled(1, 100)?).filter(|_| is_short_form);
        }
        let (large, part) =
            self.meanings(written).find_map(|unit| Some((unit, Unit::named(unit.part?)?)))?;
        let is_named =
            |cursor: &mut Self| Unit::all_named(cursor.unit(false)?).find(|&unit| unit == part);
        self.attempt(is_named).or(is_short_form.then_some(part))?;
        let in_parts = plus(Quantity::new(large.convert(whole, part)?, Some(part.symbol)), count)?;
        // A third of an hour has no exact digits.
        let share = part.convert(count, large)?;
        let is_exact = share.millionths() % 100 == 0;
        if is_exact {
            plus(Quantity::new(whole, Some(large.symbol)), share)
        } else {
            Some(in_parts)
        }
    }

    fn with_half(&mut self, quantity: Quantity<'a>) -> Quantity<'a> {
        let add = |cursor: &mut Self| {
            cursor.take(&['½']).then_some(()).or_else(|| {
                cursor.language.and_then(|_| cursor.listed(&cursor.words.and_a_half))
            })?;
            plus(quantity, Number::from(1).scaled(quantity.magnitude, 2)?)
        };
        self.attempt(add).unwrap_or(quantity)
    }

    fn integer(&mut self) -> Option<u32> {
        let end = self.rest.bytes().take_while(u8::is_ascii_digit).count();
        let integer = self.rest[..end].parse().ok()?;
        self.rest = &self.rest[end..];
        Some(integer)
    }

    fn listed<T: Copy>(&mut self, phrases: &Phrases<T>) -> Option<T> {
        self.phrase(|phrase| phrases.get(&text::fold(phrase)).copied())
    }

    /// Takes the longest run of whole words and signs that means something.
    fn phrase<T>(&mut self, meaning: impl Fn(&'a str) -> Option<T>) -> Option<T> {
        let rest = self.rest.trim_start_matches([' ', '\u{a0}', '\u{202f}']);
        // East Asian scripts put no space between words.
        let is_letter = |c: char| c.is_alphabetic() && c < '\u{2e80}';
        let (end, meant) = (1..=rest.len().min(LONGEST_PHRASE)).rev().find_map(|end| {
            let (phrase, after) = rest.split_at_checked(end)?;
            let is_cut = phrase.ends_with(is_letter) && after.starts_with(is_letter);
            Some((end, (!is_cut && !phrase.ends_with(' ')).then(|| meaning(phrase))??))
        })?;
        self.rest = &rest[end..];
        Some(meant)
    }

    fn meanings(&self, spelling: &str) -> impl Iterator<Item = &'static Unit> {
        Unit::all_named_in(spelling, self.language)
    }

    fn take(&mut self, signs: &[char]) -> bool {
        self.rest.strip_prefix(signs).map(|rest| self.rest = rest).is_some()
    }

    /// Reads a part, and moves on only if it is there.
    fn attempt<T>(&mut self, read: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let mut ahead = *self;
        read(&mut ahead).inspect(|_| *self = ahead)
    }
}

fn plus(quantity: Quantity<'_>, more: Number) -> Option<Quantity<'_>> {
    Some(Quantity { digits: quantity.digits.certain()?.plus(more)?.into(), ..quantity })
}
