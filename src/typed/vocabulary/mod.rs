//! The phrases of each language that hold for every catalog.

mod file;
mod meaning;
mod phrasebook;
mod template;

use std::sync::{LazyLock, OnceLock};

use foldhash::{HashMap, HashSet};
use itertools::Itertools;
use rust_stemmers::Stemmer;

pub use meaning::{
    Class, Feeling, Form, Marker, Meaning, Mood, Operation, Party, PartyRole, Position, Reply,
};
pub use phrasebook::Phrasebook;
pub use template::{is_optional, tokens};

use crate::catalog::{Dictionary, folded_words};
use crate::language::amount::items;
use crate::language::text;
use crate::language::{Language, Topic, spelling};
use file::{GrammarFile, WordsFile};

/// English first.
static VOCABULARIES: LazyLock<Vec<Vocabulary>> = LazyLock::new(|| {
    let files = GrammarFile::each().sorted_by_key(|&(code, _)| code != "en");
    let new = |(code, grammar): (_, GrammarFile)| Vocabulary {
        code,
        stemmer: Stemmer::create(grammar.stemmer),
        grammar,
        phrases: OnceLock::new(),
    };
    files.map(new).collect()
});

/// One language.
pub struct Vocabulary {
    code: &'static str,
    pub stemmer: Stemmer,
    grammar: GrammarFile,
    phrases: OnceLock<Phrases>,
}

/// A meaning, and where in its clause the phrase must stand to have it.
#[derive(Debug)]
pub struct Entry {
    pub meaning: Meaning,
    pub opens: bool,
    pub closes: bool,
    /// The word, if it is a single one that counts in its inflections only.
    word: Option<Box<str>>,
}

#[derive(Default)]
struct Phrases {
    exact: Table,
    /// Those that have no [`initials`].
    stemmed: Table,
    by_initials: HashMap<[u8; 2], Group>,
    /// The words for kinds once more. A catalog's titles are searched for these alone, and would
    /// otherwise have most groups stemmed at each start.
    kinds: Table,
    /// By key, each as its words.
    synonyms: HashMap<String, Vec<Vec<String>>>,
    narrower: HashMap<String, Vec<Vec<String>>>,
    /// The words that typos are corrected to.
    spellings: HashSet<String>,
    dictionary: OnceLock<Dictionary>,
}

/// Phrases that count in any form and start alike. Stemming them waits until a word starts so too.
#[derive(Default)]
struct Group {
    written: Vec<(String, Meaning)>,
    stemmed: OnceLock<Table>,
}

/// By words with a space after each. Every start of a phrase is there, if need be without entries.
type Table = HashMap<String, Vec<Entry>>;

/// What one shopper is understood in: their own language, and then English.
#[derive(Clone, Copy)]
pub struct Speech(&'static Vocabulary);

impl Vocabulary {
    pub fn all() -> &'static [Self] {
        &VOCABULARIES
    }

    /// The entries of each phrase that `words` start with, and how many words it takes. `stems` are
    /// those of the same words.
    pub fn phrases_at<'a>(
        &'static self,
        words: impl Iterator<Item = &'a str>,
        stems: impl Iterator<Item = &'a str> + Clone,
    ) -> impl Iterator<Item = (usize, &'static Entry)> {
        let Phrases { exact, stemmed, by_initials, .. } = self.phrases();
        let mut words = words.peekable();
        let group = words.peek().and_then(|word| by_initials.get(&initials(word)?));
        let tables = group.map(|group| group.table(&self.stemmer)).into_iter().chain([stemmed]);
        let first = words.peek().copied().unwrap_or_default();
        let by_stem = tables.flat_map(move |table| self.by_stem(table, first, stems.clone()));
        look_up(exact, words).chain(by_stem)
    }

    /// The phrases of a table that `stems` start with. `first` is the word of the first stem.
    fn by_stem<'a>(
        &'static self,
        table: &'static Table,
        first: &'a str,
        stems: impl Iterator<Item = &'a str>,
    ) -> impl Iterator<Item = (usize, &'static Entry)> {
        look_up(table, stems).filter(move |(_, entry)| {
            entry.word.as_ref().is_none_or(|word| self.are_inflections(first, word))
        })
    }

    /// Whether two words of one stem are one word. "Excellent" is not "Excel", nor "edition" "editing".
    fn are_inflections(&self, a: &str, b: &str) -> bool {
        let shared = a.chars().zip(b.chars()).take_while(|(a, b)| a == b).map(|(c, _)| c);
        let shared: String = shared.collect();
        let is_inflected = |word: &str| {
            let rest = &word[shared.len()..];
            // "Travelling" doubles its last letter.
            let undoubled = rest.strip_prefix(|c| shared.ends_with(c)).unwrap_or(rest);
            rest.is_empty()
                || items(&self.grammar.inflections).any(|own| own == rest || own == undoubled)
        };
        self.grammar.inflections.is_empty() || (is_inflected(a) && is_inflected(b))
    }

    /// The word that was meant by one which starts no phrase. A "massage" is no "message".
    pub fn correction(&'static self, typed: &str) -> Option<String> {
        if self.phrases().exact.contains_key(&format!("{typed} ")) {
            return None;
        }
        let mut near = self.dictionary().corrections(typed).into_iter();
        let meant = near.find(|near| match spelling::is_english(typed) {
            true => {
                self.stemmer.stem(typed) == self.stemmer.stem(&near.word)
                    && self.are_inflections(typed, &near.word)
            }
            false => near.is_sure,
        });
        meant.map(|near| near.word)
    }

    fn dictionary(&'static self) -> &'static Dictionary {
        let Phrases { spellings, dictionary, .. } = self.phrases();
        dictionary.get_or_init(|| Dictionary::new(spellings.iter().map(String::as_str).zip(0..)))
    }

    fn phrases(&'static self) -> &'static Phrases {
        self.phrases.get_or_init(|| {
            let (file, mut phrases) = (WordsFile::read(self.code), Phrases::default());
            let expand = |list: &str| template::phrases(list, &self.grammar.endings);
            for (list, meaning) in self.grammar.lists() {
                expand(list)
                    .iter()
                    .for_each(|phrase| add(&mut phrases.exact, phrase, meaning.clone(), None));
            }
            let common = file.single_words().collect_vec();
            phrases.spellings = phrases
                .exact
                .keys()
                .flat_map(|key| key.split(' '))
                .chain(common.iter().map(String::as_str))
                .filter(|word| word.len() > 4)
                .map(String::from)
                .collect();
            // English is always read, so it has every language's: "kein Aster" is never a wish for Aster.
            for other in Self::all().iter().filter(|_| self.code == "en") {
                for word in template::phrases(&other.grammar.negations, &other.grammar.endings) {
                    add(
                        &mut phrases.exact,
                        &format!("{word} * _"),
                        file::marker(Operation::Not),
                        None,
                    );
                }
            }
            // Shoppers type what cards call a topic, and what tables do.
            let language = Language::nearest(self.code);
            let labels =
                Topic::all().iter().map(|topic| language.render(&topic.label())).collect_vec();
            let headers = Topic::all().iter().zip(&labels).flat_map(|(topic, label)| {
                let words = topic.words(self.code).iter().chain([label]);
                words.map(|word| (&**word, Meaning::Synonym(topic.id.clone())))
            });
            for (list, meaning) in file.lists().into_iter().chain(headers) {
                for phrase in expand(list) {
                    if let Meaning::Kind(_) = meaning {
                        add(&mut phrases.kinds, &phrase, meaning.clone(), Some(&self.stemmer));
                    }
                    match initials(&phrase).map(|key| phrases.by_initials.entry(key).or_default()) {
                        Some(group) => group.written.push((phrase, meaning.clone())),
                        None => {
                            add(&mut phrases.stemmed, &phrase, meaning.clone(), Some(&self.stemmer))
                        }
                    }
                }
            }
            let split = |(key, list): (String, String)| {
                (key, expand(&list).iter().map(|phrase| folded_words(phrase).collect()).collect())
            };
            phrases.synonyms = file.synonyms.into_iter().map(split).collect();
            phrases.narrower = file.narrower.into_iter().map(split).collect();
            phrases
        })
    }
}

impl Entry {
    /// Whether it was found through another form of its word than this one.
    pub fn is_other_form(&self, word: &str) -> bool {
        self.word.as_deref().is_some_and(|own| text::singular(own) != text::singular(word))
    }
}

impl Group {
    fn table(&self, stemmer: &Stemmer) -> &Table {
        self.stemmed.get_or_init(|| {
            let mut table = Table::default();
            for (phrase, meaning) in &self.written {
                add(&mut table, phrase, meaning.clone(), Some(stemmer));
            }
            table
        })
    }
}

impl Speech {
    /// English alone, for a language that has no vocabulary.
    pub fn of(locale: &str) -> Self {
        let code = locale.split(['-', '_', '.']).next().unwrap_or(locale);
        let own = VOCABULARIES.iter().find(|vocabulary| vocabulary.code.eq_ignore_ascii_case(code));
        Self(own.unwrap_or(&VOCABULARIES[0]))
    }

    /// English first.
    pub fn all() -> impl Iterator<Item = Self> {
        VOCABULARIES.iter().map(Self)
    }

    pub fn english() -> Self {
        Self(&VOCABULARIES[0])
    }

    pub fn code(self) -> &'static str {
        self.0.code
    }

    pub fn has_compounds(self) -> bool {
        self.0.grammar.compounds
    }

    pub fn vocabularies(self) -> impl Iterator<Item = &'static Vocabulary> + Clone {
        [self.0].into_iter().chain((self.0.code != "en").then_some(&VOCABULARIES[0]))
    }

    /// Whether a word negates a verb, as "doesnt" does.
    pub fn is_auxiliary(self, word: &str) -> bool {
        self.vocabularies().any(|own| {
            crate::language::amount::items(&own.grammar.auxiliaries).any(|own| own == word)
        })
    }

    /// The synonyms under a key, each as its words.
    pub fn synonyms(self, key: &str) -> impl Iterator<Item = &'static Vec<String>> {
        self.vocabularies()
            .filter_map(move |vocabulary| vocabulary.phrases().synonyms.get(key))
            .flatten()
    }

    /// The sorts of what a key stands for.
    pub fn narrower(self, key: &str) -> impl Iterator<Item = &'static Vec<String>> {
        self.vocabularies()
            .filter_map(move |vocabulary| vocabulary.phrases().narrower.get(key))
            .flatten()
    }

    /// The kinds of product that folded words stand for, in the shopper's own language.
    pub fn kinds(self, words: &[String]) -> Vec<&'static Meaning> {
        let stems = words.iter().map(|word| self.0.stemmer.stem(word)).collect_vec();
        let found = look_up(&self.0.phrases().kinds, stems.iter().map(|stem| &**stem));
        found.filter(|found| found.0 == words.len()).map(|(_, entry)| &entry.meaning).collect()
    }

    /// What these folded words mean as one phrase.
    pub fn meanings(self, words: &[String]) -> Vec<&'static Meaning> {
        let in_one = |vocabulary: &'static Vocabulary| {
            let stems = words.iter().map(|word| vocabulary.stemmer.stem(word)).collect_vec();
            let found = vocabulary
                .phrases_at(words.iter().map(|word| &**word), stems.iter().map(|stem| &**stem));
            found
                .filter(|&(length, _)| length == words.len())
                .map(|(_, entry)| &entry.meaning)
                .collect_vec()
        };
        self.vocabularies().flat_map(in_one).collect()
    }
}

/// The first two letters of a phrase, if they are plain. The forms of a word share them.
fn initials(phrase: &str) -> Option<[u8; 2]> {
    let letters = phrase.as_bytes().first_chunk()?.map(|byte| byte.to_ascii_lowercase());
    letters.iter().all(u8::is_ascii_lowercase).then_some(letters)
}

/// Adds a phrase, in which `_` is a slot, `*` is any fillers, and `^` and `$` are the clause's ends.
fn add(table: &mut Table, phrase: &str, mut meaning: Meaning, stemmer: Option<&Stemmer>) {
    let parts = phrase.split_whitespace().collect_vec();
    let (signs, words): (Vec<&str>, Vec<&str>) =
        parts.iter().partition(|part| matches!(**part, "_" | "*" | "^" | "$"));
    if let Meaning::Marker(marker) = &mut meaning {
        marker.is_loose = signs.contains(&"*");
        marker.position = match (
            signs.iter().filter(|&&sign| sign == "_").count(),
            parts.iter().find(|&&part| part != "^"),
        ) {
            (1, Some(&"_")) => Position::After,
            (1, _) => Position::Before,
            (2, _) => Position::Between,
            _ => panic!("the pattern \"{phrase}\" needs one slot or two"),
        };
    }
    let mut key = String::new();
    for (at, (_, word)) in tokens(&words.join(" ").replace("COMMA", ",")).into_iter().enumerate() {
        if at == 0 || !is_optional(&word) {
            key.push_str(
                &stemmer.map_or_else(|| word.as_str().into(), |stemmer| stemmer.stem(&word)),
            );
            key.push(' ');
            table.entry(key.clone()).or_default();
        }
    }
    let is_one_word = stemmer.is_some() && phrase.chars().all(char::is_alphabetic);
    let is_wish = matches!(meaning, Meaning::Need(_) | Meaning::Trouble | Meaning::Synonym(_));
    table.entry(key).or_default().push(Entry {
        word: (is_one_word && is_wish).then(|| text::fold(phrase).into()),
        meaning,
        opens: signs.contains(&"^"),
        closes: signs.contains(&"$"),
    });
}

fn look_up<'a>(
    table: &'static Table,
    words: impl Iterator<Item = &'a str>,
) -> impl Iterator<Item = (usize, &'static Entry)> {
    let mut key = String::new();
    // Two optional signs in a row end a phrase, so that a line of hyphens is read in linear time.
    let mut skipped = 0;
    let by_length = (1..).zip(words).map_while(move |(length, word)| {
        skipped = if length > 1 && is_optional(word) { skipped + 1 } else { 0 };
        if skipped > 0 {
            return (skipped < 2).then_some((length, &[][..]));
        }
        key.extend([word, " "]);
        Some((length, &**table.get(&key)?))
    });
    by_length.flat_map(|(length, entries)| entries.iter().map(move |entry| (length, entry)))
}
