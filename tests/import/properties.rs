//! What holds for any file.

use itertools::Itertools;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use surepick::import::{self, ImportError, SavedModel};
use surepick::language::Number;

use crate::flat::cells;
use crate::spreadsheets::{self, ods, record, xls_stream};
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

const MARKUP: &[&str] = &[
    "<a>",
    "</a>",
    "<a>x</a>",
    "<g:price>5</g:price>",
    "<a name='b'/>",
    "&amp;",
    "&",
    "&#0;",
    "é",
    "<![CDATA[<p>x]]>",
    "<!--",
    "<table:table-cell office:value-type='float'>",
    "</table:table-cell>",
    "<text:p>1</text:p>",
    "<style>",
];

/// Every kind that the reader of XLS looks into.
const RECORDS: &[u16] = &[
    0x06, 0x0A, 0x22, 0x3C, 0x42, 0x85, 0xBD, 0xD6, 0xE0, 0xE5, 0xFC, 0xFD, 0x1B8, 0x203, 0x204,
    0x205, 0x207, 0x208, 0x27E, 0x41E, 0x809,
];

const EXPORTS: &[&str] = &[
    "handleId,fieldType,name,price,surcharge,discountMode,discountValue",
    "sku,name,price,attribute_set_code,product_type,configurable_variations,additional_attributes",
    "Item Type,Product Name,Price,Product Code/SKU,Product Visible?,Category",
    "id,title,link,availability,price,installment,product_detail",
    "ID,Type,Name,Regular price,Parent,Categories",
];

const EXPORT_CELLS: &[&str] = &[
    "",
    "a",
    "é",
    "1",
    "-4000000000000",
    "4000000000000",
    "PERCENT",
    "Rule",
    "SKU",
    "[ADD]é",
    "[RB]a=é,b=",
    "configurable",
    "simple",
    "sku=a,b=c|sku=",
    "65535:4000000000000 USD",
    "id:1",
    "a>\\,,>",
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
    fn no_markup_panics(pieces in vec(select(MARKUP), 0..20)) {
        let markup = pieces.concat();
        let _ = table(format!("<rss><channel><item>{markup}</item></channel></rss>"));
        let _ = table(ods(&format!("<table:table><table:table-row>{markup}</table:table-row></table:table>")));
        let _ = table(format!("Name;Price\n{markup};5\n"));
    }

    #[test]
    fn no_record_panics(records in vec((select(RECORDS), vec(select(&[0u8, 1, 2, 9, 255][..]), 0..24)), 0..6)) {
        let records = records.iter().flat_map(|(kind, data)| record(*kind, &[data])).collect_vec();
        let _ = table(xls_stream(&records, &[("A", 0, Vec::new())]));
        let _ = table(xls_stream(&[], &[("A", 0, records)]));
    }

    #[test]
    fn no_export_panics(header in select(EXPORTS), cells in vec(select(EXPORT_CELLS), 0..80)) {
        let header = header.split(',').map(str::to_owned).collect_vec();
        let rows = cells.chunks_exact(header.len()).map(|row| row.iter().map(|&cell| cell.into()).collect());
        let _ = try_inferred(csv(&[header.clone()].into_iter().chain(rows).collect_vec(), b','));
    }

    #[test]
    fn every_format_gives_the_same_cells(products in vec(("[A-Zé名][a-z&<\"]{2,9}", 1..1_000_000u32), 1..6)) {
        let price = |cents: u32| (f64::from(cents) / 100.0).to_string();
        let rows = products.iter().map(|(name, cents)| vec![format!("My {name}"), price(*cents)]);
        let rows = [vec!["Name".into(), "Price".into()]].into_iter().chain(rows).collect_vec();
        let items = rows[1..].iter().map(|row| {
            format!("<entry><Name>{}</Name><Price>{}</Price></entry>", html_escape::encode_text(&row[0]), row[1])
        });
        let text = rows.iter().map(|row| row.join("|")).join("\n");
        let mut files = spreadsheets::in_each_format(&[("A", &text)]).to_vec();
        files.push(format!("<feed>{}</feed>", items.format("")).into());
        for (file, column) in files.iter().cartesian_product([0, 1]) {
            prop_assert_eq!(cells(file, &rows[0][column]), cells(csv(&rows, b','), &rows[0][column]));
        }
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
        prop_assert!(matches!(built, Ok(_) | Err(ImportError::NothingLeft | ImportError::SoldOut)), "{built:?}");
    }

    #[test]
    fn a_saved_model_fits_its_own_table_unchanged_and_any_other_soundly(
        headers in [vec(select(HEADERS).prop_map(str::to_owned), 4), vec(select(HEADERS).prop_map(str::to_owned), 4)],
        rows in [vec(vec(cell(), 4), 1..6), vec(vec(cell(), 4), 1..6)],
    ) {
        let tables = [0, 1].map(|n| table(csv(&[vec![headers[n].clone()], rows[n].clone()].concat(), b',')));
        let [Ok(first), Ok(second)] = tables else { return Ok(()) };
        let Ok(saved) = SavedModel::inferred(&first, "Test") else { return Ok(()) };
        prop_assert_eq!(&import::fit(&first, &saved).unwrap(), &saved);

        let Ok(fitted) = import::fit(&second, &saved) else { return Ok(()) };
        for new in fitted.attributes() {
            let old = saved.attributes().find(|old| old.column == new.column);
            prop_assert!(old.is_none_or(|old| old.unit.is_none() || old.unit == new.unit));
        }
        let again = import::fit(&second, &fitted).unwrap();
        prop_assert_eq!(&again.model, &fitted.model);
        let built = import::build(&second, fitted.model, &[]);
        prop_assert!(matches!(built, Ok(_) | Err(ImportError::NothingLeft | ImportError::SoldOut)), "{built:?}");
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
