//! A column's name, taken apart into words and a unit.

use itertools::Itertools;

use super::vocabulary::{
    self, BARE_PRICE, CENTS, CHARGE, FILLERS, INDICATIVE, NET, PAID, PRICE, QUALIFIERS, SALE,
    UNPAID, Words,
};
use crate::language::{Unit, text};

/// Units that are ordinary words too, or that name what they measure, and count only in brackets.
const WORDLIKE: Words = "in min s try cop rand second ms foot pound ron mpg kmpl";

/// Units that are shown as written, because nothing converts to them.
const OTHER_UNITS: Words = "mah wh kwh db rpm mph kmh m2 sqm sqft nm mp dpi kcal ps hp cv bhp \
    u/min tr/min \
    km/h mpg kmpl";

/// In brackets, these say which amount is meant: "Price (trade)" is not counted in trades.
const KINDS_OF_AMOUNT: [Words; 7] = ["max new", NET, PAID, UNPAID, SALE, INDICATIVE, CENTS];

/// Written in capitals, however the header has them.
const ACRONYMS: Words = "os ram rom sim nfc usb hdmi gps led cpu gpu ssd hdd mpg rgb tv";

/// Keys that are known by the key above them.
const INNER_KEYS: Words = "name title value amount en";

#[derive(Debug)]
pub struct Header {
    /// As written, without the unit.
    written: Vec<String>,
    /// Folded, without the unit and the fillers.
    pub words: Vec<String>,
    /// The words run together.
    stem: String,
    /// The same without those that only qualify the others.
    core: String,
    pub unit: Option<String>,
}

impl Header {
    pub fn new(name: &str) -> Self {
        let name = innermost(name).replace('（', "(").replace('）', ")");
        let (rest, unit) = split_unit(&name);
        let written = split_words(&rest);
        let folded = written.iter().map(|word| text::fold(word));
        let words = folded.filter(|word| !vocabulary::lists(FILLERS, word));
        // "Artikelnummer" is a "Nummer".
        let words = words.map(|word| {
            let rests = FILLERS.split(' ').filter(|filler| filler.len() > 4);
            let rest = rests.filter_map(|filler| word.strip_prefix(filler)).min_by_key(|r| r.len());
            rest.filter(|rest| rest.len() > 1).unwrap_or(&word).to_owned()
        });
        let words = words.collect_vec();
        let core = words.iter().filter(|word| !vocabulary::lists(QUALIFIERS, word)).join("");
        Self { written, stem: words.concat(), core, words, unit }
    }

    /// Whether the header says one of `words` and nothing else.
    pub fn is(&self, words: Words) -> bool {
        vocabulary::lists(words, &self.stem)
    }

    /// Like [`is`](Self::is), but "Total weight" is about the weight too.
    pub fn is_about(&self, words: Words) -> bool {
        self.is(words) || self.core.len() < self.stem.len() && vocabulary::lists(words, &self.core)
    }

    /// Whether the header is only a word such as "Product".
    pub fn is_filler(&self) -> bool {
        self.words.is_empty() && self.written.iter().any(|word| word.len() > 3)
    }

    pub fn mentions(&self, words: Words) -> bool {
        self.is(words) || self.place_of(words).is_some()
    }

    /// Whether numbers under this header are amounts of money.
    pub fn names_money(&self) -> bool {
        self.mentions(PRICE) || self.mentions(CHARGE) || self.is(BARE_PRICE)
    }

    /// The last of the header's words that is one of `words`, or a compound that ends in one.
    pub fn place_of(&self, words: Words) -> Option<usize> {
        let ends = |word: &str, known: &str| {
            word.strip_suffix(known).is_some_and(|rest| rest.len() > 3 && known.len() > 3)
        };
        let matches =
            |word: &String| words.split(' ').any(|known| word == known || ends(word, known));
        self.words.iter().rposition(matches)
    }

    /// Whether the header opens with one of `words`, be it a filler or not.
    pub fn starts_with(&self, words: Words) -> bool {
        self.written.first().is_some_and(|word| vocabulary::lists(words, &text::fold(word)))
    }

    /// The header as part of a sentence: "Max_RPM" gives "max RPM".
    pub fn label(&self) -> String {
        self.label_without("choose select your has is")
    }

    pub fn label_without(&self, dropped: Words) -> String {
        let is_shouted =
            self.written.len() > 1 && self.written.iter().all(|w| *w == w.to_uppercase());
        let kept =
            self.written.iter().filter(|word| !vocabulary::lists(dropped, &text::fold(word)));
        let mut words = kept.map(|word| {
            let is_acronym = (2..=3).contains(&word.len()) && *word == word.to_uppercase();
            if vocabulary::lists(ACRONYMS, &word.to_lowercase())
                || word.starts_with(char::is_numeric) && word.len() == 2
            {
                word.to_uppercase()
            } else if is_acronym && !is_shouted {
                word.clone()
            } else {
                word.to_lowercase()
            }
        });
        words.join(" ")
    }
}

/// What a nested key is about: the width in "size.width", but the brand in "brand.name".
fn innermost(name: &str) -> &str {
    let Some((outer, _)) = name.rsplit_once('.') else { return name };
    let is_path = !outer.contains(' ') && outer.split('.').all(|key| key.len() > 3);
    let mut keys = name.rsplit('.').filter(|key| !vocabulary::lists(INNER_KEYS, key));
    let is_word = |key: &&str| key.len() > 2 && key.starts_with(char::is_alphabetic);
    keys.next().filter(|key| is_path && is_word(key) && *key != "centAmount").unwrap_or(name)
}

/// Finds the unit in "Weight (kg)", "weight_kg", "Price in €" or "Nights".
fn split_unit(name: &str) -> (String, Option<String>) {
    if let Some((before, rest)) = name.split_once(['(', '['])
        && let Some((inside, after)) = rest.split_once([')', ']'])
    {
        let inside = inside.trim().trim_start_matches("in ");
        let is_word = inside.len() <= 8 && inside.chars().all(|c| c.is_lowercase() || c == '/');
        let is_kind = KINDS_OF_AMOUNT.iter().any(|words| vocabulary::lists(words, inside));
        let is_unit = is_word && inside.len() > 1 && !is_kind;
        let unit = as_unit(inside).or_else(|| is_unit.then(|| inside.to_owned()));
        if unit.is_some() && !before.trim().is_empty() {
            return (format!("{before}{after}"), unit);
        }
    }
    // In "Energy kcal/100 ml", the unit starts at the word with the slash.
    if let Some((before, _)) = name.split_once('/').and_then(|(start, _)| start.rsplit_once(' '))
        && let Some(rate) =
            name[before.len()..].split_once('/').filter(|(of, _)| as_unit(of.trim()).is_some())
    {
        return (before.to_owned(), Some(format!("{}/{}", rate.0.trim(), rate.1)));
    }
    // "PriceEuro"
    if let [before @ .., last] = &split_words(name)[..]
        && let Some(currency) = Unit::named(last).filter(|unit| unit.is_money())
        && before.iter().any(|word| vocabulary::lists(PRICE, &text::fold(word)))
    {
        return (before.join(" "), Some(currency.symbol.to_owned()));
    }
    let (before, last) = name.rsplit_once([' ', '_', '-']).unwrap_or(("", name));
    let is_wordlike = vocabulary::lists(WORDLIKE, &text::fold(last));
    let is_timed = last.starts_with('m') && text::fold(before).contains("time");
    let is_letter = before.is_empty() && last.len() < 3;
    let unit = as_unit(last).filter(|_| (!is_wordlike || is_timed) && !is_letter);
    match unit {
        Some(_) if !before.is_empty() => {
            let bare = before.strip_suffix(" in").or_else(|| before.strip_suffix("_in"));
            (bare.unwrap_or(before).to_owned(), unit)
        }
        _ => (name.to_owned(), unit),
    }
}

fn as_unit(word: &str) -> Option<String> {
    let other = vocabulary::lists(OTHER_UNITS, &text::fold(word).replace(' ', "")).then_some(word);
    Unit::named(word).map(|unit| unit.symbol).or(other).map(str::to_owned)
}

/// Splits at punctuation, and within "camelCase".
fn split_words(name: &str) -> Vec<String> {
    let mut spaced = String::new();
    for letter in name.chars() {
        if letter.is_uppercase() && spaced.ends_with(char::is_lowercase) {
            spaced.push(' ');
        }
        spaced.push(if letter.is_alphanumeric() { letter } else { ' ' });
    }
    spaced.split_whitespace().map(str::to_owned).collect()
}
