//! XLSX, XLS and ODS, and workbooks of several sheets.

use itertools::Itertools;
use surepick::import::{Limits, Table};
use time::Date;

use crate::flat::*;
use crate::spreadsheets::*;
use crate::support::*;

const SHOP: &[Sheet<'_>] = &[
    ("Lamps", "Our lamps\nName|Price|Watts\nAqua|20|5\n~Secret|1|5\nBrio|30|9"),
    ("Rugs", "Price|Name\n50|Cosy\n~2|Old"),
    ("Last year", "Name|Price\nAqua|18\nBrio|28"),
    ("Staff", "Name|Phone\nSam|123"),
    ("~Costs", "Name|Price\nDune|3"),
];

#[test]
fn a_sheet_for_each_category_without_what_is_hidden() {
    for file in in_each_format(SHOP) {
        let expected = ["Lamps|Aqua|20|5", "Lamps|Brio|30|9", "Rugs|Cosy|50|"];
        assert_rows(&file, &["Type", "Name", "Price", "Watts"], &expected);
        assert_eq!(
            inferred(&file).report.lines(),
            [
                r#"Read 3 products from the sheets "Lamps", "Rugs" of a workbook."#,
                "Left out 2 rows: hidden or unpublished (rows Lamps!4, Rugs!3).",
                r#"Not read: "Last year", "Staff". These sheets have other columns, or the same products again."#,
            ]
        );
    }
}

#[test]
fn a_caller_chooses_the_sheets() {
    for file in in_each_format(SHOP) {
        let read = |sheets: &[&str]| {
            let sheets = sheets.iter().map(|&name| name.into()).collect_vec();
            Table::read_sheets(&file, "a", Limits::UPLOAD, Date::MIN, &sheets)
        };
        let table = read(&["rugs", "Last year"]).unwrap();
        assert_eq!(values(&with_column(&table, "Price").catalog, "Price"), ["50", "18", "28"]);
        let sheets = table.sheets().iter().map(|sheet| (&*sheet.name, sheet.is_read)).collect_vec();
        assert_eq!(
            sheets,
            [("Lamps", false), ("Rugs", true), ("Last year", true), ("Staff", false)]
        );
        assert!(
            read(&["Costs"]).unwrap_err().to_string().contains(r#"no table on a sheet "Costs""#)
        );
    }
}

#[test]
fn a_sheets_name_leads_its_headings_and_a_numbered_one_says_nothing() {
    let menu = "Name|Size|Price\nHot:\nTea|S|2\nCold:\nCola|S|3";
    let [file, ..] = in_each_format(&[("Drinks", menu), ("Food", "Name|Price\nBun|4")]);
    assert_eq!(cells(file, "Section"), ["Drinks > Hot", "Drinks > Cold", "Food"]);
    let [file, ..] =
        in_each_format(&[("Page 1", "Name|Price\nTea|2"), ("Page 2", "Name|Price\nBun|4")]);
    let model = inferred(file).catalog.model().clone();
    assert_eq!(model.attributes.iter().map(|a| &a.column).collect_vec(), ["Price"]);
}

#[test]
fn an_ods_sheet_is_read_as_it_is_shown() {
    let text = |text: &str| format!("<table:table-cell><text:p>{text}</text:p></table:table-cell>");
    let typed = |attributes: &str, shown: &str| {
        format!("<table:table-cell {attributes}><text:p>{shown}</text:p></table:table-cell>")
    };
    let rows = [
        ["Type", "Name", "ABV", "Volume", "Price"].map(text).concat(),
        [
            typed("table:number-rows-spanned='2'", "Lager"),
            text("<text:a xlink:href='https://a.example/1'>Red<text:s/>Fox</text:a>"),
            typed("office:value-type='percentage' office:value='0.045'", "5%"),
            typed("office:value-type='float' office:value='330'", "330 ml"),
            typed(
                "office:value-type='currency' office:currency='EUR' office:value='2.5'",
                "2,50 €",
            ),
        ]
        .concat(),
        "<table:covered-table-cell/><table:table-cell><office:annotation><text:p>Ask Sam</text:p>\
         </office:annotation><text:p>Owl</text:p></table:table-cell>\
         <table:table-cell table:number-columns-repeated='2'/>"
            .to_owned()
            + &text("3")
            + "<table:table-cell table:number-columns-repeated='16000'/>",
    ];
    let rows = rows.map(|cells| format!("<table:table-row>{cells}</table:table-row>")).concat();
    let blank = "<table:table-row table:number-rows-repeated='1048000'><table:table-cell/></table:table-row>";
    assert_rows(
        ods(&format!("<table:table table:name='A'>{rows}{blank}</table:table>")),
        &["Type", "Name", "ABV", "Volume", "Price", "Name link"],
        &["Lager|Red Fox|4.5 %|330 ml|2.5 EUR|https://a.example/1", "Lager|Owl|||3|"],
    );
}

#[test]
fn an_xls_sheet_is_read_as_it_is_shown() {
    let numbers = |numbers: &[u16]| numbers.iter().flat_map(|n| n.to_le_bytes()).collect_vec();
    let texts = ["Type", "Name", "ABV", "Price", "Since", "Lager"];
    let texts = texts.map(|text| [&[text.len() as u8, 0, 0], text.as_bytes()].concat()).concat();
    let shared = [
        record(0x41E, &[&numbers(&[164, 8]), &wide("0.00\\ \"€")]),
        [0, 10, 164, 14].map(|format| record(0xE0, &[&numbers(&[0, format])])).concat(),
        // The last text runs on into another record, in wider characters.
        record(0xFC, &[&[0; 8], &texts, &[4, 0, 0], b"Fo"]),
        record(0x3C, &[&wide("x名")]),
    ];
    let text = |row, column, index| record(0xFD, &[&numbers(&[row, column, 0, index, 0])]);
    let class = b"\xe0\xc9\xea\x79\xf9\xba\xce\x11\x8c\x82\x00\xaa\x00\x4b\xa9\x0b";
    let sheet = [
        (0..5).flat_map(|column| text(0, column, column)).collect(),
        record(0x06, &[&numbers(&[2, 1, 0, 0, 0, 0, 0xffff])]),
        record(0x207, &[&[3, 0], &wide("Owl")]),
        text(1, 0, 5),
        text(1, 1, 6),
        record(0x203, &[&numbers(&[1, 2, 1]), &0.045f64.to_le_bytes()]),
        // 250 hundredths, and the day 36526.
        record(
            0xBD,
            &[
                &numbers(&[1, 3, 2, 250 << 2 | 3, 0, 3]),
                &(36526u32 << 2 | 2).to_le_bytes(),
                &[4, 0],
            ],
        ),
        record(0xE5, &[&numbers(&[1, 1, 2, 0, 0])]),
        record(
            0x1B8,
            &[&numbers(&[1, 1, 1, 1]), class, &[0; 4], &wide("https://a.example/1\0")[1..]],
        ),
    ];
    assert_rows(
        xls_stream(&shared.concat(), &[("A", 0, sheet.concat())]),
        &["Type", "Name", "ABV", "Price", "Since", "Name link"],
        &["Lager|Fox名|4.5 %|2.5 €|2000-01-01|https://a.example/1", "Lager|Owl||||"],
    );
    assert!(refusal(xls_stream(&record(0x2F, &[]), &[])).contains("password-protected"));
}

#[test]
fn a_list_that_is_mostly_folded_up_hides_nothing_by_it() {
    let count = |last_folded| {
        let mut workbook = rust_xlsxwriter::Workbook::new();
        let sheet = workbook.add_worksheet();
        sheet.write_row(0, 0, ["Name", "Price"]).unwrap();
        sheet.write_column(1, 0, ["Pot"; 9]).unwrap().write_column(1, 1, 1..10).unwrap();
        sheet.group_rows_collapsed(1, last_folded).unwrap().set_row_hidden(9).unwrap();
        cells(workbook.save_to_buffer().unwrap(), "Price").len()
    };
    assert_eq!([2, 7].map(count), [6, 8]);
}
