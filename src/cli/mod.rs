//! The command line.

pub mod ask;
mod backup;
mod catalog;
mod chat;
mod eval;
pub mod inspect;
mod lines;
mod serve;
pub mod terminal;

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Parser, Subcommand};

use self::catalog::open;
use crate::catalog::MAX_MEMBERS;
use crate::dialogue::Shop;
use crate::language::{Language, text};
use crate::settings::Settings;

const GETTING_A_TOKEN: &str = "For the bot, create an app at https://discord.com/developers/applications\n\
                               and set DISCORD_TOKEN to the token on its Bot page.";

const CATALOG_HELP: &str = "A built-in catalog (laptops, diamonds, board-games, holidays), a model file, a table, or the address of a shop, feed or sheet";

/// A shopping advisor for Discord that stops asking once no further preference could change its pick.
///
/// Without a command it runs the bot if DISCORD_TOKEN is set, and chats in the terminal if not.
#[derive(Parser)]
#[command(version)]
struct Cli {
    /// A settings file [env: SUREPICK_CONFIG] [default: config/surepick.toml, if there is one]
    #[arg(long, global = true, value_name = "FILE")]
    config: Option<PathBuf>,
    /// The language of `chat` and `ask` [default: the system's, but English for --jsonl]
    #[arg(long, global = true, value_name = "CODE", value_parser = languages())]
    language: Option<&'static Language>,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Run the Discord bot
    Serve,
    /// Shop in the terminal; you can leave and come back
    Chat {
        #[arg(help = CATALOG_HELP)]
        catalog: Option<String>,
    },
    /// Print the card that follows some wishes, storing nothing
    Ask {
        #[arg(help = CATALOG_HELP)]
        catalog: String,
        /// Such as "14 inch, under 900"
        text: Vec<String>,
        /// Answer one JSON request a line from standard input
        #[arg(long, conflicts_with = "text")]
        jsonl: bool,
    },
    /// Show what was read and understood of a catalog
    Inspect {
        #[arg(help = CATALOG_HELP)]
        catalog: String,
        /// Print JSON
        #[arg(long, conflicts_with = "model")]
        json: bool,
        /// Print a model file that gives the same catalog
        #[arg(long)]
        model: bool,
    },
    /// Measure how many questions shoppers will get
    Eval {
        #[arg(help = CATALOG_HELP)]
        catalog: String,
        /// Simulate groups of this many
        #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..=MAX_MEMBERS as i64))]
        members: u8,
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    /// Save the store to a file
    Backup {
        /// [default: a dated name in the working directory]
        file: Option<PathBuf>,
    },
    /// Fill the store from a backup
    Restore {
        file: PathBuf,
        /// Replace whatever the store holds
        #[arg(long)]
        overwrite: bool,
    },
}

pub fn main() -> ExitCode {
    match run(Cli::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        // The reader has had enough, as with `| head`.
        Err(error)
            if error
                .downcast_ref::<io::Error>()
                .is_some_and(|e| e.kind() == io::ErrorKind::BrokenPipe) =>
        {
            ExitCode::SUCCESS
        }
        Err(error) if error.is::<serve::Logged>() => ExitCode::FAILURE,
        Err(error) => {
            eprintln!("surepick: {}", text::clean(&format!("{error:#}")));
            ExitCode::FAILURE
        }
    }
}

fn run(cli: Cli) -> Result<()> {
    let variable = |name| std::env::var(name).ok().filter(|value| !value.trim().is_empty());
    let settings = || {
        Settings::load(
            cli.config.clone().or(variable("SUREPICK_CONFIG").map(PathBuf::from)).as_deref(),
        )
    };
    let (token, out) = (variable("DISCORD_TOKEN"), &mut io::stdout().lock());
    let system = || Language::nearest(&sys_locale::get_locale().unwrap_or_default());
    let language = || cli.language.unwrap_or_else(system);
    match &cli.command {
        None if token.is_none() => {
            writeln!(out, "{GETTING_A_TOKEN} Until then, try it here.\n")?;
            block_on(chat::run(&settings()?, None, language(), out))
        }
        None | Some(Command::Serve) => {
            let token =
                token.with_context(|| format!("DISCORD_TOKEN is not set. {GETTING_A_TOKEN}"))?;
            block_on(serve::run(&settings()?, &token))
        }
        Some(Command::Chat { catalog }) => {
            block_on(chat::run(&settings()?, catalog.as_deref(), language(), out))
        }
        Some(Command::Ask { catalog, jsonl: true, .. }) => {
            // A script gets the same replies on every machine.
            let language = cli.language.unwrap_or(Language::english());
            ask::jsonl(&Shop::new(open(catalog)?), language, io::stdin().lock(), out)
        }
        Some(Command::Ask { catalog, text, .. }) => {
            ask::card(&Shop::new(open(catalog)?), &ask::line(text), language(), out)
        }
        Some(Command::Inspect { catalog, json: true, .. }) => {
            inspect::run(catalog, inspect::Format::Json, out)
        }
        Some(Command::Inspect { catalog, model: true, .. }) => {
            inspect::run(catalog, inspect::Format::Model, out)
        }
        Some(Command::Inspect { catalog, .. }) => {
            inspect::run(catalog, inspect::Format::Table, out)
        }
        Some(Command::Eval { catalog, members, json }) => {
            eval::run(&Shop::new(open(catalog)?), usize::from(*members), *json, out)
        }
        Some(Command::Backup { file }) => block_on(backup::save(&settings()?, file.clone(), out)),
        Some(Command::Restore { file, overwrite }) => {
            block_on(backup::restore(&settings()?, file, *overwrite, out))
        }
    }
}

fn languages() -> impl TypedValueParser<Value = &'static Language> {
    let codes = Language::all().iter().map(Language::code);
    PossibleValuesParser::new(codes).map(|code| Language::nearest(&code))
}

fn block_on(work: impl Future<Output = Result<()>>) -> Result<()> {
    // With one worker, a task that never yields would stop everything.
    let workers = std::thread::available_parallelism().map_or(2, |cores| cores.get().max(2));
    let runtime =
        tokio::runtime::Builder::new_multi_thread().worker_threads(workers).enable_all().build()?;
    let outcome = runtime.block_on(work);
    // Whatever is still running, such as a backup, is safe to cut short.
    runtime.shutdown_timeout(std::time::Duration::from_secs(1));
    outcome
}
