//! What holds for any file.

use itertools::Itertools;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use surepick::import::{self, ImportError, SavedModel};
use surepick::language::Number;

use crate::support::*;

const HEADERS: &[&str] = &[
    "Name",
    "Price",
    "Cost (€)",
    "Size",
    "Type",
    "Brand",
    "RAM",
    "Min age",
    "Max age",
    "Stock",
    "Link",
    "SKU",
    "Tags",
    "Month",
    "Weight kg/m",
    "",
    "名前",
];

fn cell() -> impl Strategy<Value = String> {
    let words = &["", "yes", "no", "S", "M", "XL", "May", "a, b", "N/A", "/p", "https://a.example"];
    prop_oneof![
        select(&words[..]).prop_map(str::to_owned),
        "[-€]?[0-9]{1,3}([.,-][0-9]{1,3})?( ?(GB|TB|k|kg|mg))?",
        "[0-9]{10,16}",
        "[ -~é€\u{1b}\u{a0}]{0,8}",
    ]
}

fn csv(rows: &[Vec<String>], separator: u8) -> Vec<u8> {
    let mut writer = csv::WriterBuilder::new().delimiter(separator).from_writer(Vec::new());
    rows.iter().for_each(|row| writer.write_record(row).expect("rows are equally long"));
    writer.into_inner().expect("memory can be written to")
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(128))]

    #[test]
    fn nothing_panics(file in "[-a1,;\t\"\r\n\\[\\]{}:. é]{0,60}", bytes in vec(any::<u8>(), 0..60)) {
        let _ = (try_inferred(file), try_inferred(&bytes), import::parse_model(&bytes));
    }

    #[test]
    fn an_inferred_model_builds_and_survives_printing(
        header in vec(select(HEADERS).prop_map(str::to_owned), 4),
        rows in vec(vec(cell(), 4), 1..6),
    ) {
        let Ok(table) = table(csv(&[vec![header], rows].concat(), b',')) else { return Ok(()) };
        let Ok(inference) = import::infer(&table, "Test") else { return Ok(()) };
        let printed = toml::to_string(&inference.model).unwrap();
        let reread = import::parse_model(printed.as_bytes()).unwrap();
        prop_assert_eq!(&reread, &inference.model);
        let built = import::build(&table, reread, &[]);
        prop_assert!(matches!(built, Ok(_) | Err(ImportError::NothingLeft)), "{built:?}");
    }

    #[test]
    fn a_saved_model_fits_its_own_table_unchanged_and_any_other_soundly(
        headers in [vec(select(HEADERS).prop_map(str::to_owned), 4), vec(select(HEADERS).prop_map(str::to_owned), 4)],
        rows in [vec(vec(cell(), 4), 1..6), vec(vec(cell(), 4), 1..6)],
    ) {
        let tables = [0, 1].map(|n| table(csv(&[vec![headers[n].clone()], rows[n].clone()].concat(), b',')));
        let [Ok(first), Ok(second)] = tables else { return Ok(()) };
        let Ok(saved) = SavedModel::inferred(&first, "Test") else { return Ok(()) };
        prop_assert_eq!(&import::fit(&first, &saved).unwrap().saved, &saved);

        let Ok(fitted) = import::fit(&second, &saved) else { return Ok(()) };
        for new in fitted.saved.attributes() {
            let old = saved.attributes().find(|old| old.column == new.column);
            prop_assert!(old.is_none_or(|old| old.unit.is_none() || old.unit == new.unit));
        }
        let again = import::fit(&second, &fitted.saved).unwrap();
        prop_assert_eq!((&again.saved.model, again.lost), (&fitted.saved.model, Vec::new()));
        let built = import::build(&second, fitted.saved.model, &[]);
        prop_assert!(matches!(built, Ok(_) | Err(ImportError::NothingLeft)), "{built:?}");
    }

    #[test]
    fn prices_read_back_in_any_local_style(
        cents in vec(1..999_999_999u32, 2..8),
        (mark, grouper) in select(&[(".", ","), (",", "."), (",", " "), (".", "'"), (",", "")][..]),
        separator in select(&b",;\t"[..]),
    ) {
        let written = |cents: u32| {
            let whole = (cents / 100).to_string().into_bytes();
            let whole = whole.rchunks(3).rev().map(String::from_utf8_lossy).join(grouper);
            vec!["Item".to_owned(), format!("{whole}{mark}{:02} €", cents % 100)]
        };
        let header = vec!["Name".to_owned(), "Price".to_owned()];
        let rows = std::iter::once(header).chain(cents.iter().copied().map(written)).collect_vec();
        let model = "[[attribute]]\ncolumn = 'Price'\nkind = 'number'";
        let imported = modelled(model, &String::from_utf8(csv(&rows, separator)).unwrap());
        let expected = cents.iter().map(|&c| Number::from_millionths(i128::from(c) * 10_000).unwrap());
        prop_assert_eq!(values(&imported.catalog, "Price"), expected.map(|n| n.to_string()).collect_vec());
    }
}
