//! Pairs of columns that hold the two ends of a span, such as "Min players" and "Max players".

use super::proposal::Proposal;
use super::wording;
use crate::catalog::{AttributeModel, Kind};
use crate::import::Table;
use crate::import::header::Header;
use crate::import::topics::{self, Evidence};
use crate::language::words::headers;
use crate::language::{WordList, text};

/// Replaces each such pair with one proposal.
pub fn join(table: &Table, proposals: &mut Vec<Proposal<'_>>) {
    while let Some((lower, upper, label)) = find_pair(table, proposals) {
        let to = Some(proposals[upper].model.column.clone());
        let unit = proposals[lower].model.unit.clone().or(proposals[upper].model.unit.clone());
        let span = &mut proposals[lower];
        let header = Header::new(&label);
        span.model = AttributeModel {
            from: Some(span.model.column.clone()),
            to,
            unit,
            scale: span.model.scale,
            ..AttributeModel::new(text::capitalized(&label), Kind::Span)
        };
        span.meaning = topics::meaning(&header, &Evidence::AMOUNTS);
        wording::describe(&mut span.model, span.meaning, &header);
        proposals.remove(upper);
    }
}

/// The places of a lower and an upper end, and what they measure, which no column may be called.
fn find_pair(table: &Table, proposals: &[Proposal<'_>]) -> Option<(usize, usize, String)> {
    proposals.iter().enumerate().find_map(|(lower, proposal)| {
        let label =
            measured(proposal, &headers().least).filter(|label| table.field(label).is_none())?;
        let is_upper = |other: &Proposal<'_>| {
            other.profile.unit == proposal.profile.unit
                && measured(other, &headers().most).as_ref() == Some(&label)
        };
        Some((lower, proposals.iter().position(is_upper)?, label))
    })
}

/// The rest of a number's header, if it has one of the words for an `end`.
fn measured(proposal: &Proposal<'_>, end: &WordList) -> Option<String> {
    let header = &proposal.profile.header;
    let is_number = proposal.model.kind == Kind::Number && !proposal.model.is_price();
    Some(header.label_without(end))
        .filter(|rest| is_number && !rest.is_empty() && *rest != header.label())
}
