//! How much each sign says for a meaning. The signs for one meaning add up.
//!
//! A mention's *gain* is what its words add to a reading for being taken together. It decides where
//! mentions start and end, and unlike evidence it makes none of them surer.

pub type Evidence = f32;

/// With less, a meaning is not worth a question.
pub const POSSIBLE: Evidence = 1.25;
/// With this much, the shopper is not asked.
pub const SURE: Evidence = 2.5;
/// A meaning that trails the best by less is offered beside it.
pub const CLOSE: Evidence = 0.8;

// What words name.
/// The whole name of a value or an attribute, or a phrase of the vocabulary.
pub const WHOLE: Evidence = 4.0;
/// An adjective, which gives way to a value of the same name.
pub const QUALITY: Evidence = 3.5;
/// Some words of a name.
pub const PART: Evidence = 2.6;
/// The part has the name's last word, which says what the thing is.
pub const HEAD: Evidence = 0.6;
/// The values are sorts of a well-known type, and so beat titles that only mention it. It counts twice
/// for its synonyms, which take in more of those sorts.
pub const SORTS: Evidence = 0.35;
/// Times the share of the name's words that the part has.
pub const COVERAGE: Evidence = 0.6;
/// Another form of the word, or a synonym.
pub const INEXACT: Evidence = -0.3;
/// A narrower word: "lobster" for Seafood.
pub const NARROWER: Evidence = -1.2;
pub const TYPO: Evidence = -1.0;
pub const DOUBTFUL_TYPO: Evidence = -2.9;
/// The words mostly serve the sentence, as "may" and "I" do.
pub const FILLER: Evidence = -3.5;
/// An everyday word or a small number is not the exact name.
pub const EVERYDAY: Evidence = -2.6;
/// A part of a brand's name, or a word that only describes a type: "gaming" for "Deep Gaming".
pub const LOOSE: Evidence = -1.0;
/// The words are understood, and set nothing.
pub const HARMLESS: Evidence = 1.3;
/// "Yes" or "no preference" alone, which gives way to a value.
pub const REPLY: Evidence = 2.8;

// What stands around them.
pub const NAMED: Evidence = 3.0;
pub const ASKED: Evidence = 2.5;
/// The same for a name in a sentence, which may well be about something else than the question.
pub const ASKED_IN_PASSING: Evidence = 0.9;
/// Other words point to the attribute, as "newer" does to the year, or nothing else is in the clause.
pub const HINTED: Evidence = 2.5;
pub const COMPARED: Evidence = 1.2;

// Amounts.
pub const BARE_NUMBER: Evidence = 0.6;
pub const UNIT: Evidence = 3.2;
/// Times how usual the amount is among the products, from 0 to 1.
pub const USUAL: Evidence = 1.5;
pub const IMPLAUSIBLE: Evidence = -3.0;
/// It limits the side that shoppers want ("at most 16 GB"), or is no size that memory comes in.
pub const ODD: Evidence = -1.5;
/// Of all units, the currency is the one that people leave out.
pub const SUM: Evidence = 1.3;
/// An unknown word may give the number another sense: "windows 11".
pub const CROWDED: Evidence = -2.5;

// Words in the products' text.
pub const IN_NAME: Evidence = 3.4;
pub const IN_DESCRIPTION: Evidence = 2.8;
/// A need or a quality that products say they suit. It beats its bare words, and loses to an attribute.
pub const SUITED: Evidence = 3.45;

// Gains.
/// For each further word of a name or phrase: "North American" is not North and American.
pub const NAME_WORD: Evidence = 5.0;
/// For each further word of a part of a name, or that the same product has.
pub const SHARED_WORD: Evidence = 3.6;
/// For each further word or sign of an amount.
pub const AMOUNT_WORD: Evidence = 2.0;
/// For each pattern applied, and for each word of it.
pub const PATTERN: Evidence = 1.0;
/// For a negation on top of that, since losing one reverses a wish.
pub const NEGATION: Evidence = 2.0;
/// In place of the pattern's gain, for a limit that is more likely that of a neighbouring amount.
pub const STRAY_LIMIT: Evidence = 0.6;
/// For each word that a pattern reaches across.
pub const GAP: Evidence = -0.15;

/// The evidence of the signs that hold.
pub fn sum<const N: usize>(signs: [(bool, Evidence); N]) -> Evidence {
    signs.iter().filter(|sign| sign.0).map(|sign| sign.1).sum()
}
