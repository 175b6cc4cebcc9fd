//! Links and pictures. They are checked and completed, never fetched.

use url::Url;

use crate::import::field::Field;
use crate::import::report::Rows;
use crate::import::{ImportError, Report};
use crate::language::address;
use crate::language::text::{self, cited};
use crate::msg;

/// Reads one field's cells as web addresses.
pub struct Links<'a> {
    field: &'a Field,
    shop: Option<Url>,
    /// The scheme and host of the last address that was parsed, with the slash after them.
    origin: String,
    parsed: String,
    needs_shop: bool,
    bad: Rows,
    first_bad: Option<&'a str>,
}

/// Reads a model's `shop`, which may leave out "https://".
pub fn shop_address(written: &str) -> Result<Url, ImportError> {
    let url = address::complete(&format!("{}/", written.trim().trim_end_matches('/')));
    url.ok_or_else(|| msg!("import-shop-address", address = cited(written)).into())
}

impl<'a> Links<'a> {
    pub fn new(field: &'a Field, shop: Option<Url>) -> Self {
        let (origin, parsed) = Default::default();
        Self {
            field,
            shop,
            origin,
            parsed,
            needs_shop: false,
            bad: Rows::default(),
            first_bad: None,
        }
    }

    /// The first address in a row's cell, or "" if it has none that a browser could open.
    pub fn get(&mut self, row: usize, row_number: u32) -> &str {
        let cell = self.field.cell(row);
        if cell.is_empty() || self.is_plain(cell) {
            return cell;
        }
        self.parsed.clear();
        match self.parse(first_address(&text::clean(cell))) {
            Ok(url) if address::is_web(&url) => {
                self.origin = url[..url::Position::BeforePath].to_owned() + "/";
                self.parsed = url.into();
            }
            Err(url::ParseError::RelativeUrlWithoutBase) => self.needs_shop = true,
            _ => {
                self.bad.add(row_number);
                self.first_bad.get_or_insert(cell);
            }
        }
        &self.parsed
    }

    /// How long a row's address can get, with the shop's before it and each odd byte escaped.
    pub fn most_bytes(&self, row: usize) -> usize {
        let cell = self.field.cell(row);
        let odd = cell
            .bytes()
            .filter(|byte| !byte.is_ascii_alphanumeric() && !matches!(byte, b'/' | b'.' | b'-'));
        self.shop.as_ref().map_or(0, |shop| shop.as_str().len()) + cell.len() + 2 * odd.count()
    }

    pub fn finish(self, report: &mut Report) {
        let column = &self.field.name;
        if self.needs_shop {
            report.note(msg!("report-relative-links", column = cited(column)));
        }
        if let Some(first) = self.first_bad {
            report.note_bad_cells(column, &self.bad, first, msg!("expected-address"));
        }
    }

    /// Whether `cell` needs no parsing: its host was just checked, and the rest needs no escapes.
    fn is_plain(&self, cell: &str) -> bool {
        let is_safe = |byte| matches!(byte, b'-'..=b';' | b'A'..=b'Z' | b'a'..=b'z' | b'_' | b'?' | b'=' | b'&' | b'%');
        let path = cell.strip_prefix(&self.origin).filter(|_| !self.origin.is_empty());
        path.is_some_and(|path| path.bytes().all(is_safe))
    }

    fn parse(&self, address: &str) -> Result<Url, url::ParseError> {
        if address.starts_with("//") || address.starts_with("www.") {
            return Url::parse(&format!("https://{}", address.trim_start_matches('/')));
        }
        Url::options().base_url(self.shop.as_ref()).parse(address)
    }
}

/// A comma alone does not end an address: image services put them in paths.
fn first_address(cell: &str) -> &str {
    // A list as a program prints it.
    if let Some(list) = cell.strip_prefix("[\"").or_else(|| cell.strip_prefix("['")) {
        return list.split(['"', '\'']).next().unwrap_or(list);
    }
    let ends = [", ", ",http", "|", " http"].into_iter().filter_map(|mark| cell.find(mark));
    cell[..ends.min().unwrap_or(cell.len())].trim_end_matches([' ', ';'])
}
