//! Well-known values of topics, such as colours and processors, and finding them in a text.

use std::borrow::Cow;
use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::LazyLock;

use foldhash::HashMap;
use itertools::Itertools;
use serde::Deserialize;

use super::word_list::{WordList, read_merged};
use super::{Topic, files, text};

/// In a spelling, what stands for any number.
const ANY_NUMBER: &str = "#";

/// How a value is written that is only there to take its words from others.
const NO_VALUE: &str = "-";

static FILE: LazyLock<File> = LazyLock::new(|| read_merged("values.toml"));

static BRANDS: LazyLock<WordList> = LazyLock::new(|| {
    let trades: BTreeMap<String, Vec<String>> =
        files::read("brands.toml").expect("the file is compiled in");
    trades.into_values().concat().into()
});

static WELL_KNOWN: LazyLock<ValueList> =
    LazyLock::new(|| ValueList::new(FILE.names.iter().chain(&FILE.leading)));

static TRAILING: LazyLock<ValueList> = LazyLock::new(|| ValueList::new(&FILE.names));

static LEADING: LazyLock<ValueList> = LazyLock::new(|| ValueList::new(&FILE.leading));

/// `languages/en/values.toml` explains each key.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    cues: HashMap<String, WordList>,
    names: BTreeMap<String, Vec<String>>,
    leading: BTreeMap<String, Vec<String>>,
    counts: BTreeMap<String, WordList>,
}

/// Values of topics, to be found in texts.
pub struct ValueList {
    /// By their first token, the longest first.
    spellings: HashMap<String, Vec<Spelling>>,
}

struct Spelling {
    topic: &'static Topic,
    shown: &'static str,
    english: Option<&'static str>,
    tokens: Vec<String>,
}

/// A value that a text has.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Known {
    pub topic: &'static Topic,
    /// In its usual spelling.
    pub name: Cow<'static, str>,
    /// The value that it translates.
    pub english: Option<&'static str>,
}

/// A run of letters, or a number.
#[derive(Clone, Copy)]
struct Token<'a> {
    text: &'a str,
    /// Whether nothing stands between it and the token before.
    is_glued: bool,
}

/// The words that hint at a topic, besides its headers.
pub fn cues(topic: &Topic) -> Option<&'static WordList> {
    FILE.cues.get(&topic.id)
}

/// The number that a word such as "octa" or "second" stands for.
pub fn count(word: &str) -> Option<i32> {
    FILE.counts.iter().find(|(_, words)| words.has(word))?.0.parse().ok()
}

/// Whether a name is that of a well-known type of product.
pub fn is_type(name: &str) -> bool {
    named(name).iter().any(|known| known.topic.id == Topic::TYPE)
}

/// The further spellings of the type that is shown as this name. They may be sorts of it.
pub fn other_names(name: &str) -> Vec<&'static str> {
    let is_shown =
        |known: &Known| text::singular(&text::key(&known.name)) == text::singular(&text::key(name));
    let Some(known) = named(name).into_iter().find(is_shown) else { return Vec::new() };
    let types = FILE.names.get(Topic::TYPE).into_iter().flatten();
    let mut others = types.filter_map(|all| all.strip_prefix(&*known.name)?.strip_prefix(", "));
    others.next().into_iter().flat_map(|others| others.split(", ")).collect()
}

/// Whether a name is that of a well-known brand.
pub fn is_brand(name: &str) -> bool {
    BRANDS.has(name)
}

/// The values that stand in a text as whole words, in order. "Hybrid" is one of several topics.
pub fn find(text: &str) -> Vec<Known> {
    find_among(text, &[&WELL_KNOWN])
}

/// The same for the values of other lists, one after the other.
pub fn find_among(text: &str, value_lists: &[&ValueList]) -> Vec<Known> {
    if value_lists.is_empty() {
        return Vec::new();
    }
    let folded = text::fold(text);
    let (tokens, mut found) = (tokens(&folded).collect_vec(), Vec::new());
    for list in value_lists {
        let mut rest = &tokens[..];
        while !rest.is_empty() {
            let mut length = 1;
            for spelling in list.opening(rest) {
                found.extend(spelling.known(rest));
                length = spelling.tokens.len();
            }
            rest = &rest[length..];
        }
    }
    found
}

/// The types in a text, in the languages that put a type last. "The" is then no French tea.
pub fn trailing_types(text: &str) -> impl DoubleEndedIterator<Item = Cow<'static, str>> {
    let known = find_among(text, &[&TRAILING]).into_iter();
    known.filter(|known| known.topic.id == Topic::TYPE).map(|known| known.name)
}

/// The type that a text starts with, in a language that puts it first.
pub fn leading_type(text: &str) -> Option<Cow<'static, str>> {
    let folded = text::fold(text);
    let tokens = tokens(&folded).collect_vec();
    Some(LEADING.opening(&tokens).next()?.known(&tokens)?.name)
}

/// The values that are all of a text.
pub fn named(text: &str) -> Vec<Known> {
    let folded = text::fold(text);
    let tokens = tokens(&folded).collect_vec();
    let whole =
        WELL_KNOWN.opening(&tokens).filter(|spelling| spelling.tokens.len() == tokens.len());
    whole.filter_map(|spelling| spelling.known(&tokens)).collect()
}

/// The topic of which at least two of these names are values, and most by their counts.
pub fn shared_topic<'a>(names: impl Iterator<Item = (&'a str, usize)>) -> Option<&'static Topic> {
    let (mut tally, mut total) = (BTreeMap::<_, (usize, usize)>::new(), 0);
    for (name, count) in names {
        total += count;
        for id in named(name).into_iter().map(|known| &known.topic.id).dedup() {
            let (covered, kinds) = tally.entry(id).or_default();
            (*covered, *kinds) = (*covered + count, *kinds + 1);
        }
    }
    let (id, (covered, kinds)) = tally.into_iter().max_by_key(|&(_, found)| found)?;
    Topic::named(id).filter(|_| kinds >= 2 && 10 * covered >= 8 * total)
}

impl ValueList {
    /// From the values of each topic, written as in `languages/en/values.toml`.
    pub fn new(names: impl IntoIterator<Item = (&'static String, &'static Vec<String>)>) -> Self {
        let mut spellings: HashMap<_, Vec<_>> = HashMap::default();
        for (id, values) in names {
            for spelling in values.iter().flat_map(|value| Spelling::all(Topic::known(id), value)) {
                spellings.entry(spelling.tokens[0].clone()).or_default().push(spelling);
            }
        }
        for alike in spellings.values_mut() {
            alike.sort_by_key(|spelling| Reverse(spelling.tokens.len()));
        }
        Self { spellings }
    }

    pub fn is_about(&self, topic: &Topic) -> bool {
        self.spellings.values().flatten().any(|spelling| spelling.topic == topic)
    }

    /// The longest spellings that the tokens start with.
    fn opening(&self, tokens: &[Token<'_>]) -> impl Iterator<Item = &Spelling> {
        let first = tokens.first().filter(|first| !first.is_glued).map(|first| first.text);
        let keys = first.into_iter().chain(first.filter(|f| is_number(f)).map(|_| ANY_NUMBER));
        let alike = keys.filter_map(|key| self.spellings.get(key)).flatten();
        let mut longest = None;
        let fitting = alike.filter(|spelling| spelling.opens(tokens));
        fitting.take_while(move |own| *longest.get_or_insert(own.tokens.len()) == own.tokens.len())
    }
}

impl Spelling {
    fn all(topic: &'static Topic, value: &'static str) -> impl Iterator<Item = Self> {
        let (value, english) =
            value.split_once(" = ").map_or((value, None), |(own, same)| (own, Some(same)));
        let shown = value.split(", ").next().unwrap_or(value);
        let written = value.split(", ").filter(|&written| written != NO_VALUE).map(text::fold);
        let forms = written.flat_map(|written| {
            let plurals = if topic.id == Topic::TYPE { plurals(&written) } else { Vec::new() };
            plurals.into_iter().chain([written])
        });
        forms.unique().map(move |form| {
            let own =
                |token: Token<'_>| if token.text == "0" { ANY_NUMBER } else { token.text }.into();
            let tokens = tokens(&form.replace(ANY_NUMBER, " 0 ")).map(own).collect();
            Self { topic, shown, english, tokens }
        })
    }

    fn opens(&self, tokens: &[Token<'_>]) -> bool {
        let Some((own, after)) = tokens.split_at_checked(self.tokens.len()) else { return false };
        let fits = |(wanted, token): (&String, &Token<'_>)| {
            wanted == token.text || wanted == ANY_NUMBER && is_number(token.text)
        };
        // "RTX 3050Ti" is an RTX 3050, but "Red5" is not red.
        let is_open = self.tokens.last().is_some_and(|last| last == ANY_NUMBER);
        self.tokens.iter().zip(own).all(fits)
            && (is_open || after.first().is_none_or(|next| !next.is_glued))
    }

    fn known(&self, tokens: &[Token<'_>]) -> Option<Known> {
        let numbers = self.tokens.iter().zip(tokens).filter(|(own, _)| *own == ANY_NUMBER);
        let name = numbers.fold(Cow::from(self.shown), |name, (_, number)| {
            name.replacen(ANY_NUMBER, number.text, 1).into()
        });
        (self.shown != NO_VALUE).then_some(Known { topic: self.topic, name, english: self.english })
    }
}

/// The regular ones of English and Spanish: "lamps", "watches", "relojes", "batteries".
fn plurals(word: &str) -> Vec<String> {
    let takes_es = word.len() > 3 && word.ends_with(['s', 'x', 'h', 'j', 'l', 'n', 'r']);
    let longer = takes_es.then(|| format!("{word}es"));
    let longer = longer.or_else(|| Some(format!("{}ies", word.strip_suffix('y')?)));
    longer.into_iter().chain([format!("{word}s")]).collect()
}

fn tokens(mut rest: &str) -> impl Iterator<Item = Token<'_>> {
    let mut is_first = true;
    std::iter::from_fn(move || {
        let start = rest.find(|c: char| c.is_alphabetic() || c.is_ascii_digit())?;
        let from = &rest[start..];
        let length = match is_number(from) {
            true => text::number_length(from),
            false => from.find(|c: char| !c.is_alphabetic()).unwrap_or(from.len()),
        };
        let is_glued = !std::mem::take(&mut is_first) && start == 0;
        rest = &from[length..];
        Some(Token { text: &from[..length], is_glued })
    })
}

fn is_number(token: &str) -> bool {
    token.starts_with(|c: char| c.is_ascii_digit())
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn found(text: &str) -> Vec<String> {
        find(text).into_iter().map(|known| known.name.into_owned()).collect()
    }

    #[test]
    fn values_are_found_as_whole_words_in_their_usual_spelling() {
        assert_eq!(found("Go 5G (gray) i5-1235U/RTX3050Ti"), ["5G", "Grey", "Core i5", "RTX 3050"]);
        assert_eq!(found("Intel HD Graphics, Full HD"), ["Integrated", "Full HD"]);
        assert_eq!(found("Green tea, black pepper, 2.5g, Redwood, X15i5"), ["Tea"]);
        assert_eq!(named("Light gray"), []);
        assert_eq!(found("Watches, batteries"), ["Watch", "Battery"]);
        assert_eq!(found("hybrid"), ["Hybrid", "Hybrid"]);
    }

    proptest! {
        #[test]
        fn any_text_is_safe(text in "([-0-9.,/ é#]|RTX|i|red|G){0,12}") {
            prop_assert!([Vec::new(), find(&text)].contains(&named(&text)));
        }
    }
}
