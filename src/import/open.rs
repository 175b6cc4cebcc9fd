//! Finds a catalog by the name or path that a command was given.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use time::OffsetDateTime;

use super::{ImportError, Imported, Inference, Limits, Skipped, Table};
use super::{build, infer, parse_model, samples};
use crate::catalog::Catalog;
use crate::language::text::cited;
use crate::msg;

/// What a model's `data` starts with to name the table of a built-in catalog.
const BUILT_IN: &str = "built-in:";

/// A catalog, with what is needed to explain it and to write its model down.
#[derive(Debug)]
pub struct Examined {
    pub imported: Imported,
    /// The columns that an inferred model leaves out.
    pub skipped: Vec<Skipped>,
    /// The `data` by which a new model file finds the table.
    pub data: String,
}

/// Loads a built-in catalog by name, a model file, or a bare table whose model is inferred.
pub fn open(catalog: &str) -> Result<Imported, ImportError> {
    Ok(examine(catalog)?.imported)
}

/// Like [`open`], with more to show.
pub fn examine(catalog: &str) -> Result<Examined, ImportError> {
    let path = Path::new(catalog);
    if let Some(sample) = samples::load(catalog) {
        let data = format!("{BUILT_IN}{catalog}");
        return Ok(Examined { imported: sample?, skipped: Vec::new(), data });
    }
    match path.extension() {
        None if !path.exists() => Err(no_such_catalog(catalog)),
        Some(extension) if extension.eq_ignore_ascii_case("toml") => from_model_file(path),
        _ => {
            let table = read_table(path, &[])?;
            let Inference { model, skipped } = infer(&table, &stem(path))?;
            Ok(Examined { imported: build(&table, model, &[])?, skipped, data: locate(path) })
        }
    }
}

/// Builds a catalog from the text of a model file and of its table.
pub fn from_text(model_toml: &str, table: &str) -> Result<Catalog, ImportError> {
    let model = parse_model(model_toml.as_bytes())?;
    let table = Table::read(table.as_bytes(), &model.data, Limits::DISK)?;
    Ok(build(&table, model, &[])?.catalog)
}

fn no_such_catalog(name: &str) -> ImportError {
    msg!("import-no-such-catalog", name = cited(name), samples = samples::NAMES.join(", ")).into()
}

fn from_model_file(path: &Path) -> Result<Examined, ImportError> {
    let mut model = parse_model(&read_file(path)?)?;
    if model.data.is_empty() {
        return Err(msg!("import-no-data").into());
    }
    if model.name.is_empty() {
        model.name = stem(path);
    }
    let (table, data) = match model.data.strip_prefix(BUILT_IN) {
        Some(name) => {
            let table = samples::table(name).ok_or_else(|| no_such_catalog(name));
            (table??, model.data.clone())
        }
        None => {
            let path = path.with_file_name(&model.data);
            (read_table(&path, &model.sheets)?, locate(&path))
        }
    };
    Ok(Examined { imported: build(&table, model, &[])?, skipped: Vec::new(), data })
}

fn read_table(path: &Path, sheets: &[String]) -> Result<Table, ImportError> {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let today = OffsetDateTime::now_utc().date();
    Table::read_sheets(&read_file(path)?, &name, Limits::DISK, today, sheets)
}

fn read_file(path: &Path) -> Result<Vec<u8>, ImportError> {
    let unreadable = |cause: io::Error| {
        msg!("import-unreadable", path = path.display().to_string(), cause = cause.to_string())
    };
    let file = File::open(path).map_err(unreadable)?;
    let size = file.metadata().map_err(unreadable)?.len() as usize;
    Limits::DISK.check_bytes(size)?;
    let mut bytes = Vec::with_capacity(size);
    // A pipe states no size.
    file.take(Limits::DISK.bytes as u64 + 1).read_to_end(&mut bytes).map_err(unreadable)?;
    Ok(bytes)
}

/// A file in the current directory keeps its bare name, so that it and its model can move together.
fn locate(path: &Path) -> String {
    let absolute = std::path::absolute(path).ok().filter(|_| path.components().count() > 1);
    absolute.as_deref().unwrap_or(path).display().to_string()
}

fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}
