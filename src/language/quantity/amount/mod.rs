//! The one grammar of amounts, for cells and typed lines alike.
//!
//! An amount is a sign, a currency, a number, a magnitude and a unit, of which only the number is
//! needed: "-2", "R95.00", "1,2 Mio. €", "2 lb 3 oz", "half an hour". [`scan`] reads one from the
//! start of a typed line, and [`read`] from a whole cell.

mod cell;
mod grammar;
mod numerals;
mod words;

pub use cell::{is_upper_limit, period, range, read};
pub use grammar::scan;
pub use words::{items, price_magnitude};

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::language::Quantity;

    fn shown(quantity: Quantity<'_>) -> String {
        format!("{} {}", quantity.digits.certain().unwrap(), quantity.unit.unwrap_or(""))
            .trim()
            .into()
    }

    #[test]
    fn cells_and_lines_share_the_grammar() {
        let cases = [
            ("1008.9999999999999", "1009"),
            ("€1.299,50", "1299.5 €"),
            ("1 299,50 kr", "1299.5 kr"),
            ("Rs.1,23,456", "123456 Rs"),
            ("1.2 crore", "12000000"),
            ("$1.2M", "1200000 $"),
            ("1.2k", "1200"),
            ("1k2", "1200"),
            ("1.37kg", "1.37 kg"),
            ("-.5", "-0.5"),
            ("-$5", "-5 $"),
            ("R95.00", "95 R"),
            ("KSh 95", "95 KSh"),
            ("S/ 95", "95 S/"),
            ("９５円", "95 円"),
            ("3万円", "30000 円"),
            ("٩٥ د.إ", "95 د.إ"),
            ("11€50", "11.5 €"),
            ("1h30", "1.5 h"),
            ("5' 7\"", "67 ″"),
            ("6'4", "76 ″"),
            ("2-1/4 in", "2.25 in"),
            ("1 year", "1 years"),
        ];
        for (text, expected) in cases {
            assert_eq!(read(text).map(shown).as_deref(), Some(expected), "{text}");
            assert_eq!(scan(text, "en"), read(text).map(|cell| (text.len(), cell)), "{text}");
        }
        assert_eq!(read("1.2.3"), None);
    }

    #[test]
    fn numbers_can_be_spelled_out() {
        let cases = [
            ("en", "three thousand five hundred and twenty-one", "3521"),
            ("en", "fifteen hundred euros", "1500 euros"),
            ("en", "an hour and a half", "1.5 hour"),
            ("en", "two three", "2"),
            ("de", "zweitausendfünfhundertvierundzwanzig", "2524"),
            ("fr", "mille quatre-vingt-dix-neuf", "1099"),
            ("es", "mil doscientos treinta y dos", "1232"),
            ("it", "duemilanovecento", "2900"),
        ];
        for (language, text, expected) in cases {
            assert_eq!(scan(text, language).map(|read| shown(read.1)).as_deref(), Some(expected));
        }
        assert_eq!((scan("a laptop", "en"), scan("due", "en")), (None, None));
    }

    proptest! {
        #[test]
        fn any_text_is_safe(text in "([-−+0-9９.,'\"/ k€$hé½\u{a0}]|one|and|lb|oz|half){0,16}") {
            prop_assert!(scan(&text, "de").is_none_or(|(length, _)| text.is_char_boundary(length)));
            prop_assert!(read(&text).is_none_or(|quantity| quantity.unit != Some("")));
            range(&text);
        }
    }
}
