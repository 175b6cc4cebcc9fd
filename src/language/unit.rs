//! Units of measure: their spellings, conversions, and how an amount is shown.

use super::{Number, text};

/// Units convert only within their family.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Family {
    /// Each currency is its own family: exchange rates are not ours to guess.
    Money(&'static str),
    Data,
    Mass,
    Length,
    Volume,
    Time,
    Frequency,
    Power,
    Share,
}

/// A known unit.
#[derive(Debug, PartialEq, Eq, Hash)]
pub struct Unit {
    pub symbol: &'static str,
    pub family: Family,
    /// In the family's smallest step.
    size: i64,
    /// Other ways to write it, folded and separated by spaces.
    spellings: &'static str,
}

const fn unit(symbol: &'static str, family: Family, size: i64, spellings: &'static str) -> Unit {
    Unit { symbol, family, size, spellings }
}

const fn money(symbol: &'static str, spellings: &'static str) -> Unit {
    unit(symbol, Family::Money(symbol), 1, spellings)
}

/// A spelling that two units share ("pounds") means the earlier one, unless a column says otherwise.
#[rustfmt::skip]
static UNITS: &[Unit] = {
    use Family::{Data, Frequency, Length, Mass, Power, Share, Time, Volume};
    &[
        money("€", "eur euro euros"),
        money("$", "usd us$ dollar dollars bucks"),
        money("£", "gbp pound pounds quid"),
        money("¥", "jpy yen"),
        money("₹", "inr rs rupee rupees"),
        money("₩", "krw"),
        money("kr", "kronor kroner"),
        money("zł", "pln zl zloty"),
        money("CHF", "franc francs"),
        money("CAD", "c$ ca$ $ dollar dollars"),
        money("AUD", "a$ au$ $ dollar dollars"),
        money("NZD", "nz$ $ dollar dollars"),
        money("ARS", "$ peso pesos"),
        money("MXN", "$ peso pesos"),
        money("CLP", "$ peso pesos"),
        money("COP", "$ peso pesos"),
        money("BRL", "r$ reais"),
        money("SEK", "kr kronor"),
        money("NOK", "kr kroner"),
        money("DKK", "kr kroner"),
        money("CZK", "kc"),
        money("HUF", "forint"),
        money("RON", "lei"),
        money("TRY", "₺ lira"),
        money("UAH", "₴"),
        money("RUB", "₽"),
        money("CNY", "¥ rmb yuan"),
        money("ZAR", "rand"),
        money("SGD", "s$ $ dollar dollars"),
        money("HKD", "hk$ $ dollar dollars"),
        money("IDR", "rp rupiah"),
        money("MYR", "rm ringgit"),
        money("PHP", "₱ peso pesos"),
        money("THB", "฿ baht"),
        money("VND", "₫"),
        money("AED", "dirham dirhams"),
        money("SAR", "sr riyal riyals"),
        money("ILS", "₪ shekel shekels"),
        money("NGN", "₦ naira"),
        money("FCFA", "cfa xof xaf"),
        unit("MB", Data, 1, "megabyte megabytes"),
        unit("GB", Data, 1_000, "gig gigs gigabyte gigabytes"),
        unit("TB", Data, 1_000_000, "terabyte terabytes"),
        unit("mg", Mass, 1_000, "milligram milligrams"),
        unit("ct", Mass, 200_000, "carat carats"),
        unit("g", Mass, 1_000_000, "gr gram grams"),
        unit("oz", Mass, 28_349_523, "ounce ounces"),
        unit("lb", Mass, 453_592_370, "lbs pound pounds"),
        unit("kg", Mass, 1_000_000_000, "kgs kilo kilos kilogram kilograms"),
        unit("mm", Length, 10, "millimetre millimetres millimeter millimeters"),
        unit("cm", Length, 100, "centimetre centimetres centimeter centimeters"),
        unit("″", Length, 254, "\" '' ” in inch inches zoll pouces pulgadas pollici"),
        unit("ft", Length, 3_048, "foot feet"),
        unit("m", Length, 10_000, "metre metres meter meters"),
        unit("km", Length, 10_000_000, "kilometre kilometres kilometer kilometers"),
        unit("mi", Length, 16_093_440, "mile miles"),
        unit("ml", Volume, 1, "millilitre millilitres milliliter milliliters"),
        unit("cc", Volume, 1, "ccm cm3"),
        unit("cl", Volume, 10, "centilitre centilitres"),
        unit("l", Volume, 1_000, "ltr litre litres liter liters"),
        unit("ms", Time, 1, "millisecond milliseconds"),
        unit("s", Time, 1_000, "sec secs second seconds"),
        unit("min", Time, 60_000, "m mins minute minutes"),
        unit("h", Time, 3_600_000, "hr hrs hour hours"),
        unit("days", Time, 86_400_000, "day"),
        unit("nights", Time, 86_400_000, "night"),
        unit("weeks", Time, 604_800_000, "week wk wks"),
        unit("Hz", Frequency, 1, "hertz"),
        unit("kHz", Frequency, 1_000, "kilohertz"),
        unit("MHz", Frequency, 1_000_000, "megahertz"),
        unit("GHz", Frequency, 1_000_000_000, "gigahertz"),
        unit("W", Power, 1, "watt watts"),
        unit("kW", Power, 1_000, "kilowatt kilowatts"),
        unit("%", Share, 1, "percent"),
    ]
};

impl Unit {
    /// The unit that `spelling` usually means.
    pub fn named(spelling: &str) -> Option<&'static Self> {
        Self::all_named(spelling).next()
    }

    /// Every unit that `spelling` can mean, the usual one first.
    pub fn all_named(spelling: &str) -> impl Iterator<Item = &'static Self> + use<> {
        let folded = text::fold(spelling);
        let written = spelling.to_lowercase();
        UNITS.iter().filter(move |unit| {
            unit.symbol.eq_ignore_ascii_case(&written)
                || unit.spellings.split(' ').any(|s| s == folded)
        })
    }

    pub fn is_money(&self) -> bool {
        matches!(self.family, Family::Money(_))
    }

    /// `amount` of this unit in `other`, if the two measure the same thing.
    pub fn convert(&self, amount: Number, other: &Self) -> Option<Number> {
        amount.scaled(self.size, other.size).filter(|_| self.family == other.family)
    }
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
    }
}
