//! The spans that name a thing or a brand which the catalog may lack.

use super::words::Explained;
use crate::language::{Topic, values};
use crate::typed::evidence::SHARED_WORD;
use crate::typed::lexicon::first_about;
use crate::typed::line::{Line, Span};
use crate::typed::mention::{Mention, Purpose};
use crate::typed::vocabulary::{Class, Meaning};

/// The most words in the name of a thing or a brand.
const LONGEST: usize = 3;

/// Those that start at a token.
pub fn at<'a>(line: &Line<'a>, explained: &[Option<Explained>], start: usize) -> Vec<Mention<'a>> {
    let is_listed = |span: &Span| {
        let mut own = line.phrases[start].iter().filter(|phrase| phrase.end == span.end);
        line.class(start).is_content()
            && own.any(|phrase| matches!(phrase.entry.meaning, Meaning::Thing))
    };
    let is_type = |span: &Span| {
        span.clone().all(|at| explained[at].is_none() && line.class(at).is_content())
            && span.clone().any(|at| line.class(at) == Class::Unknown)
            && values::is_type(line.typed(span))
    };
    let is_name = |span: &Span| match span.len() {
        1 => {
            line.class(start) == Class::Unknown
                && !line.is_in_its_name(start)
                && !line.tokens[start].is_number()
                && line.phrases[start].is_empty()
                && is_asked_for(line, start)
        }
        _ => is_a_brand(line, span),
    };
    let spans = (start + 1..=line.tokens.len()).take(LONGEST).map(|end| start..end);
    let spans = spans.take_while(|span| line.class(span.end - 1) != Class::Stop);
    let spans = spans.filter(|span| !line.tokens[span.end - 1].is_sign());
    let open = spans.filter(|span| explained[span.clone()].contains(&None));
    let named = open.filter(|span| is_listed(span) || is_type(span) || is_name(span));
    let gain = |span: &Span| (span.len() - 1) as f32 * SHARED_WORD;
    named.map(|span| Mention::of_words(span.clone(), None, Purpose::Wish, gain(&span))).collect()
}

/// Whether words are a well-known brand, in a catalog of several.
fn is_a_brand(line: &Line<'_>, span: &Span) -> bool {
    first_about(line.catalog, &[Topic::BRAND]).is_some() && values::is_brand(line.typed(span))
}

/// Whether an unknown word is such a brand, or stands as the name of a thing does: "a vivobook",
/// "vivobook under 500", "do you have vivobook".
fn is_asked_for(line: &Line<'_>, at: usize) -> bool {
    if is_a_brand(line, &(at..at + 1)) {
        return true;
    }
    let next = line.class(at + 1);
    let before = at.checked_sub(1).map(|before| &line.tokens[before]);
    let is_cued = before.is_some_and(|before| {
        before.class == Class::Article || (before.class == Class::Want && before.is_in_idiom)
    });
    let is_last = next.ends_clause() || matches!(next, Class::Grammar | Class::With | Class::Place);
    line.tokens[at].word.len() > 2 && ((is_cued && is_last) || (at == 0 && next == Class::Grammar))
}
