//! Carrying out slash commands, and completing their options.

mod definitions;

use serenity::all::{Attachment, CommandDataOption, CommandDataOptionValue, CommandInteraction};

pub use definitions::definitions;

use super::Bot;
use crate::advisor::{Caller, Failure, Response, Upload};
use crate::dialogue::{Card, Reply};

const HELP: [&str; 6] = [
    "I ask a few questions, and stop as soon as no further preference could change my pick.",
    "/shop finds the best product for you, in private. You can also send me a direct message, or mention me.",
    "Type wishes at any time, several at once: “14 inch, under 900, not HP”. “why”, “back” and “start over” work too.",
    "/together finds the best fit for a group, from everyone's private answers.",
    "/catalog add lets admins bring their own shop's export.",
    "I keep your id and the answers that I understood, never your messages. /forget erases them.",
];

/// A command's subcommand, if it has one, and its options.
struct Arguments<'a> {
    command: &'a CommandInteraction,
    subcommand: &'a str,
    options: &'a [CommandDataOption],
}

pub async fn run(
    bot: &Bot,
    caller: Caller,
    command: &CommandInteraction,
) -> Result<Response, Failure> {
    let (advisor, given) = (&bot.advisor, Arguments::of(command));
    match command.data.name.as_str() {
        "shop" => {
            advisor
                .shop(caller, given.text("catalog"), given.text("wishes").map(String::from))
                .await
        }
        "together" => {
            advisor
                .together(
                    caller,
                    given.text("catalog"),
                    given.whole("people"),
                    given.whole("hours"),
                )
                .await
        }
        "catalog" => manage(bot, caller, &given).await,
        "forget" => advisor.forget(caller.user).await,
        "help" => {
            let mut card = Card::new("", "I help you choose what to buy");
            card.lines(HELP.map(String::from));
            Ok(Reply::Aside(card).into())
        }
        _ => Err(unknown()),
    }
}

/// Labels and values for the option that is being typed.
pub async fn suggest(
    bot: &Bot,
    caller: Caller,
    command: &CommandInteraction,
) -> Result<Vec<(String, String)>, Failure> {
    let (given, Some(focused)) = (Arguments::of(command), command.data.autocomplete()) else {
        return Ok(Vec::new());
    };
    let names = match (given.subcommand, focused.name) {
        (subcommand, "product") => {
            let name = given.text("name").unwrap_or_default();
            let products = bot
                .advisor
                .admin(caller)?
                .products(name, focused.value, subcommand == "in-stock")
                .await?;
            return Ok(products
                .into_iter()
                .map(|(title, identity)| (title, identity.0.to_string()))
                .collect());
        }
        ("" | "default" | "panel" | "stats", _) => {
            bot.advisor.catalog_names(caller, focused.value).await?
        }
        _ => bot.advisor.admin(caller)?.own_names(focused.value).await?,
    };
    Ok(names.into_iter().map(|name| (name.clone(), name)).collect())
}

async fn manage(bot: &Bot, caller: Caller, given: &Arguments<'_>) -> Result<Response, Failure> {
    let admin = bot.advisor.admin(caller)?;
    let [name, product] = ["name", "product"].map(|option| given.text(option).unwrap_or_default());
    match given.subcommand {
        "add" => {
            let upload = |file: &Attachment| {
                let (url, bytes) = (file.url.clone(), file.size as usize);
                let fetch = async move {
                    bot.throttle.admit_upload(caller, bytes)?;
                    bot.downloader.fetch(&url, bytes).await
                };
                Upload { name: file.filename.clone(), bytes, fetch }
            };
            let table = given
                .file("file")
                .map(upload)
                .ok_or_else(|| Failure::refused("Please attach the catalog's file."))?;
            admin.add(name, table, given.file("model").map(upload), given.text("shop")).await
        }
        "adjust" => admin.overview(name, 0).await,
        "list" => admin.list().await,
        "download" => admin.download(name, given.command.attachment_size_limit as usize).await,
        "remove" => admin.remove(name).await,
        "default" => admin.set_default(name).await,
        "samples" => {
            admin
                .offer_samples(
                    given.get("offer").and_then(CommandDataOptionValue::as_bool) == Some(true),
                )
                .await
        }
        "sold-out" => admin.mark(name, product, true).await,
        "in-stock" => admin.mark(name, product, false).await,
        "panel" => admin.panel(given.text("name")).await,
        "stats" => admin.stats(given.text("name")).await,
        _ => Err(unknown()),
    }
}

impl<'a> Arguments<'a> {
    fn of(command: &'a CommandInteraction) -> Self {
        match command.data.options.as_slice() {
            [
                CommandDataOption {
                    name, value: CommandDataOptionValue::SubCommand(options), ..
                },
            ] => Self { command, subcommand: name, options },
            options => Self { command, subcommand: "", options },
        }
    }

    fn get(&self, name: &str) -> Option<&'a CommandDataOptionValue> {
        self.options.iter().find(|option| option.name == name).map(|option| &option.value)
    }

    fn text(&self, name: &str) -> Option<&'a str> {
        self.get(name)?.as_str().filter(|text| !text.trim().is_empty())
    }

    fn whole(&self, name: &str) -> Option<i64> {
        self.get(name)?.as_i64()
    }

    fn file(&self, name: &str) -> Option<&'a Attachment> {
        self.command.data.resolved.attachments.get(&self.get(name)?.as_attachment_id()?)
    }
}

fn unknown() -> Failure {
    Failure::refused("I do not know that command. /help lists mine.")
}
