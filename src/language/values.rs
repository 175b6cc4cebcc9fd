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

/// By their first token, the longest first.
static SPELLINGS: LazyLock<HashMap<String, Vec<Spelling>>> = LazyLock::new(spellings);

/// `languages/en/values.toml` explains each key.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    cues: HashMap<String, WordList>,
    names: BTreeMap<String, Vec<String>>,
    goods: HashMap<String, WordList>,
    counts: BTreeMap<String, WordList>,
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

/// Whether products of this type, such as "Mattress", commonly state the topic in their titles.
pub fn is_stated_by(topic: &Topic, kind: &str) -> bool {
    FILE.goods.get(&topic.id).is_some_and(|kinds| kinds.has(kind))
}

/// Whether a name is that of a well-known type of product.
pub fn is_type(name: &str) -> bool {
    named(name).iter().any(|known| known.topic.id == Topic::TYPE)
}

/// Whether a name is that of a well-known brand.
pub fn is_brand(name: &str) -> bool {
    BRANDS.has(name)
}

/// The values that stand in a text as whole words, in order. "Hybrid" is one of several topics.
pub fn find(text: &str) -> Vec<Known> {
    let folded = text::fold(text);
    let tokens = tokens(&folded).collect_vec();
    let (mut found, mut rest) = (Vec::new(), &tokens[..]);
    while !rest.is_empty() {
        let mut length = 1;
        for spelling in opening(rest) {
            found.extend(spelling.known(rest));
            length = spelling.tokens.len();
        }
        rest = &rest[length..];
    }
    found
}

/// The values that are all of a text.
pub fn named(text: &str) -> Vec<Known> {
    let folded = text::fold(text);
    let tokens = tokens(&folded).collect_vec();
    let whole = opening(&tokens).filter(|spelling| spelling.tokens.len() == tokens.len());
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

/// The longest spellings that the tokens start with.
fn opening(tokens: &[Token<'_>]) -> impl Iterator<Item = &'static Spelling> {
    let first = tokens.first().filter(|first| !first.is_glued);
    let alike = first.and_then(|first| SPELLINGS.get(first.text)).into_iter().flatten();
    let mut longest = None;
    let fitting = alike.filter(|spelling| spelling.opens(tokens));
    fitting.take_while(move |own| *longest.get_or_insert(own.tokens.len()) == own.tokens.len())
}

impl Spelling {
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
        let name = match self.tokens.iter().position(|token| token == ANY_NUMBER) {
            Some(at) => self.shown.replace(ANY_NUMBER, tokens[at].text).into(),
            None => self.shown.into(),
        };
        (self.shown != NO_VALUE).then_some(Known { topic: self.topic, name, english: self.english })
    }
}

fn spellings() -> HashMap<String, Vec<Spelling>> {
    let mut all: HashMap<_, Vec<_>> = HashMap::default();
    for (id, values) in &FILE.names {
        for value in values {
            let (value, english) =
                value.split_once(" = ").map_or((&**value, None), |(own, same)| (own, Some(same)));
            let (topic, shown) = (Topic::known(id), value.split(", ").next().unwrap_or(value));
            let endings: &[_] = if id == Topic::TYPE { &["", "s"] } else { &[""] };
            let written = value.split(", ").filter(|&written| written != NO_VALUE);
            for (written, ending) in written.cartesian_product(endings) {
                let folded = (text::fold(written) + ending).replace(ANY_NUMBER, " 0 ");
                let own = |token: Token<'_>| {
                    if token.text == "0" { ANY_NUMBER } else { token.text }.to_owned()
                };
                let tokens = tokens(&folded).map(own).collect_vec();
                all.entry(tokens[0].clone()).or_default().push(Spelling {
                    topic,
                    shown,
                    english,
                    tokens,
                });
            }
        }
    }
    all.values_mut().for_each(|alike| alike.sort_by_key(|spelling| Reverse(spelling.tokens.len())));
    all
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
        assert_eq!(found("hybrid"), ["Hybrid", "Hybrid"]);
    }

    proptest! {
        #[test]
        fn any_text_is_safe(text in "([-0-9.,/ é#]|RTX|i|red|G){0,12}") {
            prop_assert!([Vec::new(), find(&text)].contains(&named(&text)));
        }
    }
}
