//! The index of one catalog's words.

use foldhash::HashMap;
use itertools::Itertools;

use super::english::{self, Concept};
use super::scale::Scale;
use super::spelling::Speller;
use super::words::{self, Word};
use crate::catalog::{Attribute, AttributeId, Catalog, Kind, NONE_LISTED};
use crate::language::{Digits, Number, Unit, text};

/// The most words of a name that can be typed as a part of it.
const LONGEST_PART: usize = 3;

/// The most words that are tried as one name.
const LONGEST_NAME: usize = 14;

/// The words of one catalog.
#[derive(Debug)]
pub struct Lexicon {
    entries: HashMap<String, Entry>,
    pub(super) speller: Speller,
    /// By attribute, for those that hold numbers.
    pub(super) scales: Vec<Option<Scale>>,
    /// By attribute and value.
    pub(super) numbered: Vec<Vec<Option<Numbered>>>,
}

/// A name that holds exactly one number, such as "Core i5" or "ThreeStars".
#[derive(Debug)]
pub(super) struct Numbered {
    /// The rest of the name.
    pub family: String,
    pub number: Number,
}

/// All that one key stands for.
#[derive(Clone, Debug, Default)]
pub(super) struct Entry {
    pub names: Vec<Named>,
    pub choices: Vec<Choice>,
    /// Whether the products are called so.
    pub is_noun: bool,
}

/// An attribute that some words name.
#[derive(Clone, Copy, Debug)]
pub(super) struct Named {
    pub attribute: AttributeId,
    pub fit: Fit,
}

/// The values of one attribute that some words name.
#[derive(Clone, Debug)]
pub(super) struct Choice {
    pub attribute: AttributeId,
    /// Indexes of [`Attribute::names`], in rising order.
    pub values: Vec<u32>,
    pub fit: Fit,
}

/// How well words name something.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Fit {
    /// Too loosely to take without other evidence.
    Guess,
    /// One word of a name, which other words beside it could give another sense.
    Word,
    Part,
    Whole,
}

impl Lexicon {
    pub fn new(catalog: &Catalog) -> Self {
        let scales = (0..catalog.attributes().len()).map(|id| Scale::new(catalog, id)).collect();
        let numbered = |attribute: &Attribute| {
            attribute.names().iter().map(|name| Numbered::read(name)).collect()
        };
        let numbered = catalog.attributes().iter().map(numbered).collect();
        let mut lexicon =
            Self { entries: HashMap::default(), speller: Speller::new(), scales, numbered };
        let model = catalog.model();
        for noun in model.noun.iter().chain([&model.name]) {
            let noun = words::of_name(noun);
            for part in parts(&noun).chain([&*noun]).filter(|p| p.iter().all(Word::is_letters)) {
                lexicon.entry(part).is_noun = true;
            }
        }
        for (id, attribute) in catalog.attributes().iter().enumerate() {
            lexicon.add_names(id, attribute);
            if yes_and_no(attribute).is_none() {
                lexicon.add_values(id, attribute);
            }
            lexicon.add_value_aliases(id, attribute);
        }
        lexicon.entries.remove("");
        lexicon
    }

    pub(super) fn get(&self, words: &[Word]) -> Option<&Entry> {
        self.entries.get(&words::key(words))
    }

    /// The longest name that `words` start with: how many it takes, and what it stands for.
    pub(super) fn longest(&self, words: &[Word]) -> Option<(usize, &Entry)> {
        words.first().filter(|first| !first.is_optional())?;
        let can_end = |&length: &usize| !words[length - 1].is_optional();
        let mut lengths = (1..=words.len().min(LONGEST_NAME)).rev().filter(can_end);
        lengths.find_map(|length| Some((length, self.get(&words[..length])?)))
    }

    fn add_names(&mut self, id: AttributeId, attribute: &Attribute) {
        let model = attribute.model();
        let mut add = |name: &[Word], fit: Fit| {
            let names = &mut self.entry(name).names;
            match names.last_mut().filter(|last| last.attribute == id) {
                Some(last) => last.fit = fit.max(last.fit),
                None => names.push(Named { attribute: id, fit }),
            }
        };
        let own_unit = model
            .unit
            .iter()
            .filter(|unit| Unit::named(unit).is_none() || unit.contains('/') || *unit == "years");
        for name in
            [&model.column].into_iter().chain(&model.label).chain(&model.aliases).chain(own_unit)
        {
            add(&words::of_name(name), Fit::Whole);
        }
        for part in parts(&subject(attribute)).filter(|part| part.iter().all(Word::is_letters)) {
            add(part, Fit::Part);
        }
        for concept in english::CONCEPTS.iter().filter(|concept| concept.covers(attribute)) {
            for synonym in english::phrases(concept.names).chain(english::phrases(concept.synonyms))
            {
                add(&words::split(synonym), Fit::Part);
            }
        }
    }

    fn add_values(&mut self, id: AttributeId, attribute: &Attribute) {
        let mut add = |name: &[Word], value, fit| self.entry(name).add(id, value, fit);
        let names =
            attribute.names().iter().map(|name| if name.is_empty() { NONE_LISTED } else { name });
        let names = names.map(|name| (name, words::of_name(name))).collect_vec();
        let uses = names.iter().flat_map(|(_, words)| words).map(|word| &*word.text).counts();
        let is_size = subject(attribute).iter().any(|word| word.text == "size");
        // "Steel" describes "Stainless steel", but "gaming" is no wish for a brand "Deep Gaming".
        let loose = if english::BRAND.covers(attribute) { Fit::Guess } else { Fit::Word };
        let is_shared = |word: &Word| uses[&*word.text] > 1;

        for (value, (name, words)) in (0..).zip(&names) {
            add(words, value, Fit::Whole);
            add(&words::split(name), value, Fit::Whole);
            for short in other_forms(name, is_size) {
                add(&words::split(&short), value, if is_size { Fit::Whole } else { Fit::Part });
            }
            // "Celeron" tells "Intel Celeron" from its siblings, and "RTX" names a family.
            let own = |words: &[Word]| words.iter().filter(|word| !is_shared(word)).count();
            for part in parts(words).filter(|part| part.len() < words.len() && *name != NONE_LISTED)
            {
                let tells = part.len() > 1 || own(part) == own(words) || own(part) == 0;
                add(part, value, if tells { Fit::Part } else { loose });
            }
        }
    }

    fn add_value_aliases(&mut self, id: AttributeId, attribute: &Attribute) {
        let rows = attribute.model().value_aliases.iter();
        let rows = rows.filter_map(|(name, aliases)| Some((attribute.name_index(name)?, aliases)));
        for (value, aliases) in rows.sorted() {
            for alias in aliases {
                let alias = words::of_name(alias);
                self.entry(&alias).add(id, value, Fit::Whole);
                // The 4 of "4 or 5 star".
                if matches!(&*alias, [count, noun] if count.is_numeral() && !noun.glued && noun.is_letters())
                {
                    self.entry(&alias[..1]).add(id, value, Fit::Part);
                }
            }
        }
    }

    fn entry(&mut self, name: &[Word]) -> &mut Entry {
        let key = words::key(name);
        if !self.entries.contains_key(&key) {
            name.iter().for_each(|word| self.speller.learn(&word.text));
            if name.len() == 2 {
                self.speller.learn(&key);
            }
        }
        self.entries.entry(key).or_default()
    }
}

impl Entry {
    /// A whole name hides the longer names that it is a part of: "Good" is not "Very Good".
    fn add(&mut self, attribute: AttributeId, value: u32, fit: Fit) {
        let fresh = Choice { attribute, values: vec![value], fit };
        let Some(choice) = self.choices.last_mut().filter(|last| last.attribute == attribute)
        else {
            return self.choices.push(fresh);
        };
        match (choice.fit == Fit::Whole, fit == Fit::Whole) {
            (false, true) => *choice = fresh,
            (true, false) => {}
            _ if choice.values.last() == Some(&value) => choice.fit = choice.fit.max(fit),
            _ => {
                choice.values.push(value);
                choice.fit = choice.fit.max(fit);
            }
        }
    }
}

impl Numbered {
    fn read(name: &str) -> Option<Self> {
        let (numerals, rest): (Vec<_>, Vec<_>) =
            words::of_name(name).into_iter().partition(Word::is_numeral);
        let [numeral] = &*numerals else { return None };
        Some(Self { family: words::key(&rest), number: Digits::read(&numeral.text)?.certain()? })
    }
}

impl Concept {
    pub(super) fn covers(&self, attribute: &Attribute) -> bool {
        let is_named = |word: &Word| {
            english::phrases(self.names)
                .any(|name| words::singular(name) == words::singular(&word.text))
        };
        (self.names == english::PRICE.names && attribute.is_price())
            || subject(attribute).iter().any(is_named)
            || attribute
                .model()
                .unit
                .iter()
                .flat_map(|unit| words::split(unit))
                .any(|word| is_named(&word))
    }
}

/// The values that mean yes and no, if the attribute has no others. A column may only ever say yes.
pub(super) fn yes_and_no(attribute: &Attribute) -> Option<(u32, Option<u32>)> {
    let find = |names: [&str; 4]| names.into_iter().find_map(|name| attribute.name_index(name));
    let (yes, no) = (find(["yes", "true", "y", "1"])?, find(["no", "false", "n", "0"]));
    let others = attribute.names().iter().filter(|name| !name.is_empty()).take(3).count() - 1;
    (attribute.kind() == Kind::Category && others == usize::from(no.is_some())).then_some((yes, no))
}

/// The words that say what an attribute is: "Price per person" is not about persons.
pub(super) fn subject(attribute: &Attribute) -> Vec<Word> {
    let names = [attribute.name()].into_iter().chain(attribute.model().label.as_deref());
    let head = |name| words::of_name(name).into_iter().take_while(|word| word.text != "per");
    names.flat_map(head).collect()
}

/// The short runs of words in a name.
fn parts(name: &[Word]) -> impl Iterator<Item = &[Word]> {
    let name = &name[..name.len().min(LONGEST_NAME)];
    let is_word = |word: &Word| word.is_letters() || word.is_numeral();
    let runs = (1..=LONGEST_PART).flat_map(|length| name.windows(length));
    runs.filter(move |run| run.iter().all(is_word))
}

/// "Nov" for "November", "ski" for "Skiing", "hike" for "Hiking" and "large" for a size "L".
fn other_forms(name: &str, is_size: bool) -> Vec<String> {
    let name = text::fold(name);
    if let Some(forms) = english::SIZES.iter().find(|forms| is_size && english::lists(forms, &name))
    {
        return english::phrases(forms).map(String::from).collect();
    }
    match name.strip_suffix("ing").filter(|stem| stem.len() > 2) {
        Some(stem) if stem.ends_with('i') => vec![stem.into()],
        Some(stem) => vec![stem.into(), format!("{stem}e")],
        None if english::MONTHS.contains(&&*name) => {
            [3, 4].iter().filter_map(|&length| name.get(..length)).map(String::from).collect()
        }
        None if name == "new" => vec!["brand new".into()],
        None => Vec::new(),
    }
}
