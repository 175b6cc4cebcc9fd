//! Each limit, at its value and one past it.

use itertools::Itertools;
use rust_xlsxwriter::Workbook;
use surepick::import::{self, Limits, Table};

use crate::spreadsheets::{archive, ods, record, xls_stream};
use crate::support::rows;

fn refusal(file: impl AsRef<[u8]>, limits: Limits) -> Option<String> {
    Table::read(file.as_ref(), "test", limits).err().map(|error| error.to_string())
}

#[test]
fn bytes() {
    let file = "Name,Price\nAqua,5\n";
    assert_eq!(refusal(file, Limits { bytes: file.len(), ..Limits::UPLOAD }), None);
    let large = vec![b'a'; Limits::UPLOAD.bytes + 1];
    assert_eq!(
        refusal(large, Limits::UPLOAD).unwrap(),
        "the file is larger than the limit of 25 MB"
    );
}

#[test]
fn rows_in_text_and_json() {
    let limits = Limits { rows: 50, ..Limits::UPLOAD };
    let csv = |count| rows("Name,Price", count, |n| format!("Aqua,{n}"));
    let json = |count| "{\"name\": \"Aqua\"}\n".repeat(count);
    assert_eq!((refusal(csv(50), limits), refusal(json(50), limits)), (None, None));
    for file in [csv(51), json(51)] {
        assert_eq!(refusal(file, limits).unwrap(), "the table has more than the limit of 50 rows");
    }
}

#[test]
fn different_words() {
    let build = |count| {
        let file = rows("Name,Price", count, |n| format!("Lamp {n},{}", 5 + n % 7));
        let table = Table::read(file.as_bytes(), "test", Limits { words: 51, ..Limits::UPLOAD })?;
        import::build(&table, import::infer(&table, "lamps")?.model, &[])
    };
    assert_eq!(build(50).unwrap().catalog.products().len(), 50);
    for count in [51, 500] {
        assert!(build(count).unwrap_err().to_string().contains("limit of 51 different words"));
    }
}

#[test]
fn columns_in_text_and_json() {
    let csv = |count| {
        rows(&(0..count).map(|n| format!("c{n}")).join(","), 1, |_| vec!["1"; count].join(","))
    };
    let json = |count| format!("[{{{}}}]", (0..count).map(|n| format!("\"c{n}\": 1")).join(","));
    for file in [csv(300), json(300)] {
        assert_eq!(refusal(file, Limits::UPLOAD), None);
    }
    for file in [csv(301), json(301)] {
        assert!(refusal(file, Limits::UPLOAD).unwrap().contains("limit of 300 columns"));
    }
}

#[test]
fn what_a_workbook_unpacks_to() {
    let limits = Limits { unpacked: 1 << 20, ..Limits::UPLOAD };
    let workbook = |cell: &dyn Fn(u32) -> String| {
        let mut workbook = Workbook::new();
        let sheet = workbook.add_worksheet();
        sheet.write(0, 0, "Name").unwrap().write_column(1, 0, (0..50).map(cell)).unwrap();
        workbook.save_to_buffer().unwrap()
    };
    let long = "a".repeat(30_000);
    assert_eq!(refusal(workbook(&|n| format!("Aqua {n}")), limits), None);
    let (distinct, shared) = (workbook(&|n| format!("{long}{n}")), workbook(&|_| long.clone()));
    for file in [distinct, shared] {
        assert!(refusal(file, limits).unwrap().contains("unpacks to more than the limit of 1 MB"));
    }
}

#[test]
fn json_properties_do_not_use_up_the_columns() {
    let product = |n| format!(r#"{{"name": "Aqua", "specs": [{{"name": "p{n}", "value": 1}}]}}"#);
    assert_eq!(refusal(rows("", 400, product), Limits::UPLOAD), None);
}

/// So that a small file is enough to pass them.
const SMALL: Limits = Limits { unpacked: 4 << 20, memory: 2 << 20, ..Limits::UPLOAD };

#[track_caller]
fn assert_too_much(refusal: Option<String>, what: &str) {
    let refusal = refusal.unwrap_or_else(|| panic!("{what} was read"));
    assert!(
        refusal.contains("2 MB of memory") || refusal.contains("limit of 4 MB"),
        "{what}: {refusal}"
    );
}

/// A workbook with these shared strings, styles and rows after a small table.
fn workbook(strings: &str, styles: &str, rows: &str) -> Vec<u8> {
    let row = |n, cells: [&str; 2]| {
        let cells = cells.map(|cell| format!("<c t='inlineStr'><is><t>{cell}</t></is></c>"));
        format!("<row r='{n}'>{}</row>", cells.concat())
    };
    let table = row(1, ["Name", "Price"]) + &row(2, ["Aqua", "5"]);
    let link = |kind, target| {
        format!(
            "<Relationships><Relationship Id='a' Type='http://schemas.openxmlformats.org/officeDocument/2006/relationships/{kind}' Target='{target}'/></Relationships>"
        )
    };
    let parts = [
        ("[Content_Types].xml", "<Types/>".into()),
        ("_rels/.rels", link("officeDocument", "xl/workbook.xml")),
        ("xl/_rels/workbook.xml.rels", link("worksheet", "worksheets/a.xml")),
        (
            "xl/workbook.xml",
            "<workbook><sheets><sheet name='A' r:id='a'/></sheets></workbook>".into(),
        ),
        ("xl/sharedStrings.xml", format!("<sst>{strings}</sst>")),
        ("xl/styles.xml", format!("<styleSheet>{styles}</styleSheet>")),
        (
            "xl/worksheets/a.xml",
            format!("<worksheet><sheetData>{table}{rows}</sheetData></worksheet>"),
        ),
    ];
    archive(&parts)
}

#[test]
fn a_workbook_is_counted_before_anything_is_copied() {
    assert_eq!(refusal(workbook("", "", ""), SMALL), None);
    let (long, blank) = ("a".repeat(20_000), " ".repeat(20_000));
    let shared = |text| format!("<si><t xml:space='preserve'>{text}</t></si>");
    let sharing = format!("<row>{}</row>", "<c t='s'><v>0</v></c>".repeat(300));
    let format = format!("<numFmts><numFmt numFmtId='200' formatCode='{long}'/></numFmts>");
    let styles = |count| format!("<cellXfs>{}</cellXfs>", "<xf numFmtId='200'/>".repeat(count));
    let runs = format!("<r><t>{long}</t></r></row>").repeat(50);
    let cases = [
        ("one string in every cell", workbook(&shared(&long), "", &sharing)),
        ("one blank string in every cell", workbook(&shared(&blank), "", &sharing)),
        ("one huge string", workbook(&shared(&long.repeat(50)), "", "")),
        (
            "plain cells before it",
            workbook("", "", &format!("<row><c r=\"A3\"><v>1</v></c>{}", "<a>".repeat(40_000))),
        ),
        ("many strings", workbook(&"<si/>".repeat(40_000), "", "")),
        ("many styles", workbook("", &styles(3000), "")),
        ("one format in every style", workbook("", &(format + &styles(200)), "")),
        ("one cell of many runs", workbook("", "", &format!("<row><c><is>{runs}</is></c></row>"))),
        ("a huge comment", workbook("", "", &format!("<!--{}-->", "<a>".repeat(200_000)))),
        ("deep nesting", workbook("", "", &"<a>".repeat(40_000))),
    ];
    for (what, file) in cases {
        assert_too_much(refusal(file, SMALL), what);
    }
}

#[test]
fn text_that_rows_share_is_counted_for_each() {
    let long = "a".repeat(20_000);
    let variants = format!(r#"[{{"title": "{long}", "variants": [{}]}}]"#, ["1"; 300].join(","));
    let shopify = format!(
        "Handle,Title,Variant Price,Type,Product Category\na,A,1,T,{long}\n{}",
        "a,,1,,\n".repeat(300)
    );
    let woocommerce = format!(
        "ID,Type,Name,Regular price,Parent,Categories\n1,variable,A,,,{long}>a\n{}",
        ",variation,A,1,id:1,\n".repeat(300)
    );
    let separators = format!("Name,Price\nAqua,5{}\nBrio,6\n", ",".repeat(100_000));
    let gap = format!("Name,Price\nAqua,5{}Brio,6\n", "\n".repeat(100_000));
    for file in [variants, shopify, woocommerce, separators, gap] {
        assert_too_much(refusal(&file, SMALL), &file[..20]);
    }
}

#[test]
fn an_unclosed_quote_is_named_however_much_follows_it() {
    let file = format!("Name,Price\nAqua,5\n\"Brio,6\n{}", "Cosy,7\n".repeat(20_000));
    assert!(refusal(file, SMALL).unwrap().contains("row 3 opens a quotation mark"));
}

#[test]
fn a_huge_json_key_is_shortened() {
    let members = (0..200).map(|n| format!("\"k{n}\": 1")).join(",");
    let file = format!(r#"[{{"name": "Aqua", "{}": {{{members}}}}}]"#, "a".repeat(100_000));
    assert_eq!(refusal(file, SMALL), None);
}

#[test]
fn a_catalog_is_counted_before_it_is_built() {
    let attribute =
        |n, kind| format!("[[attribute]]\ncolumn = 'c{n}'\nsource = 'A'\nkind = '{kind}'\n");
    let few = rows("A\tB", 1000, |n| format!("{n}\t{}", "b".repeat(40)));
    let tags = rows("A\tB", 100, |n| format!("{n}{}\tb", ",a".repeat(1000)));
    let cases = [
        (format!("title = {:?}\n{}", ["B"; 100], attribute(0, "number")), &few),
        (
            format!(
                "url = 'A'\nshop = 'a.example/{}'\n{}",
                "a".repeat(2000),
                attribute(0, "number")
            ),
            &few,
        ),
        ((0..50).map(|n| attribute(n, "category")).collect(), &few),
        (attribute(0, "tags"), &tags),
    ];
    for (model, file) in cases {
        let table = Table::read(file.as_bytes(), "test", SMALL).unwrap();
        let built = import::build(&table, import::parse_model(model.as_bytes()).unwrap(), &[]);
        assert_too_much(built.err().map(|error| error.to_string()), &model[..40]);
    }
}

#[test]
fn other_workbooks_feeds_and_archives_are_counted_too() {
    let long = "a".repeat(8000);
    let cell = format!(
        "<table:table-cell table:number-columns-repeated='200'><text:p>{long}</text:p></table:table-cell>"
    );
    let repeated = |state: &str, cell: &str| {
        let row = format!(
            "<table:table-row table:number-rows-repeated='4000000000' {state}>{cell}</table:table-row>"
        );
        ods(&format!("<table:table table:name='A'>{row}</table:table>"))
    };
    let dash = "<table:table-cell><text:p>-</text:p></table:table-cell>";
    let texts = record(0xFC, &[&[0; 8], &8000u16.to_le_bytes(), &[0], long.as_bytes()]);
    let sharing = (0..1000u16).flat_map(|row| record(0xFD, &[&row.to_le_bytes(), &[0; 8]]));
    let item = |inner: String| format!("<rss><channel><item>{inner}</item></channel></rss>");
    let cases = [
        ("a repeated cell", repeated("", &cell)),
        ("a repeated hidden row", repeated("table:visibility='collapse'", dash)),
        ("a huge sheet", ods(&long.repeat(200))),
        ("one text in every cell", xls_stream(&texts, &[("A", 0, sharing.collect())])),
        ("a huge packed file", archive(&[("a.csv", long.repeat(200))])),
        ("a huge item", item("<a/>".repeat(20_000)).into()),
        ("deep nesting", item("<a>".repeat(20_000)).into()),
    ];
    for (what, file) in cases {
        assert_too_much(refusal(file, SMALL), what);
    }
}
