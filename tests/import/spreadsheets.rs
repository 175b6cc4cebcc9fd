//! Writes small workbooks in each format.

use std::io::{Cursor, Write};

use itertools::Itertools;
use rust_xlsxwriter::Workbook;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

/// A name and rows, with bars between cells. A leading "~" hides a sheet or a row.
pub type Sheet<'a> = (&'a str, &'a str);

/// As XLSX, XLS and ODS.
pub fn in_each_format(sheets: &[Sheet<'_>]) -> [Vec<u8>; 3] {
    [as_xlsx(sheets), as_xls(sheets), as_ods(sheets)]
}

pub fn archive(files: &[(&str, impl AsRef<[u8]>)]) -> Vec<u8> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in files {
        archive.start_file(*name, SimpleFileOptions::default()).unwrap();
        archive.write_all(content.as_ref()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

/// A spreadsheet with these tables, in which the style "unseen" hides one.
pub fn ods(tables: &str) -> Vec<u8> {
    let style = "<style:style style:name='unseen'><style:table-properties table:display='false'/></style:style>";
    let content = format!("<office:document-content>{style}{tables}</office:document-content>");
    archive(&[
        ("mimetype", "application/vnd.oasis.opendocument.spreadsheet"),
        ("content.xml", &content),
    ])
}

pub fn record(kind: u16, parts: &[&[u8]]) -> Vec<u8> {
    let data = parts.concat();
    [&kind.to_le_bytes()[..], &(data.len() as u16).to_le_bytes(), &data].concat()
}

/// A text as XLS has it after its length.
pub fn wide(text: &str) -> Vec<u8> {
    [1].into_iter().chain(text.encode_utf16().flat_map(u16::to_le_bytes)).collect()
}

/// An XLS workbook with these `shared` records, and each sheet's name, state and records.
pub fn xls_stream(shared: &[u8], sheets: &[(&str, u8, Vec<u8>)]) -> Vec<u8> {
    let part =
        |records: &[u8]| [&record(0x809, &[&[0, 6]])[..], records, &record(0x0A, &[])].concat();
    let head = |mut start: usize| {
        let entries = sheets.iter().flat_map(|(name, state, records)| {
            let own = (start as u32).to_le_bytes();
            start += part(records).len();
            record(0x85, &[&own, &[*state, 0, name.chars().count() as u8], &wide(name)])
        });
        part(&[shared, &entries.collect_vec()].concat())
    };
    let mut stream = head(head(0).len());
    stream.extend(sheets.iter().flat_map(|(.., records)| part(records)));
    let mut file = cfb::CompoundFile::create(Cursor::new(Vec::new())).unwrap();
    file.create_stream("Workbook").unwrap().write_all(&stream).unwrap();
    file.into_inner().into_inner()
}

/// Whether it is hidden, and the rest.
fn state(text: &str) -> (bool, &str) {
    (text.starts_with('~'), text.trim_start_matches('~'))
}

fn as_xlsx(sheets: &[Sheet<'_>]) -> Vec<u8> {
    let mut workbook = Workbook::new();
    for &(name, rows) in sheets {
        let (is_hidden, name) = state(name);
        let sheet = workbook.add_worksheet().set_name(name).unwrap().set_hidden(is_hidden);
        for (row, (is_hidden, cells)) in (0..).zip(rows.lines().map(state)) {
            for (column, cell) in (0..).zip(cells.split('|')) {
                match cell.parse::<f64>() {
                    Ok(number) => sheet.write(row, column, number).unwrap(),
                    Err(_) => sheet.write(row, column, cell).unwrap(),
                };
            }
            if is_hidden {
                sheet.set_row_hidden(row).unwrap();
            }
        }
    }
    workbook.save_to_buffer().unwrap()
}

fn as_xls(sheets: &[Sheet<'_>]) -> Vec<u8> {
    let row = |(row, (is_hidden, cells)): (u16, (bool, &str))| {
        let mut records =
            record(0x208, &[&row.to_le_bytes(), &[0; 10], &[u8::from(is_hidden) << 5, 0, 0, 0]]);
        for (column, cell) in (0u16..).zip(cells.split('|')) {
            let place = [row, column, 0].map(u16::to_le_bytes).concat();
            records.extend(match cell.parse::<f64>() {
                Ok(number) => record(0x203, &[&place, &number.to_le_bytes()]),
                Err(_) => record(0x204, &[&place, &[cell.chars().count() as u8, 0], &wide(cell)]),
            });
        }
        records
    };
    let sheets = sheets.iter().map(|&(name, rows)| {
        let (is_hidden, name) = state(name);
        (name, is_hidden.into(), (0..).zip(rows.lines().map(state)).flat_map(row).collect())
    });
    xls_stream(&[], &sheets.collect_vec())
}

fn as_ods(sheets: &[Sheet<'_>]) -> Vec<u8> {
    let cell = |cell: &str| {
        let value =
            cell.parse::<f64>().map(|n| format!("office:value-type='float' office:value='{n}'"));
        let (value, text) = (value.unwrap_or_default(), html_escape::encode_text(cell));
        format!("<table:table-cell {value}><text:p>{text}</text:p></table:table-cell>")
    };
    let row = |(is_hidden, cells): (bool, &str)| {
        let state = if is_hidden { "table:visibility='collapse'" } else { "" };
        format!(
            "<table:table-row {state}>{}</table:table-row>",
            cells.split('|').map(cell).join("")
        )
    };
    let mut tables = sheets.iter().map(|&(name, rows)| {
        let (is_hidden, name) = state(name);
        let (style, rows) =
            (if is_hidden { "unseen" } else { "" }, rows.lines().map(state).map(row).join(""));
        format!("<table:table table:name='{name}' table:style-name='{style}'>{rows}</table:table>")
    });
    ods(&tables.join(""))
}
