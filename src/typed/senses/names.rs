//! The attributes, values and needs of the catalog that a span names.

use itertools::Itertools;

use crate::catalog::{AttributeId, Hit, Kind, Term};
use crate::language::{Topic, amount};
use crate::typed::evidence::*;
use crate::typed::knowledge::Side;
use crate::typed::lexicon::{Name, Target, is_about, yes_and_no};
use crate::typed::line::{Line, Span};
use crate::typed::mention::{Choice, Comparison, Mention, Operand};
use crate::typed::vocabulary::{Class, Meaning};

/// The most tokens that are tried as one name.
const LONGEST_NAME: usize = 14;

/// No other word is one letter away from a word of this length.
const UNMISTAKABLE: usize = 10;

/// A word that is part of more tags than this is looked for as a word.
const MANY_TAGS: usize = 8;

/// A word that is part of more values than this names none of them.
const MANY_VALUES: usize = 300;

/// A token's hits among the names.
pub struct Found<'a> {
    term: Term<'a>,
    /// Those of the word as it was typed.
    exact: Term<'a>,
    typo: Evidence,
}

/// A name that has all the words of a span.
struct Match {
    name: Name,
    is_whole: bool,
    has_head: bool,
    evidence: Evidence,
}

pub fn terms<'a>(line: &Line<'a>) -> Vec<Found<'a>> {
    let index = &line.lexicon.index;
    let find = |at: usize| {
        let token = &line.tokens[at];
        let spelled = amount::scan(&token.word, line.speech.code())
            .and_then(|(_, quantity)| quantity.digits.certain());
        let exact =
            [token.word.clone()].into_iter().chain(spelled.map(|number| number.to_string()));
        let exact = exact.filter_map(|word| index.dictionary.get(&word)).collect_vec();
        let forms = line
            .speech
            .vocabularies()
            .flat_map(|language| index.dictionary.forms(&token.word, &language.stemmer));
        let mut found = Found {
            term: index.term(forms.chain(exact.clone())),
            exact: index.term(exact),
            typo: 0.0,
        };
        let is_unheard = || {
            line.phrases[at].is_empty()
                && line.term(line.catalog.products().by_word(), &token.word).is_empty()
        };
        if found.term.is_empty() && token.class == Class::Unknown && is_unheard() {
            let near = index.dictionary.corrections(&token.word);
            found.typo = if near.iter().all(|near| near.is_sure) { TYPO } else { DOUBTFUL_TYPO };
            found.term =
                index.term(near.iter().filter_map(|near| index.dictionary.get(&near.word)));
        }
        found
    };
    (0..line.tokens.len()).map(find).collect()
}

/// The senses that start at a token.
pub fn at<'a>(line: &Line<'a>, found: &[Found<'a>], start: usize) -> Vec<Mention<'a>> {
    let (index, mut senses) = (&line.lexicon.index, Vec::new());
    let is_word = |at: &usize| !line.tokens[*at].is_sign();
    let ends_name = |at: &usize| {
        line.class(*at) == Class::Stop
            && line.tokens[*at].word != ","
            && line.tokens[*at].word != "."
    };
    let words = (start..line.tokens.len())
        .take(LONGEST_NAME)
        .take_while(|at| !ends_name(at))
        .filter(is_word);
    let words = words.take_while(|_| is_word(&start)).collect_vec();

    let mut run: Vec<&Found<'_>> = Vec::new();
    for &at in &words {
        // "Dressers and chests" is written with an ampersand.
        if line.class(at) == Class::And && at > start && found[at].term.is_empty() {
            continue;
        }
        run.push(&found[at]);
        let terms = run.iter().map(|found| found.term.clone()).collect_vec();
        let typo = run.iter().map(|found| found.typo).sum::<Evidence>();
        let is_exact =
            |hit: Hit| run.iter().all(|found| found.exact.find(hit.document()).is_some());
        let distinct = words
            .iter()
            .take_while(|&&other| other <= at)
            .map(|&at| &line.tokens[at].word)
            .all_unique();
        let matches = matches(line, &terms, |hit| {
            (!is_exact(hit)).then_some(if typo < 0.0 { typo } else { INEXACT })
        });
        if matches.is_empty() || !distinct {
            break;
        }
        senses.extend(mentions(line, start..at + 1, matches, false));
    }
    // "Guest house" for "guesthouse".
    for length in 2..=words.len().min(3) {
        let joined: String = words[..length].iter().map(|&at| &*line.tokens[at].word).collect();
        let is_letters = words[..length].iter().all(|&at| !line.tokens[at].is_number())
            && !line.class(start).is_filler();
        let whole = is_letters
            .then(|| matches(line, &[line.term(index, &joined)], |_| None))
            .into_iter()
            .flatten();
        senses.extend(mentions(
            line,
            start..words[length - 1] + 1,
            whole.filter(|found| found.is_whole).collect(),
            false,
        ));
    }
    for (end, phrases) in line.phrases[start]
        .iter()
        .into_group_map_by(|phrase| phrase.end)
        .into_iter()
        .sorted_by_key(|group| group.0)
    {
        let meant = phrases.iter().filter_map(|phrase| match &phrase.entry.meaning {
            Meaning::Synonym(key) => Some((key, false)),
            Meaning::Narrower(key) => Some((key, true)),
            _ => None,
        });
        let matches =
            meant.unique().flat_map(|(key, is_narrower)| synonyms(line, key, is_narrower));
        senses.extend(mentions(line, start..end, matches.collect(), true));
    }
    senses
}

/// The names that have every term. `doubt` gives what counts against one that is not typed exactly.
fn matches(
    line: &Line<'_>,
    terms: &[Term<'_>],
    doubt: impl Fn(Hit) -> Option<Evidence>,
) -> Vec<Match> {
    let judge = |hit: Hit| {
        let name = line.lexicon.names[hit.document() as usize];
        let is_whole = usize::from(name.length) <= terms.len();
        let has_head = terms.iter().any(|term| term.find(hit.document()) == Some(true));
        let coverage = terms.len() as f32 / f32::from(name.length);
        let fit = if is_whole {
            WHOLE
        } else {
            PART + COVERAGE * coverage + if has_head { HEAD } else { 0.0 }
        };
        Match { name, is_whole, has_head, evidence: fit + doubt(hit).unwrap_or(0.0) }
    };
    Term::in_all(terms, usize::MAX).map(judge).collect()
}

/// What the synonyms under a key name, and the attributes whose topic it is.
fn synonyms(line: &Line<'_>, key: &str, is_narrower: bool) -> Vec<Match> {
    let doubt = if is_narrower { NARROWER } else { INEXACT };
    let of_topic =
        (0..).zip(line.catalog.attributes()).filter(|(_, attribute)| is_about(attribute, &[key]));
    let of_topic =
        of_topic.map(|(id, _)| Name { target: Target::Attribute(id), length: 1, is_own: true });
    let of_topic = of_topic.map(|name| Match {
        name,
        is_whole: true,
        has_head: true,
        evidence: WHOLE + doubt,
    });
    let named = line.speech.synonyms(key).flat_map(|words| {
        let terms = words.iter().map(|word| synonym_term(line, word)).collect_vec();
        matches(line, &terms, |_| Some(doubt))
    });
    // A word for a topic names its attribute, and no value that happens to be called so. Any other
    // word names a value or a feature.
    let is_topic = Topic::named(key).is_some();
    let is_meant = |found: &Match| match found.name.target {
        Target::Value(..) => !is_topic && (found.is_whole || found.has_head),
        Target::Attribute(id) if !is_topic => yes_and_no(line.attribute(id.into())).is_some(),
        _ => found.is_whole,
    };
    of_topic.chain(named.filter(is_meant)).collect()
}

/// A long word also finds the catalog's misspelling of it.
fn synonym_term<'a>(line: &Line<'a>, word: &str) -> Term<'a> {
    let index = &line.lexicon.index;
    let misspelled = || {
        let near = index.dictionary.corrections(word).into_iter().filter(|near| {
            near.word.len() == word.len() && strsim::osa_distance(word, &near.word) == 1
        });
        index.term(near.filter_map(|near| index.dictionary.get(&near.word)))
    };
    Some(line.term(index, word))
        .filter(|term| !term.is_empty() || word.len() < UNMISTAKABLE)
        .unwrap_or_else(misspelled)
}

/// At most one mention of attributes, one of values and one of a need.
fn mentions<'a>(
    line: &Line<'a>,
    span: Span,
    mut matches: Vec<Match>,
    is_listed: bool,
) -> Vec<Mention<'a>> {
    let tokens = line.tokens[span.clone()].iter().filter(|token| !token.is_sign()).collect_vec();
    if matches.is_empty() || tokens.is_empty() {
        return Vec::new();
    }
    let typed = line.typed(&span);
    let is_letter = typed.chars().count() == 1 && !tokens[0].is_number();
    let is_capital = is_letter && typed != tokens[0].word && tokens[0].class.is_content();
    let is_filler = !is_capital
        && (is_letter || tokens.iter().all(|t| !t.class.is_content() && t.class != Class::Noun));
    let is_filler = is_filler && tokens.len() == 1;
    let is_everyday =
        tokens.iter().all(|t| t.class != Class::Unknown || (t.is_number() && t.word.len() < 3));
    let is_number = tokens.len() == 1 && tokens[0].is_number();
    let has_loose_end = [tokens[0], tokens[tokens.len() - 1]]
        .iter()
        .any(|t| t.class.is_glue() || t.class.ends_clause());
    if tokens.iter().all(|token| token.is_in_idiom && !token.class.is_glue()) {
        return Vec::new();
    }
    matches.retain(|found| {
        found.is_whole || !(has_loose_end || tokens.iter().all(|t| !t.class.is_content()))
    });
    for found in &mut matches {
        let is_loose = !found.is_whole
            || (found.evidence < WHOLE && !is_listed && tokens[0].class == Class::Noun);
        found.evidence += match () {
            () if is_filler => FILLER,
            () if is_everyday && is_loose && (!is_listed || tokens[0].class == Class::Noun) => {
                EVERYDAY
            }
            () if is_number => LOOSE * if found.is_whole { 2.0 } else { 0.5 },
            () => 0.0,
        };
    }

    let mention = |operand, is_whole: bool| {
        // "Black / Red" as it is written is no choice of two.
        let further = line.tokens[span.clone()]
            .iter()
            .filter(|t| !t.is_sign() || (is_whole && t.word == "/"))
            .count() as f32
            - 1.0;
        Mention::new(
            span.clone(),
            operand,
            further * if is_whole { NAME_WORD } else { SHARED_WORD },
        )
    };
    let (mut names, mut values, mut senses) = (Vec::new(), Vec::new(), Vec::new());
    for found in &matches {
        match found.name.target {
            Target::Need(at) if found.is_whole => {
                senses.push(mention(Operand::Need(at.into()), true))
            }
            Target::Attribute(id) => names.push((AttributeId::from(id), found.evidence)),
            Target::Value(id, value) => values.push((AttributeId::from(id), (value, found))),
            Target::Need(_) | Target::Noun => {}
        }
    }
    let names = names
        .into_iter()
        .sorted_by(|a, b| b.1.total_cmp(&a.1))
        .unique_by(|name| name.0)
        .collect_vec();
    if let Some(&(_, best)) = names.first() {
        senses.push(Mention { names, ..mention(Operand::Name, best > WHOLE + TYPO) });
    }
    let by_attribute =
        values.into_iter().into_group_map().into_iter().sorted_by_key(|group| group.0);
    let mut choices =
        by_attribute.filter_map(|(id, found)| choice(line, id, &found, is_filler)).collect_vec();
    if !choices.is_empty() {
        let is_whole = choices.iter().any(|choice| !choice.is_part);
        choices
            .iter_mut()
            .filter(|choice| choice.is_part && is_whole)
            .for_each(|choice| choice.evidence += 2.0 * LOOSE);
        // "4+ stars"
        let is_least = line.tokens[span.clone()].iter().any(|token| token.word == "+")
            && tokens[0].is_number();
        let comparison = is_least.then_some(Comparison::Reaching(Side::Up));
        senses.push(Mention { comparison, ..mention(Operand::Values(choices), is_whole) });
    }
    senses
}

/// A whole name hides the longer names that it is a part of: "Good" is not "Very Good".
fn choice(
    line: &Line<'_>,
    id: AttributeId,
    found: &[(u32, &Match)],
    is_filler: bool,
) -> Option<Choice> {
    let attribute = line.attribute(id);
    let is_typed_by_head = is_about(attribute, &[Topic::TYPE]);
    let rank = |(_, found): &&(u32, &Match)| {
        let closeness = if found.is_whole { (found.evidence * 10.0) as i32 } else { 0 };
        (
            found.is_whole,
            found.is_whole && found.name.is_own,
            closeness,
            is_typed_by_head && found.has_head,
        )
    };
    let best = found.iter().max_set_by_key(rank);
    let Match { name, is_whole, has_head, .. } = *best.first()?.1;
    let distinct = |found: &mut dyn Iterator<Item = &(u32, &Match)>| {
        found.map(|found| found.0).sorted().dedup().collect_vec()
    };
    let values = distinct(&mut best.iter().copied());
    let is_part = !is_whole || (!name.is_own && values.len() > 1);
    let is_tags = attribute.kind() == Kind::Tags;
    let is_loose = !is_whole
        && (is_tags || is_about(attribute, &[Topic::BRAND]) || (is_typed_by_head && !has_head));
    let evidence = best.iter().map(|found| found.1.evidence).fold(f32::MIN, f32::max)
        + if is_loose { LOOSE } else { 0.0 };
    let longer =
        if found.len() <= MANY_VALUES { distinct(&mut found.iter()) } else { values.clone() };
    (values.len() <= if is_tags { MANY_TAGS } else { MANY_VALUES }).then_some(Choice {
        attribute: id,
        values,
        longer,
        evidence,
        is_part,
        is_filler,
    })
}
