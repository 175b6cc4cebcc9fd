//! The `CATALOG` of a command: a built-in name, a file or an address.

use std::path::Path;

use anyhow::{Context, Result, anyhow};
use indicatif::ProgressBar;

use crate::catalog::{Catalog, Model};
use crate::import::{self, Examined, Inference, Limits, Table};
use crate::language::{Text, text};
use crate::source::{Address, Fetched, Fetcher, Patience};

/// Loads a catalog, and says on standard error what its owner should know about the reading.
pub fn open(catalog: &str) -> Result<Catalog> {
    let imported = examine(catalog)?.imported;
    // The first line only says how many products were read.
    for line in imported.report.lines().into_iter().skip(1) {
        eprintln!("{}", text::clean(&line));
    }
    release_scratch();
    Ok(imported.catalog)
}

/// As [`import::examine`], which knows no addresses. A model file's `data` may be one too.
pub fn examine(catalog: &str) -> Result<Examined> {
    let written = model_in(Path::new(catalog));
    let data = written.as_ref().map_or(catalog, |model| &model.data).to_owned();
    if !["http://", "https://"].iter().any(|scheme| data.to_lowercase().starts_with(scheme)) {
        return Ok(import::examine(catalog)?);
    }
    let address = Address::parse(&data)?;
    let fetched = fetch(&address).with_context(|| format!("cannot fetch {}", address.host()))?;
    let table = Table::read(&fetched.bytes, &fetched.file_name(), Limits::DISK)?;
    drop(fetched);
    let Inference { model, skipped } = match written {
        Some(model) => Inference { model, skipped: Vec::new() },
        None => import::infer(&table, address.host())?,
    };
    Ok(Examined { imported: import::build(&table, model, &[])?, skipped, data })
}

/// Reading a table takes about as much memory again as its catalog, which the allocator would keep.
pub fn release_scratch() {
    mimalloc::collect(true);
}

/// What is wrong with a model file is for [`import::examine`] to say.
fn model_in(path: &Path) -> Option<Model> {
    let is_model = path.is_file() && path.extension()?.eq_ignore_ascii_case("toml");
    import::parse_model(&is_model.then(|| std::fs::read(path))?.ok()?).ok()
}

/// Whoever runs the command may reach any address that their machine can.
fn fetch(address: &Address) -> Result<Fetched> {
    let spinner = ProgressBar::new_spinner();
    let show = |progress: Text| spinner.set_message(progress.in_english());
    let fetch = || {
        let fetcher = Fetcher::new(None, Limits::DISK.bytes, Patience::USUAL)?;
        Ok(tokio::runtime::Runtime::new()?.block_on(fetcher.discover(address, &show))?)
    };
    // On a thread of its own, since this one may be in a runtime already.
    let outcome = std::thread::scope(|scope| scope.spawn(fetch).join());
    spinner.finish_and_clear();
    outcome.map_err(|_| anyhow!("the fetch panicked"))?
}
