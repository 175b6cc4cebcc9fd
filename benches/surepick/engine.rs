//! Turns of whole dialogues against the textbook loop: in the engine, and through `ask --jsonl`.

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};
use std::time::Duration;

use itertools::Itertools;
use serde_json::json;
use surepick::catalog::{Answer, AttributeId, Catalog, ProductId};
use surepick::engine::{Query, simulate};
use surepick::import;

use crate::generated::SHAPES;
use crate::textbook::Textbook;
use crate::timing::{best, faster, mean, plain};

const DIALOGUES: usize = 12;

/// One turn of a simulated shopper.
pub struct Turn {
    pub ideal: ProductId,
    pub answered: Vec<AttributeId>,
    pub answers: Vec<Answer>,
}

impl Turn {
    /// The leader and the question, from nothing but the answers.
    pub fn run(&self, catalog: &Catalog) -> Option<(ProductId, Option<AttributeId>)> {
        let mut query = Query::new(catalog, 1);
        query.ban([self.ideal]);
        self.answers.iter().for_each(|answer| query.answer(0, answer));
        query.standing(None).map(|standing| (standing.leader, standing.question(&query, 0)))
    }
}

/// Every turn of some leave-one-out dialogues, the first and the last included.
pub fn dialogues(catalog: &Catalog) -> Vec<Turn> {
    let dialogue = |ideal| {
        std::iter::successors(
            Some(Turn { ideal, answered: Vec::new(), answers: Vec::new() }),
            move |turn| {
                let asked = turn.run(catalog)?.1?;
                let answers =
                    [&turn.answers[..], &[simulate::answer(catalog, &[ideal], 0, asked)]].concat();
                Some(Turn { ideal, answered: [&turn.answered[..], &[asked]].concat(), answers })
            },
        )
    };
    simulate::sample(catalog, DIALOGUES).into_iter().flat_map(dialogue).collect()
}

pub fn mean_turn(catalog: &Catalog, turns: &[Turn]) -> Duration {
    mean(&turns.iter().map(|turn| best(3, || turn.run(catalog))).collect_vec())
}

pub fn turns() {
    let compare = |name: &str, catalog: &Catalog| {
        let turns = dialogues(catalog);
        faster(
            &format!("{name}, {} products", catalog.products().len()),
            mean_turn(catalog, &turns),
            mean(&baseline(catalog, &turns)),
        );
    };
    for name in ["laptops", "diamonds"] {
        // The textbook has no rank scale.
        let catalog = import::open(name).unwrap().catalog;
        plain(name, format!("{:.1?}", mean_turn(&catalog, &dialogues(&catalog))));
    }
    for (shape, products) in SHAPES.into_iter().cartesian_product([10_000, 100_000, 1_000_000]) {
        compare(&format!("{shape:?}"), &shape.catalog(products));
    }
}

pub fn jsonl() {
    for shape in SHAPES {
        let directory = tempfile::tempdir().unwrap();
        let model = shape.write(200_000, directory.path());
        let catalog = import::open(model.to_str().unwrap()).unwrap().catalog;
        let mut command = Command::new(crate::BINARY);
        let mut child = command
            .arg("ask")
            .arg(model)
            .arg("--jsonl")
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let (mut input, mut output) =
            (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines());

        let turns = dialogues(&catalog);
        let times = turns.iter().map(|turn| {
            let notation = |(&id, answer): (&usize, &Answer)| {
                json!({ "attribute": answer.attribute, "answer": catalog.attributes()[id].notation(&answer.wish) })
            };
            let request = format!("{}\n", json!({ "answers": turn.answered.iter().zip(&turn.answers).map(notation).collect_vec() }));
            best(3, || {
                input.write_all(request.as_bytes()).unwrap();
                assert!(output.next().unwrap().unwrap().contains("\"picks\":["));
            })
        });
        let (times, baseline) = (times.collect_vec(), baseline(&catalog, &turns));
        faster(&format!("{shape:?}, 200000 products"), mean(&times), mean(&baseline));
        let slowest = times.iter().position_max().unwrap();
        faster("  the slowest turn", times[slowest], baseline[slowest]);
        drop(input);
        child.wait().unwrap();
    }
}

/// Each turn's time. Also checks that the two do the same job. Floats can break a tie the other way.
fn baseline(catalog: &Catalog, turns: &[Turn]) -> Vec<Duration> {
    let textbook = Textbook::new(catalog);
    let run = |turn: &Turn| {
        textbook
            .turn(turn.ideal as usize, &turn.answered)
            .map(|t| (t.leader as ProductId, t.question))
    };
    let agreeing = turns.iter().filter(|turn| run(turn) == turn.run(catalog)).count();
    assert!(
        10 * agreeing >= 8 * turns.len(),
        "the baseline agrees on only {agreeing} of {} turns",
        turns.len()
    );
    turns.iter().map(|turn| best(2, || run(turn))).collect()
}
