//! Finds the columns that tell how good a product is.

use itertools::Itertools;

use super::proposal::Proposal;
use crate::catalog::{Kind, MeritModel, Prefer, SignalModel};
use crate::language::{Number, Topic, words};

/// A header that only touches on a topic gets one such part of its weight.
const PARTS: u32 = 3;

/// The weight of a signal whose topic is not known.
const SLIGHT: u32 = 1;

/// From this [agreement](agreement) with the price on, more of an unknown thing is taken to be better.
const SOUGHT_AFTER: f64 = 0.3;

/// Below this agreement with the price, later years are not better: it is wine, or antiques.
const AGES_WELL: f64 = -0.05;

/// The least share of the products that a signal must cover.
const LEAST_FILL: f64 = 0.1;

/// Whether a column is one that goes into merit in place of a question.
pub fn replaces_question(proposal: &Proposal<'_>, price: &[Option<Number>]) -> bool {
    let is_verdict = proposal.related.is_some_and(|topic| topic.verdict)
        && proposal.model.kind != Kind::Category;
    is_verdict || proposal.model.is_about(Topic::YEAR) && signal(proposal, price).is_some()
}

/// `None` unless some column is known to be about quality. `price` is that of each sampled row.
pub fn find(proposals: &[Proposal<'_>], price: &[Option<Number>]) -> Option<MeritModel> {
    let filled = proposals.iter().filter(|p| !p.model.must && p.profile.fill() >= LEAST_FILL);
    let signals = filled.filter_map(|proposal| Some((proposal, signal(proposal, price)?)));
    let mut signals = signals.collect_vec();
    signals.iter().find(|(proposal, _)| proposal.related.is_some())?;

    // Several columns on one topic share its weight.
    let sharing = signals.iter().filter_map(|(p, _)| p.related).counts_by(|topic| &topic.id);
    let about =
        |topic| proposals.iter().find(|p| p.model.is_about(topic) && p.model.kind == Kind::Number);
    let (rating, count) = (about(Topic::RATING), about(Topic::RATING_COUNT));
    for (proposal, signal) in &mut signals {
        signal.weight =
            signal.weight.div_ceil(proposal.related.map_or(1, |topic| sharing[&topic.id] as u32));
        if rating.is_some_and(|rating| rating.model.column == signal.column) {
            signal.count = count.map(|count| count.model.column.clone());
        }
    }
    let kind = proposals.iter().find(|p| p.model.must && p.model.is_about(Topic::TYPE));
    Some(MeritModel {
        within: kind.map(|kind| kind.model.column.clone()),
        signals: signals.into_iter().map(|(_, signal)| signal).collect(),
        ..MeritModel::default()
    })
}

fn signal(proposal: &Proposal<'_>, price: &[Option<Number>]) -> Option<SignalModel> {
    let Proposal { model, related, .. } = proposal;
    let is_directed = model.prefer != Prefer::Near;
    let agreement = || agreement(&measures(proposal), price);
    let (weight, prefer) = match (related, model.kind) {
        (Some(topic), Kind::Number) if topic.id == Topic::YEAR => {
            let is_made_then =
                model.is_about(Topic::YEAR) && agreement().is_none_or(|a| a >= AGES_WELL);
            (is_made_then.then_some(topic.merit)?, Some(Prefer::More))
        }
        (Some(topic), Kind::Number | Kind::Ordered) if is_directed => {
            // "Camera score" is about a part of the product, and "Frame weight" hardly about it.
            (if model.topic().is_some() { topic.merit } else { topic.merit.div_ceil(PARTS) }, None)
        }
        // Names are graded by the prices that go with them.
        (Some(topic), Kind::Category)
            if model.topic().is_some() && (model.yes_no || !price.is_empty()) =>
        {
            (topic.merit, None)
        }
        (None, Kind::Number | Kind::Ordered) if is_directed => (SLIGHT, None),
        (None, _) if agreement()? >= SOUGHT_AFTER => (SLIGHT, None),
        _ => return None,
    };
    (weight > 0).then(|| SignalModel { column: model.column.clone(), weight, prefer, count: None })
}

/// The number in each sampled row, where a yes is 1 and a no is 0.
fn measures(proposal: &Proposal<'_>) -> Vec<Option<Number>> {
    let answer = |&id: &u32| {
        words::yes_or_no(proposal.profile.field.text(id)).map(|yes| i32::from(yes).into())
    };
    if proposal.model.yes_no {
        proposal.profile.sample.iter().map(answer).collect()
    } else {
        proposal.numbers.clone()
    }
}

/// Among pairs of products that differ in both, by how much more often the one with the greater
/// number is the dearer than the cheaper: from -1 to 1. `None` if there are too few to tell.
fn agreement(numbers: &[Option<Number>], price: &[Option<Number>]) -> Option<f64> {
    const ENOUGH_PAIRS: usize = 60;
    let both =
        numbers.iter().zip(price).filter_map(|(&number, &price)| number.zip(price)).collect_vec();
    let strides = [2, 3, 5, 7, 11].map(|parts| both.len() / parts + 1).into_iter().dedup();
    let pairs = strides.flat_map(|stride| both.iter().zip(both.iter().skip(stride)));
    let votes =
        pairs.map(|(a, b)| a.0.cmp(&b.0) as i32 * a.1.cmp(&b.1) as i32).filter(|&vote| vote != 0);
    let votes = votes.collect_vec();
    (votes.len() >= ENOUGH_PAIRS).then(|| f64::from(votes.iter().sum::<i32>()) / votes.len() as f64)
}
