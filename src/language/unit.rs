//! Units of measure: their spellings and conversions.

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

#[cfg(test)]
mod tests {
    use super::*;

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
