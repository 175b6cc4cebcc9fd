//! Keeps the few columns that are most worth a question.

use std::cmp::Reverse;

use itertools::Itertools;

use super::profile::Profile;
use super::proposal::Proposal;
use super::shape::Shape;
use super::skipped::{Reason, Skipped};
use super::{merit, questions, reach, wording};
use crate::catalog::Kind;
use crate::catalog::title::known_type;
use crate::import::Table;
use crate::import::field::BLANK;
use crate::language::{Topic, text, words};

/// The most attributes in all. Those that are not asked can be typed.
pub const MAX_KEPT: usize = 40;

/// Fewer rows than this agree by chance too often to show that one column repeats another.
const ENOUGH_ROWS: usize = 20;

/// From this many well-known types on, things are unlike whatever specifications they share.
const MANY_TYPES: usize = 12;

/// The chosen attributes: musts, then the other asked ones by weight. The rest go to `skipped`.
pub fn choose<'a>(
    table: &Table,
    mut proposals: Vec<Proposal<'a>>,
    name: Option<&Profile<'_>>,
    skipped: &mut Vec<Skipped>,
) -> Vec<Proposal<'a>> {
    let summed_up = proposals.iter().filter(|own| is_summed_up(own, &proposals));
    let summed_up = summed_up.map(|own| own.profile.place).collect_vec();
    let usefulness = |own: &Proposal<'_>| usefulness(own, summed_up.contains(&own.profile.place));
    proposals.sort_by(|a, b| usefulness(b).total_cmp(&usefulness(a)));
    if let Some(kind) = product_type(table, &proposals)
        && (table.is_export()
            || sells_unlike_things(&proposals[kind], &proposals)
                && !lists_designs(table, proposals[kind].profile))
    {
        let model = &mut proposals[kind].model;
        model.asked = true;
        (model.must, model.weight) = (true, Topic::known(Topic::PRICE).weight + 2);
    }
    let market = merit::Market::of(&proposals);
    for proposal in &mut proposals {
        let model = &proposal.model;
        let counts_heads =
            model.kind == Kind::Span && model.topic().is_some_and(|topic| topic.head_count);
        proposal.model.asked &= !market.replaces_question(proposal);
        proposal.model.must |= counts_heads && proposal.model.asked;
    }
    // What is understood is kept before what is not.
    proposals.sort_by_key(|p| {
        let is_verdict = p.meaning.related().is_some_and(|topic| topic.verdict);
        (!p.model.must, p.meaning.topic().is_none() && !is_verdict)
    });

    let mut chosen: Vec<Proposal<'a>> = Vec::new();
    for mut proposal in proposals {
        // Two columns of one topic must not go by the same name.
        let topic = proposal.model.topic().filter(|_| !proposal.model.must);
        let first = chosen.iter().find(|other| topic.is_some() && other.model.topic() == topic);
        if first.is_some() {
            wording::word_by_header(&mut proposal.model, &proposal.profile.header);
        }
        let outdone = first.filter(|_| proposal.profile.is_derived());
        let reason = match outdone.or_else(|| chosen.iter().find(|other| repeats(&proposal, other)))
        {
            Some(other) => Reason::Repeats(other.model.column.clone()),
            None if chosen.len() == MAX_KEPT => Reason::LessUseful,
            None => {
                chosen.push(proposal);
                continue;
            }
        };
        let column = proposal.model.column.clone();
        skipped.push(Skipped { column, reason, attribute: Some(proposal.model) });
    }
    questions::decide(table, &mut chosen, name);
    chosen.sort_by_key(|Proposal { model, .. }| (!model.must, !model.asked, Reverse(model.weight)));
    chosen
}

/// Whether a derived column gives the same in fewer names.
fn is_summed_up(own: &Proposal<'_>, all: &[Proposal<'_>]) -> bool {
    all.iter().any(|other| {
        other.model.topic() == own.model.topic()
            && !own.profile.shape.is_numeric()
            && other.profile.field.sources.contains(&own.profile.field.name)
            && 2 * other.profile.distinct() < own.profile.distinct()
    })
}

/// Higher for a column that matters to shoppers, that most products have, and that splits them.
fn usefulness(proposal: &Proposal<'_>, is_summed_up: bool) -> f64 {
    let Proposal { profile, model, .. } = proposal;
    let spread = (2.0 * (1.0 - profile.fill() * profile.counts.top_share())).min(1.0);
    // Shoppers know the brand or the type that they want, however many there are.
    let is_long_list = !profile.shape.is_numeric()
        && profile.distinct() > 25
        && ![Topic::BRAND, Topic::TYPE].iter().any(|topic| model.is_about(topic));
    let doubts = [
        (is_long_list || is_summed_up, 0.7),
        (model.label.is_some(), 0.9),
        (!model.asked, 0.5),
        (profile.names_makers(), 0.6),
        // "Lens type" sorts the products, where "Filter size" only describes them.
        (proposal.meaning.related().is_some_and(|topic| topic.id == Topic::TYPE), 1.2),
    ];
    let doubt: f64 = doubts.iter().filter(|(applies, _)| *applies).map(|(_, by)| by).product();
    f64::from(model.weight) * (profile.fill() * spread).sqrt() * doubt
}

/// The column that best says what kind of thing a product is: a tree, or else the most useful with
/// one name to a cell.
fn product_type(table: &Table, proposals: &[Proposal<'_>]) -> Option<usize> {
    let types = proposals.iter().enumerate();
    let types = types.filter(|(_, p)| {
        // In an export, the variants of one type may be nearly all rows.
        let varies = table.is_export() || p.profile.counts.top_share() <= 0.95;
        p.model.is_about(Topic::TYPE) && p.profile.fill() > 0.7 && varies
    });
    // An export's own type comes before its other filings.
    let best = types.min_by_key(|(_, p)| match table.is_export() {
        true => p.profile.place,
        false => {
            usize::from(p.profile.shape != Shape::Paths) + usize::from(p.model.kind == Kind::Tags)
        }
    });
    best.map(|(at, _)| at)
}

/// Things are alike if they all have the same few specifications, as laptops do. A brand, a colour
/// or a weight does not count: anything has one.
fn sells_unlike_things(kind: &Proposal<'_>, proposals: &[Proposal<'_>]) -> bool {
    let specific = proposals.iter().filter(|c| match c.model.topic() {
        // What no title says counts as a no, so every product has that.
        _ if c.model.yes_no && c.profile.is_derived() => false,
        Some(topic) => !topic.universal && !topic.verdict,
        None => c.model.unit.is_some(),
    });
    let (partial, shared): (Vec<_>, Vec<_>) =
        specific.partition(|c| is_for_some(c.profile, kind.profile));
    kind.profile.shape == Shape::Paths
        || kind.profile.is_derived()
        || kind
            .profile
            .counts
            .cells
            .iter()
            .filter_map(|(cell, _)| known_type(cell))
            .unique()
            .count()
            >= MANY_TYPES
        || shared.len() < 3
        || partial.len() >= 3
}

/// Among goods of a known sort, many "types" that name none are designs: a rug's collection.
fn lists_designs(table: &Table, kind: &Profile<'_>) -> bool {
    !table.goods.is_empty() && kind.has_many_names_of_no_type()
}

/// Whether products of one type nearly all have a cell, and those of another nearly all lack it.
fn is_for_some(column: &Profile<'_>, kind: &Profile<'_>) -> bool {
    let counts = reach::fill_by_kind(column, kind);
    let common = counts.filter(|&(_, all)| 30 * all >= kind.sample.len()).collect_vec();
    common.iter().any(|&(filled, all)| 10 * filled >= 8 * all)
        && common.iter().any(|&(filled, all)| 10 * filled <= all)
}

/// Whether an answer about `known` makes a question about `proposal` pointless.
fn repeats(proposal: &Proposal<'_>, known: &Proposal<'_>) -> bool {
    let (a, b) = (proposal.profile, known.profile);
    if proposal.model.must || proposal.model.from.is_some() || known.model.from.is_some() {
        return false;
    }
    let pairs = a.sample.iter().zip(&b.sample);
    let is_same = |x: &str, y: &str| x == y || a.is_derived() && text::key(x) == text::key(y);
    let copied =
        pairs.clone().filter(|&(&x, &y)| x != BLANK && is_same(a.field.text(x), b.field.text(y)));
    let equal = a.numbers.iter().zip(&b.numbers).filter(|(x, y)| x.is_some() && x == y);
    let copies = copied.count().max(if a.is_derived() { equal.count() } else { 0 });
    let is_copy = !proposal.model.yes_no && 10 * copies >= 9 * a.counts.total;
    // A second filing of the same products, such as Google's, or one level of their tree.
    let is_refiled =
        a.header.has_word(&words::headers().category) && proposal.model.kind != Kind::Tags;
    if b.is_about(Topic::TYPE)
        && known.model.must
        && (is_refiled || b.field.sources.contains(&a.field.name))
    {
        return true;
    }
    // Two known topics may go together, as fuel and gearbox can, and still both matter.
    if proposal.model.topic().zip(known.model.topic()).is_some_and(|(a, b)| a != b) && !is_copy {
        return false;
    }
    if is_copy || a.counts.total < ENOUGH_ROWS || known.model.is_price() {
        return is_copy;
    }
    let kinds =
        |profile: &Profile<'_>| profile.counts.cells.len() + usize::from(profile.fill() < 1.0);
    let pairings = || pairs.sorted_unstable().dedup().count();
    let is_recoded = a.counts.variety() < 0.3 && 4 * pairings() <= 5 * kinds(a).min(kinds(b));
    is_recoded || rise_together(proposal, known)
}

/// Whether two columns of numbers put the products in the same order, as kilos and pounds do.
fn rise_together(a: &Proposal<'_>, b: &Proposal<'_>) -> bool {
    let both = a
        .profile
        .numbers
        .iter()
        .zip(&b.profile.numbers)
        .filter_map(|(&x, &y)| x.zip(y))
        .collect_vec();
    // Neighbouring rows are often near twins, so each is compared with a distant one.
    let pairs = both.iter().zip(&both[both.len() / 2..]);
    let orders =
        pairs.map(|(p, q)| (p.0.cmp(&q.0), p.1.cmp(&q.1))).filter(|o| o.0.is_ne() || o.1.is_ne());
    let (agreeing, all) =
        orders.fold((0, 0), |(agreeing, all), (x, y)| (agreeing + usize::from(x == y), all + 1));
    all >= ENOUGH_ROWS && 100 * agreeing >= 95 * all
}
