//! Builds every mention that the patterns allow, and finds the best reading of the whole line.

use std::collections::BTreeMap;
use std::mem::discriminant;

use itertools::Itertools;

use super::evidence::{CLOSE, Evidence, GAP, NEGATION, PATTERN, POSSIBLE, STRAY_LIMIT};
use super::line::{Line, Phrase};
use super::mention::{Mention, Operand, Stance};
use super::resolve::{self, Candidate};
use super::vocabulary::{Class, Marker, Meaning, Operation, Position};
use super::{patterns, senses};

/// The most tokens in one mention, and the most mentions of one sort that are kept for a span.
/// Together they keep the time linear in the length of the line.
const LONGEST: usize = 20;
const KEPT: usize = 2;

/// A mention with what it can mean, the likeliest first.
#[derive(Clone, Debug)]
pub struct Item<'a> {
    pub mention: Mention<'a>,
    pub candidates: Vec<Candidate>,
}

/// The mentions of the reading with the highest score, in the order of the line. Each also has the
/// candidates of the other mentions of its span that come close.
///
/// A reading is any mentions that do not overlap, and its score is the sum of theirs.
pub fn best_reading<'a>(line: &Line<'a>) -> Vec<Item<'a>> {
    let count = line.tokens.len();
    let mut items: Vec<Vec<Item<'_>>> = vec![Vec::new(); count + 1];
    // By token: the best score of the line from there on, and the item that starts there in it.
    let mut best = vec![(0.0, None); count + 1];
    for (start, senses) in senses::all(line).into_iter().enumerate().rev() {
        items[start] = starting_at(line, start, senses, &items);
        let possible =
            items[start].iter().enumerate().filter(|(_, item)| item.evidence() >= POSSIBLE);
        let readings =
            possible.map(|(at, item)| (item.score() + best[item.mention.span.end].0, Some(at)));
        best[start] =
            readings.fold((best[start + 1].0, None), |a, b| if b.0 > a.0 { b } else { a });
    }

    let (mut chosen, mut start) = (Vec::new(), 0);
    while start < count {
        let Some(mut item) = best[start].1.map(|at| items[start].swap_remove(at)) else {
            start += 1;
            continue;
        };
        let is_rival = |other: &&Item<'_>| {
            other.mention.span == item.mention.span && other.score() + CLOSE > item.score()
        };
        let rivals = items[start]
            .iter()
            .filter(is_rival)
            .flat_map(|other| other.candidates.clone())
            .collect_vec();
        item.candidates.extend(rivals);
        start = item.mention.span.end;
        chosen.push(item);
    }
    chosen
}

impl<'a> Item<'a> {
    pub fn new(line: &Line<'_>, mention: Mention<'a>) -> Self {
        Self { candidates: resolve::candidates(line, &mention), mention }
    }

    pub fn evidence(&self) -> Evidence {
        self.candidates.first().map_or(0.0, |best| best.evidence.max(0.0))
    }

    fn score(&self) -> Evidence {
        self.mention.gain + self.evidence()
    }
}

/// Every item that starts at a token, given those that start later.
fn starting_at<'a>(
    line: &Line<'a>,
    start: usize,
    senses: Vec<Mention<'a>>,
    later: &[Vec<Item<'a>>],
) -> Vec<Item<'a>> {
    let within = |end, is_loose| line.reach(end, is_loose).flat_map(|at| &later[at]);
    let mut fresh = senses;
    for (marker, phrase) in markers(line, start, Position::Before) {
        for Item { mention, .. } in within(phrase.end, marker.is_loose) {
            let applied = patterns::apply(line, marker.operation, mention);
            fresh.extend(spanning(
                line,
                applied,
                start..mention.span.end,
                mention.span.start - phrase.end,
                Some((start, phrase)),
            ));
        }
    }
    let (mut waiting, mut done) = (BTreeMap::<usize, Vec<Item<'_>>>::new(), Vec::new());
    loop {
        for mention in fresh.drain(..) {
            waiting.entry(mention.span.end).or_default().push(Item::new(line, mention));
        }
        let Some((end, items)) = waiting.pop_first() else { return done };
        for left in fittest(items) {
            for at in line.reach(end, true) {
                let (gap, is_adjacent) = (at - end, line.reach(end, false).contains(&at));
                let is_near = |marker: &(Marker, _)| is_adjacent || marker.0.is_loose;
                for (marker, phrase) in markers(line, at, Position::After).filter(is_near) {
                    let applied = patterns::apply(line, marker.operation, &left.mention);
                    fresh.extend(spanning(
                        line,
                        applied,
                        start..phrase.end,
                        gap,
                        Some((at, phrase)),
                    ));
                }
                for (marker, phrase) in markers(line, at, Position::Between).filter(is_near) {
                    for right in within(phrase.end, marker.is_loose) {
                        // Together they have the evidence of one, so the other's counts as gain.
                        let gain = right.mention.gain + left.evidence().min(right.evidence());
                        let joined =
                            patterns::join(line, marker.operation, &left.mention, &right.mention)
                                .map(|m| with_gain(m, gain));
                        let gap = gap + right.mention.span.start - phrase.end;
                        fresh.extend(spanning(
                            line,
                            joined,
                            start..right.mention.span.end,
                            gap,
                            Some((at, phrase)),
                        ));
                    }
                }
                for right in &later[at] {
                    let gain = left.mention.gain
                        + right.mention.gain
                        + 1.5 * PATTERN
                        + attached_evidence(&left, right);
                    let joined = patterns::attach(line, &left.mention, &right.mention, is_adjacent)
                        .map(|m| with_gain(m, gain));
                    fresh.extend(spanning(line, joined, start..right.mention.span.end, gap, None));
                }
            }
            done.push(left);
        }
    }
}

/// A name gives its evidence to what it names. Two mentions of another sort have that of one.
fn attached_evidence(left: &Item<'_>, right: &Item<'_>) -> Evidence {
    let is_name = |item: &Item<'_>| matches!(item.mention.operand, Operand::Name);
    let is_reply = matches!(right.mention.operand, Operand::Reply(_));
    let is_named = !left.mention.names.is_empty() && !right.mention.names.is_empty();
    if is_name(left) == is_name(right) || is_reply || is_named {
        left.evidence().min(right.evidence())
    } else {
        0.0
    }
}

fn with_gain(mention: Mention<'_>, gain: Evidence) -> Mention<'_> {
    Mention { gain: mention.gain + gain, ..mention }
}

/// Gives what a pattern made its span and its gain, if it stands where the pattern says.
fn spanning<'a>(
    line: &Line<'_>,
    mention: Option<Mention<'a>>,
    span: std::ops::Range<usize>,
    gap: usize,
    marker: Option<(usize, &Phrase)>,
) -> Option<Mention<'a>> {
    let mention = mention.filter(|_| span.len() <= LONGEST)?;
    let is_continued =
        matches!(line.class(span.start.wrapping_sub(1)), Class::And | Class::Or | Class::Break);
    // In "big, is not too heavy" the "is" opens no question.
    let is_listed = mention.stance == Stance::Aside
        && matches!(mention.operand, Operand::Quality(..))
        && span.start > 0
        && line.tokens[span.start - 1].word == ",";
    let is_placed = marker.is_none_or(|(_, Phrase { entry, .. })| {
        !(entry.opens && (is_continued || is_listed))
            && line.is_placed(&span, (entry.opens, entry.closes), Class::is_glue)
    });
    let gain = GAP * gap as f32
        + marker.map_or(0.0, |(start, phrase)| PATTERN * (1 + phrase.end - start) as f32);
    // The negations of "can't live without _" must not be read by themselves.
    let is_doubly_negated = marker.is_some_and(|(start, phrase)| {
        matches!(phrase.entry.meaning, Meaning::Marker(Marker { operation: Operation::Must, .. }))
            && (start..phrase.end).any(|at| line.is_negation(at))
    });
    let gain = gain + if is_doubly_negated { 2.0 * NEGATION } else { 0.0 };
    let is_stray = marker.is_some_and(|(start, phrase)| is_of_another_amount(line, start, phrase));
    let gain = if is_stray { GAP * gap as f32 + STRAY_LIMIT } else { gain };
    is_placed.then(|| with_gain(Mention { span, ..mention }, gain))
}

/// Whether a limit stands between two amounts, and is taken for that of the less likely one. That is
/// the first in "900 at least 16 GB", and the second in "2 kg max. 512 GB".
fn is_of_another_amount(line: &Line<'_>, start: usize, phrase: &Phrase) -> bool {
    let limits = |at, position| {
        markers(line, at, position).filter(|(own, _)| own.operation.is_a_limit()).map(|own| own.1)
    };
    let is_at = |position| limits(start, position).any(|own| std::ptr::eq(own, phrase));
    let has_stop = |own: &Phrase| line.class(own.end - 1) == Class::Stop;
    if is_at(Position::Before) {
        return has_stop(phrase) && line.ends_an_amount(start.wrapping_sub(1));
    }
    let mut onward = (start..phrase.end).flat_map(|at| limits(at, Position::Before));
    is_at(Position::After)
        && onward.any(|own| {
            own.end >= phrase.end
                && !has_stop(own)
                && line.reach(own.end, false).any(|at| line.tokens[at].is_number())
        })
}

fn markers<'l>(
    line: &'l Line<'_>,
    start: usize,
    position: Position,
) -> impl Iterator<Item = (Marker, &'l Phrase)> {
    line.phrases[start].iter().filter_map(move |phrase| match phrase.entry.meaning {
        Meaning::Marker(marker) if marker.position == position => Some((marker, phrase)),
        _ => None,
    })
}

/// The best few of each sort of operand.
fn fittest(mut items: Vec<Item<'_>>) -> Vec<Item<'_>> {
    items.sort_by(|a, b| b.score().total_cmp(&a.score()));
    let mut sorts = Vec::new();
    items.retain(|item| {
        sorts.push(discriminant(&item.mention.operand));
        sorts.iter().filter(|&sort| Some(sort) == sorts.last()).count() <= KEPT
    });
    items
}
