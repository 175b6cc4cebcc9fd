//! Numbers, money, units and lists, as each language writes them.

use surepick::language::{Amount, Joint, Language, Number, Text};

fn amount(number: f64, unit: &str) -> Text {
    let unit = Some(unit.to_owned()).filter(|unit| !unit.is_empty());
    Text::Amount(Amount { number: Number::from_f64(number).unwrap(), unit, is_price: false })
}

fn price(number: f64, unit: &str) -> Text {
    let Text::Amount(amount) = amount(number, unit) else { unreachable!() };
    Text::Amount(Amount { is_price: true, ..amount })
}

#[test]
fn english_amounts_read_naturally() {
    for (text, written) in [
        (price(1299.5, "EUR"), "€1,299.50"),
        (price(59500.0, "ARS"), "59,500 ARS"),
        (price(950.0, "Ft"), "950 HUF"),
        (price(1299.5, ""), "1,299.50"),
        (amount(14.0, "inch"), "14″"),
        (amount(2000.0, "GB"), "2 TB"),
        (amount(-1200.0, "points"), "-1,200 points"),
        (amount(2015.0, ""), "2015"),
        (amount(1.360777, "kg"), "1.361 kg"),
        (amount(1.0, "nights"), "1 night"),
        (Text::list(Joint::Or, ["a", "b", "c"]), "a, b or c"),
    ] {
        assert_eq!(Language::english().render(&text), written);
    }
}
