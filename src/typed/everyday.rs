//! Decides whether "May", "good" or "I" is a catalog's value here, or only English.

use super::Context;
use super::lexicon::{Choice, Fit};
use super::role::Role;
use super::terms::{Sense, Term};

/// Leaves each value that is also an everyday word with one sense.
pub fn settle(context: Context<'_>, terms: &mut [Term]) {
    for at in 0..terms.len() {
        let (Some(otherwise), Some(operand)) = (terms[at].otherwise, terms[at].operand()) else {
            continue;
        };
        let place = Place { before: &terms[..at], after: &terms[at + 1..] };
        let is_new = context.is_typed(&terms[at], &["new"]);
        let is_meant = |choice: &&Choice| {
            let is_asked = context.asking == Some(choice.attribute);
            match otherwise {
                Role::Unknown => place.bears_out_word(choice, is_new, is_asked),
                role => place.bears_out_grammar(choice, role, is_asked),
            }
        };
        let mut operand = operand.clone();
        operand.choices = operand.choices.iter().filter(is_meant).cloned().collect();
        terms[at].sense = if operand.choices.is_empty() {
            Sense::Role(otherwise)
        } else {
            Sense::Operand(operand)
        };
    }
}

/// The terms on either side of a word.
struct Place<'a> {
    before: &'a [Term],
    after: &'a [Term],
}

impl Place<'_> {
    /// A word of the grammar is a value only where it could not be doing its usual work.
    fn bears_out_grammar(&self, choice: &Choice, role: Role, is_asked: bool) -> bool {
        let ends_phrase = self.after.first().is_none_or(|next| match next.role() {
            Some(Role::To) => self.is_listed(choice),
            Some(Role::Polite | Role::Trailing(_) | Role::Compare(_)) => true,
            Some(Role::Must | Role::Copula) => role == Role::Praise,
            Some(role) if role != Role::Unknown => role.ends_clause(),
            _ => names(next, choice) || (role == Role::Praise && self.is_named(choice)),
        });
        let is_remark = self.follows(&[Role::Unknown, Role::Copula, Role::Subject, Role::Filler]);
        let next = self.after.iter().find(|term| !term.is(&[Role::Or]));
        let is_compared = self.before.last().into_iter().chain(next).any(Term::compares);
        // In "1 carat, very good, G" it is one wish among others.
        let is_item =
            self.follows(&[Role::Comma]) && self.before.iter().any(|term| term.operand().is_some());
        let is_grade = role == Role::Praise && (is_compared || is_item);
        let stands = is_grade || (is_asked && !is_remark) || self.is_listed(choice);
        ends_phrase && ((choice.fit == Fit::Whole && stands) || self.is_named(choice))
    }

    /// Any other everyday word is a value unless the words beside it make it talk.
    fn bears_out_word(&self, choice: &Choice, is_new: bool, is_asked: bool) -> bool {
        let previous = self.before.iter().rev().find(|term| term.role() != Some(Role::Filler));
        let previous_role = previous.and_then(Term::role);
        let next = self.after.first();
        let is_talk = self.follows(&[Role::Unknown, Role::Subject])
            || previous_role == Some(Role::Copula)
            || next.is_some_and(|next| next.names().is_some() && choice.fit != Fit::Whole)
            || (next.is_some_and(Term::is_unknown) && previous_role != Some(Role::Link));
        // Everyone needs "a new laptop", whatever its condition.
        let is_idiom = is_new && next.and_then(Term::role) == Some(Role::Noun);
        let stands = (is_asked || (choice.fit == Fit::Whole && !is_idiom)) && !is_talk;
        stands || self.is_named(choice) || self.is_listed(choice)
    }

    fn follows(&self, roles: &[Role]) -> bool {
        self.before.last().is_some_and(|term| term.is(roles))
    }

    /// Whether its attribute's name stands beside it.
    fn is_named(&self, choice: &Choice) -> bool {
        let is_slight = |term: &&Term| {
            term.compares() || term.is(&[Role::Copula, Role::Of, Role::Not, Role::Filler])
        };
        let previous = self.before.iter().rev().find(|term| !is_slight(term));
        previous.into_iter().chain(self.after.first()).any(|term| names(term, choice))
    }

    /// Whether it is joined to another value of its attribute.
    fn is_listed(&self, choice: &Choice) -> bool {
        let is_sibling =
            |other: &Choice| other.attribute == choice.attribute && other.fit == Fit::Whole;
        let joins = |joint: &Term, other: &Term| {
            joint.is(&[Role::Or, Role::To, Role::And])
                && other.operand().is_some_and(|other| other.choices.iter().any(is_sibling))
        };
        matches!(self.before, [.., other, joint] if joins(joint, other))
            || matches!(self.after, [joint, other, ..] if joins(joint, other))
    }
}

fn names(term: &Term, choice: &Choice) -> bool {
    term.names().is_some_and(|names| names.iter().any(|name| name.attribute == choice.attribute))
}
