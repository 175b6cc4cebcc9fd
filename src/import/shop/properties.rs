//! The names and values that an export has beside its standard columns, such as a size.

use std::borrow::Cow;

use foldhash::HashMap;
use itertools::Itertools;

use super::columns::{Columns, HeaderPattern, Row, first_filled, key};
use super::parents;
use super::system::{Pairs, Variants};
use crate::import::ImportError;
use crate::import::field::Field;
use crate::import::limits::Meter;
use crate::language::{text, words};

/// No more are read from one cell.
const MAX_PAIRS: usize = 200;

pub type Property<'a> = (&'a str, Cow<'a, str>);

pub struct Properties<'a> {
    ignored: Vec<HeaderPattern>,
    /// Columns that hold one property each, by its name.
    named: Vec<(&'a str, Cow<'a, Field>)>,
    numbered: Vec<Numbered<'a>>,
    /// By SKU: the options that its parent lists for it, as in "size=S,color=Red".
    listed: HashMap<&'a str, &'a str>,
}

/// The columns of one option.
struct Numbered<'a> {
    name: Cow<'a, Field>,
    value: Cow<'a, Field>,
    is_shared: Option<&'a Field>,
}

impl<'a> Properties<'a> {
    pub fn find(columns: &'a Columns<'a>, meter: &Meter) -> Result<Self, ImportError> {
        let system = columns.system;
        let ignored = system.ignored.iter().map(|name| HeaderPattern::new(name)).collect();
        let numbered = numbered(columns, meter)?;
        let mut this = Self { ignored, numbered, named: Vec::new(), listed: HashMap::default() };
        for field in columns.table.fields.iter().filter(|field| !columns.claims(field)) {
            let found = system.properties.iter().find_map(|p| p.regex().captures(&field.name));
            let name = found.and_then(|found| found.name("name")).map(|name| name.as_str());
            if let Some(name) = name.filter(|name| !this.ignores(name)) {
                this.named.push((name, columns.rewritten("property", field, meter)?));
            }
        }
        if let Some(Variants::Listed(column)) = &system.variants {
            let listed = columns.rows().flat_map(|row| parents::listing(row.cell(column)));
            this.listed = listed.take(meter.limits.rows).collect();
        }
        Ok(this)
    }

    pub fn ignores(&self, name: &str) -> bool {
        let key = key(name);
        key.is_empty() || self.ignored.iter().any(|pattern| pattern.matches(&key))
    }

    /// What sets a row apart from the other variants of its product.
    pub fn options(&'a self, row: Row<'a>) -> Vec<Property<'a>> {
        let numbered = self.numbered.iter().map(|option| option.of(row));
        let listed = self.listed.get(row.cell("sku")).filter(|_| row.has_parent());
        let listed = listed.into_iter().flat_map(|options| options.split(',').take(MAX_PAIRS));
        let all = numbered.chain(listed.filter_map(|option| option.split_once('=')));
        let all = all.map(|(name, value)| (name, value.into())).chain(pairs(row, true));
        // A product with one variant may name it after itself.
        let title = row.shared("title");
        all.filter(|(_, value): &Property<'_>| !value.is_empty() && value != title).collect()
    }

    /// All but its [options](Self::options). A later one overrides an earlier one of the same name.
    pub fn others(&'a self, row: Row<'a>) -> Vec<Property<'a>> {
        let mut all = Vec::new();
        if row.has_parent() {
            all = self.others(row.parent());
            if !row.columns.system.first_is_variant {
                all.extend(self.options(row.parent()));
            }
        }
        let named = self.named.iter().map(|(name, field)| (*name, field.cell(row.own).into()));
        all.extend(named.chain(pairs(row, false)).filter(|(_, value)| !value.is_empty()));
        all
    }

    /// The parameters by which a link to its product chooses a variant, each after an "&".
    pub fn query(&self, row: Row<'_>) -> String {
        let query = row.columns.system.options.query.as_ref().filter(|_| row.has_parent());
        let parameters = self.numbered.iter().filter_map(|option| {
            let (query, (name, value)) = (query?, option.of(row));
            let is_own = option.is_shared.and_then(|field| words::yes_or_no(field.cell(row.own)));
            let (start, value) = match is_own == Some(false) {
                true => (&query.own, value.to_owned()),
                false => (&query.shared, slug(value)),
            };
            let encoded: String = url::form_urlencoded::byte_serialize(value.as_bytes()).collect();
            (!value.is_empty()).then(|| format!("&{start}{}={encoded}", slug(name)))
        });
        parameters.collect()
    }
}

impl Numbered<'_> {
    fn of(&self, row: Row<'_>) -> (&str, &str) {
        let name = first_filled([row.own, row.parent].map(|at| self.name.cell(at)));
        (name, self.value.cell(row.own))
    }
}

fn numbered<'a>(columns: &Columns<'a>, meter: &Meter) -> Result<Vec<Numbered<'a>>, ImportError> {
    let options = &columns.system.options;
    let split = columns.table.fields.iter().map(|field| {
        let (digits, rest): (String, String) =
            key(&field.name).chars().partition(char::is_ascii_digit);
        (digits.parse::<u32>(), rest, field)
    });
    let groups = split.filter_map(|(number, rest, field)| Some((number.ok()?, (rest, field))));
    let mut numbered = Vec::new();
    for (_, group) in groups.into_group_map().into_iter().sorted_by_key(|&(number, _)| number) {
        let find = |headers: &[String]| {
            let is_meant = |own: &String| headers.iter().any(|header| key(header) == *own);
            group.iter().find(|(own, _)| is_meant(own)).map(|&(_, field)| field)
        };
        let mentions = |own: &String| options.either.iter().any(|word| own.contains(&key(word)));
        let mentioning = group.iter().filter(|(own, _)| mentions(own)).map(|&(_, field)| field);
        let exact = find(&options.name).zip(find(&options.value));
        if let Some((name, value)) = exact.or_else(|| mentioning.clone().next_tuple()) {
            let is_shared = options.query.as_ref().and_then(|query| find(&query.is_shared));
            numbered.push(Numbered {
                name: columns.rewritten("option-name", name, meter)?,
                value: columns.rewritten("option-value", value, meter)?,
                is_shared,
            });
        }
    }
    Ok(numbered)
}

/// The properties in a row's columns of [`Pairs`]. Each value runs until the next pair starts.
fn pairs(row: Row<'_>, are_options: bool) -> impl Iterator<Item = Property<'_>> {
    let system = row.columns.system;
    let columns = system.pairs.iter().filter(move |pairs| pairs.are_options == are_options);
    columns.flat_map(move |Pairs { column, start, .. }| {
        let cell = row.cell(column);
        let mut starts = start.regex().captures_iter(cell).peekable();
        let pairs = std::iter::from_fn(move || {
            let found = starts.next()?;
            let end = starts.peek().map_or(cell.len(), |next| next.get_match().start());
            let value = cell[found.get_match().end()..end].trim();
            let value = system.rewrites.get("pair-value").map_or(value.into(), |r| r.apply(value));
            Some((found.name("name")?.as_str().trim(), value))
        });
        pairs.take(MAX_PAIRS)
    })
}

/// "Light Blue" is "light-blue" in a link.
fn slug(name: &str) -> String {
    let folded = text::fold(name).replace([',', '\''], "");
    folded.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|w| !w.is_empty()).join("-")
}
