//! Puts in what a line leaves to be understood: a negation, a comma or a unit.

use itertools::Itertools;

use super::Context;
use super::role::Role;
use super::terms::{Sense, Term};
use crate::language::Unit;

pub fn supply(context: Context<'_>, terms: &mut Vec<Term>) {
    read_buts(terms);
    end_replies(context, terms);
    read_capacities(terms);
}

/// "But" negates in "any brand but Acer", and elsewhere starts a new clause.
fn read_buts(terms: &mut [Term]) {
    for at in terms.iter().positions(|term| term.role() == Some(Role::But)).collect_vec() {
        let clause =
            terms[..at].iter().rev().take_while(|term| !term.role().is_some_and(Role::ends_clause));
        let follows_any = clause.filter_map(Term::role).contains(&Role::Any);
        let next =
            terms[at + 1..].iter().find(|term| !term.is(&[Role::Article, Role::Link, Role::For]));
        if follows_any && next.is_some_and(|term| term.role().is_none() || term.is_unknown()) {
            terms[at].sense = Sense::Role(Role::Not);
        }
    }
}

/// Supplies the comma that is missing from "no I want a Dell".
fn end_replies(context: Context<'_>, terms: &mut Vec<Term>) {
    for at in (1..terms.len()).rev() {
        let (reply, next) = (&terms[at - 1], &terms[at]);
        let is_reply =
            reply.is(&[Role::Yes, Role::Indifferent]) || context.is_typed(reply, &["no"]);
        let opens = next.is(&[Role::Subject])
            || context.is_typed(next, &["it", "its", "it's", "im", "i'm"]);
        if (is_reply && opens && next.role().is_some())
            || context.is_typed(reply, &["nope", "nah", "naw"])
        {
            let span = next.span.start..next.span.start;
            terms.insert(at, Term { sense: Sense::Role(Role::Comma), span, otherwise: None });
        }
    }
}

/// Supplies the unit that is missing from "16/512" and "512 or 1 TB".
fn read_capacities(terms: &mut [Term]) {
    for at in 2..terms.len() {
        if let [.., small, joint, large] = &mut terms[..=at]
            && joint.is(&[Role::Or, Role::To])
            && let (Sense::Operand(small), Sense::Operand(large)) =
                (&mut small.sense, &mut large.sense)
            && let (Some(small), Some(large)) = (&mut small.amount, &mut large.amount)
            && small.is_capacity()
            && large.is_capacity()
            && !small.is_near(large)
        {
            for amount in [small, large].into_iter().filter(|amount| amount.units.is_empty()) {
                amount.units.extend(Unit::named("GB"));
            }
        }
    }
}
