//! OpenDocument spreadsheets.
//!
//! They are read here because calamine spells out every repeated cell, with no limit on their
//! texts, and drops units, links and which rows are hidden.

use std::io::Read;

use foldhash::HashSet;
use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};

use super::damage::damaged;
use super::formats;
use super::grid::{ENTRY_BYTES, Grid, Layout};
use super::sheets::Sheets;
use crate::import::limits::Meter;
use crate::import::read::packed;
use crate::import::read::xml::{self, attribute};
use crate::import::{ImportError, Table, cells};
use crate::language::Unit;

type Xml<'a> = Reader<&'a [u8]>;

/// A cell that is not empty.
struct Cell {
    column: usize,
    /// How many rows it is merged down, its own included.
    rows: u32,
    text: String,
    link: Option<String>,
}

pub fn read(content: impl Read, sheets: &mut Sheets<'_>) -> Result<(), ImportError> {
    let meter = sheets.meter;
    let content = String::from_utf8(packed::read(content, meter)?).map_err(damaged)?;
    // The reader keeps the name of each element that is open.
    meter.limits.check_memory(4 * content.len())?;
    let mut xml = xml::reader(&content);
    let (mut style, mut hidden_styles) = (None, HashSet::default());
    loop {
        let tag = match xml.read_event().map_err(damaged)? {
            Event::Start(tag) => tag,
            Event::Eof => return Ok(()),
            _ => continue,
        };
        match tag.local_name().as_ref() {
            "style" => style = attribute(&tag, "name"),
            "table-properties" if attribute(&tag, "display").as_deref() == Some("false") => {
                meter.hold(ENTRY_BYTES)?;
                hidden_styles.extend(style.take());
            }
            "table" => {
                let style = attribute(&tag, "style-name").unwrap_or_default();
                let name = attribute(&tag, "name").unwrap_or_default();
                if hidden_styles.contains(&style)
                    || !sheets.offer(&name, || sheet(&mut xml, meter))?
                {
                    skip(&mut xml, &tag)?;
                }
            }
            _ => {}
        }
    }
}

fn sheet(xml: &mut Xml<'_>, meter: &Meter) -> Result<Table, ImportError> {
    let (mut grid, mut next) = (Grid::new(Layout::default(), meter), 1u32);
    loop {
        match xml.read_event().map_err(damaged)? {
            Event::Start(tag) if tag.local_name().as_ref() == "table-row" => {
                let numbers = next..next.saturating_add(count(&tag, "number-rows-repeated"));
                next = numbers.end;
                let is_hidden = attribute(&tag, "visibility").is_some_and(|how| how != "visible");
                let cells = row(xml, meter)?;
                for number in numbers.take_while(|_| !cells.is_empty()) {
                    meter.unpack(cells.len() * size_of::<usize>())?;
                    add_row(&mut grid, number, &cells, is_hidden, meter)?;
                }
            }
            Event::Start(tag) if tag.local_name().as_ref() == "shapes" => skip(xml, &tag)?,
            Event::End(tag) if tag.local_name().as_ref() == "table" => return grid.finish(),
            Event::Eof => return Err(damaged("a sheet has no end")),
            _ => {}
        }
    }
}

fn add_row(
    grid: &mut Grid<'_>,
    number: u32,
    cells: &[Cell],
    is_hidden: bool,
    meter: &Meter,
) -> Result<(), ImportError> {
    if is_hidden {
        meter.hold(ENTRY_BYTES)?;
        grid.layout.hidden.insert(number);
    }
    for cell in cells {
        let place = (number, cell.column);
        if cell.rows > 1 {
            meter.hold(ENTRY_BYTES)?;
            grid.layout.merged.insert(place, number.saturating_add(cell.rows - 1));
        }
        if let Some(link) = &cell.link {
            meter.hold(ENTRY_BYTES + link.len())?;
            grid.layout.links.insert(place, link.clone());
        }
        grid.set(place, cell.text.clone().into())?;
    }
    Ok(())
}

fn row(xml: &mut Xml<'_>, meter: &Meter) -> Result<Vec<Cell>, ImportError> {
    let (mut cells, mut next) = (Vec::new(), 0usize);
    while let Some(tag) = next_child(xml)? {
        let columns = next..next.saturating_add(count(&tag, "number-columns-repeated") as usize);
        next = columns.end;
        let (shown, link) = content(xml)?;
        let text = value(&tag, shown);
        if text.is_empty() || tag.local_name().as_ref() != "table-cell" {
            continue;
        }
        meter.limits.check_columns(next)?;
        // The row is in memory here and in the grid.
        meter
            .limits
            .check_memory(4 * next * (text.len() + link.as_ref().map_or(0, String::len)))?;
        let rows = count(&tag, "number-rows-spanned");
        cells.extend(columns.map(|column| Cell {
            column,
            rows,
            text: text.clone(),
            link: link.clone(),
        }));
    }
    Ok(cells)
}

/// The text that a cell shows, and its first link.
fn content(xml: &mut Xml<'_>) -> Result<(String, Option<String>), ImportError> {
    let (mut text, mut link, mut depth) = (String::new(), None, 0usize);
    loop {
        match xml.read_event().map_err(damaged)? {
            // Comments and drawings have paragraphs too.
            Event::Start(tag) if !tag.name().as_ref().starts_with("text:") => skip(xml, &tag)?,
            Event::Start(tag) => {
                depth += 1;
                match tag.local_name().as_ref() {
                    "p" | "line-break" if !text.is_empty() => text.push('\n'),
                    "s" | "tab" => text.push(' '),
                    "a" => link = link.or_else(|| attribute(&tag, "href")),
                    _ => {}
                }
            }
            Event::End(_) if depth > 0 => depth -= 1,
            Event::End(_) | Event::Eof => return Ok((text, link)),
            event if depth > 0 => text += &xml::text(event),
            _ => {}
        }
    }
}

/// A number has all its digits, and the unit that it is `shown` with.
fn value(cell: &BytesStart<'_>, shown: String) -> String {
    let typed = |kind: String| {
        let number = || attribute(cell, "value")?.parse().ok();
        let unit =
            || cells::quantity(&shown).filter(|q| q.magnitude == 1)?.unit.and_then(Unit::named);
        let unit = || unit().map(|unit| unit.symbol).filter(|&symbol| symbol != "%");
        match kind.as_str() {
            "float" => Some(formats::show(number()?, unit())),
            "percentage" => Some(formats::show(number()?, Some("%"))),
            "currency" => {
                Some(formats::show(number()?, attribute(cell, "currency").as_deref().or(unit())))
            }
            "date" => Some(attribute(cell, "date-value")?.split('T').next()?.to_owned()),
            "boolean" => attribute(cell, "boolean-value"),
            _ => None,
        }
    };
    attribute(cell, "value-type").and_then(typed).unwrap_or(shown)
}

fn next_child<'a>(xml: &mut Xml<'a>) -> Result<Option<BytesStart<'a>>, ImportError> {
    loop {
        match xml.read_event().map_err(damaged)? {
            Event::Start(tag) => return Ok(Some(tag)),
            Event::End(_) | Event::Eof => return Ok(None),
            _ => {}
        }
    }
}

fn skip(xml: &mut Xml<'_>, tag: &BytesStart<'_>) -> Result<(), ImportError> {
    xml.read_to_end(tag.name()).map(drop).map_err(damaged)
}

/// A count of repeats, which is 1 unless it is stated.
fn count(tag: &BytesStart<'_>, name: &str) -> u32 {
    attribute(tag, name).and_then(|count| count.parse().ok()).unwrap_or(1)
}
