//! Each limit, at its value and one past it.

use itertools::Itertools;
use rust_xlsxwriter::Workbook;
use surepick::import::{Limits, Table};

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
