//! What the words between and around the chosen mentions add to them.

use itertools::Itertools;

use super::chart::Item;
use super::findings::Link;
use super::line::{Line, Span};
use super::mention::{Comparison, Mention, Operand, Stance};
use super::resolve::Outcome;
use super::vocabulary::{Class, Marker, Meaning, Position, Reply};
use crate::catalog::{AttributeId, Kind};

/// How many tokens from a mention a negation that is part of none may still be about it.
const NEGATION_REACH: usize = 4;

/// A mention in its line.
pub struct Placed<'a> {
    pub item: Item<'a>,
    pub link: Link,
    /// Whether a negation nearby may reverse it: "Acer isn't reliable".
    pub may_be_negated: bool,
}

/// Gives each item of a list what is said once for all: "no Acer, HP or Dell".
pub fn applied<'a>(line: &Line<'a>, items: Vec<Item<'a>>) -> Vec<Placed<'a>> {
    let mut placed = items
        .into_iter()
        .map(|item| Placed { item, link: Link::None, may_be_negated: false })
        .collect_vec();
    let joiners = placed
        .iter()
        .tuple_windows()
        .map(|(a, b)| joiner(line, a.item.mention.span.end..b.item.mention.span.start))
        .collect_vec();
    for (at, &joiner) in joiners.iter().enumerate() {
        let [before, after] = &mut placed[at..at + 2] else { continue };
        let (first, next) = (&before.item.mention, &after.item.mention);
        let is_adjacent = (first.span.end..next.span.start)
            .all(|at| line.class(at).is_content() || line.tokens[at].word == "-");
        after.link = match first.operand {
            Operand::Reply(Reply::Correction) => Link::Correction,
            Operand::Reply(Reply::Fallback) => Link::Fallback,
            _ if before.link == Link::Fallback => Link::Fallback,
            _ if is_adjacent => Link::Compound,
            _ => joiner.map_or(Link::None, |_| Link::Listed),
        };
        before.may_be_negated |= matches!(next.operand, Operand::Reply(Reply::No))
            && next.span.start == first.span.end + 1
            && next.span.end + 1 >= line.tokens.len()
            && line.asking.is_none();
        let is_bare =
            next.is_plain() && !matches!(next.operand, Operand::Reply(_) | Operand::Command(_));
        let Some(joiner) = joiner.filter(|_| {
            is_bare && !first.is_plain() && opens_with_marker(line, first, before.link)
        }) else {
            continue;
        };
        let is_listing = |item: &Item<'_>| {
            subject(item).is_some_and(|id| line.attribute(id).kind() == Kind::Tags)
                || matches!(item.mention.operand, Operand::Words(_))
        };
        let are_listings = is_listing(&before.item) && is_listing(&after.item);
        let is_alike = are_listings
            || match (&first.operand, &next.operand) {
                (Operand::Values(_), Operand::Values(_)) => {
                    subject(&before.item) == subject(&after.item)
                }
                (Operand::Name, Operand::Name) => {
                    joiner == Class::And || subject(&after.item).is_none()
                }
                _ => false,
            };
        if joiner == Class::Or
            || is_alike
            || (joiner == Class::And
                && first.stance == Stance::Wanted
                && first.comparison.is_none())
        {
            let comparison = first.comparison.filter(|comparison| {
                matches!(comparison, Comparison::Reaching(_)) && joiner == Class::Or
            });
            after.item = Item::new(
                line,
                Mention { stance: first.stance, must: first.must, comparison, ..next.clone() },
            );
        }
    }
    // "Brand and weight don't matter".
    for (at, joiner) in joiners.iter().enumerate().rev() {
        let (first, next) = (&placed[at].item.mention, &placed[at + 1].item.mention);
        let is_name = matches!(first.operand, Operand::Name)
            && first.is_plain()
            && matches!(placed[at].item.candidates[0].outcome, Outcome::Nothing);
        if joiner.is_some_and(|joiner| joiner != Class::Stop)
            && is_name
            && next.stance == Stance::Indifferent
            && !opens_with_marker(line, next, Link::None)
        {
            placed[at].item =
                Item::new(line, Mention { stance: Stance::Indifferent, ..first.clone() });
        }
    }
    let says_something = |placed: &&Placed<'_>| {
        !placed.item.mention.is_plain()
            || placed.item.candidates.first().is_some_and(|best| best.outcome != Outcome::Nothing)
    };
    let covered = covered(line, placed.iter().filter(says_something));
    for Placed {
        item: Item { mention: Mention { span, stance, .. }, .. }, may_be_negated, ..
    } in &mut placed
    {
        let is_free =
            |at: &usize| covered.get(*at) == Some(&false) && !line.class(*at).ends_clause();
        let before = (0..span.start).rev().take(NEGATION_REACH).take_while(is_free);
        let after = (span.end..).take(1).take_while(is_free);
        *may_be_negated = *stance == Stance::Wanted
            && (*may_be_negated || before.chain(after).any(|at| is_negation(line, at)));
    }
    placed
}

/// The tokens outside every mention that may have held a wish.
pub fn leftovers(line: &Line<'_>, placed: &[Placed<'_>]) -> Vec<Span> {
    let covered = covered(line, placed.iter());
    let may_hold_wish = |at: &usize| {
        let token = &line.tokens[*at];
        let is_wish = line.phrases[*at]
            .iter()
            .any(|phrase| matches!(phrase.entry.meaning, Meaning::Quality(..) | Meaning::Need(_)));
        let follows_number =
            at.checked_sub(1).is_some_and(|at| !covered[at] && line.tokens[at].is_number());
        !covered[*at]
            && !token.is_in_idiom
            && (token.class == Class::Unknown
                || (token.class == Class::Common && (is_wish || follows_number)))
    };
    (0..line.tokens.len()).filter(may_hold_wish).map(|at| at..at + 1).collect()
}

/// Spans in their order, with those that only glue divides as one.
pub fn joined(line: &Line<'_>, spans: Vec<Span>) -> Vec<Span> {
    let join = |a: Span, b: Span| {
        if (a.end..b.start).all(|at| line.class(at).is_glue()) {
            Ok(a.start..b.end.max(a.end))
        } else {
            Err((a, b))
        }
    };
    spans.into_iter().sorted_by_key(|span| span.start).coalesce(join).collect()
}

/// The words of a mention that are no grammar, if they stand together.
pub fn operand(line: &Line<'_>, mention: &Mention<'_>) -> Option<Span> {
    let is_content = |at: &usize| line.class(*at).is_content();
    let span = mention.span.clone().find(is_content)?..mention.span.clone().rfind(is_content)? + 1;
    span.clone().all(|at| is_content(&at) || line.class(at).is_glue()).then_some(span)
}

/// What joins two mentions into a list, if nothing else stands between them. A comma is a stop.
fn joiner(line: &Line<'_>, between: Span) -> Option<Class> {
    let tokens = line.tokens[between].iter().filter(|token| !token.class.is_glue());
    let classes = tokens.map(|token| {
        Some(token.class)
            .filter(|class| matches!(class, Class::And | Class::Or) || token.word == ",")
    });
    classes.collect::<Option<Vec<_>>>()?.pop()
}

/// Whether what is said of a mention stands before it, or before its list.
fn opens_with_marker(line: &Line<'_>, mention: &Mention<'_>, link: Link) -> bool {
    let is_marker = |meaning: &Meaning| {
        matches!(meaning, Meaning::Marker(Marker { position: Position::Before, .. }))
    };
    link == Link::Listed
        || line.phrases[mention.span.start].iter().any(|phrase| is_marker(&phrase.entry.meaning))
}

/// The attribute that an item sets a wish on.
fn subject(item: &Item<'_>) -> Option<AttributeId> {
    match item.candidates.first()?.outcome {
        Outcome::Answer(id, _) => Some(id),
        _ => None,
    }
}

fn is_negation(line: &Line<'_>, at: usize) -> bool {
    line.phrases[at].iter().any(|phrase| phrase.end == at + 1 && phrase.entry.meaning.is_negation())
}

fn covered<'p, 'a: 'p>(line: &Line<'_>, placed: impl Iterator<Item = &'p Placed<'a>>) -> Vec<bool> {
    let mut covered = vec![false; line.tokens.len()];
    placed.for_each(|placed| covered[placed.item.mention.span.clone()].fill(true));
    covered
}
