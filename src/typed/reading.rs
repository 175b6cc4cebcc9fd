//! Turns a line's clauses into answers, doubts and unclear phrases.

use std::ops::Range;

use itertools::Itertools;

use super::amount::Heads;
use super::clause::Clause;
use super::findings::{self, Finding};
use super::lexicon::Fit;
use super::mention::{Mention, Stance};
use super::role::Role;
use super::{Context, Doubt, Outcome, Reading, allowance, numbers, values};
use crate::catalog::Wish;

pub fn collect(context: Context<'_>, clauses: &[Clause]) -> Reading {
    let (mut found, mut unclear, mut replies) = (Vec::new(), Vec::new(), Vec::new());
    for clause in clauses {
        match clause.bare_reply(clauses.len() == 1) {
            Some(reply) => replies.push((clause, reply)),
            None => unclear.extend(read_clause(context, clause, &mut found)),
        }
    }
    findings::rule_out_answered(&mut found);
    // A bare "no" or "don't care" answers the question, unless the rest of the line does.
    let asked = context.asking.map(|id| context.attribute(id).name());
    let mut readings = found.iter().flat_map(|finding| &finding.readings);
    let is_answered = readings.any(|a| Some(&*a.attribute) == asked && a.wish != Wish::Any);
    for (clause, reply) in replies.into_iter().filter(|(_, reply)| !is_answered || reply.must) {
        match Finding::new(context, &reply, values::resolve_reply(context, &reply)) {
            Some(finding) => findings::add(context, &mut found, finding, false),
            None if reply.stance == Stance::Wanted && !reply.must => {
                unclear.extend(clause.leftovers())
            }
            None => unclear.push(reply.span),
        }
    }

    let phrase = |span: Range<usize>| context.line[span].to_owned();
    let mut reading =
        Reading { unclear: unclear.into_iter().map(phrase).collect(), ..Reading::default() };
    for Finding { span, readings } in found {
        match readings.len() {
            1 => reading.answers.extend(readings),
            _ => reading.doubts.push(Doubt { phrase: phrase(span), readings }),
        }
    }
    reading
}

/// Adds what a clause says to `found`, and returns where its unclear phrases stand.
fn read_clause(
    context: Context<'_>,
    clause: &Clause,
    found: &mut Vec<Finding>,
) -> Vec<Range<usize>> {
    let (mut lost, mut understood) = (clause.leftovers().collect_vec(), Vec::new());
    for (at, mention) in clause.mentions.iter().enumerate() {
        let Some(mut finding) = Finding::new(context, mention, resolve(context, mention)) else {
            lost.push(mention.span.clone());
            continue;
        };
        understood.push(finding.span.start);
        if at == 0 && clause.opener == Some(Role::Correction) {
            findings::retract(found, &mut finding);
        }
        let is_alternative =
            at == 0 && clause.opener == Some(Role::Or) && mention.stance == Stance::Wanted;
        findings::add(context, found, finding, is_alternative);
    }
    lost.sort_by_key(|span| span.start);
    let join = |a: Range<usize>, b: Range<usize>| {
        let are_apart = understood.iter().any(|at| (a.end..b.start).contains(at));
        if are_apart { Err((a, b)) } else { Ok(a.start..b.end.max(a.end)) }
    };
    lost.into_iter().coalesce(join).collect()
}

fn resolve(context: Context<'_>, mention: &Mention) -> Outcome {
    if mention.operands.is_empty() {
        let names = mention.names.iter();
        let best = names.max_set_by_key(|name| (context.asking == Some(name.attribute), name.fit));
        values::resolve_name(context, mention, &best.iter().map(|n| n.attribute).collect_vec())
    } else if mention.operands.iter().all(|operand| operand.amount.is_some()) {
        resolve_digits(context, mention)
    } else {
        values::resolve(context, mention)
    }
}

/// Digits are an amount, unless they name a value: "3060", "4K", or "7" as a shoe size.
fn resolve_digits(context: Context<'_>, mention: &Mention) -> Outcome {
    let is_subject = |id| match &*mention.names {
        [] => context.asking == Some(id),
        names => names.iter().any(|name| name.attribute == id),
    };
    let is_party =
        mention.names.is_empty() && mention.amounts().any(|amount| amount.heads != Heads::No);
    let mut choices = mention.operands.iter().flat_map(|operand| &operand.choices);
    let is_name = choices.any(|choice| {
        let is_whole = choice.fit == Fit::Whole && !mention.is_plain_number();
        // A lone number given for the budget is one, even if it looks like a model number.
        let is_reply = context.line.trim().len() == mention.span.len()
            && context.asking.is_some_and(|id| context.attribute(id).is_price());
        is_whole
            || (is_subject(choice.attribute) && !is_party)
            || (mention.is_model_number() && !is_reply)
    });
    let as_value = if is_name { values::resolve(context, mention) } else { Outcome::Unclear };
    match (as_value, numbers::resolve(context, mention)) {
        (Outcome::Sure(id, value), Outcome::Sure(other, amount))
            if is_subject(other) || (mention.comparison.is_some() && mention.is_bare_number()) =>
        {
            Outcome::Doubtful(vec![(other, amount), (id, value)])
        }
        (Outcome::Unclear, Outcome::Unclear) => allowance::resolve(context, mention),
        (Outcome::Unclear, outcome) | (outcome, _) => outcome,
    }
}
