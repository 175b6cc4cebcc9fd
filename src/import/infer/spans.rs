//! Pairs of columns that hold the two ends of a span, such as "Min players" and "Max players".

use super::candidate::Candidate;
use super::wording;
use crate::catalog::{AttributeModel, Kind};
use crate::import::Table;
use crate::import::header::Header;
use crate::import::topics::{self, Evidence};
use crate::language::words::headers;
use crate::language::{WordList, text};

/// Replaces each such pair with one candidate.
pub fn join(table: &Table, candidates: &mut Vec<Candidate<'_>>) {
    while let Some((lower, upper, label)) = find_pair(table, candidates) {
        let to = Some(candidates[upper].model.column.clone());
        let span = &mut candidates[lower];
        let header = Header::new(&label);
        span.numbers.clear();
        span.model = AttributeModel {
            from: Some(span.model.column.clone()),
            to,
            unit: span.model.unit.take(),
            ..AttributeModel::new(text::capitalized(&label), Kind::Span)
        };
        wording::describe(&mut span.model, topics::find(&header, &Evidence::AMOUNTS), &header);
        candidates.remove(upper);
    }
}

/// The places of a lower and an upper end, and what they measure, which no column may be called.
fn find_pair(table: &Table, candidates: &[Candidate<'_>]) -> Option<(usize, usize, String)> {
    candidates.iter().enumerate().find_map(|(lower, candidate)| {
        let label =
            measured(candidate, &headers().least).filter(|label| table.field(label).is_none())?;
        let is_upper = |other: &Candidate<'_>| {
            other.model.unit == candidate.model.unit
                && measured(other, &headers().most).as_ref() == Some(&label)
        };
        Some((lower, candidates.iter().position(is_upper)?, label))
    })
}

/// The rest of a number's header, if it has one of the words for an `end`.
fn measured(candidate: &Candidate<'_>, end: &WordList) -> Option<String> {
    let header = &candidate.profile.header;
    let is_number = candidate.model.kind == Kind::Number && !candidate.model.is_price();
    Some(header.label_without(end))
        .filter(|rest| is_number && !rest.is_empty() && *rest != header.label())
}
