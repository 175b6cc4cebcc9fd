//! A column's name, taken apart into words and a unit.

use std::sync::{LazyLock, OnceLock};

use itertools::Itertools;

use super::table::HEADER_WIDTH;
use crate::language::words::{headers, labels, spelled_out};
use crate::language::{Topic, Unit, WordList, text};

/// The fewest letters in each part of a compound, such as "Verkaufs" and "preis".
const SHORTEST_PART: usize = 4;

/// From this length on, a word is recognised through a slip.
const UNMISTAKABLE: usize = 7;

/// Later words of a header are not looked at.
const MAX_WORDS: usize = 12;

#[derive(Debug)]
pub struct Header {
    /// As written, without the unit.
    written: Vec<String>,
    /// Folded, without the unit and the fillers.
    words: Vec<String>,
    /// The words run together.
    stem: String,
    /// For each word, whether it only qualifies the others.
    is_neutral: Vec<bool>,
    pub unit: Option<String>,
    /// For a column of names, and for one of counts. Every topic is tried on them.
    phrases: [OnceLock<Vec<(String, usize)>>; 2],
}

impl Header {
    pub fn new(name: &str) -> Self {
        let name = text::excerpt(name, HEADER_WIDTH);
        let name = innermost(&name).replace('（', "(").replace('）', ")");
        let (rest, unit) = split_unit(&name);
        let written = split_words(&rest).into_iter().flat_map(split_prefix);
        let written = written.map(|word| spelled_out(&word).map_or(word, str::to_owned));
        // A group's name often stands before its only column's: "Colour: Colour".
        let mut written = written.collect_vec();
        let half = written.len() / 2;
        if written[..half] == written[half..] {
            written.truncate(half);
        }
        let folded = written.iter().map(|word| corrected(text::fold(word)));
        let words = folded.filter(|word| !headers().fillers.has_key(word));
        // "Artikelnummer" is a "Nummer".
        let words = words.map(|word| {
            let rests = headers().fillers.keys().filter(|filler| filler.len() > 4);
            let rest = rests.filter_map(|filler| word.strip_prefix(filler)).min_by_key(|r| r.len());
            rest.filter(|rest| rest.len() > 1).unwrap_or(&word).to_owned()
        });
        let words = words.take(MAX_WORDS).collect_vec();
        let is_neutral = words.iter().map(|word| {
            let is_bare = word.len() == 1 || word.bytes().all(|byte| byte.is_ascii_digit());
            let is_unit = unit.is_some() && as_unit(word) == unit;
            is_bare
                || is_unit
                || headers().qualifiers.has_key(word)
                || headers().things.has_key(word)
        });
        let (is_neutral, phrases) = (is_neutral.collect(), Default::default());
        Self { written, stem: words.concat(), is_neutral, words, unit, phrases }
    }

    /// Whether the header says one of `words` and nothing else.
    pub fn is(&self, words: &WordList) -> bool {
        words.has_key(&self.stem)
    }

    /// Like [`is`](Self::is), but "Total weight" is about the weight too. "Storage type" is about
    /// neither the storage nor the type.
    pub fn is_about(&self, topic: &Topic) -> bool {
        self.names(&topic.headers, false).is_some()
    }

    /// How well the header says one of `phrases`, in the singular or plural and with nothing else
    /// but qualifiers. The longer the phrase, the better. If its cells are `counts`, "Number of"
    /// qualifies too, and makes a plural of "Review count".
    pub fn names(&self, phrases: &WordList, counts: bool) -> Option<usize> {
        let own = self.phrases[usize::from(counts)].get_or_init(|| self.phrases(counts));
        own.iter().filter(|(key, _)| phrases.has_key(key)).map(|&(_, fit)| fit).max()
    }

    /// The keys of the phrases that it can be taken to say, each with how well it does.
    fn phrases(&self, counts: bool) -> Vec<(String, usize)> {
        let is_counting = |at: usize| counts && labels().counting.has_key(&self.words[at]);
        let is_spare = |at: &usize| self.is_neutral[*at] || is_counting(*at);
        let all = 0..self.words.len();
        let first = all.clone().find(|at| !is_spare(at));
        let last = all.clone().rfind(|at| !is_spare(at));
        let starts = 0..first.map_or(all.end, |first| first + 1);
        let windows = starts
            .flat_map(|start| (last.unwrap_or(0).max(start)..all.end).map(move |end| start..=end));
        let forms = windows.flat_map(|window| {
            let phrase = self.words[window.clone()].concat();
            let is_counted = all.clone().any(|at| !window.contains(&at) && is_counting(at));
            let fit = 4 * window.count();
            let plural = (is_counted || phrase.len() > 3)
                .then(|| (format!("{phrase}s"), fit + if is_counted { 3 } else { 1 }));
            let singular = text::singular(&phrase).to_owned();
            [(singular, fit + 1), (phrase, fit + 2)].into_iter().chain(plural)
        });
        forms.collect()
    }

    /// The words before one of `phrases`, if the header ends with that but for qualifiers.
    pub fn before(&self, phrases: &WordList) -> Option<&[String]> {
        let last = self.is_neutral.iter().rposition(|&is_neutral| !is_neutral)?;
        let ends = |start: &usize| {
            (last..self.words.len()).any(|end| phrases.has_key(&self.words[*start..=end].concat()))
        };
        (1..=last).find(ends).map(|start| &self.words[..start])
    }

    /// Whether it ends on a word for another topic, as "Fabric weight" does after the material.
    pub fn goes_on_after(&self, words: &WordList) -> bool {
        let is_topic = |word: &String| Topic::all().iter().any(|t| t.words("en").contains(word));
        self.words.last().is_some_and(|last| {
            !words.has_key(last) && is_topic(last) && !self.is_neutral[self.words.len() - 1]
        })
    }

    /// Whether its letters start with one of `words`.
    pub fn opens_with(&self, words: &WordList) -> bool {
        words.keys().any(|word| self.stem.starts_with(word))
    }

    /// Whether it is a few words that a shopper can read, unlike "qd_v2" or "stnd".
    pub fn is_plain(&self) -> bool {
        let is_word = |word: &String| {
            let has_vowel = word.contains(|c: char| !c.is_ascii() || "aeiouyAEIOUY".contains(c));
            word.len() > 2 && has_vowel && word.chars().all(char::is_alphabetic)
                || [&labels().acronyms, &labels().counting, &headers().fillers]
                    .iter()
                    .any(|l| l.has(word))
        };
        (1..=3).contains(&self.words.len()) && self.written.iter().all(is_word)
    }

    /// Whether it says that its numbers count something.
    pub fn counts(&self) -> bool {
        self.words.len() > 1 && self.has_word(&labels().counting)
    }

    /// How many words it has, apart from fillers and its unit.
    pub fn length(&self) -> usize {
        self.words.len()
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

    /// Like [`mentions`](Self::mentions), and by two words in a row too.
    pub fn has_phrase(&self, phrases: &WordList) -> bool {
        self.mentions(phrases) || self.words.windows(2).any(|pair| phrases.has_key(&pair.concat()))
    }

    /// Like [`mentions`](Self::mentions), by whole words only: a "Lichtschalter" has no "Alter".
    pub fn has_word(&self, words: &WordList) -> bool {
        self.words.iter().any(|word| words.has_key(word))
    }

    /// Whether it has several words after one that is in none of the lists.
    pub fn is_prefixed(&self, known: &[&WordList]) -> bool {
        self.words.len() > 2
            && !self.is_neutral[0]
            && known.iter().all(|words| !words.has_key(&self.words[0]))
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

/// "Battry" and "warrenty" are one slip away from a topic's word, and "warannty" doubles another letter.
fn corrected(word: String) -> String {
    static LONG_WORDS: LazyLock<Vec<String>> = LazyLock::new(|| {
        let words = Topic::all()
            .iter()
            .flat_map(|topic| topic.words("en"))
            .chain(headers().available.written());
        let words = words.flat_map(|phrase| phrase.split(' ')).map(text::fold);
        words.filter(|word| word.len() >= UNMISTAKABLE).unique().collect()
    });
    // Another ending is another word more often than a slip: "formal" and "format".
    let is_near = |known: &&String| {
        known.bytes().next() == word.bytes().next()
            && known.bytes().last() == word.bytes().last()
            && (strsim::osa_distance(known, &word) <= 1
                || known.bytes().dedup().eq(word.bytes().dedup()))
    };
    let is_known = || Topic::all().iter().any(|topic| topic.headers.has_key(&word));
    let near =
        LONG_WORDS.iter().filter(|_| word.len() + 1 >= UNMISTAKABLE).filter(is_near).exactly_one();
    near.ok().filter(|_| !is_known()).cloned().unwrap_or(word)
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
        let inside = inside.trim().trim_start_matches("in ").trim_end_matches('.');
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
        Some(_) if !before.is_empty() && !headers().fillers.has(before) => {
            let bare = before.strip_suffix(" in").or_else(|| before.strip_suffix("_in"));
            (bare.unwrap_or(before).to_owned(), unit)
        }
        // In "km driven" the unit is part of what the header says.
        _ => {
            let words = split_words(name);
            // Pages per minute are no minutes.
            let words = words.iter().take_while(|word| !headers().rates.has(word));
            let mut words = words.filter(|w| w.len() > 1 && !headers().wordlike_units.has(w));
            (name.to_owned(), unit.or_else(|| words.find_map(|word| as_unit(word))))
        }
    }
}

fn as_unit(word: &str) -> Option<String> {
    let other = headers().other_units.has(word).then_some(word);
    Unit::named(word).map(|unit| unit.symbol).or(other).map(str::to_owned)
}

/// "minplayers", "numvotes" and "categorytext" are two words each.
fn split_prefix(word: String) -> Vec<String> {
    let prefixes = [
        &headers().least,
        &headers().most,
        &headers().qualifiers,
        &headers().things,
        &headers().former,
        &headers().sale,
        &labels().counting,
    ];
    let is_topic = |word: &str| Topic::all().iter().any(|topic| topic.headers.has_key(word));
    let folded = word.to_ascii_lowercase();
    let is_compound = |&(prefix, rest): &(&str, &str)| {
        // "Percentage" and "package" are no ages, as "minage" is.
        let is_a_limit = || headers().least.has_key(prefix) || headers().most.has_key(prefix);
        let leads = prefixes.iter().any(|words| words.has_key(prefix))
            && (rest.len() > 3 || is_a_limit())
            && (is_topic(rest) || headers().time.has_key(rest));
        let trails = rest.len() > 3 && headers().qualifiers.has_key(rest) && is_topic(prefix);
        (leads || trails) && !is_topic(&folded)
    };
    let mut cuts = (3..word.len().saturating_sub(2)).filter_map(|at| folded.split_at_checked(at));
    cuts.find(is_compound).map_or(vec![word], |(prefix, rest)| vec![prefix.into(), rest.into()])
}

/// Splits at punctuation, and within "camelCase".
fn split_words(name: &str) -> Vec<String> {
    let spaced = text::split_camel_case(name);
    spaced.split(|c: char| !c.is_alphanumeric()).filter(|w| !w.is_empty()).map_into().collect()
}
