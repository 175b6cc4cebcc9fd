//! A model as its owner writes it.

use super::{ImportError, read};
use crate::catalog::Model;
use crate::language::text::{self, cited};
use crate::msg;

/// Reads a model file, and finds the mistakes that show without its table.
pub fn parse_model(bytes: &[u8]) -> Result<Model, ImportError> {
    let source = read::decode(bytes);
    let model: Model = toml::from_str(&source).map_err(|error| {
        // The faulty line is quoted, because TOML's message for a bad value does not name its key.
        let start = error.span().map_or(0, |span| span.start);
        let line = source.bytes().take(start).filter(|&byte| byte == b'\n').count();
        let text = cited(source.lines().nth(line).unwrap_or_default());
        let problem = text::excerpt(error.message(), 300);
        msg!("import-model-syntax", line = line + 1, text = text, problem = problem)
    })?;
    model.check()?;
    Ok(model)
}
