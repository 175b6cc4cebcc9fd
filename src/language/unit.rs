//! Units of measure: their spellings, conversions, and how an amount is shown.

mod table;

use std::sync::LazyLock;

pub use table::{Family, Unit};

use super::{Number, text};
use table::{Meaning, Table};

static TABLE: LazyLock<Table> = LazyLock::new(Table::read);

impl Unit {
    /// The unit that `spelling` usually means, unless it is more often something else.
    pub fn named(spelling: &str) -> Option<&'static Self> {
        meanings(spelling).find(|meaning| meaning.is_plain).map(unit)
    }

    /// The currency that `spelling` means in a price, where "Ft" is no length.
    pub fn currency(spelling: &str) -> Option<&'static Self> {
        Self::all_named(spelling).find(|unit| unit.is_money())
    }

    /// Every unit that `spelling` can mean beside a number, the usual one first.
    pub fn all_named(spelling: &str) -> impl Iterator<Item = &'static Self> + use<> {
        Self::all_named_in(spelling, None)
    }

    /// The same without the doubtful spellings of other languages than this one and English.
    pub fn all_named_in<'a>(
        spelling: &str,
        language: Option<&'a str>,
    ) -> impl Iterator<Item = &'static Self> + use<'a> {
        let all = meanings(spelling);
        let is_spoken = move |meaning: &&Meaning| {
            meaning.language.zip(language).is_none_or(|(own, spoken)| own == spoken || own == "en")
        };
        let doubtful = all.clone().filter(|meaning| !meaning.is_plain).filter(is_spoken);
        all.filter(|meaning| meaning.is_plain).chain(doubtful).map(unit)
    }

    pub fn is_money(&self) -> bool {
        matches!(self.family, Family::Money(_))
    }

    /// `amount` of this unit in `other`, if the two measure the same thing.
    pub fn convert(&self, amount: Number, other: &Self) -> Option<Number> {
        amount.scaled(self.size, other.size).filter(|_| self.family == other.family)
    }

    /// Also converts between days and months, to the nearest whole one.
    pub fn convert_roughly(&self, amount: Number, other: &Self) -> Option<Number> {
        let is_duration = |unit: &Self| matches!(unit.family, Family::Time | Family::Calendar);
        self.convert(amount, other).or_else(|| {
            let whole = amount.scaled(self.size, other.size)?.to_f64().round();
            Number::from_f64(whole)
                .filter(|_| whole >= 1.0 && is_duration(self) && is_duration(other))
        })
    }
}

fn meanings(spelling: &str) -> impl Iterator<Item = &'static Meaning> + Clone + use<> {
    let folded = text::fold(spelling);
    let exact = TABLE.spellings.get(spelling).filter(|_| folded != spelling);
    exact.into_iter().chain(TABLE.spellings.get(&folded)).flatten()
}

fn unit(meaning: &Meaning) -> &'static Unit {
    &TABLE.units[meaning.unit]
}

/// An amount for a shopper to read: "€1,299.50", "14″", "2 TB". `written` is the model's unit.
pub fn show(amount: Number, written: Option<&str>, known: Option<&Unit>) -> String {
    let Some(unit) = known.map(|unit| unit.symbol).or(written) else {
        // Years and model numbers are not grouped.
        return if amount < 10_000.into() { amount.to_string() } else { grouped(amount, 0) };
    };
    let is_money = known.is_some_and(Unit::is_money);
    // A converted wish has more digits than anybody meant: 3 lb is 1.360777 kg.
    let rounded = amount.scaled(1, 1000).and_then(|thousandths| thousandths.scaled(1000, 1));
    let amount = rounded.filter(|_| amount >= 1.into()).unwrap_or(amount);
    let digits = grouped(amount, if is_money { 2 } else { 0 });
    let thousands = amount.scaled(1, 1000).filter(|n| n.is_whole() && *n > Number::ZERO);
    match (unit, thousands) {
        ("GB", Some(terabytes)) => format!("{terabytes} TB"),
        ("″" | "%", _) => format!("{digits}{unit}"),
        _ if is_money && unit.chars().count() == 1 => format!("{unit}{digits}"),
        ("days" | "nights" | "weeks" | "months" | "years", _) if amount == 1.into() => {
            format!("1 {}", unit.trim_end_matches('s'))
        }
        _ => format!("{digits} {unit}"),
    }
}

/// With commas between thousands. A fraction is padded to `decimals` digits.
pub fn grouped(amount: Number, decimals: usize) -> String {
    let plain = amount.to_string();
    let (whole, fraction) = plain.split_once('.').unwrap_or((&plain, ""));
    let mut shown = String::new();
    for (at, digit) in whole.char_indices() {
        if (whole.len() - at).is_multiple_of(3) && shown.ends_with(|c: char| c.is_ascii_digit()) {
            shown.push(',');
        }
        shown.push(digit);
    }
    if fraction.is_empty() { shown } else { format!("{shown}.{fraction:0<decimals$}") }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shown(amount: f64, unit: Option<&str>) -> String {
        show(Number::from_f64(amount).unwrap(), unit, unit.and_then(Unit::named))
    }

    #[test]
    fn amounts_read_naturally() {
        assert_eq!(shown(1299.5, Some("EUR")), "€1,299.50");
        assert_eq!(shown(59500.0, Some("ARS")), "59,500 ARS");
        assert_eq!(shown(14.0, Some("inch")), "14″");
        assert_eq!(shown(2000.0, Some("GB")), "2 TB");
        assert_eq!(shown(-120.0, Some("points")), "-120 points");
        assert_eq!(shown(2015.0, None), "2015");
        assert_eq!(shown(1.360777, Some("kg")), "1.361 kg");
    }

    #[test]
    fn units_convert_within_their_family_only() {
        let convert = |from, to| Unit::named(from)?.convert(2.into(), Unit::named(to)?);
        assert_eq!(convert("TB", "gb"), Some(2000.into()));
        assert_eq!(convert("kg", "cm"), None);
        assert_eq!(convert("$", "€"), None);
        assert_eq!(convert("years", "months"), Some(24.into()));
    }

    #[test]
    fn a_currency_that_is_spelled_like_something_else_counts_only_as_a_price() {
        let symbol = |unit: Option<&Unit>| unit.map(|unit| unit.symbol);
        assert_eq!(
            (symbol(Unit::named("Ft")), symbol(Unit::currency("Ft"))),
            (Some("ft"), Some("HUF"))
        );
        assert_eq!((symbol(Unit::named("R")), symbol(Unit::currency("R"))), (None, Some("ZAR")));
        assert_eq!(
            (symbol(Unit::named("AMD")), symbol(Unit::currency("AMD"))),
            (None, Some("AMD"))
        );
        assert_eq!(symbol(Unit::named("GHS")), Some("GHS"));
    }
}
