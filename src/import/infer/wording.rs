//! An inferred attribute's label, question and weight.

use super::topics::Topic;
use crate::catalog::{AttributeModel, Kind, Prefer, text};

/// The weight of a column whose header is about no known topic.
const USUAL_WEIGHT: u32 = 3;

/// Takes all three from the topic, or else makes them from `label`, the header's own words.
pub fn describe(model: &mut AttributeModel, topic: Option<&Topic>, label: String) {
    let (label, question, weight) = match topic {
        Some(topic) => (topic.label.to_owned(), topic.question.to_owned(), topic.weight),
        None => {
            let label = if label.is_empty() { model.column.to_lowercase() } else { label };
            let question = question(model, &label);
            (label, question, USUAL_WEIGHT - u32::from(model.yes_no))
        }
    };
    (model.label, model.question, model.weight) = (Some(label), Some(question), weight);
}

/// These read well whether the label is a noun, a plural or an adjective.
fn question(model: &AttributeModel, label: &str) -> String {
    let counted = label.trim_start_matches("number of ").trim_start_matches("num ");
    let is_plural = counted.ends_with('s') && !counted.ends_with("ss") && !counted.ends_with("us");
    match (model.kind, model.prefer) {
        _ if model.yes_no => format!("{}: yes or no?", text::capitalized(label)),
        (Kind::Number, Prefer::Near | Prefer::More) if is_plural && model.unit.is_none() => {
            format!("How many {counted} would you like?")
        }
        (_, Prefer::Less) => format!("What is the highest {label} you would accept?"),
        (_, Prefer::More) => format!("What is the lowest {label} you would accept?"),
        (Kind::Number | Kind::Span, _) => format!("What {label} would suit you?"),
        _ => format!("Any preference on {label}?"),
    }
}
