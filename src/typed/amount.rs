//! Reads an amount from words: "€1,200", "1.2k", "two and a half kilos", "half an hour".

use super::english;
use super::words::Word;
use crate::language::{DecimalMark, Digits, Family, Number, Unit};

/// How many times larger than another an alternative to it can be.
const SPREAD: f64 = 6.0;

/// A number as it was typed, before any attribute is chosen for it.
#[derive(Clone, Debug)]
pub struct Amount {
    pub digits: Digits,
    /// What "k" or "hundred" multiplied the digits by.
    pub factor: i64,
    /// Every unit that the spelling can mean.
    pub units: Vec<&'static Unit>,
    pub heads: Heads,
    /// Whether a plus stands before the unit: "10+ hours".
    pub is_least: bool,
}

/// Whether the wording makes a number a count of people.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Heads {
    No,
    /// "For 4", but also "for 900".
    Perhaps,
    Yes,
}

impl Amount {
    /// The amount that `words` start with, and how many it takes. `is_unit` may veto the word at
    /// an index, since "in", "m" and "g" are often something else.
    pub fn read(words: &[Word], is_unit: impl Fn(usize) -> bool) -> Option<(usize, Self)> {
        let mut cursor = Cursor { words, at: 0 };
        let mut units = cursor.currency();
        let is_counted = words.get(cursor.at)?.is_numeral();
        let (mut number, factor) = cursor.number()?;
        let is_unit_later = cursor.peek(1).len() > 1
            && Unit::named(cursor.peek(1)).is_some()
            && is_unit(cursor.at + 1);
        let is_least = is_unit_later && cursor.take(&["+"]);
        cursor.at += usize::from(is_unit_later && cursor.peek(0) == "ish");
        if cursor.take(&["fortnight"]) {
            (number, units) = (number.times(2)?, Unit::all_named("weeks").collect());
        } else if is_unit(cursor.at) {
            let after = cursor.unit();
            units = if after.is_empty() { units } else { after };
        }
        if cursor.take(&["and", "a", "half"]) {
            number = plus(number, half()?)?;
        } else if units.first().is_some_and(|unit| unit.symbol == "h")
            && let Some(minutes) = cursor.minutes()
        {
            (number, units) = (plus(number.times(60)?, minutes)?, Unit::all_named("min").collect());
        }
        let is_amount = is_counted || factor > 1 || !units.is_empty();
        is_amount.then_some((
            cursor.at,
            Self { digits: number, factor, units, heads: Heads::No, is_least },
        ))
    }

    pub fn people(count: i32) -> Self {
        Self {
            digits: certain(count.into()),
            factor: 1,
            units: Vec::new(),
            heads: Heads::Yes,
            is_least: false,
        }
    }

    pub fn is_money(&self) -> bool {
        self.units.iter().any(|unit| unit.is_money())
    }

    pub fn is_time(&self) -> bool {
        self.units.iter().any(|unit| unit.family == Family::Time)
    }

    /// Whether it is a size of memory, or looks like one.
    pub fn is_capacity(&self) -> bool {
        let is_power = (2..=10).any(|power| self.digits.certain() == Some((1 << power).into()));
        self.units.iter().any(|unit| unit.family == Family::Data)
            || (self.units.is_empty() && is_power)
    }

    /// Whether the two can be ends of one range.
    pub fn goes_with(&self, other: &Self) -> bool {
        let is_shared = |unit: &&Unit| other.units.iter().any(|other| other.family == unit.family);
        self.units.is_empty() || other.units.is_empty() || self.units.iter().any(is_shared)
    }

    /// Whether the two are alike enough to be alternatives, which "16GB/1TB" are not.
    pub fn is_near(&self, other: &Self) -> bool {
        let (this, other) = (self.completed_by(other), other.completed_by(self));
        let size = |amount: &Self| {
            let number = amount.digits.assuming(DecimalMark::Point)?;
            let common = amount.units.first().zip(this.units.first());
            Some(common.and_then(|(from, to)| from.convert(number, to)).unwrap_or(number).to_f64())
        };
        size(&this).zip(size(&other)).is_some_and(|(a, b)| a.max(b) <= SPREAD * a.min(b).max(1.0))
    }

    /// Takes over what was said once for both: the unit of "13 to 15 inch", the "k" of "1-2k".
    pub fn completed_by(&self, other: &Self) -> Self {
        let units = if self.units.is_empty() { &other.units } else { &self.units };
        let scaled = self.digits.times(other.factor).filter(|scaled| {
            self.factor == 1 && scaled.certain().is_some_and(|n| Some(n) <= other.digits.certain())
        });
        Self { digits: scaled.unwrap_or(self.digits), units: units.clone(), ..*self }
    }
}

struct Cursor<'a> {
    words: &'a [Word],
    at: usize,
}

impl Cursor<'_> {
    fn peek(&self, ahead: usize) -> &str {
        self.words.get(self.at + ahead).map_or("", |word| &word.text)
    }

    fn take(&mut self, phrase: &[&str]) -> bool {
        let is_next = phrase.iter().enumerate().all(|(ahead, word)| self.peek(ahead) == *word);
        self.at += if is_next { phrase.len() } else { 0 };
        is_next
    }

    /// A currency in front of its number, which may be two words: "US$".
    fn currency(&mut self) -> Vec<&'static Unit> {
        let before_numeral = |length: &usize| self.words.get(*length).is_some_and(Word::is_numeral);
        let Some(length) = (1..=2).find(before_numeral) else { return Vec::new() };
        let spelling: String = self.words[..length].iter().map(|word| &*word.text).collect();
        let is_code = |_: &&Unit| spelling.chars().count() <= 3 && spelling != "try";
        let units: Vec<_> =
            Unit::all_named(&spelling).filter(|u| u.is_money()).filter(is_code).collect();
        self.at += if units.is_empty() { 0 } else { length };
        units
    }

    fn unit(&mut self) -> Vec<&'static Unit> {
        if self.take(&["'", "'"]) {
            return Unit::all_named("inch").collect();
        }
        let is_hyphen = self.peek(0) == "-" && self.words[self.at].glued && self.peek(1).len() > 1;
        let spelling = self.peek(usize::from(is_hyphen));
        // The sign in "13 $900" belongs to the next number.
        let is_prefix = |sign: &Word, next: &Word| {
            !sign.glued && !sign.is_letters() && next.glued && next.is_numeral()
        };
        if spelling.is_empty()
            || matches!(&self.words[self.at..], [sign, next, ..] if is_prefix(sign, next))
        {
            return Vec::new();
        }
        let usual = Unit::named(spelling)
            .filter(|u| u.family != Family::Calendar && !u.symbol.contains('/'));
        let is_meant = |u: &&Unit| usual.is_some_and(|usual| usual.is_money() || !u.is_money());
        let mut units: Vec<_> = Unit::all_named(spelling).filter(is_meant).collect();
        if units.is_empty() && spelling.len() > 2 {
            units.extend(spelling.strip_suffix('s').and_then(Unit::named));
        }
        let initial = english::INITIALS.iter().find(|(letter, _)| *letter == spelling);
        units.extend(
            initial.filter(|_| self.words[self.at].glued).and_then(|(_, unit)| Unit::named(unit)),
        );
        self.at += if units.is_empty() { 0 } else { 1 + usize::from(is_hyphen) };
        units
    }

    /// The minutes after some hours: "1h30", "1 hour 30 minutes".
    fn minutes(&mut self) -> Option<Number> {
        let minutes =
            self.peek(0).parse::<i32>().ok().filter(|minutes| (10..60).contains(minutes))?;
        let has_unit = Unit::all_named(self.peek(1)).any(|unit| unit.symbol == "min");
        let is_bare = self.words[self.at].glued || self.peek(1).is_empty();
        (has_unit || is_bare).then(|| {
            self.at += 1 + usize::from(has_unit);
            minutes.into()
        })
    }

    /// A number and the largest factor in it.
    fn number(&mut self) -> Option<(Digits, i64)> {
        let mut number = if self.take(&["half", "a"])
            || self.take(&["half", "an"])
            || self.take(&["a", "half"])
            || self.take(&["half"])
        {
            certain(half()?)
        } else if let Some(quarters) = self.quarters() {
            certain(quarters)
        } else if self.take(&["a", "couple"]) || self.take(&["couple"]) {
            self.take(&["of"]);
            certain(2.into())
        } else if self.take(&["a"]) || self.take(&["an"]) || self.peek(0) == "fortnight" {
            certain(1.into())
        } else if let Some(fraction) = self.fraction() {
            certain(fraction)
        } else {
            self.numeral()?
        };
        if self.take(&["and", "a", "half"]) {
            number = plus(number, half()?)?;
        }
        let factor = match self.peek(0) {
            "hundred" => 100,
            "k" | "thousand" | "grand" => 1000,
            "lakh" => 100_000,
            "million" => 1_000_000,
            _ => return Some((number, 1)),
        };
        self.at += 1;
        number = number.times(factor)?;
        // "1k2".
        if factor == 1000
            && self.words.get(self.at).is_some_and(|word| word.glued)
            && let Ok(hundreds @ 1..=9) = self.peek(0).parse::<i32>()
        {
            self.at += 1;
            return Some((plus(number, (100 * hundreds).into())?, factor));
        }
        // "Two thousand five hundred", "two hundred and fifty".
        let mut rest = Cursor { at: self.at + usize::from(self.peek(0) == "and"), ..*self };
        if rest.is_spelled()
            && let Some((smaller, its_factor)) = rest.number()
        {
            let smaller = smaller.certain()?;
            if its_factor < factor
                && smaller >= 20.into()
                && smaller < Number::from(1).scaled(factor, 1)?
            {
                (number, self.at) = (plus(number, smaller)?, rest.at);
            }
        }
        Some((number, factor))
    }

    /// "Three quarters of a carat".
    fn quarters(&mut self) -> Option<Number> {
        let count = if self.take(&["3", "quarters"]) {
            3
        } else {
            self.take(&["a", "quarter"]).then_some(1)?
        };
        self.take(&["of"]);
        self.at += usize::from(matches!(self.peek(0), "a" | "an"));
        Number::from(count).scaled(1, 4)
    }

    /// "3/4 carat". Without a unit it is more likely "3 or 4".
    fn fraction(&mut self) -> Option<Number> {
        let (above, below) = match (self.peek(0), self.peek(1), self.peek(2)) {
            ("1", "/", "2") => (1, 2),
            ("1", "/", "4") => (1, 4),
            ("3", "/", "4") => (3, 4),
            _ => return None,
        };
        Unit::named(self.peek(3))?;
        self.at += 3;
        Number::from(above).scaled(1, below)
    }

    fn numeral(&mut self) -> Option<Digits> {
        let is_spelled = self.is_spelled();
        let mut text = self.words.get(self.at).filter(|word| word.is_numeral())?.text.clone();
        self.at += 1;
        if is_spelled && text.len() == 2 && text.ends_with('0') && text != "10" {
            let ones = Cursor { at: self.at + usize::from(self.peek(0) == "-"), ..*self };
            if ones.is_spelled() && ones.peek(0).len() == 1 {
                text.replace_range(1.., ones.peek(0));
                self.at = ones.at + 1;
            }
        }
        // "1 200 €" is one number, and "16 512 GB" is two.
        while !is_spelled
            && text.len() <= 7
            && self.is_thousands()
            && Digits::read(&format!("{text} 000")).is_some()
        {
            text = format!("{text} {}", self.peek(0));
            self.at += 1;
        }
        Digits::read(&text)
    }

    fn is_thousands(&self) -> bool {
        let group = self.peek(0);
        let is_group = group.len() == 3 && group.bytes().all(|b| b.is_ascii_digit());
        let is_measure = || {
            !self.peek(1).is_empty()
                && Unit::named(self.peek(1)).is_some_and(|unit| !unit.is_money())
        };
        is_group && (group.starts_with('0') || (group.ends_with('0') && !is_measure()))
    }

    /// Whether the next word is a number that was typed in letters.
    fn is_spelled(&self) -> bool {
        self.words.get(self.at).is_some_and(Word::is_spelled)
    }
}

fn certain(number: Number) -> Digits {
    Digits { with_point: Some(number), with_comma: Some(number) }
}

fn half() -> Option<Number> {
    Number::from(1).scaled(1, 2)
}

fn plus(digits: Digits, more: Number) -> Option<Digits> {
    let sum = i128::from(digits.certain()?.millionths()) + i128::from(more.millionths());
    Number::from_millionths(sum).map(certain)
}
