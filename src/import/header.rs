//! A column's name, taken apart into words and a unit.

use itertools::Itertools;

use super::table::HEADER_WIDTH;
use crate::language::words::{headers, labels};
use crate::language::{Topic, Unit, WordList, text};

/// The fewest letters in each part of a compound, such as "Verkaufs" and "preis".
const SHORTEST_PART: usize = 4;

#[derive(Debug)]
pub struct Header {
    /// As written, without the unit.
    written: Vec<String>,
    /// Folded, without the unit and the fillers.
    words: Vec<String>,
    /// The words run together.
    stem: String,
    /// The same without those that only qualify the others.
    core: String,
    pub unit: Option<String>,
}

impl Header {
    pub fn new(name: &str) -> Self {
        let name = text::excerpt(name, HEADER_WIDTH);
        let name = innermost(&name).replace('（', "(").replace('）', ")");
        let (rest, unit) = split_unit(&name);
        let written = split_words(&rest);
        let folded = written.iter().map(|word| text::fold(word));
        let words = folded.filter(|word| !headers().fillers.has_key(word));
        // "Artikelnummer" is a "Nummer".
        let words = words.map(|word| {
            let rests = headers().fillers.keys().filter(|filler| filler.len() > 4);
            let rest = rests.filter_map(|filler| word.strip_prefix(filler)).min_by_key(|r| r.len());
            rest.filter(|rest| rest.len() > 1).unwrap_or(&word).to_owned()
        });
        let words = words.collect_vec();
        let core = words.iter().filter(|word| !headers().qualifiers.has_key(word)).join("");
        Self { written, stem: words.concat(), core, words, unit }
    }

    /// Whether the header says one of `words` and nothing else.
    pub fn is(&self, words: &WordList) -> bool {
        words.has_key(&self.stem)
    }

    /// Like [`is`](Self::is), but "Total weight" is about the weight too. "Storage type" is about
    /// neither the storage nor the type.
    pub fn is_about(&self, topic: &Topic) -> bool {
        self.is(&topic.headers) || topic.headers.has_key(&self.core)
    }

    /// Whether two headers differ only in letter case, punctuation, fillers or unit.
    pub fn is_like(&self, other: &Self) -> bool {
        !self.stem.is_empty() && self.stem == other.stem
    }

    /// Whether the header is only a word such as "Product".
    pub fn is_filler(&self) -> bool {
        self.words.is_empty() && self.written.iter().any(|word| word.len() > 3)
    }

    pub fn mentions(&self, words: &WordList) -> bool {
        self.is(words) || self.place_of(words).is_some()
    }

    /// Like [`mentions`](Self::mentions), by whole words only: a "Lichtschalter" has no "Alter".
    pub fn has_word(&self, words: &WordList) -> bool {
        self.words.iter().any(|word| words.has_key(word))
    }

    pub fn is_price(&self) -> bool {
        self.is(price_words())
    }

    pub fn mentions_price(&self) -> bool {
        self.mentions(price_words())
    }

    /// Whether numbers under this header are amounts of money.
    pub fn names_money(&self) -> bool {
        self.mentions_price() || self.mentions(&headers().charge) || self.is(&headers().bare_price)
    }

    /// The last of the header's words that is one of `words`, or a compound that ends in one.
    pub fn place_of(&self, words: &WordList) -> Option<usize> {
        self.words.iter().rposition(|word| {
            let cuts = SHORTEST_PART..=word.len().saturating_sub(SHORTEST_PART);
            let mut endings = cuts.filter_map(|at| word.get(at..));
            words.has_key(word) || endings.any(|ending| words.has_key(ending))
        })
    }

    /// Whether the header opens with one of `words`, be it a filler or not.
    pub fn starts_with(&self, words: &WordList) -> bool {
        self.written.first().is_some_and(|word| words.has(word))
    }

    /// The header as part of a sentence: "Max_RPM" gives "max RPM".
    pub fn label(&self) -> String {
        self.label_without(&labels().dropped)
    }

    pub fn label_without(&self, dropped: &WordList) -> String {
        let is_shouted =
            self.written.len() > 1 && self.written.iter().all(|w| *w == w.to_uppercase());
        let mut words = self.written.iter().filter(|word| !dropped.has(word)).map(|word| {
            let is_acronym = (2..=3).contains(&word.len()) && *word == word.to_uppercase();
            if labels().acronyms.has(word) || word.starts_with(char::is_numeric) && word.len() == 2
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

fn price_words() -> &'static WordList {
    &Topic::known(Topic::PRICE).headers
}

/// What a nested key is about: the width in "size.width", but the brand in "brand.name".
fn innermost(name: &str) -> &str {
    let Some((outer, _)) = name.rsplit_once('.') else { return name };
    let is_path = !outer.contains(' ') && outer.split('.').all(|key| key.len() > 3);
    let mut keys = name.rsplit('.').filter(|key| !headers().inner_keys.has(key));
    let is_word = |key: &&str| key.len() > 2 && key.starts_with(char::is_alphabetic);
    keys.next().filter(|key| is_path && is_word(key) && !headers().cents.has(key)).unwrap_or(name)
}

/// Finds the unit in "Weight (kg)", "weight_kg", "Price in €" or "Nights".
fn split_unit(name: &str) -> (String, Option<String>) {
    if let Some((before, rest)) = name.split_once(['(', '['])
        && let Some((inside, after)) = rest.split_once([')', ']'])
    {
        let inside = inside.trim().trim_start_matches("in ");
        let is_word = inside.len() <= 8 && inside.chars().all(|c| c.is_lowercase() || c == '/');
        let is_kind = {
            // "Price (trade)" says which price is meant, and is not counted in trades.
            let h = headers();
            let prices = [&h.net, &h.paid, &h.unpaid, &h.sale, &h.former, &h.indicative];
            prices.into_iter().chain([&h.not_units, &h.cents]).any(|words| words.has(inside))
        };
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
        && before.iter().any(|word| price_words().has(word))
    {
        return (before.join(" "), Some(currency.symbol.to_owned()));
    }
    let (before, last) = name.rsplit_once([' ', '_', '-']).unwrap_or(("", name));
    let is_wordlike = headers().wordlike_units.has(last);
    let is_timed = last.starts_with('m')
        && headers().time.keys().any(|word| text::fold(before).contains(word));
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
    let other = headers().other_units.has(word).then_some(word);
    Unit::named(word).map(|unit| unit.symbol).or(other).map(str::to_owned)
}

/// Splits at punctuation, and within "camelCase".
fn split_words(name: &str) -> Vec<String> {
    let spaced = text::split_camel_case(name);
    spaced.split(|c: char| !c.is_alphanumeric()).filter(|w| !w.is_empty()).map_into().collect()
}
