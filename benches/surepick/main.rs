//! Every benchmark, each beside its baseline in the same run. `cargo bench -- NAME…` runs some.

#![allow(clippy::unwrap_used)]

mod commands;
mod engine;
mod features;
mod generated;
mod groups;
mod load;
mod memory;
#[path = "../../tests/support/mod.rs"]
mod support;
mod textbook;
mod timing;

/// As in the binary, so that the baselines have it too.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

const BINARY: &str = env!("CARGO_BIN_EXE_surepick");

const BENCHMARKS: [(&str, fn()); 8] = [
    ("engine", engine::turns),
    ("jsonl", engine::jsonl),
    ("features", features::run),
    ("groups", groups::run),
    ("import", commands::import),
    ("commands", commands::run),
    ("discord", load::run),
    ("memory", memory::run),
];

fn main() {
    let wanted: Vec<_> =
        std::env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    // The baseline bot gets a process of its own, as the real one does.
    if wanted == ["serve"] {
        return load::serve_fixed_card();
    }
    for (name, run) in BENCHMARKS {
        if wanted.is_empty() || wanted.iter().any(|wanted| wanted == name) {
            println!("\n## {name}");
            run();
        }
    }
}
