//! `surepick eval`: how many questions shoppers will get.

use std::io::Write;

use anyhow::Result;
use indicatif::{ProgressBar, ProgressIterator, ProgressStyle};
use itertools::Itertools;
use serde::Serialize;

use crate::catalog::Catalog;
use crate::dialogue::wording;
use crate::engine::simulate::{self, Questioner, Run};

const MAX_DIALOGUES: usize = 2000;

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
}

pub fn run(catalog: &Catalog, members: usize, json: bool, out: &mut impl Write) -> Result<()> {
    let report = measure(catalog, members)?;
    if json {
        return Ok(writeln!(out, "{}", serde_json::to_string(&report)?)?);
    }
    let (name, dialogues) =
        (wording::catalog_name(catalog), wording::counted(report.dialogues, "dialogue"));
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
            wording::count(report.nothing_fits)
        )?;
    }
    Ok(())
}

/// Each sampled product is one dialogue's ideal. The rest of a group want the next ones.
fn measure(catalog: &Catalog, members: usize) -> Result<Report> {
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
        catalog.attributes().len(),
        inn.iter().copied().filter(|run| !run.nothing_fits).collect_vec(),
    );
    Ok(Report {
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
