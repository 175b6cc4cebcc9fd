//! Cells that say "nothing", "yes", "no" or "sold out".

use super::amounts::quantity;
use crate::language::{Family, Number, Unit, text};

#[rustfmt::skip]
const PLACEHOLDERS: &[&str] = &[
    "n/a", "#n/a", "n.a.", "k.a.", "k. a.", "n.v.t.", "n/d", "n.d.", "tbd", "null", "nan", "\\n",
    "-", "--", "–", "—", "?", "#ref!", "[]",
];

const FREE: &[&str] = &["free", "gratis", "kostenlos", "gratuit", "gratuito", "offert"];

const YES: &[&str] = &[
    "yes",
    "y",
    "true",
    "1",
    "1.0",
    "x",
    "✓",
    "✔",
    "ja",
    "wahr",
    "oui",
    "vrai",
    "si",
    "sim",
    "verdadero",
    "vero",
    "waar",
    "tak",
    "kylla",
    "ano",
    "да",
];

const NO: &[&str] = &[
    "no", "n", "false", "0", "0.0", "✗", "✘", "nein", "falsch", "non", "faux", "nao", "falso",
    "nee", "onwaar", "nej", "nei", "nie", "brak", "ei", "ne", "нет",
];

/// Folded, with nothing but letters.
const SOLD_OUT: &[&str] = &[
    "outofstock",
    "soldout",
    "sold",
    "notinstock",
    "discontinued",
    "ausverkauft",
    "nichtlieferbar",
    "nichtauflager",
    "vergriffen",
    "epuise",
    "rupture",
    "rupturedestock",
    "enrupture",
    "agotado",
    "sinstock",
    "esaurito",
    "esgotado",
    "uitverkocht",
    "nietopvoorraad",
    "slutsald",
    "udsolgt",
    "utsolgt",
    "loppu",
    "loppuunmyyty",
];

/// Said of a product that is gone, but of other things too, such as a feature that it lacks.
const UNAVAILABLE: &[&str] = &[
    "unavailable",
    "notavailable",
    "nichtverfugbar",
    "indisponible",
    "nodisponible",
    "nondisponibile",
    "indisponivel",
    "niedostepny",
    "let",
    "letagreed",
    "rented",
    "reserved",
    "underoffer",
    "soldstc",
    "vermietet",
    "verkauft",
    "reserviert",
];

#[rustfmt::skip]
const FOR_NOW: &[&str] = &[
    "temporarily", "currently", "derzeit", "momentan", "vorubergehend", "temporairement",
    "actuellement", "temporalmente", "temporaneamente", "tijdelijk",
];

/// Whether a trimmed cell only stands in for an empty one.
pub fn is_placeholder(cell: &str) -> bool {
    cell.len() <= 6 && PLACEHOLDERS.iter().any(|word| cell.eq_ignore_ascii_case(word))
}

pub fn is_free(cell: &str) -> bool {
    FREE.iter().any(|word| cell.eq_ignore_ascii_case(word))
}

pub fn yes_or_no(cell: &str) -> Option<bool> {
    let word = text::fold(cell);
    let is_in = |words: &[&str]| words.contains(&word.as_str());
    (is_in(YES) || is_in(NO)).then(|| is_in(YES))
}

/// Reads a cell that gives availability as a yes or no, a count, or a phrase. A blank is for sale.
pub fn is_sold_out(cell: &str) -> bool {
    // "0 days" is a delivery time.
    let is_time = |unit: &Unit| unit.family == Family::Time;
    let count =
        quantity(cell).filter(|count| !count.unit.and_then(Unit::named).is_some_and(is_time));
    let is_empty = match count.and_then(|count| count.digits.certain()) {
        Some(count) => count <= Number::ZERO,
        None => yes_or_no(cell) == Some(false),
    };
    is_empty || says_sold_out(cell)
}

/// Reads the cells of a column of availability. Under a header such as "Sold out", a yes rules out.
pub fn sold_out_under(header: &str) -> fn(&str) -> bool {
    if says_sold_out(header) {
        |cell| yes_or_no(cell) == Some(true) || says_sold_out(cell)
    } else {
        is_sold_out
    }
}

pub fn says_sold_out(cell: &str) -> bool {
    let phrase = letters(cell);
    // "120 sold" counts sales.
    let is_count = phrase == "sold" && cell.contains(|c: char| c.is_ascii_digit());
    !is_count && SOLD_OUT.iter().chain(UNAVAILABLE).any(|known| *known == phrase)
}

pub fn says_unavailable(cell: &str) -> bool {
    UNAVAILABLE.contains(&letters(cell).as_str())
}

fn letters(cell: &str) -> String {
    // schema.org spells it "https://schema.org/OutOfStock".
    let phrase = text::fold(cell.rsplit('/').next().unwrap_or(cell));
    phrase.split(|c: char| !c.is_alphabetic()).filter(|word| !FOR_NOW.contains(word)).collect()
}

/// Whether a cell stands for more than any number, among amounts of data, time or the like.
pub fn is_unlimited(cell: &str) -> bool {
    let words =
        ["unlimited", "lifetime", "unbegrenzt", "illimité", "ilimitado", "illimitato", "onbeperkt"];
    words.iter().any(|word| cell.eq_ignore_ascii_case(word))
}
