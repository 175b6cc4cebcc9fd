//! What sort of thing a column's cells are.

use itertools::Itertools;

use super::sample::CellCounts;
use crate::import::cells::{self, NumberReader};
use crate::import::header::Header;
use crate::import::steps::MAX_STEPS;
use crate::import::topics::{self, Evidence};
use crate::language::{DecimalMark, Holds, Quantity, Topic, Unit, date, values, words};

/// The share of cells that decides a column's shape. The others are bad cells.
pub const MOST: f64 = 0.75;

/// The mean length from which cells are too long to choose among.
const PROSE_LENGTH: f64 = 60.0;

/// The mean length, in bytes, from which cells are not even taken apart.
const LONGEST_LIST: f64 = 4000.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Empty,
    YesNo,
    Numbers,
    Ranges,
    Dates,
    Links,
    /// Several values to a cell, with this between them.
    Lists(&'static str),
    /// "Home > Lighting > Lamps"
    Paths,
    Names,
    Prose,
}

impl Shape {
    pub fn of(counts: &CellCounts<'_>, header: &Header, reader: &NumberReader<'_>) -> Self {
        if counts.total == 0 {
            return Self::Empty;
        }
        if counts.mean(str::len) > LONGEST_LIST {
            return Self::Prose;
        }
        let needed = if header.mentions(&words::headers().image) { 1.0 - MOST } else { MOST };
        if counts.share(is_link) >= needed {
            return Self::Links;
        }
        if counts.share(|cell| ["[{", "{\"", "{'"].iter().any(|start| cell.starts_with(start)))
            >= 0.5
        {
            return Self::Prose;
        }
        // "Total sales" may all be 0 or 1, and a 2 among them is no yes.
        let is_count = || {
            let topic = topics::find(header, &Evidence::AMOUNTS);
            let has_others = counts.share(|cell| words::yes_or_no(cell).is_none()) > 0.0;
            (has_others || topic.is_some_and(|topic| topic.verdict))
                && counts.share(is_amount) == 1.0
        };
        if counts.share(|cell| words::yes_or_no(cell).is_some()) >= 0.95 && !is_count() {
            return Self::YesNo;
        }
        if counts.share(date::is_date) >= MOST {
            return Self::Dates;
        }
        let is_filing = header.is_about(Topic::known(Topic::TYPE));
        let is_path = |cell: &str| {
            !cell.starts_with(['[', '>']) && cell.contains(if is_filing { ">" } else { " > " })
        };
        if counts.share(is_path) >= if is_filing { 0.1 } else { MOST } {
            return Self::Paths;
        }
        if header.is_about(Topic::known(Topic::TAGS)) {
            let printed = (counts.share(|cell| cell.starts_with('[')) >= MOST).then_some(",");
            return printed.or_else(|| separator(counts, header)).map_or(Self::Names, Self::Lists);
        }
        // No number stands for "unlimited", so such a column becomes a scale of names.
        if counts.cells.len() <= MAX_STEPS && counts.share(words::is_unlimited) > 0.0 {
            return Self::Names;
        }
        // "4K" is no 4,000.
        if counts.cells.len() <= 10 && counts.share(|c| !values::named(c).is_empty()) == 1.0 {
            return Self::Names;
        }
        // "R95" is a model's name, unless the header says that it is money.
        let names_money = header.names_money();
        let is_price = |cell: &str| {
            let amount = || cells::labelled_price(cell).or_else(|| cells::quantity(cell));
            let amount = || amount().or_else(|| cells::lower_price(cell));
            names_money && amount().and_then(|q| Unit::currency(q.unit?)).is_some()
        };
        let numbers = counts
            .share(|cell| (is_amount(cell) || is_price(cell)) && reader.number(cell).is_some());
        if numbers == 1.0 {
            return Self::Numbers;
        }
        let ranges = counts.share(|cell| is_range(cell) && reader.span(cell).is_some());
        // A budget needs one price for each product, which is then the lowest.
        let priced = || counts.share(|cell| is_range(cell) && reader.number(cell).is_some());
        if header.mentions_price() && numbers + priced() >= numbers_needed(header) {
            Self::Numbers
        } else if ranges >= 0.15 && numbers + ranges >= 0.9 {
            Self::Ranges
        } else if numbers >= numbers_needed(header) || is_wordy_amounts(counts, header, reader) {
            Self::Numbers
        } else if let Some(separator) = separator(counts, header) {
            Self::Lists(separator)
        } else if counts.mean(|cell| cell.chars().count()) > PROSE_LENGTH {
            Self::Prose
        } else {
            Self::Names
        }
    }

    pub fn is_numeric(self) -> bool {
        matches!(self, Self::Numbers | Self::Ranges)
    }

    pub fn is_text(self) -> bool {
        matches!(self, Self::Names | Self::Lists(_) | Self::Paths | Self::Prose)
    }
}

/// The share of cells that must be numbers for the others to be bad cells rather than names.
fn numbers_needed(header: &Header) -> f64 {
    let topic = topics::find(header, &Evidence::AMOUNTS);
    match topic.or_else(|| topics::mentioned(header, &Evidence::AMOUNTS)) {
        _ if header.mentions_price() => 0.25,
        _ if header.names_money() => 0.5,
        // One shop may have shoes in 42 and shirts in XL.
        Some(related) if related.lettered => 0.97,
        _ if topic.is_some() || header.unit.is_some() => 0.5,
        _ => MOST,
    }
}

/// "87 bhp @ 6000 rpm" is an amount under "Power", but "500 ml Shampoo" is none under "Name".
fn is_wordy_amounts(counts: &CellCounts<'_>, header: &Header, reader: &NumberReader<'_>) -> bool {
    let cells = Evidence { unit: reader.unit(), ..Evidence::AMOUNTS };
    let is_measure = |topic: &Topic| !topic.lettered && !topic.holds.contains(&Holds::Names);
    // Any amount in "mAh" is a battery's, but not any text that starts with one.
    let topic = topics::meaning(header, &cells).related().filter(|topic| {
        header.mentions(&topic.headers) || header.is_about(topic) || counts.mean(str::len) < 25.0
    });
    let is_counted = |topic: &Topic| {
        topic.whole
            || reader.unit().is_some_and(|unit| {
                !topic.is_count()
                    && (Unit::named(unit).is_some()
                        || topic.is_implied_by(unit)
                        || words::headers().other_units.has(unit))
            })
    };
    topic.is_some_and(|topic| is_measure(topic) && is_counted(topic))
        && counts.share(|cell| reader.number(cell).is_some()) >= MOST
}

pub fn is_picture(link: &str) -> bool {
    let path = link.split(['?', ',']).next().unwrap_or(link).to_ascii_lowercase();
    [".jpg", ".jpeg", ".png", ".webp", ".gif", ".avif"].iter().any(|end| path.ends_with(end))
}

fn is_link(cell: &str) -> bool {
    ["http://", "https://", "www.", "/", "./", "?p=", "[\"http", "['http"]
        .iter()
        .any(|start| cell.starts_with(start))
        || is_picture(cell)
}

/// "16 GB" and "€5" are amounts. "RTX 3050", "4K" and "5G" are names.
fn is_amount(cell: &str) -> bool {
    let first = || cells::quantity(cell).or_else(|| Some(cells::addends(cell)?.0));
    may_be_amounts(cell) && first().is_some_and(|quantity| has_sound_unit(cell, quantity))
}

/// Spares most names the grammar of amounts.
fn may_be_amounts(cell: &str) -> bool {
    cell.len() <= 40 && cell.contains(char::is_numeric)
}

fn has_sound_unit(cell: &str, quantity: Quantity<'_>) -> bool {
    let Some(written) = quantity.unit else { return true };
    if cell.contains(" out of ") {
        return true;
    }
    let leads = cell.starts_with(written)
        || cell.starts_with(char::is_alphabetic) && cell.ends_with(|c: char| c.is_ascii_digit());
    match Unit::named(written) {
        Some(unit) => unit.is_money() || !leads && !matches!(written, "G" | "M" | "S"),
        None if leads => !written.contains(char::is_alphabetic),
        None => {
            matches!(written, "V" | "¢")
                || (2..=10).contains(&written.len()) && !written.contains(' ')
        }
    }
}

fn is_range(cell: &str) -> bool {
    let value = |end: Quantity<'_>| end.digits.assuming(DecimalMark::Point);
    let ends = Some(cell).filter(|cell| may_be_amounts(cell)).and_then(cells::range);
    ends.is_some_and(|(lo, hi)| has_sound_unit(cell, lo) && value(lo) <= value(hi))
}

/// Whether a product can have several of what a header names, as it can themes or colours.
fn may_be_several(header: &Header) -> bool {
    let names = Evidence { holds: Holds::Names, ..Evidence::AMOUNTS };
    topics::find(header, &names).is_some_and(|topic| topic.several || topic.in_titles)
}

/// What separates a cell's values, if splitting there gives short values that recur.
fn separator(counts: &CellCounts<'_>, header: &Header) -> Option<&'static str> {
    let splits = |separator: &&str| {
        let listed = counts.share(|cell| cell.contains(*separator));
        // A tyre of "205/55" has one size.
        let is_in_number = |cell: &str| {
            let mut sides = cell.split(*separator).tuple_windows();
            sides.any(|(left, right)| {
                left.ends_with(char::is_numeric) && right.starts_with(char::is_numeric)
            })
        };
        // A maker's name may go on with its address.
        let is_an_address = *separator == ","
            && counts.top_share() > MOST
            && header.is_about(Topic::known(Topic::BRAND));
        if listed == 0.0 || is_an_address || *separator == "/" && counts.share(is_in_number) > 0.5 {
            return false;
        }
        let values =
            counts.cells.iter().flat_map(|(cell, _)| cells::tags(cell, separator)).counts();
        let recurring = values.values().filter(|&&cells| cells > 1).count();
        let is_short = values.keys().map(|value| value.len()).sum::<usize>() <= 25 * values.len();
        // "Bose, Inc." and "S/M" are single values, unless their parts turn up elsewhere too.
        let recurs = 3 * recurring >= values.len()
            || values.len() < counts.cells.len()
            || recurring > 0 && *separator == "," && may_be_several(header);
        let is_long =
            *separator != "/" && counts.share(|cell| cell.matches(*separator).count() > 1) > 0.3;
        is_short
            && (header.is_about(Topic::known(Topic::TAGS)) || is_long || listed >= 0.02 && recurs)
    };
    ["|", ";", ",", "/"].into_iter().find(splits)
}
