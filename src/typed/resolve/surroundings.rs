//! What the words around a number say of it, whichever attribute it is for.

use crate::language::{Unit, ladder};
use crate::typed::evidence::{CROWDED, Evidence, FILLER, sum};
use crate::typed::line::Line;
use crate::typed::mention::Mention;
use crate::typed::vocabulary::{Class, Meaning};

/// All of it is about a number without a unit.
#[derive(Clone, Copy, Default)]
pub struct Surroundings {
    /// What counts against its being an amount at all.
    pub doubt: Evidence,
    /// Whether it stands beside a month, and so may be a day.
    pub is_by_month: bool,
    /// Whether it stands in a list such as "16/512".
    pub is_by_slash: bool,
}

impl Surroundings {
    pub fn of(line: &Line<'_>, mention: &Mention<'_>) -> Self {
        let (before, last, after) =
            (mention.span.start.wrapping_sub(1), mention.span.end - 1, mention.span.end);
        let word = |at: usize| {
            let token =
                line.tokens.get(at).filter(|token| token.class.is_content() || token.is_sign());
            token.map_or("", |token| &token.word)
        };
        let is_marker = |at| line.has_marker(at, |_| true);
        let is_unit = |word: &str| match word.len() {
            0..=2 => Unit::named(word).is_some() && (word.len() > 1 || word == "%" || word == "\""),
            _ => Unit::all_named(word).any(|unit| !unit.is_money()) || Unit::named(word).is_some(),
        };
        // The "m" of "2 m2" is part of a code, and the "km" of "60000 km," is a unit all the same.
        let unit = after + usize::from(word(after) == "+");
        let is_code = line.touches_next(unit) && line.tokens[unit + 1].is_number();
        // A single letter is a unit if it touches the number, as in "30L".
        let is_attached =
            line.ends_a_number(unit) && Unit::all_named(word(unit)).any(|own| !own.is_money());
        let has_unit_after = (is_unit(word(unit)) || is_attached) && !is_code && !is_marker(unit);
        // A pattern may reach across the sign: "for £300".
        let digits = mention.span.clone().find(|&at| line.tokens[at].is_number());
        let sign = digits.map_or(before, |digits| digits.wrapping_sub(1));
        let has_unit_before =
            Unit::named(word(sign)).is_some_and(Unit::is_money) && line.touches_next(sign);

        let is_bare = mention.names.is_empty();
        let is_compared = mention.comparison.is_some() || mention.is_range;
        // "4 dogs" are counted, whatever else dogs mean to the catalog.
        let is_counted = || {
            let mut meanings = line.phrases[after].iter().map(|own| &own.entry.meaning);
            line.tokens[last].is_number()
                && line.tokens[last].word.len() <= 2
                && !line.tokens[after].is_of_catalog
                && meanings.all(|own| {
                    matches!(own, Meaning::Synonym(_) | Meaning::Thing | Meaning::Need(_))
                })
        };
        let is_noun = match line.class(after) {
            Class::Noun | Class::Common => line.phrases[after].len() <= 1,
            class => class == Class::Unknown && is_counted(),
        };
        let follows_word = line.tokens.get(before).is_some_and(|token| {
            token.class == Class::Unknown && !token.is_of_catalog && !token.is_number()
        });
        let is_crowded = is_noun || line.is_unknown(after) || (follows_word && !is_compared);
        let is_pronoun =
            line.class(last) == Class::Filler && !line.tokens[last].is_number() && !is_marker(last);
        // Beside a column of minutes, "30 min" is hardly a minimum.
        let ends_in_unit = Unit::named(&line.tokens[last].word).is_some_and(|unit| {
            let mut own = line.lexicon.scales.iter().flatten().filter_map(|scale| scale.unit);
            own.any(|own| own.family == unit.family)
        });
        // It is one end of "500-750 GB", or a part of a code such as "MDR-7506".
        let is_tied = |at: usize| {
            word(at) == "-" && at > 0 && line.touches_next(at - 1) && line.touches_next(at)
        };
        let is_a_part = is_tied(after) && line.tokens[after + 1].is_number()
            || is_tied(before) && line.class(before - 1) == Class::Unknown;
        let doubt = sum([
            (is_a_part, 2.0 * CROWDED),
            (ends_in_unit, CROWDED),
            (has_unit_after || has_unit_before, 2.0 * CROWDED),
            (is_bare && is_crowded, if is_compared { CROWDED / 2.0 } else { CROWDED }),
            // "Can you find me one?"
            (
                is_pronoun
                    && !is_compared
                    && mention.hints.is_empty()
                    && !line.is_alone(&mention.span),
                1.5 * FILLER,
            ),
        ]);
        let is_month = |at| {
            ladder::months().iter().flatten().any(|month| month.eq_ignore_ascii_case(word(at)))
        };
        Self {
            doubt,
            is_by_month: is_bare
                && mention.hints.is_empty()
                && (is_month(before) || is_month(after)),
            is_by_slash: is_bare && (word(before) == "/" || word(after) == "/"),
        }
    }
}
