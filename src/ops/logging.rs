//! Logs, on standard error.

use std::io::IsTerminal;

use tracing::Level;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;
use tracing_subscriber::{Layer, Registry};

use crate::settings::{LogFormat, LogLevel, Settings};

/// Only surepick's own events are ever logged: serenity's hold interaction tokens and whole
/// messages, some of them even as warnings. `listener` brings its own filter.
pub fn start(settings: &Settings, listener: impl Layer<Registry> + Send + Sync) {
    let level = match settings.log_level {
        LogLevel::Error => Level::ERROR,
        LogLevel::Warn => Level::WARN,
        LogLevel::Info => Level::INFO,
        LogLevel::Debug => Level::DEBUG,
    };
    let output = tracing_subscriber::fmt::layer().with_writer(std::io::stderr).with_target(false);
    let output = match settings.log_format {
        LogFormat::Text => output.with_ansi(std::io::stderr().is_terminal()).boxed(),
        LogFormat::Json => output.json().boxed(),
    };
    let subscriber = tracing_subscriber::registry()
        .with(listener)
        .with(output.with_filter(Targets::new().with_target(env!("CARGO_CRATE_NAME"), level)));
    // `init` would also take in what libraries write to the `log` crate, only to drop it.
    tracing::subscriber::set_global_default(subscriber).expect("logging is started once");
    // A panic's message may quote what a user typed.
    std::panic::set_hook(Box::new(|panic| {
        tracing::error!(at = panic.location().map(ToString::to_string), "panicked")
    }));
}
