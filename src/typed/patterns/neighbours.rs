//! The mentions that belong together with no word between them: "16 GB" and "memory".

use super::parts::{hints, named, together};

use crate::language::Quantity;
use crate::typed::evidence::{HARMLESS, NAME_WORD, NEGATION, WHOLE, sum};
use crate::typed::lexicon::{first_about, yes_and_no};
use crate::typed::line::{Line, Token};
use crate::typed::mention::{Comparison, Mention, Operand, Stance};
use crate::typed::vocabulary::{Class, Form, PartyRole, Reply};

/// Joins two mentions with no pattern between them, such as a name and its value. The gain is
/// that of the joining alone.
pub fn attach<'a>(
    line: &Line<'_>,
    left: &Mention<'a>,
    right: &Mention<'a>,
    is_adjacent: bool,
) -> Option<Mention<'a>> {
    use Operand as O;
    // Or else "mileage under 40k" would do better as a budget, beside a name that asks for nothing.
    let with_idle_name = |named: Mention<'a>| {
        let is_a_unit = line.is_an_amounts_unit(right.span.start);
        let is_bare = matches!(&named.operand, O::Amounts(own) if own[0].unit.is_none());
        Mention { gain: sum([(is_bare && is_adjacent && !is_a_unit, HARMLESS)]), ..named }
    };
    match (&left.operand, &right.operand) {
        // In "seats for long trips" it is the trips that are long.
        (O::Name, O::Quality(..))
            if (left.span.end..right.span.start)
                .any(|at| matches!(line.class(at), Class::With | Class::Place)) =>
        {
            None
        }
        // The "one" of "a 3 bedroom one" is no number.
        (O::Name, O::Amounts(_))
            if line.class(right.span.start) == Class::Filler
                && line
                    .tokens
                    .get(left.span.start.wrapping_sub(1))
                    .is_some_and(Token::is_number) =>
        {
            None
        }
        (O::Name, O::Amounts(_) | O::Values(_) | O::Quality(..)) if left.is_plain() => {
            named(right, left).map(with_idle_name)
        }
        (O::Quality(quality, side, Form::Comparative), _)
            if right.comparison == Some(Comparison::Than) && left.is_plain() =>
        {
            let compared = Mention {
                comparison: Some(Comparison::Past(*side)),
                hints: hints(&quality.topics),
                gain: NEGATION,
                ..right.clone()
            };
            if left.names.is_empty() {
                Some(compared)
            } else {
                named(&compared, left).map(|named| Mention { gain: NEGATION, ..named })
            }
        }
        _ if !is_adjacent || !right.is_plain() => None,
        (O::Name | O::Amounts(_) | O::Values(_) | O::Quality(..), O::Name)
            if left.stance == Stance::Wanted =>
        {
            named(left, right).map(with_idle_name)
        }
        // "150 wide" is a width, or nothing that the catalog tells.
        (O::Amounts(_), O::Quality(quality, _, Form::Plain))
            if quality.is_measure
                && right.names.is_empty()
                && left.names.is_empty()
                && line.class(right.span.end).ends_clause() =>
        {
            Some(match first_about(line.catalog, &quality.topics) {
                Some(id) => Mention { names: vec![(id, WHOLE)], gain: NEGATION, ..left.clone() },
                None => Mention { operand: O::Unanswerable, gain: NAME_WORD, ..left.clone() },
            })
        }
        (O::Name, O::Reply(reply @ (Reply::Yes | Reply::No))) if left.is_plain() => {
            let stance = if *reply == Reply::Yes { Stance::Wanted } else { Stance::Unwanted };
            left.names
                .iter()
                .any(|name| yes_and_no(line.attribute(name.0)).is_some())
                .then(|| Mention { stance, gain: NEGATION, ..left.clone() })
        }
        (O::Party(party), O::Party(others)) if others.role == PartyRole::Children => {
            Some(Mention { operand: O::Party(together(*party, right)?), gain: 0.0, ..left.clone() })
        }
        (O::Amounts(amounts), O::Unit(unit))
            if left.comparison.is_some() && amounts.iter().all(|amount| amount.unit.is_none()) =>
        {
            let amounts = amounts.iter().map(|&amount| Quantity { unit: Some(unit), ..amount });
            Some(Mention { operand: O::Amounts(amounts.collect()), gain: 0.0, ..left.clone() })
        }
        _ => None,
    }
}
