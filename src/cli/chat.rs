//! `surepick chat`: the same dialogue in a terminal, or from a pipe.

use std::io::{self, IsTerminal, Write};
use std::path::Path;

use anyhow::{Result, anyhow};
use inquire::InquireError;
use itertools::Itertools;

use super::{catalog, lines, terminal};
use crate::advisor::{Advisor, Caller, CatalogCache, Failure, Response, Ticket, Venue, now};
use crate::catalog::Fingerprint;
use crate::dialogue::{Card, Control, Reply, UserId};
use crate::language::{Language, text};
use crate::msg;
use crate::settings::{self, Settings};
use crate::store::{self, Location, StoreError};

pub async fn run(
    settings: &Settings,
    catalog: Option<&str>,
    language: &'static Language,
    out: &mut impl Write,
) -> Result<()> {
    let (advisor, name) = open(settings, catalog).await?;
    let shopper = Caller::new(UserId(1), language);
    let mut response = advisor.shop(shopper, name.as_deref(), None).await;
    let mut on_screen = Card::new("", "");
    loop {
        let reply = match response {
            Ok(Response { reply, .. }) => reply,
            Err(failure @ Failure::Refused(_)) if !on_screen.rows.is_empty() => {
                failure.explanation().reply
            }
            Err(failure) => return Err(failure.into()),
        };
        let (question, open_box) = match reply {
            Reply::Prompt(prompt) => (
                language.render(&msg!("chat-box", label = prompt.label, hint = prompt.hint)),
                Some(prompt.action),
            ),
            Reply::Card(card) | Reply::Aside(card) | Reply::Public(card) => {
                let text = terminal::draw(&card, language);
                writeln!(
                    out,
                    "{}\n",
                    if io::stdout().is_terminal() { terminal::folded(&text) } else { text }
                )?;
                on_screen = if card.rows.is_empty() { on_screen } else { card };
                (String::new(), None)
            }
        };
        out.flush()?;
        let labels = on_screen
            .controls()
            .filter(|_| open_box.is_none())
            .map(|control| language.render(&control.label));
        let Some(line) = tokio::task::block_in_place(|| {
            read_line(&text::clean(&question), labels.collect(), language)
        })?
        else {
            break;
        };
        response = match open_box
            .map(|ticket| ticket.filled(line.clone()))
            .or_else(|| pressed(&on_screen, &line, language))
        {
            Some(ticket) => advisor.press(shopper, ticket, None).await,
            None => advisor.hear(shopper, Venue::Private, &line).await,
        };
    }
    if io::stdin().is_terminal() {
        writeln!(out, "{}", language.render(&msg!("chat-saved")))?;
    }
    Ok(advisor.tidy(now(), settings.erase_every).await?)
}

/// An advisor on a store of its own, since a running bot holds the lock on the main one.
async fn open(settings: &Settings, catalog: Option<&str>) -> Result<(Advisor, Option<String>)> {
    let is_file = catalog.is_some_and(|name| {
        !crate::import::samples::NAMES.contains(&name)
            && (Path::new(name).exists() || name.contains(['.', '/']))
    });
    let mut cache = CatalogCache::new(
        if is_file { Some(false) } else { catalog.map(|_| true).or(settings.samples) },
        settings.catalog_memory_mb.get(),
    );
    let mut name = catalog.map(String::from);
    match (catalog.filter(|_| is_file), &settings.catalogs) {
        (Some(file), _) => {
            // Named after its whole path, so that two files with one name keep their own dialogues.
            let path = if file.contains("://") { file.into() } else { std::path::absolute(file)? };
            let catalog = catalog::open(file)?;
            cache.add(
                name.insert(format!("file {:x}", Fingerprint::of(&path.to_string_lossy()).0)),
                catalog,
            );
        }
        (None, Some(directory)) => cache.add_directory(directory)?,
        (None, None) => {}
    }
    let home = match Location::parse(&settings.store()?)? {
        Location::Directory(directory) => directory,
        Location::Postgres(_) => settings::data_directory()?,
    };
    let store =
        store::open(&Location::Directory(home.join("chat"))).await.map_err(
            |error| match error {
                StoreError::Locked(_) => {
                    anyhow!("another `surepick chat` is open; leave that one first")
                }
                error => error.into(),
            },
        )?;
    Ok((Advisor::new(store, cache, settings.idle_expiry), name))
}

/// The control whose label was typed. An entry of a numbered list also goes by "#2".
fn pressed(card: &Card<Ticket>, line: &str, language: &Language) -> Option<Ticket> {
    let plain = |label: &str| text::fold(label.trim_matches(['[', ']', '…', '?', '.', ' ']));
    let (typed, number) = (plain(line), line.strip_prefix('#').map(|number| format!("{number}. ")));
    let is_named = |control: &&Control<Ticket>| {
        let label = language.render(&control.label);
        plain(&label) == typed || number.as_ref().is_some_and(|number| label.starts_with(number))
    };
    // A value may be called "Back" too. Choices come first, so the value wins.
    card.controls().find(is_named).map(|control| control.action.clone())
}

/// `None` once the shopper leaves.
fn read_line(question: &str, labels: Vec<String>, language: &Language) -> Result<Option<String>> {
    let line = if io::stdin().is_terminal() && io::stdout().is_terminal() {
        prompt(question, labels, language)?
    } else {
        lines::next(&mut io::stdin().lock())?
    };
    Ok(line
        .map(|line| line.trim().to_owned())
        .filter(|line| !["quit", "exit", "/quit"].contains(&line.to_lowercase().as_str())))
}

fn prompt(question: &str, labels: Vec<String>, language: &Language) -> Result<Option<String>> {
    let suggest = move |typed: &str| {
        let typed = text::fold(typed);
        Ok(labels
            .iter()
            .filter(|label| text::fold(label).contains(&typed))
            .map(|label| text::clean(label).into())
            .collect_vec())
    };
    let help = language.render(&msg!("chat-help"));
    let has_text =
        inquire::validator::ValueRequiredValidator::new(language.render(&msg!("chat-empty")));
    match inquire::Text::new(question)
        .with_autocomplete(suggest)
        .with_validator(has_text)
        .with_page_size(5)
        .with_help_message(&help)
        .prompt()
    {
        Err(InquireError::OperationCanceled | InquireError::OperationInterrupted) => Ok(None),
        line => Ok(Some(line.inspect(|_| println!())?)),
    }
}
