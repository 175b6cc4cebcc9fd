//! Importing against bare parsing, and how long whole commands take as their input grows.

use std::process::{Command, Stdio};
use std::time::Duration;

use surepick::catalog::{Catalog, Model};
use surepick::dialogue::Shop;
use surepick::import::{self, Limits, SavedModel, Table};

use crate::generated::{self, Shape};
use crate::timing::{best, plain, within};

pub fn import() {
    for rows in [20_000, 200_000] {
        let file = generated::export(rows);
        let parse = best(5, || {
            let (mut reader, mut record) =
                (csv::Reader::from_reader(file.as_bytes()), csv::StringRecord::new());
            while reader.read_record(&mut record).unwrap() {}
        });
        let import = best(5, || {
            let table = read(&file);
            prepared(built(&table, import::infer(&table, "export").unwrap().model))
        });
        within(&format!("{rows} rows of 20 columns"), import, parse);

        let saved = SavedModel::inferred(&read(&file), "export").unwrap();
        let before = prepared(built(&read(&file), saved.model.clone()));
        let changed = file.replace(".00,", ".05,");
        let refresh = best(5, || {
            let table = read(&changed);
            let model = import::fit(&table, &saved).unwrap().model;
            prepared(import::rebuild(&table, model, &[], Some(&before.catalog)).unwrap().catalog)
        });
        within("a refresh with 1% of its prices changed", refresh, import);
        within("  of which reading the file", best(5, || read(&changed)), import);
    }
}

fn read(file: &str) -> Table {
    Table::read(file.as_bytes(), "export.csv", Limits::DISK).unwrap()
}

fn built(table: &Table, model: Model) -> Catalog {
    import::build(table, model, &[]).unwrap().catalog
}

/// With its word index, as the bot holds it.
fn prepared(catalog: Catalog) -> Shop {
    Shop::new(catalog).prepared()
}

pub fn run() {
    for name in ["laptops", "diamonds"] {
        plain(&format!("ask {name}"), format!("{:.2?}", command(5, &["ask", name])));
        plain(&format!("eval {name}"), format!("{:.2?}", command(1, &["eval", name])));
    }
    let directory = tempfile::tempdir().unwrap();
    for (name, sizes) in [("ask", [100_000, 1_000_000]), ("eval", [10_000, 100_000])] {
        let [small, large] = sizes.map(|size| {
            command(1, &[name, Shape::Shop.write(size, directory.path()).to_str().unwrap()])
        });
        within(&format!("{name}, {} products against {}", sizes[1], sizes[0]), large, small);
    }
}

fn command(runs: usize, arguments: &[&str]) -> Duration {
    best(runs, || {
        assert!(
            Command::new(crate::BINARY)
                .args(arguments)
                .stdout(Stdio::null())
                .stderr(Stdio::null())
                .status()
                .unwrap()
                .success()
        )
    })
}
