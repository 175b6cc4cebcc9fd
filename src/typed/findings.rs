//! Keeps at most one answer for each attribute, merging what can be merged and asking otherwise.

use std::ops::Range;

use itertools::Itertools;

use super::mention::Mention;
use super::{Context, Outcome, lexicon, narrow};
use crate::catalog::{Answer, Attribute, Bounds, Kind, Wish};

/// The most readings that a shopper is asked to choose from.
const MAX_READINGS: usize = 5;

/// A stretch of the line and its readings. With exactly one it is understood.
pub struct Finding {
    pub span: Range<usize>,
    pub readings: Vec<Answer>,
}

impl Finding {
    pub fn new(context: Context<'_>, mention: &Mention, outcome: Outcome) -> Option<Self> {
        let readings = match outcome {
            Outcome::Sure(id, wish) => vec![(id, wish)],
            // The other reading of a lone guess is that nothing was meant by it.
            Outcome::Doubtful(mut readings) if readings.len() == 1 => {
                readings.push((readings[0].0, Wish::Any));
                readings
            }
            Outcome::Doubtful(readings) => readings,
            Outcome::Unclear => return None,
        };
        let answers = readings.into_iter().take(MAX_READINGS).map(|(id, wish)| {
            let must = mention.must && wish != Wish::Any;
            Answer { attribute: context.attribute(id).name().into(), wish, must }
        });
        Some(Self { span: mention.span.clone(), readings: answers.collect() })
    }

    fn answer(&self) -> Option<&Answer> {
        self.readings.iter().exactly_one().ok()
    }
}

/// Adds a finding, merging it with an earlier one on its attribute. Two that cannot both hold
/// become a doubt, and so do alternatives across attributes: "a Dell or 16 GB".
pub fn add(
    context: Context<'_>,
    findings: &mut Vec<Finding>,
    finding: Finding,
    is_alternative: bool,
) {
    if let Some(last) = findings.last()
        && let Some(range) = completed_range(context, last, &finding)
    {
        let span = last.span.start..finding.span.end;
        findings.pop();
        return add(context, findings, Finding { span, readings: vec![range] }, false);
    }
    let Some(answer) = finding.answer() else { return findings.push(finding) };
    let is_rival =
        |earlier: &Finding| earlier.readings.iter().all(|a| a.attribute == answer.attribute);
    let last = findings.len().checked_sub(1).filter(|_| is_alternative && answer.wish != Wish::Any);
    let Some(at) = findings.iter().position(is_rival).or(last) else {
        return findings.push(finding);
    };
    let earlier = &mut findings[at];
    earlier.span =
        earlier.span.start.min(finding.span.start)..earlier.span.end.max(finding.span.end);
    match earlier.answer().and_then(|earlier| merge(context, earlier, answer)) {
        Some(merged) => earlier.readings = vec![merged],
        None if earlier.readings.len() < MAX_READINGS && !earlier.readings.contains(answer) => {
            earlier.readings.push(answer.clone());
        }
        None => {}
    }
}

/// Drops the last finding if `correction` can be about its attribute, which it then is.
pub fn retract(findings: &mut Vec<Finding>, correction: &mut Finding) {
    let Some(last) = findings.last().and_then(Finding::answer) else { return };
    if narrow(&mut correction.readings, |a| a.attribute == last.attribute && a.wish != Wish::Any) {
        findings.pop();
    }
}

/// Settles a doubt that the rest of the line leaves one value for: "4K" in "under 350, 4K".
pub fn rule_out_answered(findings: &mut [Finding]) {
    for at in 0..findings.len() {
        let answered =
            findings.iter().filter_map(Finding::answer).map(|a| &a.attribute).collect_vec();
        let open = findings[at].readings.iter().filter(|a| !answered.contains(&&a.attribute));
        if let Ok(only) = open.exactly_one()
            && matches!(only.wish, Wish::OneOf(_) | Wish::NoneOf(_) | Wish::Grades(_))
        {
            findings[at].readings = vec![only.clone()];
        }
    }
}

/// One end of a range tells what the other is about: "at most 15 inch but not under 14".
fn completed_range(context: Context<'_>, a: &Finding, b: &Finding) -> Option<Answer> {
    a.answer().xor(b.answer())?;
    let pairs = a.readings.iter().cartesian_product(&b.readings);
    let ends = pairs.filter(
        |(a, b)| matches!((&a.wish, &b.wish), (Wish::Between(a), Wish::Between(b)) if a != b),
    );
    ends.filter_map(|(a, b)| merge(context, a, b)).exactly_one().ok()
}

fn merge(context: Context<'_>, a: &Answer, b: &Answer) -> Option<Answer> {
    let id = context.catalog.attribute_id(&a.attribute).filter(|_| a.attribute == b.attribute)?;
    let attribute = context.attribute(id);
    match (&a.wish, &b.wish) {
        (Wish::Any, _) => Some(b.clone()),
        (_, Wish::Any) => Some(a.clone()),
        _ => {
            let wish = both(attribute, &a.wish, &b.wish)?;
            // A must may absorb a wish that adds nothing, but no wish becomes a must unasked.
            let is_fair = |answer: &Answer| answer.must && answer.wish == wish;
            let is_fair = a.must == b.must || attribute.model().must || is_fair(a) || is_fair(b);
            attribute.demand(&wish, false).filter(|_| is_fair)?;
            Some(Answer { attribute: a.attribute.clone(), wish, must: a.must || b.must })
        }
    }
}

/// The one wish that says what two do.
fn both(attribute: &Attribute, a: &Wish, b: &Wish) -> Option<Wish> {
    let union = |a: &[String], b: &[String]| a.iter().chain(b).unique().cloned().collect();
    Some(match (a, b) {
        _ if a == b => a.clone(),
        (Wish::Between(a), Wish::Between(b)) => Wish::Between(both_ends(a, b)?),
        (Wish::Grades(a), Wish::Grades(b)) => Wish::Grades(both_ends(a, b)?),
        _ if lexicon::yes_and_no(attribute).is_some() => return None,
        // "Intel, ideally an i7" narrows.
        (Wish::OneOf(a), Wish::OneOf(b)) if b.iter().all(|name| a.contains(name)) => {
            Wish::OneOf(b.clone())
        }
        (Wish::OneOf(a), Wish::OneOf(b)) => Wish::OneOf(union(a, b)),
        (Wish::NoneOf(a), Wish::NoneOf(b)) => Wish::NoneOf(union(a, b)),
        // A product can have a wanted tag and an unwanted one, so neither wish implies the other.
        _ if attribute.kind() == Kind::Tags => return None,
        (Wish::OneOf(wanted), Wish::NoneOf(unwanted))
        | (Wish::NoneOf(unwanted), Wish::OneOf(wanted)) => {
            let left = wanted.iter().filter(|name| !unwanted.contains(name)).cloned().collect_vec();
            Wish::OneOf(Some(left).filter(|left| !left.is_empty())?)
        }
        _ => return None,
    })
}

/// One range from two bounds that each give one end.
fn both_ends<T: Clone>(a: &Bounds<T>, b: &Bounds<T>) -> Option<Bounds<T>> {
    Some(Bounds::between(a.lo.clone().xor(b.lo.clone())?, a.hi.clone().xor(b.hi.clone())?))
}
