//! `surepick eval`: how many questions shoppers will get.

use std::collections::BTreeMap;
use std::io::Write;

use anyhow::Result;
use indicatif::{ProgressBar, ProgressIterator, ProgressStyle};
use itertools::Itertools;
use serde::Serialize;

use super::terminal::counted;
use crate::dialogue::{Shop, describe, rehearsal};
use crate::engine::simulate::{self, Questioner, Run};
use crate::language::Text;

const MAX_DIALOGUES: usize = 2000;

/// How many shoppers press the real cards, for each share of the attributes that they care about.
const REHEARSALS: usize = 300;
const CARES: [u32; 3] = [0, 30, 70];

/// A member who is less satisfied than this has been left behind.
const LEFT_BEHIND: f64 = 0.4;

/// Means are per member.
#[derive(Serialize)]
struct Report {
    dialogues: usize,
    members: usize,
    attributes: usize,
    mean_questions: f64,
    mean_by_weight: f64,
    mean_at_random: f64,
    /// The share of all possible answers that was never asked for, where something fitted.
    spared: f64,
    nothing_fits: usize,
    wrong: usize,
    /// For a lone shopper, by the percentage of the attributes that they care about.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    mean_cards: BTreeMap<u32, f64>,
    #[serde(flatten)]
    group: Option<Satisfaction>,
}

#[derive(Serialize)]
struct Satisfaction {
    mean_satisfaction: f64,
    /// The mean, over the groups, of their least satisfied member's.
    worst_satisfaction: f64,
    /// The share of groups that leave a member behind.
    left_behind: f64,
}

pub fn run(shop: &Shop, members: usize, json: bool, out: &mut impl Write) -> Result<()> {
    let (catalog, report) = (&shop.catalog, measure(shop, members)?);
    if json {
        return Ok(writeln!(out, "{}", serde_json::to_string(&report)?)?);
    }
    let (name, dialogues) =
        (describe::catalog_name(catalog).in_english(), counted(report.dialogues, "dialogue"));
    let each = if members > 1 { format!(" for each of {members} members") } else { String::new() };
    writeln!(out, "{name}: {dialogues}, {} wrong", report.wrong)?;
    writeln!(out, "Mean questions{each}, of {}:", report.attributes)?;
    for (how, mean) in [
        ("iNN", report.mean_questions),
        ("by weight", report.mean_by_weight),
        ("at random", report.mean_at_random),
    ] {
        writeln!(out, "  {how:<10} {mean:.2}")?;
    }
    writeln!(out, "iNN spared {:.0}% of the answers.", 100.0 * report.spared)?;
    if report.nothing_fits > 0 {
        writeln!(
            out,
            "That leaves out the {} in which the musts left nothing.",
            Text::from(report.nothing_fits).in_english()
        )?;
    }
    if !report.mean_cards.is_empty() {
        writeln!(out, "Mean cards before the pick, for shoppers who care about:")?;
    }
    for (care, mean) in report.mean_cards {
        writeln!(out, "  {:<10} {mean:.2}", format!("{care}%"))?;
    }
    if let Some(group) = report.group {
        let [mean, worst, behind, bar] =
            [group.mean_satisfaction, group.worst_satisfaction, group.left_behind, LEFT_BEHIND]
                .map(|share| 100.0 * share);
        writeln!(
            out,
            "Members are {mean:.0}% satisfied on average, and the least satisfied {worst:.0}%."
        )?;
        writeln!(out, "{behind:.1}% of groups leave somebody below {bar:.0}%.")?;
    }
    Ok(())
}

/// Each sampled product is one dialogue's ideal. The rest of a group want the next ones.
fn measure(shop: &Shop, members: usize) -> Result<Report> {
    let catalog = &shop.catalog;
    let sample = simulate::sample(catalog, MAX_DIALOGUES);
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} dialogues, {eta} left")?;
    let progress = ProgressBar::new(sample.len() as u64).with_style(style);
    let runs = (0..sample.len()).progress_with(progress).map(|first| {
        let ideals = (first..first + members).map(|at| sample[at % sample.len()]).collect_vec();
        let run = |questioner| simulate::run(catalog, &ideals, questioner, first as u64);
        (run(Questioner::Inn), run(Questioner::ByWeight), run(Questioner::AtRandom))
    });
    let (inn, by_weight, at_random): (Vec<Run>, Vec<Run>, Vec<Run>) = runs.multiunzip();

    let mean = |runs: &[Run]| {
        runs.iter().map(|run| run.questions).sum::<usize>() as f64 / (runs.len() * members) as f64
    };
    let (attributes, fitted) = (
        catalog.attributes().iter().filter(|attribute| attribute.model().asked).count(),
        inn.iter().copied().filter(|run| !run.nothing_fits).collect_vec(),
    );
    let mean_cards = CARES.into_iter().filter(|_| members == 1).map(|care| {
        let cards = sample
            .iter()
            .take(REHEARSALS)
            .map(|&ideal| rehearsal::cards(shop, ideal, f64::from(care) / 100.0));
        (care, cards.sum::<usize>() as f64 / sample.len().min(REHEARSALS) as f64)
    });
    let satisfied = inn.iter().filter_map(|run| run.satisfaction).collect_vec();
    let over_groups = |measure: fn(&(f64, f64)) -> f64| {
        satisfied.iter().map(measure).sum::<f64>() / satisfied.len() as f64
    };
    Ok(Report {
        mean_cards: mean_cards.collect(),
        group: (members > 1 && !satisfied.is_empty()).then(|| Satisfaction {
            mean_satisfaction: over_groups(|&(mean, _)| mean),
            worst_satisfaction: over_groups(|&(_, worst)| worst),
            left_behind: over_groups(|&(_, worst)| (worst < LEFT_BEHIND).into()),
        }),
        dialogues: inn.len(),
        members,
        attributes,
        mean_questions: mean(&inn),
        mean_by_weight: mean(&by_weight),
        mean_at_random: mean(&at_random),
        spared: if fitted.is_empty() { 0.0 } else { 1.0 - mean(&fitted) / attributes as f64 },
        nothing_fits: inn.len() - fitted.len(),
        wrong: inn.iter().filter(|run| run.wrong).count(),
    })
}
