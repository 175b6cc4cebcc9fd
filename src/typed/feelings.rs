//! What a shopper thinks of a make that they mention: "Acer let me down", "had a Dell and loved it".
//!
//! There are more ways to say so than patterns could list, so any word of feeling nearby decides.

use super::chart::Item;
use super::context::Placed;
use super::lexicon::is_about;
use super::line::{Line, Span};
use super::mention::{Mention, Operand, Stance};
use super::resolve::Outcome;
use super::vocabulary::{Feeling, Meaning};
use crate::language::Topic;

/// How many tokens from a make its feeling may stand.
const REACH: usize = 10;

/// How many tokens before a feeling a negation turns it round.
const NEGATION_REACH: usize = 3;

/// Makes a wish for or against each make that a feeling is about. One that a pattern rules out stays so.
pub fn apply<'a>(line: &Line<'a>, placed: &mut [Placed<'a>]) {
    let makes: Vec<_> = placed.iter().map(|own| make(line, &own.item.mention)).collect();
    let spans: Vec<_> = makes.iter().flatten().map(|make| make.span.clone()).collect();
    for (own, make) in placed.iter_mut().zip(makes) {
        let Some(make) = make else { continue };
        let stance = match feeling(line, &make.span, &spans) {
            Some(Feeling::For) => Stance::Wanted,
            Some(Feeling::Against) => Stance::Unwanted,
            None => continue,
        };
        own.item = Item::new(line, Mention { stance, ..make });
        (own.may_be_negated, own.is_felt) = (false, true);
    }
}

/// The mention as a plain wish, if it names a brand and is not against it.
fn make<'a>(line: &Line<'a>, mention: &Mention<'a>) -> Option<Mention<'a>> {
    let is_open = matches!(mention.operand, Operand::Values(_))
        && matches!(mention.stance, Stance::Wanted | Stance::Aside);
    let wish =
        Item::new(line, Mention { stance: Stance::Wanted, ..is_open.then_some(mention)?.clone() });
    let Outcome::Answer(id, _) = wish.candidates.first()?.outcome else { return None };
    is_about(line.attribute(id), &[Topic::BRAND]).then_some(wish.mention)
}

/// The nearest in a make's clause. One that ends on an "it" may be in a later clause, up to the next make.
fn feeling(line: &Line<'_>, make: &Span, makes: &[Span]) -> Option<Feeling> {
    let next_make = makes.iter().map(|own| own.start).find(|&start| start >= make.end);
    let near = make.start.saturating_sub(REACH)..(make.end + REACH).min(line.tokens.len());
    let found = near.filter_map(|start| {
        let feelings = line.phrases[start].iter().filter_map(|own| match own.entry.meaning {
            Meaning::Feeling(feeling) => Some((own.end, own.entry.closes, feeling)),
            _ => None,
        });
        let (end, looks_back, feeling) = feelings.max_by_key(|own| own.0)?;
        let between = end.min(make.end)..start.max(make.start);
        let is_about_it = match looks_back {
            true => start >= make.start && next_make.is_none_or(|next| next > start),
            false => !between.clone().any(|at| line.class(at).ends_clause()),
        };
        let feeling = if is_negated(line, start) { feeling.opposite() } else { feeling };
        is_about_it.then_some((between.len(), start, feeling))
    });
    found.min_by_key(|&(distance, start, _)| (distance, start)).map(|own| own.2)
}

fn is_negated(line: &Line<'_>, start: usize) -> bool {
    let before = (0..start).rev().take(NEGATION_REACH);
    let mut before =
        before.take_while(|&at| !line.class(at).is_content() && !line.class(at).ends_clause());
    before.any(|at| line.is_negation(at))
}
